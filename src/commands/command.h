/* A command: one row of the table, and one function from a request to a reply. Parsing, help, the
 * manual page and shell completion all read these rows. */
#ifndef COMMANDS_COMMAND_H
#define COMMANDS_COMMAND_H

#include "commands/reply.h"
#include "commands/request.h"

enum { ANY_NUMBER = 1 << 30 };

typedef struct {
    const char *name;     /* "duel", or two words such as "cards import" */
    const char *operands; /* for the usage line; holding "FILE" completes file names */
    size_t least_operands, most_operands;
    const char *summary;          /* a phrase in lower case */
    const char *details;          /* sentences, wrapped when printed; may be NULL */
    const char *example;          /* shell words after "arbitro" */
    const Option *const *options; /* ends with NULL; may be NULL */
    bool holds_input;             /* it converses on standard input, so `batch` refuses it */
    bool follows_locale;          /* without --language, it speaks the host's */

    /* Computes the whole result and only then prints it, so that a refusal follows no output. */
    arb_status (*run)(const Request *request, Reply *reply, Refusal *error);
} Command;

typedef struct {
    const char *name, *summary;
    const Command *const *commands; /* ends with NULL */
    bool translated;                /* each of its commands takes --language */
} Game;

extern const Game magic_game, pokemon_game, briscola_game;

/* For searches to list. --json, --explain, --threads and --help need no listing. */
extern const Option budget_option, seed_option;

#endif
