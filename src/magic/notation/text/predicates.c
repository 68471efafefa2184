#include "magic/notation/text/grammar.h"
#include "magic/notation/words/quality_scan.h"

bool read_duration(Parser *parser) {
    if (take(parser, "until your next turn|until the end of your next turn")) {
        parser->duration = UNTIL_YOUR_NEXT_TURN;
    } else if (take(parser, "until the? end of turn|this turn|until end of combat|this combat")) {
        parser->duration = UNTIL_END_OF_TURN;
    } else {
        return false;
    }
    return parser->has_duration = true;
}

Change *changes_join(Change *first, Change *second) {
    Change *last = first;
    while (last && last->next) last = (Change *)last->next;
    if (last) last->next = second;
    return first ? first : second;
}

static Change *one_bonus(Parser *parser) {
    const Amount *power, *toughness, *one = number_of(parser, 1);
    if (!strchr("+-", *parser->word->text) || !read_size(parser, &power, &toughness)) return NULL;
    read_duration(parser);
    const Amount *times = read_for_each(parser, one);
    if (times == one)
        return NEW(parser, Change, CHANGE_SIZE, .power = power, .toughness = toughness);
    return NEW(parser, Change, CHANGE_SIZE, .power = amount_times(parser, power, times->second),
               .toughness = amount_times(parser, toughness, times->second));
}

static Change *gets(Parser *parser) {
    Change *change = take(parser, "get* an? additional?") ? one_bonus(parser) : NULL, *more;
    for (Parser ahead = *parser; change && take(&ahead, "and") && (more = one_bonus(&ahead));
         *parser = ahead)
        changes_join(change, more);
    return change;
}

static Change *base_size(Parser *parser) {
    const Amount *power = NULL, *toughness = NULL;
    if (take(parser, "base power and toughness")) {
        if (take(parser, "each equal to")) power = toughness = read_amount(parser);
        if (!power && !read_size(parser, &power, &toughness)) return NULL;
    } else if (take(parser, "base power")) {
        power = read_quantity(parser);
    } else if (take(parser, "base toughness")) {
        toughness = read_quantity(parser);
    }
    return power || toughness
               ? NEW(parser, Change, CHANGE_SET_SIZE, .power = power, .toughness = toughness)
               : NULL;
}

static Change *protection_by_choice(Parser *parser) {
    if (take(parser, "protection from the chosen color"))
        return NEW(parser, Change, CHANGE_PROTECT);
    if (take(parser, "protection from each? of? its colors"))
        return NEW(parser, Change, CHANGE_PROTECT, .noun = noun_of(parser, NOUN_AFFECTED));
    const Noun *noun =
        take(parser, "protection from each color among") ? read_permanent(parser) : NULL;
    return noun && !parser->on ? NEW(parser, Change, CHANGE_PROTECT, .noun = noun) : NULL;
}

static Change *abilities(Parser *parser) {
    Permanent *traits = NEW(parser, Permanent, 0);
    return read_abilities(parser, traits) ? NEW(parser, Change, CHANGE_GAIN, traits) : NULL;
}

static FIRST_OF(Change, read_gained, base_size, protection_by_choice, abilities);

static Change *read_all_gained(Parser *parser) {
    Change *change = read_gained(parser), *more;
    for (Parser ahead = *parser;
         change && take(&ahead, ", and|and|,") && (more = read_gained(&ahead)); *parser = ahead)
        changes_join(change, more);
    return change;
}

static Change *has(Parser *parser) {
    return take(parser, "has|have|gain*") ? read_all_gained(parser) : NULL;
}

static Change *loses(Parser *parser) {
    if (take(parser, "lose* all other? abilities")) {
        bool other = word_is_among(parser->word - 2, "other");
        return NEW(parser, Change, CHANGE_LOSE_ALL, .is_relative = other);
    }
    if (take(parser, "lose* all creature types"))
        return NEW(parser, Change, CHANGE_SET_TYPES, NEW(parser, Permanent, 0));
    bool forbids = take(parser, "can't have or gain");
    Change *change = forbids || take(parser, "lose*") ? abilities(parser) : NULL;
    if (!change || change->traits->abilities) return NULL;
    change->kind = forbids ? CHANGE_FORBID : CHANGE_LOSE;
    return change;
}

/* "green and white Citizen creature". False if there is no such word. */
static bool read_type_words(Parser *parser, Permanent *traits, bool *has_colour,
                            bool *is_creature) {
    const Word *first = parser->word;
    for (;;) {
        Parser ahead = *parser;
        if (parser->word > first && word_is_among(parser->word - 1, "white blue black red green"))
            take(&ahead, ", and|and|,");
        Text word = text_of(ahead.word->text);
        uint64_t kind = ahead.word->is_capitalised ? kind_scan(&word) : 0;
        bool is_type = ahead.word->is_capitalised || word_describes(ahead.word);
        if (!is_type || !(kind || quality_scan(&word, traits)) || !text_empty(word))
            return parser->word > first;
        traits->kinds |= kind;
        *has_colour |= word_is_among(ahead.word, "white blue black red green colorless");
        *is_creature |= word_is_among(ahead.word, "creature*");
        if (!skip_word(&ahead)) return false;
        *parser = ahead;
    }
}

bool read_types(Parser *parser, Permanent *traits, bool *is_creature) {
    bool has_colour = false;
    return read_type_words(parser, traits, &has_colour, is_creature);
}

Change *read_creature_form(Parser *parser) {
    Permanent *traits = NEW(parser, Permanent, 0);
    const Amount *power, *toughness;
    bool has_colour = false, is_creature = false;
    read_size(parser, &power, &toughness);
    if (!read_type_words(parser, traits, &has_colour, &is_creature) || !is_creature) return NULL;
    Change *changes = NEW(parser, Change, CHANGE_ADD_TYPES, traits), *gained = NULL;
    if (has_colour) changes_join(changes, NEW(parser, Change, CHANGE_SET_COLOURS, traits));
    if (take(parser, "with") && !peek(parser, "all creature types") &&
        !(gained = read_all_gained(parser)))
        return NULL;
    if (take(parser, "and? all creature types"))
        traits->keywords |= ARB_MAGIC_BIT(ARB_MAGIC_CHANGELING);
    return changes_join(changes, gained);
}

static bool take_addition(Parser *parser) {
    Parser ahead = *parser;
    if (!take(&ahead, "in addition to its other|in addition to their other")) return false;
    take(&ahead, "colors and|colors");
    take(&ahead, "creature? types");
    *parser = ahead;
    return true;
}

/* Only what is a creature or a Vehicle already has a place among the creatures. */
static bool can_be_animated(const Parser *parser) { return parser->subject_sorts == SORT_CREATURE; }

static Change *is_something(Parser *parser) {
    if (take(parser, "isn't a creature|is not a creature|'s not a creature"))
        return NEW(parser, Change, CHANGE_NOT_CREATURE);
    if (parser->on == ON_DIES && parser->it && parser->it->kind == NOUN_SELF &&
        parser->line->is_enchantment && take(parser, "'s an enchantment"))
        return at_sentence_end(parser) ? NEW(parser, Change, CHANGE_NOT_CREATURE) : NULL;
    if (!take(parser, "is also?|are also?|become*|'s")) return NULL;
    if (take(parser, "every creature type"))
        return NEW(parser, Change, CHANGE_ADD_TYPES,
                   NEW(parser, Permanent, .keywords = ARB_MAGIC_BIT(ARB_MAGIC_CHANGELING)));
    if (take(parser, "all colors"))
        return NEW(parser, Change, CHANGE_SET_COLOURS,
                   NEW(parser, Permanent, .qualities = ARB_MAGIC_COLOURS));
    if (take(parser, "the chosen type"))
        return take_addition(parser) && !parser->on && !(parser->subject_sorts & SORT_LAND)
                   ? NEW(parser, Change, CHANGE_ADD_TYPES)
                   : NULL;
    Permanent *traits = NEW(parser, Permanent, 0);
    const Amount *power, *toughness;
    bool has_colour = false, is_creature = false;
    take(parser, "a|an");
    Change *changes =
        read_size(parser, &power, &toughness)
            ? NEW(parser, Change, CHANGE_SET_SIZE, .power = power, .toughness = toughness)
            : NULL;
    if (!read_type_words(parser, traits, &has_colour, &is_creature) && !changes) return NULL;
    bool adds = take_addition(parser), has_types = false;
    if (take(parser, "with")) {
        Change *gained = read_all_gained(parser);
        if (!gained) return NULL;
        changes = changes_join(changes, gained);
    }
    adds |= take_addition(parser);
    if (take(parser, "named"))
        while (parser->word->is_capitalised) parser->word++;
    for (size_t word = 0; word < ARB_MAGIC_TYPE_WORDS; word++)
        has_types |= traits->types[word] != 0;
    /* No change takes a card type away. Only "artifact creature" keeps the others (205.1b). */
    bool replaces_card_type =
        !adds &&
        (is_creature
             ? !(traits->qualities & ARB_MAGIC_ARTIFACT)
             : (traits->qualities & (ARB_MAGIC_ARTIFACT | ARB_MAGIC_ENCHANTMENT | ARB_MAGIC_LAND) ||
                traits->kinds));
    if (replaces_card_type || (is_creature && !can_be_animated(parser))) return NULL;
    if (is_creature) traits->kinds |= KIND_ANIMATED;
    if (has_colour)
        changes = changes_join(
            NEW(parser, Change, adds ? CHANGE_ADD_COLOURS : CHANGE_SET_COLOURS, traits), changes);
    if (has_types || traits->kinds || traits->qualities & ~(uint32_t)ARB_MAGIC_COLOURS)
        changes = changes_join(
            NEW(parser, Change, adds || !has_types ? CHANGE_ADD_TYPES : CHANGE_SET_TYPES, traits),
            changes);
    return changes;
}

static FIRST_OF(Change, read_change, gets, has, loses, is_something);

static bool read_predicate(Parser *parser, const Noun *subject, Parts *parts) {
    const Test *condition = NULL, *unless;
    take(parser, "also|each");
    Change *change = read_rule_change(parser, &condition);
    bool is_rule = change != NULL;
    if (!change) change = read_change(parser);
    if (!change || parts->count == PART_LIMIT) return false;
    read_duration(parser);
    Parser ahead = *parser;
    bool negates = take(&ahead, "unless");
    if ((negates || (is_rule && !parser->on && take(&ahead, "if"))) && !parser->on &&
        (unless = read_condition(&ahead))) {
        condition = test_and(&ahead, condition, negates ? test_not(&ahead, unless) : unless);
        *parser = ahead;
    }
    parts->items[parts->count++] = (struct Part){subject, change, condition};
    return true;
}

/* It covers the parts since the last such condition. */
static bool read_as_long_as(Parser *parser, Parts *parts, size_t first) {
    Parser ahead = *parser;
    const Test *condition = parser->on                           ? NULL
                            : take(&ahead, "for? as long as|if") ? read_condition(&ahead)
                                                                 : read_turn(&ahead);
    if (!condition) return false;
    for (size_t at = first; at < parts->count; at++)
        parts->items[at].condition = test_and(&ahead, parts->items[at].condition, condition);
    *parser = ahead;
    return true;
}

static unsigned sorts_of_subject(const Parser *parser, const Noun *subject) {
    if (subject->kind == NOUN_ALL) return test_sorts(subject->test);
    if (subject->kind == NOUN_CHOSEN) return test_sorts(parser->selections[subject->slot].test);
    return subject->kind <= NOUN_BEARER ? subject->sorts
           : subject->kind == NOUN_BOTH ? SORT_ANY
                                        : SORT_CREATURE;
}

bool read_predicates(Parser *parser, const Noun *subject, Parts *parts) {
    Parser start = *parser;
    size_t first = parts->count, covered = first;
    const Noun *it = parser->it;
    bool is_own =
        noun_is_single(subject) &&
        !(parser->on && parser->it && subject->kind == NOUN_SELF && parser->it->kind != NOUN_SELF);
    parser->subject_sorts = sorts_of_subject(parser, subject);
    for (Parser ahead = *parser;;) {
        ahead.it = !noun_is_single(subject) ? noun_of(&ahead, NOUN_AFFECTED)
                   : is_own                 ? subject
                                            : it;
        if (!read_predicate(&ahead, subject, parts)) break;
        read_where_x(&ahead);
        if (read_as_long_as(&ahead, parts, covered)) covered = parts->count;
        *parser = ahead;
        bool follows_quote = ahead.word[-1].text[0] == '"' && ahead.word[-2].text[0] == ',';
        if (!take(&ahead, ", and|and|,|but") && !follows_quote) break;
    }
    if (parts->count == first) *parser = start;
    parser->it = is_own && parts->count > first ? subject : it;
    return parts->count > first;
}
