#include "pokemon/search/cover/node.h"

#include "core/numbers.h"

/* One way of bounding a node: a base, and what each open row could add to it. */
typedef struct {
    int32_t base, gains[TYPING_LIMIT];
    int32_t others, last; /* the sum of the best gains but one, and that one */
} Estimate;

static void estimate(const Cover *cover, const Values *floor, const Values *rows,
                     const Subproblem *open, Estimate *out) {
    size_t count = open->count, wanted = open->wanted;
    out->base = values_sum(cover, floor);
    cover->gains(&cover->columns, floor, rows, open->rows, count, out->gains);
    int32_t best[TEAM_LIMIT] = {0};
    for (size_t i = 0; i < count; i++) {
        size_t place = wanted - 1;
        if (out->gains[i] <= best[place]) continue;
        for (; place > 0 && best[place - 1] < out->gains[i]; place--) best[place] = best[place - 1];
        best[place] = out->gains[i];
    }
    out->others = 0;
    for (size_t i = 0; i + 1 < wanted; i++) out->others += best[i];
    out->last = best[wanted - 1];
}

/* The most that a selection with the Nth open row can reach. */
static int32_t most_with(const Estimate *estimate, size_t index) {
    return estimate->base + estimate->others +
           (int32_t)least_of(estimate->gains[index], estimate->last);
}

/* A price is never below what has been reached, nor above what an open row could reach. */
static void price_columns(const Cover *cover, const Subproblem *open, const Values *reached,
                          Values *prices) {
    Values ceiling = *reached;
    for (size_t i = 0; i < open->count; i++)
        values_max(cover, &ceiling, &cover->rows[open->rows[i]], &ceiling);
    values_max(cover, reached, &cover->prices, prices);
    for (size_t c = 0, count = cover->columns.count; c < count; c++)
        prices->at[c] = prices->at[c] < ceiling.at[c] ? prices->at[c] : ceiling.at[c];
}

/* A row, to be sorted by its gain at the prices, then by its plain gain, and then by its place. */
typedef struct {
    int64_t key;
    Merit bound;
    int32_t gain;
} Candidate;

static void insert(Candidate *sorted, size_t count, Candidate candidate) {
    for (; count > 0 && sorted[count - 1].key < candidate.key; count--)
        sorted[count] = sorted[count - 1];
    sorted[count] = candidate;
}

void node_expand(const Cover *cover, const Subproblem *open, Node *node) {
    Values floor;
    Estimate plain, priced, answers;
    estimate(cover, &node->reached, cover->rows, open, &plain);
    values_wins(cover, &node->reached, &floor);
    estimate(cover, &floor, cover->wins, open, &answers);
    const Estimate *leading = &plain;
    if (open->wanted > 1) {
        price_columns(cover, open, &node->reached, &floor);
        estimate(cover, &floor, cover->rows, open, &priced);
        leading = &priced;
    }

    Candidate sorted[TYPING_LIMIT];
    node->count = 0;
    for (size_t i = 0; i < open->count; i++) {
        int32_t sum = (int32_t)least_of(most_with(leading, i), most_with(&plain, i));
        Merit bound = {(int)least_of(most_with(&answers, i), cover->answerable),
                       margin_of_sum(cover, sum)};
        if (key_of(bound, open->origin) <= open->cutoff) continue;
        int64_t key =
            (int64_t)leading->gains[i] << 32 | plain.gains[i] << 8 | (UINT8_MAX - open->rows[i]);
        insert(sorted, node->count++, (Candidate){key, bound, leading->gains[i]});
    }
    for (size_t i = 0; i < node->count; i++) {
        int32_t sum = leading->base;
        for (size_t j = i; j < i + open->wanted && j < node->count; j++) sum += sorted[j].gain;
        node->rows[i] = (uint8_t)(UINT8_MAX - (sorted[i].key & UINT8_MAX));
        node->bounds[i] = sorted[i].bound;
        node->bounds[i].margin = least_of(sorted[i].bound.margin, margin_of_sum(cover, sum));
    }
    assert(cover_rows_ok(cover, node->rows, node->count));
}
