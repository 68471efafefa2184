#include "pokemon/notation/spread.h"

#include "core/names.h"

static bool is_number_up_to(Text text, int most, uint64_t *number) {
    return scan_digits(&text, number) && text_empty(text) && *number <= (uint64_t)most;
}

arb_status spread_read_level(Text text, Set *set, Refusal *error) {
    uint64_t level;
    text = text_trim(text);
    if (text_empty(text)) return ARB_OK;
    if (!is_number_up_to(text, MAX_LEVEL, &level) || level == 0)
        return REFUSE(error, ARB_SYNTAX, "unread-level", "{text} is not a level from 1 to {most}",
                      text, MAX_LEVEL);
    set->level = (uint8_t)level;
    return ARB_OK;
}

/* The first letters are compared here, since most differ. */
static bool is_name(Text word, const char *name) {
    return to_lower(scan_peek(&word)) == to_lower(*name) && text_is(word, name);
}

arb_status spread_read_nature(Text text, Set *set, Refusal *error) {
    scan_spaces(&text);
    Text word = scan_field(&text, " /,()");
    /* Showdown's exports have long had "undefined Nature" for none. */
    if (text_empty(word) || is_name(word, "undefined")) return ARB_OK;
    for (Nature nature = 1; nature < (Nature)NATURE_END; nature++) {
        if (!is_name(word, pokemon_nature_name(nature))) continue;
        set->nature = nature;
        return ARB_OK;
    }
    if (!error) return ARB_UNKNOWN; /* nobody would read the suggestion */
    Nearest nearest;
    nearest_start(&nearest, word);
    for (Nature nature = 1; nature < (Nature)NATURE_END; nature++)
        nearest_offer(&nearest, text_of(pokemon_nature_name(nature)));
    return REFUSE_UNKNOWN(error, "nature", &nearest);
}

Stat spread_stat_named(Text text) {
    static const char *const spellings[STAT_COUNT] = {"hitpoints",
                                                      "attack",
                                                      "defense defence",
                                                      "satk spatk spattack specialattack spc",
                                                      "sdef spdef spdefense specialdefense",
                                                      "speed"};
    char key[NAME_KEY_SIZE];
    scan_spaces(&text);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (is_name(text, pokemon_stat_name(stat))) return stat;
    name_key(text, key);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        for (Text rest = text_of(spellings[stat]); !text_empty(rest);)
            if (text_is(scan_field(&rest, " "), key)) return stat;
    return STAT_COUNT;
}

arb_status spread_read_number(Text text, const char *what, int most, uint8_t *value,
                              Refusal *error) {
    uint64_t number;
    if (text_empty(text)) return ARB_OK;
    if (!is_number_up_to(text, most, &number))
        return REFUSE(error, ARB_SYNTAX, "unread-stat-number",
                      "{text} is not an {what} from 0 to {most}", text, what, most);
    *value = (uint8_t)number;
    return ARB_OK;
}

/* "252+ Atk", or "- SpA" */
typedef struct {
    Text digits;
    char sign;
    Stat stat;
} Entry;

static Entry parse_entry(Text text) {
    Entry entry = {{text.at, text.at}};
    while (is_digit(scan_peek(&text))) entry.digits.end = ++text.at;
    if (scan_char(&text, '+')) {
        entry.sign = '+';
    } else if (scan_char(&text, '-')) {
        entry.sign = '-';
    }
    entry.stat = spread_stat_named(text);
    return entry;
}

/* How one line's entries are read. With no `signs`, an entry may have none. */
typedef struct {
    const char *what;
    int most;
    uint8_t *values;
    Stat *signs; /* the stat with a +, and that with a - */
    bool seen[STAT_COUNT];
} Entries;

static arb_status take_entry(Entries *entries, Text text, Refusal *error) {
    Entry entry = parse_entry(text);
    bool sound = entry.sign ? entries->signs && entry.stat != STAT_HP : !text_empty(entry.digits);
    if (entry.stat == STAT_COUNT || !sound)
        return REFUSE(error, ARB_SYNTAX, "unread-stat", "{text} is not an {what} and its stat",
                      text, entries->what);
    /* The oldest exports wrote Speed as "Spd". */
    if (entries->seen[entry.stat])
        return REFUSE(error, ARB_SYNTAX, "stat-twice", "{text} gives a second {what} for {stat}",
                      text, entries->what, pokemon_stat_name(entry.stat));
    entries->seen[entry.stat] = true;
    if (entry.sign) entries->signs[entry.sign == '-'] = entry.stat;
    return spread_read_number(entry.digits, entries->what, entries->most,
                              &entries->values[entry.stat], error);
}

/* Goes on past a fault, and refuses with the first. */
static arb_status take_entries(Entries *entries, Text text, Refusal *error) {
    arb_status first = ARB_OK;
    while (!text_empty(text)) {
        Text entry = scan_field(&text, "/,");
        if (text_empty(entry)) continue;
        arb_status status = take_entry(entries, entry, first == ARB_OK ? error : NULL);
        if (first == ARB_OK) first = status;
    }
    return first;
}

arb_status spread_read_ivs(Text text, Set *set, Refusal *error) {
    return take_entries(&(Entries){"IV", MAX_IV, set->ivs}, text, error);
}

arb_status spread_read_evs(Text text, Set *set, Refusal *error) {
    Text entries = scan_field(&text, "(");
    Stat signs[2] = {STAT_HP, STAT_HP}; /* which no nature touches */
    arb_status status = take_entries(&(Entries){"EV", MAX_EV, set->evs, signs}, entries, error);
    if (signs[0] != STAT_HP && signs[1] != STAT_HP) set->nature = nature_of(signs[0], signs[1]);
    arb_status named = spread_read_nature(text, set, status == ARB_OK ? error : NULL);
    return status == ARB_OK ? named : status;
}
