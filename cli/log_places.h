/* Where Arena keeps its log. */
#ifndef CLI_LOG_PLACES_H
#define CLI_LOG_PLACES_H

#include "commands/files.h"

/* Finds the newest, or refuses. */
arb_status log_places_search(char path[PATH_SIZE], Refusal *error);

#endif
