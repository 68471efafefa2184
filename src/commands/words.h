/* Splitting one line of a batch into a command's words. */
#ifndef COMMANDS_WORDS_H
#define COMMANDS_WORDS_H

#include "core/out.h"

/* Starts as all zeros, and may be used again. */
typedef struct {
    Out bytes;         /* the words, each ended by a zero */
    const char **list; /* ends with NULL */
    size_t capacity;
} Words;

/* From a JSON array of strings and numbers. */
arb_status words_from_json(Words *words, Text line, Refusal *error);

/* As a shell would, with quotes, backslashes and a # comment, but expanding nothing. An apostrophe
 * inside a word, as in Farfetch'd, needs no quoting. */
arb_status words_from_shell(Words *words, Text line, Refusal *error);

void words_free(Words *words);

#endif
