/* One moment of a battle between two Pokémon, as a flat value. Equal moments have equal bytes. */
#ifndef POKEMON_MODEL_BATTLE_H
#define POKEMON_MODEL_BATTLE_H

#include "pokemon/model/conditions.h"
#include "pokemon/model/set.h"

/* The Pokémon that is out. */
typedef struct {
    Conditions conditions;
    Id species, ability, item, last_berry;
    uint16_t hp, stats[STAT_COUNT];
    Boosts boosts;
    Typing typing; /* none after Burn Up leaves it none */
    Type tera;
    uint8_t status, toxic_turns;
    uint8_t streak;         /* of uses of its move, counted only where a rule asks */
    uint8_t allies_fainted; /* 0 to 5 */
    uint8_t boosted_stat;   /* by Protosynthesis or Quark Drive; STAT_HP for none */
    uint8_t gender;
    uint8_t times_hit; /* counted only in a whole battle, and where a rule asks */
} Active;

typedef enum {
    USE_UNDER_WAY = 1 << 0,
    USE_FIRST =
        1 << 1, /* of the two Pokémon, worked out only where a rule asks; a tie is neither */
    USE_LAST = 1 << 2,
    USE_OWN_TYPE = 1 << 3, /* the move has chosen its type, and no ability changes that */
    USE_RETYPED = 1 << 4,
    USE_GEM = 1 << 5,
    USE_SECOND_STRIKE = 1 << 6, /* Parental Bond adds one */
    USE_THREE_HITS = 1 << 7,
    USE_SHEER = 1 << 8, /* Sheer Force has taken its secondary effects */
    USE_CHARGING = 1 << 9,
    USE_UNGUARDED = 1 << 10, /* Protect does nothing to it */
    USE_PIERCING = 1 << 11,  /* Protect only weakens it */
    USE_BLOCKED = 1 << 12,
    USE_MISSED = 1 << 13,
    USE_LANDED = 1 << 14,
    USE_CRITICAL = 1 << 15,   /* these three are of the present hit */
    USE_BARE_STATS = 1 << 16, /* an early critical hit passes over stages, burns and screens */
    USE_SHIELDED = 1 << 17,
    /* Only a whole battle has these */
    USE_ON_SUBSTITUTE = 1 << 18, /* of the latest hit */
    USE_PRANKED = 1 << 19,       /* Prankster has hastened it */
    USE_REFLECTED = 1 << 20,
    USE_FORESEEN = 1 << 21, /* the hit of Future Sight or Doom Desire */
    USE_ON_SELF = 1 << 22,
    USE_FROM_SLEEP = 1 << 23, /* Snore, or a move that Sleep Talk has called */
    USE_EXCUSED = 1 << 24,    /* it is blocked in a way that does not count as failing */
} UseFlag;

/* The move that is being used. All zeros between moves. */
typedef struct {
    uint32_t traits, flags;
    uint16_t dealt; /* counted only where a rule asks */
    Type type;
    uint8_t category, hits_made, hits_left;
    int8_t priority;
    int8_t effectiveness; /* as a power of 2 */
    int8_t by_type[2];    /* the same, for each of the target's types in the order they count */
    uint8_t unused[2];
} Use;

typedef struct {
    Active sides[ROLE_COUNT];
    Use use;
    Field field;
} Battle;

_Static_assert(sizeof(Active) == 48 && sizeof(Battle) == 120,
               "padding would differ between copies");

static inline bool active_has(const Active *active, Condition condition) {
    return active->conditions >> condition & 1;
}

/* What it defends with. The Stellar Tera type leaves that as it was. */
static inline Typing active_typing(const Active *active) {
    bool changes = active->tera && active->tera != ARB_POKEMON_STELLAR;
    if (changes) return (Typing){{active->tera, 0}};
    Typing own = active->typing;
    if (!active_has(active, CONDITION_ROOST) || !typing_has(own, ARB_POKEMON_FLYING)) return own;
    Type other = own.types[own.types[0] == ARB_POKEMON_FLYING];
    return (Typing){{other ? other : ARB_POKEMON_NORMAL, 0}};
}

/* What shares of its HP are taken from, which Dynamax does not raise. */
static inline int active_base_hp(const Active *active) {
    int most = active->stats[STAT_HP];
    return active_has(active, CONDITION_DYNAMAX) && most > 1 ? most / 2 : most;
}

#endif
