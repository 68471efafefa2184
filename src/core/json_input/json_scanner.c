/* jsmn finds the strings, literals and opening brackets, a batch at a time. It takes commas and
 * colons anywhere and any word for a literal, and it forgets the brackets of earlier batches, so
 * the grammar is followed here, over its tokens and the marks between them. */
#include "core/json_input/json_scanner.h"

#include "core/json_input/json_text.h"

#define JSMN_STATIC
#define JSMN_PARENT_LINKS /* without them each comma searches the batch */
#include <jsmn.h>

enum { BATCH_TOKENS = 256 };

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static uint64_t byte_number(const JsonScanner *scanner, const char *at) {
    return scanner->passed + (uint64_t)(at - scanner->window.at) + 1;
}

JsonPlace json_place(const JsonScanner *scanner) {
    return (JsonPlace){byte_number(scanner, scanner->token), scanner->line_breaks + 1};
}

Text json_found(const JsonScanner *scanner) {
    Text rest = {scanner->token, scanner->window.end};
    if (text_size(rest) > JSON_LOOKAHEAD) rest.end = rest.at + JSON_LOOKAHEAD;
    return scan_field(&rest, "\r\n");
}

static arb_status refuse_cut_off(const JsonScanner *scanner, Refusal *error) {
    REFUSAL_SET(error, ARB_SYNTAX, "file-cut-off",
                "the file is cut off after byte {size}; download it again",
                scanner->passed + text_size(scanner->window));
    refusal_mark_number(error, "line", scanner->line_breaks + 1);
    return ARB_SYNTAX;
}

static bool expects_value(const JsonScanner *scanner) {
    return scanner->expected == EXPECT_VALUE || scanner->expected == EXPECT_VALUE_OR_END;
}

static bool expects_key(const JsonScanner *scanner) {
    return scanner->expected == EXPECT_KEY || scanner->expected == EXPECT_KEY_OR_END;
}

static arb_status tell(JsonScanner *scanner, JsonKind kind, const char *token, Text text,
                       Refusal *error) {
    if (scanner->closers.size > scanner->entered) return ARB_OK;
    scanner->token = token;
    return scanner->listener(scanner->data, kind, text, error);
}

static arb_status refuse_unexpected(JsonScanner *scanner, const char *at, Refusal *error) {
    scanner->token = at;
    Text found = json_found(scanner);
    if (expects_value(scanner)) {
        TRY(tell(scanner, JSON_NO_VALUE, at, (Text){at, at}, error));
        REFUSAL_SET(error, ARB_SYNTAX, "json-expected-value", "expected a value, not {found}",
                    found);
    } else if (expects_key(scanner)) {
        REFUSAL_SET(error, ARB_SYNTAX, "json-expected-key", "expected a key, not {found}", found);
    } else if (scanner->expected == EXPECT_COLON) {
        REFUSAL_SET(error, ARB_SYNTAX, "json-expected-colon", "expected a colon, not {found}",
                    found);
    } else {
        REFUSAL_SET(error, ARB_SYNTAX, "json-expected-comma", "expected a comma, not {found}",
                    found);
    }
    return json_blame(json_place(scanner), ARB_SYNTAX, error);
}

static void end_value(JsonScanner *scanner) {
    scanner->expected = scanner->closer ? EXPECT_COMMA_OR_END : EXPECT_VALUE;
}

static arb_status take_opener(JsonScanner *scanner, const char *at, Refusal *error) {
    if (!expects_value(scanner)) return refuse_unexpected(scanner, at, error);
    if (scanner->closers.size == JSON_DEPTH_LIMIT) {
        scanner->token = at;
        REFUSAL_SET(error, ARB_LIMIT, "json-too-deep", "values are nested more than {most} deep",
                    JSON_DEPTH_LIMIT);
        return json_blame(json_place(scanner), ARB_LIMIT, error);
    }
    bool is_object = *at == '{';
    TRY(tell(scanner, is_object ? JSON_OBJECT : JSON_ARRAY, at, (Text){at, at}, error));
    scanner->expected = is_object ? EXPECT_KEY_OR_END : EXPECT_VALUE_OR_END;
    scanner->closer = is_object ? '}' : ']';
    out_char(&scanner->closers, scanner->closer);
    return scanner->closers.status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
}

static arb_status take_closer(JsonScanner *scanner, const char *at, Refusal *error) {
    bool may_end = scanner->expected == EXPECT_COMMA_OR_END ||
                   scanner->expected == EXPECT_KEY_OR_END ||
                   scanner->expected == EXPECT_VALUE_OR_END;
    if (!may_end || *at != scanner->closer) return refuse_unexpected(scanner, at, error);
    TRY(tell(scanner, JSON_END, at, (Text){at, at}, error));
    size_t depth = --scanner->closers.size;
    if (scanner->entered > depth) scanner->entered = depth;
    scanner->closer = (char)(depth > 0 ? scanner->closers.bytes[depth - 1] : 0);
    end_value(scanner);
    return ARB_OK;
}

static void take_line_break(JsonScanner *scanner, const char *at) {
    uint64_t byte = byte_number(scanner, at);
    scanner->line_breaks += *at == '\r' || byte != scanner->after_cr;
    if (*at == '\r') scanner->after_cr = byte + 1;
}

/* What lies between tokens: white space, commas, colons and closing brackets. */
static inline arb_status take_marks(JsonScanner *scanner, Text marks, Refusal *error) {
    for (const char *at = marks.at; at < marks.end; at++) {
        if (*at == ':' && scanner->expected == EXPECT_COLON) {
            scanner->expected = EXPECT_VALUE;
        } else if (*at == ',' && scanner->expected == EXPECT_COMMA_OR_END) {
            scanner->expected = scanner->closer == '}' ? EXPECT_KEY : EXPECT_VALUE;
        } else if (*at == '\n' || *at == '\r') {
            take_line_break(scanner, at);
        } else if (!is_space(*at)) {
            TRY(take_closer(scanner, at, error));
        }
    }
    return ARB_OK;
}

static inline arb_status take_key_or_value(JsonScanner *scanner, JsonKind kind, const char *quote,
                                           Text text, Refusal *error) {
    if (expects_key(scanner)) {
        scanner->expected = EXPECT_COLON;
        return tell(scanner, JSON_KEY, quote, text, error);
    }
    end_value(scanner);
    return tell(scanner, kind, quote, text, error);
}

/* jsmn has checked the escapes, and takes any other byte. */
static arb_status check_odd_bytes(JsonScanner *scanner, Text string, Refusal *error) {
    if (scanner->odd < string.at)
        scanner->odd = json_find_odd_byte((Text){string.at, scanner->window.end});
    Text rest = {scanner->odd, scanner->window.end};
    StringFault fault = json_pass_characters(&rest, string.end);
    if (fault == STRING_SOUND) return ARB_OK;
    scanner->token = string.at - 1;
    return json_refuse_string(json_place(scanner), fault, error);
}

static arb_status take_string(JsonScanner *scanner, Text string, Refusal *error) {
    const char *quote = string.at - 1;
    if (!expects_key(scanner) && !expects_value(scanner))
        return refuse_unexpected(scanner, quote, error);
    if (scanner->odd < string.end) TRY(check_odd_bytes(scanner, string, error));
    return take_key_or_value(scanner, JSON_STRING, quote, string, error);
}

static arb_status take_literal(JsonScanner *scanner, Text literal, Refusal *error) {
    if (!scanner->closer || !expects_value(scanner) || !json_is_literal(literal))
        return refuse_unexpected(scanner, literal.at, error);
    end_value(scanner);
    return tell(scanner, JSON_LITERAL, literal.at, literal, error);
}

/* Takes a batch of tokens from the front of the text, and the marks after them. It stops at what
 * jsmn cannot take, and at a literal that may go on after the text. */
static arb_status take_batch(JsonScanner *scanner, Text *text, Refusal *error) {
    jsmntok_t tokens[BATCH_TOKENS];
    jsmn_parser parser;
    jsmn_init(&parser);
    const char *base = text->at, *at = base;
    jsmn_parse(&parser, base, text_size(*text), tokens, BATCH_TOKENS);
    const char *end = base + parser.pos;
    for (const jsmntok_t *token = tokens; token < tokens + parser.toknext; token++) {
        const char *start = base + token->start;
        if (token->type == JSMN_STRING) {
            TRY(take_marks(scanner, (Text){at, start - 1}, error));
            TRY(take_string(scanner, (Text){start, base + token->end}, error));
            at = base + token->end + 1;
        } else if (token->type != JSMN_PRIMITIVE) {
            TRY(take_marks(scanner, (Text){at, start}, error));
            TRY(take_opener(scanner, start, error));
            at = start + 1;
        } else if (base + token->end < text->end) {
            TRY(take_marks(scanner, (Text){at, start}, error));
            at = base + token->end;
            TRY(take_literal(scanner, (Text){start, at}, error));
        } else {
            end = start;
        }
    }
    text->at = end;
    return take_marks(scanner, (Text){at, end}, error);
}

/* Passes characters of the string at `place`, up to its closing quote or the end of the text. */
static arb_status pass_string(JsonScanner *scanner, JsonPlace place, Text *text, Refusal *error) {
    Text rest = {text->at, scanner->window.end};
    StringFault fault = json_pass_characters(&rest, text->end);
    text->at = rest.at;
    if (fault == STRING_SOUND) return ARB_OK;
    /* Only the last window is judged to its end, where half a character is no fault of its own. */
    bool is_cut = text_size(rest) < JSON_ESCAPE_SIZE && !memchr(rest.at, '"', text_size(rest));
    return is_cut ? refuse_cut_off(scanner, error) : json_refuse_string(place, fault, error);
}

static arb_status pass_long_string(JsonScanner *scanner, Text *text, Refusal *error) {
    TRY(pass_string(scanner, scanner->long_string, text, error));
    if (text->at >= text->end) return ARB_OK;
    text->at++;
    scanner->long_string = (JsonPlace){0};
    return ARB_OK;
}

/* A string that is faulty, or does not end within the text. */
static arb_status take_open_string(JsonScanner *scanner, Text *text, Refusal *error) {
    const char *quote = scanner->token = text->at;
    if (!expects_key(scanner) && !expects_value(scanner))
        return refuse_unexpected(scanner, quote, error);
    Text rest = {quote + 1, text->end};
    TRY(pass_string(scanner, json_place(scanner), &rest, error));
    if (text_size(*text) < JSON_TOKEN_LIMIT) return ARB_OK;
    scanner->long_string = json_place(scanner);
    text->at = rest.at;
    return take_key_or_value(scanner, JSON_LONG_STRING, quote, (Text){quote, quote}, error);
}

/* Whether the text could be the start of a literal, by its first byte and jsmn's rule for the rest.
 */
static bool is_open_literal(Text text) {
    static const char firsts[] = "-0123456789tfn";
    return memchr(firsts, *text.at, sizeof firsts - 1) && json_find_odd_byte(text) == text.end &&
           !memchr(text.at, 0x7F, text_size(text));
}

/* The text starts with what jsmn could not take. It stays there if only more text can tell. */
static arb_status take_untokened(JsonScanner *scanner, Text *text, Refusal *error) {
    const char *at = scanner->token = text->at;
    if (*at == '"') return take_open_string(scanner, text, error);
    if (*at == '}' || *at == ']') return take_closer(scanner, text->at++, error);
    /* Files that were joined may each start with a byte order mark. */
    size_t mark_size = sizeof byte_order_mark - 1;
    if (!scanner->closer && (size_t)(scanner->window.end - at) >= mark_size &&
        !memcmp(at, byte_order_mark, mark_size)) {
        text->at += mark_size;
        return ARB_OK;
    }
    if (!scanner->closer || !expects_value(scanner) || !is_open_literal(*text))
        return refuse_unexpected(scanner, at, error);
    if (text_size(*text) < JSON_TOKEN_LIMIT) return ARB_OK;
    return json_refuse_long_value(json_place(scanner), error);
}

static arb_status take_some(JsonScanner *scanner, Text *text, Refusal *error) {
    if (scanner->long_string.byte) return pass_long_string(scanner, text, error);
    const char *start = text->at;
    TRY(take_batch(scanner, text, error));
    return text->at > start ? ARB_OK : take_untokened(scanner, text, error);
}

arb_status json_scan(JsonScanner *scanner, Text *window, bool is_last, Refusal *error) {
    scanner->window = *window;
    scanner->odd = window->at;
    size_t kept = is_last ? 0 : JSON_LOOKAHEAD;
    while (text_size(*window) > kept) {
        Text text = {window->at, window->end - kept};
        if (text_size(text) > JSON_TOKEN_LIMIT) text.end = text.at + JSON_TOKEN_LIMIT;
        TRY(take_some(scanner, &text, error));
        if (text.at == window->at) break;
        window->at = text.at;
    }
    if (is_last && (scanner->closer || scanner->long_string.byte || !text_empty(*window)))
        return refuse_cut_off(scanner, error);
    scanner->passed += (uint64_t)(window->at - scanner->window.at);
    return ARB_OK;
}

void json_scanner_free(JsonScanner *scanner) { out_free(&scanner->closers); }
