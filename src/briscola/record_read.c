/* Reading a record: for each game a heading, tags in any order, then a trick a line. */
#include "briscola/record.h"

#include "core/cells.h"
#include "core/lines.h"
#include "core/list.h"
#include "core/names.h"

#include <inttypes.h>
#include <stdlib.h>

/* In the order that they are applied: the deck before any card, the hands before their players. */
typedef enum {
    TAG_EVENT,
    TAG_DATE,
    TAG_NOTE,
    TAG_LEVEL,
    TAG_SEED,
    TAG_DECK,
    TAG_RULES,
    TAG_MATCH,
    TAG_CARRIED,
    TAG_HANDS,
    TAG_PLAYERS,
    TAG_LEADER,
    TAG_STOCK,
    TAG_TURN_UP,
    TAG_TRUMP,
    TAG_COUNT
} Tag;

static const char *const tag_names[] = {"event", "date",    "note",    "level", "seed",    "deck",
                                        "rules", "match",   "carried", "hands", "players", "leader",
                                        "stock", "turn-up", "trump",   NULL};

enum { RECORD_LINE_LIMIT = 2048 };

typedef struct {
    uint64_t line; /* 0 when the tag is not given */
    char string[RECORD_LINE_LIMIT + 1];
} TagValue;

typedef struct {
    Records *records;
    enum { BEFORE_GAMES, IN_TAGS, IN_TRICKS } part;
    uint64_t heading_line, blamed_line;
    TagValue tags[TAG_COUNT];
    arb_card turn_up;
} Reader;

arb_status briscola_records_add(Records *records, arb_error *error) {
    if (records->count == RECORD_GAME_LIMIT)
        return FAIL(error, ARB_LIMIT, "a record holds at most %d games", RECORD_GAME_LIMIT);
    Record *games =
        list_reserve(records->games, &records->capacity, records->count + 1, sizeof *games);
    if (!games) return FAIL_MEMORY(error);
    records->games = games;
    memset(&games[records->count++], 0, sizeof *games);
    return ARB_OK;
}

static arb_status copy_tag(Text value, char *string, size_t size, arb_error *error) {
    if (text_copy(value, string, size)) return ARB_OK;
    return FAIL(error, ARB_LIMIT, "it is longer than %d bytes", (int)size - 1);
}

static bool is_unknown_hand(Text hand) {
    bool marked = false;
    for (; briscola_scan_gap(&hand); marked = true)
        if (*hand.at++ != '?') return false;
    return marked;
}

static arb_status read_hands(Text value, Record *record, arb_error *error) {
    if (!memchr(value.at, '?', text_size(value)))
        return briscola_read_hands(value, &record->deal, error);
    Text first = scan_field(&value, "/"), hands[2] = {first, value};
    if (is_unknown_hand(hands[0]) == is_unknown_hand(hands[1]))
        return FAIL(error, ARB_SYNTAX,
                    "? stands for one whole hand of two, as in \"Ah 3c 7d / ?\"");
    Pile own;
    record->own_hand_only = true;
    record->own_seat = is_unknown_hand(hands[0]);
    record->deal.seats = 2;
    TRY(briscola_read_pile(hands[record->own_seat], record->deal.deck, &own, error));
    record->deal.hands[record->own_seat] = own.set;
    return ARB_OK;
}

static arb_status read_carried(const Reader *reader, Text value, Match *match, arb_error *error) {
    int64_t carried;
    TRY(text_to_integer(value, "the points", 0, ARB_DECK_POINTS, &carried, error));
    if (reader->tags[TAG_MATCH].line && match->format != ARB_TWO_ROUNDS)
        return FAIL(error, ARB_ILLEGAL, "points are carried only in a match of two rounds");
    *match = briscola_match_carrying((int)carried);
    return ARB_OK;
}

static arb_status read_leader(Text value, Deal *deal, arb_error *error) {
    int64_t seat;
    TRY(text_to_integer(value, "the seat", 1, ARB_MOST_SEATS, &seat, error));
    deal->leader = (int)seat - 1;
    return ARB_OK;
}

static arb_status read_deck(Text value, Deal *deal, arb_error *error) {
    int deck;
    TRY(name_find(value, briscola_deck_names, "deck", &deck, error));
    deal->deck = (arb_deck)deck;
    return ARB_OK;
}

static arb_status apply_tag(Reader *reader, Tag tag, Record *record, arb_error *error) {
    Text value = text_of(reader->tags[tag].string);
    arb_briscola_tags *tags = &record->tags;
    Deal *deal = &record->deal;
    switch (tag) {
    case TAG_PLAYERS: return briscola_read_players(value, deal->seats, tags, error);
    case TAG_EVENT: return copy_tag(value, tags->event, sizeof tags->event, error);
    case TAG_DATE: return copy_tag(value, tags->date, sizeof tags->date, error);
    case TAG_NOTE: return copy_tag(value, tags->note, sizeof tags->note, error);
    case TAG_LEVEL: return copy_tag(value, tags->level, sizeof tags->level, error);
    case TAG_SEED: return copy_tag(value, tags->seed, sizeof tags->seed, error);
    case TAG_DECK: return read_deck(value, deal, error);
    case TAG_RULES: return briscola_read_rules(value, &deal->rules, error);
    case TAG_MATCH: return briscola_read_match(value, &record->match, error);
    case TAG_CARRIED: return read_carried(reader, value, &record->match, error);
    case TAG_HANDS: return read_hands(value, record, error);
    case TAG_LEADER: return read_leader(value, deal, error);
    case TAG_STOCK: return briscola_read_stock(value, deal, error);
    case TAG_TURN_UP: return briscola_read_card(value, deal->deck, &reader->turn_up, error);
    default: return briscola_read_trump(value, deal, error);
    }
}

static arb_status start_game(const Reader *reader, Record *record, arb_error *error) {
    const TagValue *tags = reader->tags;
    const Deal *deal = &record->deal;

    if (record->own_hand_only) {
        if (!tags[TAG_TURN_UP].line || tags[TAG_STOCK].line || tags[TAG_TRUMP].line)
            return FAIL(error, ARB_SYNTAX,
                        "a game with ? for a hand has \"turn-up:\", and no stock or trump");
        return briscola_start_own_hand(record, reader->turn_up, error);
    }
    if (deal->stock_count == 0 && !tags[TAG_TRUMP].line)
        return FAIL(error, ARB_SYNTAX, "this game needs \"stock:\" or \"trump:\", or ? for a hand");
    TRY(arb_briscola_start(deal, &record->game, error));
    if (tags[TAG_TURN_UP].line && game_turn_up(&record->game) != reader->turn_up)
        return FAIL(error, ARB_ILLEGAL, "the turn-up, %s, is not the last card of the stock",
                    arb_briscola_card_name(reader->turn_up, deal->deck));
    return ARB_OK;
}

/* A game takes up the match of the one before it, if that goes on between the same players. */
static arb_status join_match(const Record *previous, Record *record, arb_error *error) {
    Match standing = record_standing(previous);
    const Match *match = &record->match;
    if (!record_goes_on(previous) || match->format != standing.format ||
        match->best_of != standing.best_of || previous->deal.seats != record->deal.seats ||
        memcmp(previous->tags.players, record->tags.players, sizeof record->tags.players) != 0)
        return ARB_OK;
    if (match->rounds > 0 && match->points[0] != standing.points[0])
        return FAIL(error, ARB_ILLEGAL, "%d points are carried, but seat 1 took %d in round one",
                    match->points[0], standing.points[0]);
    record->match = standing;
    return ARB_OK;
}

static arb_status finish_tags(Reader *reader, arb_error *error) {
    if (reader->part != IN_TAGS) return ARB_OK;
    Record *record = records_last(reader->records);
    uint64_t line = reader->blamed_line;
    reader->blamed_line = reader->heading_line;
    if (!reader->tags[TAG_HANDS].line)
        return FAIL(error, ARB_SYNTAX, "this game has no \"hands:\"");
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        reader->blamed_line = reader->tags[tag].line;
        arb_status status = reader->blamed_line ? apply_tag(reader, tag, record, error) : ARB_OK;
        if (status != ARB_OK) error_place(error, "%s", tag_names[tag]);
        TRY(status);
    }
    reader->blamed_line = reader->heading_line;
    TRY(start_game(reader, record, error));

    TRY(briscola_check_match(&record->match, &record->game, error));
    if (reader->records->count > 1) TRY(join_match(record - 1, record, error));
    reader->blamed_line = line;
    reader->part = IN_TRICKS;
    return ARB_OK;
}

static arb_status read_heading(Reader *reader, Text version, uint64_t line, arb_error *error) {
    int64_t number;
    TRY(finish_tags(reader, error));
    TRY(text_to_integer(text_trim(version), "the version", 1, INT32_MAX, &number, error));
    if (number > RECORD_VERSION)
        return FAIL(error, ARB_LIMIT, "a record of version %d needs a later Arbitro than this one",
                    (int)number);
    for (Tag tag = 0; tag < TAG_COUNT; tag++) reader->tags[tag].line = 0;
    reader->part = IN_TAGS;
    reader->heading_line = line;
    return briscola_records_add(reader->records, error);
}

static arb_status read_tag(Reader *reader, Text text, uint64_t line, arb_error *error) {
    int tag;
    TRY(name_find(scan_field(&text, ":"), tag_names, "tag", &tag, error));
    if (reader->part == IN_TRICKS)
        return FAIL(error, ARB_SYNTAX,
                    "\"%s:\" comes after a trick; a new game starts with \"briscola record 1\"",
                    tag_names[tag]);
    if (reader->tags[tag].line)
        return FAIL(error, ARB_SYNTAX, "\"%s:\" was already given on line %" PRIu64, tag_names[tag],
                    reader->tags[tag].line);
    reader->tags[tag].line = line;
    text_copy(text_trim(text), reader->tags[tag].string, sizeof reader->tags[tag].string);
    return ARB_OK;
}

/* Takes the "12." that may begin a trick. */
static bool scan_trick_number(Text *text, uint64_t *number) {
    Text rest = *text;
    if (!scan_digits(&rest, number)) return false;
    if (!scan_char(&rest, '.') && !scan_char(&rest, ')') && !scan_char(&rest, ':')) return false;
    *text = rest;
    return true;
}

static arb_status read_trick(Reader *reader, Text text, arb_error *error) {
    TRY(finish_tags(reader, error));
    Record *record = records_last(reader->records);
    const Table *game = &record->game;
    int trick = game->trick_count + 1;
    uint64_t number;
    if (game_cards_down(game) > 0)
        return FAIL(error, ARB_ILLEGAL, "trick %d, before this line, has only %d of its %d cards",
                    trick, game_cards_down(game), game->seats);
    if (scan_trick_number(&text, &number) && number != (uint64_t)trick)
        return FAIL(error, ARB_SYNTAX, "expected trick %d here", trick);
    TRY(briscola_play_moves(scan_field(&text, "#"), record, error));
    if (game->played_count > trick * game->seats)
        return FAIL(error, ARB_ILLEGAL, "trick %d has more than %d cards", trick, game->seats);
    return briscola_check_drawn(record, error);
}

static bool is_tag(Text text) {
    Text before_comment = scan_field(&text, "#");
    return is_letter(scan_peek(&before_comment)) &&
           memchr(before_comment.at, ':', text_size(before_comment));
}

static arb_status read_line(Reader *reader, const Line *line, arb_error *error) {
    char cells[RECORD_LINE_LIMIT];
    Text text = line->text;
    if (scan_peek(&text) == '#') return ARB_OK;
    if (text_size(text) > RECORD_LINE_LIMIT)
        return FAIL(error, ARB_LIMIT, "a record's line has at most %d bytes", RECORD_LINE_LIMIT);
    if (cells_suspected(text)) text = text_trim(cells_unwrap(text, cells));
    if (text_empty(text) || *text.at == '#') return ARB_OK;
    if (scan_phrase(&text, "briscola record"))
        return read_heading(reader, scan_field(&text, "#"), line->number, error);
    if (reader->part == BEFORE_GAMES)
        return FAIL(error, ARB_SYNTAX, "a record starts with \"briscola record 1\", not %s",
                    QUOTED(text));
    return is_tag(text) ? read_tag(reader, text, line->number, error)
                        : read_trick(reader, text, error);
}

static arb_status next_bytes(void *data, char *bytes, size_t capacity, size_t *size,
                             arb_error *error) {
    Text *rest = data;
    (void)error;
    *size = text_size(*rest) < capacity ? text_size(*rest) : capacity;
    memcpy(bytes, rest->at, *size);
    rest->at += *size;
    return ARB_OK;
}

/* Tags are applied only once all are in, so a fault may lie in an earlier line than the last. */
static arb_status read_lines(Reader *reader, Lines *lines, arb_error *error) {
    Line line;
    while (lines_next(lines, &line, error)) {
        reader->blamed_line = line.number;
        TRY(line.status);
        TRY(read_line(reader, &line, error));
    }
    TRY(line.status);
    return finish_tags(reader, error);
}

arb_status briscola_records_read(Text bytes, Records *records, arb_error *error) {
    Reader *reader = calloc(1, sizeof *reader);
    Lines *lines = lines_new(next_bytes, &bytes);
    arb_status status = reader && lines ? ARB_OK : FAIL_MEMORY(error);
    if (status == ARB_OK) {
        reader->records = records;
        status = read_lines(reader, lines, error);
        if (status != ARB_OK) error_place(error, "line %" PRIu64, reader->blamed_line);
        if (status == ARB_OK && reader->part == BEFORE_GAMES)
            status = FAIL(error, ARB_SYNTAX, "there is no game in the record");
    }
    lines_free(lines);
    free(reader);
    return status;
}

arb_status arb_briscola_read_records(const char *bytes, size_t size, arb_briscola_record **records,
                                     size_t *count, arb_error *error) {
    if (!bytes || !records || !count) return FAIL(error, ARB_USAGE, "an argument is NULL");
    Records read = {0};
    arb_status status = briscola_records_read((Text){bytes, bytes + size}, &read, error);
    if (status != ARB_OK) free(read.games);
    *records = status == ARB_OK ? read.games : NULL;
    *count = status == ARB_OK ? read.count : 0;
    return status;
}

void arb_briscola_free_records(arb_briscola_record *records) { free(records); }
