#include "magic/search/blocks/evaluator.h"

#include "core/list.h"

#include <stdlib.h>

static void allow_withdrawal(Tally *tally) {
    if (tally_compare(tally, &(Tally){{0}}) < 0)
        tally->of[TALLY_MATERIAL] = tally->of[TALLY_LIFE] = 0;
    for (TallyPart part = TALLY_AFFLICT; part < TALLY_COUNT; part++)
        tally->of[part] = most_of(tally->of[part], 0);
}

bool evaluator_weigh(Evaluator *evaluator, const BlockProblem *problem, const Band *band,
                     const Member *members, size_t size, Fight *end) {
    Fight start = {.attackers = band->size, .count = band->size + size};
    start.combatants = list_reserve(evaluator->combatants, &evaluator->combatant_capacity,
                                    start.count, sizeof(Combatant));
    if (!start.combatants) return false;
    evaluator->combatants =
        memcpy(start.combatants, band->combatants, band->size * sizeof(Combatant));
    for (size_t at = 0; at < size; at++) {
        start.combatants[band->size + at] = problem->attack->blocker_combatants[members[at].kind];
        start.combatants[band->size + at].count = members[at].count;
    }
    evaluator->divider.quota = &evaluator->quota;
    evaluator->divider.for_life = problem->policy != POLICY_SCORE;
    if (!divider_weigh(&evaluator->divider, &start, problem->dangers, end)) return false;
    if (problem->policy == POLICY_BOTH) {
        Tally for_life = end->tally;
        evaluator->divider.for_life = false;
        if (!divider_weigh(&evaluator->divider, &start, problem->dangers, end)) return false;
        for (TallyPart part = TALLY_AFFLICT; part < TALLY_COUNT; part++)
            end->tally.of[part] = least_of(end->tally.of[part], for_life.of[part]);
    }
    if (band->optional) allow_withdrawal(&end->tally);
    return !evaluator->divider.out_of_memory;
}

void evaluator_free(Evaluator *evaluator) {
    if (evaluator->quota.budget) quota_close(&evaluator->quota);
    divider_free(&evaluator->divider);
    free(evaluator->combatants);
    free(evaluator->blockers.kinds);
    for (size_t stage = 0; stage < STAGE_COUNT; stage++)
        completion_free(&evaluator->completions[stage]);
}
