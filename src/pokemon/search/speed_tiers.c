#include "pokemon/search/speed_tiers.h"

#include <stdlib.h>

Placing tiers_place(const Encounter *encounter, Tier *tiers, size_t count) {
    Encounter meeting = *encounter;
    Speeds speeds;
    speeds_of(&meeting, 0, 0, NULL, &speeds);
    Placing placing = {speeds.speeds[ATTACKING]};
    for (Tier *tier = tiers; tier < tiers + count; tier++) {
        meeting.sides[DEFENDING] = tier->participant;
        meeting.sides[DEFENDING].conditions |= encounter->sides[DEFENDING].conditions;
        speeds_of(&meeting, 0, 0, NULL, &speeds);
        tier->form = speeds.sides[DEFENDING].species;
        tier->speed = speeds.speeds[DEFENDING];
        tier->order = (speeds.order > 0) - (speeds.order < 0);
        ++*(speeds.order > 0 ? &placing.before : speeds.order < 0 ? &placing.after : &placing.ties);
    }
    return placing;
}

static int compare_tiers(const Tier *one, const Tier *other, int direction) {
    if (one->order != other->order) return one->order - other->order;
    if (one->speed != other->speed) return direction * (other->speed - one->speed);
    if (one->form != other->form) return one->form - other->form;
    const Set *own = &one->participant.set, *theirs = &other->participant.set;
    if (own->item != theirs->item) return own->item - theirs->item;
    if (own->evs[STAT_SPE] != theirs->evs[STAT_SPE])
        return own->evs[STAT_SPE] - theirs->evs[STAT_SPE];
    if (own->nature != theirs->nature) return own->nature - theirs->nature;
    return own->ability - theirs->ability;
}

static int fastest_first(const void *one, const void *other) {
    return compare_tiers(one, other, 1);
}
static int slowest_first(const void *one, const void *other) {
    return compare_tiers(one, other, -1);
}

size_t tiers_sort(const Encounter *encounter, Tier *tiers, size_t count) {
    tiers_place(encounter, tiers, count);
    if (count)
        qsort(tiers, count, sizeof *tiers,
              encounter->field & FIELD_OF(FIELD_TRICK_ROOM) ? slowest_first : fastest_first);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (!kept || tiers[i].form != tiers[kept - 1].form ||
            tiers[i].speed != tiers[kept - 1].speed)
            tiers[kept++] = tiers[i];
    return kept;
}
