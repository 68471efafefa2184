/* Sentences for people, in the language of the output that they go to. */
#ifndef CORE_SAY_H
#define CORE_SAY_H

#include "core/out.h"

typedef struct Said Said;
typedef void SaidPrinter(Out *out, const Said *value);

/* What fills a hole in a sentence. The other members are for `print` to read. */
struct Said {
    SaidPrinter *print;
    int64_t number;
    const void *subject;
    int detail;
};

Said said_number(int64_t number);

/* Printed as it is, but for control characters, so that it may be a user's. */
Said said_string(const char *string);

/* numerator / denominator to one decimal place. Neither is negative. */
Said said_tenths(int64_t numerator, int64_t denominator);

static inline Said said_itself(Said value) { return value; }

static inline void say_value(Out *out, Said value) { value.print(out, &value); }

/* clang-format off */
#define SAID(value) _Generic((value), Said: said_itself, char *: said_string, \
    const char *: said_string, default: said_number)(value)
/* clang-format on */

void say_wording(Out *out, const char *wording, const Said *values, size_t count);

/* SAY(out, "{name} takes {points} point{s}.", name, points);
 *
 * The wording is a literal, and as for a refusal each {name} takes the next value, and {s} is the
 * plural ending for the number before it. A translation may have its holes in any order. */
#define SAY(out, ...) say_wording(out, WORDING_OF(Said, SAID, __VA_ARGS__))
#define SAY_LINE(out, ...) (SAY(out, __VA_ARGS__), out_char(out, '\n'))

/* Takes a wording up to the end of its next hole, and gives the hole's name. False at the end. */
bool scan_hole(Text *wording, Text *name);

/* At least one value, as "a, b and c" or as "a, b or c". */
void say_all(Out *out, const Said *values, size_t count);
void say_any(Out *out, const Said *values, size_t count);

#endif
