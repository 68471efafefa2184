/* An attacker and a target, and what would change if either had another of its abilities. */
#ifndef POKEMON_RULES_MATCHUP_H
#define POKEMON_RULES_MATCHUP_H

#include "pokemon/rules/hit.h"

typedef enum { TARGET, ATTACKER, PARTY_COUNT } Party;

typedef struct {
    const Dex *dex;
    Battler sides[PARTY_COUNT];
} Matchup;

static inline Multiplier matchup_hit(const Matchup *matchup, Attack attack, Trace *trace) {
    return pokemon_hit(matchup->dex, attack, &matchup->sides[ATTACKER], &matchup->sides[TARGET],
                       trace);
}

typedef struct {
    Attack at[TYPE_END];
    size_t count;
} Attacks;

/* Each type of the generation's chart, as a bare attack. */
Attacks pokemon_every_type(const Dex *dex);

/* An attack whose multiplier would be different if a side had an ability that it may have. */
typedef struct {
    Party side;
    Id ability;
    Attack attack;
    Multiplier multiplier;
} Alternative;

typedef struct {
    Alternative at[PARTY_COUNT * ARB_POKEMON_ABILITY_SLOTS * TYPE_END];
    size_t count;
} Alternatives;

/* Adds those of one side, by ability. There are none unless its ability was left open. */
void matchup_add_alternatives(const Matchup *matchup, Party side, const Attacks *attacks,
                              Alternatives *alternatives);

/* Whether it has an ability that its species cannot have. */
static inline bool has_foreign_ability(const Dex *dex, const Battler *battler) {
    return battler->species && battler->ability &&
           !pokemon_may_have(dex, battler->species, battler->ability);
}

#endif
