/* The host's output, progress line and prompt. Their context is a Terminal. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "arbitro/run.h"

/* Starts as all zeros. */
typedef struct {
    int64_t next_draw_ms; /* 0 while no job is reporting */
    bool progress_shown;
} Terminal;

/* Whether it is a terminal, and not a dumb one. */
bool terminal_takes_escapes(int descriptor);

bool terminal_has_colour(void);

/* From LANGUAGE, LC_ALL, LC_MESSAGES or LANG. They need not be installed. */
const char *terminal_locales(void);

bool terminal_clear(void *context);
int terminal_character_width(uint32_t code_point);
bool terminal_write(void *context, arb_channel channel, const char *bytes, size_t size);
bool terminal_prompt(void *context, const char *question, char *line, size_t capacity);

/* For when standard error takes escapes. */
arb_progress_fn terminal_progress;

#endif
