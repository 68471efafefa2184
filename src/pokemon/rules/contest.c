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

/* One that its item transforms is taken to do that, and not to Terastallize. */
Opponent opponent_of(const Dex *dex, const Set *set) {
    Battler first = battler_as_named(dex, set, ARB_POKEMON_NO_TYPE), second;
    Opponent opponent = {{contestant_of(first)}, 1};
    if (!battler_next_form(dex, &first, &second)) {
        if (!set->tera_type || set->tera_type == ARB_POKEMON_STELLAR) return opponent;
        if (pokemon_is_mega(first.species)) return opponent;
        second.tera = set->tera_type;
    }
    opponent.forms[opponent.count++] = contestant_of(second);
    return opponent;
}

int contest_margin_against(const Dex *dex, const Contestant *ours, const Opponent *opponent) {
    int margin = contest_margin(dex, ours, &opponent->forms[0]);
    if (opponent->count == 1) return margin;
    int other = contest_margin(dex, ours, &opponent->forms[1]);
    return other < margin ? other : margin;
}
