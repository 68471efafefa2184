/* Undoing what word processors do to text. */
#ifndef CORE_CLEAN_H
#define CORE_CLEAN_H

#include "core/refusal.h"

/* Writes the text with odd spaces, curly quotes and minus signs made plain, invisible marks
 * dropped and both ends trimmed. `buffer` needs text_size(text) bytes. Refuses broken UTF-8. */
arb_status text_clean(Text text, char *buffer, Text *clean, Refusal *error);

#endif
