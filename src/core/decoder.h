/* Bytes in, UTF-8 out. A source that starts as UTF-16 is converted; any other passes through. */
#ifndef CORE_DECODER_H
#define CORE_DECODER_H

#include "core/refusal.h"

enum { DECODER_CHUNK = 1 << 16 };

/* Waits for at least one byte, and sets *size to 0 at the end. */
typedef arb_status ByteSource(void *data, char *bytes, size_t capacity, size_t *size,
                              Refusal *error);

typedef enum { ENCODING_UNSEEN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

/* Set `source` and `data`, and zero the rest. */
typedef struct {
    ByteSource *source;
    void *data;
    Encoding encoding;
    size_t held_size;
    char held[DECODER_CHUNK / 2]; /* read, and not yet converted */
} Decoder;

/* A ByteSource over a Decoder. `capacity` is at least DECODER_CHUNK. */
ByteSource decoder_read;

/* The same for bytes that arrive in chunks. Starts as all zeros, and must then stay where it is. */
typedef struct {
    Text chunk; /* not yet decoded */
    bool ended; /* no chunk follows it */
    Decoder decoder;
} ChunkDecoder;

/* Decodes some of the chunk into DECODER_CHUNK bytes, and returns how many. 0 when it needs the
 * next chunk, or has ended. */
size_t chunk_decode(ChunkDecoder *chunks, char *bytes);

#endif
