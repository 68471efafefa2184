#include "pokemon/search/swap.h"

#include "pokemon/rules/effects.h"
#include "pokemon/rules/forms.h"
#include "pokemon/rules/legality.h"

typedef struct {
    const Team *team;
    const Opposition *opposition;
    const BestTwo *margins;
    size_t member_count;
    size_t mega_count, last_mega; /* of the members that are Megas, or hold their stones */
    Swap best;
} Search;

/* What a member's leaving costs is only where it had the best margin. */
static void try_newcomer(Search *search, const Entrant *newcomer) {
    const Opposition *opposition = search->opposition;
    Merit joined = {0}, changes[ARB_POKEMON_MEMBER_LIMIT];
    memset(changes, 0, search->member_count * sizeof *changes);
    for (size_t at = 0; at < opposition->count; at++) {
        const BestTwo *two = &search->margins[at];
        int own = opposition_margin(opposition, newcomer, at);
        int weight = opposition_weight(opposition, at);
        merit_add(&joined, own > two->best ? own : two->best, weight);
        if (own >= two->best) continue;
        merit_add(&changes[two->member], two->best, -weight);
        merit_add(&changes[two->member], own > two->second ? own : two->second, weight);
    }
    Id species = newcomer->forms[0].battler.species;
    for (size_t out = 0; out < search->member_count; out++) {
        size_t megas_kept = search->mega_count - (search->mega_count && out == search->last_mega);
        if (megas_kept && pokemon_is_mega(species)) continue;
        Merit merit = {joined.answered + changes[out].answered,
                       joined.margin + changes[out].margin};
        if (merit_better(merit, search->best.merit) && swap_is_legal(search->team, out, species))
            search->best = (Swap){out, species, merit};
    }
}

static void count_megas(const Team *team, Search *search) {
    for (size_t member = 0; member < team->member_count; member++) {
        if (!pokemon_takes_mega_place(&team->dex, &team->members[member].set)) continue;
        search->mega_count++;
        search->last_mega = member;
    }
}

Swap pokemon_best_swap(const Team *team, const Opposition *opposition, const BestTwo *margins,
                       Merit merit, const Pool *pool) {
    const Dex *dex = &team->dex;
    Search search = {team, opposition, margins, team->member_count, .best = {.merit = merit}};
    count_megas(team, &search);
    Pool sorted = *pool;
    pool_sort_by_stats(dex, &sorted);

    Groups tried[2] = {0}; /* the typings of plain newcomers that may replace anyone; Megas apart */
    for (size_t i = 0; i < sorted.count; i++) {
        Id id = sorted.ids[i];
        bool plain = opposition->groups ||
                     !pokemon_bears_on_types(ARB_POKEMON_ABILITY, pokemon_sole_ability(dex, id));
        Groups *seen = &tried[pokemon_is_mega(id)];
        Typing typing = pokemon_typing(dex, id);
        if (plain && group_of(seen, typing) >= 0) continue;
        if (plain && swap_is_legal(team, team->member_count, id)) groups_add(seen, typing);
        Set set = set_of(id);
        Entrant newcomer =
            entrant_fixed((Contestant){battler_of(dex, &set, ARB_POKEMON_NO_TYPE), plain});
        try_newcomer(&search, &newcomer);
    }
    return search.best;
}
