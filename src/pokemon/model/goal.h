/* What a spread of EVs is to achieve. */
#ifndef POKEMON_MODEL_GOAL_H
#define POKEMON_MODEL_GOAL_H

#include "pokemon/model/encounter.h"

typedef enum { GOAL_SURVIVE, GOAL_KNOCK_OUT, GOAL_OUTSPEED, GOAL_KINDS } GoalKind;

enum { GOAL_LIMIT = 200 };

typedef struct {
    GoalKind kind;
    int uses; /* of the move */
    Encounter encounter;
} Goal;

/* That of the Pokémon whose EVs are sought. */
static inline Role goal_role(const Goal *goal) {
    return goal->kind == GOAL_SURVIVE ? DEFENDING : ATTACKING;
}

#endif
