/* `arbitro batch` with nothing but the library and standard C, for any platform. */
#include "arbitro/run.h"

#include <stdio.h>

static bool print(void *context, arb_channel channel, const char *bytes, size_t size) {
    (void)context;
    return fwrite(bytes, 1, size, channel == ARB_ANSWERS ? stdout : stderr) == size;
}

static arb_status open_input(void *context, const char *path, void **file, arb_error *error) {
    (void)context, (void)error;
    *file = stdin;
    return path[0] == '-' && !path[1] ? ARB_OK : ARB_UNKNOWN;
}

static arb_status read_input(void *context, void *file, char *bytes, size_t capacity, size_t *size,
                             arb_error *error) {
    (void)context, (void)error;
    *size = fread(bytes, 1, capacity, file);
    return ferror(file) ? ARB_IO : ARB_OK;
}

int main(void) {
    arb_host host = {.write = print, .open = open_input, .read = read_input};
    return arb_run((const char *const[]){"batch", NULL}, &host) != ARB_OK;
}
