#include "commands/magic/update_note.h"

#include "commands/download.h"
#include "commands/files.h"
#include "core/checksum.h"

#include <inttypes.h>

#define NOTE_FILE "magic-cards.updated"

enum { DAY_SECONDS = 24 * 60 * 60, NOTE_LIMIT = 2 * URL_LIMIT };

static void write_note(Out *note, uint64_t time, Text index, const char *url) {
    out_format(note, "%" PRIu64 " %016" PRIx64 " %s\n", time, checksum(index, 0), url);
}

/* A time in the future was noted by a wrong clock, and must not hold updates back. */
static bool says_recent(Text note, uint64_t now, Text index, const char *url) {
    Text digits = note;
    uint64_t time = 0;
    if (!scan_digits(&digits, &time) || time > now || now - time >= DAY_SECONDS) return false;
    Out wanted = {0};
    write_note(&wanted, time, index, url);
    bool same = wanted.status == ARB_OK && wanted.size == text_size(note) &&
                !memcmp(wanted.bytes, note.at, wanted.size);
    out_free(&wanted);
    return same;
}

bool update_is_recent(const Request *request, Text index, const char *url) {
    const arb_host *host = request->host;
    char path[PATH_SIZE];
    if (!host->clock || file_in_data_folder(request, NOTE_FILE, path, NULL) != ARB_OK) return false;
    Out note = {0};
    bool recent = file_load(request, path, NOTE_LIMIT, &note, NULL) == ARB_OK &&
                  says_recent(out_contents(&note), host->clock(host->context), index, url);
    out_free(&note);
    return recent;
}

void update_note_save(const Request *request, Text index, const char *url) {
    const arb_host *host = request->host;
    char path[PATH_SIZE];
    if (!host->clock || file_in_data_folder(request, NOTE_FILE, path, NULL) != ARB_OK) return;
    Out note = {0};
    write_note(&note, host->clock(host->context), index, url);
    file_save(request, path, &note, NULL);
    out_free(&note);
}
