#include "magic/notation/entry.h"

#include "magic/model/modifiers.h"
#include "magic/model/worth.h"
#include "magic/notation/attributes.h"
#include "magic/notation/deck_list.h"
#include "magic/notation/words/phrases.h"

/* Whether a size comes next, well formed or not. A +1/+1 counter is not one. */
static bool starts_with_size(Text text) {
    text = text_trim(text);
    Text power = {text.at, text.at};
    while (power.end < text.end && *power.end && strchr("0123456789+-*.", *power.end)) power.end++;
    text.at = power.end;
    if (text_empty(power) || !scan_char(&text, '/')) return false;
    if (*power.at == '+') return false;
    return !(text_is(power, "-1") && scan_char(&text, '-'));
}

static arb_status scan_stat(Text *text, const char *what, int32_t *value, Refusal *error) {
    Text rest = text_trim(*text), stat = scan_field(&rest, " \t,;/");
    if (memchr(stat.at, '*', text_size(stat)))
        return REFUSE(error, ARB_UNKNOWN, "variable-size", "{what} is {text}; give its value now",
                      what, stat);
    return phrase_number(text, what, -INT32_MAX, value, error);
}

static arb_status scan_size(Text *text, Permanent *creature, Refusal *error) {
    TRY(scan_stat(text, "power", &creature->power, error));
    if (!scan_char(text, '/'))
        return REFUSE(error, ARB_SYNTAX, "malformed-size", "a size is written as in 2/2");
    return scan_stat(text, "toughness", &creature->toughness, error);
}

/* The text before its first size. */
static Text before_size(Text text) {
    Text head = {text.at, text.at};
    while (head.end < text.end &&
           !(is_space(*head.end) && starts_with_size((Text){head.end, text.end}))) {
        /* A run of spaces is passed at once, or each would scan it again. */
        bool spaces = is_space(*head.end++);
        while (spaces && head.end < text.end && is_space(*head.end)) head.end++;
    }
    return head;
}

/* "Two 1/1 Soldiers". This comes after the search for a name, as there is a card called Six. */
static bool scan_count_in_words(Text *text, Entry *entry) {
    Text rest = *text;
    int32_t count;
    if (entry->copies > 1 || !phrase_scan_numeral(&rest, &count) || !starts_with_size(rest))
        return false;
    entry->copies = count;
    *text = rest;
    return true;
}

static arb_status refuse_early_attributes(Text head, const CardDatabase *database, Refusal *error) {
    REFUSAL_SET(error, ARB_UNKNOWN, "attributes-before-size",
                "unknown card {text}; attributes go after the size", text_trim(head));
    if (database->index.count == 0)
        REFUSAL_APPEND(error, ", and \"{command}\" adds every card", "magic cards update");
    return ARB_UNKNOWN;
}

/* "Bob, flying" and "tapped Bob". With a capital, as in "Shadow Wolf", the word is of the name. */
static bool hides_ability_or_state(Text name) {
    while (!text_empty(name)) {
        char first = scan_peek(&name);
        if (first >= 'a' && first <= 'z' && ability_or_state_comes_next(name)) return true;
        scan_field(&name, " \t,;(");
    }
    return false;
}

/* A label is written first on its line, where it must not pass for a count, a size or a set. */
static bool reads_as_label(Text name, Text line) {
    int32_t count;
    Text counted = line, numeral = name, printed = name;
    if (deck_list_cut_count(&counted, &count, NULL) != ARB_OK || counted.at != line.at)
        return false;
    if (phrase_scan_numeral(&numeral, &count) && text_empty(numeral)) return false;
    if (scan_peek(&printed) == '[') deck_list_skip_printing(&printed);
    return printed.at == name.at && !starts_with_size(name);
}

/* "Grandma's Pet Rock 3/3". */
static arb_status scan_label(Text *text, Text head, CardDatabase *database, Entry *entry,
                             Refusal *error) {
    Text name = text_trim(head);
    while (!text_empty(name) && strchr(",; ", name.end[-1])) name.end--;
    if (text_empty(name)) return cards_refuse_name(database, head, true, error);
    if (!reads_as_label(name, (Text){name.at, text->end}))
        return REFUSE(error, ARB_UNKNOWN, "label-starts-badly",
                      "unknown card {text}; a label cannot start with a count, a size or a set",
                      name);
    if (hides_ability_or_state(name)) return refuse_early_attributes(head, database, error);
    *entry = (Entry){.copies = entry->copies};
    TRY(cards_add_label(database, name, &entry->creature.name, error));
    text->at = head.end;
    return scan_size(text, &entry->creature, error);
}

/* "Goblin Wizard" and "Black Dragon" read as attributes, but are written as names. */
static bool looks_like_name(Text head, const Permanent *read) {
    char first = *text_trim(head).at;
    return first >= 'A' && first <= 'Z' && read->keywords == 0 && read->states == 0;
}

/* "Goblin token 1/1". Without that word, a card that is not known could pass for its types. */
static arb_status scan_token(Text *text, CardDatabase *database, Entry *entry, Refusal *error) {
    Text head = before_size(*text);
    if (head.end == text->end) return cards_refuse_name(database, head, true, error);
    if (attributes_read(head, entry, NULL) != ARB_OK ||
        (database->warnings && looks_like_name(head, &entry->creature)))
        return scan_label(text, head, database, entry, error);
    if (!creature_is(&entry->creature, ARB_MAGIC_TOKEN))
        return refuse_early_attributes(head, database, error);
    text->at = head.end;
    return scan_size(text, &entry->creature, error);
}

static arb_status scan_card(Text *text, CardDatabase *database, Entry *entry, Refusal *error) {
    Face face;
    bool found = false;
    if (scan_peek(text) == '[') deck_list_skip_printing(text);
    TRY(cards_scan_name(database, text, &face, &found, error));
    if (!found && scan_count_in_words(text, entry)) return scan_size(text, &entry->creature, error);
    if (!found) return scan_token(text, database, entry, error);
    bool sized = face_to_creature(&face, &entry->creature);
    deck_list_skip_printing(text);
    scan_char(text, ',');
    if (starts_with_size(*text) && !bonus_comes_next(*text))
        return scan_size(text, &entry->creature, error);
    if (sized) return ARB_OK;
    return REFUSE(error, ARB_UNKNOWN, "variable-card-size",
                  "{card} is {power}/{toughness}; give its size now, as in \"{example} 4/5\"",
                  face.name, face.power, face.toughness, face.name);
}

/* A creature's first shares are for the first step in which it deals damage. */
static arb_status settle_steps(Entry *entry, Refusal *error) {
    if (creature_has(&entry->creature, ARB_MAGIC_DOUBLE_STRIKE)) return ARB_OK;
    if (entry->step == ARB_MAGIC_REGULAR_STEP)
        return REFUSE(error, ARB_ILLEGAL, "second-division-needs-double-strike",
                      "\"then assigns\" needs double strike (702.4b)");
    if (creature_has(&entry->creature, ARB_MAGIC_FIRST_STRIKE)) return ARB_OK;
    for (size_t at = 0; at < entry->share_count; at++)
        entry->shares[at].step = ARB_MAGIC_REGULAR_STEP;
    return ARB_OK;
}

static bool has_more_than_digits(Text text) {
    uint64_t digits;
    scan_digits(&text, &digits);
    return !text_empty(text);
}

/* Reads `[Nx] [card name] [P/T] [attribute, ...]`, and checks the creature. */
static arb_status entry_read(Text text, CardDatabase *database, Entry *entry, Refusal *error) {
    memset(entry, 0, offsetof(Entry, shares));
    TRY(deck_list_cut_count(&text, &entry->copies, error));
    if (!has_more_than_digits(text))
        return REFUSE(error, ARB_SYNTAX, "no-creature",
                      "expected a card's name or a size such as 2/2, not {text}", text);

    Permanent *creature = &entry->creature;
    TRY(starts_with_size(text) ? scan_size(&text, creature, error)
                               : scan_card(&text, database, entry, error));
    TRY(attributes_read(text, entry, error));
    TRY(phrase_add(&creature->power, entry->power_bonus, "power", error));
    TRY(phrase_add(&creature->toughness, entry->toughness_bonus, "toughness", error));
    /* The released struct holds each size with its change, in 32 bits. */
    TRY(phrase_add(&(int32_t){creature->power}, creature->power_change, "power", error));
    TRY(phrase_add(&(int32_t){creature->toughness}, creature->toughness_change, "toughness",
                   error));
    TRY(settle_steps(entry, error));
    if (!entry->has_worth) creature->worth = default_worth(creature);
    if (creature->name && creature->toughness == 0 && !creature->counters &&
        !entry->toughness_bonus && !creature->toughness_change)
        return REFUSE(
            error, ARB_ILLEGAL, "card-needs-counters",
            "{card} has toughness 0; give its counters, as in \"{example}, 2 +1/+1 counters\"",
            creature->name, creature->name);
    return creature_check(creature, error);
}

arb_status creature_read(Text text, CardDatabase *database, Permanent *creature, Refusal *error) {
    Entry entry;
    TRY(entry_read(text, database, &entry, error));
    if (entry.copies != 1 || entry.share_count > 0)
        return REFUSE(error, ARB_ILLEGAL, "one-creature-needed",
                      "one creature is needed here, with no count or division");
    *creature = entry.creature;
    return ARB_OK;
}

static arb_status add_shares(Position *position, arb_magic_role role, size_t number,
                             const Entry *entry, Refusal *error) {
    for (size_t at = 0; at < entry->share_count; at++) {
        Share share = entry->shares[at];
        share.role = role;
        share.source = (uint32_t)number;
        TRY(position_add_share(position, share, error));
    }
    return ARB_OK;
}

arb_status entry_add(Position *position, arb_magic_role role, Text text, CardDatabase *database,
                     Refusal *error) {
    Entry entry;
    size_t before = position->players[role].creature_count;
    TRY(entry_read(text, database, &entry, error));
    if (creature_lacks_crew(&entry.creature))
        REFUSAL_SET(warnings_add(database->warnings), ARB_OK, "vehicle-not-crewed",
                    "a Vehicle neither attacks nor blocks unless it is \"crewed\"; add that, and "
                    "mark its crew \"tapped\"");
    TRY(position_add_modified(position, role, &entry.creature, (size_t)entry.copies, error));
    for (size_t copy = 1; copy <= (size_t)entry.copies; copy++)
        TRY(add_shares(position, role, before + copy, &entry, error));
    return ARB_OK;
}

arb_status board_add_entry(Position *position, arb_magic_role role, Text text,
                           CardDatabase *database, Refusal *error) {
    size_t number = position->players[role].creature_count + 1,
           warned = warnings_count(database->warnings);
    arb_status status = entry_add(position, role, text, database, error);
    if (status != ARB_OK) refusal_in_creature(error, role, number, NULL);
    for (; warned < warnings_count(database->warnings); warned++)
        refusal_in_creature(&database->warnings->items[warned], role, number, NULL);
    return status;
}
