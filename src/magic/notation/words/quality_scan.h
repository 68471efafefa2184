/* Scanning colours, types and kinds of land, and protection and landwalk from them. */
#ifndef MAGIC_NOTATION_WORDS_QUALITY_SCAN_H
#define MAGIC_NOTATION_WORDS_QUALITY_SCAN_H

#include "core/names.h"
#include "magic/model/qualities.h"

#define COLOUR_LETTERS "WUBRG" /* by bit */

/* The colours of such letters. Other characters do not count. */
uint32_t colours_from_letters(const char *letters);

/* Gives the creature the colour, card type or creature type that comes next, if one does. */
bool quality_scan(Text *text, Permanent *creature);

/* Reads what follows the word "protection": from red and from Dragons. */
arb_status protection_scan(Text *text, Permanent *creature, Refusal *error);

/* Each adds to a set of lands. A land brings every kind that it is: a Desert is nonbasic. */
bool landwalk_scan(Text *text, uint32_t *lands);
bool land_scan(Text *text, uint32_t *lands);

/* Adds a list such as "Swamp, 2 Snow-Covered Forests". */
arb_status lands_read(Text text, uint32_t *lands, Refusal *error);

/* Offers the qualities up to `last`, and every creature type, as corrections. */
void qualities_offer(Nearest *nearest, uint32_t last);

/* The number of the creature type that comes next, singular or plural, or -1. */
int creature_type_scan(Text *text);

#endif
