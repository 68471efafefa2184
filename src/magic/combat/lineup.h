/* A board's creatures sorted into parties and kinds, so that equal ones are handled together. */
#ifndef MAGIC_COMBAT_LINEUP_H
#define MAGIC_COMBAT_LINEUP_H

#include "magic/combat/declare.h"

/* Interchangeable parties of one side. A party is one creature, or one band. */
typedef struct {
    uint32_t first; /* its place in Lineup.numbers */
    uint32_t size;  /* creatures in each party */
    uint32_t count; /* parties */
} Kind;

typedef struct {
    const arb_magic_side *side;
    uint32_t *numbers; /* kind by kind, rising within each */
    Kind *kinds;
    size_t kind_count, creature_count;
} Lineup;

/* Sorts the creatures for which `takes_part` holds. Free the lineup whether it succeeds or not. */
arb_status lineup_make(const arb_magic_side *side, bool (*takes_part)(const Creature *),
                       Lineup *lineup, arb_error *error);
void lineup_free(Lineup *lineup);

static inline const Creature *lineup_creature(const Lineup *lineup, size_t place) {
    return &lineup->side->creatures[lineup->numbers[place] - 1];
}

static inline bool creature_attacks(const Creature *creature) {
    return !creature_is(creature, ARB_MAGIC_HOME);
}

static inline bool creature_may_block(const Creature *creature) {
    return !block_obstacle(creature);
}

/* What the triggers give when the whole lineup attacks. */
Boost lineup_boost(const Lineup *lineup);

#endif
