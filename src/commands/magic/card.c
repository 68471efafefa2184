/* magic card and magic cards search: cards as Arbitro reads them. */
#include "commands/grid.h"
#include "commands/magic/board_output.h"
#include "commands/magic/card_source.h"
#include "magic/model/worth.h"
#include "magic/notation/cards/rules_text.h"
#include "magic/notation/deck_list.h"
#include "magic/notation/describe.h"

#include <stdlib.h>

enum { DEFAULT_RESULTS = 20, MOST_RESULTS = 1000 };

static const Option top_option = {"top", .value = "N",
                                  .help = "the most cards to list; 20 unless given"};

typedef struct {
    Face face;
    Permanent creature;
    bool sized; /* or its size is such as * */
} Card;

static Card card_of(const Face *face) {
    Card card = {*face};
    card.sized = face_to_creature(face, &card.creature);
    card.creature.worth = default_worth(&card.creature);
    return card;
}

static void add_stat(Json *json, const char *key, const Card *card, int32_t value) {
    if (card->sized) {
        json_add_integer(json, key, value);
    } else {
        json_add_null(json, key);
    }
}

static void hear_text(const Card *card, TextListener listener) {
    rules_text_read(card->face.name, card->face.text, &(Permanent){0}, listener);
}

static void add_ability(void *json, Text ability) { json_add_text(json, NULL, ability); }

static void add_card_members(Json *json, const Card *card) {
    json_add_string(json, "name", card->face.name);
    add_stat(json, "power", card, card->creature.power);
    add_stat(json, "toughness", card, card->creature.toughness);
    json_add_string(json, "printed_power", card->face.power);
    json_add_string(json, "printed_toughness", card->face.toughness);
    creature_add_traits_json(json, &card->creature);
    add_stat(json, "worth", card, card->creature.worth);
    json_add_string(json, "type_line", card->face.type_line);
    json_add_string(json, "text", card->face.text);
    json_add_bool(json, "unmodelled", card->creature.unmodelled != NULL);
    json_open_array(json, "unmodelled_text");
    hear_text(card, (TextListener){json, .unmodelled = add_ability});
    json_close(json);
    json_open_array(json, "inert_text");
    hear_text(card, (TextListener){json, .inert = add_ability});
    json_close(json);
}

static void print_size(Out *out, const Card *card) {
    out_untrusted(out, text_of(card->face.power));
    out_char(out, '/');
    out_untrusted(out, text_of(card->face.toughness));
    creature_write_attributes(out, &card->creature, DESCRIBE_KEYWORDS, " ");
}

static void print_ability(Out *out, const char *label, Text ability) {
    out_string(out, label);
    out_untrusted(out, ability);
    out_char(out, '\n');
}

static void print_unmodelled(void *out, Text text) { print_ability(out, "Not modelled: ", text); }
static void print_inert(void *out, Text text) { print_ability(out, "No effect in combat: ", text); }

static void print_card(Out *out, const Card *card, bool explain) {
    out_style(out, STYLE_BOLD);
    creature_print_label(out, &card->creature);
    out_style(out, STYLE_PLAIN);
    out_char(out, ' ');
    print_size(out, card);
    out_char(out, '\n');
    out_untrusted(out, text_of(card->face.type_line));
    creature_write_attributes(out, &card->creature, DESCRIBE_COLOURS, "; ");
    if (card->sized) {
        out_format(out, "; worth %d\n", (int)card->creature.worth);
    } else {
        out_string(out, "; give its size after its name\n");
    }
    for (Text rest = text_of(card->face.text); explain && !text_empty(rest);)
        print_ability(out, "  ", scan_field(&rest, "\n"));
    hear_text(card, (TextListener){out, print_unmodelled, print_inert});
}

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
    TRY(cards_scan_name(database, &rest, &face, &found, error));
    deck_list_skip_printing(&rest);
    rest = text_trim(rest);
    if (!found || is_letter(scan_peek(&rest)))
        return blame_operand(0, cards_refuse_name(database, name, false, error), error);
    if (!text_empty(rest)) {
        REFUSAL_SET(error, ARB_UNKNOWN, "text-after-card",
                    "{text} follows the name {card}; give a card's name alone", rest, face.name);
        return blame_operand(0, ARB_UNKNOWN, error);
    }
    Card card = card_of(&face);
    if (request->json) {
        json_open_object(&reply->json, NULL);
        add_card_members(&reply->json, &card);
        if (reply->warnings.count > 0) reply_add_warnings(reply);
        json_close(&reply->json);
    } else {
        print_card(&reply->out, &card, request->explain);
    }
    return ARB_OK;
}

static void add_results(Reply *reply, const Face *faces, size_t count) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_open_array(json, "cards");
    for (size_t at = 0; at < count; at++) {
        Card card = card_of(&faces[at]);
        json_open_object(json, NULL);
        add_card_members(json, &card);
        json_close(json);
    }
    json_close(json);
    if (reply->warnings.count > 0) reply_add_warnings(reply);
    json_close(json);
}

static void print_results(Reply *reply, const Face *faces, size_t count, bool more) {
    if (count == 0) {
        out_string(&reply->out, "No creature has that in its name.\n");
        return;
    }
    Grid grid = {0};
    grid_text(&grid, "Card");
    grid_text(&grid, "Reads as");
    grid_end_row(&grid);
    for (size_t at = 0; at < count; at++) {
        Card card = card_of(&faces[at]);
        grid_text(&grid, card.face.name);
        Out *cell = grid_cell(&grid, CELL_TEXT, STYLE_PLAIN);
        print_size(cell, &card);
        if (card.creature.unmodelled) out_string(cell, " (and text not modelled)");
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
    if (!faces) return REFUSE_MEMORY(error);
    arb_status status = cards_search(database, name, faces, &count, error);
    bool more = count > (size_t)limit;
    count -= more;
    if (status == ARB_OK && request->json) add_results(reply, faces, count);
    if (status == ARB_OK && !request->json) print_results(reply, faces, count, more);
    free(faces);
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
    .summary = "show a creature card as Arbitro reads it, and any text that it does not model",
    .details = "About a hundred creatures are built in, and `magic cards import` adds every "
               "other. With --explain it also prints the rules text.",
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
    .options = (const Option *const[]){&top_option, &cards_option, NULL},
    .run = run_search,
};
