#include "magic/notation/text/grammar.h"

const Noun *read_self(Parser *parser) {
    Parser ahead = *parser;
    /* Inside quotes the name is that of the card which grants the ability. */
    bool by_name = take(&ahead, "~");
    if (by_name ? parser->is_quoted && parser->line->own_sorts != SORT_CREATURE
                : !take(&ahead, "this") || !word_describes(ahead.word) || !skip_word(&ahead))
        return NULL;
    *parser = ahead;
    return noun_of(parser, NOUN_SELF);
}

const Noun *select_one(Parser *parser, const Test *test, bool is_target, bool is_optional) {
    if (parser->slot_count == SLOT_COUNT) return NULL;
    parser->selections[parser->slot_count] =
        (Selection){parser->slot_count, test, is_target, is_optional};
    return NEW(parser, Noun, NOUN_CHOSEN, parser->slot_count++);
}

static const Noun *bearer(Parser *parser) {
    if (!take(parser, "enchanted|equipped|fortified") || !word_describes(parser->word)) return NULL;
    Description description;
    Parser ahead = *parser;
    if (read_description(&ahead, &description) && description.is_plural &&
        !peek(parser, "equipment"))
        return NULL;
    skip_word(parser);
    return noun_of(parser, NOUN_BEARER);
}

static const Test *not_the_same(Parser *parser, bool prefers_last) {
    bool follows_target =
        prefers_last && parser->slot_count > 0 &&
        parser->selections[parser->slot_count - 1].is_target &&
        test_sorts(parser->selections[parser->slot_count - 1].test) != SORT_PLAYER;
    const Noun *same = follows_target ? NEW(parser, Noun, NOUN_CHOSEN, parser->slot_count - 1)
                       : prefers_last && parser->that && parser->that->kind == NOUN_CHOSEN
                           ? parser->that
                       : parser->line->own_sorts != SORT_CREATURE && parser->it &&
                               !parser->is_quoted && parser->it->kind != NOUN_AFFECTED
                           ? parser->it
                           : noun_of(parser, NOUN_SELF);
    const Test *test = test_not(parser, test_about(parser, TEST_IS, same));
    for (uint32_t slot = 0; same->kind == NOUN_CHOSEN && slot < same->slot; slot++)
        if (parser->selections[slot].is_target)
            test = test_and(parser, test,
                            test_not(parser, test_about(parser, TEST_IS,
                                                        NEW(parser, Noun, NOUN_CHOSEN, slot))));
    bool after_damage = parser->on & ON_DAMAGES && parser->that && parser->that->kind == NOUN_OTHER;
    return after_damage
               ? test_and(parser, test, test_not(parser, test_about(parser, TEST_IS, parser->that)))
               : test;
}

static const Test *target_test(Parser *parser) {
    Description description;
    const Test *player = test_with(parser, TEST_PLAYER, 0),
               *creature = test_with(parser, TEST_QUALITY, ARB_MAGIC_CREATURES);
    if (take(parser, "creature or player|creature , player , or planeswalker"))
        return test_or(parser, player, creature);
    if (take(parser, "player or planeswalker|player")) return player;
    if (take(parser, "opponent or planeswalker|opponent or battle|opponent"))
        return test_is(parser, NOUN_OPPONENT);
    return read_description(parser, &description) && !description.is_card ? description.test : NULL;
}

static const Noun *target(Parser *parser) {
    int64_t count = 1;
    take(parser, "each of");
    bool optional = take(parser, "up to"), any = take(parser, "any");
    if (!peek(parser, "a|an")) take_number(parser, &count);
    bool other = take(parser, "another|other");
    if (count < 1 || !take(parser, "target")) return NULL;
    parser->reads_target = true;
    parser->chooser = NULL;
    const Test *test = any ? test_or(parser, test_with(parser, TEST_PLAYER, 0),
                                     test_with(parser, TEST_QUALITY, ARB_MAGIC_CREATURES))
                           : target_test(parser);
    parser->reads_target = false;
    if (!test || (parser->chooser && (count > 1 || optional || !noun_is_single(parser->chooser))))
        return NULL;
    if (other) test = test_and(parser, test, not_the_same(parser, true));
    const Noun *noun = select_one(parser, test, true, optional);
    if (noun) parser->selections[noun->slot].chooser = parser->chooser;
    while (noun && --count > 0) {
        const Noun *also = select_one(parser, test, true, optional);
        if (also) parser->selections[also->slot].follows = true;
        noun = also ? NEW(parser, Noun, NOUN_BOTH, .of = noun, .also = also) : NULL;
    }
    return noun;
}

static const Noun *group(Parser *parser) {
    Description description;
    bool each = take(parser, "each|all|every"), other = take(parser, "other");
    if (!read_description(parser, &description) || description.is_card ||
        !(each || description.is_plural))
        return NULL;
    return noun_all(parser,
                    test_and(parser, description.test, other ? not_the_same(parser, false) : NULL));
}

static FIRST_OF(const Noun, read_any_permanent, read_self, bearer, target, read_pronoun, group);

const Noun *read_permanent(Parser *parser) {
    Parser start = *parser;
    const Noun *noun = read_any_permanent(parser);
    if (noun && noun_sorts(parser, noun) != SORT_PLAYER) return noun;
    *parser = start;
    return NULL;
}

static const Noun *possessor(Parser *parser) {
    if (take(parser, "its")) return parser->it_is_a_card ? NULL : parser->it;
    if (take(parser, "their"))
        return parser->it && parser->it->kind >= NOUN_AFFECTED && parser->it->kind <= NOUN_CANDIDATE
                   ? parser->it
                   : NULL;
    const Noun *taken =
        peek(parser, "the sacrificed") && parser->sacrificed ? parser->sacrificed : parser->that;
    if (take(parser, "the sacrificed|the exiled|the destroyed"))
        return skip_word(parser) && take(parser, "'s") ? taken : NULL;
    const Noun *noun = read_permanent(parser);
    return noun && take(parser, "'s") ? noun : NULL;
}

FIRST_OF(const Noun, read_owner, possessor);

static const Noun *controller(Parser *parser) {
    const Noun *of = read_owner(parser);
    return of && take(parser, "controller|owner") ? NEW(parser, Noun, NOUN_CONTROLLER, .of = of)
                                                  : NULL;
}

static const Noun *target_player(Parser *parser) {
    const Noun *noun = target(parser);
    return noun && noun_sorts(parser, noun) == SORT_PLAYER ? noun : NULL;
}

/* There are two players, so there is one opponent and no other. */
static const Noun *named_player(Parser *parser) {
    if (take(parser, "you")) return noun_of(parser, NOUN_YOU);
    if (take(parser, "each other opponent|each opponent attacking that player"))
        return noun_all(parser,
                        test_and(parser, test_with(parser, TEST_PLAYER, 0), test_never(parser)));
    if (take(parser, "each opponent|an opponent|your opponents|one of your opponents|each other "
                     "player|enchanted player|enchanted opponent|the chosen opponent|opponents"))
        return noun_of(parser, NOUN_OPPONENT);
    if (take(parser,
             "the? defending player|the player or planeswalker it 's attacking|the player or "
             "planeswalker that creature is attacking|the player or planeswalker ~ is attacking"))
        return noun_of(parser, NOUN_DEFENDING_PLAYER);
    if (take(parser, "that attacking player|the? attacking player|the active player"))
        return noun_of(parser, NOUN_ACTIVE_PLAYER);
    if (take(parser, "each player|all players|players"))
        return noun_all(parser, test_with(parser, TEST_PLAYER, 0));
    if (take(parser, "that player or planeswalker|that player|that opponent|the player"))
        return parser->that_player;
    bool means_things =
        parser->they || parser->has_named_group || (parser->it_is_a_card && peek(parser, "them"));
    return !means_things && take(parser, "they|them") ? parser->that_player : NULL;
}

FIRST_OF(const Noun, read_player, named_player, target_player, controller);

static bool starts_predicate(const Parser *parser) {
    return word_is_among(
        parser->word,
        "get* gain* lose* has have can't can is are deal* draw* discard* may sacrifice* create* "
        "become* mill* fight* put* each don't doesn't must attack* block*");
}

const Noun *read_subject(Parser *parser) {
    const Noun *noun = read_permanent(parser), *also;
    for (Parser ahead = *parser; noun && take(&ahead, ", and|and|,"); *parser = ahead) {
        if (noun_is_single(noun)) ahead.it = noun;
        if (!(also = read_permanent(&ahead))) break;
        noun = NEW(&ahead, Noun, NOUN_BOTH, .of = noun, .also = also);
    }
    return noun;
}

static const Noun *one_object(Parser *parser) {
    if (parser->it_is_unclear && peek(parser, "it")) return NULL;
    if (take(parser, "that permanent or player|that creature or player"))
        return parser->on & (ON_DAMAGES | ON_DAMAGED) ? noun_of(parser, NOUN_OTHER) : NULL;
    const Noun *noun = read_player(parser);
    return noun ? noun : read_any_permanent(parser);
}

static const Noun *objects(Parser *parser) {
    const Noun *noun = one_object(parser), *also;
    for (Parser ahead = *parser; noun && take(&ahead, "and"); *parser = ahead) {
        if (noun->kind != NOUN_ALL && noun_sorts(&ahead, noun) == SORT_PLAYER)
            mention(&ahead, noun);
        if (!(also = one_object(&ahead)) || starts_predicate(&ahead)) break;
        noun = NEW(&ahead, Noun, NOUN_BOTH, .of = noun, .also = also);
    }
    return noun;
}

FIRST_OF(const Noun, read_object, objects);
