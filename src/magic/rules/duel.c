#include "magic/rules/duel.h"

#include "magic/model/modifiers.h"
#include "magic/model/worth.h"
#include "magic/rules/referee.h"

const char *duel_verdict(arb_magic_outcome outcome) {
    static const char *const verdicts[] = {"Neither Die", "1st Dies", "2nd Dies", "Both Die"};
    return verdicts[outcome];
}

Permanent fighter_to_creature(Fighter fighter) {
    Permanent creature = {
        .keywords = fighter.abilities, .power = fighter.power, .toughness = fighter.toughness};
    creature.worth = default_worth(&creature);
    return creature;
}

bool fighter_from_creature(const Permanent *creature, Fighter *fighter) {
    *fighter = (Fighter){creature->power, creature->toughness, creature->keywords & ALL_ABILITIES};
    Permanent plain = {.keywords = fighter->abilities,
                       .power = fighter->power,
                       .toughness = fighter->toughness,
                       .worth = creature->worth};
    return creature_compare(creature, &plain) == 0;
}

arb_magic_outcome duel_outcome(const Result *result) {
    bool first = result->creatures[ARB_MAGIC_ATTACKING]->fate != ARB_MAGIC_SURVIVES;
    bool second = result->creatures[ARB_MAGIC_DEFENDING]->fate != ARB_MAGIC_SURVIVES;
    return (arb_magic_outcome)(first * ARB_MAGIC_FIRST_DIES + second * ARB_MAGIC_SECOND_DIES);
}

void duel_declare(Permanent *attacker, Permanent *blocker) {
    attacker->states &= ~(uint32_t)ARB_MAGIC_HOME;
    attacker->blocks = blocker->band = 0;
    blocker->blocks = 1;
    if (creature_is(attacker, STATE_VEHICLE)) attacker->states |= STATE_CREWED;
    if (creature_is(blocker, STATE_VEHICLE)) blocker->states |= STATE_CREWED;
}

static arb_status check_creature(const Position *position, arb_magic_role role, Refusal *error) {
    const Permanent *creature = position->players[role].creatures;
    if (!(creature->kinds & KIND_NONCREATURE)) return ARB_OK;
    REFUSAL_SET(error, ARB_ILLEGAL, "not-a-creature-in-duel",
                "by its text it is not a creature when it stands alone (506.3); give its size and "
                "keywords in place of its name");
    refusal_in_duel(error, (int)role);
    return ARB_ILLEGAL;
}

arb_status duel_judge(const Position *position, Result *result, Refusal *error) {
    Position played = {0};
    Budget budget;
    referee_budget(&budget, NULL);
    *result = (Result){0};
    TRY(check_creature(position, ARB_MAGIC_ATTACKING, error));
    TRY(check_creature(position, ARB_MAGIC_DEFENDING, error));
    arb_status status = position_copy(position, &played, error);
    if (status == ARB_OK)
        status = referee_judge(&played, NOBODY_LOSES, &(Quota){&budget}, result, error);
    position_free(&played);
    return status;
}

arb_status duel_play(const Permanent pair[2], Result *result, Refusal *error) {
    Permanent attacker = pair[0], blocker = pair[1];
    duel_declare(&attacker, &blocker);
    Position position = {0};
    Budget budget;
    referee_budget(&budget, NULL);
    *result = (Result){0};
    arb_status status = position_add_modified(&position, ARB_MAGIC_ATTACKING, &attacker, 1, error);
    if (status == ARB_OK)
        status = position_add_modified(&position, ARB_MAGIC_DEFENDING, &blocker, 1, error);
    if (status == ARB_OK)
        status = referee_play(&position, NOBODY_LOSES, &(Quota){&budget}, result, error);
    position_free(&position);
    return status;
}

void refusal_in_duel(Refusal *error, int at) {
    refusal_mark_number(error, "operand", (uint64_t)at + 1);
    refusal_prefix(error, "%s creature", at == 0 ? "1st" : "2nd");
}
