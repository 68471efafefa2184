#include "cli/card_file.h"

#include "cli/unzip.h"
#include "commands/magic/card_intake.h"

static arb_status read_unzipped(CardIntake *intake, File *file) {
    Unzip *unzip = unzip_new(file, "Reading cards");
    if (!unzip) return REFUSE_MEMORY(intake->error);
    arb_status status = card_intake_read(intake, unzip_read, unzip);
    unzip_free(unzip);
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
