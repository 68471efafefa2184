/* Telling what each line of a paste is. A line that might be a member is never passed over. */
#include "pokemon/notation/paste/paste.h"

#include "core/cells.h"
#include "core/out.h"
#include "pokemon/notation/lookup.h"
#include "pokemon/notation/paste/json_team.h"
#include "pokemon/notation/paste/list.h"
#include "pokemon/notation/paste/packed.h"
#include "pokemon/notation/paste/sheet.h"
#include "pokemon/notation/spread.h"
#include "pokemon/notation/suggest.h"

typedef struct {
    Reader reader;
    Out room;       /* for a spreadsheet's row without its quotes */
    bool after_gap; /* the line before was blank or a header */
    bool bulleted;  /* the line before was a name after a bullet */
    bool headed;    /* a heading such as "Name" has said that names follow */
    Sheet sheet;
    Out row;           /* the lines so far of a row that has a cell of several */
    uint64_t row_line; /* the first of them, or 0 */
    char row_separator;

    /* The last line, if it was not understood. It was a member if another set's details follow it
     * or, after a bare name, if no details do. */
    Refusal unread;
    uint64_t unread_line;
    bool unread_after_gap, unread_in_list, unread_at_fault;
} Parser;

/* "=== [gen9ou] Folder/Name ===" */
static bool is_header(Text line) {
    return text_size(line) >= 3 && memcmp(line.at, "===", 3) == 0 && line.end[-1] == '=';
}

static arb_status take_header(Reader *reader, Text line, Refusal *error) {
    while (scan_char(&line, '=')) {
    }
    while (!text_empty(line) && (line.end[-1] == '=' || is_space(line.end[-1]))) line.end--;
    Text format = scan_char(&line, '[') ? scan_field(&line, "]") : text_of("");
    return reader_start_team(reader, format, text_trim(line), error);
}

static bool is_misspelt_name(const Dex *dex, Text name) {
    Nearest nearest;
    pokemon_nearest(dex, ARB_POKEMON_SPECIES, name, &nearest);
    return nearest.best[0] && nearest.distance <= nearest.key_size / 4;
}

static arb_status take_unread(Parser *parser, Text line, Refusal *error) {
    Reader *reader = &parser->reader;
    SetTitle title = paste_parse_title(line);
    bool labelled = memchr(line.at, ':', text_size(line)) != NULL;
    bool in_list = (reader->set ? !reader->has_details : parser->headed) && !labelled;
    bool has_item = !text_empty(title.item) && is_space(title.item.at[-1]);
    uint64_t number;
    Text digits = line;
    scan_char(&digits, '#');
    bool numbered = scan_digits(&digits, &number) && text_empty(digits);
    if (has_item || numbered || is_misspelt_name(&reader->dex, title.species))
        return reader_take_title(reader, title, error);

    if (!parser->unread_in_list) {
        Id none;
        (void)pokemon_find(&reader->dex, ARB_POKEMON_SPECIES, title.species, &none,
                           &parser->unread);
        parser->unread_line = reader->line;
        parser->unread_after_gap = parser->after_gap;
        parser->unread_in_list = in_list && reader_wants_team(reader);
    }
    Refusal fault;
    REFUSAL_SET(&fault, ARB_SYNTAX, "unread-line", "{text}", line);
    return reader_pass_over(reader, &fault, error);
}

static arb_status refuse_unread(const Parser *parser, Refusal *error) {
    if (error) *error = parser->unread;
    return ARB_UNKNOWN;
}

/* Whether the detail belongs to another set than the one being read. */
static bool starts_set(const Parser *parser, Detail detail) {
    enum { USUAL_MOVES = 4 };
    const Reader *reader = &parser->reader;
    if (!reader->set || (detail == DETAIL_ABILITY && reader->has_ability)) return true;
    size_t moves = reader->set->move_count;
    return parser->unread_line && (parser->unread_after_gap || moves >= USUAL_MOVES ||
                                   (moves > 0 && detail != DETAIL_MOVE && detail != DETAIL_MOVES));
}

static arb_status take_detail(Parser *parser, Text line, Detail detail, Text value,
                              Refusal *error) {
    parser->unread_in_list = false;
    if (!starts_set(parser, detail))
        return reader_take_detail(&parser->reader, detail, value, error);
    if (!reader_wants_team(&parser->reader)) return ARB_OK;
    parser->unread_at_fault = parser->unread_line != 0;
    return REFUSE(error, ARB_SYNTAX, "detail-without-set",
                  "{text} has no line before it that names its Pokémon", line);
}

static bool is_nature(Text line) {
    Set set = {0};
    for (const char *at = line.at; at < line.end; at++)
        if (!is_letter(*at)) return false;
    return spread_read_nature(line, &set, NULL) == ARB_OK && set.nature;
}

/* "Tera Fire" or "Tera Type Fire". Leaves the type. */
static bool scan_tera(Text *line) {
    Text type = *line;
    if (!scan_phrase(&type, "tera")) return false;
    scan_phrase(&type, "type");
    if (!pokemon_match(ARB_POKEMON_TYPE, type).id) return false;
    *line = text_trim(type);
    return true;
}

/* Chat programs take the dashes off a set's moves, and people leave out labels. */
static Detail unmarked_detail(const Reader *reader, Text line, Text *value) {
    *value = line;
    if (!reader->set) return DETAIL_NONE;
    if (pokemon_match_move(line).move && !pokemon_is_species(line)) return DETAIL_MOVE;
    if (is_nature(line)) return DETAIL_NATURE;
    if (scan_tera(value)) return DETAIL_TERA;
    bool ability = !reader->has_ability && pokemon_match(ARB_POKEMON_ABILITY, line).id;
    return ability && !pokemon_is_species(line) ? DETAIL_ABILITY : DETAIL_NONE;
}

/* Such a line is a detail even if it ends as a title does: "Ability: As One (Glastrier)". */
static bool names_its_kind(Detail detail, Text value) {
    if (detail == DETAIL_MOVE) return pokemon_match(ARB_POKEMON_MOVE, value).id;
    if (detail != DETAIL_ABILITY && detail != DETAIL_BRACKETS) return false;
    return pokemon_match(ARB_POKEMON_ABILITY, scan_field(&value, "/]")).id;
}

/* "- Transform (Mew)" in the middle of a set is a title, but may have been meant as a move. */
static arb_status note_two_readings(Parser *parser, Text line, Refusal *error) {
    Reader *reader = &parser->reader;
    if (!reader->set || parser->after_gap || line.end[-1] != ')') return ARB_OK;
    Text nickname = paste_parse_title(line).nickname, value;
    Detail detail = paste_parse_detail(nickname, &value);
    if (!names_its_kind(detail, value)) return ARB_OK;
    Refusal note;
    REFUSAL_SET(&note, ARB_SYNTAX, "detail-as-nickname",
                "{text} is read as a new member with a nickname, and not as part of the set above",
                line);
    return reader_note(reader, &note, error);
}

/* A list of names may have bullets, and a nickname may look like anything. */
static Detail detail_of(Parser *parser, Text *line, Text *value) {
    const Reader *reader = &parser->reader;
    bool was_bulleted = parser->bulleted;
    parser->bulleted = false;
    Detail detail = paste_parse_detail(*line, value);
    if (detail == DETAIL_NONE) return unmarked_detail(reader, *line, value);
    if (names_its_kind(detail, *value)) return detail;
    SetTitle title = paste_parse_title(*line);
    if (title.known && !text_empty(title.nickname)) return DETAIL_NONE;
    if (detail == DETAIL_BRACKETS && !reader->set) return DETAIL_NONE;
    if (detail == DETAIL_LEVEL && title.known) return DETAIL_NONE; /* "Lv: 24 Marshtomp" */
    if (detail != DETAIL_MOVE) return detail;

    bool in_list = !reader->set || !reader->has_details;
    parser->bulleted = was_bulleted || paste_parse_title(*value).known ||
                       (in_list && is_misspelt_name(&reader->dex, *value));
    if (!parser->bulleted) return detail;
    *line = *value;
    return DETAIL_NONE;
}

static arb_status parse_line(Parser *parser, Text line, Refusal *error) {
    Reader *reader = &parser->reader;
    if (is_header(line)) return take_header(reader, line, error);
    if (paste_is_packed(line)) return reader_take_packed(reader, line, error);

    Text value;
    Detail detail = detail_of(parser, &line, &value);
    if (detail != DETAIL_NONE) return take_detail(parser, line, detail, value, error);
    if (!paste_is_list(line)) return take_unread(parser, line, error);
    TRY(note_two_readings(parser, line, error));
    if (paste_mixes_numbers(line)) {
        Refusal note;
        REFUSAL_SET(&note, ARB_SYNTAX, "numbers-among-names",
                    "each number is read as a Pokémon; if these are columns, put a heading with "
                    "\"name\" above them");
        TRY(reader_note(reader, &note, error));
    }
    return reader_take_list(reader, line, error);
}

/* A line with nothing but dashes and the like. */
static bool is_rule(Text line) {
    while (!text_empty(line) && strchr("-=_*~`+|:> ,;\t", *line.at)) line.at++;
    return text_empty(line);
}

/* A # may be part of a nickname or of a team's name. */
static Text without_comment(Text line) {
    if (!memchr(line.at, '#', text_size(line)) || *line.at == '=' || paste_is_packed(line))
        return line;
    SetTitle title = paste_parse_title(line);
    return title.known && !text_empty(title.nickname) ? line : pokemon_without_comment(line);
}

static arb_status take_line(const Line *line, Parser *parser, Refusal *error) {
    Reader *reader = &parser->reader;
    Text text = line->text;
    reader->line = line->number;
    scan_phrase(&text, "> "); /* a quoted message */
    if (reader->packed_members && !paste_is_packed(text)) reader->packed_members = 0;
    if (cells_suspected(text) && !paste_is_packed(text)) {
        if (!out_make_room(&parser->room, text_size(text))) return REFUSE_MEMORY(error);
        text = cells_unwrap(text, parser->room.bytes);
    }
    if (is_header(text) && !is_rule(text)) parser->sheet.species = 0;
    if (parser->sheet.species)
        return is_rule(text) ? ARB_OK : reader_take_row(reader, &parser->sheet, line, error);
    if (reader->paste->team_count == 0 && !paste_is_packed(text))
        parser->sheet = paste_parse_heading(line);
    text = without_comment(text);
    bool heading = reader->paste->team_count == 0 && paste_is_lone_heading(text);
    parser->headed |= heading;
    if (heading || parser->sheet.species || is_rule(text)) {
        parser->after_gap = true;
        return ARB_OK;
    }
    size_t sets_ended = reader->sets_ended;
    TRY(parse_line(parser, text, error));
    if (parser->unread_in_list && reader->sets_ended > sets_ended)
        return refuse_unread(parser, error);
    if (!parser->unread_in_list && parser->unread_line != line->number) parser->unread_line = 0;
    parser->after_gap = !reader->set;
    parser->headed &= reader->paste->team_count == 0;
    return ARB_OK;
}

/* The separator of the sheet that the line is a row or the heading of, or 0. */
static char separator_of(const Parser *parser, const Line *line) {
    if (parser->sheet.species) return parser->sheet.separator;
    bool may_head = parser->reader.paste->team_count == 0 && !paste_is_packed(line->text);
    if (!may_head) return '\0';
    return paste_parse_heading(line).separator;
}

/* A slash parts moves and EVs, and so stands for the break inside a cell. */
static arb_status continue_row(Parser *parser, const Line *line, Refusal *error) {
    Out *row = &parser->row;
    out_string(row, " / ");
    out_bytes(row, line->text.at, text_size(line->text));
    if (row->status != ARB_OK) return REFUSE_MEMORY(error);
    if (paste_leaves_cell_open(line->text, parser->row_separator, true)) return ARB_OK;
    Line whole = {text_trim(out_contents(row)), out_contents(row), parser->row_line};
    parser->row_line = 0;
    return take_line(&whole, parser, error);
}

/* Joins the lines of a spreadsheet's row, and passes all others on. */
static arb_status gather_line(const Line *line, void *state, Refusal *error) {
    Parser *parser = state;
    if (parser->row_line) return continue_row(parser, line, error);
    if (!memchr(line->text.at, '"', text_size(line->text))) return take_line(line, parser, error);
    char separator = separator_of(parser, line);
    if (!separator || separator == '|' || !paste_leaves_cell_open(line->text, separator, false))
        return take_line(line, parser, error);
    parser->row_line = line->number;
    parser->row_separator = separator;
    parser->row.size = 0;
    Text indent = {line->raw.at, text_trim(line->raw).at}; /* the tabs of its first empty cells */
    out_bytes(&parser->row, indent.at, text_size(indent));
    out_bytes(&parser->row, line->text.at, text_size(line->text));
    return ARB_OK;
}

static arb_status refuse_open_cell(uint64_t line, Refusal *error) {
    REFUSAL_SET(error, ARB_SYNTAX, "unclosed-cell", "a cell's opening quote is never closed");
    refusal_in(error, "line", line);
    return ARB_SYNTAX;
}

static arb_status start(Reader *reader, Rules rules, size_t wanted, Paste *paste, Refusal *error) {
    *paste = (Paste){0};
    *reader = (Reader){.rules = rules, .wanted = wanted, .paste = paste};
    return pokemon_open(rules, &reader->dex, error);
}

static arb_status refuse_empty(const Paste *paste, Refusal *error) {
    if (!paste->note_count) return REFUSE(error, ARB_SYNTAX, "empty-paste", "no Pokémon is named");
    return REFUSE(error, ARB_SYNTAX, "unread-paste", "no Pokémon is named; {note}",
                  paste->notes[0].message);
}

static bool has_members(const Paste *paste) {
    for (size_t i = 0; i < paste->team_count; i++)
        if (paste->teams[i].member_count) return true;
    return false;
}

static arb_status finish(Reader *reader, arb_status status, Refusal *error) {
    Paste *paste = reader->paste;
    reader_end_set(reader);
    if (status == ARB_OK && !has_members(paste)) status = refuse_empty(paste, error);
    if (status != ARB_OK) paste_free(paste);
    return status;
}

arb_status pokemon_read_paste(Rules rules, Text bytes, size_t wanted, Paste *paste,
                              Refusal *error) {
    Parser parser = {.after_gap = true};
    TRY(start(&parser.reader, rules, wanted, paste, error));
    if (paste_is_json(bytes))
        return finish(&parser.reader, reader_take_json(&parser.reader, bytes, error), error);
    arb_status status = lines_each_in(bytes, gather_line, &parser, error);
    out_free(&parser.room);
    out_free(&parser.row);
    if (status == ARB_OK && parser.row_line) status = refuse_open_cell(parser.row_line, error);
    if (parser.unread_at_fault || parser.unread_in_list) {
        status = refuse_unread(&parser, error);
        refusal_in(error, "line", parser.unread_line);
    }
    return finish(&parser.reader, status, error);
}

arb_status pokemon_read_names(Rules rules, Text line, size_t wanted, Paste *paste, Refusal *error) {
    Reader reader;
    TRY(start(&reader, rules, wanted, paste, error));
    reader.line = 1;
    if (paste_is_json(line)) return finish(&reader, reader_take_json(&reader, line, error), error);
    reader.keeps_all = !paste_is_packed(line);
    arb_status status = reader.keeps_all ? reader_take_list(&reader, line, error)
                                         : reader_take_packed(&reader, line, error);
    return finish(&reader, status, error);
}
