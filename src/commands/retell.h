/* A refusal or a warning in another language. It is made in English, far from any request, and
 * keeps its wordings and their values so that it can be told again. */
#ifndef COMMANDS_RETELL_H
#define COMMANDS_RETELL_H

#include "core/say.h"

/* Prints its message, with the place, in the language of `out`. */
void retell(Out *out, const Refusal *fault);

/* The same, for a hole in a sentence. */
Said said_fault(const Refusal *fault);

#endif
