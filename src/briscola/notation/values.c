#include "briscola/notation/values.h"

#include "briscola/notation/card.h"
#include "briscola/notation/pile.h"
#include "briscola/rules/deal.h"
#include "core/language.h"
#include "core/names.h"
#include "core/numbers.h"

const char *const briscola_rule_names[] = {"swap", "bisca", "brisca", "standard", NULL};

#define END_AT_61 "end at 61"

const char *briscola_rule_name(unsigned rules) {
    if (!(rules & ARB_RULE_END_AT_61)) return briscola_variant_name(rules);
    if (rules & ARB_RULE_SWAP) return "swap, " END_AT_61;
    return rules & ARB_RULE_BISCA ? "bisca, " END_AT_61 : END_AT_61;
}

/* Takes the rule from either end of a list. */
static bool scan_end_at_61(Text *text) {
    Text rest = *text, first = scan_field(&rest, ",;\t");
    bool is_first = names_match(first, text_of(END_AT_61));
    if (!is_first && !names_match(rest, text_of(END_AT_61))) return false;
    *text = is_first ? text_trim(rest) : first;
    return true;
}

arb_status briscola_read_rules(Text text, unsigned *rules, Refusal *error) {
    static const unsigned named[] = {ARB_RULE_SWAP, ARB_RULE_BISCA, ARB_RULE_SWAP, 0};
    *rules = scan_end_at_61(&text) ? ARB_RULE_END_AT_61 : 0;
    if (*rules && text_empty(text)) return ARB_OK;
    int index;
    TRY(name_find(text, briscola_rule_names, "rule", &index, error));
    *rules |= named[index];
    return ARB_OK;
}

arb_status briscola_read_match(Text text, Match *match, Refusal *error) {
    static const char *const formats[] = {"one round", "two rounds", "best of", NULL};
    Text words = text;
    while (!text_empty(words) && is_digit(words.end[-1])) words.end--;
    int format;
    if (name_find(words, formats, "match", &format, NULL) != ARB_OK ||
        (format == ARB_BEST_OF) != (words.end < text.end))
        return REFUSE(error, ARB_UNKNOWN, "unknown-match-format",
                      "unknown match {text}; it is one-round, two-rounds or best-of-N", text);
    *match = (Match){(arb_briscola_format)format};
    if (format != ARB_BEST_OF) return ARB_OK;
    int64_t best_of;
    Text digits = {words.end, text.end};
    TRY(text_to_integer(digits, "the number of rounds", 1, BEST_OF_LIMIT, &best_of, error));
    if (best_of % 2 == 0)
        return REFUSE(error, ARB_ILLEGAL, "even-best-of",
                      "a match is the best of an odd number, not of {rounds}", (int)best_of);
    match->best_of = (int)best_of;
    return ARB_OK;
}

/* Takes a name, and the comma or "vs" after it. */
static Text scan_listed_name(Text *text) {
    Text name = {text->at, text->at};
    for (; !text_empty(*text) && *text->at != ','; name.end = ++text->at)
        if (is_space(*text->at) && (scan_phrase(text, "vs.") || scan_phrase(text, "vs"))) break;
    scan_char(text, ',');
    return text_trim(name);
}

static bool has_slash(Text text) { return memchr(text.at, '/', text_size(text)) != NULL; }

static Text scan_name(Text *text, bool by_slashes) {
    return by_slashes ? scan_field(text, "/") : scan_listed_name(text);
}

int briscola_count_players(Text text) {
    int count = 0;
    for (bool by_slashes = has_slash(text); !text_empty(text); count++)
        scan_name(&text, by_slashes);
    return count;
}

arb_status briscola_read_players(Text text, int seats, Tags *tags, Refusal *error) {
    bool by_slashes = has_slash(text);
    for (int seat = 0; !text_empty(text); seat++) {
        if (seat == seats)
            return REFUSE(error, ARB_ILLEGAL, "too-many-player-names",
                          "there are more names than the {seats} seats", seats);
        Text name = scan_name(&text, by_slashes);
        if (!text_copy(name, tags->players[seat], sizeof tags->players[seat]))
            return REFUSE(error, ARB_LIMIT, "player-name-too-long",
                          "the name {text} is longer than {most} bytes", name,
                          (int)sizeof tags->players[seat] - 1);
    }
    return ARB_OK;
}

arb_status briscola_read_seat(Text text, const Record *record, int *seat, Refusal *error) {
    int64_t number = 0;
    for (int named = record->deal.seats; named > 0 && !is_digit(scan_peek(&text)); named--)
        if (names_match(text, text_of(record->tags.players[named - 1]))) number = named;
    if (number == 0) TRY(text_to_integer(text, "the seat", 1, record->deal.seats, &number, error));
    *seat = (int)number - 1;
    return ARB_OK;
}

arb_status briscola_read_hands(Text text, Spelling *spelling, Deal *deal, Refusal *error) {
    Pile hands[ARB_MOST_SEATS];
    PileSyntax syntax = {spelling, TRANSLATABLE("hand"), ARB_MOST_SEATS};
    TRY(briscola_read_piles(text, &syntax, hands, &deal->seats, error));
    if (deal->seats == 1)
        return REFUSE(error, ARB_SYNTAX, "one-hand-given", "expected hands with / between them");
    for (int seat = 0; seat < deal->seats; seat++) deal->hands[seat] = hands[seat].set;
    return ARB_OK;
}

arb_status briscola_read_stock(Text text, Spelling *spelling, Deal *deal, Refusal *error) {
    Pile stock;
    TRY(briscola_read_pile(text, spelling, &stock, error));
    deal->stock_count = stock.count;
    memcpy(deal->stock, stock.cards, (size_t)stock.count);
    if (stock.count > 0) deal->trump = card_suit(stock.cards[stock.count - 1]);
    return ARB_OK;
}

arb_status briscola_read_trump(Text text, Spelling *spelling, Deal *deal, Refusal *error) {
    TRY(briscola_read_suit(text, spelling, &deal->trump, error));
    if (deal->stock_count == 0) return ARB_OK;
    return briscola_check_trump(deal, deal->stock[deal->stock_count - 1], error);
}
