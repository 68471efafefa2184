#include "cli/curl.h"

#include "cli/program.h"
#include "cli/scratch.h"
#include "cli/terminal.h"
#include "core/host_error.h"

#include <errno.h>
#include <unistd.h>

enum { SHA256_DIGITS = 64, MOST_WORDS = 40, LAST_HTTP_STATUS = 999 };

static bool scan_start(Text *line, const char *start) {
    for (const char *at = line->at; at < line->end && to_lower(*at) == *start; at++) {
        if (*++start) continue;
        line->at = at + 1;
        return true;
    }
    return false;
}

/* What follows the next space. */
static Text after_word(Text line) {
    scan_field(&line, " ");
    return text_trim(line);
}

static uint64_t number_in(Text text) {
    uint64_t number = 0;
    return scan_digits(&text, &number) ? number : 0;
}

CurlReport curl_read_report(Text printed) {
    CurlReport report = {0};
    while (!text_empty(printed)) {
        Text line = scan_field(&printed, "\r\n");
        if (scan_start(&line, "http/")) {
            uint64_t status = number_in(after_word(line));
            report = (CurlReport){status <= LAST_HTTP_STATUS ? (int)status : 0};
        } else if (scan_start(&line, "content-length:")) {
            report.size = number_in(text_trim(line));
        } else if (scan_start(&line, "curl: (")) {
            report.complaint = after_word(line);
        }
    }
    return report;
}

typedef struct {
    const char *url;
    const char *const *headers;
    size_t limit;
    Terminal *terminal; /* NULL when it shows no progress */
    Scratch file;
} Transfer;

static bool is_too_long(const Transfer *transfer) {
    return scratch_size(&transfer->file) > transfer->limit;
}

static bool watch(const Program *curl) {
    const Transfer *transfer = curl->data;
    uint64_t done = scratch_size(&transfer->file);
    if (transfer->terminal && done > 0)
        terminal_progress(transfer->terminal, "Downloading", done,
                          curl_read_report(out_contents(&curl->printed)).size);
    return !is_too_long(transfer);
}

/* A .curlrc could change what is printed or saved, so it is not read. A server that sends nothing
 * for a minute is given up, and a redirect may not leave https. */
static void write_words(const Transfer *transfer, const char *words[MOST_WORDS]) {
    const char *protocols = strncmp(transfer->url, "https:", 6) == 0 ? "=https" : "=http,https";
    /* clang-format off */
    const char *fixed[] = {
        "curl", "--disable", "--silent", "--show-error", "--globoff", "--dump-header", "-",
        "--location", "--max-redirs", "10", "--proto", protocols,
        "--connect-timeout", "30", "--speed-limit", "1", "--speed-time", "60",
        "--no-buffer", "--output", transfer->file.path, "--url", transfer->url};
    /* clang-format on */
    memcpy(words, fixed, sizeof fixed);
    size_t count = COUNT_OF(fixed);
    for (const char *const *header = transfer->headers; *header && count + 2 < MOST_WORDS;) {
        words[count++] = "--header";
        words[count++] = *header++;
    }
    words[count] = NULL;
}

static arb_status judge(const Transfer *transfer, const Program *curl, int failure,
                        int *http_status, arb_error *error) {
    CurlReport report = curl_read_report(out_contents(&curl->printed));
    if (failure == ENOENT)
        return HOST_ERROR(error, ARB_IO,
                          "curl is not installed; install it, or get a card file some other way "
                          "for \"magic cards import\"");
    if (is_too_long(transfer))
        return HOST_ERROR(error, ARB_IO, "the reply is longer than %zu bytes", transfer->limit);
    if (failure) return HOST_ERROR(error, ARB_IO, "cannot run curl: %s", strerror(failure));
    *http_status = report.http_status;
    if (curl->succeeded) return ARB_OK;
    if (text_empty(report.complaint)) report.complaint = text_of("curl gave no reason");
    return HOST_ERROR(error, ARB_IO, "the download failed: %.*s", (int)text_size(report.complaint),
                      report.complaint.at);
}

static arb_status run_curl(Transfer *transfer, int *http_status, arb_error *error) {
    const char *words[MOST_WORDS];
    write_words(transfer, words);
    Program curl = {words, "/dev/null", watch, transfer};
    int failure = program_run(&curl);
    arb_status status = judge(transfer, &curl, failure, http_status, error);
    out_free(&curl.printed);
    return status;
}

/* macOS has only the second. */
static arb_status find_sha256(const char *path, char digits[SHA256_DIGITS + 1], arb_error *error) {
    static const char *const programs[][4] = {{"sha256sum"}, {"shasum", "-a", "256"}};
    bool found = false;
    for (size_t at = 0; at < COUNT_OF(programs) && !found; at++) {
        Program program = {programs[at], path};
        program_run(&program);
        Text printed = out_contents(&program.printed);
        found =
            program.succeeded && text_copy(scan_field(&printed, " "), digits, SHA256_DIGITS + 1);
        out_free(&program.printed);
    }
    if (found) return ARB_OK;
    return HOST_ERROR(error, ARB_IO, "the file cannot be checked without sha256sum or shasum");
}

arb_status curl_download(void *context, const char *url, const char *const *headers, size_t limit,
                         bool wants_sha256, arb_download_fn *take, void *data, arb_error *error) {
    Terminal *terminal = terminal_takes_escapes(STDERR_FILENO) ? context : NULL;
    Transfer transfer = {url, headers, limit, terminal};
    TRY(scratch_make(&transfer.file, error));
    int http_status = 0;
    char sha256[SHA256_DIGITS + 1];
    arb_status status = run_curl(&transfer, &http_status, error);
    if (status == ARB_OK && wants_sha256) status = find_sha256(transfer.file.path, sha256, error);
    if (status == ARB_OK)
        status = take(data, http_status, transfer.file.path, wants_sha256 ? sha256 : NULL);
    scratch_remove(&transfer.file);
    return status;
}
