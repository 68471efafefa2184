#include "commands/files.h"

#include <stdio.h>

static bool is_standard_input(const char *path) { return !strcmp(path, "-"); }

arb_status file_open(const Request *request, const char *path, File *file, arb_error *error) {
    const arb_host *host = request->host;
    *file = (File){.host = host};
    if (request->in_batch && is_standard_input(path)) {
        return FAIL(error, ARB_USAGE, "a request in a batch cannot read standard input");
    }
    if (!host->open || !host->read) return FAIL(error, ARB_IO, "files cannot be read here");
    arb_status status = host->open(host->context, path, &file->handle, error);
    if (status != ARB_UNKNOWN) return status;
    if (error) error->status = ARB_IO;
    return ARB_IO;
}

arb_status file_read(void *file, char *bytes, size_t capacity, size_t *size, arb_error *error) {
    const File *open = file;
    return open->host->read(open->host->context, open->handle, bytes, capacity, size, error);
}

void file_close(File *file) {
    if (file->host->close) file->host->close(file->host->context, file->handle);
}

bool file_exists(const Request *request, const char *path) {
    File file = {.host = request->host};
    if (!file.host->open) return false;
    arb_error error;
    arb_status status = file.host->open(file.host->context, path, &file.handle, &error);
    if (status == ARB_OK) file_close(&file);
    return status != ARB_UNKNOWN;
}

static arb_status read_all(File *file, const char *path, size_t limit, Out *bytes,
                           arb_error *error) {
    for (size_t total = 0, size = 1; size > 0;) {
        if (!out_make_room(bytes, DECODER_CHUNK)) return FAIL_MEMORY(error);
        TRY(file_read(file, bytes->bytes + bytes->size, DECODER_CHUNK, &size, error));
        bytes->size += size;
        total += size;
        if (total <= limit) continue;
        error_set(error, ARB_LIMIT, "the file is longer than %zu bytes", limit);
        file_blame(path, error);
        return ARB_LIMIT;
    }
    return ARB_OK;
}

arb_status file_load(const Request *request, const char *path, size_t limit, Out *bytes,
                     arb_error *error) {
    File file;
    TRY(file_open(request, path, &file, error));
    arb_status status = read_all(&file, path, limit, bytes, error);
    file_close(&file);
    return status;
}

void file_blame(const char *path, arb_error *error) {
    error_place(error, "%s", is_standard_input(path) ? "standard input" : path);
}

arb_status file_save(const Request *request, const char *path, const Out *bytes, arb_error *error) {
    const arb_host *host = request->host;
    if (bytes->status != ARB_OK) return FAIL_MEMORY(error);
    if (!host->save) return FAIL(error, ARB_IO, "files cannot be saved here");
    return host->save(host->context, path, out_contents(bytes).at, bytes->size, error);
}

arb_status file_in_data_folder(const Request *request, const char *name, char path[PATH_SIZE],
                               arb_error *error) {
    const char *folder = request->host->data_folder;
    if (!folder) return FAIL(error, ARB_IO, "there is no data folder; set HOME or XDG_DATA_HOME");
    if (snprintf(path, PATH_SIZE, "%s/%s", folder, name) < PATH_SIZE) return ARB_OK;
    return FAIL(error, ARB_LIMIT, "the data folder's path is longer than %d bytes", PATH_SIZE);
}
