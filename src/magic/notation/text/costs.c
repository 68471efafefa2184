/* The costs of spells and of activated abilities. */
#include "core/numbers.h"
#include "magic/model/trick.h"
#include "magic/notation/text/grammar.h"

/* "G", or a hybrid "G/W" or Phyrexian "G/P". */
static void read_typed_symbol(Text symbol, CostReading *reading) {
    uint32_t types = 0;
    bool is_phyrexian = false;
    while (!text_empty(symbol)) {
        Text part = scan_field(&symbol, "/");
        const char *letter =
            text_size(part) == 1 && *part.at ? strchr(MANA_LETTERS, *part.at) : NULL;
        if (letter) types |= 1U << (letter - MANA_LETTERS);
        is_phyrexian |= text_is(part, "P");
        reading->is_unread |= !letter && !text_is(part, "P");
    }
    if (types == 0 || (is_phyrexian && reading->phyrexian_count == COUNT_OF(reading->phyrexian))) {
        reading->is_unread = true;
    } else if (is_phyrexian) {
        reading->phyrexian[reading->phyrexian_count++] = types;
    } else {
        reading->is_unread |= !mana_add_symbols(&reading->cost.mana, types, 1);
    }
}

void read_mana_symbols(Text symbols, CostReading *reading) {
    Cost *cost = &reading->cost;
    while (scan_char(&symbols, '{')) {
        Text symbol = scan_field(&symbols, "}"), digits = symbol;
        uint64_t generic;
        if (scan_digits(&digits, &generic) && text_empty(digits)) {
            reading->is_unread |= !mana_add_symbols(&cost->mana, ANY_MANA, generic);
        } else if (text_is(symbol, "T") || text_is(symbol, "Q")) {
            *(text_is(symbol, "T") ? &cost->taps : &cost->untaps) = true;
        } else if (text_is(symbol, "X") && cost->x_count < UINT8_MAX) {
            cost->x_count++;
        } else {
            read_typed_symbol(symbol, reading);
        }
    }
}

/* One permanent leaves or is tapped, or its own counters go. */
static bool is_payment(const Action *action) {
    bool is_chosen = action->kind == ACT_CHOOSE;
    if (action->next || (is_chosen && action->amount &&
                         (action->amount->kind != AMOUNT_NUMBER || action->amount->number != 1)))
        return false;
    if (is_chosen) action = action->body;
    if (action->next || !action->noun ||
        action->noun->kind != (is_chosen ? NOUN_CHOSEN : NOUN_SELF))
        return false;
    if (action->kind == ACT_COUNTERS) {
        const Amount *amount = action->amount;
        return !is_chosen && amount->kind == AMOUNT_PRODUCT &&
               amount->second->kind == AMOUNT_NUMBER && amount->first->number < 0 &&
               amount->second->number > 0 && amount->second->number < AMOUNT_LIMIT;
    }
    return (action->kind >= ACT_SACRIFICE && action->kind <= ACT_BOUNCE) ||
           (is_chosen && action->kind == ACT_TAP);
}

static bool ends_part(const Parser *parser) {
    return peek(parser, ",|:") || at_sentence_end(parser);
}

static bool read_part(Parser *parser, CostReading *reading) {
    int64_t number;
    if (take(parser, "{}")) {
        read_mana_symbols(parser->word[-1].printed, reading);
        return true;
    }
    if (take(parser,
             "discard this card|discard ~|exile this card from your hand|exile ~ from your hand"))
        return reading->is_of_hand = true;
    if (take(parser, "discard")) {
        if (!take_number(parser, &number) || number > HAND_LIMIT ||
            !take(parser, "card* at? random?"))
            return false;
        reading->cost.discards = (uint8_t)number;
        return true;
    }
    if (take(parser, "pay")) {
        if (!take_number(parser, &number) || !take(parser, "life")) return false;
        reading->cost.life = (int32_t)least_of(number, INT16_MAX);
        return true;
    }
    parser->actor = noun_of(parser, NOUN_YOU);
    Action *action = read_action(parser);
    if (!action || !is_payment(action)) return false;
    reading->cost.actions = actions_join((Action *)reading->cost.actions, action);
    return true;
}

void read_trick_cost(Parser *parser, CostReading *reading) {
    bool is_loyalty = peek(parser, "[") || (parser->word[1].text[0] == ':' && !peek(parser, "{}"));
    reading->is_elsewhere |= is_loyalty;
    do {
        Parser ahead = *parser;
        CostReading with_part = *reading;
        reading->is_elsewhere |=
            peek(parser, "exile this card from your graveyard|exile ~ from your graveyard");
        if (!reading->is_elsewhere && read_part(&ahead, &with_part) && ends_part(&ahead)) {
            *parser = ahead;
            *reading = with_part;
            continue;
        }
        reading->is_unread = true;
        while (!ends_part(parser) && skip_word(parser)) continue;
    } while (take(parser, ","));
}

/* Paying mana comes before paying life (107.4f). */
const Cost *cost_keep(Parser *parser, const CostReading *reading) {
    const Cost *ways = NULL;
    for (uint32_t paid = 0; paid <= reading->phyrexian_count; paid++) {
        Cost way = reading->cost;
        for (uint32_t at = 0; at < paid; at++)
            mana_add_symbols(&way.mana, reading->phyrexian[at], 1);
        way.life += 2 * (int32_t)(reading->phyrexian_count - paid);
        way.other = ways;
        ways = parser_keep(parser, &way, sizeof way);
    }
    return ways;
}
