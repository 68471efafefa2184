/* Magic's creatures and boards. Include arbitro/magic.h for the whole game. */
#ifndef ARBITRO_MAGIC_BOARD_H
#define ARBITRO_MAGIC_BOARD_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    ARB_MAGIC_SIDE_LIMIT = 10000, /* creatures on one side */
    ARB_MAGIC_TYPE_WORDS = 8,     /* in a set of creature types */
    ARB_MAGIC_STARTING_LIFE = 20,
    ARB_MAGIC_LETHAL_POISON = 10,
    ARB_MAGIC_LETHAL_COMMANDER_DAMAGE = 21
};

/* The keywords that a creature either has or lacks. Those with a number are fields of their own. */
typedef enum arb_magic_keyword {
    ARB_MAGIC_DEATHTOUCH,
    ARB_MAGIC_FIRST_STRIKE,
    ARB_MAGIC_INDESTRUCTIBLE,
    ARB_MAGIC_DOUBLE_STRIKE,
    ARB_MAGIC_TRAMPLE,
    ARB_MAGIC_LIFELINK,
    ARB_MAGIC_FLYING,
    ARB_MAGIC_REACH,
    ARB_MAGIC_MENACE,
    ARB_MAGIC_FEAR,
    ARB_MAGIC_INTIMIDATE,
    ARB_MAGIC_SHADOW,
    ARB_MAGIC_HORSEMANSHIP,
    ARB_MAGIC_SKULK,
    ARB_MAGIC_DEFENDER,
    ARB_MAGIC_VIGILANCE,
    ARB_MAGIC_HASTE,
    ARB_MAGIC_WITHER,
    ARB_MAGIC_INFECT,
    ARB_MAGIC_PERSIST,
    ARB_MAGIC_UNDYING,
    ARB_MAGIC_DECAYED,
    ARB_MAGIC_BANDING,
    ARB_MAGIC_CHANGELING,
    ARB_MAGIC_DEVOID,
    ARB_MAGIC_CANT_ATTACK,
    ARB_MAGIC_CANT_BLOCK,
    ARB_MAGIC_CANT_BE_BLOCKED,
    ARB_MAGIC_BLOCKS_ONLY_FLYING,
    ARB_MAGIC_MUST_ATTACK,
    ARB_MAGIC_MUST_BLOCK,
    ARB_MAGIC_MUST_BE_BLOCKED,
    ARB_MAGIC_LURE, /* all creatures able to block it do so */
    /* These five change no result on an arb_magic_board: see magic_position.h. */
    ARB_MAGIC_MELEE,
    ARB_MAGIC_MENTOR,
    ARB_MAGIC_TRAINING,
    ARB_MAGIC_PROVOKE,
    ARB_MAGIC_PROWESS
} arb_magic_keyword;

#define ARB_MAGIC_BIT(keyword) (UINT64_C(1) << (keyword))

/* What a creature is, and so what another can have protection from. */
enum arb_magic_quality {
    ARB_MAGIC_WHITE = 1 << 0,
    ARB_MAGIC_BLUE = 1 << 1,
    ARB_MAGIC_BLACK = 1 << 2,
    ARB_MAGIC_RED = 1 << 3,
    ARB_MAGIC_GREEN = 1 << 4,
    ARB_MAGIC_COLOURS = (1 << 5) - 1,
    ARB_MAGIC_ARTIFACT = 1 << 5,
    ARB_MAGIC_ENCHANTMENT = 1 << 6,
    ARB_MAGIC_LAND = 1 << 7,
    ARB_MAGIC_LEGENDARY = 1 << 8,
    ARB_MAGIC_SNOW = 1 << 9,
    /* The rest follow from those above, and are set only in `protection`. */
    ARB_MAGIC_COLOURLESS = 1 << 10,
    ARB_MAGIC_MONOCOLOURED = 1 << 11,
    ARB_MAGIC_MULTICOLOURED = 1 << 12,
    ARB_MAGIC_CREATURES = 1 << 13,
    ARB_MAGIC_EVERYTHING = 1 << 14
};

/* Kinds of land. A creature is unblockable when its `landwalk` shares a bit with the `lands` of
 * the player whom it attacks. */
enum arb_magic_land {
    ARB_MAGIC_PLAINS = 1 << 0,
    ARB_MAGIC_ISLAND = 1 << 1,
    ARB_MAGIC_SWAMP = 1 << 2,
    ARB_MAGIC_MOUNTAIN = 1 << 3,
    ARB_MAGIC_FOREST = 1 << 4,
    ARB_MAGIC_SNOW_PLAINS = 1 << 5,
    ARB_MAGIC_SNOW_ISLAND = 1 << 6,
    ARB_MAGIC_SNOW_SWAMP = 1 << 7,
    ARB_MAGIC_SNOW_MOUNTAIN = 1 << 8,
    ARB_MAGIC_SNOW_FOREST = 1 << 9,
    ARB_MAGIC_SNOW_LAND = 1 << 10,
    ARB_MAGIC_DESERT = 1 << 11,
    ARB_MAGIC_LEGENDARY_LAND = 1 << 12,
    ARB_MAGIC_NONBASIC_LAND = 1 << 13,
    ARB_MAGIC_ARTIFACT_LAND = 1 << 14
};

enum arb_magic_state {
    ARB_MAGIC_TAPPED = 1 << 0,
    ARB_MAGIC_SUMMONING_SICK = 1 << 1,
    ARB_MAGIC_TOKEN = 1 << 2,
    ARB_MAGIC_COMMANDER = 1 << 3,
    ARB_MAGIC_HOME = 1 << 4 /* the attacking player's, but it stays back */
};

/* A flat value. Every number but `power` and `counters` is 0 or more. */
typedef struct arb_magic_creature {
    uint64_t keywords; /* ARB_MAGIC_BIT of each */

    /* Type t, from arb_magic_creature_type, is bit t % 64 of word t / 64. */
    uint64_t types[ARB_MAGIC_TYPE_WORDS], protection_types[ARB_MAGIC_TYPE_WORDS];

    int32_t power, toughness; /* before counters */
    int32_t counters;         /* +1/+1 counters or, below 0, -1/-1 counters */
    int32_t shields;          /* shield counters */
    int32_t damage;           /* already marked on it */
    int32_t commander_damage; /* that it has already dealt to the other player */
    int32_t worth;            /* see arb_magic_default_worth */

    int32_t toxic, poisonous, bushido, rampage, afflict, absorb; /* N, summed over the copies */
    int32_t flanking, exalted, battle_cry;                       /* the number of copies */

    uint32_t qualities, protection; /* arb_magic_quality */
    uint32_t landwalk;              /* arb_magic_land */
    uint32_t states;                /* arb_magic_state */
    uint32_t band;                  /* attackers with the same number above 0 attack as a band */
    uint32_t blocks;                /* the number of the attacker that it blocks, or 0 */

    /* NULL, or borrowed from the cards that the creature was read with. */
    const char *name;
    const char *unmodelled; /* its rules text, when this struct cannot hold all of it */
} arb_magic_creature;

typedef enum arb_magic_role { ARB_MAGIC_ATTACKING, ARB_MAGIC_DEFENDING } arb_magic_role;

/* One player. Creature number n is creatures[n - 1]. */
typedef struct arb_magic_side {
    arb_magic_creature *creatures;
    size_t count;
    size_t capacity; /* the library's; 0 for an array of your own */
    int32_t life, poison;
    uint32_t lands; /* arb_magic_land */
} arb_magic_side;

typedef enum arb_magic_step { ARB_MAGIC_FIRST_STRIKE_STEP, ARB_MAGIC_REGULAR_STEP } arb_magic_step;

/* Part of a division of damage that the user has chosen. A creature with any share in a step
 * assigns exactly its shares in that step; the others divide as is best. */
typedef struct arb_magic_share {
    arb_magic_role role; /* the source's side */
    arb_magic_step step;
    uint32_t source; /* a creature's number */
    uint32_t target; /* a creature's number on the other side, or 0 for the defending player */
    int64_t amount;
} arb_magic_share;

typedef struct arb_magic_board {
    arb_magic_side sides[2]; /* by arb_magic_role */
    arb_magic_share *shares;
    size_t share_count;
    size_t share_capacity; /* the library's; 0 for an array of your own */
} arb_magic_board;

/* No creatures, and 20 life each. */
ARB_API arb_magic_board arb_magic_board_empty(void);

/* Frees what the library has allocated, and leaves the board empty. */
ARB_API void arb_magic_board_free(arb_magic_board *board);

/* Adds `copies` of a creature to one side. */
ARB_API arb_status arb_magic_board_add(arb_magic_board *board, arb_magic_role role,
                                       const arb_magic_creature *creature, size_t copies,
                                       arb_error *error);

/* Refuses a position that no game can be in: a creature that would already have died, a player
 * who has already lost, a number that points at no creature. Whether the attack, the blocks and
 * the shares are legal is for the referee to say. */
ARB_API arb_status arb_magic_board_check(const arb_magic_board *board, arb_error *error);

/* What the creature is worth by its size and keywords: 1 or more. Reading a creature from text
 * sets `worth` to this unless the text gives one. */
ARB_API int32_t arb_magic_default_worth(const arb_magic_creature *creature);

/* The number of a creature type, singular or plural, or -1. It may differ between releases. */
ARB_API int arb_magic_creature_type(const char *name);

#ifdef __cplusplus
}
#endif
#endif
