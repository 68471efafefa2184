#include "core/json_input/json_stream.h"

/* A decoder's source must wait for bytes. This one cannot, so it fails, as a file that does not
 * block would, and the decoder goes on from there when the next chunk comes. */
static arb_status read_chunk(void *data, char *bytes, size_t capacity, size_t *size,
                             Refusal *error) {
    (void)error;
    JsonStream *stream = data;
    *size = text_size(stream->chunk) < capacity ? text_size(stream->chunk) : capacity;
    memcpy(bytes, stream->chunk.at, *size);
    stream->chunk.at += *size;
    return *size > 0 || stream->ended ? ARB_OK : ARB_IO;
}

static arb_status scan_held(JsonStream *stream, bool is_last, Refusal *error) {
    Text window = out_contents(&stream->held);
    TRY(json_scan(&stream->scanner, &window, is_last, error));
    stream->held.size = stream->carried = text_size(window);
    memmove(stream->held.bytes, window.at, text_size(window));
    return ARB_OK;
}

arb_status json_stream_feed(JsonStream *stream, Text chunk, Refusal *error) {
    stream->chunk = chunk;
    stream->decoder.source = read_chunk;
    stream->decoder.data = stream;
    for (Out *held = &stream->held;;) {
        size_t size = 0;
        if (!out_make_room(held, DECODER_CHUNK)) return REFUSE_MEMORY(error);
        char *room = held->bytes + held->size;
        bool starved = decoder_read(&stream->decoder, room, DECODER_CHUNK, &size, NULL) != ARB_OK;
        if (starved) return ARB_OK;
        if (size == 0) return scan_held(stream, true, error);
        held->size += size;
        /* An unfinished token is scanned again from its start, so wait until it has doubled. */
        if (held->size >= 2 * stream->carried) TRY(scan_held(stream, false, error));
    }
}

arb_status json_stream_end(JsonStream *stream, Refusal *error) {
    stream->ended = true;
    return json_stream_feed(stream, text_of(""), error);
}

void json_stream_free(JsonStream *stream) {
    json_scanner_free(&stream->scanner);
    out_free(&stream->held);
}
