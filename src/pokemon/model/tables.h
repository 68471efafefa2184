/* The generated tables in data/pokemon. Each is indexed by id, so its row 0 is empty. A name is an
 * offset into pokemon_strings. */
#ifndef POKEMON_MODEL_TABLES_H
#define POKEMON_MODEL_TABLES_H

#include "pokemon/model/stats.h"
#include "pokemon/model/types.h"

enum { LANGUAGE_COUNT = 10 };

/* Multipliers are kept in halves, so that they are whole. */
enum { IMMUNE = 0, RESISTED = 1, NEUTRAL = 2, WEAK = 4 };

/* By attacking and then defending type. No type and Stellar are neutral to all. */
typedef struct {
    uint8_t halves[TYPE_END][TYPE_END];
} Chart;

/* What a form was like from one generation on. A form's eras run from the newest to the oldest. */
typedef struct {
    uint8_t since;
    Type types[2];
    uint16_t base_stats;
    Id abilities[ARB_POKEMON_ABILITY_SLOTS];
    uint8_t stats[STAT_COUNT];
    uint16_t hectograms;
} Era;

enum {
    FORM_LEGENDARY = 1,
    FORM_DISTINCT = 2, /* a base form, or one worth a place of its own in a pool */
    FORM_MEGA = 4,
    FORM_DISPUTED = 8, /* the sources give it different abilities */
    FORM_PASSING = 16, /* a battle brings it about, with no item */
    FORM_NEVER_MALE = 32,
    FORM_NEVER_FEMALE = 64,
    FORM_KEEPS_BOOSTER = 128, /* a Paradox Pokémon that cannot be parted from Booster Energy */
};

typedef struct {
    uint32_t name;
    uint32_t label; /* "Mega-X"; a base form may have one too, such as "Altered" */
    uint16_t number, era;
    Id next;                      /* the species' next form */
    uint8_t since, evolves_since; /* generations; 0 for one that never evolves */
    uint8_t flags;
} Form;

enum {
    IS_STATUS = 1 << 0,
    IS_UNTARGETED = 1 << 1, /* a status move on the user, its side or the field */
    IS_FIXED = 1 << 2,      /* its damage does not follow the chart, though immunities stop it */
    IS_OHKO = 1 << 3,
    IS_VARIABLE = 1 << 4, /* its type depends on its user, an item or the field */
    IS_Z_MOVE = 1 << 5,
    IS_CONTACT = 1 << 6,
    IS_PUNCH = 1 << 7,
    IS_SOUND = 1 << 8,
    IS_BULLET = 1 << 9,
    IS_WIND = 1 << 10,
    IS_POWDER = 1 << 11,
    IS_POISONING = 1 << 12, /* these four are for status moves only */
    IS_BURNING = 1 << 13,
    IS_PARALYSING = 1 << 14,
    IS_SLEEP_INDUCING = 1 << 15,
    IGNORES_ABILITY = 1 << 16, /* as Mold Breaker does */
    IS_REFLECTABLE = 1 << 17,
    HAS_PRIORITY = 1 << 18, /* above 0 */
    IS_EXPLOSIVE = 1 << 19,
    IS_BITE = 1 << 20,
    IS_PULSE = 1 << 21,
    IS_SLICING = 1 << 22,
    HITS_BOTH_FOES = 1 << 23,
    HITS_ALL_OTHERS = 1 << 24,
    HAS_SECONDARY = 1 << 25,
    HURTS_USER = 1 << 26, /* by recoil or a crash */
    IS_BINDING = 1 << 27,
    IS_MAX_MOVE = 1 << 28,
    NO_SECOND_STRIKE = 1 << 29, /* from Parental Bond */
    EACH_HIT_MAY_MISS = 1 << 30,
};

typedef enum { CATEGORY_STATUS, CATEGORY_PHYSICAL, CATEGORY_SPECIAL } Category;

/* Of the damage dealt. All zeros for none. */
typedef struct {
    uint8_t numerator, denominator;
} Portion;

/* Boosts are places in pokemon_boosts. */
typedef struct {
    uint8_t percent, status, boosts, user_boosts;
} Secondary;

/* Champions is the edition after the last generation. */
enum { CHAMPIONS = ARB_POKEMON_LATEST_GENERATION + 1 };

typedef struct {
    uint8_t since; /* an edition */
    Type type;
    uint8_t category;
    uint32_t traits;
    uint16_t power; /* 0 where a rule gives it */
    uint8_t z_power, max_power;
    uint8_t accuracy; /* 0 never misses */
    int8_t priority;
    uint8_t critical_stage, least_hits, most_hits;
    Portion drain, recoil;
    uint8_t user_boosts;
    Secondary secondary;
} MoveEra;

enum {
    TARGETS_SELF = 1 << 0,
    TARGETS_FIELD = 1 << 1, /* or a side of it */
    FEELS_PRESSURE = 1 << 2,
    STOPPED_BY_PROTECT = 1 << 3,
    PASSES_SUBSTITUTE = 1 << 4,
    IS_HEALING = 1 << 5,
    THAWS_USER = 1 << 6,
    THAWS_TARGET = 1 << 7,
    WORKS_ASLEEP = 1 << 8,
    NEEDS_RECHARGE = 1 << 9,
    NO_ENCORE = 1 << 10,
    NO_COPYCAT = 1 << 11,
    NO_SLEEP_TALK = 1 << 12,
    NOT_TWICE = 1 << 13,
    NOT_IN_GRAVITY = 1 << 14,
    IS_DANCE = 1 << 15,
    FLATTENS = 1 << 16, /* a target that has used Minimize */
    BREAKS_PROTECT = 1 << 17,
    BOOSTS_AFTERWARDS = 1 << 18,
    IS_RAMPAGE = 1 << 19,
    NEEDS_ROWS = 1 << 20, /* it does more than these facts and its era say */
};

/* What else a whole battle needs to know of a move, in generation 9. */
typedef struct {
    uint32_t flags;
    uint8_t pp;             /* at its greatest */
    uint8_t status, boosts; /* that a status move gives its target */
    uint8_t heals;          /* its user, by one part in so many */
    uint8_t flinch_percent, confusion_percent;
} MoveFacts;

enum {
    ABILITY_IS_BREAKABLE = 1,
    ABILITY_IS_INNATE = 2,
    ABILITY_IS_UNSWAPPABLE = 4,
    ABILITY_IS_UNTRACEABLE = 8,
};

enum { ITEM_IS_BERRY = 1, ITEM_IS_Z_CRYSTAL = 2, ITEM_CHANGES_FORM = 4 };

typedef struct {
    uint8_t flags, fling_power, gift_power;
    Type z_type;       /* whose moves it makes into Z-Moves */
    uint16_t bound_to; /* the national number of a Pokémon that cannot be parted from it */
    Id z_from, z_move; /* of a crystal for one move */
} ItemFacts;

/* A move, an ability, an item or a type. Only moves have eras. */
typedef struct {
    uint32_t name;
    uint8_t since;
    uint16_t era;
} Named;

/* A form that a held item brings about, either in battle or all the time. */
typedef struct {
    Id item, from, to;
    bool in_battle;
} FormChange;

typedef struct {
    Id form, move;
} GMaxMove;

/* It ends with zeros. */
extern const GMaxMove pokemon_g_max_moves[];

/* The type that a move takes from its user's item, or from its user. */
typedef struct {
    Id move, item, user;
    Type type;
} MoveType;

/* Items that come one to a type. */
typedef enum { FAMILY_NONE, FAMILY_BOOSTER, FAMILY_GEM, FAMILY_BERRY } Family;

typedef struct {
    uint8_t family;
    Type type;
} TypedItem;

extern const char pokemon_strings[];
extern const uint32_t pokemon_species_names[LANGUAGE_COUNT][SPECIES_END];
extern const uint16_t pokemon_species_counts[ARB_POKEMON_LATEST_GENERATION + 1];
extern const Chart pokemon_charts[ARB_POKEMON_LATEST_GENERATION + 1][2]; /* plain and inverse */
extern const Form pokemon_forms[FORM_END];
extern const Era pokemon_eras[];
extern const Named pokemon_moves[MOVE_END], pokemon_abilities[ABILITY_END];
extern const Named pokemon_items[ITEM_END], pokemon_types[TYPE_END];
extern const TypedItem pokemon_typed_items[ITEM_END];
extern const ItemFacts pokemon_item_facts[ITEM_END];
extern const uint8_t pokemon_ability_flags[ABILITY_END];
extern const MoveEra pokemon_move_eras[];
extern const MoveFacts pokemon_move_facts[MOVE_END];
extern const Boosts pokemon_boosts[];
extern const FormChange pokemon_form_changes[FORM_CHANGE_COUNT];
extern const MoveType pokemon_move_types[MOVE_TYPE_COUNT];

/* The keys of the names of Showdown's Pokémon that no game has, in order. */
extern const uint32_t pokemon_invented_keys[INVENTED_COUNT];

#endif
