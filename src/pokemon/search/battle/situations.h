/* Numbers for the states of one battle, with both HP left out. */
#ifndef POKEMON_SEARCH_BATTLE_SITUATIONS_H
#define POKEMON_SEARCH_BATTLE_SITUATIONS_H

#include "core/numbering.h"
#include "pokemon/model/battle_state.h"

/* A state is kept as three parts, each of which recurs in many others. */
typedef struct {
    Numbering sides, middles, wholes;
} Situations;

Situations situations_start(void);
void situations_free(Situations *situations);
size_t situations_bytes(const Situations *situations);

/* A new one gets the next number, from 0. False when out of memory. */
bool situations_add(Situations *situations, const BattleState *state, uint32_t *number);

/* False if it is not there. */
bool situations_find(const Situations *situations, const BattleState *state, uint32_t *number);

void situations_get(const Situations *situations, uint32_t number, const int hp[SIDE_COUNT],
                    BattleState *state);

/* A hash that is the same for states that are likely to be worth about the same at the same HP. */
uint32_t likeness_of(const BattleState *state);

#endif
