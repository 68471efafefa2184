/* briscola cards: the deck, with each card's names and points. */
#include "commands/briscola/common.h"
#include "commands/grid.h"

/* Suit by suit, strongest first. */
static arb_card card_in_place(int place) {
    return card_of((arb_suit)(place / ARB_RANK_COUNT),
                   (arb_rank)(ARB_ACE - place % ARB_RANK_COUNT));
}

static void print_json(Json *json) {
    json_open_object(json, NULL);
    json_open_array(json, "cards");
    for (int place = 0; place < ARB_DECK_SIZE; place++) {
        arb_card card = card_in_place(place);
        json_open_object(json, NULL);
        briscola_json_card(json, "card", card, ARB_FRENCH_DECK);
        json_add_integer(json, "points", card_points(card));
        for (arb_deck deck = 0; deck <= ARB_SPANISH_DECK; deck++) {
            json_open_object(json, briscola_deck_names[deck]);
            briscola_json_card(json, "card", card, deck);
            json_add_string(json, "rank", briscola_rank_name(card_rank(card), deck));
            json_add_string(json, "suit", briscola_suit_name(card_suit(card), deck));
            json_close(json);
        }
        json_close(json);
    }
    json_close(json);
    json_close(json);
}

static void print_table(const Request *request, Out *out) {
    Grid grid = {out_draft(out)};
    grid_title(&grid, CELL_NUMBER, "points");
    for (int deck = 0; deck < DECK_COUNT; deck++)
        grid_title(&grid, CELL_TEXT, briscola_deck_names[deck]);
    grid_end_row(&grid);
    for (int place = 0; place < ARB_DECK_SIZE; place++) {
        arb_card card = card_in_place(place);
        grid_integer(&grid, card_points(card));
        for (arb_deck deck = 0; deck <= ARB_SPANISH_DECK; deck++) {
            Out *cell = grid_cell(&grid, CELL_TEXT, STYLE_PLAIN);
            out_format(cell, "%-4s", briscola_card_name(card, deck));
            briscola_print_card_words(cell, card, deck);
        }
        grid_end_row(&grid);
    }
    grid_print(&grid, request->host, out);
}

static arb_status run_cards(const Request *request, Reply *reply, Refusal *error) {
    (void)error;
    if (request->json) {
        print_json(&reply->json);
    } else {
        print_table(request, &reply->out);
    }
    return ARB_OK;
}

const Command briscola_cards_command = {
    .name = "cards",
    .operands = "",
    .summary = "list the 40 cards, with their points and their names in each deck",
    .details = "Each suit is listed from its strongest card down. The words can be typed in any "
               "deck, and the short forms under that --deck.",
    .example = "briscola cards",
    .run = run_cards,
};
