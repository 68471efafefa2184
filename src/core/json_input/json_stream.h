/* JSON that arrives in chunks of any size, as UTF-8 or UTF-16, made into a scanner's windows. */
#ifndef CORE_JSON_INPUT_JSON_STREAM_H
#define CORE_JSON_INPUT_JSON_STREAM_H

#include "core/decoder.h"
#include "core/json_input/json_scanner.h"

/* Set up the scanner, and zero the rest. It must then stay where it is. */
typedef struct {
    JsonScanner scanner;
    Out held;       /* decoded, and not yet taken by the scanner */
    size_t carried; /* how much of that it has left before */
    ChunkDecoder chunks;
} JsonStream;

/* After a refusal, or the end, a stream can only be restarted or freed. */
arb_status json_stream_feed(JsonStream *stream, Text chunk, Refusal *error);
arb_status json_stream_end(JsonStream *stream, Refusal *error);

/* For other JSON in the same encoding, with the same listener and memory. */
void json_stream_restart(JsonStream *stream);
void json_stream_free(JsonStream *stream);

#endif
