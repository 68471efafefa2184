/* The languages of text for people, and looking a message up in one. docs/languages.md has more. */
#ifndef CORE_LANGUAGE_H
#define CORE_LANGUAGE_H

#include "core/catalogues.h"
#include "core/text.h"

typedef uint8_t Language; /* its place in language_codes */
enum { IN_ENGLISH };

/* The first language that is known in a list of locales, such as "ca_ES.UTF-8:es", or English. */
Language language_preferred(Text locales);

/* The English itself when there is no translation. */
const char *translated(Language language, const char *english);

/* The plural form for a count, or empty text when there is no translation. */
Text translated_form(Language language, const char *singular, uint64_t count);

/* Puts words in the catalogues that are looked up somewhere else. */
#define TRANSLATABLE(english) english

#endif
