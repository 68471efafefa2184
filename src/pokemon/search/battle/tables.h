/* What the search knows of the choices in one state. */
#ifndef POKEMON_SEARCH_BATTLE_TABLES_H
#define POKEMON_SEARCH_BATTLE_TABLES_H

#include "pokemon/search/battle/grid_game.h"
#include "pokemon/search/battle/passes.h"

/* The bounds on each pair of choices, kept from pass to pass. */
typedef struct {
    BattleState state; /* at a choice, with PP as the simulator counts them */
    Choices choices[SIDE_COUNT];
    Worth cells[CHOICE_LIMIT * CHOICE_LIMIT]; /* row by row */
    size_t count;
} MoveTable;

void table_open(Passes *passes, const BattleState *state, MoveTable *table);

/* Takes in what this pass knows. */
void table_refresh(Passes *passes, MoveTable *table);

/* Works on all its cells, for about so many nodes. It may go on to later passes. */
void table_narrow(Passes *passes, MoveTable *table, uint64_t nodes);

/* Among equals, a side prefers to keep its Terastallization, and then the hardest hit. */
void table_as_game(Passes *passes, const MoveTable *table, GridGame *game);

/* False if it lies past the horizon, or memory has run out. */
bool find_position(Passes *passes, const BattleState *state, Position *position);

#endif
