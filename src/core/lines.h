/* The one reader of text input: bytes as people save them in, clean lines out, in constant memory.
 * It takes UTF-8 and UTF-16, with or without a BOM, and lines ended by LF, CRLF, CR or nothing. */
#ifndef CORE_LINES_H
#define CORE_LINES_H

#include "core/decoder.h"

enum { LINE_LIMIT = 1 << 20 }; /* bytes */

typedef struct {
    Text text;         /* after text_clean; may be empty; valid until the next line is read */
    Text raw;          /* before it */
    uint64_t number;   /* from 1 */
    arb_status status; /* not ARB_OK for a line that is too long or is not text */
} Line;

typedef struct Lines Lines;

/* NULL when out of memory. */
Lines *lines_new(ByteSource *source, void *data);
void lines_free(Lines *lines);

/* False at the end, where line->status says whether the source failed. Reading can go on after a
 * bad line, for which it returns true and fills in `error`. */
bool lines_next(Lines *lines, Line *line, Refusal *error);

typedef arb_status LineFn(const Line *line, void *state, Refusal *error);

/* Hands over every line, blank ones too, and stops at the first fault, putting "line N: " before
 * its message. */
arb_status lines_each(ByteSource *source, void *data, LineFn *take, void *state, Refusal *error);

/* The same for a whole file in memory. */
arb_status lines_each_in(Text bytes, LineFn *take, void *state, Refusal *error);

#endif
