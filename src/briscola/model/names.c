#include "briscola/model/names.h"

#include "core/language.h"

const char *const briscola_deck_names[] = {TRANSLATABLE("french"), TRANSLATABLE("italian"),
                                           TRANSLATABLE("spanish"), NULL};

#define FRENCH_SUIT(s) "2" s, "4" s, "5" s, "6" s, "7" s, "J" s, "Q" s, "K" s, "3" s, "A" s
#define ITALIAN_SUIT(s) "2" s, "4" s, "5" s, "6" s, "7" s, "8" s, "9" s, "10" s, "3" s, "1" s
#define SPANISH_SUIT(s) "2" s, "4" s, "5" s, "6" s, "7" s, "10" s, "11" s, "12" s, "3" s, "1" s

static const char short_names[DECK_COUNT][ARB_DECK_SIZE][4] = {
    {FRENCH_SUIT("h"), FRENCH_SUIT("d"), FRENCH_SUIT("c"), FRENCH_SUIT("s")},
    {ITALIAN_SUIT("C"), ITALIAN_SUIT("D"), ITALIAN_SUIT("B"), ITALIAN_SUIT("S")},
    {SPANISH_SUIT("C"), SPANISH_SUIT("O"), SPANISH_SUIT("B"), SPANISH_SUIT("E")},
};

#define DIGIT(c, value) [c] = ((value) + 1)
#define LETTER(c, value) DIGIT(c, value), DIGIT((c) | 0x20, value)
#define PIPS                                                                                       \
    LETTER('A', ARB_ACE), DIGIT('2', ARB_TWO), DIGIT('3', ARB_THREE), DIGIT('4', ARB_FOUR),        \
        DIGIT('5', ARB_FIVE), DIGIT('6', ARB_SIX), DIGIT('7', ARB_SEVEN)
#define COURTS(jack, queen, king)                                                                  \
    LETTER(jack, ARB_JACK), LETTER(queen, ARB_QUEEN), LETTER(king, ARB_KING)
#define SUITS(hearts, diamonds, clubs, spades)                                                     \
    LETTER(hearts, ARB_HEARTS), LETTER(diamonds, ARB_DIAMONDS), LETTER(clubs, ARB_CLUBS),          \
        LETTER(spades, ARB_SPADES)

const Letters briscola_letters[DECK_COUNT] = {
    {{PIPS, COURTS('J', 'Q', 'K')}, {SUITS('H', 'D', 'C', 'S')}},
    {{PIPS, COURTS('F', 'C', 'R'), DIGIT('1', ARB_ACE), DIGIT('8', ARB_JACK),
      DIGIT('9', ARB_QUEEN)},
     {SUITS('C', 'D', 'B', 'S')}},
    {{PIPS, COURTS('S', 'C', 'R'), DIGIT('1', ARB_ACE)}, {SUITS('C', 'O', 'B', 'E')}},
};

const WordRow briscola_rank_words[ARB_RANK_COUNT] = {
    {TRANSLATABLE("two"), "due", "dos", "dois", "deuce", "duque"},
    {TRANSLATABLE("four"), "quattro", "cuatro", "quatro", "quadra"},
    {TRANSLATABLE("five"), "cinque", "cinco", "quina"},
    {TRANSLATABLE("six"), "sei", "seis", "sena"},
    {TRANSLATABLE("seven"), "sette", "siete", "sete", "bisca", "manilha"},
    {TRANSLATABLE("jack"), "fante", "sota", "valete", "knave", "page", "jota"},
    {TRANSLATABLE("queen"), "cavallo", "caballo", "dama", "knight", "horse", "cavaliere", "regina",
     "donna", "reina", "rainha", "cavalo", "cavaleiro"},
    {TRANSLATABLE("king"), "re", "rey", "rei"},
    {TRANSLATABLE("three"), "tre", "tres", "terno"},
    {TRANSLATABLE("ace"), "asso", "as", "one", "uno", "1"},
};

const WordRow briscola_suit_words[ARB_SUIT_COUNT] = {
    {TRANSLATABLE("hearts"), "coppe", "copas", "heart", "cups", "cuori", "corazones", "coppa",
     "copa"},
    {TRANSLATABLE("diamonds"), "denari", "oros", "diamond", "coins", "quadri", "diamantes", "ori",
     "oro", "ouros", "danari", "ouro", "denaro"},
    {TRANSLATABLE("clubs"), "bastoni", "bastos", "club", "batons", "fiori", "treboles", "paus",
     "mazze", "bastone", "basto"},
    {TRANSLATABLE("spades"), "spade", "espadas", "swords", "picche", "picas", "spada", "espada"},
};

const char *briscola_card_name(arb_card card, arb_deck deck) {
    return card < ARB_DECK_SIZE && (unsigned)deck < DECK_COUNT ? short_names[deck][card] : NULL;
}

const char *briscola_suit_name(arb_suit suit, arb_deck deck) {
    return briscola_suit_words[suit][deck];
}
const char *briscola_rank_name(arb_rank rank, arb_deck deck) {
    return briscola_rank_words[rank][deck];
}
