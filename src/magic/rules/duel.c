#include "magic/rules/duel.h"

#include "magic/rules/referee.h"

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

bool fighter_from_creature(const Creature *creature, Fighter *fighter) {
    *fighter = (Fighter){creature->power, creature->toughness, creature->keywords & ALL_ABILITIES};
    Creature plain = {.keywords = fighter->abilities,
                      .power = fighter->power,
                      .toughness = fighter->toughness,
                      .worth = creature->worth};
    return !creature->unmodelled && creature_compare(creature, &plain) == 0;
}

arb_magic_outcome duel_outcome(const arb_magic_result *result) {
    bool first = result->creatures[ARB_MAGIC_ATTACKING]->fate != ARB_MAGIC_SURVIVES;
    bool second = result->creatures[ARB_MAGIC_DEFENDING]->fate != ARB_MAGIC_SURVIVES;
    return (arb_magic_outcome)(first * ARB_MAGIC_FIRST_DIES + second * ARB_MAGIC_SECOND_DIES);
}

arb_status arb_magic_duel(const arb_magic_creature *first, const arb_magic_creature *second,
                          arb_magic_outcome *outcome, arb_error *error) {
    if (!first || !second || !outcome)
        return FAIL(error, ARB_USAGE, "two creatures and an outcome are needed");
    for (int at = 0; at < 2; at++) {
        arb_status status = creature_check(at == 0 ? first : second, error);
        if (status != ARB_OK) error_place(error, "%s", duel_place(at));
        TRY(status);
    }
    arb_magic_result result = {0};
    arb_status status = referee_duel(first, second, &result, error);
    if (status == ARB_OK) *outcome = duel_outcome(&result);
    arb_magic_result_free(&result);
    return status;
}
