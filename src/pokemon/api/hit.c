/* A single hit. */
#include "pokemon/rules/hit.h"
#include "pokemon/api/released.h"
#include "pokemon/rules/forms.h"

static arb_status hit(Rules rules, Attack attack, const arb_pokemon_battler *attacker,
                      const arb_pokemon_battler *target, Multiplier *multiplier, Refusal *error) {
    Dex dex;
    Set ours = set_of(0), theirs;
    TRY(pokemon_open(rules, &dex, error));
    TRY(pokemon_check_attack(&dex, attack, error));
    if (attacker) TRY(pokemon_import_set(&dex, attacker, &ours, error));
    TRY(require(target, "the target", error));
    TRY(pokemon_import_set(&dex, target, &theirs, error));
    if (!theirs.species && !theirs.typing.types[0])
        return REFUSE(error, ARB_USAGE, "empty-target", "the target needs a Pokémon or a type");
    TRY(require(multiplier, "the multiplier", error));

    Battler user = battler_of(&dex, &ours, ours.tera_type);
    Battler foe = battler_of(&dex, &theirs, theirs.tera_type);
    *multiplier = pokemon_hit(&dex, attack, &user, &foe, NULL);
    return ARB_OK;
}

arb_status arb_pokemon_hit(const arb_pokemon_rules *rules, arb_pokemon_attack attack,
                           const arb_pokemon_battler *attacker, const arb_pokemon_battler *target,
                           arb_pokemon_multiplier *multiplier, arb_error *error) {
    Refusal refusal;
    arb_status status = hit(import_rules(rules), attack, attacker, target, multiplier, &refusal);
    return refusal_export(status, &refusal, error);
}
