/* Showdown's packed format: members between ], each of twelve fields between |. In a backup the
 * line starts with "format]name|". */
#include "pokemon/paste.h"

enum { NICKNAME, SPECIES, ITEM, ABILITY, MOVES, IVS = 8, EXTRAS = 11, FIELD_COUNT };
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
    arb_pokemon_battler *battler = &reader->member->battler;
    for (int slot = 0; slot < ARB_POKEMON_ABILITY_SLOTS; slot++) {
        if (!text_empty(field) && !text_is(field, marks[slot])) continue;
        battler->ability = pokemon_era(&reader->dex, battler->pokemon)->abilities[slot];
        return ARB_OK;
    }
    return reader_set(reader, ARB_POKEMON_ABILITY, field, error);
}

static arb_status take_member(Reader *reader, Text *line, Refusal *error) {
    Text fields[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++) fields[i] = scan_field(line, i == EXTRAS ? "]" : "|");
    bool nicknamed = !text_empty(fields[SPECIES]);
    TRY(reader_add_member(reader, fields[nicknamed ? SPECIES : NICKNAME],
                          fields[nicknamed ? NICKNAME : SPECIES], error));
    TRY(reader_set(reader, ARB_POKEMON_ITEM, fields[ITEM], error));
    TRY(take_ability(reader, fields[ABILITY], error));
    while (!text_empty(fields[MOVES]))
        TRY(reader_add_move(reader, scan_field(&fields[MOVES], ","), error));
    for (int i = 0; i < STAT_COUNT; i++) {
        Text iv = scan_field(&fields[IVS], ","), extra = scan_field(&fields[EXTRAS], ",");
        uint64_t value;
        if (scan_digits(&iv, &value) && value <= BEST_IV) reader->ivs[i] = (int)value;
        if (i == HIDDEN_POWER_EXTRA)
            TRY(reader_take_detail(reader, DETAIL_HIDDEN_POWER, extra, error));
        if (i == TERA_EXTRA) TRY(reader_take_detail(reader, DETAIL_TERA, extra, error));
    }
    return ARB_OK;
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
