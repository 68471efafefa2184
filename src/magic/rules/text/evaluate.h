/* What the terms of rules text come to in a position. */
#ifndef MAGIC_RULES_TEXT_EVALUATE_H
#define MAGIC_RULES_TEXT_EVALUATE_H

#include "magic/model/position.h"

typedef struct {
    const Position *position;
    Reference self;
    const Trigger *trigger; /* NULL for a static ability */
    Reference affected, candidate;
    bool in_layers; /* sizes are those that were last noted, before this pass or action */
} Scope;

/* Starts as all zeros. */
typedef struct {
    Reference member;
    uint32_t step;
} Cursor;

/* Steps through the players and permanents that the noun means. One that is meant by itself may
 * have left the battlefield. */
bool noun_next(const Scope *scope, const Noun *noun, Cursor *cursor);
bool noun_holds(const Scope *scope, const Noun *noun, Reference reference);

bool test_passes(const Scope *scope, const Test *test, Reference candidate);
int64_t amount_value(const Scope *scope, const Amount *amount);

static inline bool condition_holds(const Scope *scope, const Test *condition) {
    return !condition || test_passes(scope, condition, scope->self);
}

/* One member's part in an amount that is added up over a noun. */
int64_t amount_part(const Scope *scope, const Amount *amount, Reference member);

/* Whether it is attacking or blocking now. */
bool is_in_combat_now(const Position *position, Reference reference);

#endif
