/* Whole games: of the estimate against itself, and against the advice that goes by the score. */
#ifndef TOOLS_RACE_TRAIN_GAMES_H
#define TOOLS_RACE_TRAIN_GAMES_H

#include "magic/search/race/estimate.h"

enum { GAME_TURN_LIMIT = 60 }; /* after which it is a draw */

/* A board after a combat, and the chance that the player who attacked went on to win. */
typedef struct {
    int16_t inputs[INPUT_COUNT];
    float chance;
    int32_t lead; /* that player's, in the worth of the creatures */
} Sample;

/* Returns how many samples it has written, at most GAME_TURN_LIMIT. */
size_t play_itself(const Weights *weights, Random random, Sample *samples);

/* The estimate's score from 0 to 1, over one game in each seat with the same cards. */
double play_the_score(const Weights *weights, Random random);

#endif
