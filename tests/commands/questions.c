#include "questions.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

static Out load(const char *path) {
    Out bytes = {0};
    FILE *file = fopen(path, "rb");
    if (!file) abort();
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        out_bytes(&bytes, chunk, size);
    }
    fclose(file);
    return bytes;
}

void each_question(void (*take)(const char *question, void *state), void *state) {
    static const char *const endings[] = {"", " --explain", " --explain --json"};
    Out file = load("tests/commands/questions.txt");
    for (Text rest = out_contents(&file); !text_empty(rest);) {
        Text line = scan_field(&rest, "\n");
        if (text_empty(line) || *line.at == '#') continue;
        for (size_t i = 0; i < COUNT_OF(endings); i++) {
            char question[1024];
            snprintf(question, sizeof question, "%.*s%s", (int)text_size(line), line.at,
                     endings[i]);
            take(question, state);
        }
    }
    out_free(&file);
}

void harness_open_with_samples(Harness *harness) {
    harness_open(harness);
    glob_t found;
    if (glob("examples/*.txt", 0, NULL, &found) != 0) abort();
    if (glob("examples/*.json", GLOB_APPEND, NULL, &found) != 0) abort();
    if (glob("examples/*.log", GLOB_APPEND, NULL, &found) != 0) abort();
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Out bytes = load(found.gl_pathv[i]);
        harness_put(harness, found.gl_pathv[i], out_contents(&bytes));
        out_free(&bytes);
    }
    globfree(&found);
}
