#include "pokemon/notation/paste/sheet.h"

#include "pokemon/notation/lookup.h"

#include <stdio.h>

/* Of the column that names the Pokémon, the likeliest first. */
static const char *const titles[] = {"species", "pokemon", "pokemon name", "name",
                                     "number",  "no",      "dex"};

/* Passes a cell up to its separator, and returns whether the row ends inside its quotes. Only a
 * quote at its start opens them, so 5'11" is plain text. */
static bool pass_cell(Text *row, char separator, bool inside) {
    while (!inside && scan_peek(row) == ' ') row->at++;
    bool quoted = inside || scan_peek(row) == '"';
    for (; !text_empty(*row) && (inside || *row->at != separator); row->at++)
        inside ^= quoted && *row->at == '"';
    return inside;
}

bool paste_leaves_cell_open(Text row, char separator, bool inside) {
    if (!memchr(row.at, '"', text_size(row))) return inside;
    for (;; row.at++) {
        inside = pass_cell(&row, separator, inside);
        if (text_empty(row)) return inside;
    }
}

/* Takes a cell, and returns it without the quotes around it. */
static Text scan_cell(Text *row, char separator) {
    Text cell = *row;
    pass_cell(row, separator, false);
    cell.end = row->at;
    row->at += !text_empty(*row);
    cell = text_trim(cell);
    bool wrapped = text_size(cell) >= 2 && cell.at[0] == '"' && cell.end[-1] == '"';
    return wrapped ? text_trim((Text){cell.at + 1, cell.end - 1}) : cell;
}

/* Cleaning trims a line, and so takes the tabs of its first empty cells. */
static int first_column(const Line *line, char separator) {
    int column = 1;
    for (const char *at = line->raw.at; at < line->raw.end && is_space(*at); at++)
        column += *at == separator;
    return column;
}

/* 0 when no cell of the heading is `title`. */
static int column_of(const Line *line, char separator, const char *title) {
    int column = first_column(line, separator);
    for (Text rest = line->text; !text_empty(rest); column++)
        if (names_match(scan_cell(&rest, separator), text_of(title))) return column;
    return 0;
}

static Text cell_at(const Line *line, char separator, int wanted) {
    Text rest = line->text, cell = text_of("");
    for (int column = first_column(line, separator); column <= wanted; column++)
        cell = scan_cell(&rest, separator);
    return cell;
}

/* The level, nature and EVs have one column each, and so do not count toward SHEET_DETAILS. */
static bool is_listed(Detail detail) {
    return detail != DETAIL_NONE && detail != DETAIL_OTHER && detail != DETAIL_LEVEL &&
           detail != DETAIL_NATURE && detail != DETAIL_EVS;
}

static void describe_own_table(const Line *line, Sheet *sheet) {
    char separator = sheet->separator;
    int team = column_of(line, separator, "team"), member = column_of(line, separator, "member");
    if (!team || !(member || column_of(line, separator, "answers"))) return;
    sheet->team = team;
    sheet->member = member;
    sheet->team_name = column_of(line, separator, "team name");
    sheet->types = column_of(line, separator, "types");
    sheet->inverse = column_of(line, separator, "inverse");
    if (!sheet->inverse) return; /* another's "generation" may be that in which a species came */
    sheet->generation = column_of(line, separator, "generation");
    sheet->format = column_of(line, separator, "format");
    sheet->named = column_of(line, separator, "named");
}

static Sheet describe(const Line *line, char separator, int species) {
    Sheet sheet = {.separator = separator,
                   .species = species,
                   .form = column_of(line, separator, "form"),
                   .nickname = column_of(line, separator, "nickname"),
                   .level = column_of(line, separator, "level"),
                   .nature = column_of(line, separator, "nature"),
                   .evs = column_of(line, separator, "evs")};
    describe_own_table(line, &sheet);
    int column = first_column(line, separator);
    for (Text rest = line->text; !text_empty(rest) && sheet.count < SHEET_DETAILS; column++) {
        Detail detail = paste_parse_label(scan_cell(&rest, separator));
        if (!is_listed(detail)) continue;
        sheet.details[sheet.count] = detail;
        sheet.columns[sheet.count++] = column;
    }
    return sheet;
}

bool paste_is_lone_heading(Text line) {
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        if (names_match(line, text_of(titles[i]))) return true;
    return false;
}

Sheet paste_parse_heading(const Line *line) {
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        for (const char *separator = "\t;,|"; *separator; separator++) {
            if (!memchr(line->text.at, *separator, text_size(line->text))) continue;
            int species = column_of(line, *separator, titles[i]);
            if (species) return describe(line, *separator, species);
        }
    }
    return (Sheet){0};
}

/* The form's cell may hold its words alone ("Alolan") or the whole name ("Alolan Vulpix"). */
static arb_status take_form(Reader *reader, SetTitle title, Text form, Refusal *error) {
    char name[ARB_POKEMON_NAME_SIZE + NAME_KEY_SIZE], key[NAME_KEY_SIZE];
    Id species = pokemon_match(ARB_POKEMON_SPECIES, title.species).id;
    if (!species || !name_key(form, key) || strcmp(key, "normal") == 0 || strcmp(key, "base") == 0)
        return reader_take_title(reader, title, error);

    snprintf(name, sizeof name, "%s %s", pokemon_name(ARB_POKEMON_SPECIES, species), key);
    if (pokemon_is_species(form)) {
        title.species = form;
    } else if (pokemon_is_species(text_of(name))) {
        title.species = text_of(name);
    } else {
        Refusal fault;
        REFUSAL_SET(&fault, ARB_UNKNOWN, "unknown-form", "unknown form {text}", form);
        TRY(reader_pass_over(reader, &fault, error));
    }
    return reader_take_title(reader, title, error);
}

static arb_status refuse_empty_cell(int column, Refusal *error) {
    REFUSAL_SET(error, ARB_SYNTAX, "empty-species-cell", "column {column} names no Pokémon",
                column);
    refusal_mark_number(error, "column", (uint64_t)column);
    return ARB_SYNTAX;
}

/* More than a name keeps, so that text_copy makes the cut, between characters. */
enum { NAME_ROOM = ARB_POKEMON_NAME_SIZE + 4 };

/* A name as it was before a quote in it was doubled, or an apostrophe kept it from being taken for
 * a formula. */
static Text unescaped(Text cell, char room[NAME_ROOM]) {
    size_t size = 0;
    if (text_size(cell) > 1 && *cell.at == '\'' && strchr("=+-@", cell.at[1])) cell.at++;
    while (!text_empty(cell) && size < NAME_ROOM) {
        room[size++] = *cell.at++;
        if (room[size - 1] == '"' && scan_peek(&cell) == '"') cell.at++;
    }
    return (Text){room, room + size};
}

/* A spreadsheet may save a whole number with decimals, as "7.0" or "7,00". */
static Text without_zero_decimals(Text cell) {
    Text rest = cell;
    uint64_t number;
    if (!scan_digits(&rest, &number)) return cell;
    Text whole = {cell.at, rest.at};
    bool has_point = scan_char(&rest, '.') || scan_char(&rest, ',');
    return has_point && scan_digits(&rest, &number) && !number && text_empty(rest) ? whole : cell;
}

/* 0 when the cell holds no number. */
static uint64_t number_at(const Line *line, char separator, int column) {
    Text cell = without_zero_decimals(cell_at(line, separator, column));
    uint64_t number;
    return scan_digits(&cell, &number) && text_empty(cell) ? number : 0;
}

static bool is_marked(const Line *line, char separator, int column) {
    return text_is(cell_at(line, separator, column), "yes");
}

static arb_status read_rules(const Sheet *sheet, const Line *line, Rules *rules, Refusal *error) {
    Text cell = cell_at(line, sheet->separator, sheet->generation);
    *rules = (Rules){.classic = text_is(cell, "classic"),
                     .inverse = is_marked(line, sheet->separator, sheet->inverse)};
    if (text_is(cell, "champions")) {
        rules->generation = ARB_POKEMON_LATEST_GENERATION;
        rules->champions = true;
    }
    if (text_empty(cell) || rules->classic || rules->champions) return ARB_OK;
    uint64_t number = number_at(line, sheet->separator, sheet->generation);
    if (number < 1 || number > ARB_POKEMON_LATEST_GENERATION)
        return REFUSE(error, ARB_UNKNOWN, "no-such-generation",
                      "there is no generation {generation}: they run from 1 to {latest}", cell,
                      ARB_POKEMON_LATEST_GENERATION);
    rules->generation = (int)number;
    return ARB_OK;
}

static arb_status take_team(Reader *reader, Sheet *sheet, const Line *line, Refusal *error) {
    uint64_t team = number_at(line, sheet->separator, sheet->team);
    if (team == 0 || team == sheet->last_team) return ARB_OK;
    sheet->last_team = team;
    sheet->last_member = 0;
    Rules rules;
    TRY(read_rules(sheet, line, &rules, error));
    char name_room[NAME_ROOM], format_room[NAME_ROOM];
    Text name = unescaped(cell_at(line, sheet->separator, sheet->team_name), name_room);
    Text format = unescaped(cell_at(line, sheet->separator, sheet->format), format_room);
    return reader_start_team_under(reader, rules, format, name, error);
}

/* A member that its item transforms has a second row, under the same number. */
static bool is_second_form(const Reader *reader, Sheet *sheet, const Line *line, Text species) {
    uint64_t member = number_at(line, sheet->separator, sheet->member);
    bool repeats = member && member == sheet->last_member && reader->set;
    sheet->last_member = member;
    return repeats && pokemon_number(pokemon_match(ARB_POKEMON_SPECIES, species).id) ==
                          pokemon_number(reader->set->species);
}

/* It adds nothing to the first row, unless it is the form in which the member was named. */
static arb_status take_second_form(Reader *reader, const Sheet *sheet, const Line *line,
                                   Text species, Refusal *error) {
    if (!is_marked(line, sheet->separator, sheet->named)) return ARB_OK;
    Id form;
    TRY(pokemon_find(&reader->dex, ARB_POKEMON_SPECIES, species, &form, error));
    reader->set->species = form;
    return ARB_OK;
}

static bool names_typing(Text cell, Typing typing) {
    for (int i = 0; i < typing_size(typing); i++)
        if (pokemon_match(ARB_POKEMON_TYPE, scan_field(&cell, "/")).id != typing.types[i])
            return false;
    return text_empty(cell);
}

/* In a table that states no generation, the types are the only sign of an earlier one. */
static arb_status note_other_types(Reader *reader, Text cell, Refusal *error) {
    const Dex *dex = &reader->dex;
    Id species = reader->set->species;
    if (text_empty(cell) || !species || dex_is_chosen(dex)) return ARB_OK;
    if (names_typing(cell, pokemon_typing(dex, species))) return ARB_OK;
    Refusal note;
    REFUSAL_SET(&note, ARB_UNKNOWN, "types-of-another-generation",
                "{name} is not {text} in generation {generation}; if the table is of an earlier "
                "one, ask for that generation",
                pokemon_name(ARB_POKEMON_SPECIES, species), cell, dex->generation);
    return reader_note(reader, &note, error);
}

arb_status reader_take_row(Reader *reader, Sheet *sheet, const Line *line, Refusal *error) {
    char separator = sheet->separator, room[NAME_ROOM];
    Text species = without_zero_decimals(cell_at(line, separator, sheet->species));
    if (text_empty(species)) return refuse_empty_cell(sheet->species, error);
    SetTitle title = paste_parse_title(species);
    TRY(take_team(reader, sheet, line, error));
    if (is_second_form(reader, sheet, line, title.species))
        return take_second_form(reader, sheet, line, title.species, error);
    if (sheet->nickname)
        title.nickname = unescaped(cell_at(line, separator, sheet->nickname), room);
    TRY(take_form(reader, title, cell_at(line, separator, sheet->form), error));
    TRY(note_other_types(reader, cell_at(line, separator, sheet->types), error));
    Text level = without_zero_decimals(cell_at(line, separator, sheet->level));
    Text digits = paste_scan_level(&level);
    TRY(reader_take_detail(reader, DETAIL_LEVEL, text_empty(level) ? digits : level, error));
    TRY(reader_take_detail(reader, DETAIL_EVS, cell_at(line, separator, sheet->evs), error));
    TRY(reader_take_detail(reader, DETAIL_NATURE, cell_at(line, separator, sheet->nature), error));
    for (size_t i = 0; i < sheet->count; i++) {
        Text value = cell_at(line, separator, sheet->columns[i]);
        TRY(reader_take_detail(reader, sheet->details[i], value, error));
    }
    return ARB_OK;
}
