/* The records of a match, one round after another. */
#ifndef BRISCOLA_RULES_ROUNDS_H
#define BRISCOLA_RULES_ROUNDS_H

#include "briscola/model/record.h"
#include "briscola/rules/match.h"

/* The standing once the record's game is counted in, if it is finished. */
static inline Match record_standing(const Record *record) {
    Match match = record->match;
    briscola_match_add(&match, &record->game);
    return match;
}

/* Whether the game is finished, and its match needs another. */
static inline bool record_goes_on(const Record *record) {
    Match match = record_standing(record);
    return game_over(&record->game) && briscola_match_winner(&match) == ARB_UNDECIDED;
}

/* Whether `next` is the following round of the record's match. */
static inline bool record_leads_to(const Record *record, const Record *next) {
    return record_goes_on(record) && next->match.rounds == record->match.rounds + 1;
}

/* A game takes up the match of the one before it, if that goes on between the same players. */
arb_status briscola_join_match(const Record *previous, Record *record, Refusal *error);

/* Refuses an unfinished game, or one that ends its match. */
arb_status briscola_check_next_round(const Record *last, Refusal *error);

/* Deals the round after one that passes that check, to the same players under the same rules. */
arb_status briscola_deal_next_round(const Record *last, uint64_t seed, arb_deck deck, Record *next,
                                    Refusal *error);

#endif
