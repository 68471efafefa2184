#include "briscola/notation/spelling.h"

#include "core/names.h"

static const char *const ITALIAN_SUITS[] = {"coppe",  "coppa", "denari",  "danari",
                                            "denaro", "ori",   "bastoni", "bastone",
                                            "mazze",  "spade", "spada",   NULL};
static const char *const SPANISH_SUITS[] = {"copas", "copa",    "oros",   "bastos",
                                            "basto", "espadas", "espada", NULL};
static const char *const OTHER_FOREIGN_SUITS[] = {
    "oro",       "cups",      "coins",    "batons", "swords", "cuori", "quadri", "fiori", "picche",
    "corazones", "diamantes", "treboles", "picas",  "ouros",  "ouro",  "paus",   NULL};
static const char *const ITALIAN_FRENCH_SUITS[] = {"cuori", "quadri", "fiori", "picche", NULL};
static const char *const PORTUGUESE[] = {"ouros",  "ouro",      "paus",    "dois",   "duque",
                                         "terno",  "quatro",    "quadra",  "quina",  "sena",
                                         "sete",   "bisca",     "manilha", "valete", "rainha",
                                         "cavalo", "cavaleiro", "rei",     NULL};

static const char *listed(const char *key, const char *const *words) {
    while (*words && (key[0] != (*words)[0] || strcmp(key, *words) != 0)) words++;
    return *words;
}

static void note(Spelling *spelling, const char **member, const char *word) {
    if (!word || *member) return;
    *member = word;
    spelling->doubtful = true;
}

void spelling_note_words(Spelling *spelling, Text rank, Text suit, bool english) {
    char rank_key[NAME_KEY_SIZE] = "", suit_key[NAME_KEY_SIZE] = "";
    name_key(rank, rank_key);
    name_key(suit, suit_key);
    const char *italian =
        english && text_is(suit, "spade") ? NULL : listed(suit_key, ITALIAN_SUITS);
    const char *spanish = listed(suit_key, SPANISH_SUITS);
    const char *foreign = italian   ? italian
                          : spanish ? spanish
                                    : listed(suit_key, OTHER_FOREIGN_SUITS);
    if (italian) spelling->worded |= 1u << ARB_ITALIAN_DECK;
    if (spanish) spelling->worded |= 1u << ARB_SPANISH_DECK;
    note(spelling, &spelling->foreign_suit, foreign);
    note(spelling, &spelling->portuguese, listed(suit_key, PORTUGUESE));
    /* "Cavalo di denari" is a slip in Italian. */
    if (!italian) note(spelling, &spelling->portuguese, listed(rank_key, PORTUGUESE));
    if (text_is(rank, "donna") && !listed(suit_key, ITALIAN_FRENCH_SUITS))
        note(spelling, &spelling->donna_suit, foreign);
    if (text_is(rank, "10"))
        note(spelling, &spelling->ten_suit, spelling->deck == ARB_ITALIAN_DECK ? spanish : italian);
}

static arb_cards court_cards(void) {
    return cards_of_rank(ARB_JACK) | cards_of_rank(ARB_QUEEN) | cards_of_rank(ARB_KING);
}

bool spelling_is_french(const Spelling *spelling) {
    return spelling->letters & (court_cards() | cards_of_suit(ARB_HEARTS));
}

/* Such as 3c, which is the 3 of coppe to an Italian. */
static bool has_doubtful_letter(const Spelling *spelling) {
    return spelling->letters & cards_of_suit(ARB_CLUBS) & ~court_cards();
}

arb_deck spelling_shown_deck(const Spelling *spelling) {
    if (!spelling->follows || spelling->deck_named || spelling->portuguese ||
        spelling_is_french(spelling) || has_doubtful_letter(spelling))
        return spelling->deck;
    if (spelling->worded == 1u << ARB_ITALIAN_DECK) return ARB_ITALIAN_DECK;
    return spelling->worded == 1u << ARB_SPANISH_DECK ? ARB_SPANISH_DECK : spelling->deck;
}

static void warn_of_letter(const char *word, Refusal *warning) {
    REFUSAL_SET(warning, ARB_OK, "letters-beside-foreign-words",
                "the letter c is read as clubs (bastoni), though \"{word}\" is from a pack in "
                "which c stands for hearts (coppe)",
                word);
    REFUSAL_APPEND(warning, "; say which with --deck, or a record's \"deck:\"");
}

static void warn_of_bisca(const char *word, Refusal *warning) {
    REFUSAL_SET(
        warning, ARB_OK, "portuguese-words-under-briscola",
        "\"{word}\" is Portuguese, but the cards have Briscola's order and points, and not Bisca's",
        word);
    REFUSAL_APPEND(warning, "; score, replay and best take --rules bisca or standard");
}

void spelling_warn_reader(const Spelling *spelling, arb_deck usual, Warnings *warnings) {
    /* Of the French suits' letters, the Spanish deck has only c. */
    bool could_be_usual = usual == ARB_SPANISH_DECK
                              ? !(spelling->letters & ~cards_of_suit(ARB_CLUBS))
                              : usual == ARB_ITALIAN_DECK;
    if (!could_be_usual || spelling->foreign_suit || spelling_is_french(spelling) ||
        !has_doubtful_letter(spelling))
        return;
    REFUSAL_SET(warnings_add(warnings), ARB_OK, "letters-read-as-french",
                "the cards are read as French, so the letter c is clubs (bastoni); for your own "
                "pack add --deck {likely_deck}",
                briscola_deck_names[usual]);
}

void spelling_warn(const Spelling *spelling, Warnings *warnings) {
    if (!spelling->doubtful) return;
    if (spelling->foreign_suit && has_doubtful_letter(spelling))
        warn_of_letter(spelling->foreign_suit, warnings_add(warnings));
    if (spelling->portuguese && !spelling->rules_named)
        warn_of_bisca(spelling->portuguese, warnings_add(warnings));
    if (spelling->donna_suit)
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "donna-read-as-fante",
                    "the donna of {suit} is read as the fante, worth 2, though with French suits "
                    "she is the queen, worth 3; write fante or cavallo",
                    spelling->donna_suit);
    if (spelling->ten_suit)
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "ten-of-another-deck",
                    "the 10 of {suit} is read in the deck that was named, though a 10 is the king "
                    "in Italy and the jack in Spain",
                    spelling->ten_suit);
}
