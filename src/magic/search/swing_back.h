/* Whether an attack leaves the attacker open to a lethal one in the opponent's next turn. */
#ifndef MAGIC_SEARCH_SWING_BACK_H
#define MAGIC_SEARCH_SWING_BACK_H

#include "magic/search/advice.h"

typedef struct {
    const Position *position;
    int32_t keep_life; /* the attacker's */
    Budget *budget;
    const arb_search *settings;
    bool unsure; /* an attack was turned down that may be safe */
} SwingBack;

/* Sets the choice's `swing`. */
arb_status swing_back_judge(const SwingBack *swing_back, Choice *choice, Refusal *error);

#endif
