#include "commands/host_faults.h"

static const char *const CAUSES[] = {
    TRANSLATABLE("No such file or directory"),
    TRANSLATABLE("Permission denied"),
    TRANSLATABLE("Is a directory"),
    TRANSLATABLE("Not a directory"),
    TRANSLATABLE("No space left on device"),
    TRANSLATABLE("Read-only file system"),
    TRANSLATABLE("File too large"),
    TRANSLATABLE("File name too long"),
    TRANSLATABLE("Input/output error"),
    TRANSLATABLE("out of memory"),
    TRANSLATABLE("the program did not answer in time"),
    TRANSLATABLE("the program ended without answering"),
};

/* A reason that is not known stays in the host's own words. */
static const char *cause_in(Language language, const char *reason) {
    for (size_t i = 0; i < COUNT_OF(CAUSES); i++)
        if (strstr(reason, CAUSES[i])) return translated(language, CAUSES[i]);
    return reason;
}

static const char *string_named(const NamedValues *values, const char *name) {
    const NamedValue *value = named_find(values, text_of(name));
    return value && value->string_count > 0 ? named_string(values, value, 0) : NULL;
}

bool retell_host_fault(Out *out, const Refusal *fault) {
    const char *reason = string_named(&fault->arguments, "reason");
    const char *file = string_named(&fault->place, "file");
    if (!reason || strcmp(fault->telling.clauses[0], "{reason}") != 0) return false;
    const char *cause = cause_in(out->language, reason);
    if (!file) {
        out_string(out, cause);
    } else if (!strcmp(fault->code, "no-such-file")) {
        SAY(out, "there is no file {file}", file);
    } else if (!strcmp(fault->code, "cannot-save-file")) {
        SAY(out, "cannot save {file}: {cause}", file, cause);
    } else {
        SAY(out, "cannot read {file}: {cause}", file, cause);
    }
    return true;
}
