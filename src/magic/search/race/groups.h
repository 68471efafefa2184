/* The groups of blockers that are worth trying against one attacker. */
#ifndef MAGIC_SEARCH_RACE_GROUPS_H
#define MAGIC_SEARCH_RACE_GROUPS_H

#include "magic/search/race/fights.h"

typedef struct {
    const KnownFight *fight;
    int64_t merit;                       /* for the attacker, roughly */
    uint32_t kind_set;                   /* a bit for each kind among the blockers that it takes */
    uint8_t kinds[ENDING_BLOCKER_LIMIT]; /* of each member */
} BlockerGroup;

/* The likeliest first. No blockers at all are a group too. */
typedef struct {
    const KnownFight *unblocked;
    int64_t least_loss; /* that the attacker can be held to */
    bool is_cut_short;  /* larger groups were left out, though they may be of use */
    uint32_t count;
    BlockerGroup groups[];
} GroupList;

typedef struct {
    const Side *blockers; /* all that may block */
    uint64_t blockers_key;
    uint32_t lands, most_members;
    bool is_last_turn; /* so that only the damage counts */
    bool is_urgent;    /* life counts for much in their order */
} GroupQuery;

/* NULL when the search gives up. */
const GroupList *groups_against(Tables *tables, FormId attacker, const GroupQuery *query);

#endif
