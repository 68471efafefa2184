#include "pokemon/rules/singles/outcomes.h"

#include "core/list.h"

#include <stdlib.h>

/* Goes through every way that the dice of one step can fall, as an odometer does. */
typedef struct {
    Dice dice;
    uint8_t faces[MOST_DICE_IN_A_STEP], counts[MOST_DICE_IN_A_STEP];
    unsigned cast, fixed;
    Chance chance;
} Odometer;

static unsigned cast_in_turn(Dice *dice, const Die *die) {
    Odometer *odometer = (Odometer *)dice;
    unsigned at = odometer->cast++;
    assert(at < MOST_DICE_IN_A_STEP);
    if (at >= odometer->fixed) odometer->faces[at] = 0;
    odometer->counts[at] = die->faces;
    Chance weight = die->weights[odometer->faces[at]], before = odometer->chance;
    odometer->chance = before / die->total * weight + before % die->total * weight / die->total;
    return odometer->faces[at];
}

static bool advance(Odometer *odometer) {
    unsigned at = odometer->cast;
    while (at && odometer->faces[at - 1] + 1 == odometer->counts[at - 1]) at--;
    if (at) odometer->faces[at - 1]++;
    odometer->fixed = at;
    return at;
}

static arb_status add_outcome(Outcomes *outcomes, const BattleState *state, Chance chance,
                              Refusal *error) {
    size_t known = outcomes->states.count;
    uint32_t number;
    if (known == OUTCOME_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-outcomes", "a turn has more than {most} outcomes",
                      OUTCOME_LIMIT);
    Chance *chances =
        list_reserve(outcomes->chances, &outcomes->capacity, known + 1, sizeof *chances);
    if (chances) outcomes->chances = chances;
    outcomes->states.size = sizeof *state;
    if (!chances || !numbering_add(&outcomes->states, state, &number)) return REFUSE_MEMORY(error);
    chances[number] = number == known ? chance : chances[number] + chance;
    return ARB_OK;
}

static arb_status take_step(Simulator *sim, const BattleState *from, Chance chance,
                            Outcomes *pending, Outcomes *ended, Refusal *error) {
    Odometer odometer = {{cast_in_turn}};
    Dice *dice = sim->dice;
    arb_status status;
    sim->dice = &odometer.dice;
    do {
        BattleState state;
        odometer.cast = 0;
        odometer.chance = chance;
        simulator_load(sim, from);
        simulator_step(sim);
        simulator_save(sim, &state);
        status = add_outcome(phase_is_at_rest(state.progress.phase) ? ended : pending, &state,
                             odometer.chance, error);
    } while (status == ARB_OK && advance(&odometer));
    sim->dice = dice;
    return status;
}

arb_status outcomes_of(Simulator *sim, Outcomes *outcomes, Refusal *error) {
    BattleState start;
    Outcomes now = {0};
    simulator_save(sim, &start);
    arb_status status = add_outcome(&now, &start, CERTAINTY, error);
    while (status == ARB_OK && now.states.count) {
        Outcomes next = {0};
        for (size_t i = 0; status == ARB_OK && i < now.states.count; i++)
            status = take_step(sim, outcome_state(&now, i), now.chances[i], &next, outcomes, error);
        outcomes_free(&now);
        now = next;
    }
    outcomes_free(&now);
    return status;
}

void outcomes_free(Outcomes *outcomes) {
    numbering_free(&outcomes->states);
    free(outcomes->chances);
    *outcomes = (Outcomes){0};
}
