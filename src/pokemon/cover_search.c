/* Branch and bound. A node lists the rows still open, the most promising first; its Nth branch
 * takes the Nth row and closes those before it. Workers share out the root's branches. */
#include "core/search.h"
#include "pokemon/cover.h"

#include <stdlib.h>

enum { DEFAULT_NODES = 50 * 1000 * 1000 };

/* A merit and then the root's branch, the earlier the better, as one number. A find must beat the
 * bar outright, so ties go to the first in the search's order however the workers are timed. */
typedef uint64_t Rank;

static Rank rank_of(Merit merit, size_t branch) {
    return (Rank)merit.answered << 40 | (Rank)(merit.margin + (1 << 30)) << 8 |
           (UINT8_MAX - branch);
}

typedef struct {
    Levels reached;
    uint8_t rows[TYPING_LIMIT];
    Merit bounds[TYPING_LIMIT]; /* of each row's branch */
    size_t count;
} Node;

typedef struct {
    Choice choice;
    Rank rank;
} Find;

typedef struct {
    Find finds[ARB_POKEMON_LINEUP_LIMIT]; /* the best first */
    size_t count;
} Finds;

typedef struct {
    const Cover *cover;
    size_t capacity;
    Node root;
    Budget budget;
    _Atomic Rank bar;
    Finds *finds; /* one for each worker */
} Search;

typedef struct {
    Search *search;
    Finds *finds;
    Purse purse;
    size_t branch;
    Choice choice;
} Walk;

static bool clears_bar(const Search *search, Merit merit, size_t branch) {
    return rank_of(merit, branch) > atomic_load_explicit(&search->bar, memory_order_relaxed);
}

static void keep(Finds *finds, size_t capacity, Find find) {
    size_t place = finds->count < capacity ? finds->count++ : capacity;
    for (; place > 0 && finds->finds[place - 1].rank < find.rank; place--)
        if (place < capacity) finds->finds[place] = finds->finds[place - 1];
    if (place < capacity) finds->finds[place] = find;
}

static void record(Walk *walk, Merit merit) {
    Search *search = walk->search;
    walk->choice.merit = merit;
    keep(walk->finds, search->capacity, (Find){walk->choice, rank_of(merit, walk->branch)});
    if (walk->finds->count < search->capacity) return;
    Rank last = walk->finds->finds[search->capacity - 1].rank, bar = atomic_load(&search->bar);
    while (bar < last && !atomic_compare_exchange_weak(&search->bar, &bar, last)) {
    }
}

/* ---- Bounds ---- */

/* One way of bounding a node: a base, and what each open row could add to it. */
typedef struct {
    int32_t base, gains[TYPING_LIMIT];
    int32_t others, last; /* the sum of the best gains but one, and that one */
} Estimate;

static void estimate(const Cover *cover, const Levels *floor, const Levels *rows,
                     const uint8_t *open, size_t count, size_t wanted, Estimate *out) {
    out->base = levels_sum(cover, floor);
    cover->gains(&cover->columns, floor, rows, open, count, out->gains);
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

static int32_t lesser(int32_t a, int32_t b) { return a < b ? a : b; }

/* The most that a choice with the Nth open row can reach. */
static int32_t most_with(const Estimate *estimate, size_t index) {
    return estimate->base + estimate->others + lesser(estimate->gains[index], estimate->last);
}

/* Keeps those of the open rows that could be among the `wanted` more of a find. The order of the
 * rows kept does not depend on the bar. With one more wanted, the bounds are exact. */
static void expand(const Search *search, const uint8_t *open, size_t count, size_t wanted,
                   size_t branch, Node *node) {
    const Cover *cover = search->cover;
    Levels floor;
    Estimate priced, answers;
    levels_raise(cover, &node->reached, wanted > 1 ? &cover->prices : &node->reached, &floor);
    estimate(cover, &floor, cover->rows, open, count, wanted, &priced);
    levels_wins(cover, &node->reached, &floor);
    estimate(cover, &floor, cover->wins, open, count, wanted, &answers);

    int32_t keys[TYPING_LIMIT];
    node->count = 0;
    for (size_t i = 0; i < count; i++) {
        Merit bound = {lesser(most_with(&answers, i), cover->answerable),
                       margin_of_sum(cover, most_with(&priced, i))};
        if (!clears_bar(search, bound, branch)) continue;
        int32_t key = priced.gains[i] << 8 | (UINT8_MAX - open[i]);
        size_t place = node->count++;
        for (; place > 0 && keys[place - 1] < key; place--) {
            keys[place] = keys[place - 1];
            node->bounds[place] = node->bounds[place - 1];
        }
        keys[place] = key;
        node->bounds[place] = bound;
    }
    for (size_t i = 0; i < node->count; i++) {
        int32_t sum = priced.base;
        for (size_t j = i; j < i + wanted && j < node->count; j++) sum += keys[j] >> 8;
        node->rows[i] = (uint8_t)(UINT8_MAX - (keys[i] & UINT8_MAX));
        node->bounds[i].margin = margin_of_sum(cover, sum);
    }
}

/* ---- The walk ---- */

/* False once the budget has run out. */
static bool take_branch(Walk *walk, const Node *node, size_t index, size_t wanted) {
    const Search *search = walk->search;
    const Cover *cover = search->cover;
    if (index + wanted > node->count || !clears_bar(search, node->bounds[index], walk->branch))
        return true;
    if (!purse_spend(&walk->purse, 1)) return false;
    walk->choice.rows[cover->pick_count - wanted] = node->rows[index];
    if (wanted == 1) {
        record(walk, node->bounds[index]);
        return true;
    }
    Node child;
    levels_raise(cover, &node->reached, &cover->rows[node->rows[index]], &child.reached);
    expand(search, node->rows + index + 1, node->count - index - 1, wanted - 1, walk->branch,
           &child);
    for (size_t i = 0; i < child.count; i++)
        if (!take_branch(walk, &child, i, wanted - 1)) return false;
    return true;
}

static void walk_root_branch(void *data, size_t branch, unsigned worker) {
    Search *search = data;
    Walk walk = {search, &search->finds[worker], {&search->budget, worker, 0}, .branch = branch};
    take_branch(&walk, &search->root, branch, search->cover->pick_count);
    purse_close(&walk.purse);
}

static void open_root(Search *search) {
    const Cover *cover = search->cover;
    uint8_t all[TYPING_LIMIT];
    for (size_t row = 0; row < cover->row_count; row++) all[row] = (uint8_t)row;
    search->root.reached = cover->start;
    expand(search, all, cover->row_count, cover->pick_count, 0, &search->root);
}

static Merit best_bound(const Node *node) {
    Merit best = node->bounds[0];
    for (size_t i = 1; i < node->count; i++)
        if (merit_better(node->bounds[i], best)) best = node->bounds[i];
    return best;
}

/* Gathers the workers' finds. A search that was cut short may not have caught up with `first`. */
static const Finds *gather(Search *search, unsigned workers, Choice first) {
    Finds *all = &search->finds[0];
    for (unsigned worker = 1; worker < workers; worker++)
        for (size_t i = 0; i < search->finds[worker].count; i++)
            keep(all, search->capacity, search->finds[worker].finds[i]);
    if (all->count == 0 || merit_better(first.merit, all->finds[0].choice.merit))
        keep(all, search->capacity, (Find){first, rank_of(first.merit, 0)});
    return all;
}

arb_status cover_solve(Cover *cover, const arb_search *settings, Choice *choices, size_t capacity,
                       arb_pokemon_proof *proof, arb_error *error) {
    unsigned workers = search_workers(settings);
    Search search = {cover, capacity, .finds = calloc(workers, sizeof(Finds))};
    if (!search.finds) return FAIL_MEMORY(error);
    budget_start(&search.budget, settings, "building", DEFAULT_NODES);
    Choice first = cover_prepare(cover);
    if (cover->pick_count > 0) {
        open_root(&search);
        if (capacity == 1) atomic_store(&search.bar, rank_of(first.merit, UINT8_MAX));
        search_each(settings, search.root.count, walk_root_branch, &search);
    }

    const Finds *all = gather(&search, workers, first);
    for (size_t i = 0; i < all->count; i++) choices[i] = all->finds[i].choice;
    proof->lineup_count = all->count;
    proof->proven = !atomic_load(&search.budget.exhausted);
    proof->bound = proof->proven ? choices[0].merit : best_bound(&search.root);
    proof->nodes = atomic_load(&search.budget.drawn);
    free(search.finds);
    return ARB_OK;
}
