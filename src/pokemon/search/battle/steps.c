#include "pokemon/search/battle/steps.h"

#include "core/list.h"
#include "pokemon/rules/singles/entry.h"
#include "pokemon/rules/singles/memory.h"

#include <stdlib.h>

uint32_t steps_add_forks(Steps *steps, size_t count) {
    size_t first = steps->fork_count;
    Fork *forks = list_reserve(steps->forks, &steps->fork_capacity, first + count, sizeof *forks);
    steps->has_failed |= !forks;
    if (!forks) return 0;
    steps->forks = forks;
    memset(forks + first, 0, count * sizeof *forks);
    steps->fork_count += count;
    return (uint32_t)first;
}

static bool add_step(Steps *steps, Step step) {
    Step *all = list_reserve(steps->at, &steps->capacity, steps->count + 1, sizeof *all);
    if (!all) return false;
    steps->at = all;
    if (step_is_by_chance(&step)) step.tree = steps_add_forks(steps, 1);
    all[steps->count++] = step;
    return !steps->has_failed;
}

/* The nearer horizon counted fewer PP, so what it proved holds for every state that it took as
 * the same. */
static uint32_t find_earlier(const Steps *steps, BattleState state) {
    const Steps *earlier = steps->earlier;
    int turns_left = earlier ? earlier->sim.horizon - state.progress.turn : 0;
    uint32_t number;
    if (turns_left <= 0) return 0;
    for (Side side = 0; side < SIDE_COUNT; side++)
        mark_ample_pp(&steps->sim, side, turns_left, state.sides[side].pp);
    if (!situations_find(&earlier->situations, &state, &number)) return 0;
    return earlier->step_of_situation[number] + 1;
}

static bool gauge_pace(Steps *steps, const BattleState *state, Pace *pace) {
    Battle pairing = state->battle;
    for (Side side = 0; side < SIDE_COUNT; side++)
        pairing.sides[side].hp = pairing.sides[side].toxic_turns = 0;
    size_t known = steps->pairings.count;
    uint32_t number;
    Hitting *all = list_reserve(steps->hittings, &steps->hitting_capacity, known + 1, sizeof *all);
    if (all) steps->hittings = all;
    if (!all || !numbering_add(&steps->pairings, &pairing, &number)) return false;
    if (number == known) all[number] = hitting_of(&steps->sim);
    *pace = pace_of(state, &all[number]);
    return true;
}

static bool add_choice(Steps *steps, const BattleState *state, Step step) {
    Choices choices[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        choices[side] = choices_of(&steps->sim, side);
        step.counts[side] = choices[side].count;
    }
    step.kind = step.turn < steps->sim.horizon ? STEP_CHOICE : STEP_HORIZON;
    step.earlier = find_earlier(steps, *state);
    if (!gauge_pace(steps, state, &step.pace) || !add_step(steps, step)) return false;
    if (step.kind == STEP_HORIZON) return true;
    step.kind = STEP_CHANCE;
    step.is_pair = true;
    for (unsigned row = 0; row < step.counts[FIRST_SIDE]; row++)
        for (unsigned column = 0; column < step.counts[SECOND_SIDE]; column++) {
            step.likeness++;
            step.earlier += step.earlier != 0;
            step.chosen[FIRST_SIDE] = choices[FIRST_SIDE].at[row];
            step.chosen[SECOND_SIDE] = choices[SECOND_SIDE].at[column];
            if (!add_step(steps, step)) return false;
        }
    return true;
}

static bool has_hits_to_come(const BattleState *state) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (state->sides[side].will_move || state->sides[side].volatiles[VOLATILE_FUTURE_MOVE] == 1)
            return true;
    return state->progress.phase == PHASE_ENTRY || state->battle.use.hits_left > 1;
}

bool steps_find(Steps *steps, const BattleState *state, uint32_t *step) {
    size_t known = steps->situations.wholes.count;
    uint32_t situation, *places = list_reserve(steps->step_of_situation, &steps->situation_capacity,
                                               known + 1, sizeof *places);
    if (places) steps->step_of_situation = places;
    if (!places || !situations_add(&steps->situations, state, &situation)) return false;
    if (situation == known) places[situation] = (uint32_t)steps->count;
    *step = places[situation];
    if (situation < known) return true;
    Step added = {situation, likeness_of(state), .turn = state->progress.turn,
                  .kind = has_hits_to_come(state) ? STEP_CHANCE : STEP_PASSING};
    for (Side side = 0; side < SIDE_COUNT; side++)
        added.most_hp[side] = state->battle.sides[side].stats[STAT_HP];
    return state->progress.phase == PHASE_CHOICE ? add_choice(steps, state, added)
                                                 : add_step(steps, added);
}

void steps_open(Steps *steps, const OneOnOne *question, int horizon, const Steps *earlier) {
    *steps = (Steps){.earlier = earlier,
                     .situations = situations_start(),
                     .owed = {sizeof(Owed)},
                     .pairings = {sizeof(Battle)}};
    simulator_open(&steps->sim, question, NULL);
    steps->sim.horizon = horizon;
    BattleState start = first_state(question);
    uint32_t entry;
    steps->has_failed = !steps_find(steps, &start, &entry);
}

void steps_close(Steps *steps) {
    situations_free(&steps->situations);
    numbering_free(&steps->owed);
    numbering_free(&steps->pairings);
    free(steps->step_of_situation);
    free(steps->at);
    free(steps->forks);
    free(steps->hittings);
    *steps = (Steps){0};
}

size_t steps_bytes(const Steps *steps) {
    return situations_bytes(&steps->situations) + numbering_bytes(&steps->owed) +
           numbering_bytes(&steps->pairings) + steps->capacity * sizeof(Step) +
           steps->fork_capacity * sizeof(Fork) + steps->situation_capacity * sizeof(uint32_t) +
           steps->hitting_capacity * sizeof(Hitting);
}
