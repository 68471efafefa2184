/* Reading teams: the state that the readers of each kind of line share. */
#ifndef POKEMON_PASTE_H
#define POKEMON_PASTE_H

#include "core/lines.h"
#include "core/out.h"
#include "pokemon/lookup.h"

typedef arb_pokemon_member Member;
typedef arb_pokemon_team Team;
typedef arb_pokemon_paste Paste;

enum { PASTE_TEAM_LIMIT = 20000, PASTE_MEMBER_LIMIT = 200000, PASTE_NOTE_LIMIT = 2000 };
enum { STAT_COUNT = 6, BEST_IV = 31 };

/* As arb_pokemon_read_paste, for one line of names. It passes over nothing. */
arb_status pokemon_read_names(const arb_pokemon_rules *rules, Text line, Paste *paste,
                              Refusal *error);

typedef struct {
    arb_pokemon_rules rules; /* the caller's */
    Dex dex;                 /* the last team's */
    Paste *paste;
    size_t team_capacity, member_capacity, note_capacity;
    uint64_t line; /* its number */
    size_t sets_ended;
    bool team_open;

    /* The set whose lines are being read; NULL between sets */
    Member *member;
    bool has_details, has_ability;
    int ivs[STAT_COUNT]; /* HP, Atk, Def, SpA, SpD, Spe */
    Type hidden_power;
} Reader;

/* ---- paste_store.c ---- */

arb_status reader_start_team(Reader *reader, Text format, Text name, Refusal *error);

/* Opens a team if none is open. */
arb_status reader_add_member(Reader *reader, Text species, Text nickname, Refusal *error);
void reader_end_set(Reader *reader);

/* Keeps a note on the current line. The second is for a fault that is not worth a refusal. */
arb_status reader_note(Reader *reader, Refusal *note, Refusal *error);
arb_status reader_pass_over(Reader *reader, Refusal *fault, Refusal *error);

/* These two take what the generation has, and note anything else. */
arb_status reader_set(Reader *reader, Kind kind, Text name, Refusal *error);
arb_status reader_add_move(Reader *reader, Text name, Refusal *error);

/* ---- paste_set.c: Showdown's export ---- */

/* The first line of a set: "Nickname (Species) (F) @ Item". */
typedef struct {
    Text nickname, species, item;
    bool known; /* its species */
} SetTitle;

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
    DETAIL_OTHER /* makes no difference to types */
} Detail;

/* What follows a label such as "Ability" or "Move 2". */
Detail paste_parse_label(Text label);

/* Which line of a set this is, and its value. */
Detail paste_parse_detail(Text line, Text *value);
arb_status reader_take_detail(Reader *reader, Detail detail, Text value, Refusal *error);

/* ---- paste_list.c: names and numbers ---- */

/* Takes one name from names between spaces, such as "Mr. Mime Rotom Wash and Mew"; or one word, if
 * no name starts there. */
Text paste_scan_name(Text *names);

bool paste_is_list(Text line);
bool paste_mixes_numbers(Text line); /* with names, as a spreadsheet's row might */
arb_status reader_take_list(Reader *reader, Text line, Refusal *error);

/* ---- paste_packed.c: a team on one line ---- */

bool paste_is_packed(Text line);
arb_status reader_take_packed(Reader *reader, Text line, Refusal *error);

/* ---- paste_sheet.c: a spreadsheet ---- */

enum { SHEET_DETAILS = 32 };

/* Columns count from 1, and 0 is none. A line that is no heading has no `species`. */
typedef struct {
    char separator;
    int species, form, nickname;
    Detail details[SHEET_DETAILS];
    int columns[SHEET_DETAILS];
    size_t count;
} Sheet;

bool paste_is_lone_heading(Text line); /* over one column, which is read as a list */
Sheet paste_parse_heading(const Line *line);
arb_status reader_take_row(Reader *reader, const Sheet *sheet, const Line *line, Refusal *error);

arb_status pokemon_read_paste(const arb_pokemon_rules *rules, const char *bytes, size_t size,
                              arb_pokemon_paste *paste, Refusal *error);

#endif
