/* The report on a team: its weak points, what its moves miss, and the swap that helps most. */
#ifndef POKEMON_SEARCH_REPORT_H
#define POKEMON_SEARCH_REPORT_H

#include "pokemon/rules/coverage.h"
#include "pokemon/search/swap.h"

typedef struct {
    Id species[ARB_POKEMON_MEMBER_LIMIT]; /* the form in which each member duels */
    Weaknesses weaknesses;
    Pool walls, unanswered; /* by id: no move hits it for neutral; no member beats it */
    Tally tally;
    Swap swap;
} Report;

/* In duels, by types alone. The team has at most ARB_POKEMON_MEMBER_LIMIT members, and with none
 * the report is empty. The pool and the opponents are of its generation. */
void pokemon_report_on(const Team *team, const Pool *pool, IdList opponents, Report *report);

/* The same in contests. An opponent with two forms counts as whichever is worse for a member. */
arb_status pokemon_report_against(const Team *team, const Pool *pool, const Opponent *opponents,
                                  size_t count, Report *report, Refusal *error);

/* A member in the form in which it duels. */
Contestant pokemon_member_contestant(const Team *team, size_t member);

#endif
