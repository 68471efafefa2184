#include "pokemon/rules/singles/use.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/actions.h"
#include "pokemon/rules/battle/changes.h"
#include "pokemon/rules/battle/turn.h"
#include "pokemon/rules/singles/effects.h"
#include "pokemon/rules/singles/hits.h"
#include "pokemon/rules/singles/interruptions.h"
#include "pokemon/rules/singles/reach.h"
#include "pokemon/rules/singles/rows/lists.h"
#include "pokemon/rules/singles/volatiles.h"

typedef enum { FAILED, SUCCEEDED, NEITHER, UNDER_WAY } Result;

/* What a move brings with it from the choice, or from the move that called it. */
typedef struct {
    int8_t priority;
    uint32_t flags;
    unsigned slot; /* that pays for Pressure; SLOT_COUNT for none */
} Impulse;

static Result use_move(Simulator *sim, Impulse impulse);

/* ---- The end ---- */

static void spend_charge(Simulator *sim, Type type) {
    if (type == ARB_POKEMON_ELECTRIC && move_in_use(sim) != MOVE_CHARGE)
        active_of(&sim->referee, ATTACKING)->conditions &= ~CONDITIONS_OF(CONDITION_CHARGE);
}

static void close_use(Simulator *sim) {
    Referee *referee = &sim->referee;
    active_of(referee, DEFENDING)->conditions &= ~CONDITIONS_OF(CONDITION_WAS_ABOVE_HALF);
    active_of(referee, ATTACKING)->conditions &= ~CONDITIONS_OF(CONDITION_STELLAR_SPENT);
    referee->battle.use = (Use){0};
    sim->progress.move = 0;
    referee_refresh(referee);
}

static void end_move(Simulator *sim, Result result) {
    Referee *referee = &sim->referee;
    Combatant *user = combatant_of(sim, ATTACKING);
    if (result == FAILED) remember(sim, ATTACKING, VOLATILE_FAILED);
    if (result == SUCCEEDED) remember(sim, ATTACKING, VOLATILE_SUCCEEDED);
    if (!remembers(sim, ATTACKING, VOLATILE_LAST_MOVE)) user->volatiles[VOLATILE_LAST_MOVE] = 0;
    user->retaliation = 0;
    sim->progress.phase = PHASE_NEXT_MOVER;
    close_use(sim);
    run_hook(referee, ATTACKING, HOOK_AFTER_MOVE);
    run_hook(referee, DEFENDING, HOOK_AFTER_MOVE);
}

/* Of a move that was used, whether or not it did anything. */
static void end_use(Simulator *sim, Result result) {
    Referee *referee = &sim->referee;
    const uint8_t *own = volatiles_of(sim, ATTACKING);
    bool goes_on = move_has(move_in_use(sim), IS_RAMPAGE) && use_has(referee, USE_LANDED);
    if (own[VOLATILE_RAMPAGE] && !own[VOLATILE_RAMPAGED])
        count_rampage_turn(sim, ATTACKING, goes_on);
    spend_charge(sim, referee->battle.use.type);
    end_move(sim, result);
}

/* Of one that was aimed at all, so that a crash or a Life Orb may follow. */
static Result after_use(Simulator *sim, Result result) {
    Referee *referee = &sim->referee;
    if (result == SUCCEEDED) referee->battle.use.flags |= USE_LANDED;
    if (result != SUCCEEDED) referee->battle.use.flags &= ~(uint32_t)USE_LANDED;
    blame_move(referee);
    if (result == SUCCEEDED && move_has(move_in_use(sim), BOOSTS_AFTERWARDS))
        change_stages(referee, ATTACKING, pokemon_boosts[referee->move->user_boosts], false);
    if (!is_decided(sim)) run_move_hook(referee, ATTACKING, HOOK_AFTER_USE);
    return result;
}

/* Its user's Life Orb takes its toll even if it misses, and nothing else of the user's acts. */
static void end_future_move(Simulator *sim) {
    Referee *referee = &sim->referee;
    referee->cause = (Origin){FROM_ITEM, ITEM_LIFE_ORB};
    if (working_item(sim, ATTACKING) == ITEM_LIFE_ORB && !is_decided(sim))
        hurt(referee, ATTACKING, active_of(referee, ATTACKING)->stats[STAT_HP] / 10);
    if (use_has(referee, USE_GEM)) use_up_item(referee, ATTACKING);
    sim->progress.phase = PHASE_FUTURE_MOVES;
    close_use(sim);
}

static void end_hits(Simulator *sim) {
    Referee *referee = &sim->referee;
    Active *user = active_of(referee, ATTACKING);
    /* So that the rolls do not multiply all that follows. */
    sim->pauses |= referee->battle.use.dealt || combatant_of(sim, ATTACKING)->retaliation;
    finish_hits(sim);
    if (user->tera == ARB_POKEMON_STELLAR && user->species != POKEMON_TERAPAGOS_STELLAR &&
        referee->battle.use.type && !(referee->battle.use.traits & IS_FIXED))
        combatant_of(sim, ATTACKING)->stellar_types |= 1U << referee->battle.use.type;
    if (use_has(referee, USE_FORESEEN)) {
        end_future_move(sim);
    } else {
        end_use(sim, after_use(sim, SUCCEEDED));
    }
}

void play_hit(Simulator *sim) {
    sim->progress.phase = PHASE_AFTER_HIT;
    if (!land_hit(sim)) end_hits(sim);
}

void play_after_hit(Simulator *sim) {
    finish_hit(sim);
    sim->progress.phase = PHASE_HIT;
    if (!sim->referee.battle.use.hits_left && !is_decided(sim)) end_hits(sim);
}

/* ---- A status move ---- */

static bool apply_facts(Simulator *sim, Role target, bool *has_failed) {
    Referee *referee = &sim->referee;
    const MoveFacts *facts = &pokemon_move_facts[move_in_use(sim)];
    int most = active_of(referee, target)->stats[STAT_HP];
    bool acted = facts->boosts &&
                 change_stages(referee, target, pokemon_boosts[facts->boosts], target == DEFENDING);
    *has_failed =
        (facts->heals && !heal(referee, target, (most + facts->heals / 2) / facts->heals)) ||
        (facts->status && !give_status(referee, target, facts->status, true));
    referee_refresh(referee);
    return acted || ((facts->heals || facts->status) && !*has_failed);
}

static Result apply_status_move(Simulator *sim, bool is_aimed) {
    Referee *referee = &sim->referee;
    if (is_aimed && meets_substitute(sim)) return NEITHER;
    bool has_failed;
    blame_move(referee);
    bool acted = apply_facts(sim, is_aimed ? DEFENDING : ATTACKING, &has_failed);
    if (has_failed) return FAILED;
    if (acted) referee->battle.use.flags |= USE_LANDED;
    acted |= run_move_hook(referee, ATTACKING, HOOK_EFFECT);
    run_move_hook(referee, ATTACKING, HOOK_SELF);
    if (acted && !sim->called.move) run_updates(referee);
    return acted ? SUCCEEDED : FAILED;
}

static void reflect_move(Simulator *sim) {
    Referee *referee = &sim->referee;
    Side user = side_of(sim, ATTACKING);
    Attack attack = referee->play.attack;
    Use use = referee->battle.use;
    referee->battle.use = (Use){0};
    take_up_move(sim, side_other(user), attack);
    use_move(sim, (Impulse){use.priority, USE_REFLECTED, SLOT_COUNT});
    close_use(sim);
    referee->battle.use = use;
    take_up_move(sim, user, attack);
}

/* ---- The use ---- */

static void prepare_use(Simulator *sim, Impulse impulse) {
    Referee *referee = &sim->referee;
    Use *use = &referee->battle.use;
    use_prepare(referee);
    use->priority = impulse.priority;
    use->flags = (use->flags & ~(uint32_t)USE_PRANKED) | impulse.flags;
    if (has_property(referee, ATTACKING, ASKS_ORDER) || battle_move_rules[move_in_use(sim)])
        use->flags |= combatant_of(sim, DEFENDING)->will_move ? USE_FIRST : USE_LAST;
    if (move_has(move_in_use(sim), TARGETS_SELF)) use->flags |= USE_ON_SELF;
    if (combatant_of(sim, ATTACKING)->stellar_types >> use->type & 1)
        active_of(referee, ATTACKING)->conditions |= CONDITIONS_OF(CONDITION_STELLAR_SPENT);
    if ((use->traits ^ referee->move->traits) & IGNORES_ABILITY || impulse.flags & USE_FORESEEN)
        referee_gather(referee);
    sim->progress.move = move_in_use(sim);
}

/* Protean and Libero act once, and not if that would change nothing. */
static void change_type_to_move(Simulator *sim) {
    Referee *referee = &sim->referee;
    Active *user = active_of(referee, ATTACKING);
    Id ability = working_ability(sim, ATTACKING);
    Typing typing = {{referee->battle.use.type}};
    if ((ability != ABILITY_PROTEAN && ability != ABILITY_LIBERO) || user->tera ||
        active_has(user, CONDITION_ABILITY_SPENT) || !typing.types[0] ||
        same_typing(typing, user->typing) || use_has(referee, USE_REFLECTED) ||
        battle_row_of(move_in_use(sim), ACT_CALL_MOVE))
        return;
    user->typing = typing;
    user->conditions |= CONDITIONS_OF(CONDITION_ABILITY_SPENT);
    referee->cause = (Origin){FROM_ABILITY, ability};
    note_event(referee, EVENT_OTHER, ATTACKING, 0, 0);
}

/* Whether this turn goes by in charging the move. */
static bool charges(Simulator *sim) {
    enum { TURNS = 2 };
    Referee *referee = &sim->referee;
    bool has_charged = combatant_of(sim, ATTACKING)->locked_move == move_in_use(sim) &&
                       stop_volatile(sim, ATTACKING, VOLATILE_CHARGING);
    referee_refresh(referee);
    if (!has_charged) run_move_hook(referee, ATTACKING, HOOK_BEFORE_USE);
    if (has_charged || !use_has(referee, USE_CHARGING)) return false;
    if (working_item(sim, ATTACKING) == ITEM_POWER_HERB) {
        referee->cause = (Origin){FROM_ITEM, ITEM_POWER_HERB};
        use_up_item(referee, ATTACKING);
        referee_refresh(referee);
        return false;
    }
    start_volatile(sim, ATTACKING, VOLATILE_CHARGING, TURNS);
    note_event(referee, EVENT_CHARGING, ATTACKING, 0, 0);
    run_guard(sim, ATTACKING, move_in_use(sim));
    change_type_to_move(sim);
    return true;
}

/* It fails if its user moves last, and each use in a row is a third as likely to work. */
static bool protection_fails(Simulator *sim) {
    if (!battle_row_of(move_in_use(sim), ACT_PROTECT)) return false;
    uint32_t odds = 1;
    for (int i = 0; i < volatiles_of(sim, ATTACKING)[VOLATILE_PROTECT_STREAK]; i++) odds *= 3;
    return !combatant_of(sim, DEFENDING)->will_move || !happens_by_chance(sim, (Odds){1, odds});
}

/* The rows for damage have a move's own conditions with its target's immunities. Those of an
 * attack that goes by the formula are asked before anything else. */
static bool fails_outright(Simulator *sim, bool is_aimed) {
    Referee *referee = &sim->referee;
    bool asks_early =
        !(referee->battle.use.traits & (IS_STATUS | IS_FIXED)) && !referee->move->drain.numerator;
    if ((is_aimed && is_blocked_at(sim, DEFENDING, HOOK_TRY)) ||
        is_blocked_at(sim, ATTACKING, HOOK_TRY) ||
        (asks_early && is_blocked_at(sim, ATTACKING, HOOK_IMMUNITY)))
        return true;
    if (battle_row_of(move_in_use(sim), ACT_RETALIATE))
        return !combatant_of(sim, ATTACKING)->retaliation;
    return protection_fails(sim);
}

static Result aim_move(Simulator *sim, bool is_aimed) {
    Referee *referee = &sim->referee;
    Reach reach = is_aimed ? reach_of_move(sim) : REACHES;
    if (reach == IS_REFLECTED) reflect_move(sim);
    if (reach != REACHES) return reach == IS_GUARDED ? NEITHER : FAILED;
    if (referee->battle.use.traits & IS_STATUS) {
        Result result = apply_status_move(sim, is_aimed);
        if (result != SUCCEEDED) note_event(referee, EVENT_FAILED, ATTACKING, 0, 0);
        return result;
    }
    run_move_hook(referee, DEFENDING, HOOK_BEFORE_USE);
    count_hits(sim);
    sim->progress.phase = PHASE_HIT;
    return UNDER_WAY;
}

static Result use_move(Simulator *sim, Impulse impulse) {
    Referee *referee = &sim->referee;
    Id move = move_in_use(sim);
    prepare_use(sim, impulse);
    blame_move(referee);
    note_event(referee, EVENT_MOVE, ATTACKING, 0, 0);
    bool is_on_self = use_has(referee, USE_ON_SELF);
    bool is_aimed = !is_on_self && !move_has(move, TARGETS_FIELD);
    if (working_ability(sim, DEFENDING) == ABILITY_PRESSURE && move_has(move, FEELS_PRESSURE) &&
        !(is_on_self && move == MOVE_CURSE))
        spend_pp(combatant_of(sim, ATTACKING), impulse.slot, 1);
    if (charges(sim)) return NEITHER;
    bool foresees = battle_row_of(move, ACT_FORESEE);
    bool is_foreseen_already = foresees && volatiles_of(sim, ATTACKING)[VOLATILE_FUTURE_MOVE];
    if (fails_outright(sim, is_aimed) || is_foreseen_already) {
        note_event(referee, EVENT_FAILED, ATTACKING, 0, 0);
        return use_has(referee, USE_EXCUSED) ? NEITHER : FAILED;
    }
    if (foresees || is_decided(sim)) return SUCCEEDED;
    change_type_to_move(sim);
    Result result = aim_move(sim, is_aimed);
    return result == UNDER_WAY || sim->called.move ? result : after_use(sim, result);
}

void begin_future_move(Simulator *sim, Side side) {
    Combatant *user = &sim->sides[side];
    take_up_move(sim, side, (Attack){user->future_move});
    user->future_move = user->volatiles[VOLATILE_FUTURE_MOVE] = 0;
    prepare_use(sim, (Impulse){0, USE_FORESEEN});
    blame_move(&sim->referee);
    note_event(&sim->referee, EVENT_MOVE, ATTACKING, 1, 0);
    if (aim_move(sim, true) != UNDER_WAY) end_future_move(sim);
}

/* ---- The beginning ---- */

/* Encore takes the place of a move that was chosen before it. */
static Attack attack_due(Simulator *sim, Side side) {
    Combatant *user = &sim->sides[side];
    Attack chosen = attack_chosen(sim, side, user->choice);
    if (!user->volatiles[VOLATILE_ENCORE] || !chosen.move || chosen.move == MOVE_STRUGGLE)
        return chosen;
    Attack encored =
        sim->question->sides[side].set.moves[user->volatiles[VOLATILE_ENCORED_MOVE] - 1];
    if (encored.move != chosen.move) user->retaliation = 0;
    return encored;
}

static void abort_move(Simulator *sim, Interruption cause) {
    Referee *referee = &sim->referee;
    blame_move(referee);
    note_event(referee, EVENT_INTERRUPTED, ATTACKING, (int)cause, 0);
    stop_volatile(sim, ATTACKING, VOLATILE_CHARGING);
    if (referee->move) spend_charge(sim, referee->move->type);
    referee_refresh(referee);
    if (cause == BY_FLINCH && working_ability(sim, ATTACKING) == ABILITY_STEADFAST) {
        referee->cause = (Origin){FROM_ABILITY, ABILITY_STEADFAST};
        change_stages(referee, ATTACKING, boosts_of(1 << STAT_SPE, 1), false);
    }
    if (cause != BY_RECHARGE) remember(sim, ATTACKING, VOLATILE_FAILED);
    combatant_of(sim, ATTACKING)->retaliation = 0;
    sim->progress.phase = PHASE_NEXT_MOVER;
    if (cause == BY_CONFUSION) hurt_in_confusion(sim);
}

/* A Metronome counts the uses in a row that worked. How it counts a move of two turns, or one that
 * another has called, is not modelled. */
static void count_streak(Simulator *sim, unsigned slot) {
    enum { LONGEST = 5 };
    Active *user = active_of(&sim->referee, ATTACKING);
    const uint8_t *own = volatiles_of(sim, ATTACKING);
    bool holds_it = working_item(sim, ATTACKING) == ITEM_METRONOME;
    bool counts = holds_it && own[VOLATILE_LAST_MOVE] == slot + 1 && own[VOLATILE_SUCCEEDED_BEFORE];
    if (holds_it && (own[VOLATILE_CHARGING] || battle_row_of(move_in_use(sim), ACT_CALL_MOVE)))
        doubt(sim, ATTACKING, (Origin){FROM_ITEM, ITEM_METRONOME});
    user->streak = counts ? (uint8_t)least_of(user->streak + 1, LONGEST) : 0;
}

static void record_use(Simulator *sim, unsigned slot) {
    uint8_t *own = volatiles_of(sim, ATTACKING);
    count_streak(sim, slot);
    own[VOLATILE_LAST_MOVE] = (uint8_t)(slot + 1);
    if (slot == SLOT_COUNT) return;
    if (remembers(sim, ATTACKING, VOLATILE_USED_MOVES))
        own[VOLATILE_USED_MOVES] |= (uint8_t)(1U << slot);
    if (has_choice_lock(sim, ATTACKING) && !own[VOLATILE_CHOICE_LOCK])
        own[VOLATILE_CHOICE_LOCK] = (uint8_t)(slot + 1);
}

static Result use_and_call(Simulator *sim, Impulse impulse) {
    if (move_has(move_in_use(sim), WORKS_ASLEEP)) impulse.flags |= USE_FROM_SLEEP;
    Result result = use_move(sim, impulse);
    while (sim->called.move) {
        take_up_move(sim, side_of(sim, ATTACKING), sim->called);
        sim->called = (Attack){0};
        if (is_unmodelled(move_in_use(sim)) || battle_row_of(move_in_use(sim), ACT_RETALIATE))
            doubt_move(sim);
        result = use_move(sim, impulse);
    }
    if (sim->remembers_last_move) sim->progress.last_move = move_in_use(sim);
    return result;
}

void begin_move(Simulator *sim, Side side) {
    Referee *referee = &sim->referee;
    Combatant *user = &sim->sides[side];
    Impulse impulse = {user->priority, user->is_pranking ? USE_PRANKED : 0, SLOT_COUNT};
    active_of(referee, role_of(sim, side))->conditions &= ~CONDITIONS_OF(CONDITION_GLAIVE_RUSH);
    take_up_move(sim, side, attack_due(sim, side));
    drop_choice(user);
    unsigned slot = slot_of(set_in_role(sim, ATTACKING), move_in_use(sim));
    Interruption interruption = interruption_of_move(sim);
    if (!user->locked_move) impulse.slot = slot;
    if (!interruption && impulse.slot < SLOT_COUNT && !spend_pp(user, slot, 1))
        interruption = BY_NO_PP;
    if (interruption) {
        abort_move(sim, interruption);
        return;
    }
    record_use(sim, slot);
    Result result = use_and_call(sim, impulse);
    if (result != UNDER_WAY) end_use(sim, result);
}
