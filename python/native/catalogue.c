/* Prints the command table as JSON, for a build that has no tool. */
#include "arbitro/run.h"

#include <stdio.h>

static bool print(void *context, arb_channel channel, const char *bytes, size_t size) {
    (void)context;
    return fwrite(bytes, 1, size, channel == ARB_ANSWERS ? stdout : stderr) == size;
}

int main(void) {
    const char *words[] = {"commands", "--json", NULL};
    return arb_run(words, &(arb_host){.write = print}) != ARB_OK || fflush(stdout) != 0;
}
