/* The names of colours, card types and kinds of land, and of protection and landwalk from them. */
#ifndef MAGIC_MODEL_QUALITIES_H
#define MAGIC_MODEL_QUALITIES_H

#include "magic/model/permanent.h"

enum {
    LAST_OWN_QUALITY = ARB_MAGIC_SNOW,
    LAST_QUALITY = ARB_MAGIC_EVERYTHING,
    LAST_LAND = ARB_MAGIC_ARTIFACT_LAND
};

#define COLOUR_LETTERS "WUBRG" /* by bit */

enum { QUALITY_COUNT = 15, LAND_KIND_COUNT = 15 };
_Static_assert(1 << (QUALITY_COUNT - 1) == LAST_QUALITY, "a row for each quality");
_Static_assert(1 << (LAND_KIND_COUNT - 1) == LAST_LAND, "a row for each land");

typedef struct {
    const char *name, *plural;
    const char *spellings; /* of protection from it, besides its two names */
} Quality;

typedef struct {
    const char *name, *spellings, *walk;
    uint32_t also; /* what else such a land must be */
} LandKind;

/* By bit. */
extern const Quality magic_qualities[QUALITY_COUNT];
extern const LandKind magic_kinds_of_land[LAND_KIND_COUNT];

/* Each names one bit: "artifact" and "artifacts"; "Swamp" and "swampwalk". */
const char *quality_name(uint32_t quality);
const char *protection_name(uint32_t quality);
const char *land_name(uint32_t land);
const char *landwalk_name(uint32_t land);

#endif
