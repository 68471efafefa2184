#include "pokemon/search/threats.h"

#include "core/list.h"

#include <stdlib.h>

static int compare_threats(const void *first, const void *second) {
    const Threat *one = first, *other = second;
    if (one->wins != other->wins) return other->wins - one->wins;
    if (one->losses != other->losses) return one->losses - other->losses;
    if (one->lead != other->lead) return other->lead - one->lead;
    return (one->place > other->place) - (one->place < other->place);
}

static arb_status weigh(Encounter encounter, const Participant *members, size_t count,
                        Distribution *room, Threat *threat, Refusal *error) {
    encounter.sides[DEFENDING] = threat->participant;
    for (size_t i = 0; i < count; i++) {
        Race race;
        encounter.sides[ATTACKING] = members[i];
        TRY(race_of(&encounter, room, &race, error));
        threat->wins += race.outcome < 0;
        threat->losses += race.outcome > 0;
        threat->lead += race.hits[ATTACKING].uses - race.hits[DEFENDING].uses;
    }
    return ARB_OK;
}

/* The sets of one form come together. */
static arb_status add(Threats *threats, const Threat *threat, Refusal *error) {
    Threat *last = threats->count ? &threats->at[threats->count - 1] : NULL;
    if (last && last->participant.set.species == threat->participant.set.species) {
        if (compare_threats(threat, last) < 0) *last = *threat;
        return ARB_OK;
    }
    Threat *at = list_reserve(threats->at, &threats->capacity, threats->count + 1, sizeof *at);
    if (!at) return REFUSE_MEMORY(error);
    threats->at = at;
    at[threats->count++] = *threat;
    return ARB_OK;
}

arb_status threats_find(const Encounter *setting, const Participant *members, size_t member_count,
                        Distribution *room, Threats *threats, Refusal *error) {
    UsualSets sets = {&setting->dex};
    threats->count = threats->sets_tried = 0;
    for (Set set; usual_next(&sets, &set);) {
        Threat threat = {{set, GIVEN_AS_EXPORT, .conditions = setting->sides[DEFENDING].conditions},
                         .place = threats->sets_tried++};
        TRY(weigh(*setting, members, member_count, room, &threat, error));
        TRY(add(threats, &threat, error));
    }
    if (threats->count) qsort(threats->at, threats->count, sizeof *threats->at, compare_threats);
    return ARB_OK;
}
