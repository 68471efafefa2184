#include "magic/rules/by_steps.h"

#include "magic/rules/fight/combatant.h"
#include "magic/rules/steps/damage.h"
#include "magic/rules/steps/declarations.h"
#include "magic/rules/steps/stack.h"

#include <stdlib.h>

/* What is kept from one line of play to the next. */
typedef struct {
    Stack stack;
    Assignment assignment;
    Choices choices;
    Trace trace;
    Objective objective; /* all zeros for the score itself */
} Referee;

static void referee_free(Referee *referee) {
    stack_free(&referee->stack);
    free(referee->assignment.shares);
    choices_free(&referee->choices);
    free(referee->trace.events);
}

static void declare_attackers(Referee *referee, Combat *combat) {
    stack_start(&referee->stack, combat->position);
    trace_attackers(combat->position, combat->trace);
    combat->position->players[ARB_MAGIC_ATTACKING].has_attacked = true;
    combat_apply_all(combat);
}

static void declare_blockers(Combat *combat) {
    trace_blockers(combat->position, combat->trace);
    trace_block_triggers(combat->position, combat->trace);
    combat_apply_all(combat);
}

static void combat_damage(Referee *referee, Combat *combat) {
    damage_assign_and_deal(&referee->assignment, combat);
    state_based_actions(&referee->stack, combat);
    if (!combat_is_over(combat)) damage_trigger_poisonous(&referee->assignment, combat);
}

static void end_of_combat(Combat *combat) {
    const Player *player = &combat->position->players[ARB_MAGIC_ATTACKING];
    for (uint32_t number = 1; number <= player->creature_count; number++) {
        Combatant attacker = combatant_of(&player->creatures[number - 1], 0, 1);
        if (creature_attacks(attacker.creature) && combatant_has(&attacker, ARB_MAGIC_DECAYED))
            trace_death(combat->trace, (Event){combat->phase, EVENT_SACRIFICED, .creature = number},
                        combatant_return(&attacker, false));
    }
    combat_apply_all(combat);
}

/* In each step the keywords' triggers resolve before any other. */
static Combat play_line(Referee *referee, Position *position, int32_t keep_life,
                        arb_magic_phase last) {
    referee->trace.count = 0;
    Combat combat = combat_start(position, &referee->trace, keep_life);
    combat.choices = &referee->choices;
    for (arb_magic_phase phase = ARB_MAGIC_PHASE_ATTACKERS;
         phase <= last && !combat_is_over(&combat); phase++) {
        combat.phase = phase;
        switch (phase) {
        case ARB_MAGIC_PHASE_ATTACKERS: declare_attackers(referee, &combat); break;
        case ARB_MAGIC_PHASE_BLOCKERS: declare_blockers(&combat); break;
        case ARB_MAGIC_PHASE_FIRST_STRIKE:
        case ARB_MAGIC_PHASE_DAMAGE: combat_damage(referee, &combat); break;
        case ARB_MAGIC_PHASE_END: end_of_combat(&combat); break;
        }
        stack_resolve(&referee->stack, &combat);
    }
    return combat;
}

static uint64_t line_cost(const Combat *combat) {
    const Player *players = combat->position->players;
    uint64_t attackers = player_permanent_count(&players[ARB_MAGIC_ATTACKING]);
    uint64_t blockers = player_permanent_count(&players[ARB_MAGIC_DEFENDING]);
    return 4 + (attackers + blockers) * (4 + combat->happened / 8) / 2 + attackers * blockers / 4;
}

/* The first line is played even unpaid, so that there is always a result. */
static arb_status search_lines(Referee *referee, const Position *start, int32_t keep_life,
                               Quota *quota, bool *exact, Refusal *error) {
    Position position = {0};
    arb_status status = ARB_OK;
    while (!referee->choices.searched &&
           (status = position_copy(start, &position, error)) == ARB_OK) {
        Combat combat = play_line(referee, &position, keep_life, ARB_MAGIC_PHASE_END);
        Score score = combat_score(&combat);
        if (referee->objective.score && !combat.illegal && !referee->trace.out_of_memory)
            score = referee->objective.score(referee->objective.data, &position, score);
        bool cut_short = referee->trace.out_of_memory ||
                         (!quota_spend(quota, line_cost(&combat)) && referee->choices.count > 0);
        *exact &= !combat.inexact && !cut_short;
        choices_end_line(&referee->choices, combat.illegal ? NULL : &score, cut_short);
    }
    position_free(&position);
    if (referee->choices.out_of_memory || referee->trace.out_of_memory) return REFUSE_MEMORY(error);
    return status == ARB_OK && !referee->choices.best.options ? ARB_ILLEGAL : status;
}

static arb_status play(Referee referee, Position *position, int32_t keep_life, Quota *quota,
                       Result *result, Refusal *error) {
    bool exact = true;
    arb_status status = search_lines(&referee, position, keep_life, quota, &exact, error);
    if (status == ARB_OK) {
        Combat combat = play_line(&referee, position, keep_life, ARB_MAGIC_PHASE_END);
        combat.inexact = !exact;
        status = result_read(&combat, result, error);
    }
    referee_free(&referee);
    return status;
}

arb_status play_by_steps(Position *position, const Given *given, int32_t keep_life, Quota *quota,
                         Result *result, Refusal *error) {
    return play((Referee){.assignment = {given}}, position, keep_life, quota, result, error);
}

arb_status play_by_steps_for(Position *position, Objective objective, Quota *quota, Result *result,
                             Refusal *error) {
    Given none = {&(Share){0}};
    *result = (Result){0};
    return play((Referee){.assignment = {&none}, .objective = objective}, position, 0, quota,
                result, error);
}

arb_status play_attack_step(Position *position, Refusal *error) {
    Referee referee = {0};
    play_line(&referee, position, 0, ARB_MAGIC_PHASE_ATTACKERS);
    bool played = !referee.trace.out_of_memory;
    referee_free(&referee);
    return played ? ARB_OK : REFUSE_MEMORY(error);
}
