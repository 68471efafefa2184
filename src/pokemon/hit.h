/* The referee of a single hit. */
#ifndef POKEMON_HIT_H
#define POKEMON_HIT_H

#include "pokemon/battler.h"
#include "pokemon/effects.h"

typedef arb_pokemon_multiplier Multiplier;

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

/* Everything has been checked, and the battlers settled. `trace` may be NULL. */
Multiplier pokemon_strike(const Dex *dex, Attack attack, const Battler *attacker,
                          const Battler *target, Trace *trace);

/* What a bare type does to a settled target. */
static inline Multiplier pokemon_taken(const Dex *dex, Type type, const Battler *target) {
    return pokemon_strike(dex, (Attack){0, type}, &(Battler){0}, target, NULL);
}

/* Below, at or above 0 as the first is less, equal or greater. */
static inline int multiplier_compare(Multiplier a, Multiplier b) {
    int64_t left = (int64_t)a.numerator * b.denominator,
            right = (int64_t)b.numerator * a.denominator;
    return (left > right) - (left < right);
}

/* The same, against neutral. */
static inline int multiplier_sign(Multiplier multiplier) {
    return multiplier_compare(multiplier, (Multiplier){1, 1});
}

#endif
