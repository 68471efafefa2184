/* The table of every command, and finding the one that a question names. */
#ifndef COMMANDS_TABLE_H
#define COMMANDS_TABLE_H

#include "commands/command.h"

/* The three games and then `general`, whose commands take no game's name. Ends with NULL. */
extern const Game *const all_games[];
extern const Game general;
extern const Command batch_command, catalogue_command, completion_command, manual_command;

/* What every command takes. Ends with NULL. */
extern const Option *const common_options[];
extern const Option json_option, explain_option, threads_option, help_option, version_option;

/* What every command of a translated game takes. */
extern const Option language_option;

/* A command's own options, its game's and then the common ones, by index; NULL past the last. */
const Option *command_option(const Command *command, size_t index);

/* Whether a word is an option. A negative number is not, and neither is "-". */
bool is_option_word(const char *word);

/* The command's option that a word such as -a, --life or --life=3 names, or NULL. */
const Option *command_find_option(const Command *command, const char *word);

/* Whether an option's value or a command's operands, as help shows them, may be a path. */
bool names_files(const char *placeholder);

enum { NAMING_WORDS = 4 }; /* "help", a game, and a command of two words */

/* As much of a game and a command as the words name. */
typedef struct {
    const Game *game;
    const Command *command;
    bool help;                   /* the words begin with "help" */
    size_t places[NAMING_WORDS]; /* of the words that did the naming */
    size_t place_count;
} Target;

arb_status table_find(const char *const *words, Target *target, Refusal *error);

typedef struct {
    char string[64];
} Title;

/* Such as "arbitro magic duel". The game and the command may be NULL. */
Title title_of(const Game *game, const Command *command);

/* Ends a refusal with where to find help. The game and the command may be NULL. */
void refer_to_help(const Game *game, const Command *command, Refusal *error);

#endif
