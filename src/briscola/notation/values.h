/* The values that a record's tags and the commands' options have in common. */
#ifndef BRISCOLA_NOTATION_VALUES_H
#define BRISCOLA_NOTATION_VALUES_H

#include "briscola/model/record.h"
#include "briscola/notation/spelling.h"

enum { BEST_OF_LIMIT = 99 };

arb_status briscola_read_match(Text text, Match *match, Refusal *error);

/* A variant, "end at 61", or both with a comma between them. */
arb_status briscola_read_rules(Text text, unsigned *rules, Refusal *error);

arb_status briscola_read_players(Text text, int seats, Tags *tags, Refusal *error);

/* A seat's number, or its player's name. Gives the seat from 0. */
arb_status briscola_read_seat(Text text, const Record *record, int *seat, Refusal *error);

/* How many names briscola_read_players would find. */
int briscola_count_players(Text text);

arb_status briscola_read_hands(Text text, Spelling *spelling, Deal *deal, Refusal *error);
arb_status briscola_read_stock(Text text, Spelling *spelling, Deal *deal, Refusal *error);

/* Sets deal->trump, and refuses a suit other than the turn-up's. */
arb_status briscola_read_trump(Text text, Spelling *spelling, Deal *deal, Refusal *error);

/* "swap" and "bisca" in the order of their bits, "brisca" as another name for swap, "standard",
 * then NULL. */
extern const char *const briscola_rule_names[];

/* A game has one variant at most. NULL for the standard rules. */
static inline const char *briscola_variant_name(unsigned rules) {
    return rules & VARIANTS ? briscola_rule_names[__builtin_ctz(rules)] : NULL;
}

/* The value of a record's tag, such as "swap, end at 61". NULL when there is none to write. */
const char *briscola_rule_name(unsigned rules);

#endif
