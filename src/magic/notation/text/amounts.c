#include "magic/notation/text/grammar.h"
#include "magic/notation/words/quality_scan.h"

/* Whether "that much" does. Attackers and the like have a number only as "one or more". */
static bool means_happening(const Parser *parser) {
    bool counts_subjects = parser->on & (ON_ATTACKS | ON_DIES | ON_ENTERS);
    return parser->on && !(parser->on & ~(uint32_t)HAPPENINGS_WITH_AMOUNT) && !parser->has_acted &&
           (!counts_subjects || (parser->cue && parser->cue->tallying == ONCE_FOR_ALL));
}

static const Amount *quantity(Parser *parser) {
    int64_t number;
    if (take_number(parser, &number)) return number_of(parser, number);
    if (take(parser, "n"))
        return parser->line->is_keyword ? NEW(parser, Amount, AMOUNT_KEYWORD_N) : NULL;
    if (take(parser, "twice")) {
        const Amount *once = read_quantity(parser);
        return once ? amount_times(parser, number_of(parser, 2), once) : NULL;
    }
    if (take(parser, "that much|that many"))
        return means_happening(parser) ? NEW(parser, Amount, AMOUNT_THAT_MUCH) : NULL;
    if (!parser->x || !take(parser, "x")) return NULL;
    parser->uses_x = true;
    return parser->x;
}

FIRST_OF(const Amount, read_quantity, quantity);

static const Amount *signed_part(Parser *parser, Text *text) {
    bool negative = scan_char(text, '-'), has_sign = negative || scan_char(text, '+');
    uint64_t number;
    if (scan_digits(text, &number))
        return number <= AMOUNT_LIMIT
                   ? number_of(parser, negative ? -(int64_t)number : (int64_t)number)
                   : NULL;
    const Amount *letter = scan_char(text, 'x') ? parser->x
                           : scan_char(text, 'n') && parser->line->is_keyword
                               ? NEW(parser, Amount, AMOUNT_KEYWORD_N)
                               : NULL;
    parser->uses_x |= letter && letter == parser->x;
    return letter && has_sign && negative ? amount_times(parser, number_of(parser, -1), letter)
                                          : letter;
}

bool read_size(Parser *parser, const Amount **power, const Amount **toughness) {
    Parser ahead = *parser;
    Text text = text_of(ahead.word->text);
    if (!(*power = signed_part(&ahead, &text)) || !scan_char(&text, '/') ||
        !(*toughness = signed_part(&ahead, &text)) || !text_empty(text) || !skip_word(&ahead))
        return false;
    *parser = ahead;
    return true;
}

const char *read_counter_kind(Parser *parser) {
    const Word *first = parser->word, *end = first + 1;
    if (!*first->text || word_is_among(first, "a an the those its of more no")) return NULL;
    if (word_is_among(end, "strike")) end++;
    if (!word_is_among(end, "counter*")) return NULL;
    parser->word = end + 1;
    return parser_phrase(parser, first, end, "");
}

static const Amount *counters_on(Parser *parser) {
    const char *kind = take(parser, "counter*") ? "" : read_counter_kind(parser);
    if (kind && take(parser, "you have"))
        return fact_of(parser, noun_of(parser, NOUN_YOU),
                       parser_phrase(parser, parser->word - 4, parser->word - 3, " counters"),
                       ON_OTHER_ACTION);
    const Noun *noun = kind && take(parser, "on|among") ? read_permanent(parser) : NULL;
    return noun ? NEW(parser, Amount, AMOUNT_COUNTERS, .name = *kind ? kind : NULL, .noun = noun)
                : NULL;
}

static const Amount *poison_counters(Parser *parser) {
    const Noun *player = take(parser, "poison counter*") ? read_player(parser) : NULL;
    return player && take(parser, "has|have") ? amount_over(parser, AMOUNT_POISON, player) : NULL;
}

static const Amount *variety(Parser *parser) {
    const Noun *noun;
    if (take(parser, "of"))
        return (noun = read_owner(parser)) && take(parser, "colors")
                   ? amount_over(parser, AMOUNT_COLOURS, noun)
                   : NULL;
    AmountKind kind = take(parser, "color* among") ? AMOUNT_COLOURS : AMOUNT_LAND_TYPES;
    return (kind == AMOUNT_COLOURS || take(parser, "basic land type* among")) &&
                   (noun = read_permanent(parser))
               ? amount_over(parser, kind, noun)
               : NULL;
}

static const Amount *opponents(Parser *parser) {
    return take(parser,
                "opponent* you attacked with a creature this combat|opponent* you attacked this "
                "combat|opponent* you're attacking|opponent* you have|player* being attacked") ||
                   (take(parser, "opponent*") && (at_sentence_end(parser) || peek(parser, ",")))
               ? number_of(parser, 1)
               : NULL;
}

static const Amount *permanents(Parser *parser) {
    Description description;
    bool other = take(parser, "other");
    if (!read_description(parser, &description) || description.is_card) return NULL;
    bool may_be_it =
        parser->it && !parser->it_is_a_card && test_sorts(description.test) == SORT_CREATURE;
    const Noun *same = may_be_it ? parser->it : noun_of(parser, NOUN_SELF);
    const Test *test = test_and(parser, description.test,
                                other ? test_not(parser, test_about(parser, TEST_IS, same)) : NULL);
    if (take(parser, "that died this turn"))
        return description.test->kind == TEST_QUALITY && !other
                   ? amount_sum(parser,
                                fact_of(parser, noun_of(parser, NOUN_YOU), "creatures died", 0),
                                amount_over(parser, AMOUNT_DEAD, noun_all(parser, test)))
                   : NULL;
    const Amount *count = amount_over(parser, AMOUNT_COUNT, noun_all(parser, test));
    return take(parser, "beyond the first") ? amount_sum(parser, count, number_of(parser, -1))
                                            : count;
}

/* "... destroyed this way" and the like must not pass for a count of what is there. */
static const Amount *whole_permanents(Parser *parser) {
    const Amount *count = permanents(parser);
    return count && (at_sentence_end(parser) ||
                     word_is_among(parser->word, ", and until plus minus to where as is are than "
                                                 "or this unless instead get* has have ; if at on"))
               ? count
               : NULL;
}

FIRST_OF(const Amount, read_count, poison_counters, counters_on, variety, opponents,
         whole_permanents, read_hidden_count);

const Amount *read_for_each(Parser *parser, const Amount *each) {
    Parser ahead = *parser;
    const Amount *total = take(&ahead, "for each") ? read_count(&ahead) : NULL, *more;
    if (!total) return each;
    for (*parser = ahead; take(&ahead, "and for? each") && (more = read_count(&ahead));
         *parser = ahead)
        total = amount_sum(&ahead, total, more);
    return amount_times(parser, each, total);
}

static AmountKind stat_kind(Parser *parser) {
    return take(parser, "power")       ? AMOUNT_POWER
           : take(parser, "toughness") ? AMOUNT_TOUGHNESS
           : take(parser, "mv")        ? AMOUNT_MANA_VALUE
                                       : AMOUNT_NUMBER;
}

static const Amount *stat_of_one(Parser *parser) {
    const Noun *noun = read_owner(parser);
    AmountKind kind = noun ? stat_kind(parser) : AMOUNT_NUMBER;
    return kind == AMOUNT_NUMBER ? NULL : amount_over(parser, kind, noun);
}

static const Amount *stat_among(Parser *parser) {
    bool greatest = take(parser, "the greatest|the highest");
    AmountKind kind = greatest || take(parser, "the total?") ? stat_kind(parser) : AMOUNT_NUMBER;
    const Noun *noun =
        kind != AMOUNT_NUMBER && take(parser, "among|of") ? read_permanent(parser) : NULL;
    return noun ? NEW(parser, Amount, kind, greatest, .noun = noun) : NULL;
}

static const Noun *player_owner(Parser *parser) {
    if (take(parser, "your"))
        return take(parser, "opponent* 's") ? noun_of(parser, NOUN_OPPONENT)
                                            : noun_of(parser, NOUN_YOU);
    if (take(parser, "their")) return parser->that_player;
    const Noun *player = read_player(parser);
    return player && take(parser, "'s") ? player : NULL;
}

FIRST_OF(const Noun, read_player_owner, player_owner);

static const Amount *of_player(Parser *parser) {
    const Noun *player = read_player_owner(parser);
    if (!player) return NULL;
    if (take(parser, "life total|life")) return amount_over(parser, AMOUNT_LIFE, player);
    if (take(parser, "starting life total")) return fact_of(parser, player, STARTING_LIFE_FACT, 0);
    if (take(parser, "speed")) return fact_of(parser, player, "speed", ON_EARLY_DAMAGE);
    Permanent colours = {0};
    if (!take(parser, "devotion to")) return NULL;
    do {
        Text word = text_of(parser->word->text);
        if (!quality_scan(&word, &colours) || !skip_word(parser)) return NULL;
    } while (
        word_is_among(parser->word + (*parser->word->text != 0), "white blue black red green") &&
        take(parser, "and"));
    return colours.qualities & ARB_MAGIC_COLOURS
               ? NEW(parser, Amount, AMOUNT_DEVOTION, .number = colours.qualities,
                     .noun = noun_all(parser, test_about(parser, TEST_CONTROLLED_BY, player)))
               : NULL;
}

static const Amount *counted(Parser *parser) {
    if (take(parser,
             "the amount of life you gained this turn|the amount of life you've gained this turn"))
        return life_changed(parser, noun_of(parser, NOUN_YOU), true);
    if (take(parser, "the damage dealt|the amount of damage it dealt|the damage prevented this "
                     "way|that damage"))
        return parser->on & (ON_DAMAGES | ON_DAMAGED) && !parser->has_acted
                   ? NEW(parser, Amount, AMOUNT_THAT_MUCH)
                   : NULL;
    return take(parser, "the total? number of") ? read_count(parser) : NULL;
}

static const Amount *multiple(Parser *parser) {
    int64_t times = 2;
    bool halves = take(parser, "half of?");
    if (!halves && !take(parser, "twice") &&
        !(take_number(parser, &times) && take(parser, "times")))
        return NULL;
    const Amount *whole = read_amount(parser);
    if (!whole || !halves)
        return whole ? amount_times(parser, number_of(parser, times), whole) : NULL;
    if (take(parser, ",? rounded up"))
        return NEW(parser, Amount, AMOUNT_HALF,
                   .first = amount_sum(parser, whole, number_of(parser, 1)));
    return take(parser, ",? rounded down") ? NEW(parser, Amount, AMOUNT_HALF, .first = whole)
                                           : NULL;
}

static FIRST_OF(const Amount, read_term, counted, stat_of_one, stat_among, of_player, multiple,
                read_quantity);

const Amount *read_amount(Parser *parser) {
    const Amount *total = read_term(parser), *more;
    for (Parser ahead = *parser; total && take(&ahead, "plus|minus"); *parser = ahead) {
        bool minus = word_is_among(ahead.word - 1, "minus");
        if (!(more = read_term(&ahead))) break;
        total = amount_sum(&ahead, total,
                           minus ? amount_times(&ahead, number_of(&ahead, -1), more) : more);
    }
    return total;
}

bool read_where_x(Parser *parser) {
    Parser ahead = *parser;
    Amount *x = parser->x;
    ahead.x = NULL;
    if (ahead.it && ahead.it->kind == NOUN_MADE) ahead.it = ahead.it_before_tokens;
    if (ahead.that && ahead.that->kind == NOUN_MADE) ahead.that = ahead.that_before_tokens;
    const Amount *amount = x && !parser->defines_x && take(&ahead, ",? where x is equal? to?")
                               ? read_amount(&ahead)
                               : NULL;
    if (!amount) return false;
    *x = *amount_times(&ahead, number_of(&ahead, 1), amount);
    ahead.it = parser->it;
    ahead.that = parser->that;
    *parser = ahead;
    parser->x = x;
    return parser->defines_x = true;
}

static const Test *compare(Parser *parser, const Amount *amount) {
    bool at_most = take(parser, "less than or equal to|equal to or less than|at most"),
         at_least =
             !at_most && take(parser, "greater than or equal to|equal to or greater than|at least");
    bool less = take(parser, "less than|fewer than"),
         more = !less && take(parser, "greater than|more than");
    take(parser, "equal to|exactly");
    const Amount *than = read_amount(parser);
    if (!than) return NULL;
    at_most |= take(parser, "or less|or fewer");
    at_least |= take(parser, "or greater|or more");
    const Test *above = test_at_least(parser, amount, than),
               *below = test_at_least(parser, than, amount);
    return less       ? test_not(parser, above)
           : more     ? test_not(parser, below)
           : at_least ? above
           : at_most  ? below
                      : test_and(parser, above, below);
}

const Test *read_comparison(Parser *parser, const Amount *amount) {
    Parser ahead = *parser;
    const Test *test = compare(&ahead, amount);
    if (test) *parser = ahead;
    return test;
}
