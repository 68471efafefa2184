/* A zero-sum game in which both choose at once. */
#ifndef POKEMON_SEARCH_BATTLE_MATRIX_GAME_H
#define POKEMON_SEARCH_BATTLE_MATRIX_GAME_H

#include "pokemon/search/battle/worth.h"

enum { STRATEGY_LIMIT = 12 };

/* What the player of the rows gets. */
typedef struct {
    unsigned rows, columns;
    Share at[STRATEGY_LIMIT][STRATEGY_LIMIT];
} Payoffs;

/* The weight of each row. They add up to WHOLE. */
typedef struct {
    Share of[STRATEGY_LIMIT];
} Mix;

/* Rounded down. */
Share mix_against(const Payoffs *payoffs, const Mix *mix, unsigned column);

Share mix_at_worst(const Payoffs *payoffs, const Mix *mix);

/* Finds the best mix, and returns the least that it gets against any column. That is worked out in
 * whole numbers, and so holds even if the mix is a little off. */
Share solve_matrix_game(const Payoffs *payoffs, Mix *mix);

#endif
