/* Walking through JSON that is too big to load. Only the values that are wanted go to jansson; the
 * rest, nine tenths of a card file, are passed over by their brackets and quotes. */
#ifndef CLI_JSON_WALK_H
#define CLI_JSON_WALK_H

#include "core/decoder.h"
#include "core/out.h"

#include <jansson.h>

enum { WALK_VALUE_LIMIT = 1 << 20, WALK_KEY_SIZE = 32 };

/* Set the decoder's source and data, and zero the rest. */
typedef struct {
    Decoder decoder;
    Text rest;       /* of the chunk */
    uint64_t passed; /* bytes, up to the chunk's end */
    Out value;
    char chunk[DECODER_CHUNK];
} Walk;

/* Passes white space and byte order marks, and gives the next byte, or 0 at the end. */
arb_status walk_peek(Walk *walk, char *next, arb_error *error);

/* Refuses what comes next, by its place. */
arb_status walk_refuse(const Walk *walk, const char *expected, arb_error *error);

/* Each takes one value. The caller owns *value. */
arb_status walk_skip(Walk *walk, arb_error *error);
arb_status walk_load(Walk *walk, json_t **value, arb_error *error);

/* Must take one value. `key` is NULL in an array, and cut short when it is long. */
typedef arb_status WalkFn(Walk *walk, const char *key, void *data, arb_error *error);

/* Takes the array or object that walk_peek has just shown to be next. */
arb_status walk_each(Walk *walk, WalkFn *take, void *data, arb_error *error);

#endif
