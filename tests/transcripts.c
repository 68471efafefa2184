/* Runs transcripts: tests/cases and the console blocks of the docs. docs/development.md has the
 * format. Usage: transcripts FILE... */
#include "core/out.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *path, *tool_folder;
    bool judged;
    char scratch[64];
    Out command, expected;
    int command_line, passed, failed;
} Run;

/* "..." matches anything. Going back only to the latest one is enough, as for a shell's star. */
static bool matches(const char *pattern, const char *text) {
    const char *after_dots = NULL, *retry = NULL;
    while (*text || *pattern) {
        if (!strncmp(pattern, "...", 3)) {
            after_dots = pattern += 3;
            retry = text;
        } else if (*text && *pattern == *text) {
            pattern++;
            text++;
        } else if (after_dots && *retry) {
            pattern = after_dots;
            text = ++retry;
        } else {
            return false;
        }
    }
    return true;
}

static void run_in_scratch(const Run *run, const char *command, Out *output) {
    setenv("SCRATCH", run->scratch, 1);
    setenv("TOOL_FOLDER", run->tool_folder, 1);
    setenv("TRANSCRIPT_COMMAND", command, 1);
    FILE *shell =
        popen("cd \"$SCRATCH\" && XDG_DATA_HOME=$SCRATCH/data "
              "LC_ALL=C.UTF-8 LANGUAGE= PATH=\"$TOOL_FOLDER:$PATH\" PROJECT=\"" PROJECT_FOLDER "\" "
              "bash -c \"$TRANSCRIPT_COMMAND\" 2>&1 </dev/null",
              "r");
    if (!shell) abort();
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, shell)) > 0;) {
        out_bytes(output, chunk, size);
    }
    pclose(shell);
    out_char(output, 0);
}

static void finish_case(Run *run) {
    if (run->command.size == 0) return;
    Out output = {0};
    out_char(&run->command, 0);
    out_char(&run->expected, 0);
    run_in_scratch(run, run->command.bytes, &output);
    if (!run->judged || matches(run->expected.bytes, output.bytes)) {
        run->passed++;
    } else {
        run->failed++;
        printf("FAIL %s:%d: $ %s--- expected\n%s--- got\n%s\n", run->path, run->command_line,
               run->command.bytes, run->expected.bytes, output.bytes);
    }
    out_free(&output);
    run->command.size = run->expected.size = 0;
}

/* Takes back the blank lines and comments that stand between one case and the next. */
static void drop_gap(Out *expected, bool comments) {
    while (expected->size > 0) {
        size_t start = expected->size - 1;
        while (start > 0 && expected->bytes[start - 1] != '\n') start--;
        char first = expected->bytes[start];
        if (first != '\n' && !(comments && first == '#')) return;
        expected->size = start;
    }
}

static void take_line(Run *run, const char *line, int number, bool markdown) {
    Text command = out_contents(&run->command);
    if (text_size(command) > 1 && command.end[-2] == '\\') {
        out_string(&run->command, line);
    } else if (!strncmp(line, "$ ", 2)) {
        drop_gap(&run->expected, !markdown);
        finish_case(run);
        run->expected.size = 0;
        run->command_line = number;
        out_string(&run->command, line + 2);
    } else {
        out_string(&run->expected, line);
    }
}

static void read_transcript(Run *run, FILE *file) {
    bool markdown = strstr(run->path, ".md") != NULL, inside = !markdown;
    char *line = NULL;
    size_t capacity = 0;
    for (int number = 1; getline(&line, &capacity, file) > 0; number++) {
        if (markdown && !strncmp(line, "```", 3)) {
            finish_case(run);
            inside = !strcmp(line, "```console\n");
        } else if (inside) {
            take_line(run, line, number, markdown);
        }
    }
    drop_gap(&run->expected, false);
    finish_case(run);
    free(line);
}

static void run_file(Run *run) {
    FILE *file = fopen(run->path, "r");
    snprintf(run->scratch, sizeof run->scratch, "/tmp/arbitro-transcript-XXXXXX");
    if (!file || !mkdtemp(run->scratch)) {
        perror(run->path);
        exit(EXIT_FAILURE);
    }
    Out ignored = {0};
    run_in_scratch(run, "cp -r \"$PROJECT/examples\" .", &ignored);
    read_transcript(run, file);
    run_in_scratch(run, "rm -rf \"$SCRATCH\"", &ignored);
    out_free(&ignored);
    fclose(file);
}

static void run_files(Run *run, char **paths, int count) {
    for (int i = 0; i < count; i++) {
        run->path = paths[i];
        run_file(run);
    }
    out_free(&run->command);
    out_free(&run->expected);
}

int main(int count, char **paths) {
    Run run = {.tool_folder = BUILD_FOLDER, .judged = true};
    run_files(&run, paths + 1, count - 1);
    /* A pass of its own, since asking again would disturb what some of the cases look for. */
    if (getenv("ANSWER_LOG")) {
        run_files(&(Run){.tool_folder = BUILD_FOLDER "/witness"}, paths + 1, count - 1);
    }
    printf("%d passed, %d failed\n", run.passed, run.failed);
    return run.failed > 0 || run.passed == 0;
}
