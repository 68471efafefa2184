#include "magic/notation/text/parser.h"

#include "core/arena.h"

#include <assert.h>

enum { PHRASE_LIMIT = 120 };

static bool has_means(const Parser *parser) {
    parser->line->steps++;
    return !line_is_spent(parser->line);
}

/* Moves *pattern past one word of it. */
static bool word_fits(const Word *word, const char **pattern, bool *is_optional) {
    const char *at = *pattern, *text = word->text;
    while (*text && *at == *text) at++, text++;
    bool fits = strchr(" |?*", *at) && (!*text || (*at == '*' && text[0] == 's' && !text[1])) &&
                *word->text;
    while (*at && *at != ' ' && *at != '|') at++;
    *is_optional = at[-1] == '?';
    *pattern = at + (*at == ' ');
    return fits;
}

bool take(Parser *parser, const char *pattern) {
    for (bool able = has_means(parser); able; pattern++) {
        const Word *word = parser->word;
        bool fits = true, is_optional;
        while (fits && *pattern && *pattern != '|') {
            bool same = word_fits(word, &pattern, &is_optional);
            word += same;
            fits = same || is_optional;
        }
        if (fits) {
            parser->word = word;
            if ((uintptr_t)word > (uintptr_t)parser->line->farthest &&
                (uintptr_t)word <= (uintptr_t)parser->line->last_word)
                parser->line->farthest = word;
            return true;
        }
        pattern = strchr(pattern, '|');
        if (!pattern) break;
    }
    return false;
}

bool word_is_among(const Word *word, const char *list) {
    for (bool is_optional; *list;)
        if (word_fits(word, &list, &is_optional)) return true;
    return false;
}

bool at_line_end(const Parser *parser) {
    return !*parser->word->text || (parser->is_quoted && *parser->word->text == '"');
}

/* A full stop may stand inside the closing quote, and a quoted ability may end in a comma. */
bool at_sentence_end(const Parser *parser) {
    const Word *word = parser->word;
    return at_line_end(parser) || *word->text == '.' ||
           (parser->is_quoted && *word->text == ',' && *word[1].text == '"') ||
           parser->follows_full_stop == word;
}

bool end_sentence(Parser *parser) {
    if (!at_sentence_end(parser)) return false;
    if (!at_line_end(parser) && parser->follows_full_stop != parser->word) parser->word++;
    parser->follows_full_stop = NULL;
    return true;
}

bool skip_word(Parser *parser) {
    if (at_sentence_end(parser) || !has_means(parser)) return false;
    if (*parser->word++->text != '"') return true;
    while (*parser->word->text && *parser->word->text != '"') parser->word++;
    if (!*parser->word->text) return true;
    if (*parser->word++ [-1].text == '.') parser->follows_full_stop = parser->word;
    return true;
}

bool sentence_has(const Parser *parser, const char *phrases) {
    Parser ahead = *parser;
    const Word *farthest = parser->line->farthest;
    bool found;
    while (!(found = peek(&ahead, phrases)) && skip_word(&ahead)) continue;
    parser->line->farthest = farthest;
    return found;
}

bool line_has(const Parser *parser, const char *phrases) {
    Parser ahead = *parser;
    const Word *farthest = parser->line->farthest;
    while (!at_line_end(&ahead) && !peek(&ahead, phrases)) ahead.word++;
    parser->line->farthest = farthest;
    return !at_line_end(&ahead);
}

void skip_sentence(Parser *parser) {
    while (skip_word(parser)) continue;
}

void skip_line(Parser *parser) {
    while (!at_line_end(parser)) parser->word++;
}

bool skip_to(Parser *parser, const char *printed) {
    const Word *word = parser->word;
    while (*word->text && word->printed.end <= printed) word++;
    if (word == parser->word || (*word->text && word->printed.at < printed)) return false;
    parser->word = word;
    return true;
}

Text printed_rest(const Parser *parser) {
    const Word *last = parser->word;
    while (*last->text) last++;
    return (Text){parser->word->printed.at, last->printed.end};
}

bool take_number(Parser *parser, int64_t *number) {
    static const char *const numerals[] = {
        "zero",     "one a an", "two",     "three",     "four",     "five",     "six",
        "seven",    "eight",    "nine",    "ten",       "eleven",   "twelve",   "thirteen",
        "fourteen", "fifteen",  "sixteen", "seventeen", "eighteen", "nineteen", "twenty"};
    Text digits = text_of(parser->word->text);
    uint64_t value;
    if (!scan_digits(&digits, &value))
        for (value = 0;
             value < COUNT_OF(numerals) && !word_is_among(parser->word, numerals[value]);)
            value++;
    bool found = is_digit(*parser->word->text) ? text_empty(digits) && value <= AMOUNT_LIMIT
                                               : value < COUNT_OF(numerals);
    if (!found || !has_means(parser)) return false;
    *number = (int64_t)value;
    parser->word++;
    return true;
}

void *parser_keep(Parser *parser, const void *bytes, size_t size) {
    char *kept = parser->line->room + parser->line->used;
    parser->line->used += aligned_size(size);
    assert(parser->line->used <= LINE_ROOM);
    return memcpy(kept, bytes, size);
}

const char *parser_phrase(Parser *parser, const Word *first, const Word *end, const char *ending) {
    char phrase[2 * PHRASE_LIMIT] = "";
    if (first < end)
        text_copy((Text){first->printed.at, end[-1].printed.end}, phrase, PHRASE_LIMIT);
    text_copy(text_of(ending), phrase + strlen(phrase), PHRASE_LIMIT);
    return parser_keep(parser, phrase, strlen(phrase) + 1);
}

const Test *test_and(Parser *parser, const Test *one, const Test *other) {
    return one && other ? NEW(parser, Test, TEST_AND, .first = one, .second = other)
           : one        ? one
                        : other;
}

const Test *test_or(Parser *parser, const Test *one, const Test *other) {
    return one && other ? NEW(parser, Test, TEST_OR, .first = one, .second = other)
           : one        ? one
                        : other;
}

const Test *test_not(Parser *parser, const Test *test) {
    return NEW(parser, Test, TEST_NOT, .first = test);
}
const Test *test_never(Parser *parser) { return test_not(parser, NULL); }

const Test *test_of(Parser *parser, const Noun *noun, const Test *test) {
    return NEW(parser, Test, TEST_OF, .noun = noun, .first = test);
}

const Test *test_with(Parser *parser, TestKind kind, uint64_t value) {
    return NEW(parser, Test, kind, value);
}
const Test *test_about(Parser *parser, TestKind kind, const Noun *noun) {
    return NEW(parser, Test, kind, .noun = noun);
}

const Test *test_is(Parser *parser, NounKind kind) {
    return test_about(parser, TEST_IS, noun_of(parser, kind));
}

const Test *test_controlled_by(Parser *parser, NounKind player) {
    return test_about(parser, TEST_CONTROLLED_BY, noun_of(parser, player));
}

const Test *test_at_least(Parser *parser, const Amount *amount, const Amount *than) {
    return NEW(parser, Test, TEST_AT_LEAST, .amount = amount, .than = than);
}

const Noun *noun_of(Parser *parser, NounKind kind) {
    unsigned own = parser->is_quoted ? SORT_CREATURE : parser->line->own_sorts;
    return NEW(parser, Noun, kind, .sorts = kind == NOUN_BEARER ? parser->line->bearer_sorts : own);
}

const Noun *noun_all(Parser *parser, const Test *test) {
    return NEW(parser, Noun, NOUN_ALL, .test = test);
}
const Amount *number_of(Parser *parser, int64_t number) {
    return NEW(parser, Amount, AMOUNT_NUMBER, .number = number);
}
const Amount *amount_over(Parser *parser, AmountKind kind, const Noun *noun) {
    return NEW(parser, Amount, kind, .noun = noun);
}

const Amount *amount_sum(Parser *parser, const Amount *one, const Amount *other) {
    if (one->kind == AMOUNT_NUMBER && other->kind == AMOUNT_NUMBER && one != parser->x &&
        other != parser->x)
        return number_of(parser, amount_clamp(one->number + other->number));
    return NEW(parser, Amount, AMOUNT_SUM, .first = one, .second = other);
}

const Amount *amount_times(Parser *parser, const Amount *factor, const Amount *count) {
    if (factor->kind == AMOUNT_NUMBER && factor != parser->x && factor->number == 0) return factor;
    return NEW(parser, Amount, AMOUNT_PRODUCT, .first = factor, .second = count);
}
