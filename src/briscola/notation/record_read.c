/* Reading a record: for each game a heading, tags in any order, then a trick a line. */
#include "briscola/notation/card.h"
#include "briscola/notation/moves.h"
#include "briscola/notation/record.h"
#include "briscola/notation/record_tags.h"
#include "briscola/rules/record.h"
#include "core/cells.h"
#include "core/lines.h"
#include "core/names.h"
#include "core/numbers.h"

#include <stdlib.h>

typedef struct {
    Records *records;
    Spelling *spelling;
    enum { BEFORE_GAMES, IN_TAGS, IN_TRICKS } part;
    TagLines tags;
    Refusal fault;
    uint64_t blamed_line;
} Reader;

static arb_status finish_tags(Reader *reader, Refusal *error) {
    if (reader->part != IN_TAGS) return ARB_OK;
    reader->part = IN_TRICKS;
    uint64_t line;
    arb_status status =
        briscola_apply_tags(&reader->tags, reader->spelling, reader->records, &line, error);
    if (status != ARB_OK) reader->blamed_line = line;
    return status;
}

static arb_status read_heading(Reader *reader, Text version, uint64_t line, Refusal *error) {
    int64_t number;
    TRY(finish_tags(reader, error));
    if (text_to_integer(version, "the version", 1, INT32_MAX, &number, NULL) != ARB_OK)
        return REFUSE(error, ARB_SYNTAX, "record-version-missing",
                      "a heading ends with its version: \"briscola record 1\"");
    if (number > RECORD_VERSION)
        return REFUSE(error, ARB_LIMIT, "record-too-new",
                      "a record of version {version} needs a later Arbitro than this one",
                      (int)number);
    for (Tag tag = 0; tag < TAG_COUNT; tag++) reader->tags.values[tag].line = 0;
    reader->part = IN_TAGS;
    reader->tags.heading_line = line;
    return briscola_records_add(reader->records, error);
}

static arb_status read_tag(Reader *reader, Text text, uint64_t line, Refusal *error) {
    int tag;
    TRY(name_find(scan_field(&text, ":"), briscola_tag_names, "tag", &tag, error));
    if (reader->part == IN_TRICKS)
        return REFUSE(
            error, ARB_SYNTAX, "tag-after-trick",
            "\"{tag}:\" comes after a trick; a new game starts with \"briscola record 1\"",
            briscola_tag_names[tag]);
    /* The name and the value may be two cells of a spreadsheet. */
    if (scan_peek(&text) == ',' || scan_peek(&text) == ';') text.at++;
    TagValue *value = &reader->tags.values[tag];
    if (value->line)
        return REFUSE(error, ARB_SYNTAX, "tag-given-twice",
                      "\"{tag}:\" was already given on line {first_line}", briscola_tag_names[tag],
                      value->line);
    text = tag_is_free_text((Tag)tag) ? text_trim(text) : scan_field(&text, "#");
    value->line = text_empty(text) ? 0 : line;
    text_copy(text, value->string, sizeof value->string);
    return ARB_OK;
}

/* Takes the "12." or "Trick 12" that may begin a trick, but not the 3 of "3c" or "3 di coppe". */
static bool scan_trick_number(Text *text, arb_deck deck, uint64_t *number) {
    Text rest = *text;
    arb_card card;
    if (briscola_scan_card(&rest, &(Spelling){deck}, &card, NULL) == ARB_OK) return false;
    rest = *text;
    if (scan_phrase(&rest, "trick")) scan_spaces(&rest);
    if (!scan_digits(&rest, number) || !strchr(".):,;\t ", scan_peek(&rest))) return false;
    scan_char(&rest, '.');
    *text = rest;
    return true;
}

/* A first card from the wrong hand most often means that "leader:" was left out. */
static arb_status suggest_leader(const Reader *reader, arb_status status, Refusal *error) {
    const Table *game = &records_last(reader->records)->game;
    if (status != ARB_ILLEGAL || game->played_count > 0 || reader->tags.values[TAG_LEADER].line)
        return status;
    REFUSAL_APPEND(error, "; if another seat led, add \"{missing_tag}: SEAT\"",
                   briscola_tag_names[TAG_LEADER]);
    return status;
}

static arb_status read_trick(Reader *reader, Text text, Refusal *error) {
    TRY(finish_tags(reader, error));
    Record *record = records_last(reader->records);
    const Table *game = &record->game;
    int trick = game->trick_count + 1;
    uint64_t number;
    if (game_cards_down(game) > 0)
        return REFUSE(error, ARB_ILLEGAL, "unfinished-trick",
                      "trick {trick}, before this line, has only {count} of its {due} cards", trick,
                      game_cards_down(game), game->seats);
    if (scan_trick_number(&text, record->deal.deck, &number) && number != (uint64_t)trick)
        return REFUSE(error, ARB_SYNTAX, "wrong-trick-number", "expected trick {trick} here",
                      trick);
    arb_status status =
        briscola_play_moves(scan_field(&text, "#"), reader->spelling, record, error);
    TRY(suggest_leader(reader, status, error));
    if (game->played_count > trick * game->seats)
        return REFUSE(error, ARB_ILLEGAL, "overfull-trick",
                      "trick {trick} has more than {most} cards", trick, game->seats);
    return briscola_check_drawn(record, error);
}

static bool is_tag(Text text) {
    Text before_comment = scan_field(&text, "#");
    return is_letter(scan_peek(&before_comment)) && !scan_phrase(&before_comment, "trick") &&
           memchr(before_comment.at, ':', text_size(before_comment));
}

/* The quotes in `note: he said, "ciao"` are the writer's own, and not a spreadsheet's. */
static bool has_cells(Text text) {
    if (!cells_suspected(text)) return false;
    if (!is_tag(text) || text.end[-1] != '"') return true;
    scan_field(&text, ":");
    return scan_peek(&text) != ' ';
}

static arb_status read_line(Reader *reader, const Line *line, Refusal *error) {
    char cells[RECORD_LINE_LIMIT];
    Text text = line->text;
    if (scan_peek(&text) == '#') return ARB_OK;
    if (text_size(text) > RECORD_LINE_LIMIT)
        return REFUSE(error, ARB_LIMIT, "record-line-too-long",
                      "a record's line has at most {most} bytes", RECORD_LINE_LIMIT);
    if (has_cells(text)) text = text_trim(cells_unwrap(text, cells));
    if (text_empty(text) || *text.at == '#') return ARB_OK;
    if (scan_phrase(&text, "briscola record"))
        return read_heading(reader, scan_field(&text, "#"), line->number, error);
    if (reader->part == BEFORE_GAMES)
        return REFUSE(error, ARB_SYNTAX, "not-a-record",
                      "a record starts with \"briscola record 1\", not {text}", text);
    return is_tag(text) ? read_tag(reader, text, line->number, error)
                        : read_trick(reader, text, error);
}

/* Tags are applied only once all are in, so a fault may lie in an earlier line than this one. It is
 * kept apart from the error that lines_each would give this line's number. */
static arb_status take_line(const Line *line, void *state, Refusal *error) {
    Reader *reader = state;
    reader->blamed_line = line->number;
    reader->fault.status = read_line(reader, line, &reader->fault);
    if (reader->fault.status != ARB_OK && error) *error = reader->fault;
    return reader->fault.status;
}

static arb_status read_lines(Reader *reader, Text bytes, Refusal *error) {
    Refusal *fault = &reader->fault;
    arb_status status = lines_each_in(bytes, take_line, reader, error);
    if (status == ARB_OK) fault->status = finish_tags(reader, fault);
    if (fault->status != ARB_OK) {
        if (error) *error = *fault;
        refusal_in(error, "line", reader->blamed_line);
        return fault->status;
    }
    TRY(status);
    if (reader->part == BEFORE_GAMES)
        return REFUSE(error, ARB_SYNTAX, "empty-record", "there is no game in the record");
    return ARB_OK;
}

arb_status briscola_records_read(Text bytes, Spelling *spelling, Records *records, Refusal *error) {
    Reader *reader = calloc(1, sizeof *reader);
    if (!reader) return REFUSE_MEMORY(error);
    reader->records = records;
    reader->spelling = spelling;
    arb_status status = read_lines(reader, bytes, error);
    free(reader);
    return status;
}
