/* Refereeing a record's game, whether it has every hand or only one. */
#ifndef BRISCOLA_RULES_RECORD_H
#define BRISCOLA_RULES_RECORD_H

#include "briscola/model/record.h"
#include "core/refusal.h"

/* Starts a record of one hand, from that hand alone in record->deal. */
arb_status briscola_start_own_hand(Record *record, arb_card turn_up, Refusal *error);

/* Says which card three players left out, of a game that has been started. */
arb_status briscola_name_left_out(Record *record, arb_card card, Refusal *error);

/* Plays a card or ARB_SWAP. */
arb_status briscola_record_move(Record *record, arb_card move, Refusal *error);

/* ARB_SWAP by a seat that is named, as it must be among several hidden hands. */
arb_status briscola_record_swap(Record *record, int seat, Refusal *error);

/* Says what the one known hand drew after the last trick. */
arb_status briscola_record_draw(Record *record, arb_card card, Refusal *error);

/* Refuses a record of one hand that has not said what was last drawn. */
arb_status briscola_check_drawn(const Record *record, Refusal *error);

/* Goes back to when `played_count` cards had been played. */
arb_status briscola_take_back(Record *record, int played_count, Refusal *error);

#endif
