/* The card that three players take out of the deck. It may be any that is worth nothing. */
#ifndef BRISCOLA_RULES_LEFT_OUT_H
#define BRISCOLA_RULES_LEFT_OUT_H

#include "briscola/model/observation.h"
#include "briscola/model/record.h"
#include "core/warnings.h"

/* Those of the cards that are worth nothing. */
arb_cards briscola_blanks(unsigned rules, arb_cards cards);

arb_status briscola_check_leaves_one_out(int seats, Refusal *error);

/* Refuses a card that is not among the `candidates`. */
arb_status briscola_check_left_out(arb_card card, arb_cards candidates, arb_deck deck,
                                   Refusal *error);

/* The cards of which one was left out, as far as a record tells; none unless three play. */
arb_cards briscola_left_out_candidates(const Record *record);

/* For a table whose left-out card is made up: the seat knows only that it is a candidate. */
void briscola_hide_left_out(arb_cards candidates, Observation *seen);

void briscola_warn_of_left_out(Warnings *warnings);

#endif
