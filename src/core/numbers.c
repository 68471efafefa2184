#include "core/numbers.h"

arb_status text_to_integer(Text text, const char *what, int64_t least, int64_t most, int64_t *value,
                           Refusal *error) {
    Text rest = text_trim(text);
    bool negative = scan_char(&rest, '-');
    if (!negative) scan_char(&rest, '+');
    uint64_t size;
    if (!scan_digits(&rest, &size) || !text_empty(rest)) {
        return REFUSE(error, ARB_SYNTAX, "not-a-number",
                      "{what} must be a whole number, not {text}", what, text);
    }
    if (size <= INT64_MAX) {
        int64_t number = negative ? -(int64_t)size : (int64_t)size;
        if (number >= least && number <= most) {
            *value = number;
            return ARB_OK;
        }
    }
    return REFUSE(error, ARB_LIMIT, "out-of-range",
                  "{what} must be from {least} to {most}, not {text}", what, least, most, text);
}
