/* The best team. */
#include "pokemon/search/build.h"
#include "pokemon/api/released.h"

static arb_status import_order(const Dex *dex, const arb_pokemon_order *order, ImportedLists *lists,
                               BuildQuestion *question, Refusal *error) {
    question->size = order->size ? order->size : USUAL_TEAM_SIZE;
    if (question->size > ARB_POKEMON_SIZE_LIMIT)
        return REFUSE(error, ARB_LIMIT, "team-too-large", "a team has at most {most} members",
                      ARB_POKEMON_SIZE_LIMIT);
    TRY(pokemon_check_list(dex, order->with, error));
    TRY(pokemon_import_lists(dex, order->pool, order->opponents, lists, error));
    question->required = order->with;
    question->pool = &lists->pool;
    question->opponents = lists->opponents;
    return ARB_OK;
}

static arb_status build(Rules rules, const arb_pokemon_order *order, const arb_search *search,
                        arb_pokemon_lineup *lineups, size_t capacity, arb_pokemon_proof *proof,
                        Refusal *error) {
    if (capacity == 0 || capacity > ARB_POKEMON_LINEUP_LIMIT)
        return REFUSE(error, ARB_LIMIT, "team-count", "ask for 1 to {most} teams",
                      ARB_POKEMON_LINEUP_LIMIT);
    Dex dex;
    ImportedLists lists;
    BuildQuestion question = {.lineup_count = capacity, .megas = USUAL_MEGAS};
    TRY(pokemon_open(rules, &dex, error));
    TRY(import_order(&dex, order ? order : &(arb_pokemon_order){0}, &lists, &question, error));
    TRY(require(lineups, "the array of lineups", error));
    TRY(require(proof, "the proof", error));

    BestTeams best;
    TRY(pokemon_build(&dex, &question, search, &best, error));
    for (size_t i = 0; i < best.count; i++) {
        memcpy(lineups[i].members, best.lineups[i].members, sizeof lineups[i].members);
        lineups[i].merit = export_merit(best.lineups[i].merit);
    }
    *proof = (arb_pokemon_proof){best.count, best.proven, export_merit(best.bound), best.nodes};
    return ARB_OK;
}

arb_status arb_pokemon_build(const arb_pokemon_rules *rules, const arb_pokemon_order *order,
                             const arb_search *search, arb_pokemon_lineup *lineups, size_t capacity,
                             arb_pokemon_proof *proof, arb_error *error) {
    Refusal refusal;
    arb_status status =
        build(import_rules(rules), order, search, lineups, capacity, proof, &refusal);
    return refusal_export(status, &refusal, error);
}
