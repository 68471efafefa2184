#include "pokemon/rules/effects.h"

#include "core/text.h"

#define T(name) ARB_POKEMON_##name
#define CANCEL(class) .action = DO_CANCEL, .cancels = (class)
#define RETYPE(name) .action = DO_RETYPE, .to = T(name)
#define BLOCK .action = DO_BLOCK
#define ABSORB(name) BLOCK, .type = T(name), .flags = STATUS_TOO
#define SCALE(above, below) .action = DO_SCALE, .numerator = (above), .denominator = (below)
#define AILMENTS (IS_POISONING | IS_BURNING | IS_PARALYSING | IS_SLEEP_INDUCING)

/* clang-format off */
static const Effect before_chart[] = {
    /* What switches other rows off */
    {TARGET_ITEM, {ITEM_ABILITY_SHIELD}, CANCEL(BREAKER), .flags = STATUS_TOO},
    {ATTACKER_ABILITY, {ABILITY_NEUTRALIZING_GAS}, CANCEL(CLASS_OF(TARGET_ABILITY)),
     .classes = BREAKER, .flags = STATUS_TOO},
    {TARGET_ABILITY, {ABILITY_NEUTRALIZING_GAS}, CANCEL(CLASS_OF(ATTACKER_ABILITY)),
     .flags = STATUS_TOO | UNBREAKABLE},
    {ATTACKER_ABILITY, {ABILITY_MOLD_BREAKER, ABILITY_TERAVOLT, ABILITY_TURBOBLAZE},
     CANCEL(BREAKABLE), .classes = BREAKER, .flags = STATUS_TOO},
    {ATTACKER_ABILITY, {ABILITY_MYCELIUM_MIGHT}, CANCEL(BREAKABLE), .classes = BREAKER,
     .traits = IS_STATUS},
    {THE_MOVE, {0}, CANCEL(BREAKABLE), .classes = BREAKER, .traits = IGNORES_ABILITY},
    {THE_MOVE, {MOVE_FIRE_FANG}, CANCEL(BREAKABLE), .ability = ABILITY_WONDER_GUARD, .until = 4},
    {TARGET_ABILITY, {ABILITY_KLUTZ}, CANCEL(CLASS_OF(TARGET_ITEM)),
     .flags = STATUS_TOO | UNBREAKABLE},
    {ATTACKER_ABILITY, {ABILITY_KLUTZ}, CANCEL(CLASS_OF(ATTACKER_ITEM))},
    {ATTACKER_ABILITY, {ABILITY_UNNERVE, ABILITY_AS_ONE_GLASTRIER, ABILITY_AS_ONE_SPECTRIER},
     CANCEL(BERRY)},
    {EITHER_ABILITY, {ABILITY_AIR_LOCK, ABILITY_CLOUD_NINE}, CANCEL(WEATHER), .flags = UNBREAKABLE},
    {ATTACKER_ABILITY, {ABILITY_LONG_REACH}, CANCEL(CONTACT)},
    {ATTACKER_ITEM, {ITEM_PUNCHING_GLOVE}, CANCEL(CONTACT), .traits = IS_PUNCH},
    {ATTACKER_ABILITY, {ABILITY_CORROSION}, CANCEL(POISON_PROOF), .traits = IS_POISONING},
    {TARGET_ITEM, {ITEM_IRON_BALL}, CANCEL(AIRBORNE)},
    {THE_MOVE, {MOVE_THOUSAND_ARROWS}, CANCEL(AIRBORNE)},

    /* The attack's type */
    {ATTACKER_ABILITY, {ABILITY_DRIZZLE, ABILITY_PRIMORDIAL_SEA}, RETYPE(WATER),
     .move = MOVE_WEATHER_BALL, .classes = WEATHER},
    {ATTACKER_ABILITY, {ABILITY_DROUGHT, ABILITY_DESOLATE_LAND, ABILITY_ORICHALCUM_PULSE,
     ABILITY_MEGA_SOL}, RETYPE(FIRE), .move = MOVE_WEATHER_BALL, .classes = WEATHER},
    {ATTACKER_ABILITY, {ABILITY_SAND_STREAM}, RETYPE(ROCK), .move = MOVE_WEATHER_BALL,
     .classes = WEATHER},
    {ATTACKER_ABILITY, {ABILITY_SNOW_WARNING}, RETYPE(ICE), .move = MOVE_WEATHER_BALL,
     .classes = WEATHER},
    {ATTACKER_ABILITY, {ABILITY_NORMALIZE}, RETYPE(NORMAL), .until = 4, .flags = STATUS_TOO},
    {ATTACKER_ABILITY, {ABILITY_NORMALIZE}, RETYPE(NORMAL), .flags = IF_PLAIN_TYPE | STATUS_TOO},
    {THE_MOVE, {MOVE_STRUGGLE}, RETYPE(NO_TYPE), .since = 2},
    {THE_MOVE, {MOVE_FUTURE_SIGHT, MOVE_DOOM_DESIRE, MOVE_BEAT_UP}, RETYPE(NO_TYPE), .until = 4},
    {ATTACKER_ABILITY, {ABILITY_AERILATE}, RETYPE(FLYING), .type = T(NORMAL),
     .flags = IF_PLAIN_TYPE},
    {ATTACKER_ABILITY, {ABILITY_DRAGONIZE}, RETYPE(DRAGON), .type = T(NORMAL),
     .flags = IF_PLAIN_TYPE},
    {ATTACKER_ABILITY, {ABILITY_GALVANIZE}, RETYPE(ELECTRIC), .type = T(NORMAL),
     .flags = IF_PLAIN_TYPE},
    {ATTACKER_ABILITY, {ABILITY_PIXILATE}, RETYPE(FAIRY), .type = T(NORMAL),
     .flags = IF_PLAIN_TYPE},
    {ATTACKER_ABILITY, {ABILITY_REFRIGERATE}, RETYPE(ICE), .type = T(NORMAL),
     .flags = IF_PLAIN_TYPE},
    {ATTACKER_ABILITY, {ABILITY_LIQUID_VOICE}, RETYPE(WATER), .traits = IS_SOUND},
    {THE_MOVE, {MOVE_FLYING_PRESS}, DO_ADD_TYPE, .to = T(FLYING)},
    {THE_MOVE, {MOVE_THUNDER_WAVE}, DO_OBEY_CHART, .flags = STATUS_TOO},
    {THE_MOVE, {MOVE_GLARE}, DO_OBEY_CHART, .since = 2, .until = 3, .flags = STATUS_TOO},
};

static const Effect on_chart[] = {
    {ATTACKER_ABILITY, {ABILITY_SCRAPPY, ABILITY_MINDS_EYE}, DO_IGNORE_IMMUNITY,
     .against = T(GHOST), .flags = STATUS_TOO},
    {TARGET_ITEM, {ITEM_RING_TARGET}, DO_IGNORE_IMMUNITY, .flags = STATUS_TOO},
    {THE_MOVE, {MOVE_NIHIL_LIGHT}, DO_IGNORE_IMMUNITY, .against = T(FAIRY)},
    {THE_MOVE, {MOVE_NIGHT_SHADE, MOVE_SEISMIC_TOSS, MOVE_SONIC_BOOM, MOVE_SUPER_FANG},
     DO_IGNORE_IMMUNITY, .until = 1},
    {THE_MOVE, {MOVE_BIDE, MOVE_COUNTER}, DO_IGNORE_IMMUNITY, .until = 1},
    {THE_MOVE, {MOVE_BIDE}, DO_IGNORE_IMMUNITY, .since = 4, .until = 4},
    {TARGET_ITEM, {ITEM_IRON_BALL}, DO_IGNORE_IMMUNITY, .against = T(FLYING), .until = 4},
    {TARGET_ITEM, {ITEM_IRON_BALL}, DO_NEUTRALIZE, .against = T(FLYING)},
    {THE_MOVE, {MOVE_THOUSAND_ARROWS}, DO_NEUTRALIZE, .against = T(FLYING)},
    {THE_MOVE, {MOVE_FREEZE_DRY}, DO_MAKE_WEAK, .against = T(WATER)},
    {EITHER_ABILITY, {ABILITY_DELTA_STREAM}, DO_CUT_WEAKNESS, .against = T(FLYING),
     .classes = WEATHER, .flags = UNBREAKABLE},
};

static const Effect after_chart[] = {
    /* Immunities to a type */
    {TARGET_ABILITY, {ABILITY_LEVITATE, ABILITY_EELEVATE}, BLOCK, .type = T(GROUND),
     .classes = AIRBORNE},
    {TARGET_ITEM, {ITEM_AIR_BALLOON}, BLOCK, .type = T(GROUND), .classes = AIRBORNE},
    {TARGET_ABILITY, {ABILITY_EARTH_EATER}, ABSORB(GROUND)},
    {TARGET_ABILITY, {ABILITY_FLASH_FIRE, ABILITY_WELL_BAKED_BODY}, ABSORB(FIRE)},
    {TARGET_ABILITY, {ABILITY_SAP_SIPPER}, ABSORB(GRASS)},
    {TARGET_ABILITY, {ABILITY_WATER_ABSORB, ABILITY_DRY_SKIN}, ABSORB(WATER)},
    {TARGET_ABILITY, {ABILITY_STORM_DRAIN}, ABSORB(WATER), .since = 5},
    {TARGET_ABILITY, {ABILITY_VOLT_ABSORB}, BLOCK, .type = T(ELECTRIC), .until = 3},
    {TARGET_ABILITY, {ABILITY_VOLT_ABSORB, ABILITY_MOTOR_DRIVE}, ABSORB(ELECTRIC), .since = 4},
    {TARGET_ABILITY, {ABILITY_LIGHTNING_ROD}, ABSORB(ELECTRIC), .since = 5},
    {EITHER_ABILITY, {ABILITY_DESOLATE_LAND}, BLOCK, .type = T(WATER), .classes = WEATHER,
     .flags = UNBREAKABLE},
    {EITHER_ABILITY, {ABILITY_PRIMORDIAL_SEA}, BLOCK, .type = T(FIRE), .classes = WEATHER,
     .flags = UNBREAKABLE},
    {TARGET_ABILITY, {ABILITY_WONDER_GUARD}, BLOCK, .flags = IF_NOT_SUPER},

    /* Immunities to a kind of move */
    {TARGET_ABILITY, {ABILITY_SOUNDPROOF}, BLOCK, .traits = IS_SOUND},
    {TARGET_ABILITY, {ABILITY_BULLETPROOF}, BLOCK, .traits = IS_BULLET},
    {TARGET_ABILITY, {ABILITY_WIND_RIDER}, BLOCK, .traits = IS_WIND},
    {TARGET_ABILITY, {ABILITY_DAZZLING, ABILITY_QUEENLY_MAJESTY, ABILITY_ARMOR_TAIL}, BLOCK,
     .traits = HAS_PRIORITY},
    {EITHER_ABILITY, {ABILITY_DAMP}, BLOCK, .traits = IS_EXPLOSIVE},
    {TARGET_ABILITY, {ABILITY_STURDY}, BLOCK, .traits = IS_OHKO},
    {THE_TARGET, {0}, BLOCK, .against = T(ICE), .move = MOVE_SHEER_COLD, .since = 7},
    {THE_TARGET, {0}, BLOCK, .against = T(FLYING), .move = MOVE_SKY_DROP},

    /* Immunities to status moves */
    {THE_TARGET, {0}, BLOCK, .against = T(GRASS), .move = MOVE_LEECH_SEED, .flags = STATUS_TOO},
    {THE_TARGET, {0}, BLOCK, .against = T(GRASS), .traits = IS_POWDER, .since = 6},
    {THE_TARGET, {0}, BLOCK, .against = T(POISON), .traits = IS_POISONING, .classes = POISON_PROOF},
    {THE_TARGET, {0}, BLOCK, .against = T(STEEL), .traits = IS_POISONING, .classes = POISON_PROOF},
    {THE_TARGET, {0}, BLOCK, .against = T(FIRE), .traits = IS_BURNING},
    {THE_TARGET, {0}, BLOCK, .against = T(ELECTRIC), .traits = IS_PARALYSING, .since = 6},
    {ATTACKER_ABILITY, {ABILITY_PRANKSTER}, BLOCK, .against = T(DARK), .traits = IS_STATUS,
     .since = 7},
    {TARGET_ABILITY, {ABILITY_OVERCOAT}, BLOCK, .traits = IS_POWDER, .since = 6},
    {TARGET_ITEM, {ITEM_SAFETY_GOGGLES}, BLOCK, .traits = IS_POWDER},
    {TARGET_ABILITY, {ABILITY_GOOD_AS_GOLD}, BLOCK, .traits = IS_STATUS},
    {TARGET_ABILITY, {ABILITY_MAGIC_BOUNCE}, BLOCK, .traits = IS_REFLECTABLE},
    {TARGET_ABILITY, {ABILITY_PURIFYING_SALT}, BLOCK, .traits = AILMENTS},
    {TARGET_ABILITY, {ABILITY_COMATOSE}, BLOCK, .traits = AILMENTS, .flags = UNSUPPRESSIBLE},
    {TARGET_ABILITY, {ABILITY_IMMUNITY, ABILITY_PASTEL_VEIL}, BLOCK, .traits = IS_POISONING},
    {TARGET_ABILITY, {ABILITY_WATER_VEIL, ABILITY_WATER_BUBBLE, ABILITY_THERMAL_EXCHANGE}, BLOCK,
     .traits = IS_BURNING},
    {TARGET_ABILITY, {ABILITY_LIMBER}, BLOCK, .traits = IS_PARALYSING},
    {TARGET_ABILITY, {ABILITY_INSOMNIA, ABILITY_VITAL_SPIRIT, ABILITY_SWEET_VEIL}, BLOCK,
     .traits = IS_SLEEP_INDUCING},

    /* The target takes more or less */
    {TARGET_ABILITY, {ABILITY_TERA_SHELL}, DO_RESIST, .flags = IF_NOT_RESISTED | ONCE},
    {TARGET_ABILITY, {ABILITY_THICK_FAT, ABILITY_HEATPROOF, ABILITY_WATER_BUBBLE}, SCALE(1, 2),
     .type = T(FIRE)},
    {TARGET_ABILITY, {ABILITY_THICK_FAT}, SCALE(1, 2), .type = T(ICE)},
    {TARGET_ABILITY, {ABILITY_PURIFYING_SALT}, SCALE(1, 2), .type = T(GHOST)},
    {TARGET_ABILITY, {ABILITY_DRY_SKIN}, SCALE(5, 4), .type = T(FIRE)},
    {TARGET_ABILITY, {ABILITY_FLUFFY}, SCALE(2, 1), .type = T(FIRE)},
    {TARGET_ABILITY, {ABILITY_FLUFFY, ABILITY_AURA_GUARD}, SCALE(1, 2), .traits = IS_CONTACT,
     .classes = CONTACT},
    {TARGET_ABILITY, {ABILITY_PUNK_ROCK}, SCALE(1, 2), .traits = IS_SOUND},
    {TARGET_ABILITY, {ABILITY_FILTER, ABILITY_SOLID_ROCK}, SCALE(3, 4), .flags = IF_SUPER},
    {TARGET_ABILITY, {ABILITY_PRISM_ARMOR}, SCALE(3, 4), .flags = IF_SUPER | UNBREAKABLE},
    {TARGET_ITEM, {0}, SCALE(1, 2), .family = FAMILY_BERRY, .classes = BERRY,
     .flags = IF_SUPER | ONCE},
    {TARGET_ITEM, {0}, SCALE(1, 2), .family = FAMILY_BERRY, .ability = ABILITY_RIPEN,
     .classes = BERRY, .flags = IF_SUPER | ONCE},
    {TARGET_ITEM, {ITEM_CHILAN_BERRY}, SCALE(1, 2), .type = T(NORMAL), .classes = BERRY,
     .flags = ONCE},
    {TARGET_ITEM, {ITEM_CHILAN_BERRY}, SCALE(1, 2), .type = T(NORMAL), .ability = ABILITY_RIPEN,
     .classes = BERRY, .flags = ONCE},

    /* The attacker deals more */
    {ATTACKER_ABILITY, {ABILITY_TINTED_LENS}, SCALE(2, 1), .flags = IF_RESISTED},
    {ATTACKER_ABILITY, {ABILITY_NEUROFORCE}, SCALE(5, 4), .flags = IF_SUPER},
    {ATTACKER_ITEM, {ITEM_EXPERT_BELT}, SCALE(6, 5), .flags = IF_SUPER},
    {THE_MOVE, {MOVE_COLLISION_COURSE, MOVE_ELECTRO_DRIFT}, SCALE(4, 3), .flags = IF_SUPER},
    {ATTACKER_ABILITY, {ABILITY_WATER_BUBBLE}, SCALE(2, 1), .type = T(WATER)},
    {ATTACKER_ABILITY, {ABILITY_STEELWORKER, ABILITY_STEELY_SPIRIT}, SCALE(3, 2), .type = T(STEEL)},
    {ATTACKER_ABILITY, {ABILITY_DRAGONS_MAW}, SCALE(3, 2), .type = T(DRAGON)},
    {ATTACKER_ABILITY, {ABILITY_ROCKY_PAYLOAD}, SCALE(3, 2), .type = T(ROCK)},
    {ATTACKER_ABILITY, {ABILITY_FIRE_MANE}, SCALE(3, 2), .type = T(FIRE)},
    {ATTACKER_ABILITY, {ABILITY_TRANSISTOR}, SCALE(3, 2), .type = T(ELECTRIC), .until = 8},
    {ATTACKER_ABILITY, {ABILITY_TRANSISTOR}, SCALE(13, 10), .type = T(ELECTRIC), .since = 9},
    {ATTACKER_ITEM, {0}, SCALE(11, 10), .family = FAMILY_BOOSTER, .until = 3},
    {ATTACKER_ITEM, {0}, SCALE(6, 5), .family = FAMILY_BOOSTER, .since = 4},
    {ATTACKER_ITEM, {0}, SCALE(3, 2), .family = FAMILY_GEM, .until = 5, .flags = ONCE},
    {ATTACKER_ITEM, {0}, SCALE(13, 10), .family = FAMILY_GEM, .since = 6, .flags = ONCE},

    /* An aura strengthens its type for both sides. Aura Break turns its 4/3 into 3/4. */
    {EITHER_ABILITY, {ABILITY_DARK_AURA}, SCALE(4, 3), .type = T(DARK), .until = 7},
    {EITHER_ABILITY, {ABILITY_DARK_AURA}, SCALE(4, 3), .type = T(DARK), .since = 8,
     .flags = UNBREAKABLE},
    {EITHER_ABILITY, {ABILITY_FAIRY_AURA}, SCALE(4, 3), .type = T(FAIRY), .until = 7},
    {EITHER_ABILITY, {ABILITY_FAIRY_AURA}, SCALE(4, 3), .type = T(FAIRY), .since = 8,
     .flags = UNBREAKABLE},
    {EITHER_ABILITY, {ABILITY_AURA_BREAK}, SCALE(9, 16), .type = T(DARK),
     .ability = ABILITY_DARK_AURA},
    {EITHER_ABILITY, {ABILITY_AURA_BREAK}, SCALE(9, 16), .type = T(FAIRY),
     .ability = ABILITY_FAIRY_AURA},
};
/* clang-format on */

const Stage pokemon_before_chart = {before_chart, COUNT_OF(before_chart)};
const Stage pokemon_on_chart = {on_chart, COUNT_OF(on_chart)};
const Stage pokemon_after_chart = {after_chart, COUNT_OF(after_chart)};

static bool names(const Effect *effect, Kind kind, Id id) {
    bool of_item = effect->source == TARGET_ITEM || effect->source == ATTACKER_ITEM;
    if (kind == ARB_POKEMON_ABILITY && effect->ability == id) return true;
    if (effect->source >= THE_MOVE || of_item != (kind == ARB_POKEMON_ITEM)) return false;
    if (effect->family) return pokemon_typed_items[id].family == effect->family;
    return list_has((IdList){effect->ids, EFFECT_ID_LIMIT}, id);
}

bool pokemon_bears_on_types(Kind kind, Id id) {
    const Stage stages[] = {pokemon_before_chart, pokemon_on_chart, pokemon_after_chart};
    for (size_t stage = 0; id && stage < COUNT_OF(stages); stage++) {
        for (size_t row = 0; row < stages[stage].count; row++) {
            const Effect *effect = &stages[stage].rows[row];
            if (!effect->traits && !effect->move && names(effect, kind, id)) return true;
        }
    }
    return false;
}
