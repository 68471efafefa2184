/* Duplicate play: two contestants have the same cards from both seats, so that luck cancels. */
#ifndef BRISCOLA_SEARCH_ARENA_DUPLICATE_H
#define BRISCOLA_SEARCH_ARENA_DUPLICATE_H

#include "briscola/model/observation.h"
#include "briscola/search/arena/tally.h"
#include "core/refusal.h"

/* The card that contestant 0 or 1 plays. `seed` is all the chance that it may use. */
typedef arb_status CardChooser(void *context, int contestant, const Observation *seen,
                               uint64_t seed, arb_card *card, Refusal *error);

typedef struct {
    Match match; /* before its first round */
    uint64_t seed;
    CardChooser *choose;
    void *context;
} Duplicate;

/* Plays the match from each seat, and adds it to the tally. The result depends only on the seed and
 * the deal's number, and never on the deals played before it. */
arb_status briscola_play_duplicate(const Duplicate *duplicate, uint64_t number, Tally *tally,
                                   Refusal *error);

#endif
