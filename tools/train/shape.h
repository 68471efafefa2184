/* Which of the two networks is being trained. The trainer's arrays have room for either. */
#ifndef TRAIN_SHAPE_H
#define TRAIN_SHAPE_H

#include "briscola/search/network/network.h"
#include "briscola/search/network/rows.h"

enum { ROW_LIMIT = ROWS_OF_MORE, PLACE_LIMIT = PLACES_OF_MORE, SHARED_LIMIT = 512 };

typedef struct {
    char name[8];
    bool for_two;
    int rows, places, shared_rows;
    int first_count_row, count_rows; /* exactly one of these is in each position */
} Shape;

static const Shape SHAPE_OF_TWO = {"two", true,      ROWS_OF_TWO, PLACES_OF_TWO,
                                   256,   TWO_COUNT, STOCK_SIZE};
static const Shape SHAPE_OF_MORE = {"more",
                                    false,
                                    ROWS_OF_MORE,
                                    PLACES_OF_MORE,
                                    SHARED_LIMIT,
                                    MORE_COUNT_FOUR,
                                    MORE_NEED - MORE_COUNT_FOUR};

#endif
