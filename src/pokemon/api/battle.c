#include "arbitro/pokemon_battle.h"

#include "pokemon/api/calculator.h"
#include "pokemon/rules/singles/admission.h"
#include "pokemon/rules/singles/outcomes.h"
#include "pokemon/search/battle/solve.h"

#include <stdlib.h>

_Static_assert((int)ARB_POKEMON_FORCED == CHOICE_FORCED &&
                   (int)ARB_POKEMON_TERASTALLIZE == CHOICE_TERA &&
                   (int)ARB_POKEMON_CHOICE_SLOTS == CHOICE_LIMIT,
               "a choice is passed on as it is");

struct arb_pokemon_battle {
    OneOnOne question;
    SeededDice dice;
    Simulator sim;
};

static arb_status read_question(const arb_pokemon_calculator *calculator,
                                const arb_pokemon_fighter *const fighters[SIDE_COUNT],
                                const arb_pokemon_battle_options *options, OneOnOne *question,
                                Refusal *error) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        TRY(calculator_check_fighter(calculator, fighters[side], error));
    TRY(battle_check_rules(&calculator->dex, error));
    if (options->turns < 0 || options->turns > TURN_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-battle-turns",
                      "a battle has from 1 to {most} turns", TURN_LIMIT);
    *question = (OneOnOne){calculator->dex, .turns = options->turns ? options->turns : TURN_LIMIT};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        question->sides[side] = fighters[side]->participant;
        question->may_terastallize[side] = options->may_terastallize[side];
        TRY(battle_admit(&question->dex, &question->sides[side], fighters[side]->named_field,
                         error));
    }
    return ARB_OK;
}

static arb_status open_battle(const OneOnOne *question, uint64_t seed, arb_pokemon_battle **battle,
                              Refusal *error) {
    arb_pokemon_battle *made = *battle = malloc(sizeof *made);
    if (!made) return REFUSE_MEMORY(error);
    made->question = *question;
    made->dice = seeded_dice((Random){seed});
    simulator_open(&made->sim, &made->question, &made->dice.dice);
    return ARB_OK;
}

static arb_status make_battle(const arb_pokemon_calculator *calculator,
                              const arb_pokemon_fighter *const fighters[SIDE_COUNT],
                              const arb_pokemon_battle_options *options,
                              arb_pokemon_battle **battle, Refusal *error) {
    static const arb_pokemon_battle_options usual = {0};
    OneOnOne question;
    TRY(require(battle, "the battle", error));
    *battle = NULL;
    if (!options) options = &usual;
    TRY(read_question(calculator, fighters, options, &question, error));
    TRY(open_battle(&question, options->seed, battle, error));
    simulator_play(&(*battle)->sim);
    return ARB_OK;
}

arb_status arb_pokemon_battle_new(const arb_pokemon_calculator *calculator,
                                  const arb_pokemon_fighter *first,
                                  const arb_pokemon_fighter *second,
                                  const arb_pokemon_battle_options *options,
                                  arb_pokemon_battle **battle, arb_error *error) {
    Refusal refusal;
    const arb_pokemon_fighter *fighters[] = {first, second};
    return refusal_export(make_battle(calculator, fighters, options, battle, &refusal), &refusal,
                          error);
}

static arb_status copy_battle(const arb_pokemon_battle *battle, uint64_t seed,
                              arb_pokemon_battle **copy, Refusal *error) {
    BattleState state;
    TRY(require(copy, "the copy", error));
    *copy = NULL;
    TRY(require(battle, "the battle", error));
    TRY(open_battle(&battle->question, seed, copy, error));
    simulator_save(&battle->sim, &state);
    simulator_load(&(*copy)->sim, &state);
    (*copy)->sim.doubts = battle->sim.doubts;
    return ARB_OK;
}

arb_status arb_pokemon_battle_copy(const arb_pokemon_battle *battle, uint64_t seed,
                                   arb_pokemon_battle **copy, arb_error *error) {
    Refusal refusal;
    return refusal_export(copy_battle(battle, seed, copy, &refusal), &refusal, error);
}

void arb_pokemon_battle_free(arb_pokemon_battle *battle) { free(battle); }

bool arb_pokemon_battle_is_over(const arb_pokemon_battle *battle) {
    return !battle || battle->sim.progress.phase == PHASE_OVER;
}

int arb_pokemon_battle_winner(const arb_pokemon_battle *battle) {
    static const int by_halves[] = {2, 0, 1};
    return battle ? by_halves[halves_won(&battle->sim.progress)] : 0;
}

int arb_pokemon_battle_turns(const arb_pokemon_battle *battle) {
    return battle ? battle->sim.progress.turn + is_decided(&battle->sim) : 0;
}

bool arb_pokemon_battle_is_reliable(const arb_pokemon_battle *battle) {
    return battle && !battle->sim.doubts.has_doubt;
}

size_t arb_pokemon_battle_choices(arb_pokemon_battle *battle, int side,
                                  arb_pokemon_choice choices[ARB_POKEMON_CHOICE_SLOTS]) {
    if (arb_pokemon_battle_is_over(battle) || !choices || side < 1 || side > SIDE_COUNT) return 0;
    Choices open = choices_of(&battle->sim, (Side)(side - 1));
    memcpy(choices, open.at, open.count);
    return open.count;
}

static arb_status check_goes_on(const arb_pokemon_battle *battle, Refusal *error) {
    TRY(require(battle, "the battle", error));
    if (!arb_pokemon_battle_is_over(battle)) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "battle-is-over", "the battle is over");
}

static arb_status choose(arb_pokemon_battle *battle, const Choice chosen[SIDE_COUNT],
                         Refusal *error) {
    TRY(check_goes_on(battle, error));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Choices open = choices_of(&battle->sim, side);
        if (!memchr(open.at, chosen[side], open.count))
            return REFUSE(error, ARB_ILLEGAL, "no-such-choice",
                          "side {side} cannot choose {choice} now", (int)side + 1,
                          (int)chosen[side]);
    }
    simulator_choose(&battle->sim, chosen);
    return ARB_OK;
}

arb_status arb_pokemon_battle_play(arb_pokemon_battle *battle, arb_pokemon_choice first,
                                   arb_pokemon_choice second, arb_error *error) {
    Refusal refusal;
    arb_status status = choose(battle, (Choice[]){first, second}, &refusal);
    if (status == ARB_OK) simulator_play(&battle->sim);
    return refusal_export(status, &refusal, error);
}

static arb_status list_outcomes(const arb_pokemon_battle *battle, const Choice chosen[SIDE_COUNT],
                                arb_pokemon_outcome_fn *hear, void *context, Refusal *error) {
    arb_pokemon_battle *after;
    Outcomes outcomes = {0};
    if (!hear) return require(NULL, "the listener", error);
    TRY(copy_battle(battle, 0, &after, error));
    arb_status status = choose(after, chosen, error);
    if (status == ARB_OK) status = outcomes_of(&after->sim, &outcomes, error);
    for (size_t i = 0; status == ARB_OK && i < outcomes.states.count; i++) {
        simulator_load(&after->sim, outcome_state(&outcomes, i));
        if (!hear(context, after, (double)outcomes.chances[i] / (double)CERTAINTY)) break;
    }
    outcomes_free(&outcomes);
    free(after);
    return status;
}

arb_status arb_pokemon_battle_outcomes(const arb_pokemon_battle *battle, arb_pokemon_choice first,
                                       arb_pokemon_choice second, arb_pokemon_outcome_fn *hear,
                                       void *context, arb_error *error) {
    Refusal refusal;
    return refusal_export(list_outcomes(battle, (Choice[]){first, second}, hear, context, &refusal),
                          &refusal, error);
}

static arb_status look(const arb_pokemon_battle *battle, int number,
                       arb_pokemon_battle_side *standing, Refusal *error) {
    TRY(require(battle, "the battle", error));
    TRY(require(standing, "the side", error));
    if (number < 1 || number > SIDE_COUNT)
        return REFUSE(error, ARB_USAGE, "no-such-battle-side", "a side is 1 or 2");
    Side side = (Side)(number - 1);
    const Active *active = &battle->sim.referee.battle.sides[role_of(&battle->sim, side)];
    const Combatant *own = &battle->sim.sides[side];
    const Set *set = &battle->question.sides[side].set;
    *standing = (arb_pokemon_battle_side){
        active->species,
        active->ability,
        active->item,
        .tera = active->tera,
        active->hp,
        active->stats[STAT_HP],
        own->substitute,
        .status = active->status ? pokemon_status_terms[active->status].word : NULL};
    for (size_t slot = 0; slot < set->move_count; slot++) {
        standing->moves[slot] = set->moves[slot].move;
        standing->pp[slot] = own->pp[slot];
    }
    for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++)
        standing->boosts[stage - STAT_ATK] = (int)active->boosts.at[stage];
    return ARB_OK;
}

arb_status arb_pokemon_battle_look(const arb_pokemon_battle *battle, int side,
                                   arb_pokemon_battle_side *standing, arb_error *error) {
    Refusal refusal;
    return refusal_export(look(battle, side, standing, &refusal), &refusal, error);
}

static arb_pokemon_chance chance_of(Bounds bounds) {
    return (arb_pokemon_chance){(double)bounds.estimate / WHOLE, (double)bounds.low / WHOLE,
                                (double)bounds.high / WHOLE};
}

static void export_solution(const BattleSolution *found, arb_pokemon_solution *solution) {
    const BattleValue *value = &found->value;
    *solution = (arb_pokemon_solution){chance_of(value->win), bounds_are_proven(value->win),
                                       !value->doubts.has_doubt, value->nodes};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        solution->counts[side] = found->choices[side].count;
        for (size_t i = 0; i < solution->counts[side]; i++) {
            solution->choices[side][i] = found->choices[side].at[i];
            solution->mixes[side][i] = (double)found->mixes[side].of[i] / WHOLE;
        }
    }
    for (size_t row = 0; row < solution->counts[FIRST_SIDE]; row++)
        for (size_t column = 0; column < solution->counts[SECOND_SIDE]; column++)
            solution->table[row][column] = chance_of(found->table.at[row][column]);
}

static arb_status solve(const arb_pokemon_battle *battle, double within, const arb_search *search,
                        arb_pokemon_solution *solution, Refusal *error) {
    TRY(check_goes_on(battle, error));
    TRY(require(solution, "the solution", error));
    if (!(within >= 0 && within <= 1))
        return REFUSE(error, ARB_LIMIT, "bounds-not-a-share",
                      "the bounds can be from 0 to 1 apart");
    BattleState now;
    OneOnOne question = battle->question;
    simulator_save(&battle->sim, &now);
    question.from = &now;
    BattleSolution *found = malloc(sizeof *found);
    if (!found) return REFUSE_MEMORY(error);
    arb_status status = battle_solve(&question, (Share)(within * WHOLE), search, found, error);
    if (status == ARB_OK) export_solution(found, solution);
    if (status == ARB_OK) solution->reliable &= arb_pokemon_battle_is_reliable(battle);
    free(found);
    return status;
}

arb_status arb_pokemon_battle_solve(const arb_pokemon_battle *battle, double within,
                                    const arb_search *search, arb_pokemon_solution *solution,
                                    arb_error *error) {
    Refusal refusal;
    return refusal_export(solve(battle, within, search, solution, &refusal), &refusal, error);
}
