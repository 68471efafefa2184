#include "pokemon/rules/singles/hits.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/actions.h"
#include "pokemon/rules/battle/changes.h"
#include "pokemon/rules/battle/turn.h"
#include "pokemon/rules/singles/choices.h"
#include "pokemon/rules/singles/harm.h"
#include "pokemon/rules/singles/reach.h"
#include "pokemon/rules/singles/row_tests.h"
#include "pokemon/rules/singles/rows/lists.h"
#include "pokemon/rules/singles/volatiles.h"

void count_hits(Simulator *sim) {
    HitCounts counts = hit_counts(&sim->referee);
    Die die = {DIE_HITS, (uint8_t)side_of(sim, ATTACKING), .total = counts.weights[0]};
    for (int hits = counts.least; hits <= counts.most; hits++)
        die.weights[die.faces++] = counts.weights[hits];
    unsigned more = die.faces > 1 ? sim->dice->cast(sim->dice, &die) : 0;
    sim->referee.battle.use.hits_left = (uint8_t)((unsigned)counts.least + more);
}

/* ---- The damage ---- */

/* The row of the Counter, or the like, with which the target will answer this hit. */
static const Rule *retaliation_to_come(Simulator *sim) {
    const Rule *rule = battle_row_of(move_to_come(sim, DEFENDING), ACT_RETALIATE);
    return rule && rule->amount >> sim->referee.battle.use.category & 1 ? rule : NULL;
}

static void hit_substitute(Simulator *sim, const Rolls *rolls) {
    Referee *referee = &sim->referee;
    Combatant *target = combatant_of(sim, DEFENDING);
    int damage = roll_damage(sim, DEFENDING, rolls, target->substitute);
    target->substitute = (uint16_t)(target->substitute - damage);
    sim->pauses = true;
    blame_move(referee);
    note_event(referee, EVENT_SUBSTITUTE_HIT, DEFENDING, damage, target->substitute);
    Portion drained = referee->move->drain;
    if (has_recoil(referee))
        hurt(referee, ATTACKING, portion_of(referee, referee->move->recoil, damage));
    if (drained.numerator)
        drain(referee, ATTACKING, (damage * drained.numerator - 1) / drained.denominator + 1);
}

/* Showdown has the user of Steel Beam faint before its target, though it pays afterwards. */
static void let_user_faint_first(Simulator *sim) {
    Referee *referee = &sim->referee;
    if (!has_fainted(referee, DEFENDING) ||
        has_property(referee, ATTACKING, ONLY_HURT_BY_ATTACKS) ||
        !hp_at_most(referee, ATTACKING, (active_of(referee, ATTACKING)->stats[STAT_HP] + 1) / 2))
        return;
    sim->progress.has_fainted[side_of(sim, DEFENDING)] = false;
    lose_hp(referee, ATTACKING, active_of(referee, ATTACKING)->stats[STAT_HP]);
}

static void hit_target(Simulator *sim, const Rolls *rolls) {
    Referee *referee = &sim->referee;
    const Rule *answer = retaliation_to_come(sim);
    bool costs_half = move_in_use(sim) == MOVE_STEEL_BEAM || move_in_use(sim) == MOVE_MIND_BLOWN;
    bool needs_amount = answer || costs_half || dealt_effect(referee) != DEALT_IS_IDLE;
    blame_move(referee);
    int dealt = take_rolled_damage(sim, DEFENDING, rolls, needs_amount);
    if (costs_half) let_user_faint_first(sim);
    if (!needs_amount || is_decided(sim)) return;
    if (answer)
        combatant_of(sim, DEFENDING)->retaliation = (uint16_t)most_of(dealt * answer->per / 2, 1);
    hit_dealt(referee, dealt);
}

static bool later_hit_lands(Simulator *sim) {
    Referee *referee = &sim->referee;
    const Use *use = &referee->battle.use;
    if (!use->hits_made || !(use->traits & EACH_HIT_MAY_MISS)) return true;
    /* Showdown rounds these stages in another way for a later hit. */
    if (active_of(referee, ATTACKING)->boosts.at[STAGE_ACCURACY] ||
        active_of(referee, DEFENDING)->boosts.at[STAGE_EVASION])
        doubt_move(sim);
    return happens(sim, DIE_ACCURACY, ATTACKING, use->hits_made, hit_odds(referee));
}

bool land_hit(Simulator *sim) {
    Referee *referee = &sim->referee;
    Use *use = &referee->battle.use;
    if (!later_hit_lands(sim)) return false;
    use->flags &= ~(uint32_t)USE_ON_SUBSTITUTE;
    if (meets_substitute(sim)) use->flags |= USE_ON_SUBSTITUTE;
    bool critical = happens(sim, DIE_CRITICAL, ATTACKING, use->hits_made, critical_odds(referee));
    if (critical) note_event(referee, EVENT_CRITICAL, ATTACKING, 0, 0);
    Rolls rolls;
    rolls.count = 1;
    rolls.at[0] = combatant_of(sim, ATTACKING)->retaliation;
    if (!rolls.at[0]) {
        hit_rolls(referee, critical, &rolls);
    } else if (run_move_hook(referee, DEFENDING, HOOK_SHIELD)) {
        rolls.at[0] = 0;
    }
    if (working_ability(sim, DEFENDING) != ABILITY_ANGER_POINT)
        use->flags &= ~(uint32_t)USE_CRITICAL;
    if (is_decided(sim)) return true;
    if (use->flags & USE_ON_SUBSTITUTE) {
        hit_substitute(sim, &rolls);
    } else {
        hit_target(sim, &rolls);
    }
    return true;
}

/* ---- What follows a hit ---- */

static void start_binding(Simulator *sim) {
    uint8_t *bound = volatiles_of(sim, DEFENDING);
    if (!start_volatile(sim, DEFENDING, VOLATILE_BINDING, 1)) return;
    bound[VOLATILE_LONG_BINDING] = working_item(sim, ATTACKING) == ITEM_GRIP_CLAW;
    bound[VOLATILE_TIGHT_BINDING] = has_property(&sim->referee, ATTACKING, BINDS_TIGHTLY);
}

static void affect_target(Simulator *sim) {
    Referee *referee = &sim->referee;
    if (referee->battle.use.traits & IS_BINDING) start_binding(sim);
    referee_refresh(referee);
    run_move_hook(referee, ATTACKING, HOOK_EFFECT);
    Id answer = move_to_come(sim, DEFENDING);
    if (answer == MOVE_FOCUS_PUNCH) remember(sim, DEFENDING, VOLATILE_LOST_FOCUS);
    if (answer == MOVE_BEAK_BLAST && makes_contact(sim)) run_guard(sim, DEFENDING, answer);
}

static void affect_user(Simulator *sim) {
    Referee *referee = &sim->referee;
    Id move = move_in_use(sim);
    uint8_t *own = volatiles_of(sim, ATTACKING);
    blame_move(referee);
    if (referee->move->user_boosts && !move_has(move, BOOSTS_AFTERWARDS))
        change_stages(referee, ATTACKING, pokemon_boosts[referee->move->user_boosts], false);
    if (move_has(move, NEEDS_RECHARGE)) own[VOLATILE_RECHARGE] = 1;
    if (move_has(move, IS_RAMPAGE) && start_volatile(sim, ATTACKING, VOLATILE_RAMPAGE, 1))
        own[VOLATILE_RAMPAGED] = 1;
    run_move_hook(referee, ATTACKING, HOOK_SELF);
}

/* No die is cast for one that could do nothing. */
static void apply_listed_secondary(Simulator *sim, bool is_open) {
    Referee *referee = &sim->referee;
    const Secondary *secondary = &referee->move->secondary;
    bool gives_status = secondary->status && !active_of(referee, DEFENDING)->status;
    if (!(secondary->user_boosts || (is_open && (secondary->boosts || gives_status))) ||
        !secondary_happens(sim, secondary->percent))
        return;
    if (is_open && secondary->boosts)
        change_stages(referee, DEFENDING, pokemon_boosts[secondary->boosts], true);
    if (is_open && gives_status) give_status(referee, DEFENDING, secondary->status, true);
    /* A Lum Berry does not wait, and so an ability may give another status with the same hit. */
    if (is_open && gives_status && working_item(sim, DEFENDING) == ITEM_LUM_BERRY)
        run_hook(referee, DEFENDING, HOOK_UPDATE);
    if (secondary->user_boosts)
        change_stages(referee, ATTACKING, pokemon_boosts[secondary->user_boosts], false);
}

static void apply_secondaries(Simulator *sim) {
    Referee *referee = &sim->referee;
    const MoveFacts *facts = &pokemon_move_facts[move_in_use(sim)];
    bool is_open =
        !use_has(referee, USE_ON_SUBSTITUTE) && !has_property(referee, DEFENDING, SECONDARY_PROOF);
    if (use_has(referee, USE_SHEER)) return;
    blame_move(referee);
    apply_listed_secondary(sim, is_open);
    if (is_open && combatant_of(sim, DEFENDING)->will_move &&
        secondary_happens(sim, facts->flinch_percent))
        start_volatile(sim, DEFENDING, VOLATILE_FLINCH, 1);
    if (is_open && secondary_happens(sim, facts->confusion_percent) &&
        start_volatile(sim, DEFENDING, VOLATILE_CONFUSION, 1))
        volatiles_of(sim, DEFENDING)[VOLATILE_LONG_CONFUSION] = move_in_use(sim) == MOVE_AXE_KICK;
    referee_refresh(referee);
    if (is_open) run_move_hook(referee, ATTACKING, HOOK_SECONDARY);
}

/* Berserk and Anger Shell look at the HP that a single hit has left, before a berry restores it. */
static bool berry_must_wait(const Simulator *sim) {
    const Referee *referee = &sim->referee;
    return active_has(&referee->battle.sides[DEFENDING], CONDITION_WAS_ABOVE_HALF) &&
           referee->move->most_hits == 1 && !use_has(referee, USE_SHEER | USE_SECOND_STRIKE);
}

void finish_hit(Simulator *sim) {
    Referee *referee = &sim->referee;
    Use *use = &referee->battle.use;
    bool is_on_substitute = use->flags & USE_ON_SUBSTITUTE;
    use->flags |= USE_LANDED;
    blame_move(referee);
    if (!is_on_substitute) affect_target(sim);
    affect_user(sim);
    apply_secondaries(sim);
    run_move_hook(referee, DEFENDING, is_on_substitute ? HOOK_SELF : HOOK_AFTER_HIT);
    if (!is_on_substitute && !is_decided(sim)) run_move_hook(referee, ATTACKING, HOOK_AFTER_HIT);
    if (!berry_must_wait(sim)) run_updates(referee);
    if (!is_on_substitute && !(use->flags & USE_SHIELDED))
        remember(sim, DEFENDING, VOLATILE_WAS_HIT);
    use->flags &= ~(uint32_t)(USE_CRITICAL | USE_SHIELDED);
    use->hits_made++;
    bool sleeps =
        active_of(referee, ATTACKING)->status == STATUS_SLEEP && !(use->flags & USE_FROM_SLEEP);
    use->hits_left = sleeps ? 0 : (uint8_t)(use->hits_left - 1);
}

void finish_hits(Simulator *sim) {
    enum { MOST_COUNTED = 6 };
    Referee *referee = &sim->referee;
    Use *use = &referee->battle.use;
    Active *target = active_of(referee, DEFENDING);
    blame_move(referee);
    if (use->dealt && has_recoil(referee)) {
        hurt(referee, ATTACKING, portion_of(referee, referee->move->recoil, use->dealt));
        if (!berry_must_wait(sim)) run_updates(referee);
    }
    if (use->flags & USE_ON_SUBSTITUTE) return;
    if (remembers(sim, DEFENDING, VOLATILE_TIMES_HIT))
        target->times_hit = (uint8_t)least_of(target->times_hit + use->hits_made, MOST_COUNTED);
    run_move_hook(referee, DEFENDING, HOOK_AFTER_USE);
}
