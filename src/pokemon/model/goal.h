/* What a spread of EVs is to achieve. */
#ifndef POKEMON_MODEL_GOAL_H
#define POKEMON_MODEL_GOAL_H

#include "pokemon/model/encounter.h"

typedef enum { GOAL_SURVIVE, GOAL_KNOCK_OUT, GOAL_OUTSPEED, GOAL_KINDS } GoalKind;

enum { GOAL_LIMIT = 200 };

typedef struct {
    GoalKind kind;
    int uses; /* of the move; with 0 it is one, judged by its highest or lowest roll alone */
    Encounter encounter;
    uint16_t misses, of; /* the share of the time in which it may fail; zeros for never */
    uint16_t speed;      /* to be outsped, in place of the other Pokémon's; or 0 */
} Goal;

/* That of the Pokémon whose EVs are sought. */
static inline Role goal_role(const Goal *goal) {
    return goal->kind == GOAL_SURVIVE ? DEFENDING : ATTACKING;
}

#endif
