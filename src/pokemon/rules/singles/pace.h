/* About how fast each side can take the other's HP. It guides a search, and proves nothing. */
#ifndef POKEMON_RULES_SINGLES_PACE_H
#define POKEMON_RULES_SINGLES_PACE_H

#include "pokemon/rules/singles/simulator.h"

typedef struct {
    uint16_t damage[SIDE_COUNT][SLOT_COUNT]; /* of a turn of each move, on average */
    uint16_t faster;                         /* a Side */
} Hitting;

/* Of the state that the simulator is in, which must be loaded anew afterwards. */
Hitting hitting_of(Simulator *sim);

typedef struct {
    uint16_t damage[SIDE_COUNT]; /* with its best move and the end of a turn; never 0 */
    uint16_t faster;
} Pace;

Pace pace_of(const BattleState *state, const Hitting *hitting);

#endif
