#include "briscola/notation/pile.h"

#include "briscola/notation/card.h"
#include "core/clean.h"

#include <stdlib.h>

typedef enum { PART_OF_CARD, GAP, OPENS, CLOSES, PARTS } Mark;

static const uint8_t marks[256] = {
    [' '] = GAP,   [','] = GAP,   ['"'] = GAP,    ['\''] = GAP,   ['\n'] = GAP,   ['\r'] = GAP,
    ['['] = OPENS, ['('] = OPENS, ['{'] = OPENS,  [']'] = CLOSES, [')'] = CLOSES, ['}'] = CLOSES,
    ['/'] = PARTS, [';'] = PARTS, ['\t'] = PARTS, ['|'] = PARTS,
};

static Mark mark_at(const char *at) { return (Mark)marks[(uint8_t)*at]; }

bool briscola_scan_gap(Text *text) {
    while (!text_empty(*text) && mark_at(text->at) != PART_OF_CARD) text->at++;
    return !text_empty(*text);
}

/* Takes gaps and new two-letter cards, which is nearly all that a stream holds, and stops at
 * anything else. "As" before a word is left too, since it may begin "As de oros". */
static void scan_short_cards(Text *text, Spelling *spelling, Pile *pile) {
    const Letters *letters = &briscola_letters[spelling->deck];
    const char *at = text->at, *end = text->end;
    arb_cards set = pile->set;
    int count = pile->count;
    for (;; at += 2) {
        while (at < end && mark_at(at) == GAP) at++;
        if (end - at < 2) break;
        unsigned rank = letters->ranks[(uint8_t)at[0]], suit = letters->suits[(uint8_t)at[1]];
        if (!rank || !suit || (end - at > 2 && mark_at(at + 2) == PART_OF_CARD)) break;
        arb_card card = card_of((arb_suit)(suit - 1), (arb_rank)(rank - 1));
        if (set & card_bit(card)) break;
        if (end - at > 5 && at[2] == ' ') {
            if (!letters->ranks[(uint8_t)at[3]] && is_letter(at[3])) break;
            at++;
        }
        set |= card_bit(card);
        pile->cards[count++] = card;
    }
    text->at = at;
    spelling_note_letters(spelling, set ^ pile->set);
    pile->set = set;
    pile->count = count;
}

static arb_status scan_any_card(Text *text, Spelling *spelling, Pile *pile, Refusal *error) {
    arb_card card;
    TRY(briscola_scan_card(text, spelling, &card, error));
    if (pile->set & card_bit(card))
        return REFUSE(error, ARB_ILLEGAL, "card-twice-in-pile", "{card} is there twice",
                      briscola_card_name(card, spelling_shown_deck(spelling)));
    pile->set |= card_bit(card);
    pile->cards[pile->count++] = card;
    return ARB_OK;
}

static bool scan_versus(Text *text) {
    if (to_lower(*text->at) != 'v' || !scan_phrase(text, "vs")) return false;
    scan_char(text, '.');
    return true;
}

/* Where the reading of a line of piles stands. */
typedef struct {
    const PileSyntax *syntax;
    Pile *piles;
    int count;
    unsigned depth;                        /* of open brackets */
    enum { FRESH, FILLING, LISTED } state; /* of the last pile: LISTED once its list has closed */
} Reader;

static arb_status start_pile(Reader *reader, Refusal *error) {
    const PileSyntax *syntax = reader->syntax;
    if (reader->count == syntax->most)
        return REFUSE(error, ARB_SYNTAX, "too-many-piles", "expected at most {most} {noun}{s}",
                      syntax->most, syntax->noun);
    Pile *pile = &reader->piles[reader->count++];
    pile->set = 0;
    pile->count = 0;
    reader->state = FRESH;
    return ARB_OK;
}

/* A tab or a semicolon is only a gap within a list, or where there can be no second pile. */
static arb_status read_parting(Reader *reader, char mark, Refusal *error) {
    bool within = reader->depth > 0 || reader->syntax->most == 1;
    bool is_gap = mark == '\t' ? within || reader->state == FRESH : mark == ';' && within;
    return is_gap ? ARB_OK : start_pile(reader, error);
}

static arb_status read_mark(Reader *reader, const char *at, Refusal *error) {
    switch (mark_at(at)) {
    case OPENS: reader->depth++; return reader->state == FRESH ? ARB_OK : start_pile(reader, error);
    case CLOSES:
        if (reader->depth == 0)
            return REFUSE(error, ARB_SYNTAX, "bracket-closes-no-list", "{bracket} closes no list",
                          ((Text){at, at + 1}));
        reader->depth--;
        reader->state = LISTED;
        return ARB_OK;
    case PARTS: return read_parting(reader, *at, error);
    default: return ARB_OK;
    }
}

static arb_status read_cards(Reader *reader, Text *text, Refusal *error) {
    if (reader->state == LISTED) TRY(start_pile(reader, error));
    reader->state = FILLING;
    Pile *pile = &reader->piles[reader->count - 1];
    const char *start = text->at;
    scan_short_cards(text, reader->syntax->spelling, pile);
    if (text->at > start) return ARB_OK;
    arb_status status = scan_any_card(text, reader->syntax->spelling, pile, error);
    if (status != ARB_OK && reader->syntax->most > 1)
        refusal_in(error, reader->syntax->noun, (uint64_t)reader->count);
    return status;
}

arb_status briscola_read_piles(Text text, const PileSyntax *syntax, Pile *piles, int *count,
                               Refusal *error) {
    Reader reader = {syntax, piles};
    TRY(start_pile(&reader, error));
    while (!text_empty(text)) {
        if (mark_at(text.at) != PART_OF_CARD)
            TRY(read_mark(&reader, text.at++, error));
        else if (scan_versus(&text))
            TRY(start_pile(&reader, error));
        else
            TRY(read_cards(&reader, &text, error));
    }
    if (reader.depth > 0) return REFUSE(error, ARB_SYNTAX, "unclosed-pile", "a list is not closed");
    *count = reader.count;
    return ARB_OK;
}

arb_status briscola_read_pile(Text text, Spelling *spelling, Pile *pile, Refusal *error) {
    int count;
    return briscola_read_piles(text, &(PileSyntax){spelling, "pile", 1}, pile, &count, error);
}

arb_status briscola_read_card(Text text, Spelling *spelling, arb_card *card, Refusal *error) {
    Pile pile;
    TRY(briscola_read_pile(text, spelling, &pile, error));
    if (pile.count != 1)
        return REFUSE(error, ARB_SYNTAX, "expected-one-card", "expected one card, not {text}",
                      text);
    *card = pile.cards[0];
    return ARB_OK;
}

arb_status briscola_read_raw_pile(const char *text, arb_deck deck, Pile *pile, Refusal *error) {
    char *buffer = malloc(strlen(text) + 1);
    if (!buffer) return REFUSE_MEMORY(error);
    Text clean;
    arb_status status = text_clean(text_of(text), buffer, &clean, error);
    if (status == ARB_OK) status = briscola_read_pile(clean, &(Spelling){deck}, pile, error);
    free(buffer);
    return status;
}
