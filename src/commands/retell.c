#include "commands/retell.h"

#include "commands/host_faults.h"

enum { MOST_CHOICES = 64 };

static void print_quoted(Out *out, const Said *value) {
    out_format(out, "\"%s\"", (const char *)value->subject);
}

static void print_choices(Out *out, const Said *value) {
    const NamedValues *values = value->subject;
    const NamedValue *list = &values->items[value->number];
    Said choices[MOST_CHOICES];
    size_t count = 0;
    for (; count < list->string_count && count < MOST_CHOICES; count++)
        choices[count] = said_string(named_string(values, list, count));
    if (count > 0) say_any(out, choices, count);
}

/* Other holes hold cards, options, paths and the like, which are the same in every language. */
static bool holds_words(Text name) {
    return text_is(name, "deck") || text_is(name, "what") || text_is(name, "noun") ||
           text_is(name, "suit") || text_is(name, "ranks");
}

static Said said_of_hole(Language language, const NamedValues *values, Text name) {
    const NamedValue *value = named_find(values, name);
    if (value && value->kind == NAMED_NUMBER) return said_number(value->number);
    if (!value || value->string_count == 0) return said_string("...");
    if (value->kind == NAMED_LIST) return (Said){print_choices, value - values->items, values};
    const char *string = named_string(values, value, 0);
    if (value->quoted) return (Said){print_quoted, .subject = string};
    return said_string(holds_words(name) ? translated(language, string) : string);
}

static void retell_clause(Out *out, const Refusal *fault, const char *wording) {
    Said values[NAMED_LIMIT];
    size_t count = 0;
    for (Text rest = text_of(wording), name; count < NAMED_LIMIT && scan_hole(&rest, &name);)
        if (!text_is(name, "s"))
            values[count++] = said_of_hole(out->language, &fault->arguments, name);
    say_wording(out, wording, values, count);
}

static void retell_place(Out *out, const WordedPlace *place) {
    Said values[PLACE_ARGUMENTS];
    for (size_t i = 0; i < place->count; i++) {
        const Argument *argument = &place->arguments[i];
        values[i] = argument->kind == ARGUMENT_NUMBER
                        ? said_number(argument->number)
                        : said_string(translated(out->language, argument->text.at));
    }
    say_wording(out, place->wording, values, place->count);
    out_string(out, ": ");
}

/* What lies between the worded places, such as a path, is copied from the English. */
static void copy_places(Out *out, const Refusal *fault, size_t from, size_t to) {
    size_t size = strlen(fault->message);
    if (to > size) to = size;
    if (from < to) out_bytes(out, fault->message + from, to - from);
}

static void retell_places(Out *out, const Refusal *fault) {
    const Telling *telling = &fault->telling;
    size_t done = 0;
    for (size_t i = telling->place_count; i-- > 0;) {
        const WordedPlace *place = &telling->places[i];
        size_t end = telling->places_size - place->size_after;
        copy_places(out, fault, done, end - place->size);
        retell_place(out, place);
        done = end;
    }
    copy_places(out, fault, done, telling->places_size);
}

void retell(Out *out, const Refusal *fault) {
    if (out->language == IN_ENGLISH) {
        out_string(out, fault->message);
        return;
    }
    retell_places(out, fault);
    for (size_t i = retell_host_fault(out, fault); i < fault->telling.clause_count; i++)
        retell_clause(out, fault, fault->telling.clauses[i]);
}

static void print_fault(Out *out, const Said *value) { retell(out, value->subject); }

Said said_fault(const Refusal *fault) { return (Said){print_fault, .subject = fault}; }
