/* The one change of member that does most for a team's merit. */
#ifndef POKEMON_SEARCH_SWAP_H
#define POKEMON_SEARCH_SWAP_H

#include "pokemon/model/pool.h"
#include "pokemon/model/team.h"
#include "pokemon/rules/contest.h"
#include "pokemon/rules/duel.h"

/* What a team meets: typings in duels or, if there are no `groups`, opponents in contests. */
typedef struct {
    const Dex *dex;
    const Groups *groups;
    const Entrant *opponents;
    size_t count; /* of the one or the other */
} Opposition;

/* In parts of SCORE_UNIT. */
static inline int opposition_margin(const Opposition *theirs, const Entrant *ours, size_t at) {
    if (!theirs->groups) return contest_stance(theirs->dex, ours, &theirs->opponents[at]).margin;
    Typing typing = ours->forms[0].battler.typing;
    return EIGHTH * pokemon_margin(theirs->dex, typing, theirs->groups->typings[at]);
}

static inline int opposition_weight(const Opposition *theirs, size_t at) {
    return theirs->groups ? theirs->groups->sizes[at] : 1;
}

/* Against one of them: the team's best margin, who has it, and the best without that member. */
typedef struct {
    int best, second;
    size_t member;
} BestTwo;

typedef struct {
    size_t out;
    Id in;       /* none when no swap helps */
    Merit merit; /* after it */
} Swap;

/* `margins` and `merit` are the team's own. Among equals it takes the newcomer with the best base
 * stats, and then the first member. A Mega joins no team that would keep another, and nobody joins
 * one that its format would not let it. */
Swap pokemon_best_swap(const Team *team, const Opposition *opposition, const BestTwo *margins,
                       Merit merit, const Pool *pool);

#endif
