/* Duplicate play: the first contestant has the same cards on each side, so that luck cancels. */
#ifndef BRISCOLA_SEARCH_ARENA_DUPLICATE_H
#define BRISCOLA_SEARCH_ARENA_DUPLICATE_H

#include "briscola/model/observation.h"
#include "briscola/search/arena/tally.h"
#include "core/refusal.h"

enum { FIRST_CONTESTANT, SECOND_CONTESTANT, COMMON_PARTNER, CONTESTANT_KINDS };

/* The card that a contestant plays, or ARB_SWAP. `seed` is all the chance that it may use. */
typedef arb_status CardChooser(void *context, int contestant, const Observation *seen,
                               uint64_t seed, arb_card *card, Refusal *error);

typedef struct {
    int seats;
    unsigned rules;
    bool common_partner; /* in pairs, each contestant has one seat, and a third program the other */
    Match match;         /* before its first round */
    uint64_t seed;
    CardChooser *choose;
    void *context;
} Duplicate;

/* Plays the match from each side, and adds it to the tally. The result depends only on the seed and
 * the deal's number, and never on the deals played before it. */
arb_status briscola_play_duplicate(const Duplicate *duplicate, uint64_t number, Tally *tally,
                                   Refusal *error);

#endif
