#include "pokemon/rules/battle/formula.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/actions.h"
#include "pokemon/rules/battle/measures.h"

/* The value that the formula has reached, and the factors that are yet to be applied to it. */
typedef struct {
    Referee *referee;
    Rolls *values;
    uint32_t chain;
    bool has_news; /* for the log */
} Working;

typedef struct {
    int32_t numerator, denominator;
} Factor;

static void scale_down(Rolls *values, Factor factor) {
    uint64_t above = (uint64_t)factor.numerator, below = (uint64_t)factor.denominator;
    for (size_t i = 0; i < values->count; i++)
        values->at[i] = (uint32_t)(values->at[i] * above / below);
}

static void at_least_one(Rolls *values) {
    for (size_t i = 0; i < values->count && !values->at[i]; i++) values->at[i] = 1;
}

static void note_factor(Working *working, Hook hook, Role role, Origin origin, Factor factor) {
    working->has_news = true;
    log_add(working->referee->log, (Event){EVENT_FACTOR, (uint8_t)hook, (uint8_t)role, origin,
                                           factor.numerator, factor.denominator});
}

static void multiply(Working *working, Factor factor) {
    if (chains_factors(working->referee)) {
        working->chain = chain_with(working->chain, factor.numerator, factor.denominator);
    } else {
        scale_down(working->values, factor);
    }
}

static void apply_chain(Working *working) {
    Rolls *values = working->values;
    uint32_t chain = working->chain;
    for (size_t i = 0; i < values->count; i++) values->at[i] = chain_apply(chain, values->at[i]);
    working->chain = CHAIN_ONE;
}

static void tell_value(Working *working, Hook hook) {
    const Rolls *values = working->values;
    working->has_news = false;
    log_add(working->referee->log,
            (Event){EVENT_VALUE, (uint8_t)hook, .first = (int32_t)values->at[0],
                    .second = (int32_t)values->at[values->count - 1]});
}

/* Applies the chain, and tells the value if anything has changed it. */
static inline void settle(Working *working, Hook hook) {
    if (working->chain != CHAIN_ONE) apply_chain(working);
    if (working->referee->log && working->has_news) tell_value(working, hook);
}

static Factor factor_of(Referee *referee, const Rule *rule) {
    const Active *user = active_of(referee, ATTACKING);
    if (rule->verb == ACT_SCALE_BY_FAINTED) return (Factor){10 + user->allies_fainted, 10};
    if (rule->verb == ACT_SCALE) return (Factor){rule->amount, rule->per};
    return (Factor){rule->amount + (int32_t)least_of(user->streak, rule->amount), rule->amount};
}

static void take_row(Working *working, Role holder, const Held *held) {
    Referee *referee = working->referee;
    const Rule *rule = held->rule;
    if (rule->verb == ACT_REMARK) {
        perform_row(referee, holder, held);
        return;
    }
    Factor factor = factor_of(referee, rule);
    if (factor.numerator == factor.denominator) return;
    credit_row(referee, holder, held);
    note_factor(working, rule->hook, holder, held->origin, factor);
    multiply(working, factor);
    if (held->origin.kind == FROM_MOVE &&
        (rule->hook == HOOK_POWER || rule->hook == HOOK_AFTER_CRITICAL))
        referee->shown_power = referee->shown_power * factor.numerator / factor.denominator;
    if (rule->flags & RULE_CONSUMES) perform_row(referee, holder, held);
}

static void take_rows_of(Working *working, Role holder, Hook hook) {
    Cursor cursor = cursor_in_move(holder, hook);
    for (const Held *held; (held = rule_next(working->referee, &cursor));)
        take_row(working, holder, held);
}

static void take_rows(Working *working, Hook hook) {
    const Referee *referee = working->referee;
    if (!has_hook(referee, ATTACKING, hook, false) && !has_hook(referee, DEFENDING, hook, true))
        return;
    Role first = chains_factors(referee) || hook == HOOK_FINAL ? DEFENDING : ATTACKING;
    take_rows_of(working, first, hook);
    take_rows_of(working, role_other(first), hook);
}

static void apply_rows(Working *working, Hook hook) {
    take_rows(working, hook);
    settle(working, hook);
}

static void start_at(Working *working, Hook hook, int value) {
    working->values->count = 1;
    working->values->at[0] = (uint32_t)value;
    working->has_news = true;
    settle(working, hook);
}

/* The hook that is APART follows its own in the enum. */
static int apply_pair(Working *working, Hook hook) {
    bool apart_first = chains_factors(working->referee);
    apply_rows(working, hook + apart_first);
    apply_rows(working, hook + !apart_first);
    return (int)most_of(working->values->at[0], 1);
}

/* ---- Power and stats ---- */

static bool has_stellar_boost(const Active *user) {
    return user->tera == ARB_POKEMON_STELLAR && !active_has(user, CONDITION_STELLAR_SPENT);
}

/* Not for a move with priority, several hits, or a power that goes by a formula. */
static bool is_raised_by_tera(Referee *referee) {
    const Active *user = active_of(referee, ATTACKING);
    const MoveEra *move = referee->move;
    bool has_formula =
        (!move->power && referee->play.attack.move != MOVE_FLING) || move->power == 150;
    return user->tera && (user->tera == referee->battle.use.type || has_stellar_boost(user)) &&
           move->priority <= 0 && move->most_hits == 1 && !has_formula;
}

static int base_power(Referee *referee) {
    bool is_stated = referee->play.power && !referee->stated_row;
    int power = is_stated ? referee->play.power / TENTHS : referee->move->power;
    Cursor cursor = cursor_in_move(ATTACKING, HOOK_BASE_POWER);
    for (const Held *held; (held = rule_next(referee, &cursor));) {
        const Rule *rule = held->rule;
        if (rule->verb == ACT_FORMULA)
            power = power_by_formula(referee, (Formula)rule->amount, rule->per, power);
        if (rule->verb == ACT_SCALE) power = power * rule->amount / rule->per;
        if (rule->verb == ACT_SCALE) credit_row(referee, ATTACKING, held);
        if (rule->verb == ACT_REMARK) perform_row(referee, ATTACKING, held);
    }
    return (int)most_of(power, 1);
}

static int work_out_power(Working *working) {
    enum { LEAST_TERA_POWER = 60 };
    Referee *referee = working->referee;
    int power = base_power(referee);
    referee->shown_power = power * TENTHS;
    start_at(working, HOOK_BASE_POWER, power);
    power = apply_pair(working, HOOK_POWER);
    if (power >= LEAST_TERA_POWER || !is_raised_by_tera(referee)) return power;
    note_factor(working, HOOK_POWER, ATTACKING, (Origin){0}, (Factor){LEAST_TERA_POWER, power});
    start_at(working, HOOK_POWER, LEAST_TERA_POWER);
    return LEAST_TERA_POWER;
}

/* From generation 3 a critical hit passes over the stages that would weaken it. */
static StatInPlay with_stage(Referee *referee, Role owner, Stat stat, Role side) {
    int stage = stage_of(referee, owner, (int)stat);
    Property ignoring = side == ATTACKING ? IGNORES_ATTACK_STAGES : IGNORES_DEFENSE_STAGES;
    bool weakens = side == ATTACKING ? stage < 0 : stage > 0;
    bool is_passed_over = referee->dex->generation <= 2 ? use_has(referee, USE_BARE_STATS)
                                                        : weakens && use_has(referee, USE_CRITICAL);
    if (!stage || is_passed_over || uses_property(referee, role_other(side), ignoring)) stage = 0;
    if (stage) uses_property(referee, owner, DOUBLES_STAGES);
    return (StatInPlay){(uint8_t)owner, (uint8_t)stat, (int16_t)stage};
}

StatInPlay attacking_stat(Referee *referee) {
    Stat stat = referee->battle.use.category == CATEGORY_PHYSICAL ? STAT_ATK : STAT_SPA;
    if (has_property(referee, ATTACKING, ATTACKS_WITH_DEFENSE)) stat = STAT_DEF;
    Role owner = has_property(referee, ATTACKING, ATTACKS_WITH_TARGET) ? DEFENDING : ATTACKING;
    return with_stage(referee, owner, stat, ATTACKING);
}

StatInPlay defending_stat(Referee *referee) {
    return with_stage(referee, DEFENDING, stat_that_is_hit(referee), DEFENDING);
}

static void start_with_stat(Working *working, Hook hook, StatInPlay stat, bool staged) {
    Referee *referee = working->referee;
    int raw = raw_stat(referee, stat.owner, stat.stat);
    log_add(referee->log, (Event){EVENT_STAT, (uint8_t)hook, stat.owner,
                                  .first = (int32_t)stat.stat, .second = staged ? stat.stage : 0});
    start_at(working, hook, staged ? at_stage(referee, raw, stat.stage) : raw);
}

/* Generation 3 applies the stage last. */
static int work_out_stat(Working *working, Hook hook, StatInPlay stat) {
    bool stage_last = working->referee->dex->generation == 3 && stat.stage;
    start_with_stat(working, hook, stat, !stage_last);
    int value = apply_pair(working, hook);
    if (!stage_last) return value;
    note_factor(working, hook, stat.owner, (Origin){0},
                stat.stage > 0 ? (Factor){2 + stat.stage, 2} : (Factor){2, 2 - stat.stage});
    start_at(working, hook, (int)most_of(at_stage(working->referee, value, stat.stage), 1));
    return (int)working->values->at[0];
}

/* The first two generations cut both stats down to a byte if either is above one. */
static void work_out_early_stats(Working *working, int *attack, int *defense) {
    Referee *referee = working->referee;
    *attack = work_out_stat(working, HOOK_ATTACK, attacking_stat(referee));
    start_with_stat(working, HOOK_DEFENSE, defending_stat(referee), true);
    apply_rows(working, HOOK_DEFENSE);
    if (*attack > UINT8_MAX || working->values->at[0] > UINT8_MAX) {
        *attack = (int)most_of(*attack / 4 % 256, 1);
        note_factor(working, HOOK_DEFENSE_APART, DEFENDING, (Origin){0}, (Factor){1, 4});
        working->values->at[0] = working->values->at[0] / 4 % 256;
    }
    apply_rows(working, HOOK_DEFENSE_APART);
    *defense = (int)most_of(working->values->at[0], 1);
}

static void work_out_base(Working *working) {
    Referee *referee = working->referee;
    int generation = referee->dex->generation, power = work_out_power(working), attack, defense;
    if (generation <= 2) {
        work_out_early_stats(working, &attack, &defense);
    } else {
        attack = work_out_stat(working, HOOK_ATTACK, attacking_stat(referee));
        defense = work_out_stat(working, HOOK_DEFENSE, defending_stat(referee));
    }
    int level = referee->sets[ATTACKING]->level;
    if (generation == 1 && use_has(referee, USE_CRITICAL)) level *= 2;
    int64_t product = (int64_t)(2 * level / 5 + 2) * power * attack;
    start_at(working, HOOK_BASE, (int)least_of(product / defense / 50, 1 << 20));
}

/* ---- The steps that no row holds ---- */

static void add_two(Working *working) {
    enum { EARLY_MOST = 997 };
    const Referee *referee = working->referee;
    uint32_t *value = &working->values->at[0];
    if (referee->dex->generation <= 2) *value = (uint32_t)least_of(*value, EARLY_MOST);
    if (referee->dex->generation == 3 && referee->battle.use.category == CATEGORY_PHYSICAL)
        at_least_one(working->values);
    *value += 2;
    working->has_news = true;
}

static void apply_critical(Working *working) {
    if (!use_has(working->referee, USE_CRITICAL)) return;
    Factor factor = working->referee->dex->generation >= 6 ? (Factor){3, 2} : (Factor){2, 1};
    note_factor(working, HOOK_CRITICAL, ATTACKING, (Origin){0}, factor);
    scale_down(working->values, factor);
}

static void spread_rolls(Working *working) {
    Rolls *values = working->values;
    uint32_t value = values->at[0];
    if (has_property(working->referee, ATTACKING, NEVER_VARIES)) return;
    working->has_news = true;
    if (working->referee->dex->generation > 2) {
        values->count = 16;
        for (uint32_t i = 0; i < 16; i++) values->at[i] = value * (85 + i) / 100;
    } else {
        values->count = 39;
        for (uint32_t i = 0; i < 39; i++) values->at[i] = value * (217 + i) / 255;
    }
    if (value && working->referee->dex->generation <= 3) at_least_one(values);
}

static Factor same_type_bonus(Referee *referee) {
    const Active *user = active_of(referee, ATTACKING);
    Type type = referee->battle.use.type;
    if (!type) return (Factor){1, 1};
    bool own = typing_has(user->typing, type), of_tera = user->tera == type;
    if (user->tera == ARB_POKEMON_STELLAR) {
        if (!has_stellar_boost(user)) return own ? (Factor){3, 2} : (Factor){1, 1};
        return own ? (Factor){2, 1} : (Factor){6, 5};
    }
    if (!own && !of_tera) return (Factor){1, 1};
    bool adapts = (of_tera || !user->tera) && uses_property(referee, ATTACKING, ADAPTS);
    if (own && of_tera) return adapts ? (Factor){9, 4} : (Factor){2, 1};
    return adapts ? (Factor){2, 1} : (Factor){3, 2};
}

static void apply_stab(Working *working) {
    Factor factor = same_type_bonus(working->referee);
    if (factor.numerator == factor.denominator) return;
    note_factor(working, HOOK_STAB, ATTACKING, (Origin){0}, factor);
    multiply(working, factor);
}

static void shift(Working *working, int exponent) {
    if (!exponent) return;
    Factor factor = exponent > 0 ? (Factor){1 << exponent, 1} : (Factor){1, 1 << -exponent};
    note_factor(working, HOOK_TYPES, DEFENDING, (Origin){0}, factor);
    Rolls *values = working->values;
    for (size_t i = 0; i < values->count; i++)
        values->at[i] = exponent > 0 ? values->at[i] << exponent : values->at[i] >> -exponent;
}

/* Generations 1, 3 and 4 round after each type. */
static void apply_types(Working *working) {
    const Use *use = &working->referee->battle.use;
    int generation = working->referee->dex->generation;
    bool at_once = generation == 2 || generation >= 5;
    shift(working, at_once ? use->effectiveness : use->by_type[0]);
    shift(working, at_once ? 0 : use->by_type[1]);
    if (generation >= 2 && generation <= 4) at_least_one(working->values);
}

/* ---- The whole ---- */

static const uint8_t *steps_of(int generation) {
    static const uint8_t first[] = {HOOK_ADD_TWO, HOOK_STAB, HOOK_TYPES, HOOK_ROLL, 0};
    static const uint8_t second[] = {HOOK_CRITICAL, HOOK_AFTER_CRITICAL, HOOK_ADD_TWO,
                                     HOOK_WEATHER,  HOOK_STAB,           HOOK_TYPES,
                                     HOOK_ROLL,     HOOK_FINAL,          0};
    static const uint8_t third[] = {HOOK_BURN,
                                    HOOK_SCREEN,
                                    HOOK_SPREAD,
                                    HOOK_WEATHER,
                                    HOOK_BEFORE_CRITICAL,
                                    HOOK_ADD_TWO,
                                    HOOK_CRITICAL,
                                    HOOK_AFTER_CRITICAL,
                                    HOOK_STAB,
                                    HOOK_TYPES,
                                    HOOK_ROLL,
                                    0};
    static const uint8_t fourth[] = {HOOK_BURN,
                                     HOOK_SCREEN,
                                     HOOK_SPREAD,
                                     HOOK_WEATHER,
                                     HOOK_BEFORE_CRITICAL,
                                     HOOK_ADD_TWO,
                                     HOOK_CRITICAL,
                                     HOOK_AFTER_CRITICAL,
                                     HOOK_ROLL,
                                     HOOK_STAB,
                                     HOOK_TYPES,
                                     HOOK_FINAL,
                                     HOOK_BERRY,
                                     0};
    static const uint8_t later[] = {HOOK_ADD_TWO,
                                    HOOK_SPREAD,
                                    HOOK_WEATHER,
                                    HOOK_CRITICAL,
                                    HOOK_ROLL,
                                    HOOK_STAB,
                                    HOOK_TYPES,
                                    HOOK_BURN,
                                    HOOK_SCREEN,
                                    HOOK_FINAL,
                                    HOOK_BERRY,
                                    HOOK_PROTECTION,
                                    0};
    static const uint8_t *const by_generation[] = {first, second, third, fourth, later};
    return by_generation[least_of(generation, 5) - 1];
}

static void take_step(Working *working, Hook hook) {
    const Referee *referee = working->referee;
    if (hook == HOOK_SCREEN && referee->dex->generation == 5) at_least_one(working->values);
    switch (hook) {
    case HOOK_ADD_TWO: add_two(working); break;
    case HOOK_CRITICAL: apply_critical(working); break;
    case HOOK_ROLL: spread_rolls(working); break;
    case HOOK_STAB: apply_stab(working); break;
    case HOOK_TYPES: apply_types(working); break;
    default: break;
    }
    take_rows(working, hook);
    bool chain_goes_on = chains_factors(referee) && (hook == HOOK_SCREEN || hook == HOOK_FINAL);
    if (!chain_goes_on) settle(working, hook);
}

static bool deals_set_damage(Referee *referee, Rolls *rolls) {
    Cursor cursor = cursor_in_move(ATTACKING, HOOK_FIXED);
    const Held *held = rule_next(referee, &cursor);
    if (!held) return false;
    damage_by_formula(referee, (Formula)held->rule->amount, held->rule->per, rolls);
    settle(&(Working){referee, rolls, CHAIN_ONE, true}, HOOK_FIXED);
    return true;
}

void formula_rolls(Referee *referee, Rolls *rolls) {
    if (deals_set_damage(referee, rolls)) return;
    int generation = referee->dex->generation;
    Working working = {referee, rolls, CHAIN_ONE};
    referee->running = &rolls->at[0];
    work_out_base(&working);
    for (const uint8_t *step = steps_of(generation); *step; step++) take_step(&working, *step);
    if (generation != 1 && generation != 5) at_least_one(rolls);
    referee_refresh(referee);
}
