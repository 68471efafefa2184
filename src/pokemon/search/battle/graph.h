/* The positions of a battle in one pass of the search, and what is known of each. */
#ifndef POKEMON_SEARCH_BATTLE_GRAPH_H
#define POKEMON_SEARCH_BATTLE_GRAPH_H

#include "core/search.h"
#include "pokemon/search/battle/guesses.h"
#include "pokemon/search/battle/matrix_game.h"
#include "pokemon/search/battle/positions.h"

/* A position that may follow another, with about the chance of that. */
typedef struct {
    Position position;
    Share chance;
    Worth worth;
} Successor;

typedef struct {
    Steps *steps;
    Positions positions;
    Positions before; /* of the pass before: with the earlier steps if there are any */
    Hint *hints;
    Successor *successors; /* a stack, on which each search in progress has its own */
    size_t successor_count, successor_capacity;
    bool is_last_pass; /* nothing is to be left to a later one */
    Quota quota;
    size_t byte_limit;
    uint64_t work, work_limit;
    unsigned depth;
    bool is_stopped; /* for good: by the budget, the user, or a limit on memory or on depth */
} Graph;

static inline bool graph_has_ended(const Graph *graph) {
    return graph->is_stopped || graph->steps->has_failed;
}

static inline bool graph_may_go_on(const Graph *graph) {
    return !graph_has_ended(graph) && graph->work < graph->work_limit;
}

static inline const Step *step_at(const Graph *graph, Position position) {
    return &graph->steps->at[position.step];
}

typedef struct {
    int least[SIDE_COUNT], most[SIDE_COUNT];
} HpRange;

HpRange range_of(const Graph *graph, Position position);

static inline uint16_t band_of(const Graph *graph, int most_hp, int hp) {
    unsigned coarseness = graph->positions.coarseness;
    return (uint16_t)((most_hp - hp + (1 << coarseness) - 1) >> coarseness);
}

/* With the bands that the state's HP are in. */
Position position_of_state(const Graph *graph, uint32_t step, const BattleState *state);

/* After a pair of choices, by their places in the lists of the side and of its foe. */
Position pair_position(const Graph *graph, Position choice, Side side, unsigned own,
                       unsigned other);

/* What is known of it, or else guessed. */
Worth worth_at(Graph *graph, Position position);

/* Keeps a worth that has been worked out anew from `lookups` others, and pays for that. Returns it
 * with any better bounds that were known. */
Worth keep_worth(Graph *graph, Position position, Worth worth, unsigned lookups);

/* A choice's payoffs by each measure, with each side's own choices as the rows. */
typedef struct {
    Payoffs of[MEASURE_COUNT][SIDE_COUNT];
    Mix mixes[SIDE_COUNT]; /* the best by what is hoped */
} Table;

Worth update_choice(Graph *graph, Position position, Table *table);

#endif
