/* What may hold of the field, and of one Pokémon or its side. */
#ifndef POKEMON_MODEL_CONDITIONS_H
#define POKEMON_MODEL_CONDITIONS_H

#include "pokemon/model/tables.h"

typedef enum { ATTACKING, DEFENDING, ROLE_COUNT } Role;

static inline Role role_other(Role role) { return role == ATTACKING ? DEFENDING : ATTACKING; }

typedef enum {
    FIELD_SUN,
    FIELD_RAIN,
    FIELD_SAND,
    FIELD_HAIL,
    FIELD_SNOW,
    FIELD_HARSH_SUN,
    FIELD_HEAVY_RAIN,
    FIELD_STRONG_WINDS,
    FIELD_ELECTRIC,
    FIELD_GRASSY,
    FIELD_MISTY,
    FIELD_PSYCHIC,
    FIELD_GRAVITY,
    FIELD_TRICK_ROOM,
    FIELD_MAGIC_ROOM,
    FIELD_WONDER_ROOM,
    FIELD_SWORD_OF_RUIN, /* from here on an ability of anyone in the battle gives them */
    FIELD_BEADS_OF_RUIN,
    FIELD_TABLETS_OF_RUIN,
    FIELD_VESSEL_OF_RUIN,
    FIELD_DARK_AURA,
    FIELD_FAIRY_AURA,
    FIELD_AURA_BREAK,
    FIELD_DOUBLES,
    FIELD_ONE_TARGET, /* is left for a move that could hit several */
    FIELD_END
} FieldEffect;

typedef uint32_t Field;
#define FIELD_OF(effect) ((Field)1 << (effect))

enum {
    ANY_WEATHER = FIELD_OF(FIELD_ELECTRIC) - 1,
    PRIMAL_WEATHER = ANY_WEATHER & ~(FIELD_OF(FIELD_HARSH_SUN) - 1),
    ANY_TERRAIN = FIELD_OF(FIELD_GRAVITY) - FIELD_OF(FIELD_ELECTRIC),
    ANY_SUN = FIELD_OF(FIELD_SUN) | FIELD_OF(FIELD_HARSH_SUN),
    ANY_RAIN = FIELD_OF(FIELD_RAIN) | FIELD_OF(FIELD_HEAVY_RAIN),
    ANY_SNOW = FIELD_OF(FIELD_HAIL) | FIELD_OF(FIELD_SNOW),
};

typedef enum {
    /* Unless a side is named, these are the defender's */
    CONDITION_REFLECT,
    CONDITION_LIGHT_SCREEN,
    CONDITION_AURORA_VEIL,
    CONDITION_FRIEND_GUARD,
    CONDITION_FLOWER_GIFT,
    CONDITION_TAILWIND,
    CONDITION_STEALTH_ROCK,
    CONDITION_STEELSURGE,
    CONDITION_SPIKES,
    CONDITION_SPIKES_2,
    CONDITION_SPIKES_3,
    CONDITION_LEECH_SEED,
    CONDITION_SALT_CURE,
    CONDITION_CURSE,
    CONDITION_AQUA_RING,
    CONDITION_BOUND,
    CONDITION_HEAL_BLOCK,
    CONDITION_FORESIGHT,
    CONDITION_SMACK_DOWN,
    CONDITION_TAR_SHOT,
    CONDITION_GLAIVE_RUSH,
    CONDITION_PROTECT,
    CONDITION_SWITCHING,
    CONDITION_DYNAMAX,
    CONDITION_WILDFIRE,
    CONDITION_CANNONADE,
    CONDITION_VINE_LASH,
    CONDITION_VOLCALITH,
    CONDITION_ABILITY_ON, /* whatever its ability waits for is taken as met */
    /* and these the attacker's */
    CONDITION_HELPING_HAND,
    CONDITION_BATTERY,
    CONDITION_POWER_SPOT,
    CONDITION_STEELY_SPIRIT,
    CONDITION_CHARGE,
    CONDITION_FOCUS_ENERGY,
    /* These have no name, and only the rules set them */
    CONDITION_UNNAMED_ITEM, /* it holds something that does nothing */
    CONDITION_LOST_ITEM,
    CONDITION_ABILITY_SPENT,
    CONDITION_STELLAR_SPENT,
    CONDITION_WAS_ABOVE_HALF,
    CONDITION_LAST_MOVE_FAILED,
    CONDITION_NOISE_BEGUN, /* the two turns of Psychic Noise */
    CONDITION_NOISE_ENDING,
    /* These come about only in a whole battle, which has their rows */
    CONDITION_SAFEGUARD,
    CONDITION_MIST,
    CONDITION_MAGNET_RISE,
    CONDITION_INGRAIN,
    CONDITION_MINIMIZE,
    CONDITION_UPROAR,
    CONDITION_ENDURE,
    CONDITION_ROOST,
    CONDITION_IN_THE_AIR, /* in these four it is semi-invulnerable */
    CONDITION_UNDERGROUND,
    CONDITION_UNDERWATER,
    CONDITION_VANISHED,
    CONDITION_END,
    NAMED_CONDITIONS = CONDITION_UNNAMED_ITEM
} Condition;

typedef uint64_t Conditions;
#define CONDITIONS_OF(condition) ((Conditions)1 << (condition))

#define SEMI_INVULNERABLE (CONDITIONS_OF(CONDITION_END) - CONDITIONS_OF(CONDITION_IN_THE_AIR))

static inline Role condition_role(Condition condition) {
    return condition < CONDITION_HELPING_HAND ? DEFENDING : ATTACKING;
}

/* `word` is as an option takes it, and `name` as the games write it. */
typedef struct {
    char word[16], name[20];
    uint8_t since;
} Term;

extern const Term pokemon_field_terms[FIELD_END], pokemon_condition_terms[NAMED_CONDITIONS];
extern const Term pokemon_status_terms[STATUS_END];

/* One number of layers of Spikes replaces another. */
Conditions conditions_joined(Conditions conditions, Conditions added);

/* Every weather if it has one, and every terrain if it has one. */
static inline Field field_rivals(Field field) {
    return (field & ANY_WEATHER ? ANY_WEATHER : 0U) | (field & ANY_TERRAIN ? ANY_TERRAIN : 0U);
}

/* A weather replaces any other, and so does a terrain. */
Field field_joined(Field field, Field added);

static inline Field field_with(Field field, FieldEffect effect) {
    return field_joined(field, FIELD_OF(effect));
}

#endif
