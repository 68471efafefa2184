#include "checkpoint.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* The learner follows as it lies in memory, so a checkpoint is for one kind of machine. */
static const char HEADING[] = "arbitro training checkpoint 2\n";

static bool fail(const char *path, const char *cause) {
    fprintf(stderr, "tools-train: %s: %s\n", path, cause);
    return false;
}

bool checkpoint_save(const char *path, const Learner *learner) {
    char draft[4096];
    if (snprintf(draft, sizeof draft, "%s.new", path) >= (int)sizeof draft)
        return fail(path, "the name is too long");
    FILE *file = fopen(draft, "wb");
    if (!file) return fail(draft, strerror(errno));
    bool written = fputs(HEADING, file) >= 0 && fwrite(learner, sizeof *learner, 1, file) == 1;
    if (fclose(file) != 0 || !written || rename(draft, path) != 0)
        return fail(path, strerror(errno));
    return true;
}

bool checkpoint_resume(const char *path, Learner *learner) {
    uint64_t seed = learner->seed, steps = learner->steps;
    bool for_two = learner->shape.for_two;
    char heading[sizeof HEADING] = "";
    FILE *file = fopen(path, "rb");
    if (!file) return errno == ENOENT || fail(path, strerror(errno));
    bool whole = fread(heading, sizeof heading - 1, 1, file) == 1 && !strcmp(heading, HEADING) &&
                 fread(learner, sizeof *learner, 1, file) == 1 && fgetc(file) == EOF;
    fclose(file);
    if (!whole) return fail(path, "this is not a checkpoint of this trainer");
    if (learner->shape.for_two != for_two)
        return fail(path, "this checkpoint is of the other network");
    if (learner->seed != seed) return fail(path, "this checkpoint is from another seed");
    uint64_t shorter = steps < learner->steps ? steps : learner->steps;
    if (steps != learner->steps && learner->steps_done >= shorter - closing_steps(shorter))
        return fail(path, "this run has gone too far for that change of length");
    learner->steps = steps;
    return true;
}
