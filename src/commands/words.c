#include "commands/words.h"

#include "core/list.h"
#include "core/unicode.h"

#include <stdlib.h>

typedef struct {
    Text line, rest;
    Out *out;
    Refusal *error;
} Splitter;

static Splitter start(Words *words, Text line, Refusal *error) {
    words->bytes.size = 0;
    words->bytes.status = ARB_OK;
    return (Splitter){line, line, &words->bytes, error};
}

static arb_status expected(const Splitter *splitter, const char *what) {
    size_t column = (size_t)(splitter->rest.at - splitter->line.at) + 1;
    REFUSAL_SET(splitter->error, ARB_SYNTAX, "request-unreadable",
                "expected {expected} at column {column}", what, column);
    refusal_mark_number(splitter->error, "column", column);
    return ARB_SYNTAX;
}

static arb_status make_list(Words *words, Refusal *error) {
    if (words->bytes.status != ARB_OK) return REFUSE_MEMORY(error);
    Text rest = out_contents(&words->bytes);
    for (size_t count = 0;; count++) {
        const char **list = list_reserve(words->list, &words->capacity, count + 1, sizeof *list);
        if (!list) return REFUSE_MEMORY(error);
        words->list = list;
        list[count] = text_empty(rest) ? NULL : rest.at;
        if (!list[count]) return ARB_OK;
        rest.at += strlen(rest.at) + 1;
    }
}

/* Takes the uXXXX of a JSON escape. */
static bool scan_utf16_unit(Text *text, uint32_t *unit) {
    if (text_size(*text) < 5 || *text->at != 'u') return false;
    *unit = 0;
    for (int i = 1; i < 5; i++) {
        char c = to_lower(text->at[i]);
        if (!is_digit(c) && (c < 'a' || c > 'f')) return false;
        *unit = *unit << 4 | (uint32_t)(is_digit(c) ? c - '0' : c - 'a' + 10);
    }
    text->at += 5;
    return true;
}

static arb_status take_json_escape(Splitter *splitter) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    Text *rest = &splitter->rest;
    const char *letter = scan_peek(rest) ? strchr(letters, *rest->at) : NULL;
    if (letter) {
        out_char(splitter->out, meanings[letter - letters]);
        rest->at++;
        return ARB_OK;
    }
    uint32_t c, low;
    if (!scan_utf16_unit(rest, &c) || c == 0) return expected(splitter, "a character's escape");
    if ((c & 0xFC00) == 0xD800 && scan_peek(rest) == '\\') {
        rest->at++;
        if (!scan_utf16_unit(rest, &low) || (low & 0xFC00) != 0xDC00) {
            return expected(splitter, "the second half of a surrogate pair");
        }
        c = utf16_join(c, low);
    }
    char bytes[UTF8_MAX];
    out_bytes(splitter->out, bytes, utf8_encode(c, bytes));
    return ARB_OK;
}

static arb_status take_json_word(Splitter *splitter) {
    Text *rest = &splitter->rest;
    if (!scan_char(rest, '"')) {
        const char *first = rest->at;
        while (scan_peek(rest) && strchr("0123456789+-.eE", *rest->at)) rest->at++;
        out_bytes(splitter->out, first, (size_t)(rest->at - first));
        return rest->at > first ? ARB_OK : expected(splitter, "a word in double quotes");
    }
    while (!text_empty(*rest)) {
        char c = *rest->at++;
        if (c == '"') return ARB_OK;
        if (c == '\\') {
            TRY(take_json_escape(splitter));
        } else {
            out_char(splitter->out, c);
        }
    }
    return expected(splitter, "a closing quote");
}

arb_status words_from_json(Words *words, Text line, Refusal *error) {
    Splitter splitter = start(words, line, error);
    if (!scan_char(&splitter.rest, '[')) return expected(&splitter, "[");
    while (!scan_char(&splitter.rest, ']')) {
        TRY(take_json_word(&splitter));
        out_char(splitter.out, 0);
        if (!scan_char(&splitter.rest, ',') && scan_peek(&splitter.rest) != ']') {
            return expected(&splitter, "a comma or ]");
        }
    }
    scan_spaces(&splitter.rest);
    if (!text_empty(splitter.rest)) return expected(&splitter, "the end of the line");
    return make_list(words, error);
}

/* From after the opening quote. In double quotes a backslash escapes only what a shell's does. */
static arb_status take_quoted(Splitter *splitter, char quote) {
    Text *rest = &splitter->rest;
    while (!text_empty(*rest)) {
        char c = *rest->at++;
        if (c == quote) return ARB_OK;
        if (quote == '"' && c == '\\' && scan_peek(rest) && strchr("\"\\$`", *rest->at)) {
            c = *rest->at++;
        }
        out_char(splitter->out, c);
    }
    return expected(splitter, "a closing quote");
}

static arb_status take_shell_word(Splitter *splitter) {
    Text *rest = &splitter->rest;
    char previous = 0;
    while (!text_empty(*rest) && !is_space(*rest->at)) {
        char c = *rest->at++;
        bool apostrophe = is_letter(previous) && is_letter(scan_peek(rest));
        if (c == '"' || (c == '\'' && !apostrophe)) {
            TRY(take_quoted(splitter, c));
        } else {
            if (c == '\\' && !text_empty(*rest)) c = *rest->at++;
            out_char(splitter->out, c);
        }
        previous = c;
    }
    return ARB_OK;
}

/* #25 is a Pokémon's number. */
static bool starts_comment(Text rest) {
    return scan_char(&rest, '#') && !is_digit(scan_peek(&rest));
}

arb_status words_from_shell(Words *words, Text line, Refusal *error) {
    Splitter splitter = start(words, text_trim(line), error);
    while (!text_empty(splitter.rest) && !starts_comment(splitter.rest)) {
        TRY(take_shell_word(&splitter));
        out_char(splitter.out, 0);
        scan_spaces(&splitter.rest);
    }
    return make_list(words, error);
}

void words_free(Words *words) {
    out_free(&words->bytes);
    free(words->list);
}
