/* The usual sets that do best against a team, by races of best hits. */
#ifndef POKEMON_SEARCH_THREATS_H
#define POKEMON_SEARCH_THREATS_H

#include "pokemon/rules/battle/race.h"

enum { GRID_MEMBER_LIMIT = 12 };

typedef struct {
    Participant participant;
    int wins, losses; /* of its races against the members */
    int lead;         /* in uses, over them all */
    size_t place;     /* among the usual sets, which have the commonest first */
} Threat;

typedef struct {
    Threat *at; /* each form's most dangerous set, the worst first */
    size_t count, capacity;
    size_t sets_tried;
} Threats;

/* `setting` has the field, and its defender has the conditions that every usual set is given. The
 * caller frees threats->at either way. */
arb_status threats_find(const Encounter *setting, const Participant *members, size_t member_count,
                        Distribution *room, Threats *threats, Refusal *error);

#endif
