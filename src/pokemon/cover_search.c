/* Branch and bound. Workers share out the root's branches. */
#include "core/search.h"
#include "pokemon/cover_node.h"

#include <stdlib.h>

enum { DEFAULT_NODES = 50 * 1000 * 1000 };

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
    Choice first;
    Node root;
    Budget budget;
    _Atomic Rank bar;
    Finds *finds; /* one for each worker */
} Search;

typedef struct {
    Search *search;
    Finds *finds;
    Quota quota;
    size_t origin;
    Choice choice;
} Walk;

static Rank bar_of(const Search *search) {
    return atomic_load_explicit(&search->bar, memory_order_relaxed);
}

static void keep(Finds *finds, size_t capacity, Find find) {
    size_t place = finds->count < capacity ? finds->count++ : capacity;
    for (; place > 0 && finds->finds[place - 1].rank < find.rank; place--)
        if (place < capacity) finds->finds[place] = finds->finds[place - 1];
    if (place < capacity) finds->finds[place] = find;
}

static void record(Search *search, Finds *finds, Choice choice, size_t origin) {
    keep(finds, search->capacity, (Find){choice, rank_of(choice.merit, origin)});
    if (finds->count < search->capacity) return;
    Rank last = finds->finds[search->capacity - 1].rank, bar = atomic_load(&search->bar);
    while (bar < last && !atomic_compare_exchange_weak(&search->bar, &bar, last)) {
    }
}

static bool same_rows(const Choice *one, const Choice *other, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!memchr(other->rows, one->rows[i], count)) return false;
    return true;
}

/* False once the budget has run out. */
static bool take_branch(Walk *walk, const Node *node, size_t index, size_t wanted) {
    Search *search = walk->search;
    const Cover *cover = search->cover;
    if (index + wanted > node->count ||
        rank_of(node->bounds[index], walk->origin) <= bar_of(search))
        return true;
    if (!quota_spend(&walk->quota, 1)) return false;
    walk->choice.rows[cover->pick_count - wanted] = node->rows[index];
    if (wanted == 1) {
        walk->choice.merit = node->bounds[index];
        if (!same_rows(&walk->choice, &search->first, cover->pick_count))
            record(search, walk->finds, walk->choice, walk->origin);
        return true;
    }
    Node child;
    levels_raise(cover, &node->reached, &cover->rows[node->rows[index]], &child.reached);
    Opening open = {node->rows + index + 1, node->count - index - 1, wanted - 1, walk->origin,
                    bar_of(search)};
    node_expand(cover, &open, &child);
    for (size_t i = 0; i < child.count; i++)
        if (!take_branch(walk, &child, i, wanted - 1)) return false;
    return true;
}

static void walk_root_branch(void *data, size_t branch, unsigned worker) {
    Search *search = data;
    Walk walk = {
        search, &search->finds[worker], {&search->budget, worker, 0}, .origin = branch + 1};
    take_branch(&walk, &search->root, branch, search->cover->pick_count);
    quota_close(&walk.quota);
}

static void open_root(Search *search) {
    const Cover *cover = search->cover;
    uint8_t all[TYPING_LIMIT];
    for (size_t row = 0; row < cover->row_count; row++) all[row] = (uint8_t)row;
    search->root.reached = cover->start;
    node_expand(cover, &(Opening){all, cover->row_count, cover->pick_count}, &search->root);
}

static Merit best_bound(const Node *node) {
    Merit best = node->bounds[0];
    for (size_t i = 1; i < node->count; i++)
        if (merit_better(node->bounds[i], best)) best = node->bounds[i];
    return best;
}

static const Finds *gather(Search *search, unsigned workers) {
    Finds *all = &search->finds[0];
    for (unsigned worker = 1; worker < workers; worker++)
        for (size_t i = 0; i < search->finds[worker].count; i++)
            keep(all, search->capacity, search->finds[worker].finds[i]);
    return all;
}

arb_status cover_solve(Cover *cover, const arb_search *settings, Choice *choices, size_t capacity,
                       arb_pokemon_proof *proof, Refusal *error) {
    unsigned workers = search_workers(settings);
    Search search = {cover, capacity, .finds = calloc(workers, sizeof(Finds))};
    if (!search.finds) return REFUSE_MEMORY(error);
    budget_start(&search.budget, settings, "building", DEFAULT_NODES);
    search.first = cover_prepare(cover);
    record(&search, &search.finds[0], search.first, 0);
    if (cover->pick_count > 0) {
        open_root(&search);
        search_each(settings, search.root.count, walk_root_branch, &search);
    }

    const Finds *all = gather(&search, workers);
    for (size_t i = 0; i < all->count; i++) choices[i] = all->finds[i].choice;
    proof->lineup_count = all->count;
    proof->proven = !atomic_load(&search.budget.exhausted);
    proof->bound = proof->proven ? choices[0].merit : best_bound(&search.root);
    proof->nodes = atomic_load(&search.budget.drawn);
    free(search.finds);
    return ARB_OK;
}
