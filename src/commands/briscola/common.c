#include "commands/briscola/common.h"

#include "briscola/notation/values.h"

const Option briscola_deck_option = {
    .name = "deck",
    .value = "DECK",
    .choices = briscola_deck_names,
    .help = "the short form of cards: Kc is 10B in italian and 12B in spanish",
};

const Option briscola_carried_option = {
    .name = "carried",
    .value = "N",
    .help = "this is round two of a match, and the player took N points in round one",
};

const Option briscola_rules_option = {
    .name = "rules",
    .value = "VARIANT",
    .choices = briscola_rule_names,
    .help = "swap, or brisca, lets the trump 7 or 2 take the turn-up; bisca ranks A 7 K J Q",
};

arb_deck briscola_request_deck(const Request *request) {
    return (arb_deck)request_choice(request, &briscola_deck_option, ARB_FRENCH_DECK);
}

/* Portugal and Brazil play with French suits. */
arb_deck briscola_deck_of_country(Language language) {
    const char *code = language_codes[language];
    return !strcmp(code, "it")   ? ARB_ITALIAN_DECK
           : !strcmp(code, "es") ? ARB_SPANISH_DECK
                                 : ARB_FRENCH_DECK;
}

Spelling briscola_request_spelling(const Request *request) {
    return (Spelling){briscola_request_deck(request), request_has(request, &briscola_deck_option),
                      request_has(request, &briscola_rules_option), !request->json};
}

arb_status briscola_request_rules(const Request *request, unsigned *rules, Refusal *error) {
    const Word *word = request_find(request, &briscola_rules_option);
    return word ? briscola_read_rules(word->text, rules, error) : ARB_OK;
}

arb_status briscola_request_carried(const Request *request, int *carried, Refusal *error) {
    int64_t value = *carried;
    TRY(request_integer(request, &briscola_carried_option, 0, ARB_DECK_POINTS, &value, error));
    *carried = (int)value;
    return ARB_OK;
}

arb_status briscola_request_pile(const Request *request, const Option *option, Spelling *spelling,
                                 Pile *pile, Refusal *error) {
    const Word *word = request_find(request, option);
    Text text = word ? word->text : text_of("");
    arb_status status = briscola_read_pile(text, spelling, pile, error);
    if (status != ARB_OK) refusal_in_option(error, option->name);
    return status;
}

Style briscola_suit_style(arb_suit suit) {
    static const Style styles[ARB_SUIT_COUNT] = {STYLE_RED, STYLE_YELLOW, STYLE_GREEN, STYLE_CYAN};
    return styles[suit];
}

void briscola_print_card(Out *out, arb_card card, arb_deck deck) {
    out_style(out, briscola_suit_style(card_suit(card)));
    out_string(out, briscola_card_name(card, deck));
    out_style(out, STYLE_PLAIN);
}

void briscola_print_list(Out *out, const arb_card *cards, int count, arb_deck deck) {
    for (int i = 0; i < count; i++) {
        if (i > 0) out_char(out, ' ');
        briscola_print_card(out, cards[i], deck);
    }
}

void briscola_print_set(Out *out, arb_cards cards, unsigned rules, arb_deck deck) {
    Pile pile = briscola_sorted(cards, rules);
    briscola_print_list(out, pile.cards, pile.count, deck);
}

static void print_card(Out *out, const Said *value) {
    briscola_print_card(out, (arb_card)value->number, (arb_deck)value->detail);
}

static void print_cards(Out *out, const Said *value) {
    briscola_print_list(out, value->subject, (int)value->number, (arb_deck)value->detail);
}

static void print_set(Out *out, const Said *value) {
    const unsigned *rules = value->subject;
    briscola_print_set(out, (arb_cards)value->number, *rules, (arb_deck)value->detail);
}

Said said_card(arb_card card, arb_deck deck) { return (Said){print_card, card, NULL, (int)deck}; }

Said said_cards(const arb_card *cards, int count, arb_deck deck) {
    return (Said){print_cards, count, cards, (int)deck};
}

Said said_set(arb_cards cards, const unsigned *rules, arb_deck deck) {
    return (Said){print_set, (int64_t)cards, rules, (int)deck};
}

const char *briscola_suit_word(Language language, arb_suit suit, arb_deck deck) {
    return translated(deck == ARB_FRENCH_DECK ? language : IN_ENGLISH,
                      briscola_suit_name(suit, deck));
}

const char *briscola_rank_word(Language language, arb_rank rank, arb_deck deck) {
    return translated(deck == ARB_FRENCH_DECK ? language : IN_ENGLISH,
                      briscola_rank_name(rank, deck));
}

void briscola_print_card_words(Out *out, arb_card card, arb_deck deck) {
    const char *rank = briscola_rank_word(out->language, card_rank(card), deck);
    const char *suit = briscola_suit_word(out->language, card_suit(card), deck);
    if (deck == ARB_FRENCH_DECK) {
        SAY(out, "{rank} of {suit}", rank, suit);
    } else {
        out_format(out, "%s %s %s", rank, deck == ARB_ITALIAN_DECK ? "di" : "de", suit);
    }
}

void briscola_json_card(Json *json, const char *key, arb_card card, arb_deck deck) {
    json_add_string(json, key, briscola_card_name(card, deck));
}

void briscola_json_list(Json *json, const char *key, const arb_card *cards, int count,
                        arb_deck deck) {
    json_open_array(json, key);
    for (int i = 0; i < count; i++) briscola_json_card(json, NULL, cards[i], deck);
    json_close(json);
}

void briscola_json_set(Json *json, const char *key, arb_cards cards, unsigned rules,
                       arb_deck deck) {
    Pile pile = briscola_sorted(cards, rules);
    briscola_json_list(json, key, pile.cards, pile.count, deck);
}
