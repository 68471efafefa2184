#include "pokemon/search/battle/expectation.h"

#include "core/list.h"
#include "pokemon/search/battle/branches.h"

/* Wherever the bands leave it open what happens, each side must reckon with the worse. */
static void take_worse(Worth *worth, Worth other) {
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        for (Side side = 0; side < SIDE_COUNT; side++)
            worth->of[measure][side] =
                least_share(worth->of[measure][side], other.of[measure][side]);
}

typedef struct {
    uint64_t of[MEASURE_COUNT][SIDE_COUNT];
} Sum;

static void add_weighted(Sum *sum, Worth worth, unsigned weight) {
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        for (Side side = 0; side < SIDE_COUNT; side++)
            sum->of[measure][side] += (uint64_t)weight * worth.of[measure][side];
}

static Worth mean_of(const Sum *sum, unsigned total) {
    Worth worth;
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        for (Side side = 0; side < SIDE_COUNT; side++)
            worth.of[measure][side] = (Share)(sum->of[measure][side] / total);
    return worth;
}

/* Going through the tree of one step, and of those that only pass. */
typedef struct {
    Graph *graph;
    size_t first_successor;
    unsigned lookups;
    uint32_t step;
    Path path;
} Walk;

/* Neighbouring rolls often lead to the same bands, so the latest successors are tried first. */
static Worth meet_position(Walk *walk, Position position, Share chance) {
    enum { LATEST = 8 };
    Graph *graph = walk->graph;
    size_t count = graph->successor_count;
    for (size_t i = count; i > walk->first_successor && i + LATEST > count; i--) {
        Successor *met = &graph->successors[i - 1];
        if (position_key(met->position) != position_key(position)) continue;
        met->chance = least_share(met->chance + chance, WHOLE);
        return met->worth;
    }
    Successor successor = {position, chance, worth_at(graph, position)};
    walk->lookups++;
    if (count == graph->successor_capacity) {
        Successor *all =
            list_reserve(graph->successors, &graph->successor_capacity, count + 1, sizeof *all);
        graph->steps->has_failed |= !all;
        if (!all) return successor.worth;
        graph->successors = all;
    }
    graph->successors[graph->successor_count++] = successor;
    return successor.worth;
}

static Worth walk_fork(Walk *walk, uint32_t at, HpRange range, Share chance);

static Worth pass_through(Walk *walk, uint32_t step, HpRange range, Share chance) {
    Walk inner;
    inner.graph = walk->graph;
    inner.first_successor = walk->first_successor;
    inner.lookups = inner.path.dice = inner.path.forks = 0;
    inner.step = step;
    Worth worth = walk_fork(&inner, walk->graph->steps->at[step].tree, range, chance);
    walk->lookups += inner.lookups;
    return worth;
}

static Worth reach_step(Walk *walk, uint32_t step, HpRange range, Share chance) {
    const Graph *graph = walk->graph;
    const Step *next = &graph->steps->at[step];
    if (next->kind == STEP_PASSING) return pass_through(walk, step, range, chance);
    uint16_t first[SIDE_COUNT], last[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        first[side] = band_of(graph, next->most_hp[side], range.most[side]);
        last[side] = band_of(graph, next->most_hp[side], range.least[side]);
    }
    Worth worth = {{{WHOLE, WHOLE}, {WHOLE, WHOLE}, {WHOLE, WHOLE}}};
    for (uint16_t one = first[FIRST_SIDE]; one <= last[FIRST_SIDE]; one++)
        for (uint16_t other = first[SECOND_SIDE]; other <= last[SECOND_SIDE]; other++)
            take_worse(&worth, meet_position(walk, (Position){step, {one, other}}, chance));
    return worth;
}

static Worth take_damage(Walk *walk, uint32_t step, HpRange range, Side side, int damage,
                         Share chance) {
    Worth fainted = worth_of_result(side == FIRST_SIDE ? 0 : 2);
    bool may_faint = range.least[side] <= damage;
    if (range.most[side] <= damage) return fainted;
    range.least[side] = may_faint ? 1 : range.least[side] - damage;
    range.most[side] -= damage;
    Worth worth = reach_step(walk, step, range, chance);
    if (may_faint) take_worse(&worth, fainted);
    return worth;
}

static Worth walk_leaf(Walk *walk, const Fork *leaf, HpRange range, Share chance) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        range.least[side] = hp_at_leaf(leaf, side, range.least[side]);
        range.most[side] = hp_at_leaf(leaf, side, range.most[side]);
    }
    if (!leaf->owed) return reach_step(walk, leaf->next, range, chance);
    Owed owed = *owed_at_leaf(walk->graph->steps, leaf);
    Share each = chance / owed.total;
    Sum sum = {0};
    for (unsigned face = 0; face < owed.faces; face++) {
        unsigned weight = owed.weights[face];
        add_weighted(
            &sum,
            take_damage(walk, leaf->next, range, owed.side, owed.amounts[face], each * weight),
            weight);
    }
    return mean_of(&sum, owed.total);
}

static Worth walk_die(Walk *walk, const Fork *fork, HpRange range, Share chance) {
    Share each = chance / fork->number;
    unsigned die = walk->path.dice++;
    Sum sum = {0};
    for (unsigned face = 0; face < fork->count; face++) {
        unsigned weight = walk->graph->steps->forks[fork->next + face].weight;
        walk->path.faces[die] = (uint8_t)face;
        add_weighted(&sum, walk_fork(walk, fork->next + face, range, each * weight), weight);
    }
    walk->path.dice--;
    return mean_of(&sum, fork->number);
}

static Worth walk_comparison(Walk *walk, const Fork *fork, HpRange range, Share chance) {
    Side side = fork->side;
    if (range.most[side] <= fork->number) return walk_fork(walk, fork->next, range, chance);
    if (range.least[side] > fork->number) return walk_fork(walk, fork->next + 1, range, chance);
    HpRange below = range;
    below.most[side] = fork->number;
    range.least[side] = fork->number + 1;
    Worth worth = walk_fork(walk, fork->next, below, chance);
    take_worse(&worth, walk_fork(walk, fork->next + 1, range, chance));
    return worth;
}

static Worth walk_fork(Walk *walk, uint32_t at, HpRange range, Share chance) {
    Steps *steps = walk->graph->steps;
    if (steps->forks[at].kind == FORK_UNPLAYED)
        play_branch(steps, walk->step, range.most, &walk->path, at);
    Fork fork = steps->forks[at];
    Worth worth = {0};
    walk->path.forks++;
    switch (fork.kind) {
    case FORK_DIE: worth = walk_die(walk, &fork, range, chance); break;
    case FORK_COMPARISON: worth = walk_comparison(walk, &fork, range, chance); break;
    case FORK_STEP: worth = walk_leaf(walk, &fork, range, chance); break;
    case FORK_RESULT: worth = worth_of_result(fork.number); break;
    default: break;
    }
    walk->path.forks--;
    return worth;
}

Worth update_chance(Graph *graph, Position position) {
    Walk walk = {graph, graph->successor_count, .step = position.step};
    Worth worth =
        walk_fork(&walk, step_at(graph, position)->tree, range_of(graph, position), WHOLE);
    return keep_worth(graph, position, worth, walk.lookups);
}
