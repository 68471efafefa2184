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

    /* Only in the tables that `team` and `build` write, with the values that they last had */
    int team, team_name, member, types, named, format, generation, inverse;
    uint64_t last_team, last_member;
} Sheet;

/* Whether the row ends inside a quoted cell, which then goes on in the next line. `inside` is
 * whether it starts in one. */
bool paste_leaves_cell_open(Text row, char separator, bool inside);

bool paste_is_lone_heading(Text line); /* over one column, which is read as a list */
Sheet paste_parse_heading(const Line *line);
arb_status reader_take_row(Reader *reader, Sheet *sheet, const Line *line, Refusal *error);

#endif
