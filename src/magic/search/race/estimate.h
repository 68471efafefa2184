/* The chance of winning a game in which both players go on drawing cards, as a small network has
 * learnt it from games against itself. It proves nothing. */
#ifndef MAGIC_SEARCH_RACE_ESTIMATE_H
#define MAGIC_SEARCH_RACE_ESTIMATE_H

#include "magic/search/race/inputs.h"

enum { HIDDEN_COUNT = 48, WEIGHT_ONE = 1024 };

typedef struct Weights {
    int16_t first[HIDDEN_COUNT][INPUT_COUNT];
    int16_t biases[HIDDEN_COUNT], second[HIDDEN_COUNT];
    int16_t bias;
    int16_t of_worth; /* a point of a creature's worth that its size and keywords do not explain */
} Weights;

extern const Weights race_weights; /* in data/magic */

/* The logarithm of the odds, in units of 1 / WEIGHT_ONE. */
typedef int64_t Odds;
#define SURE_WIN (INT64_C(1) << 50)

/* Of two wins, the one that takes more life has the greater odds. */
static inline Odds odds_of_win(int64_t life) {
    return SURE_WIN + least_of(most_of(life, 0), SURE_WIN);
}

/* For the player who has just attacked, and has yet to cast what it drew. */
Odds estimate_board(Tables *tables, const PlainBoard *next);

/* In thousandths, from 1 to 999 unless it is sure. */
int32_t odds_to_chance(Odds odds);

#endif
