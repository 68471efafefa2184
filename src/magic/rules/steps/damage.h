/* A combat damage step on the whole battlefield at once (510). */
#ifndef MAGIC_RULES_STEPS_DAMAGE_H
#define MAGIC_RULES_STEPS_DAMAGE_H

#include "magic/rules/fight/shares.h"
#include "magic/rules/steps/combat.h"

/* Starts as all zeros but for `given`, and keeps its memory from one step to the next. */
typedef struct {
    const Given *given;
    Share *shares; /* all that is assigned in the step */
    size_t count, capacity;
    bool has_banding; /* any creature */
} Assignment;

/* Before the first step. False if there is none, since no creature strikes first. */
bool damage_note_first_strikers(Combat *combat);

/* Has the players divide the damage of the combat's present step, and deals it. */
void damage_assign_and_deal(Assignment *assignment, Combat *combat);

/* Afterwards in a plain position, the triggers of poisonous (702.70a). */
void damage_trigger_poisonous(const Assignment *assignment, Combat *combat);

#endif
