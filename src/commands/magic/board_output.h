/* How answers name creatures, show boards, and own up to what they leave out. */
#ifndef COMMANDS_MAGIC_BOARD_OUTPUT_H
#define COMMANDS_MAGIC_BOARD_OUTPUT_H

#include "core/json.h"
#include "magic/model/position.h"
#include "magic/notation/cards/cards.h"

/* "Serra Angel", or "4/4" for a creature that is no card. */
void creature_print_label(Out *out, const Permanent *creature);

/* "Serra Angel 4/4 flying, vigilance", or "4/4 flying": its size with counters, and keywords. */
void creature_print_summary(Out *out, const Permanent *creature);

/* Adds the keys `colours`, `types` and `keywords` to an open object. */
void creature_add_traits_json(Json *json, const Permanent *creature);

/* Adds the keys `board` (the players and their creatures) and `unmodelled` to an open object. */
void board_add_json(Json *json, const Position *position);

/* The same, and each creature also gets its `notation`, from the cards that it was read with. */
void board_add_json_with_notation(Json *json, const Position *position, CardDatabase *database);

/* Adds the key `unmodelled` alone. */
void board_add_unmodelled_json(Json *json, const Position *position);

/* Prints a note for each different creature with text that the answer leaves out; often none. */
void board_print_unmodelled(Out *out, const Position *position);

#endif
