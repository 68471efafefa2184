#include "magic/notation/text/grammar.h"

static const Test *is_turn_of(Parser *parser, NounKind player) {
    return test_of(parser, noun_of(parser, player), test_with(parser, TEST_ACTIVE, 0));
}

const Test *read_turn(Parser *parser) {
    if (take(parser, "during your turn|during each of your turns|on your turn"))
        return is_turn_of(parser, NOUN_YOU);
    if (take(parser, "during turns other than yours|during each opponent 's turn|during an "
                     "opponent 's turn|during your opponents 's turns|on each opponent 's turn"))
        return is_turn_of(parser, NOUN_OPPONENT);
    return take(parser, "during combat") ? test_not(parser, test_never(parser)) : NULL;
}

static const Test *whose_turn(Parser *parser) {
    if (take(parser, "it 's your turn")) return is_turn_of(parser, NOUN_YOU);
    if (take(parser, "it 's not your turn|it isn't your turn|it 's an opponent 's turn"))
        return is_turn_of(parser, NOUN_OPPONENT);
    if (take(parser, "it 's the first combat phase of the turn"))
        return test_not(parser, test_never(parser));
    return take(parser, "it 's your main phase") ? test_never(parser) : NULL;
}

/* "no", "a", "three or more" and so on, as the least and the most. */
typedef struct {
    int64_t least, most;
} Bounds;

static bool read_bounds(Parser *parser, Bounds *bounds) {
    int64_t number;
    *bounds = (Bounds){1, AMOUNT_LIMIT};
    if (take(parser, "no|not? any")) {
        bounds->least = word_is_among(parser->word - 1, "any");
        bounds->most = bounds->least ? AMOUNT_LIMIT : 0;
        return true;
    }
    if (peek(parser, "another") || take(parser, "a|an")) return true;
    bool at_least = take(parser, "at least"), fewer = take(parser, "fewer than|less than"),
         more = take(parser, "more than");
    bool exactly = take(parser, "exactly|only");
    if (!take_number(parser, &number)) return false;
    *bounds = fewer                                             ? (Bounds){0, number - 1}
              : more                                            ? (Bounds){number + 1, AMOUNT_LIMIT}
              : take(parser, "or fewer|or less")                ? (Bounds){0, number}
              : at_least || take(parser, "or more") || !exactly ? (Bounds){number, AMOUNT_LIMIT}
                                                                : (Bounds){number, number};
    return true;
}

static const Test *within(Parser *parser, const Amount *amount, Bounds bounds) {
    return test_and(
        parser,
        bounds.least > 0 ? test_at_least(parser, amount, number_of(parser, bounds.least)) : NULL,
        bounds.most < AMOUNT_LIMIT || bounds.least <= 0
            ? test_at_least(parser, number_of(parser, bounds.most), amount)
            : NULL);
}

static const Amount *count_controlled(Parser *parser, const Test *test, const Noun *player) {
    return amount_over(
        parser, AMOUNT_COUNT,
        noun_all(parser, test_and(parser, test,
                                  player ? test_about(parser, TEST_CONTROLLED_BY, player) : NULL)));
}

static const Test *read_things(Parser *parser) {
    Description description;
    bool other = take(parser, "another|other");
    if (!read_description(parser, &description) || description.is_card) return NULL;
    const Noun *same =
        parser->it && parser->it->kind == NOUN_BEARER ? parser->it : noun_of(parser, NOUN_SELF);
    return test_and(parser, description.test,
                    other ? test_not(parser, test_about(parser, TEST_IS, same)) : NULL);
}

/* "Each other player" is the opponent only from your side. */
static const Noun *read_rival(Parser *parser, const Noun *player) {
    return player && player->kind != NOUN_YOU && peek(parser, "each other") ? NULL
                                                                            : read_player(parser);
}

static const Test *controls_more(Parser *parser, const Noun *player) {
    bool more = take(parser, "more"), most = !more && take(parser, "the most");
    const Test *things = more || most || take(parser, "fewer") ? read_things(parser) : NULL;
    const Noun *other = NULL;
    if (!things) return NULL;
    const Amount *own = count_controlled(parser, things, player);
    if (most)
        return take(parser, "or is tied for the most")
                   ? test_at_least(parser, amount_times(parser, number_of(parser, 2), own),
                                   count_controlled(parser, things, NULL))
                   : NULL;
    if (!take(parser, "than") || !(other = read_rival(parser, player))) return NULL;
    take(parser, "do|does");
    const Amount *theirs = count_controlled(parser, things, other);
    return test_not(parser,
                    more ? test_at_least(parser, theirs, own) : test_at_least(parser, own, theirs));
}

static const Test *controlled_things(Parser *parser, const Noun *player) {
    Bounds bounds;
    if (take(parser, "your commander"))
        return within(
            parser,
            count_controlled(parser, test_with(parser, TEST_STATE, ARB_MAGIC_COMMANDER), player),
            (Bounds){1, AMOUNT_LIMIT});
    if (peek(parser, "more|fewer|the most") && !peek(parser, "more than|fewer than"))
        return controls_more(parser, player);
    const Test *things = read_bounds(parser, &bounds) ? read_things(parser) : NULL;
    return things ? within(parser, count_controlled(parser, things, player), bounds) : NULL;
}

static const Test *controls(Parser *parser) {
    bool nobody = take(parser, "no opponent"), anybody = take(parser, "any player|a player");
    const Noun *player = nobody    ? noun_of(parser, NOUN_OPPONENT)
                         : anybody ? NULL
                                   : read_player(parser);
    nobody |= take(parser, "don't|doesn't");
    if (!(player || anybody) || !take(parser, "control*")) return NULL;
    if (player && !nobody && !parser->that_player) mention(parser, player);
    const Test *test = controlled_things(parser, player), *next;
    for (Parser ahead = *parser;
         test && take(&ahead, "and|or") && (next = controlled_things(&ahead, player)) &&
         (at_sentence_end(&ahead) || peek(&ahead, ","));
         *parser = ahead)
        test = (word_is_among(parser->word, "and") ? test_and : test_or)(&ahead, test, next);
    return test && nobody ? test_not(parser, test) : test;
}

static const Test *there_are(Parser *parser) {
    Bounds bounds;
    bool there = take(parser, "there are|there is|there 's");
    if (!read_bounds(parser, &bounds)) return NULL;
    const Test *things = there ? NULL : read_things(parser), *state;
    if (there) {
        const Amount *count = read_count(parser);
        return count ? within(parser, count, bounds) : NULL;
    }
    if (!things || !take(parser, "is|are")) return NULL;
    bool is_attached = take(parser, "attached to");
    const Noun *bearer = is_attached ? read_permanent(parser) : NULL;
    if (is_attached && !bearer) return NULL;
    state = bearer                               ? test_about(parser, TEST_ATTACHED_TO, bearer)
            : take(parser, "on the battlefield") ? things
                                                 : read_adjective(parser);
    return state ? within(parser, count_controlled(parser, test_and(parser, things, state), NULL),
                          bounds)
                 : NULL;
}

/* "a creature card is in your graveyard" says what "there is a creature card in ..." does. */
static const Test *cards_are(Parser *parser) {
    Word words[16];
    Bounds bounds;
    if (!read_bounds(parser, &bounds)) return NULL;
    size_t count = 0, verb = 0;
    for (const Word *word = parser->word; *word->text && count < COUNT_OF(words) - 1; word++) {
        if (!verb && count > 0 && word_is_among(word, "is are") && word_is_among(word + 1, "in"))
            verb = count;
        else
            words[count++] = *word;
    }
    words[count] = (Word){.printed = parser->word->printed};
    Parser ahead = *parser;
    ahead.word = words;
    const Amount *amount = verb ? read_hidden_count(&ahead) : NULL;
    if (!amount || ahead.word <= words + verb) return NULL;
    ahead.word = parser->word + (ahead.word - words) + 1;
    *parser = ahead;
    return within(parser, amount, bounds);
}

static const Amount *player_total(Parser *parser, const Noun *player) {
    if (take(parser, "life")) return amount_over(parser, AMOUNT_LIFE, player);
    if (take(parser, "poison counter*")) return amount_over(parser, AMOUNT_POISON, player);
    if (take(parser, "card* in your? their? hand"))
        return fact_of(parser, player, "cards in hand", ON_CARDS_MOVE | ON_DRAWS);
    if (!take(parser, "card* in their graveyard|card* in your graveyard")) return NULL;
    const Test *dead = test_and(parser, test_about(parser, TEST_CONTROLLED_BY, player),
                                test_not(parser, test_with(parser, TEST_STATE, ARB_MAGIC_TOKEN)));
    return amount_sum(parser, fact_of(parser, player, "cards in graveyard", ON_CARDS_MOVE),
                      amount_over(parser, AMOUNT_DEAD, noun_all(parser, dead)));
}

static const Test *has_more(Parser *parser, const Noun *player) {
    bool more = word_is_among(parser->word - 1, "more");
    const Word *what = parser->word;
    const Amount *own = player_total(parser, player);
    const Noun *other = own && take(parser, "than") ? read_rival(parser, player) : NULL;
    if (!other) return NULL;
    const Word *end = parser->word;
    parser->word = what;
    const Amount *theirs = player_total(parser, other);
    parser->word = end;
    take(parser, "do|does");
    return test_not(parser,
                    more ? test_at_least(parser, theirs, own) : test_at_least(parser, own, theirs));
}

static const Test *one_player_has(Parser *parser, const Noun *player) {
    Bounds bounds;
    if (take(parser, "is poisoned"))
        return within(parser, amount_over(parser, AMOUNT_POISON, player),
                      (Bounds){1, AMOUNT_LIMIT});
    if (!take(parser, "has|have")) return NULL;
    if (take(parser, "the most life or is tied for the? most life"))
        return test_at_least(parser, amount_over(parser, AMOUNT_LIFE, player),
                             NEW(parser, Amount, AMOUNT_LIFE, true,
                                 .noun = noun_all(parser, test_with(parser, TEST_PLAYER, 0))));
    if (!peek(parser, "more than|less than|fewer than") && take(parser, "more|less|fewer"))
        return has_more(parser, player);
    const Amount *total = read_bounds(parser, &bounds) ? player_total(parser, player) : NULL;
    if (total && take(parser, "more than your starting life total"))
        total = amount_sum(parser, total,
                           amount_times(parser, number_of(parser, -1),
                                        fact_of(parser, player, STARTING_LIFE_FACT, 0)));
    return total ? within(parser, total, bounds) : NULL;
}

static const Test *player_has(Parser *parser) {
    if (take(parser, "no opponent")) {
        const Test *test = one_player_has(parser, noun_of(parser, NOUN_OPPONENT));
        return test ? test_not(parser, test) : NULL;
    }
    bool anybody = take(parser, "a player|any player");
    const Noun *player = anybody ? noun_of(parser, NOUN_YOU) : read_player(parser);
    const Word *start = parser->word;
    const Test *test = player && noun_is_single(player) ? one_player_has(parser, player) : NULL;
    if (!test || !anybody) return test;
    parser->word = start;
    return test_or(parser, test, one_player_has(parser, noun_of(parser, NOUN_OPPONENT)));
}

static const Test *has_counters(Parser *parser, const Noun *noun) {
    Bounds bounds = {1, AMOUNT_LIMIT};
    Parser ahead = *parser;
    if (read_bounds(&ahead, &bounds)) *parser = ahead;
    const char *kind = take(parser, "counter*") ? "" : read_counter_kind(parser);
    if (!kind || !take(parser, "on it")) return NULL;
    return within(parser,
                  NEW(parser, Amount, AMOUNT_COUNTERS, .name = *kind ? kind : NULL, .noun = noun),
                  bounds);
}

static const Test *permanent_is(Parser *parser) {
    const Noun *noun = read_permanent(parser);
    if (!noun || !noun_is_single(noun)) return NULL;
    if (parser->on == 0 || !parser->it) parser->it = noun;
    if (noun->kind == NOUN_BEARER && !parser->that) parser->that = noun;
    const Test *test = NULL;
    bool is_past = peek(parser, "was|wasn't");
    bool negated = take(parser, "isn't|wasn't|is not|'s not|doesn't|didn't");
    if (take(parser, "has|have|had")) {
        Parser ahead = *parser;
        if ((test = has_counters(&ahead, noun))) *parser = ahead;
        if (!test && (test = read_keyword_test(parser))) test = test_of(parser, noun, test);
    } else if (take(parser, "is|was|'s") || negated) {
        const Noun *bearer =
            take(parser, "attached to a creature") ? noun_of(parser, NOUN_BEARER) : NULL;
        if (bearer) return negated ? NULL : test_of(parser, bearer, NULL);
        if (take(parser, "in your graveyard|in exile|in the command zone|in your hand|suspended"))
            return negated ? NULL : test_never(parser);
        test = take(parser, "on the battlefield") ? test_with(parser, TEST_PERMANENT, 0)
                                                  : read_adjective(parser);
        /* Its part in the combat and its attachments are forgotten when it leaves. */
        if (parser->on & (ON_DIES | ON_LEAVES | ON_SACRIFICED) && is_past &&
            test_reads(test) & (ASPECT_COMBAT | ASPECT_NONCREATURES))
            return NULL;
        if (test) test = test_of(parser, noun, test);
    }
    return test && negated ? test_not(parser, test) : test;
}

static const Test *amount_is(Parser *parser) {
    Parser ahead = *parser;
    const Noun *owner = read_owner(&ahead);
    const Amount *amount = read_amount(parser);
    if (owner && (parser->on == 0 || !parser->it)) parser->it = amount ? amount->noun : NULL;
    return amount && take(parser, "is|was") ? read_comparison(parser, amount) : NULL;
}

static const Test *total_power(Parser *parser) {
    const Noun *noun = take(parser, "you attacked with creatures with")
                           ? noun_all(parser, test_with(parser, TEST_ATTACKING, 0))
                           : read_permanent(parser);
    take(parser, "have");
    AmountKind kind = take(parser, "total power") ? AMOUNT_POWER : AMOUNT_TOUGHNESS;
    const Test *test = noun && (kind == AMOUNT_POWER || take(parser, "total toughness"))
                           ? read_comparison(parser, amount_over(parser, kind, noun))
                           : NULL;
    take(parser, "this combat");
    return test;
}

/* It may be guessed at only where nothing on the battlefield hangs on it. */
static const Test *hidden(Parser *parser) {
    bool is_hidden = false;
    if (!parser->it_is_a_card) return NULL;
    for (const Word *word = parser->word; !peek(parser, ",") || word_describes(parser->word + 1) ||
                                          word_is_among(parser->word + 1, "or");
         word = parser->word) {
        is_hidden |= word_is_among(word, "it card* they");
        note_card_sort(parser, word);
        if (!skip_word(parser)) break;
    }
    return is_hidden ? test_with(parser, TEST_HIDDEN, 0) : NULL;
}

static FIRST_OF(const Test, read_simple_condition, whose_turn, controls, player_has, total_power,
                amount_is, permanent_is, there_are, cards_are, read_history, hidden);

const Test *read_condition(Parser *parser) {
    const Test *test = read_simple_condition(parser), *next;
    for (Parser ahead = *parser;
         test && take(&ahead, "and if?|or if?") && (next = read_simple_condition(&ahead));
         *parser = ahead)
        test = (word_is_among(parser->word, "and") ? test_and : test_or)(&ahead, test, next);
    return test;
}
