/* Text that acted before this combat, and whose effect a board cannot show. */
#include "magic/notation/text/grammar.h"

static bool sentence_lasts(const Parser *parser) {
    if (sentence_has(parser, "gain* \"") && !line_has(parser, "\" {}")) return true;
    return sentence_has(parser, "until end of|this turn|until your next|for as long as") &&
           sentence_has(parser, "get*|gain*|lose*|has|have|become*|can't|attack*|block*|blocked|"
                                "prevent|whenever|would|switch|double|goaded") &&
           (!sentence_has(parser, "cast|play|spell*|mana") || sentence_has(parser, "get*|gain*"));
}

Ability *lasting_effect(const Parser *effect, const Test *condition) {
    Parser ahead = *effect;
    while (!sentence_lasts(&ahead)) {
        skip_sentence(&ahead);
        if (!end_sentence(&ahead) || at_line_end(&ahead)) return NULL;
    }
    return NEW(&ahead, Ability, ABILITY_UNREAD, .condition = condition);
}

/* What it has exiled or taken comes back then. Only an ability can take a noncreature away. */
Ability *effect_until_it_leaves(const Parser *effect) {
    bool is_of_cards = line_has(effect, "may play|may cast|their hand|'s hand") &&
                       !line_has(effect, "target creature");
    if (is_of_cards || !line_has(effect, "exile*|gain* control|phase*")) return NULL;
    for (Parser ahead = *effect; !at_line_end(&ahead); ahead.word++) {
        Parser rest = ahead;
        if (!word_is_among(ahead.word, "until for") ||
            !take(&rest, "until|for as long as you control|for as long as") || !read_self(&rest) ||
            peek(&rest, "'s|is|has"))
            continue;
        const Test *self = test_is(&ahead, NOUN_SELF);
        return unread_ability(
            &ahead, self->noun->sorts == SORT_CREATURE ? ON_LEAVES : ON_TARGETED | ON_SACRIFICED,
            self);
    }
    return NULL;
}
