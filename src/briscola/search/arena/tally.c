#include "briscola/search/arena/tally.h"

enum { QUARTERS = 2 * TALLY_WON }; /* a deal's two results add up to its score in quarters */

void tally_add(Tally *sum, const Tally *part) {
    for (int one = 0; one < TALLY_RESULTS; one++)
        for (int other = 0; other < TALLY_RESULTS; other++)
            sum->deals[one][other] += part->deals[one][other];
    sum->rounds += part->rounds;
    sum->points += part->points;
}

static int64_t root_rounded_up(int64_t square) {
    int64_t root = 0;
    while (root * root < square) root++;
    return root;
}

/* A deal's two games share their luck, so the deal is the sample. The variance counts in one more
 * deal won twice and one lost twice, or a few like results would claim an interval of nothing. */
static int64_t margin_of(int64_t deals, int64_t sum, int64_t squares) {
    enum { QUARTER_95 = WHOLE_SCORE / QUARTERS * 196 / 100 }; /* 1.96 quarters */
    int64_t count = deals + 2;
    sum += QUARTERS;
    squares += (int64_t)QUARTERS * QUARTERS;
    int64_t spread = squares - sum * sum / count;
    int64_t variance = spread * QUARTER_95 * QUARTER_95 / (count - 1);
    int64_t margin = root_rounded_up((variance + deals - 1) / deals);
    return margin < WHOLE_SCORE ? margin : WHOLE_SCORE;
}

Summary tally_summary(const Tally *tally) {
    Summary summary = {0};
    int64_t sum = 0, squares = 0;
    for (int64_t one = 0; one < TALLY_RESULTS; one++)
        for (int64_t other = 0; other < TALLY_RESULTS; other++) {
            int64_t deals = tally->deals[one][other];
            summary.games += 2 * deals;
            summary.results[one] += deals;
            summary.results[other] += deals;
            sum += deals * (one + other);
            squares += deals * (one + other) * (one + other);
        }
    int64_t most = summary.games * TALLY_WON;
    summary.score = (sum * WHOLE_SCORE + most / 2) / most;
    summary.margin = margin_of(summary.games / 2, sum, squares);
    return summary;
}
