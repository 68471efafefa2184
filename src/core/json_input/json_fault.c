#include "core/json_input/json_fault.h"

/* Most large files are one line, where only the byte says anything. */
arb_status json_blame(JsonPlace place, arb_status status, Refusal *error) {
    refusal_in(error, "byte", place.byte);
    if (place.line > 1) {
        refusal_in(error, "line", place.line);
    } else {
        refusal_mark_number(error, "line", place.line);
    }
    return status;
}

arb_status json_refuse_long_value(JsonPlace place, Refusal *error) {
    REFUSAL_SET(error, ARB_LIMIT, "json-value-too-long", "a value is longer than {most} bytes",
                JSON_TOKEN_LIMIT);
    return json_blame(place, ARB_LIMIT, error);
}

arb_status json_refuse_string(JsonPlace place, StringFault fault, Refusal *error) {
    if (fault == STRING_BAD_ESCAPE) {
        REFUSAL_SET(error, ARB_SYNTAX, "json-bad-escape",
                    "a backslash in this string starts none of JSON's escapes");
    } else if (fault == STRING_UNCLOSED) {
        REFUSAL_SET(error, ARB_SYNTAX, "json-unclosed-string",
                    "this string has no closing quote on its line");
    } else if (fault == STRING_CONTROL) {
        REFUSAL_SET(error, ARB_SYNTAX, "json-control-character",
                    "this string holds a bare control character, or the file is not UTF-8");
    } else {
        REFUSAL_SET(error, ARB_SYNTAX, "json-not-utf8",
                    "this string is not UTF-8 text; save the file as UTF-8");
    }
    return json_blame(place, ARB_SYNTAX, error);
}
