/* Scanning colours, types and kinds of land, and protection and landwalk from them. */
#ifndef MAGIC_NOTATION_WORDS_QUALITY_SCAN_H
#define MAGIC_NOTATION_WORDS_QUALITY_SCAN_H

#include "core/names.h"
#include "magic/model/position.h"

/* The colours of such letters. Other characters do not count. */
uint32_t colours_from_letters(const char *letters);

/* Gives the creature the colour, card type or creature type that comes next, if one does. */
bool quality_scan(Text *text, Permanent *creature);

/* Reads what follows the word "protection": from red and from Dragons. */
arb_status protection_scan(Text *text, Permanent *creature, Refusal *error);

/* Adds to a set of lands. */
bool landwalk_scan(Text *text, uint32_t *lands);

/* The row of the kind of land that comes next, or -1. */
int land_scan(Text *text);

/* Adds a list such as "Swamp, 2 Snow-Covered Forests". */
arb_status lands_read(Text text, Player *player, Refusal *error);

/* Offers the qualities up to `last`, and every creature type, as corrections. */
void qualities_offer(Nearest *nearest, uint32_t last);

/* The bit of kinds.h whose name comes next, singular or plural, or 0. */
uint64_t kind_scan(Text *text);

/* The number of the creature type that comes next, singular or plural, or -1. */
int creature_type_scan(Text *text);

#endif
