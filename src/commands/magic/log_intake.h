/* From Arena's log, reached through the host, to its games. */
#ifndef COMMANDS_MAGIC_LOG_INTAKE_H
#define COMMANDS_MAGIC_LOG_INTAKE_H

#include "commands/request.h"
#include "core/decoder.h"
#include "magic/notation/log/reader.h"

/* Set `request`, `path` and `error`, and zero the rest. Every refusal goes to `error`. */
typedef struct {
    const Request *request;
    const char *path; /* NULL for the log that Arena keeps */
    Refusal *error;

    LogReader *reader;
    const LogGames *games; /* once read, or when a host has put there those that it read earlier */
    bool claimed;
} LogIntake;

/* Close the intake whether this succeeds or not. */
arb_status log_intake_run(LogIntake *intake);
void log_intake_close(LogIntake *intake);

/* The rest is for the project's own hosts. As with card_intake_claim, the host's refusal then
 * counts in place of the callback's arb_error. */
LogIntake *log_intake_claim(void *data);

/* These feed it everything: from a source, or from its file as the host's `read` gives that. */
arb_status log_intake_read(LogIntake *intake, ByteSource *source, void *data);
arb_status log_intake_read_plain(LogIntake *intake);

arb_status log_intake_refuse_unfound(Refusal *error);

#endif
