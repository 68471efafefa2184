#include "core/refusal.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#ifndef NDEBUG
/* A call that fails must set its refusal before any caller adds to it. */
static bool refusal_ok(const Refusal *error) {
    return !error || (error->status <= ARB_USAGE && error->code &&
                      error->arguments.count <= NAMED_LIMIT && error->place.count <= NAMED_LIMIT);
}
#endif

/* A message before it is escaped and cut to size. */
typedef struct {
    char bytes[2 * ARB_MESSAGE_SIZE];
    size_t size;
} Draft;

static void draft_text(Draft *draft, Text text) {
    size_t room = sizeof draft->bytes - draft->size;
    size_t size = text_size(text) < room ? text_size(text) : room;
    memcpy(draft->bytes + draft->size, text.at, size);
    draft->size += size;
}

static void draft_string(Draft *draft, const char *string) { draft_text(draft, text_of(string)); }

static void draft_finish(const Draft *draft, Refusal *error) {
    Text text = {draft->bytes, draft->bytes + draft->size};
    text_copy_shown(text, error->message, sizeof error->message);
}

static void draft_number(Draft *draft, int64_t number) {
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%" PRId64, number);
    draft_string(draft, digits);
}

static void draft_choices(Draft *draft, const char *const *choices) {
    for (const char *const *choice = choices; *choice; choice++) {
        if (choice > choices) draft_string(draft, choice[1] ? ", " : " or ");
        draft_string(draft, *choice);
    }
}

/* `named` may be NULL. */
static void fill_hole(Draft *draft, NamedValues *named, Text name, const Argument *argument) {
    switch (argument->kind) {
    case ARGUMENT_NUMBER:
        draft_number(draft, argument->number);
        if (named) named_add_number(named, name, argument->number);
        break;
    case ARGUMENT_WORDS:
        draft_text(draft, argument->text);
        if (named) named_add_string(named, name, argument->text, ARB_MESSAGE_SIZE);
        break;
    case ARGUMENT_TYPED:
        draft_string(draft, QUOTED(argument->text));
        if (named) named_add_quotation(named, name, argument->text);
        break;
    case ARGUMENT_CHOICES:
        draft_choices(draft, argument->choices);
        if (named) named_add_list(named, name, argument->choices);
        break;
    }
}

static void fill_wording(Draft *draft, NamedValues *named, const char *wording,
                         const Argument *arguments, size_t count) {
    size_t used = 0;
    int64_t number = 0;
    for (const char *hole; (hole = strchr(wording, '{'));) {
        Text name = {hole + 1, strchr(hole, '}')};
        draft_text(draft, (Text){wording, hole});
        wording = name.end + 1;
        if (text_is(name, "s")) {
            draft_string(draft, plural(number));
        } else if (used < count) {
            if (arguments[used].kind == ARGUMENT_NUMBER) number = arguments[used].number;
            fill_hole(draft, named, name, &arguments[used++]);
        }
    }
    draft_string(draft, wording);
    assert(used == count);
}

static void note_clause(Telling *telling, const char *wording) {
    if (telling->clause_count < MOST_CLAUSES) telling->clauses[telling->clause_count++] = wording;
}

void refusal_set(Refusal *error, arb_status status, const char *code, const char *wording,
                 const Argument *arguments, size_t count) {
    if (!error) return;
    error->status = status;
    error->code = code;
    named_clear(&error->arguments);
    named_clear(&error->place);
    telling_clear(&error->telling);
    note_clause(&error->telling, wording);
    Draft draft;
    draft.size = 0;
    fill_wording(&draft, &error->arguments, wording, arguments, count);
    draft_finish(&draft, error);
}

void refusal_append(Refusal *error, const char *wording, const Argument *arguments, size_t count) {
    assert(refusal_ok(error));
    if (!error) return;
    note_clause(&error->telling, wording);
    Draft draft;
    draft.size = 0;
    draft_string(&draft, error->message);
    fill_wording(&draft, &error->arguments, wording, arguments, count);
    draft_finish(&draft, error);
}

/* `size` is that of the draft as it is shown. */
static void put_in_front(Draft *draft, size_t size, Refusal *error) {
    error->telling.places_size += size;
    draft_string(draft, error->message);
    draft_finish(draft, error);
}

void refusal_place(Refusal *error, const char *wording, const Argument *arguments, size_t count) {
    assert(refusal_ok(error) && count <= PLACE_ARGUMENTS);
    if (!error) return;
    Telling *telling = &error->telling;
    WordedPlace place = {wording, .count = count, .size_after = telling->places_size};
    for (size_t i = 0; i < count; i++) place.arguments[i] = arguments[i];
    Draft draft;
    draft.size = 0;
    fill_wording(&draft, NULL, wording, arguments, count);
    draft_string(&draft, ": ");
    place.size = draft.size;
    put_in_front(&draft, place.size, error);
    if (telling->place_count < MOST_WORDED_PLACES) telling->places[telling->place_count++] = place;
}

void refusal_prefix(Refusal *error, const char *format, ...) {
    assert(refusal_ok(error));
    if (!error) return;
    Draft draft;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(draft.bytes, ARB_MESSAGE_SIZE / 2, format, arguments);
    va_end(arguments);
    draft.size = strlen(draft.bytes);
    draft_string(&draft, ": ");
    char shown[ARB_MESSAGE_SIZE];
    Text prefix = {draft.bytes, draft.bytes + draft.size};
    put_in_front(&draft, text_copy_shown(prefix, shown, sizeof shown), error);
}

void refusal_mark_number(Refusal *error, const char *key, uint64_t number) {
    assert(refusal_ok(error));
    if (error) named_add_number(&error->place, text_of(key), argument_unsigned(number).number);
}

void refusal_mark_word(Refusal *error, const char *key, const char *word) {
    assert(refusal_ok(error));
    if (error) named_add_string(&error->place, text_of(key), text_of(word), ARB_MESSAGE_SIZE);
}

void refusal_mark_option(Refusal *error, const char *name) {
    char option[64];
    snprintf(option, sizeof option, "--%s", name);
    refusal_mark_word(error, "option", option);
}

void refusal_in_file(Refusal *error, const char *path) {
    refusal_prefix(error, "%s", path);
    refusal_mark_word(error, "file", path);
}

void refusal_in_option(Refusal *error, const char *name) {
    refusal_prefix(error, "--%s", name);
    refusal_mark_option(error, name);
}

void refusal_in(Refusal *error, const char *key, uint64_t number) {
    /* Translators: a place, such as "line 3" or "trick 2". */
    REFUSAL_PLACE(error, "{what} {number}", key, number);
    refusal_mark_number(error, key, number);
}

arb_status refusal_export(arb_status status, const Refusal *refusal, arb_error *error) {
    if (status == ARB_OK || !error) return status;
    assert(refusal_ok(refusal) && refusal->status != ARB_OK);
    error->status = refusal->status;
    memcpy(error->message, refusal->message, strlen(refusal->message) + 1);
    return status;
}
