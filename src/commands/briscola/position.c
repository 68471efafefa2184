#include "commands/briscola/position.h"

#include "briscola/notation/moves.h"
#include "briscola/notation/values.h"
#include "briscola/rules/customs.h"
#include "briscola/rules/deal.h"
#include "briscola/rules/match.h"
#include "briscola/rules/record.h"
#include "commands/files.h"

const Option briscola_hands_option = {
    .name = "hands",
    .value = "HANDS",
    .help = "the hands in playing order, the leader's first, with / between them",
};
const Option briscola_stock_option = {
    .name = "stock",
    .value = "CARDS",
    .help = "the stock from the top down; its last card is the turn-up",
};
const Option briscola_trump_option = {
    .name = "trump",
    .value = "SUIT",
    .help = "the trump suit, when there is no stock",
};
const Option briscola_played_option = {
    .name = "played",
    .value = "CARDS",
    .help = "the cards played from there, in order, and swap for an exchange",
};
const Option briscola_game_option = {
    .name = "game",
    .value = "N",
    .help = "the file's Nth game, in place of its last",
};
const Option briscola_until_option = {
    .name = "until",
    .value = "N",
    .help = "the file's game as it stood after N cards",
};
const Option briscola_match_option = {
    .name = "match",
    .value = "FORMAT",
    .help = "one-round (the default), two-rounds with points added, or best-of-N",
};
const Option briscola_end_option = {
    .name = "end-at-61",
    .help = "the game is over as soon as a side has 61 points",
};

static arb_status load(const Request *request, const char *path, Spelling *spelling,
                       Records *records, Out *bytes, Refusal *error) {
    TRY(file_load(request, path, RECORD_FILE_LIMIT, bytes, error));
    arb_status status = briscola_records_read(out_contents(bytes), spelling, records, error);
    if (status != ARB_OK) file_blame(path, error);
    return status;
}

arb_status briscola_load_records(const Request *request, const char *path, Records *records,
                                 Out *bytes, Refusal *error) {
    Spelling spelling = {0};
    arb_status status = load(request, path, &spelling, records, bytes, error);
    spelling_warn(&spelling, request->warnings);
    return status;
}

arb_deck briscola_shown_deck(const Request *request, const Record *record) {
    return (arb_deck)request_choice(request, &briscola_deck_option, (int)record->deal.deck);
}

arb_status briscola_refuse_beside_file(const Request *request, const Option *const *options,
                                       Refusal *error) {
    while (*options && !request_has(request, *options)) options++;
    if (!*options) return ARB_OK;
    REFUSAL_SET(error, ARB_USAGE, "option-beside-record",
                "--{option} cannot go with a record, which has its own", (*options)->name);
    return blame_option(*options, ARB_USAGE, error);
}

arb_status briscola_request_match(const Request *request, Match *match, Refusal *error) {
    const Word *word = request_find(request, &briscola_match_option);
    if (!word) return ARB_OK;
    return blame_option(word->option, briscola_read_match(word->text, match, error), error);
}

typedef arb_status DealReader(Text text, Spelling *spelling, Deal *deal, Refusal *error);

static arb_status read_part(const Request *request, const Option *option, DealReader *read,
                            Spelling *spelling, Deal *deal, Refusal *error) {
    const Word *word = request_find(request, option);
    arb_status status = word ? read(word->text, spelling, deal, error) : ARB_OK;
    deal->deck = spelling_shown_deck(spelling); /* for the referee's refusals */
    if (status != ARB_OK) refusal_in_option(error, option->name);
    return status;
}

static arb_status blame_deal(arb_status status, Refusal *error) {
    static const char *const of_hands[] = {"wrong-seat-count",      "card-in-two-hands",
                                           "wrong-hand-size",       "unequal-hands",
                                           "short-hand-with-stock", NULL};
    static const char *const of_stock[] = {"card-in-hand-and-stock", "uneven-stock", NULL};
    blame_for_codes(&briscola_hands_option, of_hands, status, error);
    return blame_for_codes(&briscola_stock_option, of_stock, status, error);
}

arb_status briscola_start_game(const Request *request, Record *record, Refusal *error) {
    bool has_match = request_has(request, &briscola_match_option);
    int carried = -1;
    TRY(briscola_request_rules(request, &record->deal.rules, error));
    if (request_has(request, &briscola_end_option)) record->deal.rules |= ARB_RULE_END_AT_61;
    TRY(briscola_request_match(request, &record->match, error));
    TRY(briscola_request_carried(request, &carried, error));
    if (carried >= 0 && has_match && record->match.format != ARB_TWO_ROUNDS) {
        REFUSAL_SET(error, ARB_USAGE, "carried-option-outside-two-rounds",
                    "--carried is only for a match of two rounds");
        return blame_option(&briscola_carried_option, ARB_USAGE, error);
    }
    if (carried >= 0) record->match = briscola_match_carrying(carried);
    TRY(blame_deal(briscola_start(&record->deal, &record->game, error), error));
    return blame_option(has_match ? &briscola_match_option : &briscola_carried_option,
                        briscola_check_match(&record->match, &record->game, error), error);
}

const Option *briscola_moment_option(const Request *request) {
    if (request_has(request, &briscola_game_option)) return &briscola_game_option;
    return request_has(request, &briscola_until_option) ? &briscola_until_option : NULL;
}

static arb_status read_deal(const Request *request, Spelling *spelling, Records *records,
                            Refusal *error) {
    if (!request_has(request, &briscola_hands_option))
        return REFUSE(error, ARB_USAGE, "no-deal-given",
                      "give a record file, or a deal with --hands");
    const Option *moment = briscola_moment_option(request);
    if (moment) {
        REFUSAL_SET(error, ARB_USAGE, "game-and-until-beside-deal",
                    "--game and --until are for a record file");
        return blame_option(moment, ARB_USAGE, error);
    }
    TRY(briscola_records_add(records, error));
    Deal *deal = &records_last(records)->deal;
    TRY(read_part(request, &briscola_hands_option, briscola_read_hands, spelling, deal, error));
    TRY(read_part(request, &briscola_stock_option, briscola_read_stock, spelling, deal, error));
    TRY(read_part(request, &briscola_trump_option, briscola_read_trump, spelling, deal, error));
    if (deal->stock_count == 0 && !request_has(request, &briscola_trump_option)) {
        REFUSAL_SET(error, ARB_USAGE, "deal-needs-stock",
                    "a deal needs --stock, or --trump when the stock is gone");
        return blame_option(&briscola_stock_option, ARB_USAGE, error);
    }
    return briscola_start_game(request, records_last(records), error);
}

static arb_status read_file(const Request *request, Spelling *spelling, Records *records,
                            Refusal *error) {
    static const Option *const own[] = {&briscola_hands_option,   &briscola_stock_option,
                                        &briscola_trump_option,   &briscola_rules_option,
                                        &briscola_carried_option, NULL};
    TRY(briscola_refuse_beside_file(request, own, error));
    Out bytes = {0};
    arb_status status = load(request, request->operands[0].raw, spelling, records, &bytes, error);
    out_free(&bytes);
    TRY(status);
    int64_t game = (int64_t)records->count;
    TRY(request_integer(request, &briscola_game_option, 1, game, &game, error));
    records->count = (size_t)game;
    Record *record = records_last(records);
    int64_t until = record->game.played_count;
    TRY(request_integer(request, &briscola_until_option, 0, until, &until, error));
    return briscola_take_back(record, (int)until, error);
}

/* --played is in the deck that the game is shown in. A record that is plainly in French letters
 * casts no doubt on it. */
static void spell_on_from(const Request *request, const Record *record, Spelling *spelling) {
    bool plain = spelling_is_french(spelling) && !spelling->doubtful;
    if (plain) spelling->letters = 0;
    spelling->deck = briscola_shown_deck(request, record);
    spelling->deck_named |=
        plain || spelling->deck != ARB_FRENCH_DECK || request_has(request, &briscola_deck_option);
}

static arb_status read_position(const Request *request, Spelling *spelling, Records *records,
                                Refusal *error) {
    bool from_file = request->operand_count > 0;
    TRY(from_file ? read_file(request, spelling, records, error)
                  : read_deal(request, spelling, records, error));
    Record *record = records_last(records);
    if (from_file) spell_on_from(request, record, spelling);
    record->deal.deck = spelling->deck;
    record->game.deck = spelling_shown_deck(spelling);
    const Word *played = request_find(request, &briscola_played_option);
    if (!played) return briscola_check_drawn(record, error);
    arb_status status = briscola_play_moves(played->text, spelling, record, error);
    if (status == ARB_OK) status = briscola_check_drawn(record, error);
    return blame_option(played->option, status, error);
}

static void warn_of_game(const Record *record, Warnings *warnings) {
    Text first = text_of(record->tags.players[0]);
    uint64_t number;
    if (scan_digits(&first, &number) && text_empty(first) && !record->tags.players[1][0])
        REFUSAL_SET(
            warnings_add(warnings), ARB_OK, "number-as-player-name",
            "\"players: {number}\" is read as seat 1's name; the hands say that {seats} play",
            number, record->game.seats);
    briscola_warn_of_customs(&record->game, warnings);
}

arb_status briscola_request_position(const Request *request, Records *records, Refusal *error) {
    Spelling spelling = briscola_request_spelling(request);
    arb_status status = read_position(request, &spelling, records, error);
    spelling_warn(&spelling, request->warnings);
    if (status == ARB_OK) warn_of_game(records_last(records), request->warnings);
    return status;
}
