/* Telling what each line of a paste is. A line that might be a member is never passed over. */
#include "pokemon/paste.h"

#include "core/cells.h"
#include "core/lines.h"

static const char SEPARATORS[] = ",;\t/|";

typedef struct {
    Reader reader;
    Out room;        /* for a spreadsheet's row without its quotes */
    bool after_gap;  /* the line before was blank or a header */
    bool bulleted;   /* the line before was a name after a bullet */
    int name_column; /* under a spreadsheet's heading, from 1; otherwise 0 */

    /* The last line, if it was not understood: it was a member if a set's details follow it. */
    arb_error stray;
    uint64_t stray_line;
    bool stray_after_gap, stray_at_fault;
} Sorter;

/* "=== [gen9ou] Folder/Name ===" */
static arb_status take_header(Reader *reader, Text line, arb_error *error) {
    while (scan_char(&line, '=')) {
    }
    while (!text_empty(line) && (line.end[-1] == '=' || is_space(line.end[-1]))) line.end--;
    Text format = scan_char(&line, '[') ? scan_field(&line, "]") : text_of("");
    return reader_start_team(reader, format, text_trim(line), error);
}

/* Whether some of the parts are Pokémon by name, and whether all are Pokémon. */
typedef struct {
    bool first_named, some_named, all;
    size_t count;
} Parts;

static Parts survey(Text line, const char *separators) {
    Parts parts = {.all = true};
    while (!text_empty(line)) {
        Text part = scan_field(&line, separators);
        if (text_empty(part)) continue;
        SetTitle title = paste_parse_title(part);
        bool named = title.known && !is_digit(title.species.end[-1]);
        if (parts.count++ == 0) parts.first_named = named;
        parts.some_named |= named;
        parts.all &= title.known;
    }
    return parts;
}

static arb_status take_parts(Reader *reader, Text line, const char *separators, arb_error *error) {
    while (!text_empty(line)) {
        Text part = scan_field(&line, separators);
        if (!text_empty(part)) TRY(reader_take_title(reader, paste_parse_title(part), error));
    }
    return ARB_OK;
}

/* The separators that make the line into Pokémon: none for just one, and NULL if it is neither.
 * A nickname or a choice of items may hold separators too. */
static const char *list_separators(Text line) {
    Parts commas = survey(line, ",;\t"), parts = survey(line, SEPARATORS);
    if (parts.count > 1 && parts.all && (parts.first_named || !parts.some_named)) return SEPARATORS;
    if (paste_parse_title(line).known && !(commas.count > 1 && commas.first_named)) return "";
    if (parts.count > 1 && (parts.some_named || parts.all)) return SEPARATORS;
    return survey(line, " ").all ? " " : NULL;
}

static int name_column_of(Text heading) {
    static const char *const titles[] = {"species", "pokemon", "pokemon name", "name"};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        int column = 1;
        for (Text rest = heading; !text_empty(rest); column++)
            if (names_match(scan_field(&rest, ",;\t"), text_of(titles[i]))) return column;
    }
    return 0;
}

static arb_status take_row(Sorter *sorter, Text row, arb_error *error) {
    Text cell = row;
    for (int column = 0; column < sorter->name_column; column++) cell = scan_field(&row, ",;\t");
    return reader_take_title(&sorter->reader, paste_parse_title(cell), error);
}

static bool is_misspelt_name(const Dex *dex, Text name) {
    Nearest nearest;
    pokemon_nearest(dex, ARB_POKEMON_SPECIES, name, &nearest);
    return nearest.best[0] && nearest.distance <= nearest.key_size / 4;
}

static arb_status take_stray(Sorter *sorter, Text line, arb_error *error) {
    Reader *reader = &sorter->reader;
    SetTitle title = paste_parse_title(line);
    bool labelled = memchr(line.at, ':', text_size(line)) != NULL;
    bool in_list = reader->member && !reader->has_details && !labelled;
    bool has_item = !text_empty(title.item) && is_space(title.item.at[-1]);
    uint64_t number;
    Text digits = line;
    scan_char(&digits, '#');
    bool numbered = scan_digits(&digits, &number) && text_empty(digits);
    if (in_list || has_item || numbered || is_misspelt_name(&reader->dex, title.species))
        return reader_take_title(reader, title, error);

    Id none;
    (void)pokemon_find(&reader->dex, ARB_POKEMON_SPECIES, title.species, &none, &sorter->stray);
    sorter->stray_line = reader->line;
    sorter->stray_after_gap = sorter->after_gap;
    arb_error fault;
    error_set(&fault, ARB_SYNTAX, "%s", QUOTED(line));
    return reader_note(reader, &fault, error);
}

/* Whether the detail belongs to another set than the one being read. */
static bool starts_set(const Sorter *sorter, Detail detail) {
    enum { USUAL_MOVES = 4 };
    const Reader *reader = &sorter->reader;
    if (!reader->member || (detail == DETAIL_ABILITY && reader->has_ability)) return true;
    size_t moves = reader->member->move_count;
    return sorter->stray_line && (sorter->stray_after_gap || moves >= USUAL_MOVES ||
                                  (moves > 0 && detail != DETAIL_MOVE));
}

static arb_status take_detail(Sorter *sorter, Text line, Detail detail, Text value,
                              arb_error *error) {
    if (!starts_set(sorter, detail))
        return reader_take_detail(&sorter->reader, detail, value, error);
    sorter->stray_at_fault = sorter->stray_line != 0;
    return FAIL(error, ARB_SYNTAX, "%s has no line before it that names its Pokémon", QUOTED(line));
}

/* A list of names may have bullets, and a nickname may look like anything. */
static Detail detail_of(Sorter *sorter, Text *line, Text *value) {
    const Reader *reader = &sorter->reader;
    bool was_bulleted = sorter->bulleted;
    sorter->bulleted = false;
    Detail detail = paste_parse_detail(*line, value);
    if (detail == DETAIL_NONE) return detail;
    if (detail == DETAIL_MOVE && pokemon_match(ARB_POKEMON_MOVE, *value).id) return detail;
    SetTitle title = paste_parse_title(*line);
    if (title.known && !text_empty(title.nickname)) return DETAIL_NONE;
    if (detail == DETAIL_BRACKETS && !reader->member) return DETAIL_NONE;
    if (detail != DETAIL_MOVE) return detail;

    bool in_list = !reader->member || !reader->has_details;
    sorter->bulleted = was_bulleted || paste_parse_title(*value).known ||
                       (in_list && is_misspelt_name(&reader->dex, *value));
    if (!sorter->bulleted) return detail;
    *line = *value;
    return DETAIL_NONE;
}

static arb_status sort_line(Sorter *sorter, Text line, arb_error *error) {
    Reader *reader = &sorter->reader;
    if (text_size(line) >= 3 && memcmp(line.at, "===", 3) == 0 && line.end[-1] == '=')
        return take_header(reader, line, error);
    if (paste_is_packed(line)) return reader_take_packed(reader, line, error);
    if (sorter->name_column) return take_row(sorter, line, error);

    Text value;
    Detail detail = detail_of(sorter, &line, &value);
    if (detail != DETAIL_NONE) return take_detail(sorter, line, detail, value, error);
    const char *separators = list_separators(line);
    if (separators) return take_parts(reader, line, separators, error);
    if (reader->paste->team_count == 0) sorter->name_column = name_column_of(line);
    return sorter->name_column ? ARB_OK : take_stray(sorter, line, error);
}

/* A line with nothing but dashes and the like. */
static bool is_rule(Text line) {
    while (!text_empty(line) && strchr("-=_*~`+| ,;\t", *line.at)) line.at++;
    return text_empty(line);
}

static arb_status take_line(const Line *line, void *state, arb_error *error) {
    Sorter *sorter = state;
    Text text = line->text;
    if (cells_suspected(text) && !paste_is_packed(text)) {
        if (!out_make_room(&sorter->room, text_size(text))) return FAIL_MEMORY(error);
        text = cells_unwrap(text, sorter->room.bytes);
    }
    bool nicknamed = !text_empty(text) && !text_empty(paste_parse_title(text).nickname) &&
                     paste_parse_title(text).known;
    if (!nicknamed && !paste_is_packed(text) && scan_peek(&text) != '=')
        text = pokemon_without_comment(text);
    sorter->reader.line = line->number;
    if (is_rule(text)) {
        sorter->after_gap = true;
        return ARB_OK;
    }
    TRY(sort_line(sorter, text, error));
    if (sorter->stray_line != line->number) sorter->stray_line = 0;
    sorter->after_gap = !sorter->reader.member;
    return ARB_OK;
}

static arb_status start(Reader *reader, const arb_pokemon_rules *rules, Paste *paste,
                        arb_error *error) {
    *paste = (Paste){0};
    *reader = (Reader){.paste = paste};
    TRY(pokemon_open(rules, &reader->dex, error));
    reader->rules = reader->dex.rules;
    return ARB_OK;
}

static arb_status finish(Reader *reader, arb_status status, arb_error *error) {
    Paste *paste = reader->paste;
    size_t members = 0;
    reader_end_set(reader);
    for (size_t i = 0; i < paste->team_count; i++) members += paste->teams[i].member_count;
    if (status == ARB_OK && members == 0)
        status = FAIL(error, ARB_SYNTAX, "no Pokémon is named%s%s", paste->note_count ? "; " : "",
                      paste->note_count ? paste->notes[0].message : "");
    if (status != ARB_OK) arb_pokemon_free_paste(paste);
    return status;
}

arb_status arb_pokemon_read_paste(const arb_pokemon_rules *rules, const char *bytes, size_t size,
                                  arb_pokemon_paste *paste, arb_error *error) {
    Sorter sorter = {.after_gap = true};
    TRY(start(&sorter.reader, rules, paste, error));
    Text text = size ? (Text){bytes, bytes + size} : text_of("");
    arb_status status = lines_each_in(text, take_line, &sorter, error);
    out_free(&sorter.room);
    if (sorter.stray_at_fault)
        status = FAIL(error, ARB_UNKNOWN, "line %llu: %s", (unsigned long long)sorter.stray_line,
                      sorter.stray.message);
    return finish(&sorter.reader, status, error);
}

arb_status pokemon_read_names(const arb_pokemon_rules *rules, Text line, Paste *paste,
                              arb_error *error) {
    Reader reader;
    TRY(start(&reader, rules, paste, error));
    reader.line = 1;
    if (paste_is_packed(line))
        return finish(&reader, reader_take_packed(&reader, line, error), error);
    const char *separators = list_separators(line);
    arb_status status = take_parts(&reader, line, separators ? separators : SEPARATORS, error);
    return finish(&reader, status, error);
}
