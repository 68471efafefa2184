/* Making a Request from words. */
#ifndef COMMANDS_PARSE_H
#define COMMANDS_PARSE_H

#include "commands/table.h"

enum { WORD_LIMIT = 100000 };

/* `request` comes with its host set. Free *storage afterwards, whatever the status. */
arb_status parse_request(const char *const *words, const Target *target, Request *request,
                         void **storage, Refusal *error);

arb_status check_operand_count(const Target *target, const Request *request, Refusal *error);

/* For a refusal whose place is a file, marks the option or the operand that named that file. */
void blame_named_file(const Target *target, const Request *request, Refusal *error);

#endif
