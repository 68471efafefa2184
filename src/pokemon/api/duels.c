/* Duels and rankings. */
#include "arbitro/classic.h"
#include "pokemon/api/released.h"
#include "pokemon/rules/duel.h"
#include "pokemon/rules/rank.h"

static arb_status duel(Rules rules, Id first, Id second, Verdict *verdict, Refusal *error) {
    Dex dex;
    TRY(pokemon_open(rules, &dex, error));
    TRY(pokemon_check(&dex, ARB_POKEMON_SPECIES, first, error));
    TRY(pokemon_check(&dex, ARB_POKEMON_SPECIES, second, error));
    TRY(require(verdict, "the verdict", error));
    *verdict = pokemon_judge(&dex, (Id[]){first, second});
    return ARB_OK;
}

arb_status arb_pokemon_duel(const arb_pokemon_rules *rules, arb_pokemon_id first,
                            arb_pokemon_id second, arb_pokemon_verdict *verdict, arb_error *error) {
    Refusal refusal;
    arb_status status = duel(import_rules(rules), first, second, verdict, &refusal);
    return refusal_export(status, &refusal, error);
}

int pk_special_winner(int a, int b) {
    if (a < 1 || a > CLASSIC_SPECIES || b < 1 || b > CLASSIC_SPECIES) return 0;
    Verdict verdict = {0};
    duel((Rules){.classic = true}, (Id)a, (Id)b, &verdict, NULL);
    return verdict.winner;
}

static arb_status rank(Rules rules, arb_pokemon_list pool, arb_pokemon_list opponents,
                       arb_pokemon_standing *standings, size_t capacity, size_t *count,
                       Refusal *error) {
    Dex dex;
    ImportedLists lists;
    TRY(pokemon_open(rules, &dex, error));
    TRY(pokemon_import_lists(&dex, pool, opponents, &lists, error));
    if (capacity) TRY(require(standings, "the array of standings", error));
    TRY(require(count, "the count", error));

    Ranking ranking;
    pokemon_rank(&dex, &lists.pool, lists.opponents, &ranking);
    for (size_t i = 0; i < ranking.count && i < capacity; i++) {
        const Standing *own = &ranking.standings[i];
        standings[i] =
            (arb_pokemon_standing){own->pokemon, own->wins, own->ties, own->losses, own->margin};
    }
    *count = ranking.count;
    return ARB_OK;
}

arb_status arb_pokemon_rank(const arb_pokemon_rules *rules, arb_pokemon_list pool,
                            arb_pokemon_list opponents, arb_pokemon_standing *standings,
                            size_t capacity, size_t *count, arb_error *error) {
    Refusal refusal;
    arb_status status =
        rank(import_rules(rules), pool, opponents, standings, capacity, count, &refusal);
    return refusal_export(status, &refusal, error);
}
