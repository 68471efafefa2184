/* The command-line tool: a host made of this machine, handed to arb_run. */
#include "cli/card_file.h"
#include "cli/clock.h"
#include "cli/disk.h"
#include "cli/engine.h"
#include "cli/terminal.h"
#include "cli/threads.h"

#include <limits.h>
#include <signal.h>
#include <unistd.h>

enum { EXIT_ANSWERED, EXIT_REFUSED, EXIT_USAGE };

static uint64_t entropy(void *context) {
    (void)context;
    uint64_t bits;
    return getentropy(&bits, sizeof bits) == 0 ? bits : (uint64_t)clock_ms();
}

int main(int count, char **words) {
    signal(SIGXFSZ, SIG_IGN); /* so that a quota is an error to report, like a full disk */
    char data_folder[PATH_MAX];
    Terminal terminal = {0};
    arb_host host = {
        .context = &terminal,
        .write = terminal_write,
        .colour = terminal_has_colour(),
        .character_width = terminal_character_width,
        .open = disk_open,
        .read = disk_read,
        .close = disk_close,
        .save = disk_save,
        .data_folder = disk_data_folder(data_folder, sizeof data_folder),
        .read_cards = card_file_read,
        .prompt = terminal_prompt,
        .start_engine = engine_start,
        .ask_engine = engine_ask,
        .stop_engine = engine_stop,
        .entropy = entropy,
        .threads = threads_available(),
        .parallel = threads_run,
        .progress = isatty(STDERR_FILENO) ? terminal_progress : NULL,
    };
    arb_status status = arb_run((const char *const *)words + (count > 0), &host);
    return status == ARB_OK ? EXIT_ANSWERED : status == ARB_USAGE ? EXIT_USAGE : EXIT_REFUSED;
}
