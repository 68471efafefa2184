#include "magic/model/creature_types.h"
#include "magic/notation/text/grammar.h"
#include "magic/notation/words/keyword_scan.h"
#include "magic/notation/words/quality_scan.h"

typedef enum { OF_COLOUR, OF_STATE, OF_TYPE } Category;

/* One word of a description. */
typedef struct {
    const Test *test;
    Category category;
    bool is_plural, is_card, is_spell;
} Term;

static const struct {
    const char *word;
    TestKind kind;
    uint32_t value;
    Category category;
} terms[] = {
    {"white", TEST_QUALITY, ARB_MAGIC_WHITE, OF_COLOUR},
    {"blue", TEST_QUALITY, ARB_MAGIC_BLUE, OF_COLOUR},
    {"black", TEST_QUALITY, ARB_MAGIC_BLACK, OF_COLOUR},
    {"red", TEST_QUALITY, ARB_MAGIC_RED, OF_COLOUR},
    {"green", TEST_QUALITY, ARB_MAGIC_GREEN, OF_COLOUR},
    {"colorless", TEST_QUALITY, ARB_MAGIC_COLOURLESS, OF_COLOUR},
    {"monocolored", TEST_QUALITY, ARB_MAGIC_MONOCOLOURED, OF_COLOUR},
    {"multicolored", TEST_QUALITY, ARB_MAGIC_MULTICOLOURED, OF_COLOUR},
    {"colored", TEST_QUALITY, ARB_MAGIC_COLOURS, OF_COLOUR},
    {"legendary", TEST_QUALITY, ARB_MAGIC_LEGENDARY, OF_STATE},
    {"snow", TEST_QUALITY, ARB_MAGIC_SNOW, OF_STATE},
    {"basic", TEST_KIND, KIND_BASIC, OF_STATE},
    {"tapped", TEST_STATE, ARB_MAGIC_TAPPED, OF_STATE},
    {"face-down", TEST_STATE, STATE_FACE_DOWN, OF_STATE},
    {"saddled", TEST_STATE, STATE_SADDLED, OF_STATE},
    {"monstrous", TEST_STATE, STATE_MONSTROUS, OF_STATE},
    {"renowned", TEST_STATE, STATE_RENOWNED, OF_STATE},
    {"solved", TEST_STATE, STATE_SOLVED, OF_STATE},
    {"attacking", TEST_ATTACKING, 0, OF_STATE},
    {"blocking", TEST_BLOCKING, 0, OF_STATE},
    {"blocked", TEST_BLOCKED, 0, OF_STATE},
    {"unblocked", TEST_UNBLOCKED, 0, OF_STATE},
    {"creature*", TEST_QUALITY, ARB_MAGIC_CREATURES, OF_TYPE},
    {"artifact*", TEST_QUALITY, ARB_MAGIC_ARTIFACT, OF_TYPE},
    {"enchantment*", TEST_QUALITY, ARB_MAGIC_ENCHANTMENT, OF_TYPE},
    {"land*", TEST_QUALITY, ARB_MAGIC_LAND, OF_TYPE},
    {"planeswalker*", TEST_KIND, KIND_PLANESWALKER, OF_TYPE},
    {"battle*", TEST_KIND, KIND_BATTLE, OF_TYPE},
    {"instant* sorcery sorceries emblem*", TEST_KIND, 0, OF_TYPE},
    {"permanent* source* card* spell*", TEST_PERMANENT, 0, OF_TYPE},
    {"token*", TEST_STATE, ARB_MAGIC_TOKEN, OF_TYPE},
    {"commander*", TEST_STATE, ARB_MAGIC_COMMANDER, OF_TYPE},
    {"plains", TEST_LAND, ARB_MAGIC_PLAINS, OF_TYPE},
    {"island*", TEST_LAND, ARB_MAGIC_ISLAND, OF_TYPE},
    {"swamp*", TEST_LAND, ARB_MAGIC_SWAMP, OF_TYPE},
    {"mountain*", TEST_LAND, ARB_MAGIC_MOUNTAIN, OF_TYPE},
    {"forest*", TEST_LAND, ARB_MAGIC_FOREST, OF_TYPE},
    {"desert*", TEST_LAND, ARB_MAGIC_DESERT, OF_TYPE},
};

/* Sets all but the test, and gives that test's kind and value. */
static bool look_up(const Word *word, Term *term, TestKind *kind, uint64_t *value) {
    size_t size = strlen(word->text);
    *term = (Term){.category = OF_TYPE,
                   .is_plural = size > 0 && word->text[size - 1] == 's',
                   .is_card = word_is_among(word, "card*"),
                   .is_spell = word_is_among(word, "spell*")};
    for (size_t row = 0; row < COUNT_OF(terms); row++) {
        if (!word_is_among(word, terms[row].word)) continue;
        *kind = terms[row].kind;
        *value = terms[row].value;
        term->category = terms[row].category;
        term->is_plural &= term->category == OF_TYPE;
        return true;
    }
    Text text = text_of(word->text);
    int type = word->is_capitalised ? creature_type_scan(&text) : -1;
    if (type >= 0 && text_empty(text)) {
        *kind = TEST_TYPE;
        *value = (uint64_t)type;
        term->is_plural = text_is(text_of(word->text), type_plural((size_t)type).string);
        return true;
    }
    text = text_of(word->text);
    *kind = TEST_KIND;
    *value = word->is_capitalised ? kind_scan(&text) : 0;
    term->is_plural |= *value == KIND_EQUIPMENT;
    return *value && text_empty(text);
}

static const Test *bears(Parser *parser, const Test *attachment) {
    return NEW(parser, Test, TEST_BEARS, .first = attachment);
}

static const Test *has_counters(Parser *parser, const char *kind, int64_t least) {
    return test_at_least(
        parser,
        NEW(parser, Amount, AMOUNT_COUNTERS, .name = kind, .noun = noun_of(parser, NOUN_CANDIDATE)),
        number_of(parser, least));
}

static const Test *any_of_types(Parser *parser, const char *names) {
    const Test *test = NULL;
    for (Text rest = text_of(names); !text_empty(rest);)
        test = test_or(parser, test,
                       test_with(parser, TEST_TYPE, (uint64_t)creature_type_scan(&rest)));
    return test;
}

/* Words that stand for several tests (700.6, 700.9, 700.12). */
static bool look_up_compound(Parser *parser, const Word *word, Term *term) {
    const Test *test = NULL;
    if (word_is_among(word, "untapped"))
        test = test_not(parser, test_with(parser, TEST_STATE, ARB_MAGIC_TAPPED));
    if (parser->line->is_keyword && word_is_among(word, "ready"))
        test = test_or(parser,
                       test_not(parser, test_with(parser, TEST_STATE, ARB_MAGIC_SUMMONING_SICK)),
                       test_with(parser, TEST_KEYWORD,
                                 (uint64_t)(keyword_row(ARB_MAGIC_HASTE) - magic_keywords)));
    if (word_is_among(word, "face-up"))
        test = test_not(parser, test_with(parser, TEST_STATE, STATE_FACE_DOWN));
    if (word_is_among(word, "enchanted"))
        test = bears(parser, test_with(parser, TEST_KIND, KIND_AURA));
    if (word_is_among(word, "equipped"))
        test = bears(parser, test_with(parser, TEST_KIND, KIND_EQUIPMENT));
    if (word_is_among(word, "historic"))
        test = test_or(parser,
                       test_with(parser, TEST_QUALITY, ARB_MAGIC_ARTIFACT | ARB_MAGIC_LEGENDARY),
                       test_with(parser, TEST_KIND, KIND_SAGA));
    /* It goes by the Auras of the creature's own controller, which is taken to be "you". */
    if (word_is_among(word, "modified")) {
        const Noun *controller = NEW(parser, Noun, NOUN_YOU);
        test = test_or(parser, has_counters(parser, NULL, 1),
                       bears(parser, test_or(parser, test_with(parser, TEST_KIND, KIND_EQUIPMENT),
                                             test_about(parser, TEST_CONTROLLED_BY, controller))));
    }
    *term = (Term){test, OF_STATE};
    if (word_is_among(word, "outlaw*"))
        *term = (Term){any_of_types(parser, "Assassin Mercenary Pirate Rogue Warlock"), OF_TYPE,
                       word_is_among(word, "outlaws")};
    return term->test != NULL;
}

static bool term_of(Parser *parser, const Word *word, Term *term) {
    TestKind kind;
    uint64_t value;
    if (look_up(word, term, &kind, &value))
        return (term->test = test_with(parser, kind, value)) != NULL;
    if (strncmp(word->text, "non", 3) != 0) return look_up_compound(parser, word, term);
    Word negated = {.is_capitalised = word->text[3] == '-'};
    text_copy(text_of(word->text + 3 + negated.is_capitalised), negated.text, WORD_SIZE);
    if (!term_of(parser, &negated, term)) return false;
    *term = (Term){test_not(parser, term->test), OF_STATE};
    return true;
}

const Test *word_test(Parser *parser, const Word *word) {
    Term term;
    return term_of(parser, word, &term) ? term.test : NULL;
}

static bool read_term(Parser *parser, Term *term) {
    return term_of(parser, parser->word, term) && skip_word(parser);
}

bool word_describes(const Word *word) {
    Term term;
    TestKind kind;
    uint64_t value;
    return look_up(word, &term, &kind, &value) || !strncmp(word->text, "non", 3) ||
           word_is_among(word, "untapped historic modified outlaw*");
}

/* The words before a conjunction, as far as they have been read. */
typedef struct {
    const Test *earlier; /* whole alternatives */
    const Test *before;  /* the terms of this one but for the last */
    Term last;
    size_t types, adjectives;
    bool is_spell, is_card;
} Phrase;

static void phrase_add(Parser *parser, Phrase *phrase, Term term) {
    phrase->before = test_and(parser, phrase->before, phrase->last.test);
    phrase->last = term;
    phrase->types += term.category == OF_TYPE;
    phrase->adjectives += term.category != OF_TYPE;
    phrase->is_spell |= term.is_spell;
    phrase->is_card |= term.is_card;
}

static const Test *phrase_test(Parser *parser, const Phrase *phrase) {
    const Test *test = phrase->is_spell ? test_with(parser, TEST_KIND, 0)
                                        : test_and(parser, phrase->before, phrase->last.test);
    return test_or(parser, phrase->earlier, test);
}

/* In "Elves, Goblins, and Orcs" a bare comma is followed by another, or by the conjunction. */
static bool continues_list(Parser ahead) {
    Term term;
    while (read_term(&ahead, &term)) continue;
    return take(&ahead, ",") && (take(&ahead, "or|and/or|and") || continues_list(ahead)) &&
           word_describes(ahead.word);
}

/* "Ninja and Rogue creatures", "instant and sorcery cards" and "Mounts and Vehicles", but not "a
 * Swamp and creatures you control get". */
static bool and_joins(const Phrase *phrase, Term next, Parser ahead) {
    Term after;
    if (phrase->last.is_plural)
        return next.is_plural || next.category != OF_TYPE || word_describes(ahead.word);
    if (next.category != OF_TYPE || phrase->last.category != OF_TYPE) return false;
    return next.is_plural              ? false
           : read_term(&ahead, &after) ? after.is_plural || after.is_card
                                       : peek(&ahead, "you control");
}

/* In "Walls and/or creatures with flying" the last words cannot be meant for the Walls too. */
static bool stands_apart(Parser *parser, const Phrase *phrase, const Word *next) {
    return word_is_among(next, "creature*") && word_is_among(next + 1, "with without") &&
           phrase->types > 0 && test_sorts(phrase_test(parser, phrase)) == SORT_CREATURE;
}

/* As in "enchanted creature or enchantment creature", and "Saga or enchantment creature". */
static bool repeats_noun(Parser ahead, const Phrase *phrase) {
    Term after;
    const Test *last = phrase->last.test;
    if (last->kind == TEST_KIND && peek(&ahead, "creature*")) return true;
    return read_term(&ahead, &after) && after.test->kind == last->kind &&
           after.test->value == last->value;
}

static bool read_alternative(Parser *parser, Phrase *phrase) {
    Parser ahead = *parser;
    Term next;
    bool comma = take(&ahead, ","), by_and = take(&ahead, "and"),
         joined = by_and || take(&ahead, "or|and/or");
    Parser at_term = ahead;
    if (!(comma || joined) || peek(&ahead, "enchanted creature|equipped creature") ||
        !read_term(&ahead, &next) || stands_apart(parser, phrase, at_term.word))
        return false;
    if (!joined && phrase->last.category == OF_STATE && next.category != OF_TYPE &&
        !strncmp(at_term.word->text, "non", 3)) {
        phrase_add(&ahead, phrase, next);
    } else if (joined ? by_and && !and_joins(phrase, next, ahead) : !continues_list(at_term)) {
        return false;
    } else if (phrase->last.category == OF_TYPE &&
               (phrase->types > 1 || next.category != OF_TYPE || repeats_noun(ahead, phrase) ||
                (phrase->last.is_plural && !next.is_plural))) {
        *phrase = (Phrase){phrase_test(&ahead, phrase), .is_card = phrase->is_card};
        phrase_add(&ahead, phrase, next);
    } else {
        next.test = test_or(&ahead, phrase->last.test, next.test);
        phrase->types += next.category == OF_TYPE && phrase->last.category != OF_TYPE;
        phrase->last = next;
    }
    *parser = ahead;
    return true;
}

static bool read_phrase(Parser *parser, Phrase *phrase) {
    Term term;
    *phrase = (Phrase){0};
    do {
        /* After its noun, as in "creature blocking it", a word starts a clause. */
        for (Parser ahead = *parser; read_term(&ahead, &term); *parser = ahead) {
            bool is_ended =
                phrase->last.is_plural &&
                (phrase->last.test->kind != TEST_TYPE && phrase->last.test->kind != TEST_LAND &&
                 phrase->last.test->kind != TEST_KIND && phrase->last.test->kind != TEST_OR);
            if (phrase->types > 0 && (term.category != OF_TYPE || is_ended)) break;
            phrase_add(&ahead, phrase, term);
        }
    } while (phrase->last.test && read_alternative(parser, phrase));
    return phrase->last.test != NULL;
}

static const Test *keyword_test(Parser *parser) {
    Permanent traits = {0};
    Text rest = printed_rest(parser);
    bool found = false;
    for (size_t row = 0; row < magic_keyword_count; row++) {
        Text named = rest;
        if (magic_keywords[row].parameter == PARAMETER_NUMBER &&
            scan_phrase(&named, magic_keywords[row].name) && skip_to(parser, named.at))
            return test_with(parser, TEST_KEYWORD, row);
    }
    if (keyword_scan(&rest, &traits, &found, NULL) != ARB_OK || !found || traits.landwalk ||
        creature_has_protection(&traits) || !skip_to(parser, rest.at))
        return NULL;
    size_t row = 0;
    while (keyword_amount(&magic_keywords[row], &traits) == 0) row++;
    return test_with(parser, TEST_KEYWORD, row);
}

const Test *read_keyword_test(Parser *parser) {
    const Test *test = keyword_test(parser), *next;
    for (Parser ahead = *parser;
         test && take(&ahead, ", or|, and/or|or|and/or|,") && (next = keyword_test(&ahead));
         *parser = ahead)
        test = test_or(&ahead, test, next);
    return test;
}

static const Amount *own_stat(Parser *parser) {
    AmountKind kind = take(parser, "power")       ? AMOUNT_POWER
                      : take(parser, "toughness") ? AMOUNT_TOUGHNESS
                      : take(parser, "mv")        ? AMOUNT_MANA_VALUE
                                                  : AMOUNT_NUMBER;
    return kind == AMOUNT_NUMBER ? NULL
                                 : amount_over(parser, kind, noun_of(parser, NOUN_CANDIDATE));
}

/* In "toughness greater than its power" the pronoun is the one described. */
static const Test *with_stat(Parser *parser) {
    bool lesser = take(parser, "lesser"), greater = !lesser && take(parser, "greater");
    const Amount *stat = own_stat(parser),
                 *second = stat && take(parser, "or") ? own_stat(parser) : NULL;
    if (stat && (lesser || greater)) {
        const Amount *other =
            amount_over(parser, stat->kind, parser->it ? parser->it : noun_of(parser, NOUN_SELF));
        return test_not(parser, lesser ? test_at_least(parser, stat, other)
                                       : test_at_least(parser, other, stat));
    }
    if (!stat) return NULL;
    const Noun *it = parser->it;
    const Word *start = parser->word;
    if (peek(parser, stat->kind == AMOUNT_POWER
                         ? "greater than its toughness|greater than their toughness"
                         : "greater than its power|greater than their power"))
        parser->it = stat->noun;
    const Test *test = read_comparison(parser, stat);
    if (test && second) {
        parser->word = start;
        test = test_or(parser, test, read_comparison(parser, second));
    }
    parser->it = it;
    return test;
}

static const Test *with_extreme(Parser *parser) {
    bool least = take(parser, "the least");
    const Amount *stat = least || take(parser, "the greatest") ? own_stat(parser) : NULL;
    const Noun *among = stat && take(parser, "among") ? read_permanent(parser) : NULL;
    if (!among) return NULL;
    Amount *extreme =
        NEW(parser, Amount, stat->kind, .noun = among, .greatest = !least, .least = least);
    return least ? test_at_least(parser, extreme, stat) : test_at_least(parser, stat, extreme);
}

static const Test *with_counters(Parser *parser) {
    int64_t least = 1;
    bool none = take(parser, "no");
    if (take_number(parser, &least) && !take(parser, "or more") && least != 1) return NULL;
    const char *kind = take(parser, "counter*") ? "" : read_counter_kind(parser);
    if (!kind || !take(parser, "on it|on them")) return NULL;
    const Test *test = has_counters(parser, *kind ? kind : NULL, least);
    return none ? test_not(parser, test) : test;
}

static FIRST_OF(const Test, read_possession, with_stat, with_extreme, with_counters,
                read_keyword_test);

static const Test *having(Parser *parser) {
    bool lacks = take(parser, "without|that doesn't have|that don't have");
    const Test *test = lacks || take(parser, "with|that has|that have|that each have")
                           ? read_possession(parser)
                           : NULL;
    return test && lacks ? test_not(parser, test) : test;
}

static const Test *controlled(Parser *parser) {
    if (take(parser, "you don't control")) return test_controlled_by(parser, NOUN_OPPONENT);
    if (take(parser, "on the battlefield|of their choice|of your choice|any player controls|a "
                     "player controls"))
        return test_with(parser, TEST_PERMANENT, 0);
    if (peek(parser, "that you|that an|that one|that defending|that target")) parser->word++;
    const Noun *player = read_player(parser);
    /* Each player is taken to own what it controls, so text about the exceptions is not read. */
    bool is_as_usual = player && (player->kind == NOUN_YOU || peek(parser, "owns would"));
    if (!player || !take(parser, is_as_usual ? "both own and control|control*|own*" : "control*"))
        return NULL;
    if (parser->on && player->kind != NOUN_CONTROLLER) mention(parser, player);
    return test_about(parser, TEST_CONTROLLED_BY, player);
}

/* "of an opponent's choice". The target that is being read takes it from the parser. */
static const Test *of_a_choice(Parser *parser) {
    if (!parser->reads_target || !take(parser, "of") ||
        !(parser->chooser = read_player_owner(parser)) || !take(parser, "choice"))
        return NULL;
    return test_with(parser, TEST_PERMANENT, 0);
}

static const Test *related(Parser *parser) {
    static const struct {
        const char *words;
        TestKind kind, also;
        const char *ending;
    } relations[] = {
        {"other than", TEST_IS},
        {"blocking or blocked by|that's blocking or blocked by", TEST_FIGHTS},
        {"blocking|that 's blocking|that are blocking", TEST_FIGHTS, TEST_BLOCKING},
        {"blocked by", TEST_FIGHTS, TEST_ATTACKING},
        {"attached to|that 's attached to|that are attached to", TEST_ATTACHED_TO},
        {"dealt damage by|that was dealt damage by", TEST_DAMAGED_BY, .ending = "this turn"},
        {"that dealt combat? damage to", TEST_HAS_DAMAGED, .ending = "this turn"},
        {"that share* a creature type with", TEST_SHARES_TYPE},
        {"that share* a color with", TEST_SHARES_COLOUR},
    };
    size_t row = 0;
    while (row < COUNT_OF(relations) && !take(parser, relations[row].words)) row++;
    if (row == COUNT_OF(relations)) return NULL;
    Description any;
    const Noun *noun = take(parser, "you") ? noun_of(parser, NOUN_YOU)
                       : take(parser, "a|an")
                           ? (read_description(parser, &any) ? noun_all(parser, any.test) : NULL)
                           : read_permanent(parser);
    if (!noun || (relations[row].ending && !take(parser, relations[row].ending))) return NULL;
    if (relations[row].kind == TEST_ATTACHED_TO && noun_is_gone(parser, noun)) return NULL;
    const Test *test = test_about(parser, relations[row].kind, noun);
    return row == 0
               ? test_not(parser, test)
               : test_and(parser,
                          relations[row].also ? test_with(parser, relations[row].also, 0) : NULL,
                          test);
}

static const Test *named(Parser *parser) {
    if (!take(parser, "named")) return NULL;
    if (take(parser, "~")) return NEW(parser, Test, TEST_NAMED, .name = parser->line->name);
    const Word *first = parser->word;
    while (parser->word->is_capitalised ||
           (word_is_among(parser->word, "of the 's") && parser->word[1].is_capitalised))
        parser->word++;
    return parser->word > first ? NEW(parser, Test, TEST_NAMED,
                                      .name = parser_phrase(parser, first, parser->word, ""))
                                : NULL;
}

static const Test *attacking_whom(Parser *parser) {
    bool you = take(parser, "attacking you or a planeswalker you control|attacking you|that 's "
                            "attacking you|that are attacking you");
    if (!you && !take(parser, "attacking one of your opponents|attacking your opponents|attacking "
                              "an opponent|attacking enchanted player"))
        return NULL;
    return test_and(parser, test_with(parser, TEST_ATTACKING, 0),
                    test_controlled_by(parser, you ? NOUN_OPPONENT : NOUN_YOU));
}

static const Test *being(Parser *parser) {
    if (take(parser, "of the chosen creature? type")) return test_with(parser, TEST_CHOSEN_TYPE, 0);
    if (take(parser, "of the chosen color")) return test_with(parser, TEST_CHOSEN_COLOUR, 0);
    if (take(parser, "that was dealt damage this turn|that has been dealt damage this turn"))
        return test_with(parser, TEST_DAMAGED, 0);
    if (take(parser, "it 's blocking") && parser->it)
        return test_about(parser, TEST_FIGHTS, parser->it);
    bool negated = take(parser, "that isn't|that aren't|that 's not");
    const Test *test =
        negated || take(parser, "that 's|that is|that are") ? read_adjective(parser) : NULL;
    return test && negated ? test_not(parser, test) : test;
}

static FIRST_OF(const Test, read_qualifier, having, of_a_choice, controlled, attacking_whom,
                related, named, being);

static const Test *enchanted_by(Parser *parser) {
    Description aura;
    return take(parser, "enchanted by an") && read_description(parser, &aura)
               ? bears(parser, aura.test)
               : NULL;
}

static const Test *alone(Parser *parser) {
    bool attacks = take(parser, "attacking alone");
    if (!attacks && !take(parser, "blocking alone")) return NULL;
    const Test *role = test_with(parser, attacks ? TEST_ATTACKING : TEST_BLOCKING, 0);
    return test_and(parser, role,
                    test_at_least(parser, number_of(parser, 1),
                                  amount_over(parser, AMOUNT_COUNT, noun_all(parser, role))));
}

static const Test *one_quality(Parser *parser) {
    Phrase phrase;
    Description description;
    if (take(parser, "a|an"))
        return read_description(parser, &description) && !description.is_card ? description.test
                                                                              : NULL;
    return read_phrase(parser, &phrase) ? phrase_test(parser, &phrase) : NULL;
}

static const Test *qualities(Parser *parser) {
    const Test *test = one_quality(parser), *next;
    for (Parser ahead = *parser; test && take(&ahead, ", or|or|,") && peek(&ahead, "a|an") &&
                                 (next = one_quality(&ahead)) &&
                                 (at_sentence_end(&ahead) || peek(&ahead, ",|get*|has|have"));
         *parser = ahead)
        test = test_or(&ahead, test, next);
    return test;
}

FIRST_OF(const Test, read_adjective, enchanted_by, alone, attacking_whom, qualities);

bool read_description(Parser *parser, Description *description) {
    Parser start = *parser;
    Phrase phrase;
    if (parser->depth >= DEPTH_LIMIT || !read_phrase(parser, &phrase) || phrase.types == 0) {
        *parser = start;
        return false;
    }
    *description =
        (Description){phrase_test(parser, &phrase), phrase.last.is_plural, phrase.is_card};
    for (const Test *qualifier; (qualifier = read_qualifier(parser));)
        description->test = test_and(parser, description->test, qualifier);
    return true;
}
