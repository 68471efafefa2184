/* The game that a request is about: from a record file, from --hands and the like, or new. */
#ifndef COMMANDS_BRISCOLA_POSITION_H
#define COMMANDS_BRISCOLA_POSITION_H

#include "briscola/record.h"
#include "commands/briscola/common.h"

extern const Option briscola_hands_option, briscola_stock_option, briscola_trump_option,
    briscola_played_option, briscola_rules_option, briscola_game_option, briscola_until_option,
    briscola_match_option, briscola_leader_option;

/* What briscola_request_position reads, for a command's list. */
#define POSITION_OPTIONS                                                                           \
    &briscola_hands_option, &briscola_stock_option, &briscola_trump_option,                        \
        &briscola_played_option, &briscola_rules_option, &briscola_carried_option,                 \
        &briscola_game_option, &briscola_until_option, &briscola_deck_option

/* In all of these the caller frees records->games either way. */
arb_status briscola_load_records(const Request *request, const char *path, Records *records,
                                 arb_error *error);

/* Reads the FILE operand or the DEAL options. The last of the games is the one asked about: --game
 * drops those after it, --until takes its cards back and --played goes on. */
arb_status briscola_request_position(const Request *request, Records *records, arb_error *error);

/* The --deck, or else the record's own. */
arb_deck briscola_shown_deck(const Request *request, const Record *record);

/* The --seed, or else a fresh one that is short enough to type. */
arb_status briscola_request_seed(const Request *request, uint64_t *seed, arb_error *error);

/* Deals a first round by --seed, --match, --leader, --rules, --carried and --deck. */
arb_status briscola_deal_first(const Request *request, int seats, Records *records,
                               arb_error *error);

/* Deals the next round of the last game's match, from the seed in its record if it has one. */
arb_status briscola_deal_next(const Request *request, Records *records, arb_error *error);

void briscola_tag_level(Record *record, arb_briscola_player level);

/* Refuses the first of the options, which end with NULL, that is given beside a record file. */
arb_status briscola_refuse_beside_file(const Request *request, const Option *const *options,
                                       arb_error *error);

#endif
