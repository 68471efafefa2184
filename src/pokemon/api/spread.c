/* The cheapest spread. */
#include "pokemon/api/calculator.h"
#include "pokemon/notation/calculator/goal_reader.h"
#include "pokemon/notation/paste/export_writer.h"
#include "pokemon/search/spread/cheapest.h"

#include <stdlib.h>

_Static_assert((int)ARB_POKEMON_OUTSPEED == (int)GOAL_OUTSPEED,
               "the kinds of goal are converted by value");

typedef struct {
    arb_pokemon_calculator *calculator;
    Participant own;
    Standing standing;
    Goal goals[GOAL_LIMIT];
} Problem;

static arb_status read_goal(Problem *problem, const arb_pokemon_goal *given, Goal *goal,
                            Refusal *error) {
    TRY(require(given->text, "a goal's text", error));
    if ((unsigned)given->kind >= GOAL_KINDS)
        return REFUSE(error, ARB_USAGE, "no-such-goal-kind", "there is no kind of goal {kind}",
                      (int)given->kind);
    return goal_read(&problem->calculator->dex, (GoalKind)given->kind, text_of(given->text),
                     &problem->own, &problem->standing, goal, NULL, error);
}

static arb_status check_reliable(Problem *problem, size_t count, const Spread *spread,
                                 bool *reliable, Refusal *error) {
    Findings remarks;
    findings_clear(&remarks);
    for (const Goal *goal = problem->goals; goal < problem->goals + count; goal++)
        TRY(goal_add_remarks(goal, spread, &problem->calculator->room, &remarks, error));
    *reliable = !remarks.has_doubt;
    return ARB_OK;
}

static arb_status solve(Problem *problem, arb_pokemon_goal *goals, SpreadQuestion question,
                        const arb_search *search, arb_pokemon_spread *spread, Refusal *error) {
    for (size_t i = 0; i < question.count; i++) {
        arb_status status = read_goal(problem, &goals[i], &problem->goals[i], error);
        if (status != ARB_OK) refusal_in(error, "goal", i + 1);
        TRY(status);
    }
    Cheapest cheapest;
    TRY(spread_cheapest(&question, search, &cheapest, error));
    *spread =
        (arb_pokemon_spread){cheapest.is_possible, cheapest.is_proven, .spent = cheapest.spent};
    TRY(check_reliable(problem, question.count, &cheapest.spread, &spread->reliable, error));
    for (size_t i = 0; i < question.count; i++) goals[i].clashes = cheapest.clashes[i];
    if (!cheapest.is_possible) return ARB_OK;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) spread->evs[stat] = cheapest.spread.evs[stat];
    spread_apply(&cheapest.spread, &problem->own);
    export_write(&problem->calculator->text, &problem->own.set);
    spread->paste = calculator_end_text(problem->calculator);
    return spread->paste ? ARB_OK : REFUSE_MEMORY(error);
}

static arb_status find(arb_pokemon_calculator *calculator, const arb_pokemon_fighter *fighter,
                       arb_pokemon_goal *goals, size_t count, bool choose_nature,
                       const arb_search *search, arb_pokemon_spread *spread, Refusal *error) {
    TRY(calculator_check_fighter(calculator, fighter, error));
    TRY(require(goals, "the list of goals", error));
    TRY(require(spread, "the spread", error));
    if (count < 1 || count > GOAL_LIMIT)
        return REFUSE(error, ARB_LIMIT, "goal-count", "a spread has from 1 to {most} goals",
                      GOAL_LIMIT);
    Problem *problem = malloc(sizeof *problem);
    if (!problem) return REFUSE_MEMORY(error);
    problem->calculator = calculator;
    problem->own = fighter->participant;
    problem->standing = calculator->standing;
    problem->standing.field = field_joined(fighter->field, problem->standing.field);
    standing_apply_side(&calculator->dex, &problem->standing.sides[ATTACKING], &problem->own);
    memset(problem->own.set.evs, 0, sizeof problem->own.set.evs);
    arb_status status =
        solve(problem, goals, (SpreadQuestion){problem->goals, count, choose_nature}, search,
              spread, error);
    free(problem);
    return status;
}

arb_status arb_pokemon_spread_find(arb_pokemon_calculator *calculator,
                                   const arb_pokemon_fighter *fighter, arb_pokemon_goal *goals,
                                   size_t count, bool choose_nature, const arb_search *search,
                                   arb_pokemon_spread *spread, arb_error *error) {
    Refusal refusal;
    return refusal_export(
        find(calculator, fighter, goals, count, choose_nature, search, spread, &refusal), &refusal,
        error);
}
