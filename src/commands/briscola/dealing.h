/* New games from a shuffle. The caller frees records->games either way. */
#ifndef COMMANDS_BRISCOLA_DEALING_H
#define COMMANDS_BRISCOLA_DEALING_H

#include "commands/briscola/position.h"

extern const Option briscola_leader_option;

/* The --seed, or else a fresh one that is short enough to type. */
arb_status briscola_request_seed(const Request *request, uint64_t *seed, Refusal *error);

/* Deals a first round by --seed, --match, --leader, --rules, --end-at-61, --carried and --deck. */
arb_status briscola_deal_first(const Request *request, int seats, Records *records, Refusal *error);

/* Deals the next round of the last game's match, from the seed in its record if it has one. */
arb_status briscola_deal_next(const Request *request, Records *records, Refusal *error);

void briscola_tag_level(Record *record, arb_briscola_player level);

#endif
