/* briscola best: the card to play, knowing only what the player can see. */
#include "commands/briscola/best.h"

#include "commands/briscola/level.h"
#include "commands/briscola/position.h"
#include "commands/grid.h"

#include <stdlib.h>

static const Option turn_up_option = {
    .name = "turn-up",
    .value = "CARD",
    .help = "the card that shows the trumps, even once it has been drawn",
};

static const Option hand_option = {.name = "hand", .value = "CARDS", .help = "the cards you hold"};

static const Option played_option = {
    .name = "played",
    .value = "CARDS",
    .help = "every card that both players have played, in order",
};

static const Option first_round_option = {
    .name = "first-round",
    .help = "this is round one of a match of two, so every point counts",
};

void briscola_print_chance(Out *out, int chance) {
    enum { SMALLEST = ARB_CERTAIN / 1000 };
    if (chance > 0 && chance < SMALLEST) chance = SMALLEST;
    if (chance < ARB_CERTAIN && chance > ARB_CERTAIN - SMALLEST) chance = ARB_CERTAIN - SMALLEST;
    out_fixed(out, chance, ARB_CERTAIN / 100, 1);
    out_char(out, '%');
}

static arb_status read_round(const Request *request, arb_briscola_view *view, Refusal *error) {
    bool first = request_has(request, &first_round_option);
    bool second = request_has(request, &briscola_carried_option);
    if (first && second)
        return REFUSE(error, ARB_USAGE, "carried-in-first-round",
                      "--carried means round two, so --first-round cannot be given");
    view->round = first ? ARB_FIRST_ROUND : second ? ARB_SECOND_ROUND : ARB_SINGLE_ROUND;
    return briscola_request_carried(request, &view->carried, error);
}

static arb_status view_from_options(const Request *request, arb_briscola_view *view,
                                    Refusal *error) {
    const Word *turn_up, *hand;
    Pile held, played;
    if (request_has(request, &briscola_game_option) || request_has(request, &briscola_until_option))
        return REFUSE(error, ARB_USAGE, "game-and-until-need-record",
                      "--game and --until need a record file");
    TRY(request_require(request, &turn_up_option, &turn_up, error));
    TRY(request_require(request, &hand_option, &hand, error));
    *view = (arb_briscola_view){.deck = briscola_request_deck(request)};
    arb_status status = briscola_read_card(turn_up->text, view->deck, &view->turn_up, error);
    if (status != ARB_OK) refusal_in_option(error, turn_up_option.name);
    TRY(status);
    TRY(briscola_request_pile(request, &hand_option, &held, error));
    TRY(briscola_request_pile(request, &played_option, &played, error));
    view->hand = held.set;
    view->played_count = (uint8_t)played.count;
    memcpy(view->played, played.cards, view->played_count);
    return read_round(request, view, error);
}

static arb_status view_from_record(const Record *record, arb_briscola_view *view, Refusal *error) {
    TRY(briscola_view_of(&record->game, &record->match, view, error));
    view->deck = record->game.deck;
    if (record_knows_hand(record, record->game.to_move)) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "mover-hand-not-in-record",
                  "the opponent is to play, and this record has only your hand");
}

static arb_status view_from_file(const Request *request, arb_briscola_view *view, Refusal *error) {
    static const Option *const others[] = {&turn_up_option, &hand_option, &played_option,
                                           &first_round_option, NULL};
    TRY(briscola_refuse_beside_file(request, others, error));
    Records records = {0};
    arb_status status = briscola_request_position(request, &records, error);
    if (status == ARB_OK) status = view_from_record(records_last(&records), view, error);
    free(records.games);
    return status;
}

static void print_json(const arb_briscola_view *view, const arb_briscola_choice *choice,
                       const Facts *facts, Json *json) {
    json_open_object(json, NULL);
    briscola_json_card(json, "card", choice->card, view->deck);
    json_open_array(json, "options");
    for (int i = 0; i < choice->option_count; i++) {
        json_open_object(json, NULL);
        briscola_json_card(json, "card", choice->options[i].card, view->deck);
        json_add_fraction(json, "win", choice->options[i].win, ARB_CERTAIN);
        json_close(json);
    }
    json_close(json);
    json_add_bool(json, "proven", choice->proven);
    if (facts) briscola_json_notes(view, facts, json);
    json_close(json);
}

static void print_text(const Request *request, const arb_briscola_view *view,
                       const arb_briscola_choice *choice, Out *out) {
    out_string(out, view->played_count % 2 ? "Play " : "Lead ");
    briscola_print_card(out, choice->card, view->deck);
    bool slips = choice->card != choice->options[0].card;
    out_string(out, slips ? ", at this level. The search prefers another card.\n\n" : ".\n\n");
    Grid grid = {0};
    grid_text(&grid, "card");
    out_string(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN),
               view->round == ARB_SINGLE_ROUND ? "to win" : "to win the match");
    grid_end_row(&grid);
    for (int i = 0; i < choice->option_count; i++) {
        const arb_briscola_option *option = &choice->options[i];
        briscola_print_card(grid_cell(&grid, CELL_TEXT, STYLE_PLAIN), option->card, view->deck);
        briscola_print_chance(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN), option->win);
        grid_end_row(&grid);
    }
    grid_print(&grid, request->host, out);
}

static arb_status run_best(const Request *request, Reply *reply, Refusal *error) {
    arb_briscola_view view;
    arb_briscola_choice choice;
    Facts facts;
    int level = request_choice(request, &briscola_level_option, ARB_PLAYER_EXPERT);
    TRY(request->operand_count > 0 ? view_from_file(request, &view, error)
                                   : view_from_options(request, &view, error));
    TRY(briscola_choose_in_view(&view, (arb_briscola_player)level, &request->search, &choice,
                                error));
    if (request->explain) TRY(briscola_facts(&view, &facts, error));
    if (request->json) {
        print_json(&view, &choice, request->explain ? &facts : NULL, &reply->json);
        return ARB_OK;
    }
    print_text(request, &view, &choice, &reply->out);
    if (!request->explain) return ARB_OK;
    out_char(&reply->out, '\n');
    briscola_print_notes(&view, &facts, &reply->out);
    return ARB_OK;
}

const Command briscola_best_command = {
    .name = "best",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "choose a card in the two-player game, knowing only what the player can see",
    .details = "Gives each card's chance to win, with a draw as half. The position is --turn-up, "
               "--hand and --played, where an odd number of cards means that the last is led to "
               "you; or it is a record's last game. The level is expert unless it is given. "
               "--explain adds the points needed, the cards still out and what the opponent "
               "probably holds.",
    .example = "briscola best --turn-up 7s --hand 'Ah 2s Kd' --played '4c Jc 5d' --explain",
    .options = (const Option *const[]){&turn_up_option, &hand_option, &played_option,
                                       &briscola_carried_option, &first_round_option,
                                       &briscola_level_option, &briscola_game_option,
                                       &briscola_until_option, &briscola_deck_option,
                                       &budget_option, &seed_option, NULL},
    .run = run_best,
};
