/* The command table, described for people and for programs. */
#ifndef COMMANDS_HELP_H
#define COMMANDS_HELP_H

#include "commands/table.h"

extern const char tool_summary[];

/* Help on the tool, a game or a command: as much as the target names. */
void help_print(const Target *target, bool as_json, Reply *reply);

/* An option's help, followed by its choices. */
void help_describe_option(Out *out, const Option *option);

/* The commands within the target, as one JSON answer. */
void catalogue_print(const Target *target, Json *json);

/* Prints and frees a generated file: as it is, or under --json as the key "text". */
arb_status document_print(Out *document, const Request *request, Reply *reply, Refusal *error);

#endif
