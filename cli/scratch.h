/* A temporary file in $TMPDIR, which is removed even if a signal ends the tool. */
#ifndef CLI_SCRATCH_H
#define CLI_SCRATCH_H

#include "arbitro/core.h"
#include "cli/interrupt.h"

#include <limits.h>

/* It stays where it is until it is removed. */
typedef struct {
    char path[PATH_MAX];
    Undo undo;
} Scratch;

arb_status scratch_make(Scratch *file, arb_error *error);
uint64_t scratch_size(const Scratch *file);
void scratch_remove(Scratch *file);

#endif
