/* The fights of a race. Each is played once, and what it can leave for the next turn is kept. */
#ifndef MAGIC_SEARCH_RACE_FIGHTS_H
#define MAGIC_SEARCH_RACE_FIGHTS_H

#include "magic/rules/fight/endings.h"
#include "magic/search/race/forms.h"

/* An attacker as it was declared, and then its blockers in the order of their forms. */
typedef struct {
    uint32_t count;
    FormId forms[ENDING_ROOM];
} Lineup;

/* What one division of the attacker's damage leaves. */
typedef struct {
    int64_t loss, gain, poison; /* the defender's net loss, and the attacking player's gain */
    FormId forms[ENDING_ROOM];  /* in the next turn, as in the lineup */
} Sequel;

typedef struct {
    Lineup lineup;
    Tally most;            /* that the attacker can reach in each part that can win */
    bool always_stopped;   /* it never damages the player */
    bool always_killed;    /* for good */
    int64_t trade;         /* a rough measure of the deaths, for the order of a search */
    uint32_t sequel_count; /* of those that no other is as good as for the attacker */
    Sequel sequels[];
} KnownFight;

/* NULL when the search gives up. */
const KnownFight *fight_of(Tables *tables, const Lineup *lineup);

/* Whether the defender does at least as well in every way without the blocker at this place. Only
 * this turn's damage counts in the last turn. */
bool fight_wastes(Tables *tables, const KnownFight *fight, size_t at, bool is_last_turn);

/* Whether the same is sure of one more blocker, and will be in any larger group. */
bool fight_would_waste(const Tables *tables, const KnownFight *fight, const Form *blocker,
                       bool is_last_turn);

/* Adds the shares that lead to the sequel. The numbers are as in the lineup. */
void fight_add_shares(Tables *tables, const KnownFight *fight, const Sequel *sequel,
                      const uint32_t *numbers, Position *position);

#endif
