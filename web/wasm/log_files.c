#include "log_files.h"

#include "commands/magic/log_intake.h"
#include "host.h"
#include "refusals.h"

#include <stdlib.h>

/* Each frees the block that it is given, and writes a refusal as a JSON answer. JavaScript keeps a
 * finished log until it frees it. */
EXPORT("beginLog") LogReader *entry_begin_log(void); /* NULL when out of memory */
EXPORT("feedLog") arb_status entry_feed_log(LogReader *log, char *bytes, size_t size);
EXPORT("finishLog") arb_status entry_finish_log(LogReader *log);
EXPORT("freeLog") void entry_free_log(LogReader *log);

LogReader *entry_begin_log(void) { return log_reader_new(); }

arb_status entry_feed_log(LogReader *log, char *bytes, size_t size) {
    Refusal refusal;
    arb_status status = log_reader_feed(log, (Text){bytes, bytes + size}, &refusal);
    free(bytes);
    return refusal_answer(&refusal, status);
}

arb_status entry_finish_log(LogReader *log) {
    Refusal refusal;
    return refusal_answer(&refusal, log_reader_end(log, &refusal));
}

void entry_free_log(LogReader *log) { log_reader_free(log); }

arb_status log_files_read(void *context, const char *path, arb_bytes_fn *take, void *data,
                          arb_error *error) {
    (void)context, (void)take, (void)error;
    LogIntake *intake = log_intake_claim(data);
    const LogReader *added = path ? host_open_log(path) : NULL;
    if (added) {
        intake->games = log_reader_games(added);
        return ARB_OK;
    }
    if (!path || !host_is_gzipped(path)) return log_intake_read_plain(intake);
    REFUSAL_SET(intake->error, ARB_IO, "gzipped-log-needs-adding",
                "a gzipped log must be added with addLogFile");
    refusal_in_file(intake->error, path);
    return ARB_IO;
}
