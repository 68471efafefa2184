#include "pokemon/rules/singles/turn.h"

#include "pokemon/rules/battle/actions.h"
#include "pokemon/rules/battle/plays.h"
#include "pokemon/rules/battle/turn.h"
#include "pokemon/rules/singles/effects.h"
#include "pokemon/rules/singles/entry.h"
#include "pokemon/rules/singles/memory.h"
#include "pokemon/rules/singles/notices.h"
#include "pokemon/rules/singles/row_tests.h"
#include "pokemon/rules/singles/rows/lists.h"
#include "pokemon/rules/singles/turn_end.h"
#include "pokemon/rules/singles/use.h"
#include "pokemon/rules/singles/volatiles.h"

/* ---- The order of moves ---- */

static bool may_be_hastened(const Simulator *sim, Role role, Id move) {
    return row_of(sim->referee.dex, (Origin){FROM_MOVE, move}, HOOK_MOVE, ACT_HASTEN, -1) ||
           has_hook(&sim->referee, role, HOOK_PREPARE, false);
}

static void settle_priority(Simulator *sim, Side side) {
    Referee *referee = &sim->referee;
    Combatant *own = &sim->sides[side];
    Attack attack = attack_chosen(sim, side, own->choice);
    if (!attack.move) return;
    own->priority = pokemon_move_era(referee->dex, attack.move)->priority;
    if (!may_be_hastened(sim, role_of(sim, side), attack.move)) return;
    take_up_move(sim, side, attack);
    use_prepare(referee);
    own->priority = referee->battle.use.priority;
    own->is_pranking = use_has(referee, USE_PRANKED);
    referee->battle.use = (Use){0};
    referee_refresh(referee);
}

/* Above 0 if it goes first among moves of one priority, and below if last. */
static int place_in_bracket(Simulator *sim, Side side) {
    Referee *referee = &sim->referee;
    Cursor cursor = {role_of(sim, side), HOOK_ORDER};
    int place = 0;
    for (const Held *held; place <= 0 && (held = rule_next(referee, &cursor));) {
        place = held->rule->amount;
        perform_row(referee, cursor.holder, held);
    }
    referee_refresh(referee);
    return place;
}

static void play_terastallization(Simulator *sim) {
    bool attacker_does = combatant_of(sim, ATTACKING)->choice & CHOICE_TERA,
         defender_does = combatant_of(sim, DEFENDING)->choice & CHOICE_TERA;
    if (attacker_does) terastallize(sim, ATTACKING);
    if (defender_does) terastallize(sim, DEFENDING);
    for (Side side = 0; side < SIDE_COUNT; side++) sim->sides[side].choice &= CHOICE_SLOT;
}

static void play_order(Simulator *sim) {
    int places[] = {place_in_bracket(sim, FIRST_SIDE), place_in_bracket(sim, SECOND_SIDE)};
    play_terastallization(sim);
    for (Side side = 0; side < SIDE_COUNT; side++) settle_priority(sim, side);
    int lead = sim->sides[FIRST_SIDE].priority - sim->sides[SECOND_SIDE].priority;
    if (!lead) lead = places[FIRST_SIDE] - places[SECOND_SIDE];
    Side first = lead > 0 ? FIRST_SIDE : lead < 0 ? SECOND_SIDE : side_of(sim, faster_role(sim));
    begin_move(sim, first);
}

/* ---- The turn ---- */

static void forget_turn(Simulator *sim, Role role) {
    Combatant *own = combatant_of(sim, role);
    uint8_t *at = own->volatiles;
    at[VOLATILE_FAILED_BEFORE] = at[VOLATILE_FAILED];
    at[VOLATILE_SUCCEEDED_BEFORE] = at[VOLATILE_SUCCEEDED];
    if (!at[VOLATILE_PROTECTED]) at[VOLATILE_PROTECT_STREAK] = 0;
    memset(at + FIRST_OF_THE_TURN, 0, VOLATILE_COUNT - FIRST_OF_THE_TURN);
    own->shield = own->retaliation = 0;
    drop_stale_volatiles(sim, role);
}

static void play_future_moves(Simulator *sim) {
    bool attacker_strikes = volatiles_of(sim, ATTACKING)[VOLATILE_FUTURE_MOVE] == 1,
         defender_strikes = volatiles_of(sim, DEFENDING)[VOLATILE_FUTURE_MOVE] == 1;
    if (attacker_strikes || defender_strikes) {
        Role role = attacker_strikes ? ATTACKING : DEFENDING;
        if (attacker_strikes && defender_strikes) role = role_other(faster_role(sim));
        begin_future_move(sim, side_of(sim, role));
        return;
    }
    play_residuals(sim);
    if (is_decided(sim)) return;
    run_updates(&sim->referee);
    for (Role role = 0; role < ROLE_COUNT; role++) forget_turn(sim, role);
    sim->progress.turn++;
    sim->progress.phase = sim->progress.turn < sim->question->turns ? PHASE_CHOICE : PHASE_OVER;
    forget_ample_pp(sim);
}

static void play_next_mover(Simulator *sim) {
    start_new_abilities(sim);
    run_updates(&sim->referee);
    if (combatant_of(sim, DEFENDING)->will_move) {
        begin_move(sim, side_of(sim, DEFENDING));
        return;
    }
    sim->progress.phase = PHASE_FUTURE_MOVES;
    play_weather(sim);
}

static void play_phase(Simulator *sim) {
    switch (sim->progress.phase) {
    case PHASE_ENTRY:
        if (!sim->question->from) play_entry(sim);
        forget_ample_pp(sim);
        sim->progress.phase = PHASE_CHOICE;
        break;
    case PHASE_ORDER: play_order(sim); break;
    case PHASE_HIT: play_hit(sim); break;
    case PHASE_AFTER_HIT: play_after_hit(sim); break;
    case PHASE_NEXT_MOVER: play_next_mover(sim); break;
    default: play_future_moves(sim);
    }
}

void simulator_step(Simulator *sim) {
    if (sim->owed) sim->owed->die.faces = 0;
    for (Role role = 0; role < ROLE_COUNT; role++) notice_faint(sim, role);
    sim->pauses = false;
    while (!sim->pauses && !is_decided(sim) && !phase_is_at_rest(sim->progress.phase))
        play_phase(sim);
    if (is_decided(sim)) sim->progress.phase = PHASE_OVER;
    settle_records(sim);
}

void simulator_play(Simulator *sim) {
    while (!phase_is_at_rest(sim->progress.phase)) simulator_step(sim);
}

void simulator_choose(Simulator *sim, const Choice choices[SIDE_COUNT]) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        sim->sides[side].will_move = true;
        sim->sides[side].choice = choices[side];
        Id move = attack_chosen(sim, side, choices[side]).move;
        if (is_unmodelled(move)) doubt(sim, role_of(sim, side), (Origin){FROM_MOVE, move});
    }
    sim->progress.phase = PHASE_ORDER;
}

/* ---- States ---- */

void simulator_load(Simulator *sim, const BattleState *state) {
    Referee *referee = &sim->referee;
    memcpy(sim->sides, state->sides, sizeof sim->sides);
    sim->progress = state->progress;
    referee->battle = state->battle;
    sim->timed_field = state->battle.field;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Side side = side_of(sim, role);
        referee->battle.sides[role] = state->battle.sides[side];
        referee->sets[role] = &sim->question->sides[side].set;
    }
    take_up_move(sim, state->progress.attacker, (Attack){state->progress.move});
}

void simulator_save(const Simulator *sim, BattleState *state) {
    state->battle = sim->referee.battle;
    memcpy(state->sides, sim->sides, sizeof sim->sides);
    state->progress = sim->progress;
    for (Side side = 0; side < SIDE_COUNT; side++)
        state->battle.sides[side] = sim->referee.battle.sides[role_of(sim, side)];
    if (phase_is_at_rest(state->progress.phase)) state->progress.attacker = FIRST_SIDE;
}

void simulator_open(Simulator *sim, const OneOnOne *question, Dice *dice) {
    static const Extension extension = {battle_rules_of, passes_in_battle, perform_in_battle,
                                        notice_event};
    Referee *referee = &sim->referee;
    BattleState start = state_at_start(question);
    referee_open(referee, &question->dex, (Play){0}, &sim->findings);
    referee->extension = &extension;
    sim->question = question;
    sim->horizon = 0;
    sim->dice = dice;
    sim->owed = NULL;
    sim->called = (Attack){0};
    sim->events_by_side = 0;
    findings_clear(&sim->doubts);
    findings_clear(&sim->findings);
    sim->findings.only_doubts = true;
    decide_memory(sim, &start);
    if (question->from) start = first_state(question);
    simulator_load(sim, &start);
}
