/* A command's words, sorted into options and operands. */
#ifndef COMMANDS_REQUEST_H
#define COMMANDS_REQUEST_H

#include "arbitro/run.h"
#include "core/refusal.h"
#include "core/warnings.h"

typedef struct {
    const char *name;           /* without the dashes */
    char letter;                /* its short form, or 0 */
    const char *value;          /* such as "N"; NULL for a flag; "FILE" completes file names */
    const char *const *choices; /* every value allowed, then NULL; or NULL for any */
    bool repeats;
    const char *help; /* a phrase in lower case */
} Option;

typedef struct {
    const Option *option; /* NULL for an operand */
    Text text;            /* after text_clean */
    const char *raw;      /* as given: use this for a path or a shell command */
    int choice;           /* its place in option->choices */
} Word;

typedef struct {
    const arb_host *host; /* never NULL */
    const char *example;  /* the command's */
    const Word *operands, *options;
    size_t operand_count, option_count;
    Text joined;        /* the operands, with a space after each */
    Warnings *warnings; /* the reply's */
    bool json, explain;
    bool in_batch;     /* standard input is taken */
    arb_search search; /* from --budget, --seed, --threads and the host */
} Request;

/* The operands from `first` on as one text, so that a name of several words needs no quotes. */
Text request_operands_from(const Request *request, size_t first);

/* The option's first use after `previous` (NULL to start), or NULL. */
const Word *request_next(const Request *request, const Option *option, const Word *previous);

static inline const Word *request_find(const Request *request, const Option *option) {
    return request_next(request, option, NULL);
}

static inline bool request_has(const Request *request, const Option *option) {
    return request_find(request, option) != NULL;
}

/* The place of the option's value among its choices, or `otherwise` when it is not given. */
int request_choice(const Request *request, const Option *option, int otherwise);

/* Leaves *value alone when the option is not given. */
arb_status request_integer(const Request *request, const Option *option, int64_t least,
                           int64_t most, int64_t *value, Refusal *error);

/* Refuses with ARB_USAGE when the option is not given. */
arb_status request_require(const Request *request, const Option *option, const Word **word,
                           Refusal *error);

/* Both return `status`, and mark the place of a refusal without changing its message:
 * TRY(blame_option(&gen_option, read_generation(...), error)). `index` counts from 0. */
arb_status blame_option(const Option *option, arb_status status, Refusal *error);
arb_status blame_operand(size_t index, arb_status status, Refusal *error);

/* The same, but only if the option was given, or only for a code in a list that ends with NULL. */
arb_status blame_if_given(const Request *request, const Option *option, arb_status status,
                          Refusal *error);
arb_status blame_for_codes(const Option *option, const char *const *codes, arb_status status,
                           Refusal *error);

#endif
