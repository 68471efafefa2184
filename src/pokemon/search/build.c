/* From Pokémon to typings for the search, and back. */
#include "pokemon/search/build.h"

#include "core/numbers.h"
#include "pokemon/rules/duel.h"
#include "pokemon/rules/legality.h"
#include "pokemon/search/cover/solve.h"

#include <stdlib.h>

typedef struct {
    const Dex *dex;
    size_t size, required_count;
    size_t megas; /* how many the pool may supply */
    Id required[TEAM_LIMIT];
    Pool pool; /* the best base stats first */
    Groups opponents;
    Typing typings[TYPING_LIMIT]; /* of the cover's rows */
    Cover cover;
} Problem;

static arb_status take_required(Problem *problem, const BuildQuestion *question, Refusal *error) {
    IdList required = question->required;
    size_t available = problem->pool.count;
    for (size_t i = 0; i < required.count; i++) {
        Id id = required.ids[i];
        if (list_has((IdList){problem->required, problem->required_count}, id)) continue;
        if (problem->required_count == problem->size)
            return REFUSE(error, ARB_ILLEGAL, "no-room-in-team",
                          "a team of {size} has no room for {name}", problem->size,
                          pokemon_name(ARB_POKEMON_SPECIES, id));
        const Format *format = problem->dex->rules.format;
        if (!may_join(format, (IdList){problem->required, problem->required_count}, id))
            return REFUSE(error, ARB_ILLEGAL, "member-not-legal",
                          "{format} does not allow {name} in this team", format->id,
                          pokemon_name(ARB_POKEMON_SPECIES, id));
        problem->required[problem->required_count++] = id;
        available += !list_has(pool_view(&problem->pool), id);
        problem->megas -= problem->megas && build_counts_as_mega(question, id);
    }
    if (available >= problem->size) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "pool-too-small",
                  "a team of {size} cannot be made from {count} Pokémon", problem->size, available);
}

static arb_status check_megas(const Problem *problem, size_t most, Refusal *error) {
    IdList required = {problem->required, problem->required_count};
    size_t megas = 0, others = required.count;
    for (size_t i = 0; i < problem->pool.count; i++) {
        Id id = problem->pool.ids[i];
        if (!list_has(required, id)) *(pokemon_is_mega(id) ? &megas : &others) += 1;
    }
    if (others + (megas < problem->megas ? megas : problem->megas) >= problem->size) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "pool-of-megas",
                  "a team of {size} cannot be made from this pool with at most {most} Mega{s}",
                  problem->size, most);
}

/* Fills in the columns, and says which typing each stands for. */
static size_t fill_columns(const Groups *opponents, Cover *cover, Typing *typings) {
    size_t count = 0;
    for (size_t group = 0; group < opponents->count; group++) {
        for (int left = opponents->sizes[group]; left > 0; left -= WEIGHT_LIMIT) {
            cover->columns.weights.at[count] = (uint8_t)(left < WEIGHT_LIMIT ? left : WEIGHT_LIMIT);
            typings[count++] = opponents->typings[group];
        }
        cover->opponents += opponents->sizes[group];
    }
    cover->columns.count = (count + LANES - 1) / LANES * LANES;
    return count;
}

static void group_without_megas(const Problem *problem, Groups *groups) {
    for (size_t i = 0; i < problem->pool.count; i++)
        if (!pokemon_is_mega(problem->pool.ids[i]))
            groups_add(groups, pokemon_typing(problem->dex, problem->pool.ids[i]));
}

/* A second member of a typing adds nothing, so each typing is one row at most. The rows of typings
 * that only Megas have are scarce. */
static void fill_cover(Problem *problem) {
    Cover *cover = &problem->cover;
    Typing columns[COLUMN_LIMIT];
    size_t column_count = fill_columns(&problem->opponents, cover, columns);
    Groups seen = {0}, common = {0};
    group_without_megas(problem, &common);
    size_t scarce_rows = 0;
    for (size_t i = 0; i < problem->required_count + problem->pool.count; i++) {
        bool given = i < problem->required_count;
        Id id = given ? problem->required[i] : problem->pool.ids[i - problem->required_count];
        Typing typing = pokemon_typing(problem->dex, id);
        if (seen.sizes[groups_add(&seen, typing)] > 1) continue;
        bool scarce = !given && group_of(&common, typing) < 0;
        if (scarce && problem->megas == 0) continue;
        Values row = {{0}};
        for (size_t c = 0; c < column_count; c++)
            row.at[c] = value_of(pokemon_margin(problem->dex, typing, columns[c]));
        if (given) {
            values_max(cover, &cover->start, &row, &cover->start);
        } else {
            problem->typings[cover->row_count] = typing;
            cover->scarce[cover->row_count] = scarce;
            cover->rows[cover->row_count++] = row;
            scarce_rows += scarce;
        }
    }
    cover->scarce_limit = (size_t)least_of((int64_t)scarce_rows, (int64_t)problem->megas);
    size_t places = problem->size - problem->required_count;
    size_t most = cover->row_count - scarce_rows + cover->scarce_limit;
    cover->pick_count = places < most ? places : most;
}

/* The strongest that is not on the team, of the typing if there is one. A species that is already
 * there in another form is the last resort. */
static Id pick_member(const Problem *problem, const Typing *typing, const Id *team, size_t count,
                      bool may_be_mega) {
    Id fallback = 0;
    for (size_t i = 0; i < problem->pool.count; i++) {
        Id id = problem->pool.ids[i];
        if (typing && !same_typing(*typing, pokemon_typing(problem->dex, id))) continue;
        if (pokemon_is_mega(id) && !may_be_mega) continue;
        bool repeats = false;
        for (size_t m = 0; m < count; m++) repeats |= pokemon_number(team[m]) == pokemon_number(id);
        if (!repeats) return id;
        if (!fallback && !list_has((IdList){team, count}, id)) fallback = id;
    }
    return fallback;
}

/* The rows are in order of base stats, and so are the members. Scarce rows have first claim on the
 * Megas that the team may have. */
static Lineup lineup_of(const Problem *problem, const Selection *selection) {
    const Cover *cover = &problem->cover;
    Lineup lineup = {.merit = selection->merit};
    memcpy(lineup.members, problem->required, sizeof problem->required);
    size_t count = problem->required_count;
    size_t spare = problem->megas - cover_count_scarce(cover, selection->rows, cover->pick_count);
    for (size_t row = 0; count < problem->size; row++) {
        bool filler = row >= cover->row_count, scarce = !filler && cover->scarce[row];
        if (!filler && !memchr(selection->rows, (int)row, cover->pick_count)) continue;
        Id id = pick_member(problem, filler ? NULL : &problem->typings[row], lineup.members, count,
                            scarce || spare > 0);
        spare -= !scarce && pokemon_is_mega(id);
        lineup.members[count++] = id;
    }
    return lineup;
}

static arb_status solve(Problem *problem, const BuildQuestion *question, const arb_search *search,
                        BestTeams *best, Refusal *error) {
    problem->size = question->size;
    problem->megas = question->megas;
    problem->pool = *question->pool;
    pool_sort_by_stats(problem->dex, &problem->pool);
    groups_of_list(problem->dex, question->opponents, &problem->opponents);
    TRY(take_required(problem, question, error));
    TRY(check_megas(problem, question->megas, error));
    fill_cover(problem);

    CoverResult result;
    TRY(cover_solve(&problem->cover, search, question->lineup_count, &result, error));
    for (size_t i = 0; i < result.count; i++)
        best->lineups[i] = lineup_of(problem, &result.selections[i]);
    best->count = result.count;
    best->proven = result.proven;
    best->bound = result.bound;
    best->nodes = result.nodes;
    return ARB_OK;
}

arb_status pokemon_build(const Dex *dex, const BuildQuestion *question, const arb_search *search,
                         BestTeams *best, Refusal *error) {
    assert(pool_ok(dex, question->pool));
    Problem *problem = calloc(1, sizeof *problem);
    if (!problem) return REFUSE_MEMORY(error);
    problem->dex = dex;
    arb_status status = solve(problem, question, search, best, error);
    free(problem);
    return status;
}
