#include "pokemon/rules/contest.h"

#include "pokemon/rules/duel.h"
#include "pokemon/rules/forms.h"
#include "pokemon/rules/hit.h"

Contestant contestant_of(Battler battler) {
    bool plain = !battler.tera && !battler.set->added &&
                 !pokemon_bears_on_types(ARB_POKEMON_ABILITY, battler.ability) &&
                 !pokemon_bears_on_types(ARB_POKEMON_ITEM, battler.item);
    return (Contestant){battler, plain};
}

static Types attacking_types(const Battler *battler) {
    Types types = battler_own_types(battler);
    Type tera = battler->tera;
    if (tera && tera != ARB_POKEMON_STELLAR && !types_have(&types, tera))
        types.at[types.count++] = tera;
    return types;
}

int contest_score(const Dex *dex, const Contestant *attacker, const Contestant *target) {
    const Battler *user = &attacker->battler;
    if (attacker->plain && target->plain)
        return EIGHTH * pokemon_score(dex, user->typing, target->battler.typing);
    Types types = attacking_types(user);
    int score = 0;
    for (int i = 0; i < types.count; i++) {
        Multiplier hit = pokemon_hit(dex, (Attack){0, types.at[i]}, user, &target->battler, NULL);
        assert(SCORE_UNIT % (hit.denominator * types.count) == 0);
        score += SCORE_UNIT / (hit.denominator * types.count) * hit.numerator;
    }
    return score;
}

static bool is_primal_orb(Id item) { return item == ITEM_RED_ORB || item == ITEM_BLUE_ORB; }

/* These act as their holder comes in, and leave its trainer no choice. */
static bool transforms_at_once(Id item) {
    return is_primal_orb(item) || item == ITEM_RUSTED_SWORD || item == ITEM_RUSTED_SHIELD;
}

/* The Stellar type changes no typing, and neither a Mega nor a Primal form can Terastallize. */
static bool has_tera_form(const Battler *battler, bool transformed) {
    Type tera = battler->set->tera_type;
    if (!tera || tera == ARB_POKEMON_STELLAR || pokemon_is_mega(battler->species)) return false;
    return !(transformed && is_primal_orb(battler->item));
}

/* One that may choose to transform is taken to choose that, and not to Terastallize. */
Entrant entrant_of(const Dex *dex, const Set *set) {
    BattleForms forms = pokemon_battle_forms(dex, set, ARB_POKEMON_NO_TYPE);
    Battler last = forms.at[forms.count - 1];
    Battler first =
        transforms_at_once(set->item) ? last : battler_as_named(dex, set, ARB_POKEMON_NO_TYPE);
    if (first.species == last.species) {
        if (!has_tera_form(&last, forms.count > 1)) return entrant_fixed(contestant_of(first));
        last.tera = set->tera_type;
    }
    return (Entrant){{contestant_of(first), contestant_of(last)}, 2};
}

Id entrant_species(const Dex *dex, const Entrant *entrant) {
    return pokemon_held_form(dex, entrant->forms[0].battler.set);
}

static int least_margin(const Dex *dex, const Contestant *ours, const Entrant *theirs) {
    int margin = contest_margin(dex, ours, &theirs->forms[0]);
    if (theirs->count == 1) return margin;
    int other = contest_margin(dex, ours, &theirs->forms[1]);
    return other < margin ? other : margin;
}

Stance contest_stance(const Dex *dex, const Entrant *ours, const Entrant *theirs) {
    Stance first = {0, least_margin(dex, &ours->forms[0], theirs)};
    if (ours->count == 1) return first;
    Stance second = {1, least_margin(dex, &ours->forms[1], theirs)};
    return second.margin > first.margin ? second : first;
}
