/* Actions on cards in libraries, hands, graveyards and exile. It is enough to know that all their
 * words are about those, so they are not taken apart further. */
#include "magic/notation/text/grammar.h"

static const char vocabulary[] =
    "a an the all any each of up to that those them it its their your 's this from among into in "
    "on at or and/or and , top bottom "
    "library libraries hand* graveyard* exile exiled rest random order number other another one x "
    "many much face down face-down "
    "target player* opponent* defending you they own* owner* with without mv power toughness less "
    "greater than equal named name ~ "
    "same different revealed milled chosen way until turn end next for as long remains instead "
    "total first second third under not "
    "isn't that's mana {} color* type* were though can be spent cast play may more fewer half "
    "rounded only during step* phases "
    "combination control* shares share discarded piles pile both either choice counter* but plus "
    "minus lesser kindred reveal* exiles amount additional";

void note_card_sort(Parser *parser, const Word *word) {
    if (word_is_among(word,
                      "land* basic plains island* swamp* mountain* forest* gate* desert* cave*")) {
        parser->card_sorts |= SORT_LAND;
    } else if (word_describes(word) && !word_is_among(word, "card* tapped snow")) {
        parser->card_sorts |= SORT_OTHER;
    }
}

static bool starts_another_clause(const Parser *parser) {
    Parser ahead = *parser;
    if (take(&ahead, ",? where|unless|if|, then|then|at the beginning|instead .")) return true;
    return take(&ahead, ", and|and|,") && read_clause(&ahead);
}

/* Only a land may come onto the battlefield, and then no more is known than that it may have. */
static bool skip_card_words(Parser *parser, uint32_t *on) {
    bool is_optional = false;
    for (int64_t number; !at_sentence_end(parser) && !starts_another_clause(parser);) {
        if (take(parser, "for each|equal to the")) {
            while (!peek(parser, ",|and|then|onto|to the battlefield|without paying") &&
                   skip_word(parser))
                continue;
        } else if (take(parser, "onto the battlefield tapped?|to the battlefield tapped?")) {
            if (parser->card_sorts != SORT_LAND || parser->has_exiled) return false;
            *on |= ON_LANDS;
        } else if (!take_number(parser, &number)) {
            if (peek(parser, "without paying") ||
                !(word_is_among(parser->word, vocabulary) || word_describes(parser->word) ||
                  parser->word->is_capitalised))
                return false;
            note_card_sort(parser, parser->word);
            parser->needs_a_card |= !is_optional && peek(parser, "target") &&
                                    !peek(parser, "target player*|target opponent*");
            is_optional |= peek(parser, "up to|any number");
            if (!skip_word(parser)) return false;
        }
    }
    return true;
}

/* "Exile", "put" and "return" take permanents too. */
static bool object_is_a_card(Parser ahead) {
    if (ahead.it_is_a_card &&
        take(&ahead, "it|them|those|the rest|the other|one|two|three|up to one of|any number of "
                     "them|all other|the remaining|that many|any number of those"))
        return true;
    if (take(&ahead, "their hand|your hand|their graveyard|your graveyard|target player 's "
                     "graveyard|all graveyards|each opponent 's graveyard|that player 's "
                     "graveyard|target opponent 's graveyard|their library|your library"))
        return true;
    if (peek(&ahead, "that card|this card") && !ahead.it_is_a_card)
        return peek(&ahead, "that card from|this card from");
    take(&ahead, "up to");
    while (!take(&ahead, "card*"))
        if (peek(&ahead, "to|into|on|onto|from|you|counter*|with|then|and the|and all|and each") ||
            !skip_word(&ahead))
            return false;
    return true;
}

static Action *off_board(Parser *parser) {
    uint32_t on = ON_CARDS_MOVE;
    if (take(parser, "add*")) {
        if (!peek(parser, "{}") && !word_is_among(parser->word + (*parser->word->text != 0),
                                                  "mana much amount additional {}"))
            return NULL;
        return skip_card_words(parser, &on) ? NEW(parser, Action, ACT_OFF_BOARD) : NULL;
    }
    if (take(parser,
             "get* {}|get* an experience counter|get* that many {}|get* x {}|scry|scries")) {
        on = ON_OTHER_ACTION;
    } else if (take(parser, "surveil*")) {
        on |= ON_OTHER_ACTION;
    } else if (take(parser, "play|cast|spend")) {
        on = 0;
        parser->done_is_hidden = true;
    } else if (take(parser, "exile*|put*|return*|shuffle*")) {
        bool shuffles_library = word_is_among(parser->word - 1, "shuffle*") &&
                                (at_sentence_end(parser) || peek(parser, ",|and"));
        if (!shuffles_library && !object_is_a_card(*parser)) return NULL;
        parser->done_is_hidden = true;
    } else if (take(parser, "choose*")) {
        if (!parser->it_is_a_card || !object_is_a_card(*parser)) return NULL;
    } else if (take(parser, "look* at|reveal*|search|searches|discard*|mill*|collect evidence")) {
        on |= word_is_among(parser->word - 1, "evidence") ? ON_OTHER_ACTION : 0;

        parser->done_is_hidden = !word_is_among(parser->word - 1, "at mill*");
    } else {
        return NULL;
    }
    parser->it_is_a_card |= (on & ON_CARDS_MOVE) != 0;
    if (!skip_card_words(parser, &on)) return NULL;
    parser->has_acted = true;
    return NEW(parser, Action, ACT_OFF_BOARD, .flags = on);
}

FIRST_OF(Action, read_off_board, off_board);
