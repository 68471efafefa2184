/* A line of rules text counts only when its whole form is known: a list of keywords, or one of a
 * few sentences about the creature itself. A keyword anywhere else has a condition or another
 * subject, so that line grants nothing and is reported. */
#include "magic/notation/cards/rules_text.h"

#include "magic/notation/words/keyword_scan.h"
#include "magic/notation/words/phrases.h"

typedef enum {
    READ_NONE, /* the line has another form, and nothing in it applies */
    READ_PART, /* a list, some of whose keywords are not modelled */
    READ_WHOLE
} Reading;

static const char long_dash[] = "—";

static bool starts_with_dash(Text text) {
    return text_size(text) >= strlen(long_dash) && !memcmp(text.at, long_dash, strlen(long_dash));
}

/* Takes what ends an item of a list. A dash that touches the keyword opens a cost, which runs to
 * the end of the line: "Ward—Pay 2 life." */
static bool scan_item_end(Text *line, const char *item) {
    if (starts_with_dash(*line) && line->at > item && !is_space(line->at[-1])) line->at = line->end;
    return scan_char(line, ',') || scan_char(line, ';') || text_empty(*line);
}

static bool scan_known_item(Text *line, Permanent *creature) {
    Text rest = *line;
    Permanent granted = *creature;
    bool found = false;
    if (keyword_scan(&rest, &granted, &found, NULL) != ARB_OK) return false;
    if (found ? starts_with_dash(rest) : !keyword_scan_inert(&rest)) return false;
    if (!scan_item_end(&rest, line->at)) return false;
    *creature = granted;
    *line = rest;
    return true;
}

/* Something shaped as a keyword is: words, a number, mana. A sentence's full stop or colon, and
 * the dash or bar after a condition, are not. */
static bool skip_unknown_item(Text *line) {
    const char *item = line->at;
    for (; !text_empty(*line); line->at++) {
        char c = *line->at;
        if (!is_letter(c) && !is_digit(c) && !strchr(" {}/-'!", c)) break;
    }
    return scan_item_end(line, item);
}

static Reading read_list(Text line, Permanent *creature) {
    Reading reading = READ_WHOLE;
    while (!text_empty(line)) {
        if (scan_known_item(&line, creature)) continue;
        if (!skip_unknown_item(&line)) return READ_NONE;
        reading = READ_PART;
    }
    return reading;
}

/* Cards call themselves by name, a legend by the first part of it, or "this creature". */
static bool scan_self(Text *line, const char *name) {
    Text whole = text_of(name), rest = whole, first = scan_field(&rest, ",");
    rest = whole;
    return phrase_scan(line, "this creature, this vehicle") || phrase_scan_one(line, whole) ||
           phrase_scan_one(line, first) || phrase_scan_one(line, scan_field(&rest, " "));
}

/* "This creature can't block and can't be blocked." */
static bool read_sentence(Text line, const char *name, Permanent *creature) {
    if (text_is(line, "this spell can't be countered.")) return true;
    if (phrase_scan(&line, "all creatures able to block")) {
        creature->keywords |= ARB_MAGIC_BIT(ARB_MAGIC_LURE);
        return scan_self(&line, name) && text_is(line, "do so.");
    }
    if (!scan_self(&line, name)) return false;
    if (text_is(line, "enters tapped.")) return true;
    do {
        bool found = false;
        if (keyword_scan(&line, creature, &found, NULL) != ARB_OK || !found) return false;
    } while (phrase_scan(&line, "and"));
    return text_is(line, ".");
}

static Reading read_line(Text line, const char *name, Permanent *creature) {
    Permanent granted = *creature;
    granted.keywords = 0;
    Reading reading = read_list(line, &granted);
    if (reading == READ_NONE) {
        granted = *creature;
        granted.keywords = 0;
        if (!read_sentence(line, name, &granted)) return READ_NONE;
        reading = READ_WHOLE;
    }
    if (granted.keywords & UNMODELLED_KEYWORDS) reading = READ_PART;
    granted.keywords |= creature->keywords;
    *creature = granted;
    return reading;
}

/* The lines below "LEVEL 2-6" or "STATION 8+" apply only with enough counters. */
static bool opens_tier(Text line) {
    if (!phrase_scan(&line, "level, station")) return false;
    scan_spaces(&line);
    return is_digit(scan_peek(&line));
}

/* `line` is understood in whole. */
static void list_inert(Text line, const char *name, const TextListener *listener) {
    Permanent granted = {0};
    read_line(line, name, &granted);
    if (creature_compare(&granted, &(Permanent){0}) == 0) {
        listener->inert(listener->data, line);
        return;
    }
    while (!text_empty(line)) {
        Text item = scan_field(&line, ",;"), rest = item;
        if (keyword_scan_inert(&rest)) listener->inert(listener->data, item);
    }
}

size_t rules_text_read(const char *name, const char *text, Permanent *creature,
                       TextListener listener) {
    size_t count = 0;
    bool in_tier = false;
    for (Text rest = text_of(text); !text_empty(rest);) {
        Text line = scan_field(&rest, "\n");
        if (text_empty(line)) continue;
        in_tier |= opens_tier(line);
        bool whole = !in_tier && read_line(line, name, creature) == READ_WHOLE;
        count += !whole;
        if (whole && listener.inert) list_inert(line, name, &listener);
        if (!whole && listener.unmodelled) listener.unmodelled(listener.data, line);
    }
    return count;
}
