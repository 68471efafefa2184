#include "briscola/search/arena/tally.h"

void tally_add(Tally *sum, const Tally *part) {
    for (int result = 0; result < TALLY_RESULTS; result++)
        sum->games[result] += part->games[result];
    for (int total = 0; total <= MOST_DEAL_RESULTS; total++)
        sum->deals[total] += part->deals[total];
    sum->rounds += part->rounds;
    sum->points += part->points;
}

static int64_t root_rounded_up(int64_t square) {
    int64_t root = 0;
    while (root * root < square) root++;
    return root;
}

/* A deal's games share their luck, so the deal is the sample. The variance counts in one more deal
 * that is all won and one that is all lost, or a few like results would claim an interval of
 * nothing. */
static int64_t margin_of(int64_t deals, int64_t sum, int64_t squares, int64_t most) {
    int64_t count = deals + 2, step_95 = WHOLE_SCORE * 196 / 100 / most;
    sum += most;
    squares += most * most;
    int64_t spread = squares - sum * sum / count;
    int64_t variance = spread * step_95 * step_95 / (count - 1);
    int64_t margin = root_rounded_up((variance + deals - 1) / deals);
    return margin < WHOLE_SCORE ? margin : WHOLE_SCORE;
}

Summary tally_summary(const Tally *tally, int sides) {
    int64_t deals = 0, sum = 0, squares = 0;
    for (int64_t total = 0; total <= MOST_DEAL_RESULTS; total++) {
        deals += tally->deals[total];
        sum += tally->deals[total] * total;
        squares += tally->deals[total] * total * total;
    }
    int64_t games = deals * sides, most = games * TALLY_WON;
    return (Summary){games, (sum * WHOLE_SCORE + most / 2) / most,
                     margin_of(deals, sum, squares, (int64_t)sides * TALLY_WON)};
}
