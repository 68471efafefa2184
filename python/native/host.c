#include "python/native/native.h"

#include "cli/card_file.h"
#include "cli/clock.h"
#include "cli/disk.h"
#include "cli/engine.h"
#include "cli/log_file.h"
#include "cli/save.h"
#include "cli/threads.h"

enum { REPORT_GAP_MS = 50 };

static bool report_seldom(void *data, const char *job, uint64_t done, uint64_t total) {
    PythonContext *context = data;
    int64_t now = clock_ms();
    if (!context->heard_at) context->heard_at = now;
    if (!context->is_stopped && now - context->heard_at >= REPORT_GAP_MS) {
        context->is_stopped = !context->hear(context, job, done, total);
        context->heard_at = clock_ms();
    }
    return !context->is_stopped;
}

static void run_in_parallel(void *context, unsigned workers, void (*work)(void *data, unsigned w),
                            void *data) {
    if (workers > 1) ((PythonContext *)context)->used_threads = true;
    threads_run(context, workers, work, data);
}

void python_fill_host(arb_host *host) {
    *host = (arb_host){
        .save = save_file,
        .read_cards = card_file_read,
        .start_engine = engine_start,
        .ask_engine = engine_ask,
        .stop_engine = engine_stop,
        .threads = threads_available(),
        .parallel = run_in_parallel,
        .progress = report_seldom,
        .read_log = log_file_read,
    };
}

const char *python_data_folder(char *path, size_t capacity) {
    return disk_data_folder(path, capacity);
}
