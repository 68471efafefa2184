#include "cli/card_file.h"

#include "cli/unzip.h"
#include "commands/magic/card_intake.h"

#include <stdlib.h>
#include <sys/stat.h>

static uint64_t size_on_disk(const char *path) {
    struct stat facts;
    bool known = strcmp(path, "-") != 0 && stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
    return known ? (uint64_t)facts.st_size : 0;
}

static arb_status read_unzipped(CardIntake *intake, File *file) {
    Unzip *unzip = malloc(sizeof *unzip);
    if (!unzip) return REFUSE_MEMORY(intake->error);
    *unzip = (Unzip){file, "Reading cards", size_on_disk(file->path)};
    arb_status status = card_intake_read(intake, unzip_read, unzip);
    unzip_end(unzip);
    free(unzip);
    return status;
}

arb_status card_file_read(void *context, const char *path, arb_face_fn *take, void *data,
                          arb_error *error) {
    (void)context, (void)take, (void)error;
    CardIntake *intake = card_intake_claim(data);
    File file;
    TRY(file_open(intake->request, path, &file, intake->error));
    arb_status status = read_unzipped(intake, &file);
    file_close(&file);
    return status;
}
