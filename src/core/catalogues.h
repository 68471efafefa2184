/* The catalogues in po/tool, as data/languages has them. They hold no pointers, so that loading the
 * library has nothing to relocate. */
#ifndef CORE_CATALOGUES_H
#define CORE_CATALOGUES_H

#include "arbitro/core.h"

/* "en", then each catalogue's language, then NULL. */
extern const char *const language_codes[];

enum { FORM_SEPARATOR = '\f' };

/* A message is a string for each language in turn, which is empty if it is not translated. One with
 * a count is found by its English singular, and has FORM_SEPARATOR between its plural forms. */
extern const char catalogue_text[];

/* Where each message starts, in the order that strcmp gives their English. */
extern const uint32_t catalogue_starts[];
extern const size_t catalogue_size;

/* Which of a language's plural forms goes with the count `n`. */
unsigned catalogue_form(unsigned language, uint64_t n);

#endif
