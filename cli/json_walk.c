#include "cli/json_walk.h"

#include <inttypes.h>

static uint64_t place(const Walk *walk) { return walk->passed - text_size(walk->rest) + 1; }

static arb_status read_chunk(Walk *walk, arb_error *error) {
    size_t size = 0;
    TRY(decoder_read(&walk->decoder, walk->chunk, sizeof walk->chunk, &size, error));
    walk->rest = (Text){walk->chunk, walk->chunk + size};
    walk->passed += size;
    return ARB_OK;
}

arb_status walk_refuse(const Walk *walk, const char *expected, arb_error *error) {
    if (text_empty(walk->rest))
        return FAIL(error, ARB_SYNTAX,
                    "the file is cut off after byte %" PRIu64 "; download it again", walk->passed);
    Text rest = walk->rest, found = scan_field(&rest, "\r\n");
    return FAIL(error, ARB_SYNTAX, "byte %" PRIu64 ": expected %s, not %s", place(walk), expected,
                QUOTED(found));
}

static bool is_blank(char c) { return c != 0 && strchr(" \n\r\t\xEF\xBB\xBF", c) != NULL; }

arb_status walk_peek(Walk *walk, char *next, arb_error *error) {
    for (;; walk->rest.at++) {
        if (text_empty(walk->rest)) TRY(read_chunk(walk, error));
        *next = scan_peek(&walk->rest);
        if (*next == 0 && !text_empty(walk->rest)) return walk_refuse(walk, "JSON", error);
        if (*next == '"' || !is_blank(*next)) return ARB_OK;
    }
}

typedef struct {
    size_t depth;
    bool in_string, escaped, ended;
} Skim;

/* Passes as much of a value as the text holds. */
static const char *skim_some(Skim *skim, const char *at, const char *end) {
    while (at < end && !skim->ended) {
        if (skim->escaped) {
            skim->escaped = false;
            at++;
        } else if (skim->in_string) {
            while (at < end && *at != '"' && *at != '\\') at++;
            if (at == end) break;
            skim->in_string = skim->escaped = *at++ == '\\';
            skim->ended = !skim->in_string && skim->depth == 0;
        } else {
            char c = *at;
            bool closes = c == ']' || c == '}';
            if (skim->depth == 0 && (closes || c == ',')) { /* after a number or a word */
                skim->ended = true;
                break;
            }
            at++;
            skim->in_string = c == '"';
            skim->depth += c == '[' || c == '{';
            skim->ended = closes && --skim->depth == 0;
        }
    }
    return at;
}

/* With `keep`, its text goes to walk->value. */
static arb_status take_value(Walk *walk, bool keep, arb_error *error) {
    char next;
    TRY(walk_peek(walk, &next, error));
    if (next == 0 || !strchr("\"[{-0123456789tfn", next))
        return walk_refuse(walk, "a value", error);
    Out *kept = &walk->value;
    kept->size = 0;
    for (Skim skim = {0}; !skim.ended;) {
        if (text_empty(walk->rest)) TRY(read_chunk(walk, error));
        if (text_empty(walk->rest)) return walk_refuse(walk, "more", error);
        const char *start = walk->rest.at;
        walk->rest.at = skim_some(&skim, start, walk->rest.end);
        if (!keep) continue;
        out_bytes(kept, start, (size_t)(walk->rest.at - start));
        if (kept->status != ARB_OK) return FAIL_MEMORY(error);
        if (kept->size > WALK_VALUE_LIMIT)
            return FAIL(error, ARB_LIMIT, "byte %" PRIu64 ": a value is longer than %d bytes",
                        place(walk) - kept->size, WALK_VALUE_LIMIT);
    }
    return ARB_OK;
}

arb_status walk_skip(Walk *walk, arb_error *error) { return take_value(walk, false, error); }

arb_status walk_load(Walk *walk, json_t **value, arb_error *error) {
    TRY(take_value(walk, true, error));
    json_error_t fault;
    *value = json_loadb(walk->value.bytes, walk->value.size, JSON_DECODE_ANY, &fault);
    if (*value) return ARB_OK;
    return FAIL(error, ARB_SYNTAX, "byte %" PRIu64 ": %s", place(walk) - walk->value.size,
                fault.text);
}

static arb_status take_mark(Walk *walk, char mark, const char *expected, arb_error *error) {
    char next;
    TRY(walk_peek(walk, &next, error));
    if (next != mark) return walk_refuse(walk, expected, error);
    walk->rest.at++;
    return ARB_OK;
}

static arb_status take_key(Walk *walk, char key[WALK_KEY_SIZE], arb_error *error) {
    char next;
    TRY(walk_peek(walk, &next, error));
    if (next != '"') return walk_refuse(walk, "a key", error);
    TRY(take_value(walk, true, error));
    Text quoted = out_contents(&walk->value);
    text_copy((Text){quoted.at + 1, quoted.end - 1}, key, WALK_KEY_SIZE);
    return take_mark(walk, ':', "a colon", error);
}

arb_status walk_each(Walk *walk, WalkFn *take, void *data, arb_error *error) {
    bool is_object = *walk->rest.at++ == '{';
    char next, closing = is_object ? '}' : ']', key[WALK_KEY_SIZE];
    for (bool first = true;; first = false) {
        TRY(walk_peek(walk, &next, error));
        if (next == closing) break;
        if (!first) TRY(take_mark(walk, ',', "a comma", error));
        if (is_object) TRY(take_key(walk, key, error));
        TRY(take(walk, is_object ? key : NULL, data, error));
    }
    walk->rest.at++;
    return ARB_OK;
}
