/* briscola replay: the referee of whole games. */
#include "briscola/rules/rounds.h"
#include "commands/briscola/report.h"

#include <stdlib.h>

static const Option record_option = {
    .name = "record",
    .help = "print the games as a record, to keep in a file",
};

static void print_hands(Out *out, const Record *record) {
    const Table *game = &record->game;
    int down = game_cards_down(game);
    for (int seat = 0; seat < game->seats; seat++) {
        if (!record_knows_hand(record, seat) || !game->hands[seat]) continue;
        briscola_print_seat(out, record, seat);
        out_string(out, " holds ");
        briscola_print_set(out, game->hands[seat], game->deck);
        out_string(out, ".\n");
    }
    briscola_print_seat(out, record, game->to_move);
    out_string(out, down > 0 ? " is to play on " : " is to lead");
    briscola_print_list(out, &game->played[game->played_count - down], down, game->deck);
    out_format(out, ", with %d cards in the stock.\n", game_stock_left(game));
}

static void print_game(const Request *request, const Record *record, Out *out) {
    const Table *game = &record->game;
    const Deal *deal = &record->deal;
    if (record->match.format != ARB_ONE_ROUND) {
        briscola_print_match(out, record);
        out_format(out, "Round %d: ", record->match.rounds + 1);
    }
    briscola_print_result(out, record);
    out_format(out, "\nTrumps are %s", briscola_suit_name(game->trump, game->deck));
    if (deal->stock_count > 0) {
        out_string(out, ", and the turn-up is ");
        briscola_print_card(out, deal->stock[deal->stock_count - 1], game->deck);
    }
    out_string(out, ".\n");
    briscola_print_tricks(request, record, out);
    if (!game_over(game)) print_hands(out, record);
}

static void print_games(const Records *records, Out *out) {
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->games[i];
        out_format(out, "Game %zu: ", i + 1);
        briscola_print_result(out, record);
        bool match_ends_here = i + 1 == records->count || !record_leads_to(record, record + 1);
        if (record->match.format != ARB_ONE_ROUND && match_ends_here)
            briscola_print_match(out, record);
    }
    out_string(out, "\n--game N shows the tricks of one game.\n");
}

static void print_all_explained(const Request *request, Records *records, Out *out) {
    for (size_t i = 0; i < records->count; i++) {
        Record *record = &records->games[i];
        record->game.deck = briscola_shown_deck(request, record);
        out_format(out, "%sGame %zu: ", i > 0 ? "\n" : "", i + 1);
        print_game(request, record, out);
    }
}

static void print_answer(const Request *request, Records *records, Reply *reply) {
    bool about_one = records->count == 1 || request_has(request, &briscola_game_option) ||
                     request_has(request, &briscola_until_option) ||
                     request_has(request, &briscola_played_option);
    if (request->json) {
        briscola_json_state(records, reply);
    } else if (request_has(request, &record_option)) {
        briscola_records_write(records, &reply->out);
    } else if (about_one) {
        print_game(request, records_last(records), &reply->out);
    } else if (request->explain) {
        print_all_explained(request, records, &reply->out);
    } else {
        print_games(records, &reply->out);
    }
}

static arb_status run_replay(const Request *request, Reply *reply, Refusal *error) {
    Records records = {0};
    arb_status status = briscola_request_position(request, &records, error);
    if (status == ARB_OK) print_answer(request, &records, reply);
    free(records.games);
    return status;
}

const Command briscola_replay_command = {
    .name = "replay",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "referee a game for 2, 3, 4 or 6 players, from a record or a deal",
    .details = "Shows each trick and the result, and refuses a deal or a play that could not "
               "happen. A deal is any position between tricks, and the game may be unfinished. "
               "With four or six hands the sides alternate. --carried is the first seat's.",
    .example = "briscola replay --hands 'Ah 3c / 2s Kc' --trump s --played '3c Kc Ah 2s' --explain",
    .options = (const Option *const[]){POSITION_OPTIONS, &record_option, NULL},
    .run = run_replay,
};
