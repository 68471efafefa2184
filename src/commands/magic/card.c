/* magic card and magic cards search: cards as Arbitro reads them. */
#include "commands/grid.h"
#include "commands/magic/card_output.h"
#include "commands/magic/card_source.h"
#include "magic/notation/attributes.h"
#include "magic/notation/deck_list.h"

#include <stdlib.h>

enum { DEFAULT_RESULTS = 20, MOST_RESULTS = 1000 };

static const Option top_option = {"top", .value = "N",
                                  .help = "the most cards to list; 20 unless given"};
static const Option instants_option = {
    .name = "instants", .help = "list instants and cards with flash, in place of creatures"};
static const Option permanents_option = {"permanents",
                                         .help = "list every permanent, and not only creatures"};

typedef arb_status NameFn(const Request *request, Text name, CardDatabase *database, Reply *reply,
                          Refusal *error);

/* The operands are one name, so that it needs no quotes. */
static arb_status run_with_name(const Request *request, NameFn *answer, Reply *reply,
                                Refusal *error) {
    CardSource source;
    arb_status status = card_source_open(&source, request, error);
    if (status == ARB_OK)
        status = answer(request, request_operands_from(request, 0), &source.database, reply, error);
    card_source_close(&source);
    return status;
}

static arb_status show_card(const Request *request, Text name, CardDatabase *database, Reply *reply,
                            Refusal *error) {
    Face face;
    bool found = false;
    Text rest = name;
    database->finds_instants = true;
    TRY(cards_scan_name(database, &rest, &face, &found, error));
    Text after = rest;
    if (!found || scan_phrase(&after, "token")) {
        rest = name;
        TRY(cards_scan_token(database, &rest, &face, &found, error));
    }
    if (found && face.is_token) scan_phrase(&rest, "token");
    deck_list_skip_printing(&rest, attribute_comes_next);
    rest = text_trim(rest);
    if (!found || is_letter(scan_peek(&rest)))
        return blame_operand(0, cards_refuse_name(database, name, false, error), error);
    if (!text_empty(rest)) {
        REFUSAL_SET(error, ARB_UNKNOWN, "text-after-card",
                    "{text} follows the name {card}; give a card's name alone", rest, face.name);
        return blame_operand(0, ARB_UNKNOWN, error);
    }
    const Card *card;
    TRY(cards_read(database, &face, &card, error));
    if (request->json) {
        json_open_object(&reply->json, NULL);
        card_add_json(&reply->json, card);
        if (reply->warnings.count > 0) reply_add_warnings(reply);
        json_close(&reply->json);
    } else {
        card_print(&reply->out, card, request->explain);
    }
    return ARB_OK;
}

static void add_results(Reply *reply, const Card **cards, size_t count) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_open_array(json, "cards");
    for (size_t at = 0; at < count; at++) {
        json_open_object(json, NULL);
        card_add_json(json, cards[at]);
        json_close(json);
    }
    json_close(json);
    if (reply->warnings.count > 0) reply_add_warnings(reply);
    json_close(json);
}

static void print_results(Reply *reply, const Card **cards, size_t count, bool more) {
    if (count == 0) {
        out_string(&reply->out, "No creature has that in its name.\n");
        return;
    }
    Grid grid = {0};
    grid_text(&grid, "Card");
    grid_text(&grid, "Reads as");
    grid_end_row(&grid);
    for (size_t at = 0; at < count; at++) {
        grid_text(&grid, cards[at]->face.name);
        Out *cell = grid_cell(&grid, CELL_TEXT, STYLE_PLAIN);
        card_print_briefly(cell, cards[at]);
        grid_end_row(&grid);
    }
    grid_print(&grid, reply->host, &reply->out);
    if (more)
        out_string(&reply->out, "There are more: give more of the name, or a larger --top.\n");
}

static arb_status search_cards(const Request *request, Text name, CardDatabase *database,
                               Reply *reply, Refusal *error) {
    int64_t limit = DEFAULT_RESULTS;
    TRY(request_integer(request, &top_option, 1, MOST_RESULTS, &limit, error));
    size_t count = (size_t)limit + 1;
    Face *faces = calloc(count, sizeof *faces);
    const Card **cards = calloc(count, sizeof(const Card *));
    arb_status status = ARB_OK;
    if (!faces || !cards) status = REFUSE_MEMORY(error);
    if (status == ARB_OK)
        status = cards_search(database, name,
                              request_has(request, &instants_option)     ? FIND_INSTANTS
                              : request_has(request, &permanents_option) ? FIND_PERMANENTS
                                                                         : FIND_CREATURES,
                              faces, &count, error);
    bool more = count > (size_t)limit;
    count -= more;
    for (size_t at = 0; status == ARB_OK && at < count; at++)
        status = cards_read(database, &faces[at], &cards[at], error);
    if (status == ARB_OK && request->json) add_results(reply, cards, count);
    if (status == ARB_OK && !request->json) print_results(reply, cards, count, more);
    free(faces);
    free((void *)cards);
    return status;
}

static arb_status run_card(const Request *request, Reply *reply, Refusal *error) {
    return run_with_name(request, show_card, reply, error);
}

static arb_status run_search(const Request *request, Reply *reply, Refusal *error) {
    return run_with_name(request, search_cards, reply, error);
}

const Command magic_card_command = {
    .name = "card",
    .operands = "NAME",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "show a card, and how each line of its text is read",
    .details = "About a hundred creatures are built in, and `magic cards update` adds every "
               "other card. With --explain it also prints the lines that hold only keywords.",
    .example = "magic card Baneslayer Angel",
    .options = (const Option *const[]){&cards_option, NULL},
    .run = run_card,
};

const Command magic_cards_search_command = {
    .name = "cards search",
    .operands = "[TEXT]",
    .most_operands = ANY_NUMBER,
    .summary = "list the creature cards whose name holds some text",
    .details = "Names that start with the text come first.",
    .example = "magic cards search knight",
    .options = (const Option *const[]){&top_option, &permanents_option, &instants_option,
                                       &cards_option, NULL},
    .run = run_search,
};
