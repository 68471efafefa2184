/* Stats and natures. */
#ifndef POKEMON_MODEL_STATS_H
#define POKEMON_MODEL_STATS_H

#include <stdint.h>

/* In the order that Showdown writes them. */
typedef enum { STAT_HP, STAT_ATK, STAT_DEF, STAT_SPA, STAT_SPD, STAT_SPE, STAT_COUNT } Stat;

enum { MAX_LEVEL = 100, MAX_IV = 31, MAX_EV = 255 };

/* A nature raises one stat and lowers one, never HP. The five that do both to one are neutral. */
typedef uint8_t Nature;
enum { NATURE_NONE, NATURE_STATS = STAT_COUNT - 1, NATURE_END = NATURE_STATS * NATURE_STATS + 1 };

static inline Nature nature_of(Stat raised, Stat lowered) {
    return (Nature)(1 + (raised - STAT_ATK) * NATURE_STATS + (lowered - STAT_ATK));
}

const char *pokemon_stat_name(Stat stat);       /* "SpA" */
const char *pokemon_nature_name(Nature nature); /* NULL for none */

#endif
