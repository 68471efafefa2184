/* Sentences, wrapped for a terminal. */
#ifndef COMMANDS_PROSE_H
#define COMMANDS_PROSE_H

#include "arbitro/run.h"
#include "core/out.h"

enum { PAGE_COLUMNS = 80 };

/* Prints text from `column` on, wrapped to the page with later lines indented, and ends the line.
 */
void prose_print(Out *out, const arb_host *host, Text text, size_t column, size_t indent);

#endif
