/* The result of a combat, read from the position that it leaves. */
#ifndef MAGIC_RULES_RESULT_H
#define MAGIC_RULES_RESULT_H

#include "magic/rules/steps/combat.h"

/* One creature after the combat. */
typedef struct {
    arb_magic_fate fate;
    int32_t shields;
    int64_t counters, damage, player_damage;
} Aftermath;

typedef struct {
    Score score;
    arb_magic_loss loss; /* the defender's */
    bool proven;         /* that every choice in it is the best */
    int64_t life[PLAYER_COUNT], poison;
    Aftermath *creatures[PLAYER_COUNT];
    Event *events;
    size_t event_count;
} Result;

/* Takes over the events of the combat's trace. Free the result whether this succeeds or not. */
arb_status result_read(Combat *combat, Result *result, Refusal *error);
void result_free(Result *result);

typedef struct {
    int64_t count, worth;
} Losses;

/* The creatures that one player has lost, and what that counts for in the score. */
Losses result_losses(const Position *position, const Result *result, arb_magic_role role);

#endif
