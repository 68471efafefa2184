#include "core/lines.h"

#include "core/clean.h"
#include "core/list.h"

#include <stdlib.h>

struct Lines {
    Decoder decoder;
    char *bytes, *clean;
    size_t capacity, clean_capacity;
    size_t start, end; /* of the bytes not yet handed over */
    size_t odd_until;  /* bytes from here on are plain ASCII, and need no cleaning */
    uint64_t number;
    bool after_cr; /* an LF that comes next belongs to the line before */
    bool skipping; /* the rest of a line that was refused as too long */
    bool ended;
};

Lines *lines_new(ByteSource *source, void *data) {
    Lines *lines = calloc(1, sizeof *lines);
    if (!lines) return NULL;
    lines->decoder.source = source;
    lines->decoder.data = data;
    return lines;
}

void lines_free(Lines *lines) {
    if (!lines) return;
    free(lines->bytes);
    free(lines->clean);
    free(lines);
}

/* No early exit, so that the compiler makes it a vector loop. */
static bool is_plain(const char *bytes, size_t size) {
    unsigned char seen = 0;
    for (size_t i = 0; i < size; i++) seen |= (unsigned char)(bytes[i] | (bytes[i] - 1));
    return seen < 0x80;
}

/* Turns CRLF and CR into LF, and returns the new size. */
static size_t unify_newlines(Lines *lines, char *bytes, size_t size) {
    if (!lines->after_cr && !memchr(bytes, '\r', size)) return size;
    size_t kept = 0;
    bool after_cr = lines->after_cr;
    for (size_t i = 0; i < size; i++) {
        char c = bytes[i];
        if (c != '\n' || !after_cr) bytes[kept++] = (char)(c == '\r' ? '\n' : c);
        after_cr = c == '\r';
    }
    lines->after_cr = after_cr;
    return kept;
}

static arb_status read_more(Lines *lines, Refusal *error) {
    size_t held = lines->end - lines->start, size = 0;
    if (lines->bytes && lines->start > 0) memmove(lines->bytes, lines->bytes + lines->start, held);
    lines->odd_until = lines->odd_until > lines->start ? held : 0;
    lines->start = 0;
    lines->end = held;
    char *bytes = list_reserve(lines->bytes, &lines->capacity, held + DECODER_CHUNK, 1);
    if (!bytes) return REFUSE_MEMORY(error);
    lines->bytes = bytes;
    TRY(decoder_read(&lines->decoder, bytes + held, DECODER_CHUNK, &size, error));
    lines->ended = size == 0;
    size = unify_newlines(lines, bytes + held, size);
    lines->end += size;
    if (!is_plain(bytes + held, size)) lines->odd_until = lines->end;
    return ARB_OK;
}

static arb_status clean_line(Lines *lines, Line *line, Refusal *error) {
    char *clean = list_reserve(lines->clean, &lines->clean_capacity, text_size(line->raw), 1);
    if (!clean) return REFUSE_MEMORY(error);
    lines->clean = clean;
    arb_status status = text_clean(line->raw, clean, &line->text, error);
    /* A spreadsheet's plain "CSV" is in the system's old code page. */
    if (status != ARB_OK) REFUSAL_APPEND(error, " (in a spreadsheet, save as \"CSV UTF-8\")");
    return status;
}

/* A file for Excel may begin with a line such as "sep=;", which is no part of its contents. */
static bool names_separator(Text line) {
    return (text_size(line) == 4 || text_size(line) == 5) && !memcmp(line.at, "sep=", 4);
}

/* Hands over `size` bytes as a line, and passes `newlines` more. */
static void take_line(Lines *lines, size_t size, size_t newlines, Line *line, Refusal *error) {
    const char *at = lines->bytes + lines->start;
    bool maybe_odd = lines->start < lines->odd_until;
    lines->start += size + newlines;
    line->number = ++lines->number;
    line->raw = (Text){at, at + size};
    line->text = text_trim(line->raw);
    line->status = ARB_OK;
    if (size > LINE_LIMIT) {
        line->status = REFUSE(error, ARB_LIMIT, "line-too-long",
                              "the line is longer than {most} bytes", LINE_LIMIT);
    } else if (maybe_odd && !is_plain(at, size)) {
        line->status = clean_line(lines, line, error);
    }
    if (line->number == 1 && names_separator(line->text)) line->text.end = line->text.at;
}

bool lines_next(Lines *lines, Line *line, Refusal *error) {
    for (size_t searched = 0;;) {
        size_t held = lines->end - lines->start;
        const char *at = lines->bytes ? lines->bytes + lines->start : "";
        const char *newline = memchr(at + searched, '\n', held - searched);
        size_t size = newline ? (size_t)(newline - at) : held;
        if (lines->skipping) {
            lines->start += size + (newline != NULL);
            lines->skipping = !newline;
            if (newline) continue;
        } else if (newline || size > LINE_LIMIT || (lines->ended && size > 0)) {
            lines->skipping = !newline;
            take_line(lines, size, newline != NULL, line, error);
            return true;
        } else {
            searched = held;
        }
        line->status = ARB_OK;
        if (lines->ended) return false;
        line->status = read_more(lines, error);
        if (line->status != ARB_OK) return false;
    }
}

arb_status lines_each(ByteSource *source, void *data, LineFn *take, void *state, Refusal *error) {
    Lines *lines = lines_new(source, data);
    if (!lines) return REFUSE_MEMORY(error);
    Line line;
    while (lines_next(lines, &line, error)) {
        if (line.status == ARB_OK) line.status = take(&line, state, error);
        if (line.status == ARB_OK) continue;
        refusal_in(error, "line", line.number);
        break;
    }
    lines_free(lines);
    return line.status;
}

static arb_status read_memory(void *data, char *bytes, size_t capacity, size_t *size,
                              Refusal *error) {
    (void)error;
    Text *rest = data;
    *size = text_size(*rest) < capacity ? text_size(*rest) : capacity;
    if (*size == 0) return ARB_OK;
    memcpy(bytes, rest->at, *size);
    rest->at += *size;
    return ARB_OK;
}

arb_status lines_each_in(Text bytes, LineFn *take, void *state, Refusal *error) {
    return lines_each(read_memory, &bytes, take, state, error);
}
