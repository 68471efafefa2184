/* A card, and how each line of its text was read. */
#ifndef COMMANDS_MAGIC_CARD_OUTPUT_H
#define COMMANDS_MAGIC_CARD_OUTPUT_H

#include "core/json.h"
#include "magic/notation/cards/face.h"

/* With `explain` it shows the lines of bare keywords too. */
void card_print(Out *out, const Card *card, bool explain);

/* "4/4 flying", or its type line. */
void card_print_briefly(Out *out, const Card *card);

/* Adds its keys to an open object. */
void card_add_json(Json *json, const Card *card);

#endif
