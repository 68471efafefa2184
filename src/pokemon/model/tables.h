/* The generated tables in data/pokemon. Each is indexed by id, so its row 0 is empty. A name is an
 * offset into pokemon_strings. */
#ifndef POKEMON_MODEL_TABLES_H
#define POKEMON_MODEL_TABLES_H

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
} Era;

enum {
    FORM_LEGENDARY = 1,
    FORM_DISTINCT = 2, /* a base form, or one worth a place of its own in a pool */
    FORM_MEGA = 4,
    FORM_DISPUTED = 8, /* the sources give it different abilities */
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
};

typedef struct {
    uint8_t since;
    Type type;
    uint32_t traits;
} MoveEra;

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
extern const MoveEra pokemon_move_eras[];
extern const FormChange pokemon_form_changes[FORM_CHANGE_COUNT];
extern const MoveType pokemon_move_types[MOVE_TYPE_COUNT];

/* The keys of the names of Showdown's Pokémon that no game has, in order. */
extern const uint32_t pokemon_invented_keys[INVENTED_COUNT];

#endif
