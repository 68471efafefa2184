/* From words to an answer. */
#ifndef COMMANDS_DISPATCH_H
#define COMMANDS_DISPATCH_H

#include "commands/reply.h"

/* Writes the answer or the refusal. In a batch both are JSON. */
arb_status dispatch(const char *const *words, bool in_batch, Reply *reply);

#endif
