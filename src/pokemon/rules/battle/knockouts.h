/* The exact chance of a knock-out within each number of uses of a move. */
#ifndef POKEMON_RULES_BATTLE_KNOCKOUTS_H
#define POKEMON_RULES_BATTLE_KNOCKOUTS_H

#include "pokemon/rules/battle/distribution.h"

enum { FEWEST_USES = 4, MOST_USES = 9 };

typedef struct {
    bool by_chance; /* misses and critical hits are left to chance */
    int uses;       /* at most MOST_USES */
    Chance enough;  /* unless this is 0, it stops at the first entry that reaches it */
} KnockoutQuestion;

typedef struct {
    Chance within[MOST_USES]; /* entry n is for n + 1 uses; CERTAINTY is exact, and so is 0 */
    int count;                /* it ends once nothing more can change, but not under FEWEST_USES */
    int first;                /* the fewest uses that can knock out, or 0 */
    bool user_may_faint;      /* before the target does */
    bool is_cut;              /* there were too many battles to follow; later entries are too low */
    uint8_t stats_read[ROLE_COUNT];
    Findings findings;
    size_t findings_to_first; /* how many of them bear on the `first` entry */
} Knockouts;

/* `given` is as battle_open takes it. Fails only for want of memory. */
arb_status knockouts_of(const Encounter *encounter, const Battle *given, KnockoutQuestion question,
                        Distribution *room, Knockouts *knockouts, Refusal *error);

#endif
