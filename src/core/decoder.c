#include "core/decoder.h"

#include "core/unicode.h"

#include <assert.h>

/* No UTF-8 holds this byte, so the line that it lands in is refused. */
static const char broken = (char)0xFF;

static arb_status hold_more(Decoder *decoder, bool *ended, Refusal *error) {
    size_t size = 0;
    TRY(decoder->source(decoder->data, decoder->held + decoder->held_size,
                        sizeof decoder->held - decoder->held_size, &size, error));
    decoder->held_size += size;
    *ended = size == 0;
    return ARB_OK;
}

/* By its BOM or, without one, by the zero half of a first character that is ASCII. */
static Encoding encoding_of(const char *start) {
    if (!memcmp(start, "\xFF\xFE", 2) || (start[0] && !start[1])) return ENCODING_UTF16_LE;
    if (!memcmp(start, "\xFE\xFF", 2) || (!start[0] && start[1])) return ENCODING_UTF16_BE;
    return ENCODING_UTF8;
}

static uint32_t unit_at(const Decoder *decoder, size_t at) {
    uint32_t first = (unsigned char)decoder->held[at],
             second = (unsigned char)decoder->held[at + 1];
    return decoder->encoding == ENCODING_UTF16_LE ? first | second << 8 : first << 8 | second;
}

/* Converts every whole character held, and keeps the rest. */
static size_t convert_held(Decoder *decoder, char *bytes) {
    size_t size = 0, at = 0;
    for (; at + 2 <= decoder->held_size; at += 2) {
        uint32_t c = unit_at(decoder, at);
        if ((c & 0xFC00) == 0xD800) {
            if (at + 4 > decoder->held_size) break;
            uint32_t low = unit_at(decoder, at + 2);
            if ((low & 0xFC00) == 0xDC00) {
                c = utf16_join(c, low);
                at += 2;
            }
        }
        size += utf8_encode(c, bytes + size);
    }
    decoder->held_size -= at;
    memmove(decoder->held, decoder->held + at, decoder->held_size);
    return size;
}

static arb_status read_utf16(Decoder *decoder, char *bytes, size_t *size, Refusal *error) {
    bool ended = false;
    while ((*size = convert_held(decoder, bytes)) == 0 && !ended) {
        TRY(hold_more(decoder, &ended, error));
    }
    if (*size == 0 && decoder->held_size > 0) {
        decoder->held_size = 0;
        bytes[(*size)++] = broken;
    }
    return ARB_OK;
}

arb_status decoder_read(void *data, char *bytes, size_t capacity, size_t *size, Refusal *error) {
    Decoder *decoder = data;
    assert(capacity >= DECODER_CHUNK);
    if (decoder->encoding == ENCODING_UNSEEN) {
        bool ended = false;
        while (decoder->held_size < 2 && !ended) TRY(hold_more(decoder, &ended, error));
        decoder->encoding = ended ? ENCODING_UTF8 : encoding_of(decoder->held);
        if (decoder->encoding == ENCODING_UTF8) {
            *size = decoder->held_size;
            memcpy(bytes, decoder->held, *size);
            return ARB_OK;
        }
    }
    if (decoder->encoding != ENCODING_UTF8) return read_utf16(decoder, bytes, size, error);
    return decoder->source(decoder->data, bytes, capacity, size, error);
}

/* A decoder's source must wait for bytes. This one cannot, so it fails, as a file that does not
 * block would, and the decoder goes on from there when the next chunk comes. */
static arb_status read_chunk(void *data, char *bytes, size_t capacity, size_t *size,
                             Refusal *error) {
    (void)error;
    ChunkDecoder *chunks = data;
    *size = text_size(chunks->chunk) < capacity ? text_size(chunks->chunk) : capacity;
    memcpy(bytes, chunks->chunk.at, *size);
    chunks->chunk.at += *size;
    return *size > 0 || chunks->ended ? ARB_OK : ARB_IO;
}

size_t chunk_decode(ChunkDecoder *chunks, char *bytes) {
    size_t size = 0;
    chunks->decoder.source = read_chunk;
    chunks->decoder.data = chunks;
    return decoder_read(&chunks->decoder, bytes, DECODER_CHUNK, &size, NULL) == ARB_OK ? size : 0;
}
