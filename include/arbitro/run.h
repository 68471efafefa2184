/* Any command of the tool, asked in its own words. */
#ifndef ARBITRO_RUN_H
#define ARBITRO_RUN_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum arb_channel { ARB_ANSWERS, ARB_MESSAGES } arb_channel; /* stdout and stderr */

struct arb_magic_face;
typedef arb_status arb_face_fn(void *data, const struct arb_magic_face *face, arb_error *error);

typedef arb_status arb_bytes_fn(void *data, const void *bytes, size_t size, arb_error *error);

/* Hears of a server's reply. Its body is a file that `open` and `read_cards` know as `path` until
 * this returns. `sha256` is that file's, in hexadecimal, or NULL when it was not wanted. */
typedef arb_status arb_download_fn(void *data, int http_status, const char *path,
                                   const char *sha256);

/* What only a front end can do. Every member is optional: a command that needs a missing one is
 * refused with ARB_IO. A callback that fails fills in `error`, naming the file. */
typedef struct arb_host {
    void *context; /* handed to every callback */

    /* Takes output, unbuffered. Returning false ends the command with ARB_IO. */
    bool (*write)(void *context, arb_channel channel, const char *bytes, size_t size);
    bool colour;                                 /* answers may hold ANSI colours */
    int (*character_width)(uint32_t code_point); /* in columns; 1 each without it */

    /* The path "-" is standard input. `open` gives ARB_UNKNOWN when there is no such file.
     * `read` waits for at least one byte, and sets *size to 0 at the end. */
    arb_status (*open)(void *context, const char *path, void **file, arb_error *error);
    arb_status (*read)(void *context, void *file, char *bytes, size_t capacity, size_t *size,
                       arb_error *error);
    void (*close)(void *context, void *file);

    /* Replaces a file all at once, or leaves it as it was. Makes missing folders. */
    arb_status (*save)(void *context, const char *path, const void *bytes, size_t size,
                       arb_error *error);
    const char *data_folder; /* where the card index and saved games are kept */

    /* Hands each card face of a Scryfall or MTGJSON file to `take`. Without it the library
     * reads the file itself, through `open` and `read`, which must then give it unzipped. */
    arb_status (*read_cards)(void *context, const char *path, arb_face_fn *take, void *data,
                             arb_error *error);

    /* Asks the person for a line, without its newline. False when there are no more. */
    bool (*prompt)(void *context, const char *question, char *line, size_t capacity);

    /* Outside programs that answer a line with a line. `ask_engine` gives up after `wait_ms`.
     * Different engines may be used from different threads at once. */
    arb_status (*start_engine)(void *context, const char *command, void **engine, arb_error *error);
    arb_status (*ask_engine)(void *context, void *engine, const char *request, char *reply,
                             size_t capacity, unsigned wait_ms, arb_error *error);
    void (*stop_engine)(void *context, void *engine);

    uint64_t (*entropy)(void *context); /* a fresh seed, for a deal when none is given */
    unsigned threads;                   /* the default of --threads */
    arb_parallel_fn *parallel;
    arb_progress_fn *progress;

    /* Keeps a file, which need not exist, from every other process that would claim it, until it is
     * released or this process ends. ARB_ILLEGAL when another has it. It makes a missing folder.
     * Where no claim can be made, it gives ARB_OK and sets *claim to NULL. Without these two, a
     * command goes on unclaimed. */
    arb_status (*claim)(void *context, const char *path, void **claim, arb_error *error);
    void (*release)(void *context, void *claim);

    /* Gets an http or https address, following redirects, and returns what `take` does with the
     * whole reply, whatever its status. It fails without calling `take` if no reply comes, or one
     * that is cut off or over `limit` bytes. `headers`, such as "Accept: text/plain", end with
     * NULL. Only `magic cards update` calls it. */
    arb_status (*download)(void *context, const char *url, const char *const *headers, size_t limit,
                           bool wants_sha256, arb_download_fn *take, void *data, arb_error *error);
    uint64_t (*clock)(void *context); /* seconds since 1970; without it no download is recent */

    /* The person's locales in order of preference, with colons between them, as in
     * "it_IT.UTF-8:en". Only `briscola play` follows them. */
    const char *locales;

    /* Takes all that was shown or typed out of reach, scroll-back included, before the device is
     * handed to another person. False when that cannot be done. */
    bool (*clear_screen)(void *context);

    /* Hands an Arena log to `take`, unzipped and in chunks of any size. With a NULL `path` it is
     * the one that Arena keeps on this system. Without it the library reads the file itself, as it
     * does a card file. */
    arb_status (*read_log)(void *context, const char *path, arb_bytes_fn *take, void *data,
                           arb_error *error);

    void *reserved[1]; /* zero: room for later callbacks */
} arb_host;

/* Runs one command, such as {"pokemon", "duel", "3", "6", NULL}, and writes its answer or its
 * refusal through the host. The tool exits with 0 for ARB_OK, 2 for ARB_USAGE and 1 otherwise. */
ARB_API arb_status arb_run(const char *const *words, const arb_host *host);

#ifdef __cplusplus
}
#endif
#endif
