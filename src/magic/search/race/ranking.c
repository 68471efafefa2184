#include "magic/search/race/ranking.h"

#include <stdlib.h>

bool ranking_start(Ranking *ranking) {
    ranking->count = 0;
    ranking->odds = malloc((ranking->wanted + 1) * sizeof(Odds));
    ranking->digits = malloc(((ranking->wanted + 2) * ranking->space->size + 1) * sizeof(Digit));
    if (!ranking->odds || !ranking->digits)
        tables_allow(ranking->tables, REFUSE_MEMORY(&ranking->tables->error));
    return !ranking->tables->gave_up;
}

void ranking_free(Ranking *ranking) {
    free(ranking->odds);
    free(ranking->digits);
}

bool ranking_is_over(const Ranking *ranking) {
    return ranking->tables->gave_up || (ranking->count > 0 && *ranking->odds > ranking->enough);
}

static size_t digits_used(const Ranking *ranking, const Digit *digits) {
    size_t used = 0;
    for (size_t at = 0; at < ranking->space->size; at++) used += digits[at] > 0;
    return used;
}

/* Of two with equal odds, it keeps the one that declares less. */
bool ranking_try(Ranking *ranking, const Digit *digits) {
    size_t size = ranking->space->size, place = 0;
    Odds odds,
        last = ranking->count == ranking->wanted ? ranking->odds[ranking->count - 1] : NO_ODDS;
    if (ranking_is_over(ranking) || !ranking->rate(ranking->data, digits, last, &odds) ||
        ranking->tables->gave_up || odds < last)
        return false;
    while (place < ranking->count && ranking->odds[place] > odds) place++;
    if (place < ranking->count && ranking->odds[place] == odds) {
        if (digits_used(ranking, digits) >= digits_used(ranking, ranking_digits(ranking, place)))
            return false;
    } else {
        size_t later = ranking->count - place;
        memmove(&ranking->odds[place + 1], &ranking->odds[place], later * sizeof odds);
        memmove(ranking_digits(ranking, place + 1), ranking_digits(ranking, place),
                later * size * sizeof *digits);
        ranking->count += ranking->count < ranking->wanted;
    }
    ranking->odds[place] = odds;
    memcpy(ranking_digits(ranking, place), digits, size * sizeof *digits);
    return place == 0;
}

static Digit *room_of(const Ranking *ranking) {
    return ranking_digits(ranking, ranking->wanted + 1);
}

/* Tries the best so far with these values at two places, which may be the same. */
static bool try_change(Ranking *ranking, size_t one, size_t value, size_t other,
                       size_t other_value) {
    const Space *space = ranking->space;
    const Digit *best = ranking->digits;
    if (best[one] == value || best[other] == other_value ||
        !place_allows(&space->places[one], value) ||
        !place_allows(&space->places[other], other_value) ||
        !tables_spend(ranking->tables, 1 + space->size / 16))
        return false;
    Digit *digits = memcpy(room_of(ranking), best, space->size * sizeof *best);
    digits[one] = (Digit)value;
    digits[other] = (Digit)other_value;
    return space_normalise(space, digits) && ranking_try(ranking, digits);
}

/* Changing this one would be the same as changing an earlier. */
static bool repeats(const Ranking *ranking, size_t at, size_t first) {
    return at > first && ranking->space->places[at].bond != FREE &&
           ranking->digits[at] == ranking->digits[at - 1];
}

static bool change_one(Ranking *ranking) {
    bool helped = false;
    for (size_t at = 0; at < ranking->space->size && !ranking_is_over(ranking); at++)
        for (size_t value = 0; value <= ranking->space->places[at].most && !repeats(ranking, at, 0);
             value++)
            helped |= try_change(ranking, at, value, at, value);
    return helped;
}

/* It exchanges them, or gives both one value, as a double block does. */
static bool change_two(Ranking *ranking) {
    const Space *space = ranking->space;
    bool helped = false;
    for (size_t one = 0; one < space->size && !helped; one++) {
        for (size_t other = one + 1; other < space->size && !ranking_is_over(ranking); other++) {
            if (repeats(ranking, one, 0) || repeats(ranking, other, one + 1)) continue;
            helped |= try_change(ranking, one, ranking->digits[other], other, ranking->digits[one]);
            for (size_t value = 0; value <= space->places[one].most; value++)
                helped |= try_change(ranking, one, value, other, value);
        }
    }
    return helped;
}

void ranking_search(Ranking *ranking, uint64_t few) {
    if (ranking_is_over(ranking)) return;
    if (ranking->count > 0 && space_count(ranking->space) > few) {
        while (change_one(ranking) || change_two(ranking)) continue;
        return;
    }
    Digit *digits = room_of(ranking);
    space_first(ranking->space, digits);
    do {
        ranking_try(ranking, digits);
    } while (!ranking_is_over(ranking) && tables_spend(ranking->tables, 1) &&
             space_next(ranking->space, digits));
}
