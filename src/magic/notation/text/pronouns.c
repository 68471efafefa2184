/* What "it", "that creature" and "that player" mean. Where that is not plain, they are not read. */
#include "magic/notation/text/grammar.h"

unsigned noun_sorts(const Parser *parser, const Noun *noun) {
    if (noun->kind == NOUN_CHOSEN) return test_sorts(parser->selections[noun->slot].test);
    if (noun->kind == NOUN_ALL) return test_sorts(noun->test);
    return noun->kind >= NOUN_YOU && noun->kind <= NOUN_CONTROLLER ? SORT_PLAYER : SORT_CREATURE;
}

bool noun_is_gone(const Parser *parser, const Noun *noun) {
    return parser->gone && parser->gone->kind == noun->kind && parser->gone->slot == noun->slot;
}

/* A group is looked for afresh each time, so what is done to it must not change who is in it. */
static bool stays_the_same(const Noun *group) {
    return !(test_reads(group->test) &
             (ASPECT_SIZE | ASPECT_KEYWORDS | ASPECT_COUNTERS | ASPECT_MARKS | ASPECT_TAPPED));
}

void mention(Parser *parser, const Noun *noun) {
    if (noun == parser->that_player) return;
    if (noun_sorts(parser, noun) == SORT_PLAYER) {
        if (noun->kind != NOUN_YOU) parser->that_player = noun;
        return;
    }
    parser->it_is_a_card = parser->it_is_unclear = false;
    if (!noun_is_single(noun)) parser->they = stays_the_same(noun) ? noun : NULL;
    parser->has_named_group |= !noun_is_single(noun);
    if (noun->kind == NOUN_ALL) return;
    if (noun->kind == NOUN_MADE && !parser->has_made) {
        parser->it_before_tokens = parser->it;
        parser->that_before_tokens = parser->that;
    }
    parser->it = noun;
    if (noun->kind != NOUN_SELF) parser->that = noun;
}

static bool is_named(const Test *test, NounKind last) {
    return test && test->kind == TEST_IS && test->noun->kind <= last;
}

static bool is_you(const Test *test) {
    if (test->kind == TEST_OR) return is_you(test->first) || is_you(test->second);
    return test->kind == TEST_IS && test->noun->kind == NOUN_YOU;
}

/* Whether the test speaks of a controller who is not "you". */
static bool names_a_player(const Test *test) {
    if (!test) return false;
    if (test->kind == TEST_CONTROLLED_BY) return test->noun->kind != NOUN_YOU;
    return test->kind == TEST_AND && (names_a_player(test->first) || names_a_player(test->second));
}

static const Noun *player_of_cue(Parser *parser, const Cue *cue, bool of_player) {
    if (cue->other && test_sorts(cue->other) & SORT_PLAYER && !is_you(cue->other) &&
        cue->on & (ON_DAMAGES | ON_DAMAGED))
        return noun_of(parser, NOUN_OTHER);
    if (of_player && cue->subject) return noun_of(parser, NOUN_SUBJECT);
    if (parser->that_player || of_player) return parser->that_player;
    bool of_other = names_a_player(cue->other);
    return of_other || names_a_player(cue->subject)
               ? NEW(parser, Noun, NOUN_CONTROLLER,
                     .of = noun_of(parser, of_other ? NOUN_OTHER : NOUN_SUBJECT))
               : NULL;
}

static bool has_other_creature(const Cue *cue) {
    return cue->on & ON_CREWS || (cue->other && test_sorts(cue->other) & SORT_CREATURE &&
                                  cue->on & (ON_BLOCKING_STEP | ON_DAMAGES | ON_DAMAGED) &&
                                  !is_named(cue->other, NOUN_BEARER));
}

void pronouns_follow_cues(Parser *parser, const Cue *cues) {
    const Cue *main = cues;
    parser->on |= main->on;
    for (const Cue *cue = main->next; cue; cue = cue->next) {
        parser->on |= cue->on;
        if (cue->on & ON_ANY_COMBAT) main = cue;
    }
    parser->cue = main;
    bool of_player = test_sorts(main->subject) == SORT_PLAYER ||
                     main->on & (ON_COMBAT | ON_END_OF_COMBAT) || main->on == ON_OTHER_STEP;
    parser->that_player = player_of_cue(parser, main, of_player);
    if (of_player) return;
    parser->subject_is_own = main->subject && main->subject->kind == TEST_AND &&
                             main->subject->second->kind == TEST_CONTROLLED_BY &&
                             main->subject->second->noun->kind == NOUN_YOU;
    if (main->tallying == ONCE_FOR_ALL) {
        parser->it = parser->that = NULL;
        if (main->on == ON_ATTACKS)
            parser->they = noun_all(
                parser, test_and(parser, test_with(parser, TEST_ATTACKING, 0), main->subject));
        return;
    }
    bool is_self = is_named(main->subject, NOUN_SELF), has_other = has_other_creature(main);
    parser->it = is_self ? main->subject->noun : noun_of(parser, NOUN_SUBJECT);
    parser->that = !has_other ? (is_self ? NULL : parser->it)
                   : main->tallying == FOR_EACH_PAIR || main->on & ON_CREWS
                       ? noun_of(parser, NOUN_OTHER)
                       : NULL;
    parser->it_is_unclear = has_other;
    if (has_other && main->other && test_sorts(main->other) & SORT_PLAYER && !is_self)
        parser->that = NULL;
    if (parser->on == ON_DIES) parser->gone = parser->it;
}

static bool test_names(const Test *test, const Test *word) {
    if (!test) return false;
    if (test->kind == TEST_AND || test->kind == TEST_OR)
        return test_names(test->first, word) || test_names(test->second, word);
    return test->kind == word->kind && test->value == word->value;
}

/* Whether the word can stand for the noun, as "creature" can for a Goblin but not for a land. */
static bool word_fits_noun(const Parser *parser, const Test *word, const Noun *noun) {
    const Test *test = noun->kind == NOUN_CHOSEN ? parser->selections[noun->slot].test
                       : noun->kind == NOUN_SUBJECT && parser->cue ? parser->cue->subject
                       : noun->kind == NOUN_OTHER && parser->cue   ? parser->cue->other
                                                                   : NULL;
    if (!test || word->kind == TEST_PERMANENT || test_names(test, word)) return true;
    if (is_named(test, NOUN_BEARER)) return test->noun->sorts & test_sorts(word);
    return word->kind == TEST_QUALITY && word->value == ARB_MAGIC_CREATURES &&
           test_sorts(test) == SORT_CREATURE;
}

/* "The attacking creature" and "the blocking creature", of a block that triggered it. */
static const Noun *by_role(Parser *parser, bool attacks) {
    const Cue *cue = parser->cue;
    if (!cue || !(cue->on & (ON_BLOCKS | ON_BLOCKED)))
        return attacks && cue && cue->on & (ON_ATTACKS | ON_UNBLOCKED) &&
                       cue->tallying != ONCE_FOR_ALL
                   ? noun_of(parser, NOUN_SUBJECT)
                   : NULL;
    if (cue->on != ON_BLOCKS && cue->on != ON_BLOCKED) return NULL;
    if (attacks == (cue->on == ON_BLOCKED)) return noun_of(parser, NOUN_SUBJECT);
    return cue->tallying == FOR_EACH_PAIR ? noun_of(parser, NOUN_OTHER) : NULL;
}

static const Noun *by_description(Parser *parser) {
    if (take(parser, "attacking creature|blocking creature"))
        return by_role(parser, word_is_among(parser->word - 2, "attacking"));
    const Test *word = peek(parser, "spell|card") ? NULL : word_test(parser, parser->word);
    if (!word || !parser->that || !skip_word(parser)) return NULL;
    if (word_fits_noun(parser, word, parser->that)) return parser->that;
    const Cue *cue = parser->cue;
    const Noun *subject = noun_of(parser, NOUN_SUBJECT);
    return cue && cue->subject && cue->tallying != ONCE_FOR_ALL &&
                   !is_named(cue->subject, NOUN_SELF) &&
                   !(parser->that->kind == NOUN_CHOSEN && has_other_creature(cue)) &&
                   word_fits_noun(parser, word, subject)
               ? subject
               : NULL;
}

static const Noun *dead_card(Parser *parser, bool is_own) {
    const Cue *cue = parser->cue;
    if (!cue || !(cue->on & ON_DIES) || cue->tallying == ONCE_FOR_ALL) return NULL;
    bool is_self = is_named(cue->subject, NOUN_SELF);
    if (is_own) return is_self ? cue->subject->noun : NULL;
    if (parser->it_is_a_card || (parser->that && parser->that->kind == NOUN_CHOSEN)) return NULL;
    return is_self ? cue->subject->noun : noun_of(parser, NOUN_SUBJECT);
}

const Noun *read_pronoun(Parser *parser) {
    if (take(parser, "the other creature"))
        return parser->cue && parser->cue->tallying == FOR_EACH_PAIR ? noun_of(parser, NOUN_OTHER)
                                                                     : NULL;
    if (take(parser, "the creature that died"))
        return parser->on & ON_DIES ? noun_of(parser, NOUN_SUBJECT) : NULL;
    if (take(parser, "that token|those tokens|the token*|each of those tokens"))
        return parser->has_made ? noun_of(parser, NOUN_MADE) : parser->that;
    if (take(parser, "it|itself")) return parser->it_is_a_card ? NULL : parser->it;
    if (take(parser, "this card|that card"))
        return dead_card(parser, word_is_among(parser->word - 2, "this"));
    if (take(parser, "each of them|them|they")) return parser->it_is_a_card ? NULL : parser->they;
    if (take(parser, "each of those|those"))
        return word_describes(parser->word) && !peek(parser, "cards") && skip_word(parser)
                   ? parser->they
                   : NULL;
    if (take(parser, "that source"))
        return parser->on & (ON_DAMAGES | ON_DAMAGED)
                   ? noun_of(parser, parser->on & ON_DAMAGES ? NOUN_SUBJECT : NOUN_OTHER)
                   : NULL;
    return take(parser, "that|the") ? by_description(parser) : NULL;
}
