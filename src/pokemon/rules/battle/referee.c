#include "pokemon/rules/battle/referee.h"

#define PROPERTY_OF(property) ((uint64_t)1 << (property))

static bool bears_on_power(const Rule *rule) {
    return rule->hook == HOOK_BASE_POWER || rule->hook == HOOK_POWER ||
           rule->hook == HOOK_AFTER_CRITICAL;
}

/* 97.5 for Knock Off must be 65 times 1.5 within the chain, or it would round in another way. */
static const Rule *find_stated_row(const Referee *referee) {
    const Rule *rule = pokemon_move_rules[referee->play.attack.move];
    for (; rule && rule->hook; rule++)
        if (rule->verb == ACT_SCALE && bears_on_power(rule) &&
            rule_is_in(rule, referee->dex->edition) &&
            referee->move->power * TENTHS * rule->amount / rule->per == referee->play.power)
            return rule;
    return NULL;
}

void referee_open(Referee *referee, const Dex *dex, Play play, Findings *findings) {
    referee->dex = dex;
    referee->play = play;
    referee->move = play.attack.move ? pokemon_move_era(referee->dex, play.attack.move) : NULL;
    referee->stated_row = referee->move && play.power ? find_stated_row(referee) : NULL;
    referee->undying = false;
    referee->cause = (Origin){0};
    referee->cause_holder = ATTACKING;
    referee->running = NULL;
    referee->shown_power = 0;
    referee->watch = (Watch){0};
    referee->findings = findings;
    referee->log = NULL;
    referee->extension = NULL;
    referee->observer = NULL;
}

/* What a list of rows gives all the time. */
typedef struct {
    uint64_t properties;
    Field field;
} Passives;

static Passives passives_of(const Referee *referee, Origin origin) {
    Passives passives = {0};
    for (const Rule *rule = rules_of(origin); rule && rule->hook; rule++) {
        if (rule->hook != HOOK_PASSIVE || !rule_is_in(rule, referee->dex->edition)) continue;
        if (rule->verb == ACT_GRANT) passives.properties |= PROPERTY_OF(rule->amount);
        if (rule->verb == ACT_SPREAD_FIELD) passives.field |= FIELD_OF(rule->amount);
    }
    return passives;
}

/* A Pokémon's ability and item, each of which has the id 0 while it does nothing. */
typedef struct {
    Origin ability, item;
    Passives of_ability, of_item;
} Gear;

static bool grants(Passives passives, Property property) {
    return passives.properties & PROPERTY_OF(property);
}

static void drop_ability(Gear *gear) {
    gear->ability.id = 0;
    gear->of_ability = (Passives){0};
}

static void drop_item(Gear *gear) {
    gear->item.id = 0;
    gear->of_item = (Passives){0};
}

static Gear gear_of(const Referee *referee, Role role) {
    const Active *active = &referee->battle.sides[role];
    Gear gear = {{FROM_ABILITY, active->ability}, {FROM_ITEM, active->item}};
    gear.of_ability = passives_of(referee, gear.ability);
    gear.of_item = passives_of(referee, gear.item);
    if (referee->battle.field & FIELD_OF(FIELD_MAGIC_ROOM)) drop_item(&gear);
    return gear;
}

static bool is_shielded(const Gear *gear) { return grants(gear->of_item, KEEPS_ABILITY); }

static void apply_gas(Gear gear[ROLE_COUNT]) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Gear *other = &gear[role_other(role)];
        if (grants(gear[role].of_ability, STOPS_ABILITIES) && !is_shielded(other) &&
            !(pokemon_ability_flags[other->ability.id] & ABILITY_IS_INNATE))
            drop_ability(other);
    }
}

static void apply_breaker(Referee *referee, Gear gear[ROLE_COUNT]) {
    Gear *target = &gear[DEFENDING];
    bool breaks = grants(gear[ATTACKING].of_ability, BREAKS_ABILITIES) ||
                  (referee->move && referee->move->traits & IGNORES_ABILITY) ||
                  referee->battle.use.traits & IGNORES_ABILITY;
    if (!breaks || use_has(referee, USE_FORESEEN) || is_shielded(target) ||
        !(pokemon_ability_flags[target->ability.id] & ABILITY_IS_BREAKABLE))
        return;
    referee->use_matters = true;
    if (!referee->gathered_in_use) return;
    referee->holders[DEFENDING].broken = target->ability;
    drop_ability(target);
}

static void apply_item_stoppers(Gear gear[ROLE_COUNT]) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        bool is_berry = pokemon_item_facts[gear[role].item.id].flags & ITEM_IS_BERRY;
        if ((grants(gear[role].of_ability, IGNORES_ITEM) &&
             !grants(gear[role].of_item, WORKS_FOR_KLUTZ)) ||
            (is_berry && grants(gear[role_other(role)].of_ability, STOPS_BERRIES)))
            drop_item(&gear[role]);
    }
}

static Field common_field(Referee *referee, const Gear gear[ROLE_COUNT]) {
    Field field = referee->battle.field;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        field |= gear[role].of_ability.field;
        if (grants(gear[role].of_ability, STOPS_WEATHER)) field &= ~(Field)ANY_WEATHER;
    }
    if (!grants(gear[ATTACKING].of_ability, BRINGS_OWN_SUN)) return field;
    referee->use_matters = true;
    return referee->gathered_in_use ? field_with(field, FIELD_SUN) : field;
}

static void hold_row(Holder *holder, const Rule *rule, Origin origin) {
    assert(holder->count < HELD_LIMIT);
    bool as_target = rule->flags & RULE_AS_TARGET;
    holder->held[holder->count++] = (Held){rule, origin, rule->hook, as_target};
    holder->hooks[as_target] |= (uint64_t)1 << rule->hook;
    if (rule->verb == ACT_GRANT) holder->properties |= PROPERTY_OF(rule->amount);
}

/* A whole battle plays out what `damage` only remarks on. */
static void hold_in_battle(const Referee *referee, Holder *holder, Origin origin) {
    uint64_t replaced = 0;
    for (const Rule *rule = referee->extension->rules_of(origin); rule && rule->hook; rule++) {
        if (rule->verb == ACT_REPLACE) replaced |= (uint64_t)1 << rule->amount;
        if (rule->verb != ACT_REPLACE) hold_row(holder, rule, origin);
    }
    for (const Rule *rule = rules_of(origin); rule && rule->hook; rule++)
        if (rule_is_in(rule, referee->dex->edition) && !(replaced >> rule->hook & 1) &&
            (rule->verb != ACT_REMARK || rule->amount >= FIRST_DOUBT))
            hold_row(holder, rule, origin);
}

static void hold(const Referee *referee, Holder *holder, Origin origin) {
    if (referee->extension) {
        hold_in_battle(referee, holder, origin);
        return;
    }
    bool power_is_stated = origin.kind == FROM_MOVE && referee->play.power;
    for (const Rule *rule = rules_of(origin); rule && rule->hook; rule++) {
        if (!rule_is_in(rule, referee->dex->edition)) continue;
        if (power_is_stated && bears_on_power(rule) && rule != referee->stated_row) continue;
        hold_row(holder, rule, origin);
    }
}

static void hold_each(const Referee *referee, Holder *holder, OriginKind kind, uint64_t set) {
    for (; set; set &= set - 1)
        hold(referee, holder, (Origin){(uint8_t)kind, (Id)__builtin_ctzll(set)});
}

static Conditions with_rules(Conditions conditions) {
    return conditions & ~(CONDITIONS_OF(CONDITION_SAFEGUARD) - CONDITIONS_OF(NAMED_CONDITIONS));
}

/* This order is that in which factors are chained. */
static void fill_holder(Referee *referee, Role role, const Gear *gear, Field field) {
    const Active *active = &referee->battle.sides[role];
    Holder *holder = &referee->holders[role];
    holder->conditions = with_rules(active->conditions);
    holder->ability = active->ability;
    holder->item = active->item;
    holder->status = active->status;
    holder->working_ability = gear->ability.id;
    holder->working_item = gear->item.id;
    holder->properties = holder->hooks[0] = holder->hooks[1] = holder->count = 0;
    holder->field = field;
    if (grants(gear->of_item, IGNORES_SUN_AND_RAIN)) holder->field &= ~(Field)(ANY_SUN | ANY_RAIN);
    if (role == ATTACKING) hold(referee, holder, (Origin){FROM_MOVE, referee->play.attack.move});
    hold_each(referee, holder, FROM_CONDITION, holder->conditions);
    hold(referee, holder, (Origin){FROM_STATUS, active->status});
    hold_each(referee, holder, FROM_FIELD, holder->field);
    hold(referee, holder, gear->ability);
    hold(referee, holder, gear->item);
}

void referee_gather(Referee *referee) {
    Gear gear[ROLE_COUNT] = {gear_of(referee, ATTACKING), gear_of(referee, DEFENDING)};
    referee->gathered_field = referee->battle.field;
    referee->gathered_in_use = use_has(referee, USE_UNDER_WAY);
    referee->use_matters = false;
    referee->holders[ATTACKING].broken = referee->holders[DEFENDING].broken = (Origin){0};
    apply_gas(gear);
    apply_breaker(referee, gear);
    apply_item_stoppers(gear);
    Field field = common_field(referee, gear);
    for (Role role = 0; role < ROLE_COUNT; role++) fill_holder(referee, role, &gear[role], field);
}

static bool is_current(const Holder *holder, const Active *active) {
    return holder->conditions == with_rules(active->conditions) &&
           holder->ability == active->ability && holder->item == active->item &&
           holder->status == active->status;
}

void referee_refresh(Referee *referee) {
    const Battle *battle = &referee->battle;
    if (!is_current(&referee->holders[ATTACKING], &battle->sides[ATTACKING]) ||
        !is_current(&referee->holders[DEFENDING], &battle->sides[DEFENDING]) ||
        referee->gathered_field != battle->field ||
        (referee->use_matters && referee->gathered_in_use != use_has(referee, USE_UNDER_WAY)))
        referee_gather(referee);
}

const Held *property_source(const Referee *referee, Role role, Property property) {
    if (!has_property(referee, role, property)) return NULL;
    const Held *held = referee->holders[role].held;
    while (held->rule->verb != ACT_GRANT || held->rule->amount != (int32_t)property) held++;
    return held;
}

bool uses_property(Referee *referee, Role role, Property property) {
    const Held *held = property_source(referee, role, property);
    if (!held) return false;
    findings_add(referee->findings, held->origin, role, FOUND_SHAPING);
    if (held->origin.kind == FROM_FIELD) referee->findings->field |= FIELD_OF(held->origin.id);
    return true;
}
