/* What happens before a player would get priority (117.5): state-based actions, and then triggered
 * abilities. */
#ifndef MAGIC_RULES_STEPS_STACK_H
#define MAGIC_RULES_STEPS_STACK_H

#include "magic/rules/steps/combat.h"

/* Starts as all zeros, and keeps its memory from one combat to the next. */
typedef struct {
    Trigger *triggers; /* `size` on the stack, and then those that wait to go on it */
    size_t size, count, capacity;
    size_t checked;      /* the events that have been checked for triggers */
    size_t ordered;      /* and those whose triggers are on the stack */
    uint32_t checked_at; /* the position's clock at the last check */
} Stack;

/* Empties it for a combat that starts from the position. */
void stack_start(Stack *stack, const Position *position);
void stack_free(Stack *stack);

/* Repeats them until none applies (704.3), and notes what has triggered. */
void state_based_actions(Stack *stack, Combat *combat);

/* Goes on until nothing triggers and the stack is empty, or the game is over. */
void stack_resolve(Stack *stack, Combat *combat);

#endif
