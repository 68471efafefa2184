#include "core/language.h"

#include <stdlib.h>

Language language_preferred(Text locales) {
    while (!text_empty(locales)) {
        Text locale = scan_field(&locales, ":"), code = scan_field(&locale, "_-.@");
        for (Language language = 0; language_codes[language]; language++)
            if (text_is(code, language_codes[language])) return language;
    }
    return IN_ENGLISH;
}

static int compare_message(const void *english, const void *start) {
    return strcmp(english, catalogue_text + *(const uint32_t *)start);
}

static const char *look_up(Language language, const char *english) {
    if (language == IN_ENGLISH) return "";
    const uint32_t *start =
        bsearch(english, catalogue_starts, catalogue_size, sizeof *start, compare_message);
    if (!start) return "";
    const char *string = catalogue_text + *start;
    for (Language skipped = 0; skipped < language; skipped++) string += strlen(string) + 1;
    return string;
}

const char *translated(Language language, const char *english) {
    const char *string = look_up(language, english);
    return string[0] ? string : english;
}

Text translated_form(Language language, const char *singular, uint64_t count) {
    const char *form = look_up(language, singular), *next = strchr(form, FORM_SEPARATOR);
    for (unsigned before = catalogue_form(language, count); before > 0 && next; before--) {
        form = next + 1;
        next = strchr(form, FORM_SEPARATOR);
    }
    return next ? (Text){form, next} : text_of(form);
}
