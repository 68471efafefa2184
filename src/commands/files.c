#include "commands/files.h"

#include "core/host_error.h"

#include <stdio.h>

static bool is_standard_input(const char *path) { return !strcmp(path, "-"); }

/* Names the file as the place of a refusal whose message needs no more. */
static arb_status about(const char *path, arb_status status, Refusal *error) {
    if (status != ARB_OK) refusal_mark_word(error, "file", path);
    return status;
}

static arb_status open_through_host(const Request *request, File *file, Refusal *error) {
    const arb_host *host = file->host;
    const char *path = file->path;
    if (request->in_batch && is_standard_input(path)) {
        return REFUSE(error, ARB_USAGE, "batch-cannot-read-input",
                      "a request in a batch cannot read standard input");
    }
    if (!host->open || !host->read)
        return REFUSE(error, ARB_IO, "host-cannot-read-files", "files cannot be read here");
    arb_error fault;
    arb_status status = host->open(host->context, path, &file->handle, host_error_blank(&fault));
    if (status == ARB_OK) return ARB_OK;
    if (status == ARB_UNKNOWN)
        return REFUSE(error, ARB_IO, "no-such-file", "{reason}", fault.message);
    return REFUSE(error, status, "cannot-open-file", "{reason}", fault.message);
}

arb_status file_open(const Request *request, const char *path, File *file, Refusal *error) {
    *file = (File){.host = request->host, .path = path};
    return about(path, open_through_host(request, file, error), error);
}

arb_status file_read(void *file, char *bytes, size_t capacity, size_t *size, Refusal *error) {
    const File *open = file;
    const arb_host *host = open->host;
    arb_error fault;
    arb_status status =
        host->read(host->context, open->handle, bytes, capacity, size, host_error_blank(&fault));
    if (status == ARB_OK) return ARB_OK;
    REFUSAL_SET(error, status, "cannot-read-file", "{reason}", fault.message);
    return about(open->path, status, error);
}

void file_close(File *file) {
    if (file->host->close) file->host->close(file->host->context, file->handle);
}

bool file_exists(const Request *request, const char *path) {
    File file = {.host = request->host};
    if (!file.host->open) return false;
    arb_error fault;
    arb_status status = file.host->open(file.host->context, path, &file.handle, &fault);
    if (status == ARB_OK) file_close(&file);
    return status != ARB_UNKNOWN;
}

static arb_status read_all(File *file, size_t limit, Out *bytes, Refusal *error) {
    for (size_t total = 0, size = 1; size > 0;) {
        /* Whether there is more than the limit is found without growing the buffer past it. */
        char beyond;
        size_t wanted = limit - total < DECODER_CHUNK ? limit - total : DECODER_CHUNK;
        if (wanted > 0 && !out_make_room(bytes, wanted)) return REFUSE_MEMORY(error);
        TRY(file_read(file, wanted ? bytes->bytes + bytes->size : &beyond, wanted ? wanted : 1,
                      &size, error));
        if (wanted > 0) bytes->size += size;
        total += size;
        if (total <= limit) continue;
        REFUSAL_SET(error, ARB_LIMIT, "file-too-long", "the file is longer than {most} bytes",
                    limit);
        file_blame(file->path, error);
        return ARB_LIMIT;
    }
    return ARB_OK;
}

arb_status file_load(const Request *request, const char *path, size_t limit, Out *bytes,
                     Refusal *error) {
    File file;
    TRY(file_open(request, path, &file, error));
    arb_status status = read_all(&file, limit, bytes, error);
    file_close(&file);
    return status;
}

void file_blame(const char *path, Refusal *error) {
    if (is_standard_input(path)) {
        REFUSAL_PLACE(error, "standard input");
    } else {
        refusal_prefix(error, "%s", path);
    }
    refusal_mark_word(error, "file", path);
}

static arb_status save_through_host(const arb_host *host, const char *path, Text bytes,
                                    Refusal *error) {
    if (!host->save)
        return REFUSE(error, ARB_IO, "host-cannot-save-files", "files cannot be saved here");
    arb_error fault;
    arb_status status =
        host->save(host->context, path, bytes.at, text_size(bytes), host_error_blank(&fault));
    if (status == ARB_OK) return ARB_OK;
    return REFUSE(error, status, "cannot-save-file", "{reason}", fault.message);
}

arb_status file_save(const Request *request, const char *path, const Out *bytes, Refusal *error) {
    if (bytes->status != ARB_OK) return REFUSE_MEMORY(error);
    return about(path, save_through_host(request->host, path, out_contents(bytes), error), error);
}

arb_status file_in_data_folder(const Request *request, const char *name, char path[PATH_SIZE],
                               Refusal *error) {
    const char *folder = request->host->data_folder;
    if (!folder)
        return REFUSE(error, ARB_IO, "no-data-folder",
                      "there is no data folder; set HOME or XDG_DATA_HOME");
    if (snprintf(path, PATH_SIZE, "%s/%s", folder, name) < PATH_SIZE) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "data-folder-too-long",
                  "the data folder's path is longer than {most} bytes", PATH_SIZE);
}
