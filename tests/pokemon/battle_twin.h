/* The battle solver's plain twin: every choice and every outcome, with exact HP and all PP. */
#ifndef TESTS_POKEMON_BATTLE_TWIN_H
#define TESTS_POKEMON_BATTLE_TWIN_H

#include "pokemon/model/battle_state.h"

typedef struct {
    unsigned rows, columns;
    double at[CHOICE_LIMIT][CHOICE_LIMIT];
} PlainGame;

/* For the player of the rows, by trying each square part of the game as the one that is played. */
double plain_game_value(const PlainGame *game);

typedef struct {
    double win;
    PlainGame first_turn; /* in the state that was given */
} PlainSolution;

/* False if the battle has more than `most_states`. */
bool twin_battle(const OneOnOne *question, const BattleState *opening, size_t most_states,
                 PlainSolution *solution);

#endif
