#include "briscola/notation/card.h"

#include "core/language.h"
#include "core/names.h"
#include "core/unicode.h"

enum { NOT_FOUND = -1 };

static int find_word(Text word, const WordRow *rows, int row_count) {
    char key[NAME_KEY_SIZE];
    if (name_key(word, key) == 0) return NOT_FOUND;
    for (int row = 0; row < row_count; row++)
        for (int i = 0; i < ROW_WORDS; i++)
            if (key[0] == rows[row][i][0] && strcmp(key, rows[row][i]) == 0) return row;
    return NOT_FOUND;
}

static void offer_words(Nearest *nearest, const WordRow *rows, int row_count) {
    for (int row = 0; row < row_count; row++)
        for (int i = 0; i < ROW_WORDS && rows[row][i][0]; i++)
            nearest_offer(nearest, text_of(rows[row][i]));
}

/* Takes one of U+2660 to U+2667, the black and white suit symbols, if it is next. */
static int scan_symbol(Text *text) {
    static const arb_suit suits[] = {ARB_SPADES, ARB_HEARTS, ARB_DIAMONDS, ARB_CLUBS};
    enum { FIRST_SYMBOL = 0x2660, SYMBOL_COUNT = 8, AS_TEXT = 0xFE0E, AS_EMOJI = 0xFE0F };
    Text rest = *text;
    uint32_t place = text_empty(rest) ? SYMBOL_COUNT : scan_character(&rest) - FIRST_SYMBOL;
    if (place >= SYMBOL_COUNT) return NOT_FOUND;
    *text = rest;
    uint32_t selector = text_empty(rest) ? 0 : scan_character(&rest);
    if (selector == AS_TEXT || selector == AS_EMOJI) *text = rest;
    return (int)suits[place % ARB_SUIT_COUNT];
}

/* Takes letters, digits and anything outside ASCII, up to a suit symbol. */
static Text scan_word(Text *text) {
    Text word = {text->at, text->at};
    while (!text_empty(*text)) {
        Text ahead = *text;
        char c = *text->at;
        if (c & 0x80 ? scan_symbol(&ahead) != NOT_FOUND : !is_letter(c) && !is_digit(c)) break;
        word.end = ++text->at;
    }
    return word;
}

static int short_rank(Text rank, arb_deck deck) {
    if (text_size(rank) == 1) return briscola_letters[deck].ranks[(uint8_t)*rank.at] - 1;
    if (deck == ARB_ITALIAN_DECK && text_is(rank, "10")) return ARB_KING;
    if (deck != ARB_SPANISH_DECK || text_size(rank) != 2 || rank.at[0] != '1') return NOT_FOUND;
    return rank.at[1] >= '0' && rank.at[1] <= '2' ? ARB_JACK + (rank.at[1] - '0') : NOT_FOUND;
}

static int short_card(Text word, arb_deck deck) {
    if (text_size(word) < 2) return NOT_FOUND;
    int rank = short_rank((Text){word.at, word.end - 1}, deck);
    int suit = briscola_letters[deck].suits[(uint8_t)word.end[-1]] - 1;
    if (rank == NOT_FOUND || suit == NOT_FOUND) return NOT_FOUND;
    return card_of((arb_suit)suit, (arb_rank)rank);
}

/* Beside a suit's word or symbol, J, Q and K mean the same in every deck. */
static int any_rank(Text word, arb_deck deck) {
    int rank = short_rank(word, deck);
    if (rank == NOT_FOUND) rank = short_rank(word, ARB_FRENCH_DECK);
    return rank == NOT_FOUND ? find_word(word, briscola_rank_words, ARB_RANK_COUNT) : rank;
}

static void scan_joint(Text *text) {
    while (!text_empty(*text) && (*text->at == ' ' || *text->at == '_' || *text->at == '-'))
        text->at++;
}

/* Takes " of spades", " d'oro", "_bastoni" or a symbol. `word` is what stood for the suit. */
static int scan_suit(Text *text, Text *word) {
    scan_joint(text);
    *word = scan_word(text);
    bool elided = text_is(*word, "d") && scan_peek(text) == '\'';
    if (elided || text_is(*word, "of") || text_is(*word, "di") || text_is(*word, "de")) {
        text->at += elided;
        scan_joint(text);
        *word = scan_word(text);
    }
    return text_empty(*word) ? scan_symbol(text)
                             : find_word(*word, briscola_suit_words, ARB_SUIT_COUNT);
}

static arb_status refuse_suit(Text word, arb_deck deck, Refusal *error) {
    Nearest nearest;
    nearest_start(&nearest, word);
    offer_words(&nearest, briscola_suit_words, ARB_SUIT_COUNT);
    if (nearest.best[0]) return REFUSE_UNKNOWN(error, "suit", &nearest);
    return REFUSE(error, ARB_UNKNOWN, "unknown-suit",
                  "unknown suit {text}; use {hearts}, {diamonds}, {clubs} or {spades}", word,
                  briscola_suit_words[0][deck], briscola_suit_words[1][deck],
                  briscola_suit_words[2][deck], briscola_suit_words[3][deck]);
}

static arb_status refuse_rank(Text word, Refusal *error) {
    Nearest nearest;
    nearest_start(&nearest, word);
    offer_words(&nearest, briscola_rank_words, ARB_RANK_COUNT);
    return REFUSE_UNKNOWN(error, "rank", &nearest);
}

/* A bit for each deck in which the card could be read. */
static unsigned decks_reading(Text first, Text suit_word, int suit) {
    unsigned decks = 0;
    for (arb_deck deck = 0; deck <= ARB_SPANISH_DECK; deck++) {
        bool reads = suit == NOT_FOUND ? short_card(first, deck) != NOT_FOUND
                                       : short_rank(first, deck) != NOT_FOUND &&
                                             text_is(suit_word, briscola_suit_words[suit][deck]);
        decks |= (unsigned)reads << deck;
    }
    return decks;
}

static arb_status refuse_card(Text card, arb_deck deck, unsigned other_decks, Refusal *error) {
    enum { LATIN_DECKS = 1 << ARB_ITALIAN_DECK | 1 << ARB_SPANISH_DECK };
    static const char ranks[DECK_COUNT][20] = {"A 2 3 4 5 6 7 J Q K", TRANSLATABLE("1 to 10"),
                                               TRANSLATABLE("1 to 7 or 10 to 12")};
    static const char suits[DECK_COUNT][8] = {"h d c s", "B C D S", "O C E B"};
    const char *const *names = briscola_deck_names;
    if (!other_decks)
        return REFUSE(error, ARB_UNKNOWN, "unknown-playing-card",
                      "unknown card {text}; a card is a rank {ranks} and a suit {suits}", card,
                      ranks[deck], suits[deck]);
    REFUSAL_SET(error, ARB_UNKNOWN, "card-of-another-deck",
                "unknown card {text} in the {deck} deck", card, names[deck]);
    if ((other_decks & LATIN_DECKS) == LATIN_DECKS) {
        REFUSAL_APPEND(error, "; did you mean --deck {likely_deck} or {other_likely_deck}?",
                       names[ARB_ITALIAN_DECK], names[ARB_SPANISH_DECK]);
    } else {
        REFUSAL_APPEND(error, "; did you mean --deck {likely_deck}?",
                       names[__builtin_ctz(other_decks)]);
    }
    return ARB_UNKNOWN;
}

static arb_status refuse_character(Text text, Refusal *error) {
    Text rest = text;
    if (text_empty(text)) return REFUSE(error, ARB_SYNTAX, "missing-card", "expected a card");
    scan_character(&rest);
    return REFUSE(error, ARB_SYNTAX, "expected-card", "expected a card, not {text}",
                  ((Text){text.at, rest.at}));
}

/* The donna is the queen of French suits, but the fante where the suits are Italian. */
static bool donna_is_fante(Text rank, Text suit) {
    return text_is(rank, "donna") && !text_empty(suit) && !text_is(suit, "cuori") &&
           !text_is(suit, "quadri") && !text_is(suit, "fiori") && !text_is(suit, "picche");
}

static arb_status scan_bare_card(Text *text, Spelling *spelling, arb_card *card, Refusal *error) {
    arb_deck deck = spelling->deck;
    const char *start = text->at;
    int suit = scan_symbol(text);
    Text first = scan_word(text), suit_word = {start, start};
    if (text_empty(first)) return refuse_character((Text){start, text->end}, error);

    int whole = suit == NOT_FOUND ? short_card(first, deck) : NOT_FOUND;
    Text rest = *text;
    if (suit == NOT_FOUND) suit = scan_suit(&rest, &suit_word);
    /* "as" and "re" are short forms, but in "as de oros" and "re di coppe" they are ranks. */
    bool may_be_rank = !text_empty(suit_word) && (text_is(first, "as") || text_is(first, "re"));
    int rank = whole == NOT_FOUND || may_be_rank ? any_rank(first, deck) : NOT_FOUND;
    if (rank != NOT_FOUND && suit != NOT_FOUND) {
        *card =
            card_of((arb_suit)suit, donna_is_fante(first, suit_word) ? ARB_JACK : (arb_rank)rank);
        bool english =
            suit_word.at > first.end && names_match((Text){first.end, suit_word.at}, text_of("of"));
        spelling_note_words(spelling, first, suit_word, english);
        *text = rest;
        return ARB_OK;
    }
    bool joined =
        suit_word.at > first.end + 1 && !text_empty(text_trim((Text){first.end, suit_word.at}));
    if (whole != NOT_FOUND && !(joined && rank != NOT_FOUND)) {
        *card = (arb_card)whole;
        spelling_note_letters(spelling, card_bit(*card));
        return ARB_OK;
    }
    if (rank != NOT_FOUND && text_size(suit_word) > 2) return refuse_suit(suit_word, deck, error);
    if (suit != NOT_FOUND && text_size(first) > 2) return refuse_rank(first, error);
    return refuse_card((Text){start, suit == NOT_FOUND ? first.end : rest.at}, deck,
                       decks_reading(first, suit_word, suit), error);
}

/* Takes "and the", or the like, which may come before a card in a sentence. */
static void scan_fillers(Text *text) {
    static const char fillers[][4] = {"and", "e",  "y",  "&",  "+", "the",
                                      "il",  "la", "l'", "el", "o"};
    for (size_t i = 0; i < COUNT_OF(fillers); i++) {
        Text rest = *text;
        if (!scan_phrase(&rest, fillers[i])) continue;
        scan_spaces(&rest);
        char next = scan_peek(&rest);
        if (is_letter(next) || is_digit(next) || next & 0x80) *text = rest;
    }
}

arb_status briscola_scan_card(Text *text, Spelling *spelling, arb_card *card, Refusal *error) {
    scan_fillers(text);
    TRY(scan_bare_card(text, spelling, card, error));
    if (scan_peek(text) == '.') text->at++;
    return ARB_OK;
}

arb_status briscola_read_suit(Text text, Spelling *spelling, arb_suit *suit, Refusal *error) {
    arb_deck deck = spelling->deck;
    text = text_trim(text);
    Text rest = text;
    int found = scan_symbol(&rest);
    if (!text_empty(rest))
        found = text_size(text) == 1 ? briscola_letters[deck].suits[(uint8_t)*text.at] - 1
                                     : find_word(text, briscola_suit_words, ARB_SUIT_COUNT);
    if (found == NOT_FOUND) return refuse_suit(text, deck, error);
    *suit = (arb_suit)found;
    if (text_size(text) == 1) spelling_note_letters(spelling, card_bit(card_of(*suit, ARB_ACE)));
    spelling_note_words(spelling, text_of(""), text, false);
    return ARB_OK;
}

arb_cards briscola_cards_called(Text text, Spelling *spelling) {
    arb_suit suit;
    scan_fillers(&text);
    if (text_size(text) > 1 && briscola_read_suit(text, spelling, &suit, NULL) == ARB_OK)
        return cards_of_suit(suit);
    int rank = any_rank(text, spelling->deck);
    if (rank == NOT_FOUND) return 0;
    for (arb_deck deck = ARB_ITALIAN_DECK; deck <= ARB_SPANISH_DECK; deck++)
        if (text_is(text, briscola_rank_name((arb_rank)rank, deck))) spelling->worded |= 1u << deck;
    return cards_of_rank((arb_rank)rank) | (text_is(text, "donna") ? cards_of_rank(ARB_JACK) : 0);
}
