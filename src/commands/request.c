#include "commands/request.h"
#include "core/numbers.h"

#include <stdio.h>

Text request_operands_from(const Request *request, size_t first) {
    Text rest = request->joined;
    for (size_t i = 0; i < first; i++) rest.at += text_size(request->operands[i].text) + 1;
    return text_trim(rest);
}

const Word *request_next(const Request *request, const Option *option, const Word *previous) {
    size_t at = previous ? (size_t)(previous - request->options) + 1 : 0;
    for (; at < request->option_count; at++) {
        if (request->options[at].option == option) return &request->options[at];
    }
    return NULL;
}

int request_choice(const Request *request, const Option *option, int otherwise) {
    const Word *word = request_find(request, option);
    return word ? word->choice : otherwise;
}

arb_status request_integer(const Request *request, const Option *option, int64_t least,
                           int64_t most, int64_t *value, Refusal *error) {
    const Word *word = request_find(request, option);
    if (!word) return ARB_OK;
    char what[64];
    snprintf(what, sizeof what, "--%s", option->name);
    return blame_option(option, text_to_integer(word->text, what, least, most, value, error),
                        error);
}

arb_status request_require(const Request *request, const Option *option, const Word **word,
                           Refusal *error) {
    *word = request_find(request, option);
    if (*word) return ARB_OK;
    REFUSAL_SET(error, ARB_USAGE, "option-missing",
                "--{option} {value} is needed, as in: arbitro {example}", option->name,
                option->value, request->example);
    return blame_option(option, ARB_USAGE, error);
}

arb_status blame_option(const Option *option, arb_status status, Refusal *error) {
    if (status != ARB_OK) refusal_mark_option(error, option->name);
    return status;
}

arb_status blame_operand(size_t index, arb_status status, Refusal *error) {
    if (status != ARB_OK) refusal_mark_number(error, "operand", index + 1);
    return status;
}

arb_status blame_if_given(const Request *request, const Option *option, arb_status status,
                          Refusal *error) {
    if (status != ARB_OK && request_has(request, option)) refusal_mark_option(error, option->name);
    return status;
}

arb_status blame_for_codes(const Option *option, const char *const *codes, arb_status status,
                           Refusal *error) {
    for (; status != ARB_OK && error && *codes; codes++) {
        if (!strcmp(error->code, *codes)) refusal_mark_option(error, option->name);
    }
    return status;
}
