#include "magic/notation/deck_list.h"

#include "magic/notation/words/phrases.h"

static bool scan_number(Text *text, Text *number) {
    uint64_t value;
    number->at = text->at;
    bool found = scan_digits(text, &value);
    number->end = text->at;
    return found;
}

/* The X of "2 X-23" belongs to a name. */
static bool scan_times(Text *text) {
    Text rest = *text;
    if (!phrase_scan(&rest, "x") && !scan_phrase(&rest, "×")) return false;
    if (scan_peek(&rest) == '-' && is_space(scan_peek(text))) return false;
    *text = rest;
    return true;
}

static bool cut_leading_count(Text *text, Text *number) {
    Text rest = *text;
    bool times_first = scan_times(&rest);
    if (!scan_number(&rest, number)) return false;
    bool marked = !times_first && scan_times(&rest);
    bool spaced = is_space(scan_peek(&rest));
    marked |= scan_char(&rest, ',') || scan_char(&rest, ';'); /* a spreadsheet's first cell */
    if (!marked && (!spaced || scan_char(&rest, '/'))) return false;
    *text = text_trim(rest);
    return true;
}

static bool cut_trailing_count(Text *text, Text *number) {
    Text word = {text->end, text->end};
    while (word.at > text->at && !is_space(word.at[-1])) word.at--;
    Text before = text_trim((Text){text->at, word.at});
    bool bracketed = scan_char(&word, '('), times_first = scan_times(&word);
    if (text_empty(before) || !scan_number(&word, number)) return false;
    if (!times_first && !scan_times(&word)) return false;
    if (bracketed != scan_char(&word, ')') || !text_empty(word)) return false;
    *text = before;
    return true;
}

arb_status deck_list_cut_count(Text *text, int32_t *count, Refusal *error) {
    Text number;
    *text = text_trim(*text);
    *count = 1;
    if (!cut_leading_count(text, &number) && !cut_trailing_count(text, &number)) return ARB_OK;
    return phrase_number(&number, "the number of copies", 1, count, error);
}

static bool is_word_part(char c) { return is_letter(c) || is_digit(c); }

static bool skip_collector_number(Text *text, IsAttribute *is_attribute) {
    Text rest = text_trim(*text), number = scan_field(&rest, " \t,;");
    bool has_digit = false;
    for (const char *at = number.at; at < number.end; at++) {
        if (*at == '/') return false;
        has_digit |= is_digit(*at);
    }
    if (!has_digit || is_attribute(*text)) return false;
    text->at = number.end;
    return true;
}

static void skip_bracketed_set(Text *text, IsAttribute *is_attribute) {
    enum { USUAL_CODE = 4, LONGEST_CODE = 6 };
    Text rest = *text;
    if (!scan_char(&rest, '(') && !scan_char(&rest, '[')) return;
    Text code = {rest.at, rest.at};
    while (is_word_part(scan_peek(&rest))) code.end = ++rest.at;
    if (scan_char(&rest, ':'))
        while (is_word_part(scan_peek(&rest))) rest.at++;
    if (!scan_char(&rest, ')') && !scan_char(&rest, ']')) return;

    /* Brackets may hold an attribute too, perhaps misspelt: (tapped) must not pass for a set. */
    bool numbered = skip_collector_number(&rest, is_attribute);
    if (text_size(code) < 2 || text_size(code) > (numbered ? LONGEST_CODE : USUAL_CODE)) return;
    if (!numbered && is_letter(*code.at) && is_attribute(code)) return;
    if (!scan_phrase(&rest, "*F*")) scan_phrase(&rest, "*E*");
    *text = rest;
}

void deck_list_skip_printing(Text *text, IsAttribute *is_attribute) {
    while (scan_peek(text) == '|') {
        text->at++;
        while (is_word_part(scan_peek(text))) text->at++;
    }
    skip_bracketed_set(text, is_attribute);
}
