#include "pokemon/search/cover/solve.h"

#include "core/search.h"
#include "pokemon/search/cover/node.h"
#include "pokemon/search/cover/prepare.h"

#include <stdlib.h>

enum { DEFAULT_NODES = 50 * 1000 * 1000 };

typedef struct {
    Selection selection;
    SortKey key;
} Solution;

typedef struct {
    Solution at[ARB_POKEMON_LINEUP_LIMIT]; /* the best first */
    size_t count;
} Solutions;

typedef struct {
    const Cover *cover;
    size_t capacity;
    Selection first;
    Node root;
    Budget budget;
    _Atomic SortKey cutoff;
    Solutions *found; /* one for each worker */
} Search;

typedef struct {
    Search *search;
    Solutions *found;
    Quota quota;
    size_t origin;
    Selection selection;
} Worker;

static SortKey cutoff_of(const Search *search) {
    return atomic_load_explicit(&search->cutoff, memory_order_relaxed);
}

static void insert_solution(Solutions *found, size_t capacity, Solution solution) {
    size_t place = found->count < capacity ? found->count++ : capacity;
    for (; place > 0 && found->at[place - 1].key < solution.key; place--)
        if (place < capacity) found->at[place] = found->at[place - 1];
    if (place < capacity) found->at[place] = solution;
}

static void record(Search *search, Solutions *found, Selection selection, size_t origin) {
    assert(selection_ok(search->cover, &selection));
    insert_solution(found, search->capacity,
                    (Solution){selection, key_of(selection.merit, origin)});
    if (found->count < search->capacity) return;
    SortKey last = found->at[search->capacity - 1].key, cutoff = atomic_load(&search->cutoff);
    while (cutoff < last && !atomic_compare_exchange_weak(&search->cutoff, &cutoff, last)) {
    }
}

static bool same_rows(const Selection *one, const Selection *other, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!memchr(other->rows, one->rows[i], count)) return false;
    return true;
}

/* Once the last scarce row that is allowed has been taken, closes the others. `room` holds the
 * rest. */
static void close_scarce(const Cover *cover, const Selection *selection, Subproblem *open,
                         uint8_t *room) {
    size_t taken = cover->pick_count - open->wanted, kept = 0;
    if (!cover->scarce[selection->rows[taken - 1]]) return;
    if (cover_count_scarce(cover, selection->rows, taken) < cover->scarce_limit) return;
    for (size_t i = 0; i < open->count; i++)
        if (!cover->scarce[open->rows[i]]) room[kept++] = open->rows[i];
    open->rows = room;
    open->count = kept;
}

/* False once the budget has run out. */
static bool take_branch(Worker *worker, const Node *node, size_t index, size_t wanted) {
    Search *search = worker->search;
    const Cover *cover = search->cover;
    if (index + wanted > node->count ||
        key_of(node->bounds[index], worker->origin) <= cutoff_of(search))
        return true;
    if (!quota_spend(&worker->quota, 1)) return false;
    worker->selection.rows[cover->pick_count - wanted] = node->rows[index];
    if (wanted == 1) {
        worker->selection.merit = node->bounds[index];
        if (!same_rows(&worker->selection, &search->first, cover->pick_count))
            record(search, worker->found, worker->selection, worker->origin);
        return true;
    }
    Node child;
    values_max(cover, &node->reached, &cover->rows[node->rows[index]], &child.reached);
    Subproblem open = {node->rows + index + 1, node->count - index - 1, wanted - 1, worker->origin,
                       cutoff_of(search)};
    uint8_t room[TYPING_LIMIT];
    close_scarce(cover, &worker->selection, &open, room);
    node_expand(cover, &open, &child);
    for (size_t i = 0; i < child.count; i++)
        if (!take_branch(worker, &child, i, wanted - 1)) return false;
    return true;
}

static void search_root_branch(void *data, size_t branch, unsigned number) {
    Search *search = data;
    Worker worker = {
        search, &search->found[number], {&search->budget, number, 0}, .origin = branch + 1};
    take_branch(&worker, &search->root, branch, search->cover->pick_count);
    quota_close(&worker.quota);
}

static void open_root(Search *search) {
    const Cover *cover = search->cover;
    uint8_t all[TYPING_LIMIT];
    for (size_t row = 0; row < cover->row_count; row++) all[row] = (uint8_t)row;
    search->root.reached = cover->start;
    node_expand(cover, &(Subproblem){all, cover->row_count, cover->pick_count}, &search->root);
}

static Merit best_bound(const Node *node) {
    Merit best = node->bounds[0];
    for (size_t i = 1; i < node->count; i++)
        if (merit_better(node->bounds[i], best)) best = node->bounds[i];
    return best;
}

static const Solutions *merge_workers(Search *search, unsigned workers) {
    Solutions *all = &search->found[0];
    for (unsigned worker = 1; worker < workers; worker++)
        for (size_t i = 0; i < search->found[worker].count; i++)
            insert_solution(all, search->capacity, search->found[worker].at[i]);
    return all;
}

arb_status cover_solve(Cover *cover, const arb_search *settings, size_t capacity,
                       CoverResult *result, Refusal *error) {
    unsigned workers = search_workers(settings);
    Search search = {cover, capacity, .found = calloc(workers, sizeof(Solutions))};
    if (!search.found) return REFUSE_MEMORY(error);
    budget_start(&search.budget, settings, "building", DEFAULT_NODES);
    search.first = cover_prepare(cover);
    record(&search, &search.found[0], search.first, 0);
    if (cover->pick_count > 0) {
        open_root(&search);
        search_each(settings, search.root.count, search_root_branch, &search);
    }

    const Solutions *all = merge_workers(&search, workers);
    for (size_t i = 0; i < all->count; i++) result->selections[i] = all->at[i].selection;
    result->count = all->count;
    result->proven = !atomic_load(&search.budget.exhausted);
    result->bound = result->proven ? result->selections[0].merit : best_bound(&search.root);
    result->nodes = atomic_load(&search.budget.drawn);
    free(search.found);
    return ARB_OK;
}
