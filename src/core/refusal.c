#include "core/refusal.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

static void append_argument(Refusal *error, const Argument *argument) {
    if (argument->kind == ARGUMENT_NUMBER) {
        error_set(error, error->status, "%s%" PRId64, error->message, argument->number);
    } else if (argument->kind == ARGUMENT_CHOICES) {
        for (const char *const *choice = argument->choices; *choice; choice++) {
            const char *joint = choice == argument->choices ? "" : choice[1] ? ", " : " or ";
            error_set(error, error->status, "%s%s%s", error->message, joint, *choice);
        }
    } else {
        const char *words = argument->text.at;
        error_set(error, error->status, "%s%s", error->message,
                  argument->kind == ARGUMENT_TYPED ? QUOTED(argument->text) : words);
    }
}

void refusal_append(Refusal *error, const char *wording, const Argument *arguments, size_t count) {
    size_t used = 0;
    int64_t number = 0;
    while (error) {
        size_t plain = strcspn(wording, "{");
        error_set(error, error->status, "%s%.*s", error->message, (int)plain, wording);
        wording += plain;
        if (!*wording) break;
        if (!strncmp(wording, "{s}", 3)) {
            error_set(error, error->status, "%s%s", error->message, plural(number));
        } else if (used < count) {
            if (arguments[used].kind == ARGUMENT_NUMBER) number = arguments[used].number;
            append_argument(error, &arguments[used++]);
        }
        wording = strchr(wording, '}') + 1;
    }
    assert(!error || used == count);
}

void refusal_set(Refusal *error, arb_status status, const char *code, const char *wording,
                 const Argument *arguments, size_t count) {
    (void)code;
    error_set(error, status, "%s", "");
    refusal_append(error, wording, arguments, count);
}

void refusal_in_file(Refusal *error, const char *path) { error_place(error, "%s", path); }
void refusal_in_option(Refusal *error, const char *name) { error_place(error, "--%s", name); }

void refusal_in(Refusal *error, const char *key, uint64_t number) {
    error_place(error, "%s %" PRIu64, key, number);
}

void refusal_mark_option(Refusal *error, const char *name) { (void)error, (void)name; }

void refusal_mark_number(Refusal *error, const char *key, uint64_t number) {
    (void)error, (void)key, (void)number;
}

void refusal_mark_word(Refusal *error, const char *key, const char *word) {
    (void)error, (void)key, (void)word;
}

void refusal_prefix(Refusal *error, const char *format, ...) {
    char place[ARB_MESSAGE_SIZE / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    error_place(error, "%s", place);
}

arb_status refusal_export(arb_status status, const Refusal *refusal, arb_error *error) {
    if (status != ARB_OK && error) *error = *refusal;
    return status;
}
