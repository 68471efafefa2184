/* What a land or the like is once its own ability has made it a creature. */
#include "magic/notation/text/grammar.h"

static bool find_becoming(Parser *parser) {
    while (!at_line_end(parser)) {
        Parser ahead = *parser;
        if ((read_self(&ahead) || take(&ahead, "it|he|she")) &&
            take(&ahead, "becomes a|becomes an") && sentence_has(&ahead, "creature")) {
            *parser = ahead;
            return true;
        }
        if (!skip_word(parser) && !end_sentence(parser)) return false;
    }
    return false;
}

static bool read_ending(Parser *parser) {
    read_duration(parser);
    take(parser, "that 's still a land|that 's still a planeswalker");
    read_duration(parser);
    end_sentence(parser);
    if (take(parser, "it 's still a land|he 's still a planeswalker")) end_sentence(parser);
    return at_line_end(parser);
}

Ability *read_animation(Parser parser) {
    if (parser.line->own_sorts == SORT_CREATURE || !find_becoming(&parser)) return NULL;
    Change *form = read_creature_form(&parser);
    Ability *ability =
        form && read_ending(&parser) && !line_is_spent(parser.line)
            ? NEW(&parser, Ability, ABILITY_STATIC,
                  .noun = NEW(&parser, Noun, NOUN_SELF, .sorts = SORT_CREATURE), .changes = form)
            : unread_ability(&parser, 0, NULL);
    ability->text = parser.line->text;
    ability->footprint = ability_footprint(ability);
    return ability;
}
