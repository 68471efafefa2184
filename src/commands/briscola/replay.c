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
        SAY_LINE(out, "{name} holds {cards}.", said_seat(record, seat),
                 said_set(game->hands[seat], &game->rules, game->deck));
    }
    Said mover = said_seat(record, game->to_move);
    if (down > 0) {
        SAY_LINE(out, "{name} is to play on {cards}, with {count} card{s} in the stock.", mover,
                 said_cards(&game->played[game->played_count - down], down, game->deck),
                 game_stock_left(game));
    } else {
        SAY_LINE(out, "{name} is to lead, with {count} card{s} in the stock.", mover,
                 game_stock_left(game));
    }
}

static void print_trumps(Out *out, const Record *record) {
    const Deal *deal = &record->deal;
    arb_deck deck = record->game.deck;
    const char *suit = briscola_suit_word(out->language, record->game.trump, deck);
    if (deal->stock_count > 0) {
        SAY_LINE(out, "Trumps are {suit}, and the turn-up is {card}.", suit,
                 said_card(deal->stock[deal->stock_count - 1], deck));
    } else {
        SAY_LINE(out, "Trumps are {suit}.", suit);
    }
}

static void print_game(const Request *request, const Record *record, Out *out) {
    if (record->match.format != ARB_ONE_ROUND) {
        briscola_print_match(out, record);
        SAY(out, "Round {round}: ", record->match.rounds + 1);
    }
    briscola_print_result(out, record);
    out_char(out, '\n');
    print_trumps(out, record);
    briscola_print_tricks(request, record, out);
    if (!game_over(&record->game)) print_hands(out, record);
}

static void print_games(const Records *records, Out *out) {
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->games[i];
        SAY(out, "Game {game}: ", (int64_t)i + 1);
        briscola_print_result(out, record);
        bool match_ends_here = i + 1 == records->count || !record_leads_to(record, record + 1);
        if (record->match.format != ARB_ONE_ROUND && match_ends_here)
            briscola_print_match(out, record);
    }
    out_char(out, '\n');
    SAY_LINE(out, "--game N shows the tricks of one game.");
}

static void print_all_explained(const Request *request, Records *records, Out *out) {
    for (size_t i = 0; i < records->count; i++) {
        Record *record = &records->games[i];
        record->game.deck = briscola_shown_deck(request, record);
        if (i > 0) out_char(out, '\n');
        SAY(out, "Game {game}: ", (int64_t)i + 1);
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
