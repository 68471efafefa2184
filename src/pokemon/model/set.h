/* A set: all that a trainer chooses for one Pokémon. Nothing in it changes during a battle. */
#ifndef POKEMON_MODEL_SET_H
#define POKEMON_MODEL_SET_H

#include "pokemon/model/dex.h"
#include "pokemon/model/stats.h"

enum { MOVE_LIMIT = ARB_POKEMON_MOVE_SLOTS };

typedef enum { GENDER_UNKNOWN, GENDER_MALE, GENDER_FEMALE, GENDER_NONE } Gender;

typedef struct {
    Id species;    /* the form as it was named; none for a bare typing or an unnamed attacker */
    Typing typing; /* only where there is no species */
    Type added;    /* a third type for that typing, such as Forest's Curse gives */
    Id ability;    /* 0 when not given; ARB_POKEMON_NO_ABILITY when it is to have none */
    Id item;
    Type tera_type; /* whether or not it Terastallizes */
    uint8_t level, gender;
    Nature nature;
    uint8_t evs[STAT_COUNT], ivs[STAT_COUNT]; /* DVs are doubled; Champions has points for EVs */
    uint8_t move_count;
    Attack moves[MOVE_LIMIT];
} Set;

/* What a bare name means: the highest level and IVs, and nothing else. */
#define SET_OF(id)                                                                                 \
    {                                                                                              \
        .species = (id), .level = MAX_LEVEL, .ivs = {                                              \
            MAX_IV,                                                                                \
            MAX_IV,                                                                                \
            MAX_IV,                                                                                \
            MAX_IV,                                                                                \
            MAX_IV,                                                                                \
            MAX_IV                                                                                 \
        }                                                                                          \
    }

static inline Set set_of(Id species) { return (Set)SET_OF(species); }

/* These take any ids, and say what the generation lacks. None is a Tera type in any generation.
 * Whether a species can learn a move or have an ability is not asked. */
arb_status pokemon_check_set(const Dex *dex, const Set *set, Refusal *error);
arb_status pokemon_check_tera(const Dex *dex, Type tera, Refusal *error);
arb_status pokemon_check_attack(const Dex *dex, Attack attack, Refusal *error);

/* Its own, or else the only one that its species can have. */
Gender set_gender(const Set *set);

bool set_ok(const Dex *dex, const Set *set);

#endif
