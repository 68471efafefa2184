/* A file that may be gzipped, as a source of its plain bytes. */
#ifndef CLI_UNZIP_H
#define CLI_UNZIP_H

#include "commands/files.h"

typedef struct Unzip Unzip;

/* `job` is for progress. NULL when out of memory. */
Unzip *unzip_new(File *file, const char *job);

ByteSource unzip_read;

/* The file stays open. */
void unzip_free(Unzip *unzip);

#endif
