/* The referee of a single hit. */
#ifndef POKEMON_RULES_HIT_H
#define POKEMON_RULES_HIT_H

#include "pokemon/model/battler.h"
#include "pokemon/rules/effects.h"

/* The move, ability or item behind an effect; or the target's type, for a rule about it. */
typedef struct {
    Kind kind;
    Id id;
} Cause;

/* An entry of the chart, or an effect that made a difference or would have. */
typedef struct {
    const Effect *effect; /* NULL for an entry */
    Cause cause, cancelled_by;
    Type attack, against; /* of an entry; an effect on an entry has `against` too */
    Multiplier factor;    /* of an entry */
} Step;

enum { STEP_LIMIT = 24 };

typedef struct {
    Type type; /* the attack's, after any retyping */
    uint32_t traits;
    Step steps[STEP_LIMIT];
    size_t step_count;
} Trace;

/* The attack has been checked. `trace` may be NULL. */
Multiplier pokemon_hit(const Dex *dex, Attack attack, const Battler *attacker,
                       const Battler *target, Trace *trace);

/* What a bare type does, from an unnamed attacker. */
Multiplier pokemon_taken(const Dex *dex, Type type, const Battler *target);

/* A move as its user would use it, whatever the target. */
typedef struct {
    Type type;
    bool damaging;
} MoveUse;

MoveUse pokemon_move_use(const Dex *dex, Attack attack, const Battler *user);

/* A battler with no species, types, ability or item. */
extern const Battler pokemon_unnamed;

#endif
