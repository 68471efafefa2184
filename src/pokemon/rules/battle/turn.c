#include "pokemon/rules/battle/turn.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/actions.h"
#include "pokemon/rules/battle/changes.h"
#include "pokemon/rules/battle/chart.h"
#include "pokemon/rules/battle/formula.h"
#include "pokemon/rules/battle/measures.h"

void blame_move(Referee *referee) {
    referee->cause = (Origin){FROM_MOVE, referee->play.attack.move};
    referee->cause_holder = ATTACKING;
}

/* Until generation 4 a move's type decides its category. */
static Category category_of_type(Type type) {
    bool special = (type >= ARB_POKEMON_FIRE && type <= ARB_POKEMON_ICE) ||
                   type == ARB_POKEMON_PSYCHIC || type == ARB_POKEMON_DRAGON ||
                   type == ARB_POKEMON_DARK;
    return special ? CATEGORY_SPECIAL : CATEGORY_PHYSICAL;
}

void use_prepare(Referee *referee) {
    const MoveEra *move = referee->move;
    const Play *play = &referee->play;
    Use *use = &referee->battle.use;
    *use = (Use){move->traits, USE_UNDER_WAY, .type = move->type, .priority = move->priority,
                 .category = play->category ? play->category : move->category};
    if (move->traits & (IS_Z_MOVE | IS_MAX_MOVE)) use->flags |= USE_OWN_TYPE;
    referee_refresh(referee);
    run_move_hook(referee, ATTACKING, HOOK_MOVE);
    if (play->attack.type) use->type = play->attack.type;
    if (use->type && referee->dex->generation <= 3)
        use->category = (uint8_t)category_of_type(use->type);
    run_move_hook(referee, ATTACKING, HOOK_PREPARE);
}

static bool is_blocked(Referee *referee) {
    if (!chart_meet(referee)) return true;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Cursor cursor = cursor_in_move(role, HOOK_IMMUNITY);
        for (const Held *held; (held = rule_next(referee, &cursor));) {
            perform_row(referee, role, held);
            if (use_has(referee, USE_BLOCKED)) return true;
        }
    }
    return false;
}

/* A calculator's line names both Mold Breaker and the ability that it breaks. */
static void credit_breaker(Referee *referee) {
    Origin broken = referee->holders[DEFENDING].broken;
    if (broken.id && rules_of(broken) && uses_property(referee, ATTACKING, BREAKS_ABILITIES))
        log_add(referee->log, (Event){EVENT_BROKEN, .role = DEFENDING, .origin = broken});
}

void use_begin(Referee *referee) {
    Use *use = &referee->battle.use;
    use_prepare(referee);
    if (has_property(referee, ATTACKING, ASKS_ORDER)) {
        int order = turn_order(referee, use->priority, 0);
        use->flags |= order > 0 ? USE_FIRST : order < 0 ? USE_LAST : 0;
    }
    run_move_hook(referee, ATTACKING, HOOK_BEFORE_USE);
    run_move_hook(referee, DEFENDING, HOOK_BEFORE_USE);
    credit_breaker(referee);
    if (use->traits & IS_Z_MOVE)
        findings_add(referee->findings, (Origin){FROM_MOVE, referee->play.attack.move}, ATTACKING,
                     FOUND_REMARK + REMARK_TAKEN_TO_WORK);
    if (!is_blocked(referee)) return;
    use->flags |= USE_BLOCKED;
    note_event(referee, EVENT_BLOCKED, DEFENDING, 0, 0);
}

/* In generation 2 that is so only if the stages do not favour the attacker. */
static bool takes_bare_stats(Referee *referee) {
    if (referee->dex->generation != 2) return referee->dex->generation == 1;
    bool physical = referee->battle.use.category == CATEGORY_PHYSICAL;
    return stage_of(referee, ATTACKING, physical ? STAT_ATK : STAT_SPA) <=
           stage_of(referee, DEFENDING, physical ? STAT_DEF : STAT_SPD);
}

void hit_rolls(Referee *referee, bool critical, Rolls *rolls) {
    Use *use = &referee->battle.use;
    run_move_hook(referee, ATTACKING, HOOK_BEFORE_HIT);
    run_move_hook(referee, DEFENDING, HOOK_BEFORE_HIT);
    if (critical) use->flags |= USE_CRITICAL | (takes_bare_stats(referee) ? USE_BARE_STATS : 0);
    if (!referee->undying && run_move_hook(referee, DEFENDING, HOOK_SHIELD)) {
        rolls->count = 1;
        rolls->at[0] = 0;
        return;
    }
    formula_rolls(referee, rolls);
    /* In generation 1 every hit of a move repeats the first. */
    if (referee->dex->generation > 1 || use->hits_left <= 1) return;
    for (size_t i = 0; i < rolls->count; i++) rolls->at[i] *= use->hits_left;
    use->hits_left = 1;
}

bool target_may_endure(Referee *referee) {
    Cursor of_move = cursor_in_move(ATTACKING, HOOK_ENDURE),
           own = cursor_in_move(DEFENDING, HOOK_ENDURE);
    return rule_next(referee, &of_move) || rule_next(referee, &own);
}

/* Sturdy comes before a Focus Sash, which is then kept. */
static bool endures(Referee *referee) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Cursor cursor = cursor_in_move(role, HOOK_ENDURE);
        const Held *held = rule_next(referee, &cursor);
        if (!held) continue;
        referee->cause = held->origin;
        referee->cause_holder = role;
        note_event(referee, EVENT_OTHER, DEFENDING, 0, 0);
        note_acting(referee, DEFENDING);
        perform_row(referee, role, held);
        referee_refresh(referee);
        return true;
    }
    return false;
}

void hit_land(Referee *referee, int damage) {
    Active *target = active_of(referee, DEFENDING);
    int dealt = damage;
    if (hp_at_most(referee, DEFENDING, damage)) {
        bool survives = referee->undying || endures(referee);
        dealt = (survives ? exact_hp(referee, DEFENDING) : target->hp) - survives;
    }
    target->hp = (uint16_t)(target->hp - dealt);
    blame_move(referee);
    note_event(referee, EVENT_HIT, DEFENDING, damage, target->hp);
    if (!has_fainted(referee, DEFENDING)) hit_dealt(referee, dealt);
}

bool has_recoil(const Referee *referee) {
    return referee->move->recoil.numerator && !has_property(referee, ATTACKING, RECOIL_PROOF) &&
           !has_property(referee, ATTACKING, ONLY_HURT_BY_ATTACKS);
}

DealtEffect dealt_effect(const Referee *referee) {
    bool drains = referee->move->drain.numerator,
         oozes = has_property(referee, DEFENDING, HURTS_DRAINERS);
    bool hurts = has_recoil(referee) || (drains && oozes);
    bool heals = has_property(referee, ATTACKING, COUNTS_DEALT) || (drains && !oozes);
    return (DealtEffect)(hurts * DEALT_HURTS + heals * DEALT_HEALS);
}

int portion_of(const Referee *referee, Portion portion, int dealt) {
    int rounding = chains_factors(referee) ? portion.denominator / 2 : 0;
    return (dealt * portion.numerator + rounding) / portion.denominator;
}

void hit_dealt(Referee *referee, int damage) {
    if (!damage) return;
    Use *use = &referee->battle.use;
    if (has_recoil(referee) || has_property(referee, ATTACKING, COUNTS_DEALT))
        use->dealt = (uint16_t)least_of(use->dealt + damage, UINT16_MAX);
    blame_move(referee);
    if (referee->move->drain.numerator)
        drain(referee, ATTACKING, portion_of(referee, referee->move->drain, damage));
}

static void apply_secondary(Referee *referee) {
    const Secondary *secondary = &referee->move->secondary;
    int percent = secondary->percent << has_property(referee, ATTACKING, DOUBLES_CHANCES);
    if (percent < 100 || use_has(referee, USE_SHEER)) return;
    if (secondary->user_boosts)
        change_stages(referee, ATTACKING, pokemon_boosts[secondary->user_boosts], false);
    if (has_property(referee, DEFENDING, SECONDARY_PROOF)) return;
    if (secondary->boosts)
        change_stages(referee, DEFENDING, pokemon_boosts[secondary->boosts], true);
    if (secondary->status) give_status(referee, DEFENDING, secondary->status, true);
}

/* A move of several hits changes its user's stages once, after the last. */
static void apply_move_facts(Referee *referee) {
    const MoveEra *move = referee->move;
    blame_move(referee);
    if (move->user_boosts && (move->most_hits == 1 || referee->battle.use.hits_left == 1))
        change_stages(referee, ATTACKING, pokemon_boosts[move->user_boosts], false);
    apply_secondary(referee);
    if (move->traits & IS_BINDING)
        active_of(referee, DEFENDING)->conditions |= CONDITIONS_OF(CONDITION_BOUND);
    referee_refresh(referee);
}

void hit_end(Referee *referee) {
    Use *use = &referee->battle.use;
    use->flags |= USE_LANDED;
    apply_move_facts(referee);
    run_move_hook(referee, DEFENDING, HOOK_AFTER_HIT);
    if (!has_fainted(referee, ATTACKING)) run_move_hook(referee, ATTACKING, HOOK_AFTER_HIT);
    run_updates(referee);
    use->flags &= ~(uint32_t)(USE_CRITICAL | USE_BARE_STATS | USE_SHIELDED);
    use->hits_made++;
    use->hits_left = has_fainted(referee, ATTACKING) ? 0 : (uint8_t)(use->hits_left - 1);
}

static void count_use(Referee *referee) {
    enum { LONGEST_STREAK = 15 };
    Active *user = active_of(referee, ATTACKING);
    bool landed = use_has(referee, USE_LANDED);
    if (has_property(referee, ATTACKING, COUNTS_USES))
        user->streak = landed ? (uint8_t)least_of(user->streak + 1, LONGEST_STREAK) : 0;
    if (landed && user->tera == ARB_POKEMON_STELLAR && user->species != POKEMON_TERAPAGOS_STELLAR)
        user->conditions |= CONDITIONS_OF(CONDITION_STELLAR_SPENT);
}

void use_end(Referee *referee) {
    Use *use = &referee->battle.use;
    blame_move(referee);
    if (use->dealt && has_recoil(referee)) {
        hurt(referee, ATTACKING, portion_of(referee, referee->move->recoil, use->dealt));
        run_updates(referee);
    }
    run_move_hook(referee, DEFENDING, HOOK_AFTER_USE);
    if (!has_fainted(referee, ATTACKING)) run_move_hook(referee, ATTACKING, HOOK_AFTER_USE);
    count_use(referee);
    *use = (Use){0};
    referee_refresh(referee);
    run_updates(referee);
}

static bool is_over(const Referee *referee) {
    return has_fainted(referee, ATTACKING) || has_fainted(referee, DEFENDING);
}

void turn_end(Referee *referee) {
    static const uint8_t early[] = {HOOK_END_STATUS,
                                    HOOK_END_SEED,
                                    HOOK_END_WEATHER,
                                    HOOK_END_BINDING,
                                    HOOK_END_HEALING,
                                    HOOK_END_LATE,
                                    0};
    static const uint8_t later[] = {
        HOOK_END_WEATHER, HOOK_END_TERRAIN, HOOK_END_HEALING, HOOK_END_SEED,
        HOOK_END_STATUS,  HOOK_END_BINDING, HOOK_END_LATE,    0};
    if (!((referee->holders[ATTACKING].hooks[0] | referee->holders[DEFENDING].hooks[0]) >>
          HOOK_END_WEATHER))
        return;
    for (const uint8_t *hook = referee->dex->generation <= 2 ? early : later; *hook; hook++) {
        if (!is_over(referee)) run_hook(referee, DEFENDING, *hook);
        if (!is_over(referee)) run_hook(referee, ATTACKING, *hook);
        if (*hook == HOOK_END_WEATHER && referee->dex->generation >= 7) run_updates(referee);
    }
    run_updates(referee);
}
