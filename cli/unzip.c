#include "cli/unzip.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <zlib.h>

enum { SIGNATURE_SIZE = 2, GZIP_WINDOW = 16 + MAX_WBITS };

struct Unzip {
    File *file;
    const char *job;
    uint64_t total; /* the file's size, or 0 when it is not known */
    uint64_t done;
    enum { PACKING_UNSEEN, PACKING_NONE, PACKING_GZIP } packing;
    bool in_member; /* a gzip file is one or more members, each ending with a checksum */
    z_stream stream;
    char held[DECODER_CHUNK];
};

static uint64_t size_on_disk(const char *path) {
    struct stat facts;
    bool known = strcmp(path, "-") != 0 && stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
    return known ? (uint64_t)facts.st_size : 0;
}

Unzip *unzip_new(File *file, const char *job) {
    Unzip *unzip = malloc(sizeof *unzip);
    if (unzip) *unzip = (Unzip){file, job, size_on_disk(file->path)};
    return unzip;
}

/* Reads until `least` bytes are held, or the file ends. */
static arb_status refill(Unzip *unzip, size_t least, Refusal *error) {
    const arb_host *host = unzip->file->host;
    size_t held = 0, size = 1;
    for (; held < least && size > 0; held += size)
        TRY(file_read(unzip->file, unzip->held + held, sizeof unzip->held - held, &size, error));
    unzip->stream.next_in = (Bytef *)unzip->held;
    unzip->stream.avail_in = (uInt)held;
    unzip->done += held;
    if (host->progress && !host->progress(host->context, unzip->job, unzip->done, unzip->total))
        return REFUSE(error, ARB_IO, "reading-stopped", "reading was stopped");
    return ARB_OK;
}

static arb_status find_packing(Unzip *unzip, Refusal *error) {
    TRY(refill(unzip, SIGNATURE_SIZE, error));
    bool gzip =
        unzip->stream.avail_in >= SIGNATURE_SIZE && !memcmp(unzip->held, "\37\213", SIGNATURE_SIZE);
    if (gzip && inflateInit2(&unzip->stream, GZIP_WINDOW) != Z_OK) return REFUSE_MEMORY(error);
    unzip->packing = gzip ? PACKING_GZIP : PACKING_NONE;
    return ARB_OK;
}

/* Tapes and some downloads fill a file out with zeros after a member. */
static void skip_padding(z_stream *stream) {
    for (; stream->avail_in > 0 && *stream->next_in == 0; stream->avail_in--) stream->next_in++;
}

static arb_status inflate_some(Unzip *unzip, Refusal *error) {
    z_stream *stream = &unzip->stream;
    if (!unzip->in_member) {
        skip_padding(stream);
        if (stream->avail_in == 0) return ARB_OK;
        inflateReset(stream);
    }
    int result = inflate(stream, Z_NO_FLUSH);
    unzip->in_member = result != Z_STREAM_END;
    if (result == Z_OK || result == Z_STREAM_END) return ARB_OK;
    if (result == Z_MEM_ERROR) return REFUSE_MEMORY(error);
    if (result == Z_BUF_ERROR)
        return REFUSE(error, ARB_SYNTAX, "gzip-cut-off",
                      "the gzip file is cut off; download it again");
    return REFUSE(error, ARB_SYNTAX, "gzip-damaged", "the gzip file is damaged; download it again");
}

arb_status unzip_read(void *data, char *bytes, size_t capacity, size_t *size, Refusal *error) {
    Unzip *unzip = data;
    z_stream *stream = &unzip->stream;
    if (unzip->packing == PACKING_UNSEEN) TRY(find_packing(unzip, error));
    for (*size = 0; *size == 0;) {
        if (stream->avail_in == 0) TRY(refill(unzip, 1, error));
        if (stream->avail_in == 0 && !unzip->in_member) break;
        if (unzip->packing == PACKING_GZIP) {
            stream->next_out = (Bytef *)bytes;
            stream->avail_out = (uInt)capacity;
            TRY(inflate_some(unzip, error));
            *size = capacity - stream->avail_out;
        } else {
            *size = stream->avail_in < capacity ? stream->avail_in : capacity;
            memcpy(bytes, stream->next_in, *size);
            stream->next_in += *size;
            stream->avail_in -= (uInt)*size;
        }
    }
    return ARB_OK;
}

void unzip_free(Unzip *unzip) {
    if (unzip->packing == PACKING_GZIP) inflateEnd(&unzip->stream);
    free(unzip);
}
