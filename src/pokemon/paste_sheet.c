/* A spreadsheet with a heading, of which one column holds the Pokémon. */
#include "pokemon/paste.h"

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
static int columns_trimmed(const Line *line, char separator) {
    int count = 0;
    for (const char *at = line->raw.at; at < line->raw.end && is_space(*at); at++)
        count += *at == separator;
    return count;
}

Sheet paste_parse_heading(const Line *line) {
    static const char *const titles[] = {"species", "pokemon", "pokemon name", "name",
                                         "number",  "no",      "dex"};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        for (const char *separator = "\t;,"; *separator; separator++) {
            if (!memchr(line->text.at, *separator, text_size(line->text))) continue;
            int column = 1 + columns_trimmed(line, *separator);
            for (Text rest = line->text; !text_empty(rest); column++)
                if (names_match(scan_cell(&rest, *separator), text_of(titles[i])))
                    return (Sheet){*separator, column};
        }
    }
    return (Sheet){0};
}

arb_status reader_take_row(Reader *reader, Sheet sheet, const Line *line, arb_error *error) {
    Text rest = line->text, cell = text_of("");
    for (int column = columns_trimmed(line, sheet.separator); column < sheet.column; column++)
        cell = scan_cell(&rest, sheet.separator);
    if (text_empty(cell))
        return FAIL(error, ARB_SYNTAX, "column %d names no Pokémon", sheet.column);
    return reader_take_title(reader, paste_parse_title(cell), error);
}
