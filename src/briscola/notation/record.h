/* Reading and writing records. docs/briscola.md has the format. */
#ifndef BRISCOLA_NOTATION_RECORD_H
#define BRISCOLA_NOTATION_RECORD_H

#include "arbitro/briscola_record.h"
#include "briscola/model/record.h"
#include "briscola/notation/spelling.h"
#include "core/out.h"

enum { RECORD_VERSION = 1 };

/* In bytes: room for RECORD_GAME_LIMIT of the longest game that can be written. */
enum { RECORD_FILE_LIMIT = 256 << 20 };

/* Appends a file's games, at least one. The caller frees records->games either way. Each
 * game sets the deck of `spelling`, which gathers what they all show. */
arb_status briscola_records_read(Text bytes, Spelling *spelling, Records *records, Refusal *error);

void briscola_records_write(const Records *records, Out *out);

/* One game, ended by a zero. Refuses one that would not read back, and leaves the text empty. */
arb_status briscola_record_text(const Record *record, char text[ARB_RECORD_TEXT_SIZE],
                                Refusal *error);

#endif
