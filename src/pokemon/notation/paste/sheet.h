/* A spreadsheet with a heading, and a member to a row. */
#ifndef POKEMON_NOTATION_PASTE_SHEET_H
#define POKEMON_NOTATION_PASTE_SHEET_H

#include "core/lines.h"
#include "pokemon/notation/paste/export.h"

enum { SHEET_DETAILS = 32 };

/* Columns count from 1, and 0 is none. A line that is no heading has no `species`. */
typedef struct {
    char separator;
    int species, form, nickname, level, nature, evs;
    Detail details[SHEET_DETAILS];
    int columns[SHEET_DETAILS];
    size_t count;
} Sheet;

bool paste_is_lone_heading(Text line); /* over one column, which is read as a list */
Sheet paste_parse_heading(const Line *line);
arb_status reader_take_row(Reader *reader, const Sheet *sheet, const Line *line, Refusal *error);

#endif
