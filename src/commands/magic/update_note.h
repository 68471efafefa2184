/* The note beside the card index of when, and from where, it was downloaded. It is one line: the
 * time in seconds, a checksum of the index, and the address. Losing it costs only a download. */
#ifndef COMMANDS_MAGIC_UPDATE_NOTE_H
#define COMMANDS_MAGIC_UPDATE_NOTE_H

#include "commands/request.h"

/* Whether these very bytes came from this address less than a day ago. */
bool update_is_recent(const Request *request, Text index, const char *url);

void update_note_save(const Request *request, Text index, const char *url);

#endif
