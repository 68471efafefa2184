/* The lines of one set in Showdown's export. */
#ifndef POKEMON_NOTATION_PASTE_EXPORT_H
#define POKEMON_NOTATION_PASTE_EXPORT_H

#include "pokemon/notation/paste/reader.h"

/* The first line of a set: "Nickname (Species) (F) @ Item", perhaps with "Lv. 50". */
typedef struct {
    Text nickname, species, item;
    Text level; /* its digits */
    bool known; /* its species, even if it is unofficial */
    Text gender;
} SetTitle;

bool paste_names_member(Text name);

/* Takes "Lv. 24", "lv24", "(Level 24)" or the like from the front. Returns its digits, which are
 * empty if it is not there. */
Text paste_scan_level(Text *text);

SetTitle paste_parse_title(Text line);
arb_status reader_take_title(Reader *reader, SetTitle title, Refusal *error);

typedef enum {
    DETAIL_NONE,
    DETAIL_MOVE,
    DETAIL_MOVES, /* "Moves: Surf, Fly" */
    DETAIL_ABILITY,
    DETAIL_ITEM,
    DETAIL_BRACKETS, /* "[Ability] @ Item" */
    DETAIL_TERA,
    DETAIL_HIDDEN_POWER,
    DETAIL_IVS,
    DETAIL_EVS,
    DETAIL_LEVEL,
    DETAIL_NATURE,
    DETAIL_GENDER,
    DETAIL_OTHER /* not part of a Set, such as "Shiny" */
} Detail;

/* What follows a label such as "Ability" or "Move 2". */
Detail paste_parse_label(Text label);

/* Which line of a set this is, and its value. */
Detail paste_parse_detail(Text line, Text *value);
arb_status reader_take_detail(Reader *reader, Detail detail, Text value, Refusal *error);

#endif
