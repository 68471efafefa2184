#include "pokemon/rules/battle/row_tests.h"

static bool has_any_type(const Active *active, uint32_t types) {
    Typing typing = active_typing(active);
    return (types & ~1U) & (1U << typing.types[0] | 1U << typing.types[1]);
}

bool is_grounded(const Referee *referee, Role role) {
    if (has_property(referee, role, PULLED_DOWN)) return true;
    return !has_property(referee, role, FLOATS) &&
           !has_any_type(&referee->battle.sides[role], 1U << ARB_POKEMON_FLYING);
}

/* Terrain does not reach one that has flown up or dug down. */
static bool is_on_the_ground(const Referee *referee, Role role) {
    return is_grounded(referee, role) &&
           !(referee->battle.sides[role].conditions & SEMI_INVULNERABLE);
}

bool has_item(const Referee *referee, Role role) {
    const Active *active = &referee->battle.sides[role];
    return active->item || active_has(active, CONDITION_UNNAMED_ITEM);
}

bool item_is_bound_to(Id item, Id species) {
    const ItemFacts *facts = &pokemon_item_facts[item];
    return facts->flags & ITEM_IS_Z_CRYSTAL || facts->bound_to == pokemon_number(species) ||
           (item == ITEM_BOOSTER_ENERGY && pokemon_forms[species].flags & FORM_KEEPS_BOOSTER);
}

bool has_loose_item(const Referee *referee, Role role) {
    const Active *active = &referee->battle.sides[role];
    return has_item(referee, role) && !item_is_bound_to(active->item, active->species);
}

static Pairing pairing_of(const Referee *referee) {
    const Active *sides = referee->battle.sides;
    Gender one = sides[ATTACKING].gender, other = sides[DEFENDING].gender;
    if (one == GENDER_NONE || other == GENDER_NONE) return PAIRING_NONE;
    if (!one || !other) return PAIRING_UNKNOWN;
    return one == other ? PAIRING_SAME : PAIRING_OPPOSITE;
}

static bool has_lowered_stage(const Active *active) {
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        if (active->boosts.at[stage] < 0) return true;
    return false;
}

Stat stat_that_is_hit(const Referee *referee) {
    bool physical = referee->battle.use.category == CATEGORY_PHYSICAL;
    return physical || has_property(referee, ATTACKING, HITS_DEFENSE) ? STAT_DEF : STAT_SPD;
}

static bool move_passes(const Referee *referee, TestKind kind, uint32_t value) {
    const Use *use = &referee->battle.use;
    switch (kind) {
    case TEST_TYPE: return value >> use->type & 1;
    case TEST_TRAIT: return use->traits & value;
    case TEST_MOVE: return referee->play.attack.move == value;
    case TEST_CATEGORY: return use->category == value;
    case TEST_USE: return use->flags & value;
    case TEST_SUPER: return use->effectiveness > 0;
    case TEST_RESISTED: return use->effectiveness < 0;
    case TEST_PRIORITY: return use->priority > 0;
    case TEST_DRAINS: return referee->move->drain.numerator;
    case TEST_SPREADING:
        return referee->battle.field & FIELD_OF(FIELD_DOUBLES) &&
               !(referee->battle.field & FIELD_OF(FIELD_ONE_TARGET)) &&
               use->traits & (HITS_BOTH_FOES | HITS_ALL_OTHERS);
    case TEST_POWER_AT_MOST: return *referee->running <= value;
    case TEST_LATER_HIT: return use->hits_made > 0;
    default: return stat_that_is_hit(referee) == value;
    }
}

static bool item_passes(const Referee *referee, Role role, TestKind kind) {
    const Active *active = &referee->battle.sides[role];
    switch (kind) {
    case TEST_HAS_ITEM: return has_item(referee, role);
    case TEST_LOOSE_ITEM: return has_loose_item(referee, role);
    case TEST_FLINGABLE: return pokemon_item_facts[active->item].fling_power;
    case TEST_BERRY: return pokemon_item_facts[active->item].flags & ITEM_IS_BERRY;
    case TEST_ITEM_TYPE: return pokemon_typed_items[active->item].type == referee->battle.use.type;
    case TEST_ITEM_HAS_RULES: return pokemon_item_rules[active->item];
    default: return active->last_berry;
    }
}

static bool types_pass(const Referee *referee, Role role, TestKind kind, uint32_t value) {
    const Active *active = &referee->battle.sides[role];
    Typing theirs = active_typing(&referee->battle.sides[role_other(role)]);
    if (kind == TEST_HAS_MOVE_TYPE) value = 1U << referee->battle.use.type;
    if (kind == TEST_SHARES_TYPE) value = 1U << theirs.types[0] | 1U << theirs.types[1];
    return has_any_type(active, value);
}

static bool holder_passes(Referee *referee, Role role, TestKind kind, uint32_t value) {
    const Active *active = &referee->battle.sides[role];
    int most = active->stats[STAT_HP];
    switch (kind) {
    case TEST_FIELD: return referee->holders[role].field & value;
    case TEST_CONDITION: return active_has(active, (Condition)value);
    case TEST_STATUS:
        return value >> (has_property(referee, role, DROWSES) ? STATUS_SLEEP : active->status) & 1;
    case TEST_PROPERTY: return has_property(referee, role, (Property)value);
    case TEST_HP_AT_MOST: return hp_at_most(referee, role, most / (int)value);
    case TEST_FULL_HP: return !hp_at_most(referee, role, most - 1);
    case TEST_PINCH:
        return hp_at_most(referee, role, most / (has_property(referee, role, EATS_EARLY) ? 2 : 4));
    case TEST_SPECIES: return pokemon_number(active->species) == (int)value;
    case TEST_FORM: return active->species == value;
    case TEST_HAS_TYPE:
    case TEST_HAS_MOVE_TYPE:
    case TEST_SHARES_TYPE: return types_pass(referee, role, kind, value);
    case TEST_WALLED:
        return active_has(active, referee->battle.use.category == CATEGORY_PHYSICAL
                                      ? CONDITION_REFLECT
                                      : CONDITION_LIGHT_SCREEN);
    case TEST_WEIGHS: return pokemon_era(referee->dex, active->species)->hectograms >= value;
    case TEST_TERA: return value >> active->tera & 1;
    case TEST_ABILITY: return active->ability == value;
    case TEST_GROUNDED: return is_on_the_ground(referee, role);
    case TEST_CAN_EVOLVE: return !pokemon_fully_evolved(referee->dex, active->species);
    case TEST_LEVEL_AT_LEAST: return referee->sets[role]->level >= value;
    case TEST_OUTLEVELS: return referee->sets[role]->level > referee->sets[role_other(role)]->level;
    case TEST_HAS_LESS_HP: return exact_hp(referee, ATTACKING) < exact_hp(referee, DEFENDING);
    case TEST_GENDERS: return pairing_of(referee) == value;
    case TEST_LOWERED: return has_lowered_stage(active);
    case TEST_BOOSTED_STAT: return active->boosted_stat == value;
    default: return item_passes(referee, role, kind);
    }
}

static bool passes(Referee *referee, Role holder, const Test *test) {
    if (test->flags & TEST_OR_ON && active_has(active_of(referee, holder), CONDITION_ABILITY_ON))
        return true;
    Role role = test->flags & TEST_OF_FOE ? role_other(holder) : holder;
    bool holds = test->kind < TEST_FIELD ? move_passes(referee, test->kind, test->value)
                 : test->kind < FIRST_BATTLE_TEST
                     ? holder_passes(referee, role, test->kind, test->value)
                     : referee->extension->passes(referee, role, test);
    return holds != (bool)(test->flags & TEST_NEGATED);
}

static bool row_applies(Referee *referee, Role holder, const Held *held) {
    const Rule *rule = held->rule;
    if (rule == referee->stated_row) return true;
    /* An earlier row may have used the item up. */
    if (held->origin.kind == FROM_ITEM && held->origin.id != active_of(referee, holder)->item)
        return false;
    for (const Test *test = rule->tests; test < rule->tests + TEST_LIMIT && test->kind; test++)
        if (!passes(referee, holder, test)) return false;
    return true;
}

const Held *rule_search(Referee *referee, Cursor *cursor) {
    const Holder *holder = &referee->holders[cursor->holder];
    while (cursor->next < holder->count) {
        const Held *held = &holder->held[cursor->next++];
        if (held->hook == cursor->hook && held->as_target == cursor->as_target &&
            row_applies(referee, cursor->holder, held))
            return held;
    }
    return NULL;
}

void credit_row(Referee *referee, Role holder, const Held *held) {
    Findings *findings = referee->findings;
    findings_add(findings, held->origin, holder, FOUND_SHAPING);
    if (held->origin.kind == FROM_FIELD) findings->field |= FIELD_OF(held->origin.id);
    const Test *tests = held->rule->tests;
    for (const Test *test = tests; test < tests + TEST_LIMIT && test->kind; test++)
        if (test->kind == TEST_FIELD && !(test->flags & TEST_NEGATED))
            findings->field |= test->value & referee->holders[holder].field;
}
