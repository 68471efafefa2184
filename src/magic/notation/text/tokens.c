#include "magic/model/worth.h"
#include "magic/notation/text/grammar.h"

static uint32_t read_entry_states(Parser *parser) {
    take(parser, "that 's|that are");
    uint32_t states = take(parser, "tapped") ? ARB_MAGIC_TAPPED : 0;
    if (take(parser, "and? attacking")) {
        states |= STATE_ATTACKING;
        take(parser, "that player or a planeswalker they control|that player|that opponent");
    }
    return states;
}

static void read_name(Parser *parser, Permanent *token) {
    const Word *first = parser->word;
    while (parser->word->is_capitalised ||
           (word_is_among(parser->word, "of the 's") && parser->word[1].is_capitalised))
        parser->word++;
    token->name = parser_phrase(parser, first, parser->word, "");
}

/* A token's name is its subtypes (111.4). */
static const char *name_by_types(Parser *parser, const Word *first) {
    while (first < parser->word && !first->is_capitalised) first++;
    const Word *end = first;
    while (end < parser->word && end->is_capitalised) end++;
    return parser_phrase(parser, first, end, first < end ? " token" : "token");
}

static bool read_token(Parser *parser, Permanent *token, Action *create, Change **size) {
    const Amount *power = NULL, *toughness = NULL;
    bool is_creature = false;
    create->flags = read_entry_states(parser);
    if (take(parser, "legendary")) token->qualities |= ARB_MAGIC_LEGENDARY;
    bool has_size = read_size(parser, &power, &toughness);
    const Word *first = parser->word;
    if (!read_types(parser, token, &is_creature) || !take(parser, "token*")) return false;
    token->name = name_by_types(parser, first);
    for (const Word *before = NULL; before != parser->word;) {
        before = parser->word;
        Parser ahead = *parser;
        uint32_t states = read_entry_states(&ahead);
        if (states) *parser = ahead;
        create->flags |= states;
        if (take(parser, "named")) read_name(parser, token);
        if (take(parser, "with") && !read_abilities(parser, token)) return false;
    }
    if (!is_creature) {
        token->kinds |= KIND_NONCREATURE;
        if (!(token->qualities & (ARB_MAGIC_ENCHANTMENT | ARB_MAGIC_LAND)))
            token->qualities |= ARB_MAGIC_ARTIFACT;
        bool has_types = false; /* of a creature, as a token that goes by its name alone may have */
        for (size_t word = 0; word < ARB_MAGIC_TYPE_WORDS; word++)
            has_types |= token->types[word] != 0;
        return !has_types && !(token->kinds & KIND_AURA);
    }
    token->lacks_size = !has_size;
    if (has_size && (power == parser->x || toughness == parser->x)) {
        *size = NEW(parser, Change, CHANGE_SET_SIZE, .power = power, .toughness = toughness);
    } else if (has_size) {
        token->power = (int32_t)power->number;
        token->toughness = (int32_t)toughness->number;
    }
    token->worth = default_worth(token);
    return true;
}

static Action *one_creation(Parser *parser) {
    Permanent *token = NEW(parser, Permanent, .states = ARB_MAGIC_TOKEN, .cost = "");
    Action *create = NEW(parser, Action, ACT_CREATE, parser->actor, .token = token);
    Change *size = NULL;
    Parser ahead = *parser;
    while (ahead.word->is_capitalised) ahead.word++;
    const char *name = NULL;
    if (ahead.word > parser->word && take(&ahead, ", a legendary")) {
        name = parser_phrase(parser, parser->word, ahead.word - 3, "");
        parser->word = ahead.word - 2;
    }
    bool is_counted_later = take(parser, "a number of");
    create->amount = is_counted_later ? NULL : read_quantity(parser);
    if (!(create->amount || is_counted_later) || !read_token(parser, token, create, &size))
        return NULL;
    if (name) token->name = name;
    create->amount = !is_counted_later          ? read_for_each(parser, create->amount)
                     : take(parser, "equal to") ? read_amount(parser)
                                                : NULL;
    if (!create->amount) return NULL;
    const Noun *made = noun_of(parser, NOUN_MADE);
    if (size)
        create->next = NEW(parser, Action, ACT_CHANGE, made, .changes = size, .duration = FOR_GOOD);
    mention(parser, made);
    parser->has_made = true;
    return create;
}

static Action *creations(Parser *parser) {
    Action *first = one_creation(parser), *more;
    for (Parser ahead = *parser;
         first && take(&ahead, ", and|and|,") && (more = one_creation(&ahead)); *parser = ahead)
        actions_join(first, more);
    return first;
}

FIRST_OF(Action, read_creation, creations);
