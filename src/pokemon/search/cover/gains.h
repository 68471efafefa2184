/* The inner loop of the search for the best team: what each candidate would add. */
#ifndef POKEMON_SEARCH_COVER_GAINS_H
#define POKEMON_SEARCH_COVER_GAINS_H

#include "pokemon/model/pool.h"

/* A column is opponents of one typing. Two weighted values must fit 16 bits, so a typing with more
 * opponents than WEIGHT_LIMIT takes several columns. */
enum {
    VALUE_LIMIT = 192,
    WEIGHT_LIMIT = INT16_MAX / 2 / VALUE_LIMIT,
    LANES = 32,
    COLUMN_LIMIT = (TYPING_LIMIT + ARB_POKEMON_LIST_LIMIT / WEIGHT_LIMIT + LANES) / LANES * LANES,
};

typedef struct {
    uint8_t at[COLUMN_LIMIT];
} Values;

typedef struct {
    Values weights; /* 0 in the padding */
    size_t count;   /* a multiple of LANES */
} Columns;

/* Sets gains[i] to the weighted sum of how far rows[picks[i]] rises above `floor`. */
typedef void GainsFn(const Columns *columns, const Values *floor, const Values *rows,
                     const uint8_t *picks, size_t count, int32_t *gains);

GainsFn pokemon_gains_portable;

/* The fastest that this processor can run. */
GainsFn *pokemon_gains_fastest(void);

#endif
