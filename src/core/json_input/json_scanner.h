/* JSON of any size, a window at a time: one value after another, but no bare number or word, each
 * held to the grammar. A listener hears of the tokens, but only inside the objects and arrays that
 * it enters. What it hears, and what is refused, does not depend on where the windows end. */
#ifndef CORE_JSON_INPUT_JSON_SCANNER_H
#define CORE_JSON_INPUT_JSON_SCANNER_H

#include "core/json_input/json_fault.h"
#include "core/out.h"

enum {
    JSON_DEPTH_LIMIT = 1 << 20,
    JSON_LOOKAHEAD = 96 /* left at a window's end: more than a refusal quotes */
};

typedef enum {
    JSON_OBJECT,
    JSON_ARRAY,
    JSON_END, /* of one that was entered */
    JSON_KEY,
    JSON_STRING,
    JSON_LONG_STRING, /* past the limit, so that it can only be passed over */
    JSON_LITERAL,
    JSON_NO_VALUE /* where one is due; the scanner refuses it if the listener does not */
} JsonKind;

/* `text` is a key or a string without its quotes, for json_decode. A key past the limit has none.
 */
typedef arb_status JsonListener(void *data, JsonKind kind, Text text, Refusal *error);

typedef enum {
    EXPECT_VALUE,
    EXPECT_VALUE_OR_END,
    EXPECT_KEY,
    EXPECT_KEY_OR_END,
    EXPECT_COLON,
    EXPECT_COMMA_OR_END
} JsonExpectation;

/* Set `listener` and `data`, and zero the rest. */
typedef struct {
    JsonListener *listener;
    void *data;

    JsonExpectation expected;
    Out closers;          /* the bracket that ends each open object or array */
    char closer;          /* the innermost of them, or 0 */
    size_t entered;       /* how many of them the listener has entered */
    uint64_t passed;      /* bytes before the window */
    uint64_t line_breaks; /* before the token */
    uint64_t after_cr;    /* the byte at which an LF would be part of a CRLF */
    Text window;
    const char *token;
    const char *odd;       /* json_find_odd_byte, from the latest string on */
    JsonPlace long_string; /* of the one that is being passed over; zeros when none is */
} JsonScanner;

/* Takes as much from the front of the window as can be judged yet. The next window must start with
 * the rest, which is at most JSON_TOKEN_LIMIT and JSON_LOOKAHEAD together. */
arb_status json_scan(JsonScanner *scanner, Text *window, bool is_last, Refusal *error);
void json_scanner_free(JsonScanner *scanner);

/* For the listener, about the token that it is hearing of. */
static inline void json_enter(JsonScanner *scanner) { scanner->entered++; }
JsonPlace json_place(const JsonScanner *scanner);
Text json_found(const JsonScanner *scanner); /* the start of the line from it on, to quote */

#endif
