/* Stats, their stages, natures and statuses. */
#ifndef POKEMON_MODEL_STATS_H
#define POKEMON_MODEL_STATS_H

#include <stdint.h>

/* In the order that Showdown writes them. */
typedef enum { STAT_HP, STAT_ATK, STAT_DEF, STAT_SPA, STAT_SPD, STAT_SPE, STAT_COUNT } Stat;

enum { MAX_LEVEL = 100, MAX_IV = 31, MAX_EV = 255 };

/* Stages go by Stat, where HP has none, and then come these two. */
enum { STAGE_ACCURACY = STAT_COUNT, STAGE_EVASION, STAGE_COUNT, MAX_STAGE = 6 };

typedef struct {
    int8_t at[STAGE_COUNT];
} Boosts;

typedef enum {
    STATUS_NONE,
    STATUS_BURN,
    STATUS_PARALYSIS,
    STATUS_POISON,
    STATUS_TOXIC,
    STATUS_SLEEP,
    STATUS_FREEZE,
    STATUS_END
} Status;

/* A nature raises one stat and lowers one, never HP. The five that do both to one are neutral. */
typedef uint8_t Nature;
enum { NATURE_NONE, NATURE_STATS = STAT_COUNT - 1, NATURE_END = NATURE_STATS * NATURE_STATS + 1 };

static inline Nature nature_of(Stat raised, Stat lowered) {
    return (Nature)(1 + (raised - STAT_ATK) * NATURE_STATS + (lowered - STAT_ATK));
}

/* 1 if it raises the stat, -1 if it lowers it, and otherwise 0. */
static inline int nature_sign(Nature nature, Stat stat) {
    if (!nature || stat == STAT_HP) return 0;
    int place = (int)stat - STAT_ATK;
    return ((nature - 1) / NATURE_STATS == place) - ((nature - 1) % NATURE_STATS == place);
}

const char *pokemon_stat_name(Stat stat);       /* "SpA"; it takes a stage too */
const char *pokemon_nature_name(Nature nature); /* NULL for none */

#endif
