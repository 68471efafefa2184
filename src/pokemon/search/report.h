/* The report on a team: its weak points, what its moves miss, and the swap that helps most. */
#ifndef POKEMON_SEARCH_REPORT_H
#define POKEMON_SEARCH_REPORT_H

#include "pokemon/rules/coverage.h"
#include "pokemon/search/swap.h"

typedef struct {
    Id species[ARB_POKEMON_MEMBER_LIMIT]; /* the form by which each member is listed */
    Weaknesses weaknesses;
    Pool walls, unanswered; /* by id: no move hits it for neutral; no member beats it */
    Merit merit;
    Swap swap;
} Report;

/* In duels, by types alone. The team has at most ARB_POKEMON_MEMBER_LIMIT members, and with none
 * the report is empty. The pool and the opponents are of its generation. */
void pokemon_report_on(const Team *team, const Pool *pool, IdList opponents, Report *report);

/* The same in contests. Each member meets each opponent in its best Stance. */
arb_status pokemon_report_against(const Team *team, const Pool *pool, const Entrant *opponents,
                                  size_t count, Report *report, Refusal *error);

#endif
