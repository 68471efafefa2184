#include "magic/search/race/space.h"

#include "core/numbers.h"

void space_first(const Space *space, Digit *digits) {
    for (size_t at = 0; at < space->size; at++) digits[at] = space->places[at].least;
}

static int64_t most_at(const Space *space, const Digit *digits, size_t at) {
    const Place *place = &space->places[at];
    if (place->bond == FREE) return place->most;
    return most_of(digits[at - 1] - (place->bond == BELOW_OR_ZERO), 0);
}

bool space_next(const Space *space, Digit *digits) {
    for (size_t at = space->size; at-- > 0; digits[at] = space->places[at].least) {
        for (int64_t most = most_at(space, digits, at); digits[at] < most;)
            if (place_allows(&space->places[at], ++digits[at])) return true;
    }
    return false;
}

uint64_t space_count(const Space *space) {
    uint64_t count = 1, run = 0;
    for (const Place *place = space->places; place < space->places + space->size; place++) {
        uint64_t values = 0;
        for (size_t value = place->least; value <= place->most; value++)
            values += place_allows(place, value);
        run = place->bond == FREE ? 1 : run + 1;
        count = count * (values + run - 1) / run;
        if (count >= UINT32_MAX) return UINT32_MAX;
    }
    return count;
}

bool space_normalise(const Space *space, Digit *digits) {
    for (size_t next = 1; next < space->size; next++) {
        for (size_t at = next; space->places[at].bond != FREE && digits[at] > digits[at - 1];
             at--) {
            Digit greater = digits[at];
            digits[at] = digits[at - 1];
            digits[at - 1] = greater;
        }
    }
    for (size_t at = 1; at < space->size; at++)
        if (digits[at] > most_at(space, digits, at)) return false;
    return true;
}
