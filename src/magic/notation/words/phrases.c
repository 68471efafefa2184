#include "magic/notation/words/phrases.h"

#include "core/numbers.h"

static bool is_joiner(char c) { return is_space(c) || c == '-' || c == '\'' || c == '_'; }

bool phrase_scan_one(Text *text, Text phrase) {
    Text rest = *text;
    scan_spaces(&rest);
    for (const char *wanted = phrase.at; wanted < phrase.end; wanted++) {
        if (is_joiner(*wanted)) continue;
        while (wanted > phrase.at && is_joiner(scan_peek(&rest))) rest.at++;
        if (to_lower(scan_peek(&rest)) != to_lower(*wanted)) return false;
        rest.at++;
    }
    if (text_empty(phrase) || is_letter(scan_peek(&rest))) return false;
    *text = rest;
    return true;
}

bool phrase_scan(Text *text, const char *phrases) {
    const char *longest = text->at;
    char initial = phrase_initial(*text);
    for (const char *next = phrases; initial && next;) {
        const char *comma = strchr(next, ',');
        if (*next == initial) {
            Text rest = *text, phrase = comma ? (Text){next, comma} : text_of(next);
            if (phrase_scan_one(&rest, phrase) && rest.at > longest) longest = rest.at;
        }
        next = comma ? comma + strlen(", ") : NULL;
    }
    bool found = longest > text->at;
    text->at = longest;
    return found;
}

arb_status phrase_number(Text *text, const char *what, int32_t least, int32_t *value,
                         Refusal *error) {
    scan_spaces(text);
    Text number = {text->at, text->at};
    if (scan_peek(text) == '-' || scan_peek(text) == '+') text->at++;
    /* A fraction or an exponent is taken too, so that the refusal shows the whole number. */
    while (is_digit(scan_peek(text)) || is_letter(scan_peek(text)) ||
           (scan_peek(text) == '.' && text_size(*text) > 1 && is_digit(text->at[1])))
        text->at++;
    number.end = text->at;
    if (text_empty(number))
        return REFUSE(error, ARB_SYNTAX, "number-missing", "{what} needs a number", what);

    int64_t read = 0;
    TRY(text_to_integer(number, what, -INT32_MAX, INT32_MAX, &read, error));
    if (read < least)
        return REFUSE(error, ARB_ILLEGAL, "below-least",
                      "{what} must be {least} or more, not {number}", what, least, read);
    *value = (int32_t)read;
    return ARB_OK;
}

bool phrase_scan_numeral(Text *text, int32_t *value) {
    static const char *const numerals[] = {"a, an, one", "two",   "three", "four", "five",
                                           "six",        "seven", "eight", "nine", "ten"};
    if (!is_letter(phrase_initial(*text))) return false;
    for (size_t at = 0; at < COUNT_OF(numerals); at++) {
        if (!phrase_scan(text, numerals[at])) continue;
        *value = (int32_t)at + 1;
        return true;
    }
    return false;
}

arb_status phrase_add_wide(int64_t *total, int64_t amount, const char *what, Refusal *error) {
    int64_t sum = *total + amount;
    if (sum > INT32_MAX || sum < -INT32_MAX)
        return REFUSE(error, ARB_LIMIT, "sum-too-large", "{what} adds up to more than {most}", what,
                      INT32_MAX);
    *total = sum;
    return ARB_OK;
}

arb_status phrase_add(int32_t *total, int64_t amount, const char *what, Refusal *error) {
    int64_t sum = *total;
    TRY(phrase_add_wide(&sum, amount, what, error));
    *total = (int32_t)sum;
    return ARB_OK;
}
