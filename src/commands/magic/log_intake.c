#include "commands/magic/log_intake.h"

#include "commands/files.h"
#include "core/host_error.h"

#include <stdlib.h>

LogIntake *log_intake_claim(void *data) {
    LogIntake *intake = data;
    intake->claimed = true;
    return intake;
}

arb_status log_intake_read(LogIntake *intake, ByteSource *source, void *data) {
    char *chunk = malloc(DECODER_CHUNK);
    if (!chunk) return REFUSE_MEMORY(intake->error);
    arb_status status = ARB_OK;
    for (size_t size = 1; size > 0 && status == ARB_OK;) {
        status = source(data, chunk, DECODER_CHUNK, &size, intake->error);
        if (status == ARB_OK)
            status = log_reader_feed(intake->reader, (Text){chunk, chunk + size}, intake->error);
    }
    free(chunk);
    return status;
}

arb_status log_intake_refuse_unfound(Refusal *error) {
    return REFUSE(error, ARB_IO, "log-not-found",
                  "Arena's log is in none of its usual places on this system; give the path of "
                  "Player.log");
}

arb_status log_intake_read_plain(LogIntake *intake) {
    if (!intake->path) return log_intake_refuse_unfound(intake->error);
    File file;
    TRY(file_open(intake->request, intake->path, &file, intake->error));
    arb_status status = log_intake_read(intake, file_read, &file);
    file_close(&file);
    return status;
}

static arb_status take_bytes(void *data, const void *bytes, size_t size, arb_error *error) {
    LogIntake *intake = data;
    if (size == 0) return ARB_OK;
    Text chunk = {bytes, (const char *)bytes + size};
    arb_status status = log_reader_feed(intake->reader, chunk, intake->error);
    intake->claimed |= status != ARB_OK;
    return refusal_export(status, intake->error, error);
}

static arb_status ask_host(LogIntake *intake) {
    const arb_host *host = intake->request->host;
    if (intake->request->in_batch && intake->path && !strcmp(intake->path, "-"))
        return log_intake_read_plain(intake); /* which refuses it */
    arb_error fault;
    arb_status status =
        host->read_log(host->context, intake->path, take_bytes, intake, host_error_blank(&fault));
    if (status == ARB_OK || intake->claimed) return status;
    if (status == ARB_UNKNOWN && !intake->path) return log_intake_refuse_unfound(intake->error);
    return REFUSE(intake->error, status, "cannot-read-file", "{reason}", fault.message);
}

arb_status log_intake_run(LogIntake *intake) {
    if (!(intake->reader = log_reader_new())) return REFUSE_MEMORY(intake->error);
    arb_status status =
        intake->request->host->read_log ? ask_host(intake) : log_intake_read_plain(intake);
    if (status == ARB_OK && !intake->games) {
        status = log_reader_end(intake->reader, intake->error);
        intake->games = log_reader_games(intake->reader);
    }
    /* A failure to read names its file already. */
    if (status != ARB_OK && status != ARB_IO && intake->path)
        file_blame(intake->path, intake->error);
    return status;
}

void log_intake_close(LogIntake *intake) { log_reader_free(intake->reader); }
