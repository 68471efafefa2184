/* Unbiased shuffles that depend only on a seed and a number, on every machine and in every release.
 */
#ifndef BRISCOLA_RULES_SHUFFLE_H
#define BRISCOLA_RULES_SHUFFLE_H

#include "briscola/model/deal.h"
#include "core/refusal.h"

/* Two players take it as: the leader's three cards, the other's three, then the stock from the top,
 * the turn-up last. */
void briscola_shuffle(uint64_t seed, uint64_t number, arb_card deck[ARB_DECK_SIZE]);

/* A whole deal. Three players leave out the 2 of hearts, and six all the 2s. */
arb_status briscola_shuffle_deal(int seats, uint64_t seed, uint64_t number, Deal *deal,
                                 Refusal *error);

/* Shuffles the stock again, all but its first `kept` cards and the turn-up. The new order follows
 * from the old. */
void briscola_reshuffle_stock(Deal *deal, int kept);

#endif
