/* A race: the players take turns to attack, with no new cards. */
#ifndef MAGIC_SEARCH_RACE_RACE_H
#define MAGIC_SEARCH_RACE_RACE_H

#include "magic/search/race/planner.h"

/* Its verdict, and its line from the first turn on. The position has passed position_check, and its
 * blocks and shares are ignored. Free the race whether this succeeds or not. */
arb_status race_solve(const Position *position, uint32_t turns, const arb_search *settings,
                      Race *race, Refusal *error);

static inline bool race_is_proven(const Race *race) {
    return !race->is_assumed && (race->verdict.is_decided || race->verdict.turns == race->horizon);
}

/* Whether its verdict rests on more than the first turn. */
static inline bool race_goes_on(const Race *race) {
    return race->horizon > 1 && !(race->verdict.is_decided && race->verdict.turns == 1);
}

/* Refuses more than ARB_MAGIC_TURN_LIMIT. */
arb_status turns_check(uint32_t turns, Refusal *error);

/* Whether a race in the position would be `is_assumed`. */
bool race_needs_assumptions(const Position *position, uint32_t turns);

/* Adds to the line the turns after a combat that has left `end`. The verdict is the
 * one of that combat's turn. */
void race_play_on(Planner *planner, const Position *end, Verdict verdict, Race *race);

#endif
