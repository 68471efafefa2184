/* Plays one band against one group of blockers. */
#ifndef MAGIC_SEARCH_BLOCKS_EVALUATOR_H
#define MAGIC_SEARCH_BLOCKS_EVALUATOR_H

#include "magic/rules/fight/divider.h"
#include "magic/search/blocks/blocker_kinds.h"
#include "magic/search/blocks/completion.h"
#include "magic/search/blocks/problem.h"

typedef struct {
    uint32_t kind, count;
} Member;

/* One worker's tools. Starts as all zeros but for the quota, to which the divider points. */
typedef struct {
    Quota quota;
    Divider divider;
    Combatant *combatants;
    size_t combatant_capacity;
    BlockerKinds blockers;
    Completion completions[STAGE_COUNT];
} Evaluator;

/* Plays one band against one group. False when out of memory. */
bool evaluator_weigh(Evaluator *evaluator, const BlockProblem *problem, const Band *band,
                     const Member *members, size_t size, Fight *end);

void evaluator_free(Evaluator *evaluator);

#endif
