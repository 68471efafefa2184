/* The state of the grammar as it reads one line of rules text, and what its rules are made of.
 *
 * A Parser is a value, so a rule goes back by restoring a copy. Those declared in grammar.h leave
 * it as it was when they fail. */
#ifndef MAGIC_NOTATION_TEXT_PARSER_H
#define MAGIC_NOTATION_TEXT_PARSER_H

#include "magic/model/footprint.h"
#include "magic/model/keywords.h"
#include "magic/notation/text/words.h"

/* A line that needs more memory, more steps or more depth than this is not read. The reserve is for
 * what is made between two steps. */
enum { LINE_ROOM = 160 << 10, LINE_RESERVE = 32 << 10, LINE_STEPS = 400 * 1000, DEPTH_LIMIT = 24 };

typedef struct {
    char *room;
    size_t used, steps;
    const char *name;
    unsigned own_sorts, bearer_sorts;
    Text text;
    const Word *last_word, *farthest; /* that any rule has reached */
    bool is_enchantment, is_station;
    bool is_keyword; /* it spells out one of the table, and so may have an N */
} Line;

typedef struct {
    Line *line;
    const Word *word; /* the next */
    unsigned depth;
    bool is_quoted;
    const Word *follows_full_stop; /* that is inside quotes */

    /* What "it", "that creature", "that player" and "they" would now mean; or NULL. */
    const Noun *it, *that, *that_player, *they;
    const Noun *it_before_tokens, *that_before_tokens;
    const Noun *sacrificed;
    const Noun *gone; /* from the battlefield, so that a pronoun which needs it there is misread */
    bool it_is_unclear; /* as the object of a verb */
    bool has_named_group;
    bool has_made;                   /* tokens */
    bool has_exiled, subject_is_own; /* the cue's is "you control" */
    bool actor_is_plural;
    const Noun *object; /* of the damage that is being read */
    const Noun *actor;  /* the player who was last the subject in this sentence */

    bool reads_target;
    const Noun *chooser; /* of that target, if the text names one */

    Amount *x;
    bool uses_x, defines_x;
    Selection selections[SLOT_COUNT];
    uint32_t slot_count, listed_slots;

    uint32_t on;       /* the Happenings of the ability's cues */
    uint32_t also_on;  /* those that may set it off too, in ways that are not followed */
    const Cue *cue;    /* that its pronouns go by */
    const Test *state; /* that a state trigger waits for */
    bool is_vague;     /* its cue or its "if" is not read */
    bool once_each_turn, is_optional, is_granting;
    bool it_is_a_card;   /* off the battlefield */
    unsigned card_sorts; /* of the cards that have been spoken of */
    bool needs_a_card;   /* as a target, without which the ability does nothing (603.3d) */
    bool done_is_hidden; /* whether the last action can be carried out is not known */
    bool needs_mana;     /* the last action does */
    bool has_acted;      /* so "that much" may no longer mean the happening's amount */
    unsigned subject_sorts;
    bool has_duration;
    Duration duration;
} Parser;

/* Once it is, every rule fails, so that nothing may be made of what was not found. */
static inline bool line_is_spent(const Line *line) {
    return line->steps >= LINE_STEPS || line->used >= LINE_ROOM - LINE_RESERVE;
}

/* Takes the first of some phrases, with | between, that comes next. A word that ends in ? may be
 * left out, and one that ends in * may have an s. */
bool take(Parser *parser, const char *phrases);

static inline bool peek(const Parser *parser, const char *phrases) {
    Parser ahead = *parser;
    return take(&ahead, phrases);
}

/* Whether the word is one of a list with spaces between. */
bool word_is_among(const Word *word, const char *list);

/* Whether one of the phrases starts anywhere in the rest of the sentence, or of the line. The
 * second looks inside quotes too. */
bool sentence_has(const Parser *parser, const char *phrases);
bool line_has(const Parser *parser, const char *phrases);

bool at_line_end(const Parser *parser);
bool at_sentence_end(const Parser *parser);

/* Takes the full stop. False if the sentence goes on. */
bool end_sentence(Parser *parser);

/* Passes a word, or all that is in quotes. False at the end of the sentence. */
bool skip_word(Parser *parser);
void skip_sentence(Parser *parser);
void skip_line(Parser *parser);

/* Goes on to where a scanner of printed text has stopped. False if that is inside a word. */
bool skip_to(Parser *parser, const char *printed);

/* The printed text from the next word on. */
Text printed_rest(const Parser *parser);

/* "a", "two" or "7". */
bool take_number(Parser *parser, int64_t *number);

/* Each lasts as long as the cards do. */
void *parser_keep(Parser *parser, const void *bytes, size_t size);
#define NEW(parser, type, ...) ((type *)parser_keep(parser, &(type){__VA_ARGS__}, sizeof(type)))
const char *parser_phrase(Parser *parser, const Word *first, const Word *end, const char *ending);

/* Either may be NULL. */
const Test *test_and(Parser *parser, const Test *one, const Test *other);
const Test *test_or(Parser *parser, const Test *one, const Test *other);

const Test *test_not(Parser *parser, const Test *test);
const Test *test_never(Parser *parser);
const Test *test_is(Parser *parser, NounKind kind);
const Test *test_controlled_by(Parser *parser, NounKind player);
const Test *test_of(Parser *parser, const Noun *noun, const Test *test);
const Test *test_with(Parser *parser, TestKind kind, uint64_t value);
const Test *test_about(Parser *parser, TestKind kind, const Noun *noun);
const Test *test_at_least(Parser *parser, const Amount *amount, const Amount *than);
const Noun *noun_of(Parser *parser, NounKind kind);
const Noun *noun_all(Parser *parser, const Test *test);
const Amount *number_of(Parser *parser, int64_t number);
const Amount *amount_over(Parser *parser, AmountKind kind, const Noun *noun);
const Amount *amount_sum(Parser *parser, const Amount *one, const Amount *other);
const Amount *amount_times(Parser *parser, const Amount *factor, const Amount *count);

/* Defines `name`, which tries some rules from the same place and gives the first result. */
#define FIRST_OF(Result, name, ...)                                                                \
    Result *name(Parser *parser) {                                                                 \
        static Result *(*const rules[])(Parser *) = {__VA_ARGS__};                                 \
        const Parser start = *parser;                                                              \
        for (size_t at = 0; at < COUNT_OF(rules) && start.depth < DEPTH_LIMIT; at++) {             \
            parser->depth++;                                                                       \
            Result *result = rules[at](parser);                                                    \
            parser->depth = start.depth;                                                           \
            if (result) return result;                                                             \
            *parser = start;                                                                       \
        }                                                                                          \
        return NULL;                                                                               \
    }                                                                                              \
    _Static_assert(1, "a semicolon follows")

#endif
