/* From a card file, reached through the host, to its index. */
#ifndef COMMANDS_MAGIC_CARD_INTAKE_H
#define COMMANDS_MAGIC_CARD_INTAKE_H

#include "commands/request.h"
#include "core/decoder.h"
#include "core/out.h"
#include "magic/notation/card_file/reader.h"

typedef struct {
    const char *path;
    const char *name; /* for refusals: the path, or the address that it was downloaded from */
} CardFile;

/* Sets *index, which the caller frees whether this succeeds or not, and *lacks_pages, which is
 * true for only a part of a Scryfall search. */
arb_status card_file_index(const Request *request, CardFile file, Out *index, bool *lacks_pages,
                           Refusal *error);

/* The same for an index that is to replace the stored one, so a part of a search is refused. */
arb_status card_file_import(const Request *request, CardFile file, Out *index, Refusal *error);

/* The rest is for the project's own hosts, which unzip a file and leave the reading to this. */

/* Set `request`, `file` and `error`, and zero the rest. Every refusal goes to `error`. */
typedef struct {
    const Request *request;
    CardFile file;
    Refusal *error;

    Out index;        /* once finished, or when a host has put there one that it made earlier */
    bool lacks_pages; /* likewise */
    arb_magic_import *import;
    CardReader *reader;
    bool claimed;
} CardIntake;

/* For a host's `read_cards`, whose `data` is an intake. The host may then give it the file's bytes
 * in place of calling `take`, and its refusal counts in place of the callback's arb_error, which
 * has no room for a code or a place. */
CardIntake *card_intake_claim(void *data);

/* Close the intake whether opening it succeeds or not. */
arb_status card_intake_open(CardIntake *intake);
arb_status card_intake_feed(CardIntake *intake, Text chunk);
arb_status card_intake_finish(CardIntake *intake);
void card_intake_close(CardIntake *intake);

/* These feed it everything: from a source, or from its file as the host's `read` gives that. */
arb_status card_intake_read(CardIntake *intake, ByteSource *source, void *data);
arb_status card_intake_read_plain(CardIntake *intake);

#endif
