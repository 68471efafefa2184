/* Members come between ], each of twelve fields between |. In a backup the line starts with
 * "format]name|". */
#include "pokemon/notation/paste/packed.h"

#include "pokemon/notation/paste/export.h"
#include "pokemon/notation/spread.h"

enum { NICKNAME, SPECIES, ITEM, ABILITY, MOVES, NATURE, EVS, GENDER, IVS, LEVEL = 10, EXTRAS };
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
    if (!set->species) return ARB_OK;
    for (int slot = 0; slot < ARB_POKEMON_ABILITY_SLOTS; slot++) {
        if (!text_empty(field) && !text_is(field, marks[slot])) continue;
        set->ability = pokemon_era(&reader->dex, set->species)->abilities[slot];
        return ARB_OK;
    }
    return reader_set_named(reader, ARB_POKEMON_ABILITY, field, error);
}

/* "252,,4,,,252", where an empty place keeps its default. */
static arb_status take_numbers(Reader *reader, Text field, const char *what, int most,
                               uint8_t values[STAT_COUNT], Refusal *error) {
    for (Stat stat = 0; stat < STAT_COUNT && !text_empty(field); stat++) {
        Refusal fault;
        if (spread_read_number(scan_field(&field, ","), what, most, &values[stat], &fault))
            TRY(reader_pass_over(reader, &fault, error));
    }
    return ARB_OK;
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
    TRY(reader_take_detail(reader, DETAIL_NATURE, fields[NATURE], error));
    TRY(reader_take_detail(reader, DETAIL_GENDER, fields[GENDER], error));
    TRY(reader_take_detail(reader, DETAIL_LEVEL, fields[LEVEL], error));
    TRY(take_numbers(reader, fields[EVS], "EV", MAX_EV, reader->set->evs, error));
    TRY(take_numbers(reader, fields[IVS], "IV", MAX_IV, reader->set->ivs, error));
    return take_extras(reader, fields[EXTRAS], error);
}

/* A team may be broken across lines, on either side of a ]. A ] after a whole team on one line is
 * only a stray. */
static bool continues_team(const Reader *reader, Text *line) {
    enum { WHOLE_TEAM = 6 };
    bool leads = scan_char(line, ']');
    if (reader->packed_members == 0) return false;
    return leads || (reader->packed_open && reader->packed_members < WHOLE_TEAM);
}

static arb_status note_lone_members(Reader *reader, Refusal *error) {
    Refusal note;
    REFUSAL_SET(&note, ARB_SYNTAX, "packed-lone-members",
                "each packed line is read as a team; if these are one team, put ] between them");
    return reader_note(reader, &note, error);
}

/* A header that has no members yet names the team; otherwise the line is a team of its own. */
static arb_status open_team(Reader *reader, Text *line, bool labelled, Refusal *error) {
    Text format = text_of(""), name = labelled ? scan_field(line, "|") : format;
    if (memchr(name.at, ']', text_size(name))) format = scan_field(&name, "]");
    if (!labelled && reader->team_open && reader_team(reader)->member_count == 0) return ARB_OK;
    return reader_start_team(reader, format, name, error);
}

arb_status reader_take_packed(Reader *reader, Text line, Refusal *error) {
    size_t bars = count_bars(line), spare = bars % EXTRAS;
    if (spare > 1)
        return REFUSE(
            error, ARB_SYNTAX, "packed-field-count",
            "a packed team has {each} | for each member, but this has {count}; was it cut short?",
            EXTRAS, bars);
    size_t members = bars / EXTRAS;
    bool labelled = spare == 1, open = line.end[-1] == ']';
    if (!labelled && continues_team(reader, &line)) {
        reader->team_open = true;
    } else {
        /* Once, at the second such line. */
        bool lone = !labelled && members == 1 && reader->packed_members == 1;
        if (lone && reader->paste->team_count == 1 && reader_team(reader)->member_count == 1)
            TRY(note_lone_members(reader, error));
        TRY(open_team(reader, &line, labelled, error));
    }
    reader->packed_members = members;
    reader->packed_open = open;
    for (size_t member = 1; member <= members; member++) {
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
