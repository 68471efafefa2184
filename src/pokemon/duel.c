#include "arbitro/classic.h"
#include "pokemon/dex.h"

static arb_status duel(const arb_pokemon_rules *rules, arb_pokemon_id first, arb_pokemon_id second,
                       arb_pokemon_verdict *verdict, Refusal *error) {
    Dex dex;
    TRY(pokemon_open(rules, &dex, error));
    TRY(pokemon_check(&dex, ARB_POKEMON_SPECIES, first, error));
    TRY(pokemon_check(&dex, ARB_POKEMON_SPECIES, second, error));
    *verdict = pokemon_judge(&dex, (Id[]){first, second});
    return ARB_OK;
}

arb_status arb_pokemon_duel(const arb_pokemon_rules *rules, arb_pokemon_id first,
                            arb_pokemon_id second, arb_pokemon_verdict *verdict, arb_error *error) {
    Refusal refusal;
    return refusal_export(duel(rules, first, second, verdict, &refusal), &refusal, error);
}

int pk_special_winner(int a, int b) {
    if (a < 1 || a > CLASSIC_SPECIES || b < 1 || b > CLASSIC_SPECIES) return 0;
    arb_pokemon_verdict verdict = {0};
    arb_pokemon_duel(&(arb_pokemon_rules){.classic = true}, (Id)a, (Id)b, &verdict, NULL);
    return verdict.winner;
}
