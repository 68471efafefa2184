/* Members come between ], each of twelve fields between |. In a backup the line starts with
 * "format]name|". */
#include "pokemon/notation/paste/packed.h"

#include "pokemon/notation/paste/export.h"
#include "pokemon/notation/spread.h"

enum { NICKNAME, SPECIES, ITEM, ABILITY, MOVES, NATURE, EVS, IVS = 8, LEVEL = 10, EXTRAS };
enum { FIELD_COUNT = EXTRAS + 1 };
enum { HIDDEN_POWER_EXTRA = 1, TERA_EXTRA = 5 };

static size_t count_bars(Text line) {
    size_t count = 0;
    for (const char *at = line.at; at < line.end; at++) count += *at == '|';
    return count;
}

/* Every packed member has empty fields, which no list of names has. */
bool paste_is_packed(Text line) {
    for (const char *at = line.at; at + 1 < line.end; at++)
        if (at[0] == '|' && at[1] == '|') return count_bars(line) > MOVES;
    return false;
}

/* A name, or the mark of one of the species' own slots. */
static arb_status take_ability(Reader *reader, Text field, Refusal *error) {
    static const char *const marks[ARB_POKEMON_ABILITY_SLOTS] = {"0", "1", "h", "s"};
    Set *set = reader->set;
    for (int slot = 0; slot < ARB_POKEMON_ABILITY_SLOTS; slot++) {
        if (!text_empty(field) && !text_is(field, marks[slot])) continue;
        set->ability = pokemon_era(&reader->dex, set->species)->abilities[slot];
        return ARB_OK;
    }
    return reader_set_named(reader, ARB_POKEMON_ABILITY, field, error);
}

/* "252,,4,,,252", where an empty place keeps its default. */
static void read_numbers(Text field, uint64_t most, uint8_t values[STAT_COUNT]) {
    for (Stat stat = 0; stat < STAT_COUNT && !text_empty(field); stat++) {
        Text entry = scan_field(&field, ",");
        uint64_t value;
        if (scan_digits(&entry, &value) && value <= most) values[stat] = (uint8_t)value;
    }
}

static arb_status take_extras(Reader *reader, Text field, Refusal *error) {
    Text extras[TERA_EXTRA + 1];
    for (size_t i = 0; i < COUNT_OF(extras); i++) extras[i] = scan_field(&field, ",");
    TRY(reader_take_detail(reader, DETAIL_HIDDEN_POWER, extras[HIDDEN_POWER_EXTRA], error));
    return reader_take_detail(reader, DETAIL_TERA, extras[TERA_EXTRA], error);
}

static arb_status take_member(Reader *reader, Text *line, Refusal *error) {
    Text fields[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++) fields[i] = scan_field(line, i == EXTRAS ? "]" : "|");
    bool nicknamed = !text_empty(fields[SPECIES]);
    TRY(reader_add_member(reader, fields[nicknamed ? SPECIES : NICKNAME],
                          fields[nicknamed ? NICKNAME : SPECIES], error));
    TRY(reader_set_named(reader, ARB_POKEMON_ITEM, fields[ITEM], error));
    TRY(take_ability(reader, fields[ABILITY], error));
    while (!text_empty(fields[MOVES]))
        TRY(reader_add_move(reader, scan_field(&fields[MOVES], ","), error));
    spread_read_nature(fields[NATURE], reader->set);
    spread_read_level(fields[LEVEL], reader->set);
    read_numbers(fields[EVS], MAX_EV, reader->set->evs);
    read_numbers(fields[IVS], MAX_IV, reader->set->ivs);
    return take_extras(reader, fields[EXTRAS], error);
}

/* A header that has no members yet names the team; otherwise the line is a team of its own. */
static arb_status open_team(Reader *reader, Text *line, bool labelled, Refusal *error) {
    const Paste *paste = reader->paste;
    Text format = text_of(""), name = labelled ? scan_field(line, "|") : format;
    if (memchr(name.at, ']', text_size(name))) format = scan_field(&name, "]");
    if (!labelled && reader->team_open && paste->teams[paste->team_count - 1].member_count == 0)
        return ARB_OK;
    return reader_start_team(reader, format, name, error);
}

arb_status reader_take_packed(Reader *reader, Text line, Refusal *error) {
    size_t bars = count_bars(line), spare = bars % EXTRAS;
    if (spare > 1)
        return REFUSE(
            error, ARB_SYNTAX, "packed-field-count",
            "a packed team has {each} | for each member, but this has {count}; was it cut short?",
            EXTRAS, bars);
    TRY(open_team(reader, &line, spare == 1, error));
    for (size_t member = 1; member <= bars / EXTRAS; member++) {
        arb_status status = take_member(reader, &line, error);
        if (status != ARB_OK) refusal_in(error, "member", member);
        TRY(status);
    }
    reader_end_set(reader);
    reader->team_open = false;
    if (text_empty(line)) return ARB_OK;
    return REFUSE(error, ARB_SYNTAX, "packed-cut-short", "the packed team is cut short at {text}",
                  line);
}
