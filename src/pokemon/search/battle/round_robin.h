/* Many battles, solved on all threads: each of some sets against each of others. */
#ifndef POKEMON_SEARCH_BATTLE_ROUND_ROBIN_H
#define POKEMON_SEARCH_BATTLE_ROUND_ROBIN_H

#include "pokemon/search/battle/solve.h"

enum { ROUND_ROBIN_LIMIT = 1000000 };

typedef struct {
    const Participant *at;
    size_t count;
} Roster;

typedef struct {
    OneOnOne rules; /* all but its sides */
    Roster sides[SIDE_COUNT];
    Share goal;
    uint64_t budget; /* for each battle */
} RoundRobin;

typedef struct {
    Bounds win;
    bool is_reliable;
} Meeting;

typedef struct {
    Meeting *at;     /* row by row, with the first side's sets as the rows */
    Findings doubts; /* their holders mean nothing */
    uint64_t nodes;
} Meetings;

/* Where both sides have the same sets and rights, each pair is solved once. A battle that was
 * cancelled has the widest bounds. After ARB_OK the caller frees `at`. */
arb_status round_robin_solve(const RoundRobin *round, const arb_search *search, Meetings *meetings,
                             Refusal *error);

/* The mean of a row, and how many of its battles are proved to favour the row, or the column. */
typedef struct {
    size_t set;
    Bounds win;
    size_t favoured, unfavoured, unreliable;
} Record;

/* Fills one for each row, the best first. */
void round_robin_rank(const RoundRobin *round, const Meetings *meetings, Record *records);

#endif
