#include "core/json_input/json_stream.h"

static arb_status scan_held(JsonStream *stream, bool is_last, Refusal *error) {
    Text window = out_contents(&stream->held);
    TRY(json_scan(&stream->scanner, &window, is_last, error));
    stream->held.size = stream->carried = text_size(window);
    memmove(stream->held.bytes, window.at, text_size(window));
    return ARB_OK;
}

arb_status json_stream_feed(JsonStream *stream, Text chunk, Refusal *error) {
    stream->chunks.chunk = chunk;
    for (Out *held = &stream->held;;) {
        if (!out_make_room(held, DECODER_CHUNK)) return REFUSE_MEMORY(error);
        size_t size = chunk_decode(&stream->chunks, held->bytes + held->size);
        if (size == 0) return stream->chunks.ended ? scan_held(stream, true, error) : ARB_OK;
        held->size += size;
        /* An unfinished token is scanned again from its start, so wait until it has doubled. */
        if (held->size >= 2 * stream->carried) TRY(scan_held(stream, false, error));
    }
}

arb_status json_stream_end(JsonStream *stream, Refusal *error) {
    stream->chunks.ended = true;
    return json_stream_feed(stream, text_of(""), error);
}

void json_stream_restart(JsonStream *stream) {
    JsonScanner *scanner = &stream->scanner;
    *scanner = (JsonScanner){scanner->listener, scanner->data, .closers = scanner->closers};
    scanner->closers.size = stream->held.size = stream->carried = 0;
    stream->chunks.ended = false;
    stream->chunks.decoder.held_size = 0;
}

void json_stream_free(JsonStream *stream) {
    json_scanner_free(&stream->scanner);
    out_free(&stream->held);
}
