#include "python/native/native.h"

#include "briscola/notation/pile.h"
#include "briscola/rules/partner.h"
#include "briscola/rules/stated.h"
#include "briscola/search/environment/encoding.h"

enum { TURN_UP, HAND, PLAYED, PARTNER, LIST_COUNT };

static arb_status observe(int seats, const char *const *lists, uint8_t *bytes, Refusal *error) {
    Pile piles[LIST_COUNT];
    for (size_t at = 0; at < LIST_COUNT; at++)
        TRY(briscola_read_raw_pile(lists[at], ARB_FRENCH_DECK, &piles[at], error));
    StatedPosition stated = {seats,
                             .hand = piles[HAND].set,
                             .turn_up =
                                 piles[TURN_UP].count ? piles[TURN_UP].cards[0] : ARB_NO_CARD,
                             .left_out = ARB_NO_CARD,
                             .played_count = piles[PLAYED].count,
                             .played = piles[PLAYED].cards};
    Observation seen;
    TRY(briscola_observe_stated(&stated, &seen, error));
    if (piles[PARTNER].count) TRY(briscola_show_partner(&seen, piles[PARTNER].set, error));
    briscola_encode(&seen, bytes);
    return ARB_OK;
}

arb_status python_briscola_observe(int seats, const char *turn_up, const char *hand,
                                   const char *played, const char *partner, uint8_t *bytes,
                                   arb_error *error) {
    Refusal refusal;
    const char *lists[LIST_COUNT] = {turn_up, hand, played, partner};
    return refusal_export(observe(seats, lists, bytes, &refusal), &refusal, error);
}
