/* The host's claims on files. A save replaces the file, so the lock is on another beside it. The
 * system ends a lock with its process, so one that is left behind by a crash stops nobody. */
#ifndef CLI_CLAIM_H
#define CLI_CLAIM_H

#include "arbitro/run.h"

arb_status claim_file(void *context, const char *path, void **claim, arb_error *error);
void claim_release(void *context, void *claim);

#endif
