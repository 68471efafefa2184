/* The host's outside programs: shell commands that answer a line with a line. */
#ifndef CLI_ENGINE_H
#define CLI_ENGINE_H

#include "arbitro/run.h"

arb_status engine_start(void *context, const char *command, void **engine, arb_error *error);
arb_status engine_ask(void *context, void *engine, const char *request, char *reply,
                      size_t capacity, unsigned wait_ms, arb_error *error);
void engine_stop(void *context, void *engine);

#endif
