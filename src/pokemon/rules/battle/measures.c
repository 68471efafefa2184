#include "pokemon/rules/battle/measures.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/row_tests.h"

int raw_stat(Referee *referee, Role role, Stat stat) {
    if (referee->battle.field & FIELD_OF(FIELD_WONDER_ROOM) &&
        (stat == STAT_DEF || stat == STAT_SPD))
        stat = stat == STAT_DEF ? STAT_SPD : STAT_DEF;
    return stat_of(referee, role, stat);
}

int stage_of(const Referee *referee, Role role, int stage) {
    int value = (int)referee->battle.sides[role].boosts.at[stage];
    if (!has_property(referee, role, DOUBLES_STAGES)) return value;
    return (int)most_of(-MAX_STAGE, least_of(MAX_STAGE, 2 * value));
}

int at_stage(const Referee *referee, int stat, int stage) {
    static const int early_percent[MAX_STAGE + 1] = {100, 66, 50, 40, 33, 28, 25};
    enum { EARLY_MOST = 999 };
    if (stage == 0) return stat;
    int raised = stat * (2 + stage) / 2;
    if (referee->dex->generation > 2) return stage > 0 ? raised : stat * 2 / (2 - stage);
    if (stage > 0) return (int)least_of(raised, EARLY_MOST);
    return (int)most_of(stat * early_percent[-stage] / 100, 1);
}

static int scaled(Referee *referee, Role role, Hook hook, int value, bool chained) {
    uint32_t chain = CHAIN_ONE;
    Cursor cursor = {role, hook};
    for (const Held *held; (held = rule_next(referee, &cursor));) {
        const Rule *rule = held->rule;
        log_add(referee->log, (Event){EVENT_FACTOR, (uint8_t)hook, (uint8_t)role, held->origin,
                                      rule->amount, rule->per});
        if (chained) chain = chain_with(chain, rule->amount, rule->per);
        if (!chained) value = value * rule->amount / rule->per;
    }
    return (int)chain_apply(chain, (uint32_t)value);
}

int speed_of(Referee *referee, Role role) {
    enum { MOST_SPEED = 10000 };
    int speed = staged_stat(referee, role, STAT_SPE);
    speed = scaled(referee, role, HOOK_SPEED, speed, chains_factors(referee));
    return (int)least_of(most_of(scaled(referee, role, HOOK_SPEED_APART, speed, false), 1),
                         MOST_SPEED);
}

int weight_of(Referee *referee, Role role) {
    int hectograms = pokemon_era(referee->dex, active_of(referee, role)->species)->hectograms;
    return (int)most_of(scaled(referee, role, HOOK_WEIGHT, hectograms, false), 1);
}

/* An item's row comes after an ability's, and so a Custap Berry holds over Stall. */
static int place_in_bracket(Referee *referee, Role role) {
    int place = 0;
    Cursor cursor = {role, HOOK_ORDER};
    for (const Held *held; (held = rule_next(referee, &cursor));) {
        if (held->rule->verb == ACT_ADD) place = held->rule->amount;
        if (held->rule->verb == ACT_REMARK)
            findings_add(referee->findings, held->origin, role,
                         FOUND_REMARK + (unsigned)held->rule->amount);
    }
    return place;
}

int turn_order(Referee *referee, int attacker_priority, int defender_priority) {
    if (attacker_priority != defender_priority) return attacker_priority - defender_priority;
    int earliness = place_in_bracket(referee, ATTACKING) - place_in_bracket(referee, DEFENDING);
    if (earliness) return earliness;
    int lead = speed_of(referee, ATTACKING) - speed_of(referee, DEFENDING);
    return referee->battle.field & FIELD_OF(FIELD_TRICK_ROOM) ? -lead : lead;
}
