/* The whole answer about one move: its damage, its chances to knock out, and how far to trust it.
 */
#ifndef POKEMON_RULES_BATTLE_ASSESSMENT_H
#define POKEMON_RULES_BATTLE_ASSESSMENT_H

#include "pokemon/rules/battle/damage.h"
#include "pokemon/rules/battle/knockouts.h"

typedef enum {
    ASSESS_ROLLS, /* one use's damage, and no entries */
    ASSESS_LINE,  /* as much as a calculator's line tells */
    ASSESS_RACE,  /* until a knock-out is as likely as not */
    ASSESS_WHOLE, /* every entry, and the odds */
} Depth;

typedef struct {
    Damage damage;
    Knockouts ko, odds; /* `odds` has entries only in the whole */
} Assessment;

arb_status assess(const Encounter *encounter, Depth depth, Distribution *room,
                  Assessment *assessment, Refusal *error);

bool assessment_is_reliable(const Assessment *assessment);

/* Adds those that are the `first` remark or a later one. */
void assessment_add_remarks(const Assessment *assessment, Remark first, Findings *remarks);

static inline int assessment_hp(const Assessment *assessment) {
    return assessment->damage.sides[DEFENDING].stats[STAT_HP];
}

#endif
