/* The names of colours, card types and kinds of land, and of protection and landwalk from them. */
#ifndef MAGIC_MODEL_QUALITIES_H
#define MAGIC_MODEL_QUALITIES_H

#include "core/names.h"
#include "magic/model/permanent.h"

enum {
    LAST_OWN_QUALITY = ARB_MAGIC_SNOW,
    LAST_QUALITY = ARB_MAGIC_EVERYTHING,
    LAST_LAND = ARB_MAGIC_ARTIFACT_LAND
};

/* Each names one bit: "artifact" and "artifacts"; "Swamp" and "swampwalk". */
const char *quality_name(uint32_t quality);
const char *protection_name(uint32_t quality);
const char *land_name(uint32_t land);
const char *landwalk_name(uint32_t land);

#define COLOUR_LETTERS "WUBRG" /* by bit */

/* The colours of such letters. Other characters do not count. */
uint32_t colours_from_letters(const char *letters);

/* Gives the creature the colour, card type or creature type that comes next, if one does. */
bool quality_scan(Text *text, Creature *creature);

/* Reads what follows the word "protection": from red and from Dragons. */
arb_status protection_scan(Text *text, Creature *creature, arb_error *error);

/* Each adds to a set of lands. A land brings every kind that it is: a Desert is nonbasic. */
bool landwalk_scan(Text *text, uint32_t *lands);
bool land_scan(Text *text, uint32_t *lands);

/* Adds a list such as "Swamp, 2 Snow-Covered Forests". */
arb_status lands_read(Text text, uint32_t *lands, arb_error *error);

/* Offers the qualities up to `last`, and every creature type, as corrections. */
void qualities_offer(Nearest *nearest, uint32_t last);

#endif
