#include "core/json.h"

#include "core/unicode.h"

#include <assert.h>

static bool is_bare(char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }

static void write_special(Out *out, Text *text) {
    const char *start = text->at;
    uint32_t c = scan_character(text);
    if (c == '"' || c == '\\' || c == '\n') {
        out_char(out, '\\');
        out_char(out, (char)(c == '\n' ? 'n' : c));
    } else if (c == NOT_A_CHARACTER || is_control(c)) {
        out_format(out, "\\u%04x", c == NOT_A_CHARACTER ? 0xFFFD : (unsigned)c);
    } else {
        out_bytes(out, start, (size_t)(text->at - start));
    }
}

static void write_string(Out *out, Text text) {
    out_char(out, '"');
    while (!text_empty(text)) {
        const char *start = text.at;
        while (is_bare(scan_peek(&text))) text.at++;
        out_bytes(out, start, (size_t)(text.at - start));
        if (!text_empty(text)) write_special(out, &text);
    }
    out_char(out, '"');
}

static void start_value(Json *json, const char *key) {
    assert((key != NULL) == (json->depth > 0 && !(json->in_array & 1)));
    if (json->needs_comma) out_char(json->out, ',');
    json->needs_comma = true;
    if (!key) return;
    write_string(json->out, text_of(key));
    out_char(json->out, ':');
}

static void open_level(Json *json, const char *key, bool array) {
    start_value(json, key);
    out_char(json->out, array ? '[' : '{');
    json->depth++;
    json->in_array = json->in_array << 1 | array;
    json->needs_comma = false;
}

void json_open_object(Json *json, const char *key) { open_level(json, key, false); }
void json_open_array(Json *json, const char *key) { open_level(json, key, true); }

void json_close(Json *json) {
    assert(json->depth > 0);
    out_char(json->out, json->in_array & 1 ? ']' : '}');
    json->in_array >>= 1;
    json->needs_comma = --json->depth > 0;
    if (json->depth == 0) out_char(json->out, '\n');
}

void json_add_null(Json *json, const char *key) {
    start_value(json, key);
    out_string(json->out, "null");
}

void json_add_bool(Json *json, const char *key, bool value) {
    start_value(json, key);
    out_string(json->out, value ? "true" : "false");
}

void json_add_integer(Json *json, const char *key, int64_t value) {
    start_value(json, key);
    out_integer(json->out, value);
}

void json_add_fraction(Json *json, const char *key, int64_t numerator, int64_t denominator) {
    start_value(json, key);
    out_fraction(json->out, numerator, denominator);
}

void json_add_text(Json *json, const char *key, Text text) {
    start_value(json, key);
    write_string(json->out, text);
}

void json_add_string(Json *json, const char *key, const char *string) {
    if (string) {
        json_add_text(json, key, text_of(string));
    } else {
        json_add_null(json, key);
    }
}

void json_add_written(Json *json, const char *key, Out *scratch) {
    json_add_text(json, key, out_contents(scratch));
    if (json->out->status == ARB_OK) json->out->status = scratch->status;
    scratch->size = 0;
}
