/* The command-line tool: a host made of this machine, handed to arb_run. */
#include "cli/card_file.h"
#include "cli/claim.h"
#include "cli/curl.h"
#include "cli/disk.h"
#include "cli/engine.h"
#include "cli/log_file.h"
#include "cli/save.h"
#include "cli/terminal.h"
#include "cli/threads.h"
#include "core/random.h"

#include <limits.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

enum { EXIT_ANSWERED, EXIT_REFUSED, EXIT_USAGE };

/* A seed must differ from run to run, and need not be secret. */
static uint64_t entropy(void *context) {
    (void)context;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    return random_stream(nanoseconds, (uint64_t)getpid()).state;
}

static uint64_t seconds_now(void *context) {
    (void)context;
    return (uint64_t)time(NULL);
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
        .save = save_file,
        .data_folder = disk_data_folder(data_folder, sizeof data_folder),
        .read_cards = card_file_read,
        .prompt = terminal_prompt,
        .start_engine = engine_start,
        .ask_engine = engine_ask,
        .stop_engine = engine_stop,
        .entropy = entropy,
        .threads = threads_available(),
        .parallel = threads_run,
        .progress = terminal_takes_escapes(STDERR_FILENO) ? terminal_progress : NULL,
        .claim = claim_file,
        .release = claim_release,
        .download = curl_download,
        .clock = seconds_now,
        .locales = terminal_locales(),
        .clear_screen = terminal_clear,
        .read_log = log_file_read,
    };
    arb_status status = arb_run((const char *const *)words + (count > 0), &host);
    return status == ARB_OK ? EXIT_ANSWERED : status == ARB_USAGE ? EXIT_USAGE : EXIT_REFUSED;
}
