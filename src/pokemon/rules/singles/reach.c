#include "pokemon/rules/singles/reach.h"

#include "pokemon/rules/battle/actions.h"
#include "pokemon/rules/battle/changes.h"
#include "pokemon/rules/battle/chart.h"
#include "pokemon/rules/battle/turn.h"
#include "pokemon/rules/singles/rows/lists.h"

bool is_blocked_at(Simulator *sim, Role holder, Hook hook) {
    Referee *referee = &sim->referee;
    Cursor cursor = cursor_in_move(holder, hook);
    for (const Held *held; !use_has(referee, USE_BLOCKED) && (held = rule_next(referee, &cursor));)
        perform_row(referee, holder, held);
    referee_refresh(referee);
    return use_has(referee, USE_BLOCKED);
}

void run_guard(Simulator *sim, Role role, Id move) {
    for (const Rule *rule = battle_move_rules[move]; rule && rule->hook; rule++)
        if (rule->hook == HOOK_GUARD)
            perform_row(&sim->referee, role, &(Held){rule, {FROM_MOVE, move}});
    referee_refresh(&sim->referee);
}

bool makes_contact(const Simulator *sim) {
    return sim->referee.battle.use.traits & IS_CONTACT &&
           !has_property(&sim->referee, ATTACKING, CONTACT_PROOF);
}

bool meets_substitute(Simulator *sim) {
    return combatant_of(sim, DEFENDING)->substitute &&
           !move_has(move_in_use(sim), PASSES_SUBSTITUTE) &&
           !has_property(&sim->referee, ATTACKING, INFILTRATES);
}

static bool is_of_type(Simulator *sim, Role role, Type type) {
    return typing_has(active_typing(active_of(&sim->referee, role)), type);
}

static bool is_out_of_reach(Simulator *sim) {
    const Active *target = active_of(&sim->referee, DEFENDING);
    if (!is_hidden(sim, DEFENDING)) return false;
    switch (move_in_use(sim)) {
    case MOVE_TOXIC: return !is_of_type(sim, ATTACKING, ARB_POKEMON_POISON);
    case MOVE_GUST:
    case MOVE_TWISTER:
    case MOVE_SKY_UPPERCUT:
    case MOVE_THUNDER:
    case MOVE_HURRICANE:
    case MOVE_SMACK_DOWN:
    case MOVE_THOUSAND_ARROWS: return !active_has(target, CONDITION_IN_THE_AIR);
    case MOVE_EARTHQUAKE:
    case MOVE_MAGNITUDE: return !active_has(target, CONDITION_UNDERGROUND);
    case MOVE_SURF:
    case MOVE_WHIRLPOOL: return !active_has(target, CONDITION_UNDERWATER);
    default: return true;
    }
}

static bool is_guarded_against(Simulator *sim) {
    const Use *use = &sim->referee.battle.use;
    Id shield = combatant_of(sim, DEFENDING)->shield;
    if (!shield || !move_has(move_in_use(sim), STOPPED_BY_PROTECT) ||
        (use->flags & USE_UNGUARDED && use->traits & IS_CONTACT) ||
        (use->traits & IS_STATUS && battle_row_of(shield, ACT_PREVENT)))
        return false;
    sim->referee.cause = (Origin){FROM_MOVE, shield};
    note_event(&sim->referee, EVENT_BLOCKED, DEFENDING, 0, 0);
    if (makes_contact(sim)) run_guard(sim, DEFENDING, shield);
    return true;
}

static bool is_quick_on_psychic_terrain(Simulator *sim) {
    const Referee *referee = &sim->referee;
    return referee->battle.field & FIELD_OF(FIELD_PSYCHIC) && referee->battle.use.priority > 0 &&
           is_grounded(referee, DEFENDING);
}

static bool is_immune(Simulator *sim) {
    Referee *referee = &sim->referee;
    const Use *use = &referee->battle.use;
    bool meets_chart =
        (use->traits & IS_STATUS && move_in_use(sim) != MOVE_THUNDER_WAVE) || chart_meet(referee);
    if (is_blocked_at(sim, DEFENDING, HOOK_IMMUNITY) || !meets_chart) return true;
    referee->cause = (Origin){0};
    if (use->traits & IS_POWDER && is_of_type(sim, DEFENDING, ARB_POKEMON_GRASS)) return true;
    if (use->flags & USE_PRANKED && is_of_type(sim, DEFENDING, ARB_POKEMON_DARK)) return true;
    return is_blocked_at(sim, ATTACKING, HOOK_IMMUNITY);
}

static bool is_bounced(const Simulator *sim) {
    const Use *use = &sim->referee.battle.use;
    return working_ability(sim, DEFENDING) == ABILITY_MAGIC_BOUNCE &&
           use->traits & IS_REFLECTABLE && !(use->flags & USE_REFLECTED);
}

static Reach stopped(Simulator *sim, EventKind kind) {
    note_event(&sim->referee, kind, kind == EVENT_MISSED ? ATTACKING : DEFENDING, 0, 0);
    return IS_STOPPED;
}

Reach reach_of_move(Simulator *sim) {
    Referee *referee = &sim->referee;
    Combatant *target = combatant_of(sim, DEFENDING);
    if (is_out_of_reach(sim)) return stopped(sim, EVENT_MISSED);
    if (!is_quick_on_psychic_terrain(sim)) {
        if (is_guarded_against(sim)) return IS_GUARDED;
        if (is_bounced(sim)) return IS_REFLECTED;
    }
    if (is_immune(sim)) return stopped(sim, EVENT_BLOCKED);
    if (!happens(sim, DIE_ACCURACY, ATTACKING, 0, hit_odds(referee))) {
        use_miss(&referee->battle.use);
        return stopped(sim, EVENT_MISSED);
    }
    if (target->shield && move_has(move_in_use(sim), BREAKS_PROTECT))
        target->shield = target->volatiles[VOLATILE_PROTECT_STREAK] = 0;
    return REACHES;
}
