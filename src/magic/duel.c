#include "magic/duel.h"

const char *arb_magic_verdict(arb_magic_outcome outcome) {
    static const char *const verdicts[] = {"Neither Die", "1st Dies", "2nd Dies", "Both Die"};
    return (size_t)outcome < COUNT_OF(verdicts) ? verdicts[outcome] : NULL;
}

Creature fighter_to_creature(Fighter fighter) {
    Creature creature = {
        .keywords = fighter.abilities, .power = fighter.power, .toughness = fighter.toughness};
    creature.worth = arb_magic_default_worth(&creature);
    return creature;
}

arb_status arb_magic_duel(const arb_magic_creature *first, const arb_magic_creature *second,
                          arb_magic_outcome *outcome, arb_error *error) {
    if (!first || !second || !outcome)
        return FAIL(error, ARB_USAGE, "two creatures and an outcome are needed");
    Fighter fighters[2];
    for (int at = 0; at < 2; at++) {
        const Creature *creature = at == 0 ? first : second;
        fighters[at] =
            (Fighter){creature->power, creature->toughness, creature->keywords & ALL_ABILITIES};
        Creature plain = fighter_to_creature(fighters[at]);
        if (creature_compare(creature, &plain) != 0)
            return FAIL(error, ARB_LIMIT, "a duel takes only a size and the abilities D, F and I");
    }
    *outcome = fighters_duel(fighters[0], fighters[1]);
    return ARB_OK;
}
