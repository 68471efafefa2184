#include "cli/unzip.h"

#include "core/error.h"

enum { SIGNATURE_SIZE = 4, GZIP_WINDOW = 16 + MAX_WBITS };

/* Reads until `least` bytes are held, or the file ends. */
static arb_status refill(Unzip *unzip, size_t least, arb_error *error) {
    const arb_host *host = unzip->host;
    size_t held = 0, size = 1;
    for (; held < least && size > 0; held += size)
        TRY(host->read(host->context, unzip->file, unzip->held + held, sizeof unzip->held - held,
                       &size, error));
    unzip->stream.next_in = (Bytef *)unzip->held;
    unzip->stream.avail_in = (uInt)held;
    unzip->done += held;
    if (host->progress && !host->progress(host->context, unzip->job, unzip->done, unzip->total))
        return FAIL(error, ARB_IO, "reading was stopped");
    return ARB_OK;
}

static bool has_signature(const Unzip *unzip, const char *signature) {
    return unzip->stream.avail_in >= SIGNATURE_SIZE &&
           !memcmp(unzip->held, signature, strlen(signature));
}

static arb_status find_packing(Unzip *unzip, arb_error *error) {
    static const struct {
        const char *signature, *name;
    } others[] = {{"PK\3\4", "zip"}, {"BZh", "bzip2"}, {"\3757zX", "xz"}, {"(\265/\375", "zstd"}};
    TRY(refill(unzip, SIGNATURE_SIZE, error));
    for (size_t at = 0; at < COUNT_OF(others); at++)
        if (has_signature(unzip, others[at].signature))
            return FAIL(error, ARB_SYNTAX, "this is a %s file; unpack it, or take the .gz one",
                        others[at].name);
    bool gzip = has_signature(unzip, "\37\213");
    if (gzip && inflateInit2(&unzip->stream, GZIP_WINDOW) != Z_OK) return FAIL_MEMORY(error);
    unzip->packing = gzip ? PACKING_GZIP : PACKING_NONE;
    return ARB_OK;
}

static arb_status inflate_some(Unzip *unzip, arb_error *error) {
    z_stream *stream = &unzip->stream;
    if (!unzip->in_member) inflateReset(stream);
    int result = inflate(stream, Z_NO_FLUSH);
    unzip->in_member = result != Z_STREAM_END;
    if (result == Z_OK || result == Z_STREAM_END) return ARB_OK;
    if (result == Z_MEM_ERROR) return FAIL_MEMORY(error);
    return FAIL(error, ARB_SYNTAX, "the gzip file is %s; download it again",
                result == Z_BUF_ERROR ? "cut off" : "damaged");
}

arb_status unzip_read(void *data, char *bytes, size_t capacity, size_t *size, arb_error *error) {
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

void unzip_end(Unzip *unzip) {
    if (unzip->packing == PACKING_GZIP) inflateEnd(&unzip->stream);
}
