/* Creatures and boards as players type them. All text here has been through text_clean. */
#ifndef MAGIC_NOTATION_ENTRY_H
#define MAGIC_NOTATION_ENTRY_H

#include "magic/model/position.h"
#include "magic/notation/cards/cards.h"

/* Reads and checks `[card name] [P/T] [attribute, ...]`: one creature, with no count or shares. If
 * `has_text` is given, it says whether there is more to it than a plain position holds. */
arb_status creature_read(Text text, CardDatabase *database, Permanent *creature, bool *has_text,
                         Refusal *error);

/* The same for any permanent, with those and its attachments, added to one side. */
arb_status entry_add(Position *position, arb_magic_role role, Text text, CardDatabase *database,
                     Refusal *error);

/* That, with the creature's number as the place of a refusal. */
arb_status board_add_entry(Position *position, arb_magic_role role, Text text,
                           CardDatabase *database, Refusal *error);

#endif
