#include "pokemon/notation/paste/sheet.h"

#include "pokemon/notation/lookup.h"
#include "pokemon/notation/spread.h"

#include <stdio.h>

/* Of the column that names the Pokémon, the likeliest first. */
static const char *const titles[] = {"species", "pokemon", "pokemon name", "name",
                                     "number",  "no",      "dex"};

/* Takes a cell, and returns it without the quotes around it. */
static Text scan_cell(Text *row, char separator) {
    Text cell = {row->at, row->at};
    for (bool quoted = false; cell.end < row->end && (quoted || *cell.end != separator); cell.end++)
        quoted ^= *cell.end == '"';
    row->at = cell.end + (cell.end < row->end);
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

static Sheet describe(const Line *line, char separator, int species) {
    Sheet sheet = {.separator = separator,
                   .species = species,
                   .form = column_of(line, separator, "form"),
                   .nickname = column_of(line, separator, "nickname"),
                   .level = column_of(line, separator, "level"),
                   .nature = column_of(line, separator, "nature"),
                   .evs = column_of(line, separator, "evs")};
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

arb_status reader_take_row(Reader *reader, const Sheet *sheet, const Line *line, Refusal *error) {
    char separator = sheet->separator;
    Text species = cell_at(line, separator, sheet->species);
    if (text_empty(species)) return refuse_empty_cell(sheet->species, error);
    SetTitle title = paste_parse_title(species);
    if (sheet->nickname) title.nickname = cell_at(line, separator, sheet->nickname);
    TRY(take_form(reader, title, cell_at(line, separator, sheet->form), error));
    if (sheet->level) spread_read_level(cell_at(line, separator, sheet->level), reader->set);
    if (sheet->evs) spread_read_evs(cell_at(line, separator, sheet->evs), reader->set);
    if (sheet->nature) spread_read_nature(cell_at(line, separator, sheet->nature), reader->set);
    for (size_t i = 0; i < sheet->count; i++) {
        Text value = cell_at(line, separator, sheet->columns[i]);
        TRY(reader_take_detail(reader, sheet->details[i], value, error));
    }
    return ARB_OK;
}
