#include "pokemon/notation/spread.h"

void spread_read_level(Text text, Set *set) {
    uint64_t level;
    text = text_trim(text);
    if (scan_digits(&text, &level) && text_empty(text) && level >= 1 && level <= MAX_LEVEL)
        set->level = (uint8_t)level;
}

/* The first letters are compared here, since most differ. */
static bool is_name(Text word, const char *name) {
    return to_lower(scan_peek(&word)) == to_lower(*name) && text_is(word, name);
}

void spread_read_nature(Text text, Set *set) {
    scan_spaces(&text);
    Text word = scan_field(&text, " /,()");
    for (Nature nature = 1; nature < (Nature)NATURE_END; nature++)
        if (is_name(word, pokemon_nature_name(nature))) set->nature = nature;
}

/* STAT_COUNT when it names none. */
static Stat stat_named(Text text) {
    Stat stat = 0;
    scan_spaces(&text);
    while (stat < STAT_COUNT && !is_name(text, pokemon_stat_name(stat))) stat++;
    return stat;
}

void spread_read_ivs(Text text, Set *set) {
    while (!text_empty(text)) {
        Text entry = scan_field(&text, "/");
        uint64_t value;
        if (!scan_digits(&entry, &value) || value > MAX_IV) continue;
        Stat stat = stat_named(entry);
        if (stat < STAT_COUNT) set->ivs[stat] = (uint8_t)value;
    }
}

void spread_read_evs(Text text, Set *set) {
    Text entries = scan_field(&text, "(");
    Stat raised = STAT_HP, lowered = STAT_HP; /* which no nature touches */
    while (!text_empty(entries)) {
        Text entry = scan_field(&entries, "/");
        uint64_t value;
        bool numbered = scan_digits(&entry, &value);
        bool plus = scan_char(&entry, '+'), minus = !plus && scan_char(&entry, '-');
        Stat stat = stat_named(entry);
        if (stat == STAT_COUNT) continue;
        if (numbered && value <= MAX_EV) set->evs[stat] = (uint8_t)value;
        if (plus) raised = stat;
        if (minus) lowered = stat;
    }
    if (raised != STAT_HP && lowered != STAT_HP) set->nature = nature_of(raised, lowered);
    if (!text_empty(text)) spread_read_nature(text, set);
}
