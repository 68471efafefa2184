/* The search for typings knows nothing of clauses. Where no legal team has all the typings of one
 * that it finds, it takes the fewest of them that clash, and searches again without each in turn.
 */
#include "pokemon/search/legal_build.h"

#include "pokemon/rules/legality.h"

#include <stdlib.h>

enum { MOST_SEARCHES = 300 };

typedef struct {
    const Dex *dex;
    const BuildQuestion *question;
    const arb_search *search;
    Id required[ARB_POKEMON_SIZE_LIMIT];
    size_t required_count, searches;
    BestTeams *best;
    Refusal *error;
} Search;

/* Typings that a team must have, beyond its required members'. */
typedef struct {
    Typing at[ARB_POKEMON_SIZE_LIMIT];
    size_t count;
} Typings;

static bool may_add(const Search *search, const Id *team, size_t count, Id id) {
    size_t megas = 0;
    for (size_t i = 0; i < count; i++) megas += build_counts_as_mega(search->question, team[i]);
    return !list_has((IdList){team, count}, id) &&
           (!pokemon_is_mega(id) || megas < search->question->megas) &&
           may_join(search->dex->rules.format, (IdList){team, count}, id);
}

/* Those that use up no allowance come first, and among them the order makes no difference. */
static bool fill_rest(const Search *search, const Pool *pool, Id *team, size_t count) {
    for (int pass = 0; pass < 3; pass++) {
        for (size_t i = 0; i < pool->count && count < search->question->size; i++) {
            Id id = pool->ids[i];
            int allowances = pokemon_is_mega(id) + format_restricts(search->dex->rules.format, id);
            if (allowances == pass && may_add(search, team, count, id)) team[count++] = id;
        }
    }
    return count == search->question->size;
}

/* The pool has the best base stats first. */
static bool fill_typings(const Search *search, const Pool *pool, const Typings *typings,
                         size_t done, Id *team) {
    size_t count = search->required_count + done;
    if (done == typings->count) return fill_rest(search, pool, team, count);
    for (size_t i = 0; i < pool->count; i++) {
        Id id = pool->ids[i];
        if (!same_typing(pokemon_typing(search->dex, id), typings->at[done]) ||
            !may_add(search, team, count, id))
            continue;
        team[count] = id;
        if (fill_typings(search, pool, typings, done + 1, team)) return true;
        /* A species with one form and no restriction stands in nobody's way. */
        bool is_alone = !pokemon_forms[pokemon_number(id)].next &&
                        !format_restricts(search->dex->rules.format, id);
        if (is_alone) return false;
    }
    return false;
}

static bool fill(const Search *search, const Pool *pool, const Typings *typings, Id *team) {
    memcpy(team, search->required, sizeof search->required);
    return fill_typings(search, pool, typings, 0, team);
}

static Typings typings_of(const Search *search, const Lineup *lineup) {
    Typings typings = {0};
    Groups seen = {0};
    for (size_t i = 0; i < search->question->size; i++) {
        Typing typing = pokemon_typing(search->dex, lineup->members[i]);
        bool is_new = seen.sizes[groups_add(&seen, typing)] == 1;
        if (is_new && i >= search->required_count) typings.at[typings.count++] = typing;
    }
    return typings;
}

static Typings clash_among(const Search *search, const Pool *pool, Typings typings) {
    Id team[ARB_POKEMON_SIZE_LIMIT];
    for (size_t i = typings.count; i-- > 0;) {
        Typings fewer = typings;
        fewer.at[i] = fewer.at[--fewer.count];
        if (!fill(search, pool, &fewer, team)) typings = fewer;
    }
    return typings;
}

static bool has_same_typings(const Search *search, const Lineup *one, const Lineup *other) {
    Typings own = typings_of(search, one), theirs = typings_of(search, other);
    size_t shared = 0;
    for (size_t i = 0; i < own.count; i++)
        for (size_t j = 0; j < theirs.count; j++) shared += same_typing(own.at[i], theirs.at[j]);
    return shared == own.count && shared == theirs.count;
}

static bool is_wanted(const Search *search, Merit merit) {
    const BestTeams *best = search->best;
    return best->count < search->question->lineup_count ||
           merit_better(merit, best->lineups[best->count - 1].merit);
}

static void keep(Search *search, const Lineup *lineup) {
    BestTeams *best = search->best;
    for (size_t i = 0; i < best->count; i++)
        if (has_same_typings(search, lineup, &best->lineups[i])) return;
    size_t place = best->count < search->question->lineup_count ? best->count++ : best->count - 1;
    for (; place > 0 && merit_better(lineup->merit, best->lineups[place - 1].merit); place--)
        best->lineups[place] = best->lineups[place - 1];
    best->lineups[place] = *lineup;
}

static void give_up(Search *search, Merit bound) {
    if (search->best->proven || merit_better(bound, search->best->bound))
        search->best->bound = bound;
    search->best->proven = false;
}

typedef struct {
    Pool pool, smaller;
    BestTeams found;
} Node;

static arb_status search_pool(Search *search, const Pool *pool);

static arb_status branch(Search *search, Node *node, Typings clash, Merit bound) {
    for (size_t i = 0; i < clash.count && is_wanted(search, bound); i++) {
        if (search->searches >= MOST_SEARCHES) {
            give_up(search, bound);
            break;
        }
        node->smaller.count = 0;
        for (const Id *id = node->pool.ids; id < node->pool.ids + node->pool.count; id++)
            if (!same_typing(pokemon_typing(search->dex, *id), clash.at[i]))
                node->smaller.ids[node->smaller.count++] = *id;
        TRY(search_pool(search, &node->smaller));
    }
    return ARB_OK;
}

static arb_status search_node(Search *search, Node *node) {
    BuildQuestion question = *search->question;
    question.pool = &node->pool;
    if (!fill(search, &node->pool, &(Typings){0}, node->found.lineups[0].members)) return ARB_OK;
    search->searches++;
    TRY(pokemon_build(search->dex, &question, search->search, &node->found, search->error));
    search->best->nodes += node->found.nodes;
    if (!node->found.proven) give_up(search, node->found.bound);
    for (size_t i = 0; i < node->found.count && is_wanted(search, node->found.lineups[i].merit);
         i++) {
        Lineup lineup = node->found.lineups[i];
        Typings typings = typings_of(search, &lineup);
        if (!fill(search, &node->pool, &typings, lineup.members))
            return branch(search, node, clash_among(search, &node->pool, typings), lineup.merit);
        keep(search, &lineup);
    }
    return ARB_OK;
}

static arb_status search_pool(Search *search, const Pool *pool) {
    Node *node = malloc(sizeof *node);
    if (!node) return REFUSE_MEMORY(search->error);
    node->pool = *pool;
    pool_sort_by_stats(search->dex, &node->pool);
    arb_status status = search_node(search, node);
    free(node);
    return status;
}

arb_status pokemon_build_legal(const Dex *dex, const BuildQuestion *question,
                               const arb_search *settings, BestTeams *best, Refusal *error) {
    /* This also makes every refusal that has nothing to do with the clauses. */
    TRY(pokemon_build(dex, question, settings, best, error));
    if (!dex->rules.format) return ARB_OK;
    Search search = {dex, question, settings, .best = best, .error = error};
    for (size_t i = 0; i < question->required.count; i++)
        if (!list_has((IdList){search.required, search.required_count}, question->required.ids[i]))
            search.required[search.required_count++] = question->required.ids[i];
    best->nodes = best->count = 0;
    best->proven = true;
    TRY(search_pool(&search, question->pool));
    if (!best->count)
        return REFUSE(error, ARB_ILLEGAL, "no-legal-team",
                      "no team of {size} that {format} allows was found in this pool",
                      question->size, dex->rules.format->id);
    if (best->proven || merit_better(best->lineups[0].merit, best->bound))
        best->bound = best->lineups[0].merit;
    return ARB_OK;
}
