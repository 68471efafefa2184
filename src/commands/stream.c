#include "commands/stream.h"

#include "core/cells.h"

static arb_status flush_and_read(void *data, char *bytes, size_t capacity, size_t *size,
                                 Refusal *error) {
    Stream *stream = data;
    Out *out = &stream->reply->out;
    out_flush(out);
    if (out->status != ARB_OK)
        return REFUSE(error, out->status, "cannot-write-answers", "cannot write the answers");
    return file_read(&stream->file, bytes, capacity, size, error);
}

arb_status stream_open(Stream *stream, const Request *request, const char *path, Reply *reply,
                       Refusal *error) {
    *stream = (Stream){.reply = reply};
    TRY(file_open(request, path, &stream->file, error));
    stream->lines = lines_new(flush_and_read, stream);
    if (stream->lines) return ARB_OK;
    file_close(&stream->file);
    return REFUSE_MEMORY(error);
}

void stream_refused(Stream *stream, arb_status status) {
    /* A line's wrong usage is a refused question, and not wrong usage of the stream itself. */
    if (stream->status == ARB_OK) stream->status = status == ARB_USAGE ? ARB_SYNTAX : status;
}

arb_status stream_close(Stream *stream, arb_status ending) {
    lines_free(stream->lines);
    file_close(&stream->file);
    stream->reply->reported = ending == ARB_OK;
    return ending != ARB_OK ? ending : stream->status;
}

bool stream_wanted(const Request *request) {
    return request->operand_count == 1 && !strcmp(request->operands[0].raw, "-");
}

static arb_status unwrap(Text *line, Out *room, Refusal *error) {
    if (!out_make_room(room, text_size(*line))) return REFUSE_MEMORY(error);
    *line = cells_unwrap(*line, room->bytes);
    return ARB_OK;
}

static bool asks_nothing(Text line, bool hash_numbers) {
    if (text_empty(line)) return true;
    return *line.at == '#' && !(hash_numbers && text_size(line) > 1 && is_digit(line.at[1]));
}

static void refuse_line(const Request *request, Reply *reply, const Line *line, Refusal *error) {
    uint64_t number = line->number;
    refusal_in(error, "line", number);
    reply_refusal(reply, request->json, error);
    if (request->json) return;
    SAY_LINE(&reply->out, "error in line {line} ({kind})", (int64_t)number,
             arb_status_name(line->status));
}

arb_status stream_answer(const Request *request, Reply *reply, LineJudge *judge, void *state,
                         bool hash_numbers, Refusal *error) {
    Stream stream;
    TRY(stream_open(&stream, request, "-", reply, error));
    Out room = {0};
    Line line;
    while (lines_next(stream.lines, &line, error)) {
        if (line.status == ARB_OK && cells_suspected(line.text)) {
            line.status = unwrap(&line.text, &room, error);
        }
        if (line.status == ARB_OK && !asks_nothing(line.text, hash_numbers)) {
            reply->line = line.number;
            line.status = judge(line.text, state, reply, error);
        }
        if (reply->warnings.count > 0) reply_end_warnings(reply, request->json);
        if (line.status == ARB_OK) continue;
        refuse_line(request, reply, &line, error);
        stream_refused(&stream, line.status);
    }
    out_free(&room);
    return stream_close(&stream, line.status);
}
