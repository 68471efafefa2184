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

typedef struct {
    Terminal terminal; /* first, so that the terminal's callbacks can take the same context */
    arb_host host;
} Tool;

static uint64_t entropy(void *context) {
    (void)context;
    uint64_t bits;
    return getentropy(&bits, sizeof bits) == 0 ? bits : (uint64_t)clock_ms();
}

static arb_status read_cards(void *context, const char *path, arb_face_fn *take, void *data,
                             arb_error *error) {
    return card_file_read(&((Tool *)context)->host, path, take, data, error);
}

int main(int count, char **words) {
    signal(SIGXFSZ, SIG_IGN); /* so that a quota is an error to report, like a full disk */
    char data_folder[PATH_MAX];
    Tool tool = {0};
    tool.host = (arb_host){
        .context = &tool,
        .write = terminal_write,
        .colour = terminal_has_colour(),
        .character_width = terminal_character_width,
        .open = disk_open,
        .read = disk_read,
        .close = disk_close,
        .save = disk_save,
        .data_folder = disk_data_folder(data_folder, sizeof data_folder),
        .read_cards = read_cards,
        .prompt = terminal_prompt,
        .start_engine = engine_start,
        .ask_engine = engine_ask,
        .stop_engine = engine_stop,
        .entropy = entropy,
        .threads = threads_available(),
        .parallel = threads_run,
        .progress = isatty(STDERR_FILENO) ? terminal_progress : NULL,
    };
    arb_status status = arb_run((const char *const *)words + (count > 0), &tool.host);
    return status == ARB_OK ? EXIT_ANSWERED : status == ARB_USAGE ? EXIT_USAGE : EXIT_REFUSED;
}
