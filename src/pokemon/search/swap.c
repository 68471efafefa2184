#include "pokemon/search/swap.h"

#include "pokemon/rules/duel.h"

/* Against one typing: the team's best margin, who has it, and the best without that member. */
typedef struct {
    int best, second;
    size_t member;
} BestTwo;

static BestTwo best_two(const Dex *dex, IdList team, Typing opponent) {
    BestTwo two = {-WIDEST_MARGIN, -WIDEST_MARGIN, 0};
    for (size_t i = 0; i < team.count; i++) {
        int margin = pokemon_margin(dex, pokemon_typing(dex, team.ids[i]), opponent);
        if (margin > two.best) {
            two = (BestTwo){margin, two.best, i};
        } else if (margin > two.second) {
            two.second = margin;
        }
    }
    return two;
}

static void try_newcomer(const Dex *dex, size_t members, const Groups *opponents,
                         const BestTwo *margins, Id newcomer, Swap *best) {
    int own[TYPING_LIMIT];
    for (size_t g = 0; g < opponents->count; g++)
        own[g] = pokemon_margin(dex, pokemon_typing(dex, newcomer), opponents->typings[g]);
    for (size_t out = 0; out < members; out++) {
        Merit merit = {0};
        for (size_t g = 0; g < opponents->count; g++) {
            int rest = margins[g].member == out ? margins[g].second : margins[g].best;
            merit_add(&merit, own[g] > rest ? own[g] : rest, opponents->sizes[g]);
        }
        if (merit_better(merit, best->merit)) *best = (Swap){out, newcomer, merit};
    }
}

Swap pokemon_best_swap(const Dex *dex, IdList team, Merit merit, const Pool *pool,
                       const Groups *opponents) {
    BestTwo margins[TYPING_LIMIT];
    for (size_t g = 0; g < opponents->count; g++)
        margins[g] = best_two(dex, team, opponents->typings[g]);
    Pool sorted = *pool;
    pool_sort_by_stats(dex, &sorted);

    Swap best = {.merit = merit};
    Groups tried = {0};
    for (size_t i = 0; i < sorted.count; i++)
        if (tried.sizes[groups_add(&tried, pokemon_typing(dex, sorted.ids[i]))] == 1)
            try_newcomer(dex, team.count, opponents, margins, sorted.ids[i], &best);
    return best;
}
