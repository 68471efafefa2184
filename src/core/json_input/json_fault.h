/* Refusing JSON at a place in it. */
#ifndef CORE_JSON_INPUT_JSON_FAULT_H
#define CORE_JSON_INPUT_JSON_FAULT_H

#include "core/json_input/json_text.h"
#include "core/refusal.h"

enum { JSON_TOKEN_LIMIT = 1 << 20 }; /* bytes, as written */

typedef struct {
    uint64_t byte, line; /* from 1 */
} JsonPlace;

/* Puts the place before a refusal, and returns `status`. */
arb_status json_blame(JsonPlace place, arb_status status, Refusal *error);

arb_status json_refuse_long_value(JsonPlace place, Refusal *error);
arb_status json_refuse_string(JsonPlace place, StringFault fault, Refusal *error);

#endif
