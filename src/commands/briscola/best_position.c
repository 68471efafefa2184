#include "commands/briscola/best_position.h"

#include "briscola/notation/moves.h"
#include "briscola/rules/left_out.h"
#include "briscola/rules/partner.h"
#include "briscola/rules/record.h"
#include "briscola/rules/stated.h"
#include "briscola/search/turn.h"
#include "commands/briscola/level.h"
#include "commands/briscola/position.h"

#include <stdlib.h>

const Option best_turn_up_option = {
    .name = "turn-up",
    .value = "CARD",
    .help = "the card that was turned up for trumps, even once it has been taken",
};

const Option best_hand_option = {.name = "hand", .value = "CARDS", .help = "the cards you hold"};

const Option best_played_option = {
    .name = "played",
    .value = "CARDS",
    .help = "every card that has been played, in order, and each swap",
};

const Option best_first_round_option = {
    .name = "first-round",
    .help = "this is round one of a match of two, so every point counts",
};

const Option best_left_out_option = {
    .name = "left-out",
    .value = "CARD",
    .help = "the card that three players took out of the deck",
};

const Option best_partner_option = {
    .name = "partner",
    .value = "CARDS",
    .help = "the cards that your partner still holds, once the stock is gone",
};

const Option best_signal_option = {
    .name = "signal",
    .value = "SIGNAL",
    .choices = briscola_signal_names,
    .help = "what your partner says that it holds now; a big card is a plain one worth 10 or 11",
};

static arb_status read_round(const Request *request, StatedPosition *stated, Refusal *error) {
    bool first = request_has(request, &best_first_round_option);
    bool second = request_has(request, &briscola_carried_option);
    if (first && second) {
        REFUSAL_SET(error, ARB_USAGE, "carried-in-first-round",
                    "--carried means round two, so --first-round cannot be given");
        return blame_option(&best_first_round_option, ARB_USAGE, error);
    }
    stated->round = first ? ARB_FIRST_ROUND : second ? ARB_SECOND_ROUND : ARB_SINGLE_ROUND;
    return briscola_request_carried(request, &stated->carried, error);
}

/* What is wrong with a stated position is in the hand, unless it is plainly elsewhere. */
static arb_status blame_cards(arb_status status, Refusal *error) {
    static const char *const of_played[] = {"all-cards-played",
                                            "card-played-twice",
                                            "turn-up-played-early",
                                            "swap-not-in-rules",
                                            "no-turn-up-left",
                                            "turn-up-cannot-be-swapped",
                                            "swap-card-not-held",
                                            "swapper-not-seated",
                                            "swap-by-unknown-seat",
                                            "swapped-card-elsewhere",
                                            "swap-before-winning-a-trick",
                                            NULL};
    blame_for_codes(&best_played_option, of_played, status, error);
    blame_for_codes(&best_left_out_option, (const char *const[]){"wrong-card-left-out", NULL},
                    status, error);
    blame_for_codes(&briscola_computer_seats_option,
                    (const char *const[]){"two-rounds-for-three-sides", NULL}, status, error);
    return blame_option(&best_hand_option, status, error);
}

static arb_status in_option(const Option *option, arb_status status, Refusal *error) {
    if (status != ARB_OK) refusal_in_option(error, option->name);
    return status;
}

static arb_status read_left_out(const Request *request, Spelling *spelling, int seats,
                                arb_card *card, Refusal *error) {
    const Option *option = &best_left_out_option;
    const Word *word = request_find(request, option);
    *card = ARB_NO_CARD;
    if (!word) return ARB_OK;
    TRY(blame_option(option, briscola_check_leaves_one_out(seats, error), error));
    return in_option(option, briscola_read_card(word->text, spelling, card, error), error);
}

static arb_status read_table(const Request *request, Spelling *spelling, StatedPosition *stated,
                             Refusal *error) {
    TRY(briscola_request_computer_seats(request, &stated->seats, error));
    TRY(briscola_request_rules(request, &stated->rules, error));
    return read_left_out(request, spelling, stated->seats, &stated->left_out, error);
}

/* With no swap the cards are a pile, which may be written in more ways. */
static arb_status read_played(const Request *request, Spelling *spelling, Pile *played,
                              StatedPosition *stated, Refusal *error) {
    const Word *word = request_find(request, &best_played_option);
    if (word && briscola_mentions_swap(word->text))
        return in_option(
            &best_played_option,
            briscola_read_stated_moves(word->text, spelling, played->cards, stated, error), error);
    TRY(briscola_request_pile(request, &best_played_option, spelling, played, error));
    stated->played_count = played->count;
    stated->played = played->cards;
    return ARB_OK;
}

static arb_status observe_stated(const Request *request, Spelling *spelling, Observation *seen,
                                 Refusal *error) {
    const Word *turn_up, *hand;
    Pile held, played;
    const Option *moment = briscola_moment_option(request);
    if (moment) {
        REFUSAL_SET(error, ARB_USAGE, "game-and-until-need-record",
                    "--game and --until need a record file");
        return blame_option(moment, ARB_USAGE, error);
    }
    TRY(request_require(request, &best_turn_up_option, &turn_up, error));
    TRY(request_require(request, &best_hand_option, &hand, error));
    StatedPosition stated = {0};
    TRY(read_table(request, spelling, &stated, error));
    TRY(in_option(&best_turn_up_option,
                  briscola_read_card(turn_up->text, spelling, &stated.turn_up, error), error));
    TRY(briscola_request_pile(request, &best_hand_option, spelling, &held, error));
    TRY(read_played(request, spelling, &played, &stated, error));
    stated.deck = spelling_shown_deck(spelling);
    stated.hand = held.set;
    TRY(read_round(request, &stated, error));
    return blame_cards(briscola_observe_stated(&stated, seen, error), error);
}

static arb_status observe_record(const Request *request, Spelling *spelling, Record *record,
                                 Observation *seen, Refusal *error) {
    arb_card left_out;
    *spelling = (Spelling){record->game.deck,
                           spelling->deck_named || record->game.deck != ARB_FRENCH_DECK, true};
    TRY(read_left_out(request, spelling, record->game.seats, &left_out, error));
    if (left_out != ARB_NO_CARD)
        TRY(in_option(&best_left_out_option, briscola_name_left_out(record, left_out, error),
                      error));
    return briscola_observe_record(record, &record->game, seen, error);
}

static arb_status observe_file(const Request *request, Spelling *spelling, Observation *seen,
                               Refusal *error) {
    static const Option *const others[] = {&best_turn_up_option,
                                           &best_hand_option,
                                           &best_played_option,
                                           &best_first_round_option,
                                           &briscola_computer_seats_option,
                                           NULL};
    TRY(briscola_refuse_beside_file(request, others, error));
    Records records = {0};
    arb_status status = briscola_request_position(request, &records, error);
    if (status == ARB_OK)
        status = observe_record(request, spelling, records_last(&records), seen, error);
    free(records.games);
    return status;
}

static arb_status add_partner(const Request *request, Spelling *spelling, Observation *seen,
                              Refusal *error) {
    Pile hand;
    if (request_has(request, &best_partner_option)) {
        TRY(briscola_request_pile(request, &best_partner_option, spelling, &hand, error));
        TRY(in_option(&best_partner_option, briscola_show_partner(seen, hand.set, error), error));
    }
    Signal signal = (Signal)(request_choice(request, &best_signal_option, -1) + 1);
    if (signal == NO_SIGNAL) return ARB_OK;
    return in_option(&best_signal_option, briscola_hear_partner(seen, signal, error), error);
}

arb_status best_observe(const Request *request, Language language, Observation *seen,
                        Refusal *error) {
    Spelling spelling = briscola_request_spelling(request);
    arb_status status = request->operand_count > 0
                            ? observe_file(request, &spelling, seen, error)
                            : observe_stated(request, &spelling, seen, error);
    if (status == ARB_OK) status = add_partner(request, &spelling, seen, error);
    spelling_warn(&spelling, request->warnings);
    if (status == ARB_OK && request->operand_count == 0)
        spelling_warn_reader(&spelling, briscola_deck_of_country(language), request->warnings);
    if (status == ARB_OK && seen->maybe_left_out) briscola_warn_of_left_out(request->warnings);
    return status;
}
