/* The best team: from Pokémon to typings for the search, and back. */
#include "pokemon/cover.h"

#include <stdlib.h>

enum { USUAL_SIZE = 6 };

typedef struct {
    Dex dex;
    size_t size, with_count;
    Id with[TEAM_LIMIT];
    Pool pool; /* the best base stats first */
    Groups opponents;
    Typing typings[TYPING_LIMIT]; /* of the cover's rows */
    Cover cover;
} Plan;

static bool holds(const Id *ids, size_t count, Id id) {
    for (size_t i = 0; i < count; i++)
        if (ids[i] == id) return true;
    return false;
}

static arb_status read_order(Plan *plan, const arb_pokemon_order *order, Refusal *error) {
    const Dex *dex = &plan->dex;
    plan->size = order->size ? order->size : USUAL_SIZE;
    if (plan->size > TEAM_LIMIT)
        return REFUSE(error, ARB_LIMIT, "team-too-large", "a team has at most {most} members",
                      TEAM_LIMIT);
    TRY(pokemon_check_list(dex, order->with, error));
    TRY(pokemon_gather(dex, order->pool, &plan->pool, error));
    TRY(pokemon_group(dex, order->opponents, &plan->opponents, error));
    pokemon_sort_by_stats(dex, &plan->pool);

    size_t available = plan->pool.count;
    for (size_t i = 0; i < order->with.count; i++) {
        Id id = order->with.ids[i];
        if (holds(plan->with, plan->with_count, id)) continue;
        if (plan->with_count == plan->size)
            return REFUSE(error, ARB_ILLEGAL, "no-room-in-team",
                          "a team of {size} has no room for {name}", plan->size,
                          arb_pokemon_name(ARB_POKEMON_SPECIES, id));
        plan->with[plan->with_count++] = id;
        available += !holds(plan->pool.ids, plan->pool.count, id);
    }
    if (available >= plan->size) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "pool-too-small",
                  "a team of {size} cannot be made from {count} Pokémon", plan->size, available);
}

/* Fills in the columns, and says which typing each stands for. */
static size_t lay_columns(const Groups *opponents, Cover *cover, Typing *typings) {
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

/* A second member of a typing adds nothing, so each typing is one row at most. */
static void lay_cover(Plan *plan) {
    Cover *cover = &plan->cover;
    Typing columns[COLUMN_LIMIT];
    size_t column_count = lay_columns(&plan->opponents, cover, columns);
    Groups seen = {0};
    for (size_t i = 0; i < plan->with_count + plan->pool.count; i++) {
        bool given = i < plan->with_count;
        Id id = given ? plan->with[i] : plan->pool.ids[i - plan->with_count];
        Typing typing = pokemon_typing(&plan->dex, id);
        if (seen.sizes[pokemon_group_add(&seen, typing)] > 1) continue;
        Levels row = {{0}};
        for (size_t c = 0; c < column_count; c++)
            row.at[c] = level_of(pokemon_margin(&plan->dex, typing, columns[c]));
        if (given) {
            levels_raise(cover, &cover->start, &row, &cover->start);
        } else {
            plan->typings[cover->row_count] = typing;
            cover->rows[cover->row_count++] = row;
        }
    }
    size_t places = plan->size - plan->with_count;
    cover->pick_count = places < cover->row_count ? places : cover->row_count;
}

/* The strongest that is not on the team, of the typing if there is one. A species that is already
 * there in another form is the last resort. */
static Id recruit(const Plan *plan, const Typing *typing, const Id *team, size_t count) {
    Id fallback = 0;
    for (size_t i = 0; i < plan->pool.count; i++) {
        Id id = plan->pool.ids[i];
        if (typing && !same_typing(*typing, pokemon_typing(&plan->dex, id))) continue;
        bool repeats = false;
        for (size_t m = 0; m < count; m++) repeats |= pokemon_number(team[m]) == pokemon_number(id);
        if (!repeats) return id;
        if (!fallback && !holds(team, count, id)) fallback = id;
    }
    return fallback;
}

/* The rows are in order of base stats, and so are the members. */
static arb_pokemon_lineup lineup_of(const Plan *plan, const Choice *choice) {
    arb_pokemon_lineup lineup = {.merit = choice->merit};
    memcpy(lineup.members, plan->with, sizeof plan->with);
    size_t count = plan->with_count;
    for (size_t row = 0; row < plan->cover.row_count; row++) {
        if (!memchr(choice->rows, (int)row, plan->cover.pick_count)) continue;
        lineup.members[count] = recruit(plan, &plan->typings[row], lineup.members, count);
        count++;
    }
    for (; count < plan->size; count++)
        lineup.members[count] = recruit(plan, NULL, lineup.members, count);
    return lineup;
}

arb_status pokemon_build(const arb_pokemon_rules *rules, const arb_pokemon_order *order,
                         const arb_search *search, arb_pokemon_lineup *lineups, size_t capacity,
                         arb_pokemon_proof *proof, Refusal *error) {
    if (capacity == 0 || capacity > ARB_POKEMON_LINEUP_LIMIT)
        return REFUSE(error, ARB_LIMIT, "team-count", "ask for 1 to {most} teams",
                      ARB_POKEMON_LINEUP_LIMIT);
    Plan *plan = calloc(1, sizeof *plan);
    if (!plan) return REFUSE_MEMORY(error);
    Choice choices[ARB_POKEMON_LINEUP_LIMIT];
    arb_status status = pokemon_open(rules, &plan->dex, error);
    if (status == ARB_OK) status = read_order(plan, order ? order : &(arb_pokemon_order){0}, error);
    if (status == ARB_OK) {
        lay_cover(plan);
        status = cover_solve(&plan->cover, search, choices, capacity, proof, error);
    }
    for (size_t i = 0; status == ARB_OK && i < proof->lineup_count; i++)
        lineups[i] = lineup_of(plan, &choices[i]);
    free(plan);
    return status;
}

arb_status arb_pokemon_build(const arb_pokemon_rules *rules, const arb_pokemon_order *order,
                             const arb_search *search, arb_pokemon_lineup *lineups, size_t capacity,
                             arb_pokemon_proof *proof, arb_error *error) {
    Refusal refusal;
    return refusal_export(pokemon_build(rules, order, search, lineups, capacity, proof, &refusal),
                          &refusal, error);
}
