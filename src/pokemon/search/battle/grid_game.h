/* A matrix game whose payoffs are known only within bounds. */
#ifndef POKEMON_SEARCH_BATTLE_GRID_GAME_H
#define POKEMON_SEARCH_BATTLE_GRID_GAME_H

#include "pokemon/search/battle/matrix_game.h"

/* The first side has the rows. */
typedef struct {
    unsigned counts[SIDE_COUNT];
    Bounds at[STRATEGY_LIMIT][STRATEGY_LIMIT];
    uint16_t preferences[SIDE_COUNT][STRATEGY_LIMIT]; /* between strategies that are as good */
} GridGame;

/* While the bounds are further apart than this, a mix goes by the estimates and is sure of nothing.
 */
enum { WIDEST_GAP_FOR_A_SURE_MIX = 5 * POINT };

/* Returns the game's value. Each mix is sure of its side's bound. */
Bounds solve_grid_game(const GridGame *game, Mix mixes[SIDE_COUNT]);

/* The strategy with the most weight. */
unsigned heaviest_of(const Mix *mix);

#endif
