#include "commands/briscola/play/faces.h"

#include "commands/grid.h"

enum { INNER_COLUMNS = 9, FACE_COLUMNS = INNER_COLUMNS + 2, WIDE_GAP = 5 };
typedef enum { TOP_LINE, NAME_LINE, SUIT_LINE, POINTS_LINE, BOTTOM_LINE, LINE_COUNT } FaceLine;

static size_t gap_before(const Face *face) { return face->apart ? WIDE_GAP : 1; }

static void print_suit(Out *out, arb_suit suit, arb_deck deck) {
    static const char symbols[ARB_SUIT_COUNT][4] = {"♥", "♦", "♣", "♠"};
    const char *name = deck == ARB_FRENCH_DECK ? symbols[suit] : briscola_suit_name(suit, deck);
    size_t spare = INNER_COLUMNS - (deck == ARB_FRENCH_DECK ? 1 : strlen(name));
    out_repeat(out, " ", spare / 2);
    out_string(out, name);
    out_repeat(out, " ", (spare + 1) / 2);
}

static void print_line(const FaceRow *row, arb_card card, FaceLine line, Out *out) {
    int points = card_worth(row->rules, card);
    if (line == TOP_LINE || line == BOTTOM_LINE) {
        out_string(out, line == TOP_LINE ? "┌" : "└");
        out_repeat(out, "─", INNER_COLUMNS);
        out_string(out, line == TOP_LINE ? "┐" : "┘");
        return;
    }
    out_string(out, "│");
    out_style(out, line == POINTS_LINE ? STYLE_DIM : briscola_suit_style(card_suit(card)));
    if (line == NAME_LINE)
        out_format(out, " %-*s", INNER_COLUMNS - 1, briscola_card_name(card, row->deck));
    if (line == SUIT_LINE) print_suit(out, card_suit(card), row->deck);
    if (line == POINTS_LINE && points > 0) out_format(out, "%*d pt ", INNER_COLUMNS - 4, points);
    if (line == POINTS_LINE && points == 0) out_repeat(out, " ", INNER_COLUMNS);
    out_style(out, STYLE_PLAIN);
    out_string(out, "│");
}

/* As much of the text as fits under a card. */
static Text shortened(const arb_host *host, Text text) {
    Text fitting = {text.at, text.at};
    for (Text rest = text; !text_empty(rest); fitting.end = rest.at) {
        scan_character(&rest);
        if (text_columns(host, (Text){text.at, rest.at}) > FACE_COLUMNS) break;
    }
    return fitting;
}

static void print_captions(const FaceRow *row, Out *out) {
    size_t owed = 0;
    for (const Face *face = row->faces; face < row->faces + row->count; face++) {
        Out whole = out_draft(out);
        say_value(&whole, face->caption);
        Text caption = shortened(row->host, out_contents(&whole));
        size_t spare = FACE_COLUMNS - text_columns(row->host, caption);
        out_repeat(out, " ", owed + gap_before(face) + spare / 2);
        out_bytes(out, caption.at, text_size(caption));
        owed = (spare + 1) / 2;
        out_free_draft(&whole, out);
    }
    out_char(out, '\n');
}

void faces_print(FaceRow *row, Out *out) {
    for (FaceLine line = TOP_LINE; line < LINE_COUNT; line++) {
        for (const Face *face = row->faces; face < row->faces + row->count; face++) {
            out_repeat(out, " ", gap_before(face));
            print_line(row, face->card, line, out);
        }
        out_char(out, '\n');
    }
    print_captions(row, out);
    row->count = 0;
}
