#include "magic/notation/log/reader.h"

#include "magic/notation/log/event.h"
#include "magic/notation/log/game_record.h"

#include <stdlib.h>

enum { ENDING_SIZE = 64 };

struct arb_magic_log {
    enum { READING, FINISHED, REFUSED } stage;
    enum { AT_LINE_START, IN_CHATTER, IN_EVENT } place;
    bool expects_event; /* the last line that was not blank announced one */
    bool has_events, is_detailed, is_brief, has_begun;
    size_t ending_size;
    char ending[ENDING_SIZE]; /* of the line so far */
    GameRecord record;
    EventReader events;
    ChunkDecoder chunks;
    char text[DECODER_CHUNK];
};

LogReader *log_reader_new(void) {
    LogReader *reader = calloc(1, sizeof *reader);
    if (reader) event_reader_start(&reader->events, game_record_take, &reader->record);
    return reader;
}

void log_reader_free(LogReader *reader) {
    if (!reader) return;
    event_reader_free(&reader->events);
    game_record_free(&reader->record);
    free(reader);
}

static void keep_ending(LogReader *reader, Text part) {
    if (text_size(part) > ENDING_SIZE) part.at = part.end - ENDING_SIZE;
    size_t kept =
        (size_t)least_of((int64_t)reader->ending_size, ENDING_SIZE - (int64_t)text_size(part));
    memmove(reader->ending, reader->ending + reader->ending_size - kept, kept);
    memcpy(reader->ending + kept, part.at, text_size(part));
    reader->ending_size = kept + text_size(part);
}

static bool is_blank(char c) { return is_space(c) || c == '\r' || c == '\n'; }

static bool ends_with(const LogReader *reader, const char *words) {
    size_t size = reader->ending_size, wanted = strlen(words);
    while (size > 0 && is_blank(reader->ending[size - 1])) size--;
    return size >= wanted && !memcmp(reader->ending + size - wanted, words, wanted);
}

static arb_status end_line(LogReader *reader, Refusal *error) {
    if (reader->place == IN_EVENT) {
        TRY(event_end(&reader->events, error));
        if (reader->events.is_broken) game_record_miss(&reader->record);
    } else if (reader->place == IN_CHATTER) {
        reader->expects_event = ends_with(reader, "GreToClientEvent");
        reader->is_detailed |= ends_with(reader, "DETAILED LOGS: ENABLED");
        reader->is_brief |= ends_with(reader, "DETAILED LOGS: DISABLED");
    }
    reader->place = AT_LINE_START;
    reader->ending_size = 0;
    return ARB_OK;
}

/* In place of a large event Arena writes "[Message summarized because ...]". */
static void start_line(LogReader *reader, char first) {
    bool is_event = reader->expects_event && first == '{';
    if (reader->expects_event && first == '[') game_record_miss(&reader->record);
    if (is_event) event_begin(&reader->events);
    reader->has_events |= is_event;
    reader->place = is_event ? IN_EVENT : IN_CHATTER;
    reader->expects_event = false;
}

static arb_status take_text(LogReader *reader, Text text, Refusal *error) {
    while (!text_empty(text)) {
        if (reader->place == AT_LINE_START && is_blank(*text.at)) {
            text.at++;
            continue;
        }
        if (reader->place == AT_LINE_START) start_line(reader, *text.at);
        const char *newline = memchr(text.at, '\n', text_size(text));
        Text part = {text.at, newline ? newline : text.end};
        if (reader->place == IN_EVENT) TRY(event_feed(&reader->events, part, error));
        if (reader->place == IN_CHATTER) keep_ending(reader, part);
        if (newline) TRY(end_line(reader, error));
        text.at = part.end;
    }
    return ARB_OK;
}

static arb_status take_chunk(LogReader *reader, Text chunk, Refusal *error) {
    reader->chunks.chunk = chunk;
    for (size_t size; (size = chunk_decode(&reader->chunks, reader->text)) > 0;) {
        if (!reader->has_begun && size > 1 && !memcmp(reader->text, "\37\213", 2))
            return REFUSE(error, ARB_SYNTAX, "gzipped-file", "this is a gzip file; unpack it");
        reader->has_begun = true;
        TRY(take_text(reader, (Text){reader->text, reader->text + size}, error));
    }
    return ARB_OK;
}

static arb_status refuse_closed(Refusal *error) {
    return REFUSE(error, ARB_USAGE, "log-closed",
                  "this log has been finished, or has been refused");
}

arb_status log_reader_feed(LogReader *reader, Text chunk, Refusal *error) {
    if (reader->stage != READING) return refuse_closed(error);
    arb_status status = take_chunk(reader, chunk, error);
    if (status != ARB_OK) reader->stage = REFUSED;
    return status;
}

static arb_status check_detail(const LogReader *reader, Refusal *error) {
    if (reader->has_events || reader->is_detailed) return ARB_OK;
    if (reader->is_brief) {
        REFUSAL_SET(error, ARB_SYNTAX, "log-not-detailed",
                    "this log was written without detailed logging, so it has no games");
    } else {
        REFUSAL_SET(error, ARB_SYNTAX, "not-a-log",
                    "this is not Arena's Player.log, or it was written without detailed logging");
    }
    REFUSAL_APPEND(error, "; in Arena open Options, then Account, tick \"Detailed Logs (Plugin "
                          "Support)\", and start Arena again");
    return ARB_SYNTAX;
}

arb_status log_reader_end(LogReader *reader, Refusal *error) {
    if (reader->stage != READING) return refuse_closed(error);
    reader->stage = REFUSED;
    reader->chunks.ended = true;
    TRY(take_chunk(reader, text_of(""), error));
    TRY(end_line(reader, error));
    TRY(game_record_close(&reader->record, error));
    TRY(check_detail(reader, error));
    reader->stage = FINISHED;
    return ARB_OK;
}

const LogGames *log_reader_games(const LogReader *reader) {
    static const LogGames none;
    return reader->stage == FINISHED ? &reader->record.games : &none;
}
