/* A file that may be gzipped, as a source of its plain bytes. */
#ifndef CLI_UNZIP_H
#define CLI_UNZIP_H

#include "commands/files.h"

#include <zlib.h>

/* Set the first three members, and zero the rest. */
typedef struct {
    File *file;
    const char *job; /* for progress */
    uint64_t total;  /* the file's size, or 0 when it is not known */

    uint64_t done;
    enum { PACKING_UNSEEN, PACKING_NONE, PACKING_GZIP } packing;
    bool in_member; /* a gzip file is one or more members, each ending with a checksum */
    z_stream stream;
    char held[DECODER_CHUNK];
} Unzip;

ByteSource unzip_read;

/* Frees what reading took. The file stays open. */
void unzip_end(Unzip *unzip);

#endif
