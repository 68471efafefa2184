/* The attacks or the blocks that a player can declare, as the values of a row of digits. */
#ifndef MAGIC_SEARCH_RACE_SPACE_H
#define MAGIC_SEARCH_RACE_SPACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint16_t Digit;

typedef struct {
    Digit least, most;
    uint32_t owner; /* the caller's */
    /* How it stands to the digit before it, so that equal declarations come only once. */
    enum { FREE, AT_MOST, BELOW_OR_ZERO } bond;
    const bool *allowed; /* by value; or NULL for all */
} Place;

typedef struct {
    Place *places;
    size_t size;
} Space;

static inline bool place_allows(const Place *place, size_t value) {
    return value >= place->least && value <= place->most &&
           (!place->allowed || place->allowed[value]);
}

/* The least of each digit. */
void space_first(const Space *space, Digit *digits);

/* False after the last. */
bool space_next(const Space *space, Digit *digits);

/* About how many there are, up to UINT32_MAX. */
uint64_t space_count(const Space *space);

/* Sorts the digits that are bound to each other. False if they then still break a bond. */
bool space_normalise(const Space *space, Digit *digits);

#endif
