/* The cards that a request may name: those of --cards, or else the imported index. */
#ifndef COMMANDS_MAGIC_CARD_SOURCE_H
#define COMMANDS_MAGIC_CARD_SOURCE_H

#include "commands/command.h"
#include "magic/notation/cards/cards.h"

#define CARD_INDEX_FILE "magic-cards.index" /* in the data folder */

extern const Option cards_option;

/* It must stay where it is until it is closed, and creatures' names point into it. */
typedef struct {
    CardDatabase database;
    const Request *request;
    Out bytes; /* of the index */
} CardSource;

/* Close the source whether this succeeds or not. The index is read only when a name needs it. */
arb_status card_source_open(CardSource *source, const Request *request, Refusal *error);
void card_source_close(CardSource *source);

#endif
