/* Lines that have been through a spreadsheet. */
#ifndef CORE_CELLS_H
#define CORE_CELLS_H

#include "core/text.h"

/* A quick test for what a spreadsheet adds: quoted cells, or separators left by empty ones. */
static inline bool cells_suspected(Text line) {
    if (text_empty(line)) return false;
    char first = line.at[0], last = line.end[-1];
    return first == '"' || first == ',' || first == ';' || last == '"' || last == ',' ||
           last == ';';
}

/* Rewrites a CSV row as its cells without their quotes. Empty cells at either end go, and a
 * separator beside a quoted cell becomes a tab. Any other line comes back as it is.
 * `buffer` needs text_size(line) bytes, and must not overlap the line. */
Text cells_unwrap(Text line, char *buffer);

#endif
