#include "cli/log_file.h"

#include "cli/log_places.h"
#include "cli/unzip.h"
#include "commands/magic/log_intake.h"

static arb_status read_unzipped(LogIntake *intake, File *file) {
    Unzip *unzip = unzip_new(file, "Reading the log");
    if (!unzip) return REFUSE_MEMORY(intake->error);
    arb_status status = log_intake_read(intake, unzip_read, unzip);
    unzip_free(unzip);
    /* The games before the cut are whole. */
    if (status == ARB_OK || strcmp(intake->error->code, "gzip-cut-off") != 0) return status;
    REFUSAL_SET(warnings_add(intake->request->warnings), ARB_OK, "log-cut-off",
                "the gzip file is cut off, so its later games are missing");
    return ARB_OK;
}

arb_status log_file_read(void *context, const char *path, arb_bytes_fn *take, void *data,
                         arb_error *error) {
    (void)context, (void)take, (void)error;
    LogIntake *intake = log_intake_claim(data);
    char found[PATH_SIZE];
    if (!path) TRY(log_places_search(found, intake->error));
    File file;
    TRY(file_open(intake->request, path ? path : found, &file, intake->error));
    arb_status status = read_unzipped(intake, &file);
    file_close(&file);
    return status;
}
