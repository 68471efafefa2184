/* The game that a request is about: from a record file, or from --hands and the like. */
#ifndef COMMANDS_BRISCOLA_POSITION_H
#define COMMANDS_BRISCOLA_POSITION_H

#include "briscola/notation/record.h"
#include "commands/briscola/common.h"

extern const Option briscola_hands_option, briscola_stock_option, briscola_trump_option,
    briscola_played_option, briscola_game_option, briscola_until_option, briscola_match_option,
    briscola_end_option;

/* What briscola_request_position reads, for a command's list. */
#define POSITION_OPTIONS                                                                           \
    &briscola_hands_option, &briscola_stock_option, &briscola_trump_option,                        \
        &briscola_played_option, &briscola_rules_option, &briscola_carried_option,                 \
        &briscola_game_option, &briscola_until_option, &briscola_deck_option

/* In all of these the caller frees records->games, and the bytes, either way. */
arb_status briscola_load_records(const Request *request, const char *path, Records *records,
                                 Out *bytes, Refusal *error);

/* Reads the FILE operand or the DEAL options. The last of the games is the one asked about: --game
 * drops those after it, --until takes its cards back and --played goes on. */
arb_status briscola_request_position(const Request *request, Records *records, Refusal *error);

/* The --deck, or else the record's own. */
arb_deck briscola_shown_deck(const Request *request, const Record *record);

/* Leaves *match alone when --match is not given. */
arb_status briscola_request_match(const Request *request, Match *match, Refusal *error);

/* Starts the record's game from its deal, under --rules, --end-at-61, --match and --carried. */
arb_status briscola_start_game(const Request *request, Record *record, Refusal *error);

/* Refuses the first of the options, which end with NULL, that is given beside a record file. */
arb_status briscola_refuse_beside_file(const Request *request, const Option *const *options,
                                       Refusal *error);

/* Whichever of --game and --until is given, or NULL. */
const Option *briscola_moment_option(const Request *request);

#endif
