#include "magic/notation/summary_terms.h"

#include "magic/model/creature_types.h"
#include "magic/model/keywords.h"
#include "magic/model/qualities.h"
#include "magic/notation/attributes.h"

void noun_write(Out *out, const Noun *noun) {
    static const char *const names[] = {[NOUN_SELF] = "this card",
                                        [NOUN_BEARER] = "its bearer",
                                        [NOUN_SUBJECT] = "that one",
                                        [NOUN_OTHER] = "the other one",
                                        [NOUN_AFFECTED] = "it",
                                        [NOUN_CANDIDATE] = "it",
                                        [NOUN_YOU] = "you",
                                        [NOUN_OPPONENT] = "the opponent",
                                        [NOUN_ACTIVE_PLAYER] = "the attacking player",
                                        [NOUN_DEFENDING_PLAYER] = "the defender",
                                        [NOUN_CHOOSER] = "that player",
                                        [NOUN_CONTROLLER] = "the controller of ",
                                        [NOUN_MADE] = "each new token",
                                        [NOUN_BOTH] = ""};
    static const char *const choices[] = {"the choice", "the second choice", "the third choice",
                                          "the fourth choice"};
    if (noun->kind == NOUN_ALL) {
        description_write(out, "each", noun->test);
        return;
    }
    out_string(out, noun->kind == NOUN_CHOSEN ? choices[noun->slot] : names[noun->kind]);
    if (noun->of) noun_write(out, noun->of);
    if (noun->also) out_string(out, " and ");
    if (noun->also) noun_write(out, noun->also);
}

/* Where a part of a description stands, in order. */
typedef enum {
    PLACE_OTHER,
    PLACE_ADJECTIVE,
    PLACE_TYPE,
    PLACE_HEAD,
    PLACE_CONTROLLER,
    PLACE_AFTER,
    PLACE_COUNT
} Place;

static bool is_head(const Test *test) {
    return test->kind == TEST_PLAYER || test->kind == TEST_PERMANENT ||
           (test->kind == TEST_QUALITY && test->value == ARB_MAGIC_CREATURES);
}

static Place place_of(const Test *test) {
    if (!test) return PLACE_AFTER;
    if (is_head(test)) return PLACE_HEAD;
    switch (test->kind) {
    case TEST_NOT:
        if (test->first && test->first->kind == TEST_IS && test->first->noun->kind == NOUN_SELF)
            return PLACE_OTHER;
        return test->first && test->first->kind > TEST_NOT && place_of(test->first) <= PLACE_HEAD
                   ? PLACE_ADJECTIVE
                   : PLACE_AFTER;
    case TEST_OR: {
        Place first = place_of(test->first), second = place_of(test->second);
        if (first == PLACE_OTHER || second == PLACE_OTHER) return PLACE_AFTER;
        return first > PLACE_HEAD || second > PLACE_HEAD ? PLACE_AFTER
               : first > second                          ? first
                                                         : second;
    }
    case TEST_CONTROLLED_BY: return PLACE_CONTROLLER;
    case TEST_QUALITY: return test->value & ARB_MAGIC_COLOURS ? PLACE_ADJECTIVE : PLACE_TYPE;
    case TEST_KIND:
    case TEST_TYPE:
    case TEST_LAND: return PLACE_TYPE;
    case TEST_STATE:
    case TEST_ATTACKING:
    case TEST_BLOCKING:
    case TEST_BLOCKED:
    case TEST_UNBLOCKED:
    case TEST_DAMAGED: return PLACE_ADJECTIVE;
    default: return PLACE_AFTER;
    }
}

static void write_bit_names(Out *out, const Test *test) {
    const char *joint = "";
    if (!test->value) out_string(out, "nonpermanent");
    for (unsigned bit = 0; bit < 64; bit++) {
        if (!(test->value >> bit & 1)) continue;
        out_format(out, "%s%s", joint,
                   test->kind == TEST_KIND      ? magic_kinds[bit]
                   : test->kind == TEST_QUALITY ? magic_qualities[bit].name
                   : test->kind == TEST_LAND    ? magic_kinds_of_land[bit].name
                   : 1U << bit == STATE_INSTANT ? "instant"
                                                : creature_state_name(1U << bit));
        joint = " or ";
    }
}

/* Of a test that stands before the controller. */
static void write_word(Out *out, const Test *test, const char *ending) {
    static const char *const words[TEST_DAMAGED + 1] = {
        [TEST_PLAYER] = "player",       [TEST_PERMANENT] = "permanent",
        [TEST_ATTACKING] = "attacking", [TEST_BLOCKING] = "blocking",
        [TEST_BLOCKED] = "blocked",     [TEST_UNBLOCKED] = "unblocked",
        [TEST_DAMAGED] = "damaged"};
    if (test->kind == TEST_OR) {
        write_word(out, test->first, ending);
        out_string(out, " or ");
        write_word(out, test->second, ending);
    } else if (test->kind == TEST_NOT) {
        out_string(out, place_of(test) == PLACE_OTHER ? "other" : "non-");
        if (place_of(test) != PLACE_OTHER) write_word(out, test->first, "");
    } else if (words[test->kind] || is_head(test)) {
        out_format(out, "%s%s", words[test->kind] ? words[test->kind] : "creature",
                   is_head(test) ? ending : "");
    } else if (test->kind == TEST_TYPE) {
        out_string(out, magic_types[test->value]);
    } else {
        write_bit_names(out, test);
    }
}

static bool is_about_candidate(const Test *test) {
    return test && (test->kind <= TEST_NOT
                        ? is_about_candidate(test->first) || is_about_candidate(test->second)
                        : test->kind >= TEST_IS);
}

/* What can follow a noun, or "is": "with flying". */
static void write_phrase(Out *out, const Test *test) {
    static const char *const words[TEST_DAMAGED_BY + 1] = {
        [TEST_IS] = "being ",
        [TEST_CONTROLLED_BY] = "controlled by ",
        [TEST_ACTIVE] = "taking this turn",
        [TEST_KEYWORD] = "with ",
        [TEST_NAMED] = "named ",
        [TEST_CHOSEN_COLOUR] = "of the chosen color",
        [TEST_CHOSEN_TYPE] = "of the chosen type",
        [TEST_SHARES_COLOUR] = "sharing a color with ",
        [TEST_SHARES_TYPE] = "sharing a type with ",
        [TEST_FIGHTS] = "blocking or blocked by ",
        [TEST_BEARS] = "bearing ",
        [TEST_ATTACHED_TO] = "attached to ",
        [TEST_HAS_DAMAGED] = "having damaged ",
        [TEST_DAMAGED_BY] = "damaged by "};
    if (!is_about_candidate(test)) {
        out_string(out, "such that ");
        condition_write(out, test);
    } else if (test->kind <= TEST_OR) {
        out_char(out, '(');
        write_phrase(out, test->first);
        out_string(out, test->kind == TEST_AND ? " and " : " or ");
        write_phrase(out, test->second);
        out_char(out, ')');
    } else if (test->kind == TEST_NOT && test->first->kind == TEST_KEYWORD) {
        out_format(out, "without %s", magic_keywords[test->first->value].name);
    } else if (test->kind == TEST_NOT) {
        out_string(out, test->first->kind == TEST_IS ? "other than " : "not ");
        if (test->first->kind == TEST_IS) noun_write(out, test->first->noun);
        if (test->first->kind != TEST_IS) write_phrase(out, test->first);
    } else if (!words[test->kind]) {
        write_word(out, test, "");
    } else {
        out_string(out, words[test->kind]);
        if (test->kind == TEST_KEYWORD) out_string(out, magic_keywords[test->value].name);
        if (test->name) out_untrusted(out, text_of(test->name));
        if (test->noun) noun_write(out, test->noun);
        if (test->kind == TEST_BEARS) description_write(out, "a", test->first);
    }
}

/* Writes, each after a space, the parts of a conjunction that stand in one place. */
static size_t write_parts(Out *out, const Test *test, Place place, const char *ending) {
    if (test && test->kind == TEST_AND) {
        size_t count = write_parts(out, test->first, place, ending);
        if (count > 0 && test->second && test->second->kind == TEST_PERMANENT) return count;
        return count + write_parts(out, test->second, place, ending);
    }
    if (!test || place_of(test) != place) return 0;
    out_char(out, ' ');
    if (place == PLACE_CONTROLLER) {
        noun_write(out, test->noun);
        out_string(out, noun_is_you(test->noun) ? " control" : " controls");
    } else if (place == PLACE_AFTER) {
        write_phrase(out, test);
    } else {
        write_word(out, test, ending);
    }
    return 1;
}

static void write_with_article(Out *out, const char *article, Text words) {
    bool is_a = !strcmp(article, "a");
    if (is_a && scan_phrase(&words, "other")) {
        out_string(out, "another ");
    } else {
        out_format(out, "%s%s ", article,
                   is_a && strchr("aeiouAEIOU", scan_peek(&words)) ? "n" : "");
    }
    words = text_trim(words);
    out_bytes(out, words.at, text_size(words));
}

void description_write(Out *out, const char *article, const Test *test) {
    if (test && test->kind == TEST_IS) {
        noun_write(out, test->noun);
        return;
    }
    if (test && test->kind == TEST_OR && place_of(test) == PLACE_AFTER) {
        description_write(out, article, test->first);
        out_string(out, " or ");
        description_write(out, article, test->second);
        return;
    }
    Out words = {0};
    const char *ending = article ? "" : "s";
    size_t types = 0;
    for (Place place = PLACE_OTHER; place < PLACE_COUNT; place++) {
        size_t count = write_parts(&words, test, place, ending);
        if (place == PLACE_TYPE) types = count;
        if (place == PLACE_HEAD && count == 0 && !(types && article))
            out_format(&words, " %s%s", test ? "permanent" : "thing", ending);
    }
    Text all = text_trim(out_contents(&words));
    if (article) write_with_article(out, article, all);
    if (!article) out_bytes(out, all.at, text_size(all));
    out_free_draft(&words, out);
}

static bool is_count(const Amount *amount) {
    return amount->kind == AMOUNT_COUNT && amount->noun->kind == NOUN_ALL;
}

/* With a number on either side, it is told as a least or a most. */
static void write_comparison(Out *out, const Test *test, bool holds) {
    bool is_turned = test->amount->kind == AMOUNT_NUMBER, is_least = holds != is_turned;
    const Amount *amount = is_turned ? test->than : test->amount,
                 *than = is_turned ? test->amount : test->than;
    int64_t limit = than->number + (holds ? 0 : is_least ? 1 : -1);
    if (than->kind == AMOUNT_NUMBER && is_count(amount) && limit == is_least) {
        out_string(out, "there is ");
        description_write(out, is_least ? "a" : "no", amount->noun->test);
        return;
    }
    amount_write(out, amount);
    if (than->kind == AMOUNT_NUMBER) {
        out_string(out, " is ");
        out_integer(out, limit);
        out_string(out, is_least ? " or more" : " or less");
    } else {
        out_string(out, holds ? " is at least " : " is less than ");
        amount_write(out, than);
    }
}

static void write_holding(Out *out, const Test *test, bool holds) {
    if (test->noun->kind == NOUN_ALL) {
        out_string(out, "there is ");
        description_write(out, holds ? "a" : "no",
                          &(Test){TEST_AND, .first = test->noun->test, .second = test->first});
        return;
    }
    noun_write(out, test->noun);
    out_format(out, " %s%s ", noun_is_you(test->noun) ? "are" : "is", holds ? "" : " not");
    if (test->first) write_phrase(out, test->first);
    if (!test->first) out_string(out, "there");
}

static void write_truth(Out *out, const Test *test, bool holds, bool is_grouped) {
    if (!test) {
        out_string(out, holds ? "always" : "never");
    } else if (test->kind <= TEST_OR) {
        out_string(out, is_grouped ? "(" : "");
        write_truth(out, test->first, holds, test->first && test->first->kind != test->kind);
        out_string(out, (test->kind == TEST_AND) == holds ? " and " : " or ");
        write_truth(out, test->second, holds, test->second && test->second->kind != test->kind);
        out_string(out, is_grouped ? ")" : "");
    } else if (test->kind == TEST_NOT) {
        write_truth(out, test->first, !holds, is_grouped);
    } else if (test->kind == TEST_AT_LEAST) {
        write_comparison(out, test, holds);
    } else if (test->kind == TEST_OF) {
        write_holding(out, test, holds);
    } else if (test->kind == TEST_DONE) {
        out_string(out, holds ? "that was done" : "that was not done");
    } else if (test->kind == TEST_HIDDEN) {
        out_string(out, holds ? "hidden cards allow it" : "hidden cards do not allow it");
    } else {
        write_holding(out, &(Test){TEST_OF, .noun = &(Noun){NOUN_CANDIDATE}, .first = test}, holds);
    }
}

void condition_write(Out *out, const Test *test) { write_truth(out, test, true, false); }

static void write_whose(Out *out, const Noun *noun) {
    bool is_it = noun->kind == NOUN_CANDIDATE || noun->kind == NOUN_AFFECTED;
    if (!noun_is_you(noun) && !is_it) noun_write(out, noun);
    out_string(out, noun_is_you(noun) ? "your " : is_it ? "its " : "'s ");
}

static void write_measure(Out *out, const Amount *amount) {
    static const char *const words[] = {[AMOUNT_COUNT] = "number",
                                        [AMOUNT_POWER] = "power",
                                        [AMOUNT_TOUGHNESS] = "toughness",
                                        [AMOUNT_MANA_VALUE] = "mana value",
                                        [AMOUNT_DEVOTION] = "devotion",
                                        [AMOUNT_COUNTERS] = "counter count",
                                        [AMOUNT_LIFE] = "life",
                                        [AMOUNT_POISON] = "poison",
                                        [AMOUNT_LIFE_GAINED] = "life gained in this combat",
                                        [AMOUNT_LIFE_LOST] = "life lost in this combat",
                                        [AMOUNT_FACT] = "\"",
                                        [AMOUNT_COLOURS] = "number of colors",
                                        [AMOUNT_LAND_TYPES] = "number of basic land types",
                                        [AMOUNT_DEAD] = "deaths in this combat"};
    bool is_of_many = amount->noun->kind == NOUN_ALL,
         is_total = amount->kind > AMOUNT_COUNT && amount->kind < AMOUNT_COLOURS;
    if (!is_of_many) write_whose(out, amount->noun);
    if (is_of_many)
        out_format(out, "the %s",
                   amount->greatest ? "greatest "
                   : amount->least  ? "least "
                   : is_total       ? "total "
                                    : "");
    if (amount->kind == AMOUNT_FACT) out_string(out, "fact \"");
    if (amount->name) out_untrusted(out, text_of(amount->name));
    out_format(out, "%s%s", amount->name && amount->kind != AMOUNT_FACT ? " " : "",
               words[amount->kind]);
    if (!is_of_many) return;
    out_string(out, amount->kind >= AMOUNT_COLOURS ? " among " : " of ");
    description_write(out, NULL, amount->noun->test);
}

void amount_write(Out *out, const Amount *amount) {
    if (amount->kind == AMOUNT_NUMBER) {
        out_integer(out, amount->number);
    } else if (amount->kind == AMOUNT_PRODUCT && amount->first->kind == AMOUNT_NUMBER &&
               amount->first->number == 1) {
        amount_write(out, amount->second);
    } else if (amount->second) {
        out_char(out, '(');
        amount_write(out, amount->first);
        out_string(out, amount->kind == AMOUNT_SUM ? " plus " : " times ");
        amount_write(out, amount->second);
        out_char(out, ')');
    } else if (amount->first) {
        out_string(out, "half of ");
        amount_write(out, amount->first);
    } else if (amount->noun) {
        write_measure(out, amount);
    } else {
        out_string(out, amount->kind == AMOUNT_THAT_MUCH ? "that much" : "X");
    }
}
