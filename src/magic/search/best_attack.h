/* The best attack. */
#ifndef MAGIC_SEARCH_BEST_ATTACK_H
#define MAGIC_SEARCH_BEST_ATTACK_H

#include "magic/search/advice.h"

/* As arb_magic_attack, for a position that has passed position_check. */
arb_status best_attack(const Position *position, const AdviceOptions *options,
                       const arb_search *settings, Advice *advice, Refusal *error);

/* Refuses creatures that are marked `home` and may not be, and illegal bands. */
arb_status home_check(const Player *player, Refusal *error);

#endif
