/* Formats: Smogon's tiers and the official regulations, and what each allows. */
#ifndef POKEMON_MODEL_FORMAT_H
#define POKEMON_MODEL_FORMAT_H

#include "pokemon/model/tables.h"

typedef struct {
    char id[28], name[36]; /* as Showdown has them */
    uint8_t edition, level;
    bool doubles, species_clause, item_clause;
    uint8_t restricted_limit;
    uint16_t species, restricted, items, abilities; /* sets of ids, in pokemon_format_bits */
    uint8_t usual_sources[USUAL_SOURCE_END];        /* the most apt first, and then 0 */
    uint8_t team_size;
} Format;

extern const Format pokemon_formats[FORMAT_COUNT];
extern const uint32_t pokemon_format_bits[];

static inline bool format_bit(uint16_t set, Id id) {
    return pokemon_format_bits[set + id / 32] >> id % 32 & 1;
}

/* With no format everything is allowed, and so is having no item or ability. */
static inline bool format_allows(const Format *format, Kind kind, Id id) {
    if (!format || !id || id == ARB_POKEMON_NO_ABILITY) return true;
    if (kind == ARB_POKEMON_SPECIES) return format_bit(format->species, id);
    return format_bit(kind == ARB_POKEMON_ITEM ? format->items : format->abilities, id);
}

static inline bool format_restricts(const Format *format, Id species) {
    return format && format_bit(format->restricted, species);
}

#endif
