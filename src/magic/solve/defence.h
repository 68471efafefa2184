/* The best blocks against one attack. Fights add up, so choosing one group for each attacker, with
 * no blocker used twice and no lethal total, is an integer program. */
#ifndef MAGIC_SOLVE_DEFENCE_H
#define MAGIC_SOLVE_DEFENCE_H

#include "magic/program/program.h"
#include "magic/solve/groups.h"

typedef arb_magic_score Score;

#define LETHAL_SCORE ((Score){.lethal = true})
#define LEAST_SCORE ((Score){false, -NEVER, -NEVER})
#define ANY_SURVIVAL ((Score){false, NEVER, NEVER})

/* One group for `least` to `most` of a party. In a solution the two are equal. */
typedef struct {
    uint32_t party, group, least, most;
} Pick;

typedef struct {
    Pick *picks;
    size_t count, capacity;
} Picks;

/* A roster, and what it was made for, so that the next attack may use it again. */
typedef struct {
    Roster roster;
    Roster deeper; /* if it has groups, it stands in for the other in the present attack */
    bool reusable;
    Stance stance;
    unsigned dangers;
    int64_t power, toughness;
} Shelf;

/* Keeps its memory and its rosters from one attack to the next, between the same two lineups. */
typedef struct {
    const arb_search *search; /* for its workers; NULL to work alone */
    Scout *scouts;            /* one for each worker */
    Allowance allowance;      /* for each roster */
    Allowance reserve;        /* shared by those that need more, in a second search */
    bool shallow;             /* there is no second search */
    bool keep_dear;   /* the second search keeps the groups that the best blocks cannot use */
    unsigned dangers; /* watched in every attack, so that its rosters serve the next */
    Tally lethal;

    Brief brief;
    int64_t duties; /* that legal blocks meet */
    Shelf *shelves; /* two for each place in the attackers' lineup */
    bool deepened;  /* some shelf may have a deeper roster */
    Calling *callings;
    Program program;
    Picks offered, chosen;
    Post *plan, *fallback;
    const Lineup *attackers;
} Defence;

typedef struct {
    Score score; /* of Defence.plan */
    Score bound; /* no blocks have less */
    bool exact;  /* all damage was divided as is best; if not, the true score may be higher */
    bool proven; /* and the score is the bound */
} Verdict;

/* `worker` is the number that the first scout's quota goes by. Free it either way. */
arb_status defence_start(Defence *defence, const Assault *assault, Budget *budget,
                         const arb_search *search, unsigned worker, arb_error *error);
void defence_free(Defence *defence);

/* Sets `allowance` and `reserve` from the budget. Each of them comes to about `bytes` in all. */
void defence_allow(Defence *defence, size_t bytes);

/* Leaves the best blocks in `plan` or, as soon as it has some, any that score at most `enough`. */
arb_status defence_solve(Defence *defence, Score enough, Verdict *verdict, arb_error *error);

/* After a lethal verdict, changes `plan` to the blocks that come nearest to surviving. If one part
 * alone is always lethal, *part is that and *least its least; otherwise it is TALLY_MATERIAL. */
arb_status defence_come_nearest(Defence *defence, TallyPart *part, int64_t *least,
                                arb_error *error);

static inline Shelf *defence_shelf(const Defence *defence, size_t party) {
    const Party *of = &defence->brief.assault->parties[party];
    return &defence->shelves[2 * of->troops->first + of->optional];
}

static inline Roster *defence_roster(const Defence *defence, size_t party) {
    Shelf *shelf = defence_shelf(defence, party);
    return shelf->deeper.count > 0 ? &shelf->deeper : &shelf->roster;
}

#endif
