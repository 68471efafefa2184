/* Every state in which a turn can end, with its chance. */
#ifndef POKEMON_RULES_SINGLES_OUTCOMES_H
#define POKEMON_RULES_SINGLES_OUTCOMES_H

#include "core/numbering.h"
#include "pokemon/rules/battle/distribution.h"
#include "pokemon/rules/singles/turn.h"

enum { OUTCOME_LIMIT = 1 << 18 };

/* Each state once. Starts as all zeros. Chances are rounded down. */
typedef struct {
    Numbering states;
    Chance *chances;
    size_t capacity;
} Outcomes;

static inline const BattleState *outcome_state(const Outcomes *outcomes, size_t index) {
    return numbering_value(&outcomes->states, (uint32_t)index);
}

/* From the simulator's state, after a choice or before the entry, to the next choice or the end.
 * The simulator must be loaded anew afterwards, and the caller frees the outcomes either way. */
arb_status outcomes_of(Simulator *sim, Outcomes *outcomes, Refusal *error);

void outcomes_free(Outcomes *outcomes);

#endif
