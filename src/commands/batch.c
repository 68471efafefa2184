/* `arbitro batch`: a request a line, a JSON answer a line. */
#include "commands/dispatch.h"
#include "commands/stream.h"
#include "commands/table.h"
#include "commands/words.h"
#include "core/cells.h"

/* JSON is read as it was written, so that a path keeps its every character. Only if that fails
 * are its quotes and spaces taken to be a word processor's. */
static arb_status split(Words *words, Text raw, Text clean, Refusal *error) {
    if (scan_peek(&clean) != '[') return words_from_shell(words, clean, error);
    if (words_from_json(words, raw, error) == ARB_OK) return ARB_OK;
    return words_from_json(words, clean, error);
}

/* No request begins with a quote or a separator, or ends with a separator, but a spreadsheet's. */
static bool is_sheet_row(Text line) {
    return cells_suspected(line) && (*line.at == '"' || line.end[-1] != '"');
}

static arb_status read_request(const Line *line, Words *words, Out *room, Refusal *error) {
    TRY(line->status);
    if (!is_sheet_row(line->text)) return split(words, line->raw, line->text, error);
    if (!out_make_room(room, text_size(line->text))) return REFUSE_MEMORY(error);
    Text cell = cells_unwrap(line->text, room->bytes);
    bool one_cell = !memchr(cell.at, '\t', text_size(cell));
    return split(words, cell, one_cell || *line->text.at != '"' ? cell : line->text, error);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Stream stream;
    const char *path = request->operand_count ? request->operands[0].raw : "-";
    TRY(stream_open(&stream, request, path, reply, error));
    arb_host host = *request->host;
    host.threads = request->search.threads;
    reply->host = &host;
    reply->out.colour = false;
    Words words = {0};
    Out room = {0};
    Line line;
    while (lines_next(stream.lines, &line, error)) {
        arb_status status = read_request(&line, &words, &room, error);
        if (status != ARB_OK) {
            refusal_in(error, "line", line.number);
            reply_refusal(reply, true, error);
        } else if (words.list[0] || scan_peek(&line.text) == '[') {
            bool names_tool = words.list[0] && !strcmp(words.list[0], "arbitro");
            status = dispatch(words.list + names_tool, true, reply);
            reply->out.language = IN_ENGLISH;
        }
        stream_refused(&stream, status);
    }
    reply->host = request->host;
    words_free(&words);
    out_free(&room);
    return stream_close(&stream, line.status);
}

const Command batch_command = {
    .name = "batch",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "answer a request a line, each with a line of JSON",
    .details = "A request is a JSON array of a command's words, or the words as typed in a shell. "
               "Answers come in order and are flushed before each wait, so a program can hold "
               "this open as an engine. Without FILE it reads standard input.",
    .example = "batch <<< 'pokemon duel 3 6'",
    .holds_input = true,
    .run = run,
};
