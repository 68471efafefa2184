#include "pokemon/rules/matchup.h"

Attacks pokemon_every_type(const Dex *dex) {
    Attacks attacks = {0};
    for (Type type = 1; type <= dex->last_type; type++)
        attacks.at[attacks.count++] = (Attack){0, type};
    return attacks;
}

static void try_ability(const Matchup *matchup, Party side, Id ability, const Attacks *attacks,
                        Alternatives *alternatives) {
    Matchup other = *matchup;
    other.sides[side].ability = ability;
    for (const Attack *attack = attacks->at; attack < attacks->at + attacks->count; attack++) {
        Multiplier multiplier = matchup_hit(&other, *attack, NULL);
        if (multiplier_compare(multiplier, matchup_hit(matchup, *attack, NULL)) == 0) continue;
        alternatives->at[alternatives->count++] = (Alternative){side, ability, *attack, multiplier};
    }
}

void matchup_add_alternatives(const Matchup *matchup, Party side, const Attacks *attacks,
                              Alternatives *alternatives) {
    const Battler *battler = &matchup->sides[side];
    if (!battler->species || battler->ability || battler->set->ability == ARB_POKEMON_NO_ABILITY)
        return;
    const Id *abilities = pokemon_era(matchup->dex, battler->species)->abilities;
    for (size_t slot = 0; slot < ARB_POKEMON_ABILITY_SLOTS; slot++)
        if (abilities[slot] && !list_has((IdList){abilities, slot}, abilities[slot]))
            try_ability(matchup, side, abilities[slot], attacks, alternatives);
}
