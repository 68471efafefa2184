/* The host's parallel loop. */
#ifndef CLI_THREADS_H
#define CLI_THREADS_H

#include "arbitro/core.h"

arb_parallel_fn threads_run;

/* The cores that are online. */
unsigned threads_available(void);

#endif
