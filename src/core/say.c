#include "core/say.h"

#include <assert.h>

enum { WORDING_SIZE = 512 };

static void print_number(Out *out, const Said *value) { out_integer(out, value->number); }
static void print_string(Out *out, const Said *value) {
    out_untrusted(out, text_of(value->subject));
}
static void print_tenths(Out *out, const Said *value) { out_fixed(out, value->number, 10, 1); }

Said said_number(int64_t number) { return (Said){print_number, number}; }
Said said_string(const char *string) { return (Said){print_string, .subject = string}; }

Said said_tenths(int64_t numerator, int64_t denominator) {
    return (Said){print_tenths, (20 * numerator + denominator) / (2 * denominator)};
}

bool scan_hole(Text *wording, Text *name) {
    const char *open = memchr(wording->at, '{', text_size(*wording));
    const char *close = open ? memchr(open, '}', (size_t)(wording->end - open)) : NULL;
    if (!close) return false;
    *name = (Text){open + 1, close};
    wording->at = close + 1;
    return true;
}

static bool is_ending(Text name) { return text_size(name) == 1 && *name.at == 's'; }

typedef struct {
    Text english;
    const Said *values;
    size_t count;
} Sentence;

static const Said *value_named(const Sentence *sentence, Text wanted) {
    Text rest = sentence->english, name;
    for (size_t i = 0; i < sentence->count && scan_hole(&rest, &name); i += !is_ending(name))
        if (text_equal(name, wanted)) return &sentence->values[i];
    return NULL;
}

/* The last number before the plural ending, or NULL when there is no such ending. */
static const Said *counted_value(const Sentence *sentence) {
    const Said *counted = NULL;
    Text rest = sentence->english, name;
    for (size_t i = 0; scan_hole(&rest, &name); i++) {
        if (is_ending(name)) return counted;
        if (i < sentence->count && sentence->values[i].print == print_number)
            counted = &sentence->values[i];
    }
    return NULL;
}

static Text plural_wording(Language language, Text english, int64_t count) {
    char singular[WORDING_SIZE];
    size_t size = 0;
    for (const char *at = english.at; at < english.end && size + 1 < sizeof singular;) {
        if (strncmp(at, "{s}", strlen("{s}")) == 0) {
            at += strlen("{s}");
        } else {
            singular[size++] = *at++;
        }
    }
    singular[size] = 0;
    Text form = translated_form(language, singular, (uint64_t)count);
    return text_empty(form) ? english : form;
}

void say_wording(Out *out, const char *wording, const Said *values, size_t count) {
    Sentence sentence = {text_of(wording), values, count};
    const Said *counted = counted_value(&sentence);
    Text rest = counted ? plural_wording(out->language, sentence.english, counted->number)
                        : text_of(translated(out->language, wording));
    Text name;
    for (const char *from = rest.at; scan_hole(&rest, &name); from = rest.at) {
        const Said *value = is_ending(name) ? NULL : value_named(&sentence, name);
        assert(value || (counted && is_ending(name)));
        out_bytes(out, from, (size_t)(name.at - 1 - from));
        if (value) value->print(out, value);
        if (!value && counted) out_string(out, plural(counted->number));
    }
    out_bytes(out, rest.at, text_size(rest));
}

static void print_with_commas(Out *out, const Said *list) {
    const Said *values = list->subject;
    for (int64_t i = 0; i < list->number; i++) {
        if (i > 0) out_string(out, ", ");
        say_value(out, values[i]);
    }
}

static void say_list(Out *out, const char *wording, const Said *values, size_t count) {
    Said parts[] = {{print_with_commas, (int64_t)count - 1, values}, values[count - 1]};
    if (count == 1) {
        say_value(out, values[0]);
    } else {
        say_wording(out, wording, parts, COUNT_OF(parts));
    }
}

void say_all(Out *out, const Said *values, size_t count) {
    say_list(out, TRANSLATABLE("{others} and {last}"), values, count);
}

void say_any(Out *out, const Said *values, size_t count) {
    say_list(out, TRANSLATABLE("{others} or {last}"), values, count);
}
