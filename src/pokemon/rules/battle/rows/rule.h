/* A rule of battle as a row of data: at this hook, if these tests hold, do this. An ability, an
 * item, a move, a status, a condition or a field effect is a list of such rows. One with no rows
 * has no bearing on damage, on speed, or on what happens between hits. A whole battle adds lists of
 * its own, in rules/singles/rows, and only those use the hooks, tests and verbs marked as its. */
#ifndef POKEMON_RULES_BATTLE_ROWS_RULE_H
#define POKEMON_RULES_BATTLE_ROWS_RULE_H

#include "pokemon/model/battle.h"

typedef enum {
    HOOK_NONE,
    HOOK_PASSIVE, /* all the time, with no tests */
    /* As a Pokémon comes in */
    HOOK_ENTRY, /* abilities such as Intimidate */
    HOOK_HAZARD,
    HOOK_READY,
    /* Whenever it is asked */
    HOOK_SPEED,
    HOOK_SPEED_APART, /* afterwards, rounded down */
    HOOK_WEIGHT,
    HOOK_ORDER,  /* ACT_ADD puts it first or last among moves of one priority */
    HOOK_STATUS, /* it is about to get one, or a volatile */
    HOOK_DROP,   /* its foe is about to lower a stage */
    /* A whole battle's */
    HOOK_TRY,
    HOOK_GUARD,  /* how the move guards its user: against a touch, or while it charges */
    HOOK_EFFECT, /* the move has reached its target, and no substitute */
    HOOK_SELF,   /* it has reached either */
    HOOK_SECONDARY,
    HOOK_AFTER_MOVE, /* of either Pokémon, and last in a turn */
    /* The use of a move, in order */
    HOOK_MOVE, /* the move's own type and category */
    HOOK_PREPARE,
    HOOK_BEFORE_USE,
    HOOK_CHART,
    HOOK_IMMUNITY,
    HOOK_ACCURACY,
    HOOK_CRITICAL_STAGE,
    HOOK_BEFORE_HIT,
    HOOK_SHIELD,
    HOOK_FIXED, /* damage that takes the place of the whole formula */
    /* The formula. From generation 5 the factors at a hook are chained and rounded once, and those
     * APART come first by themselves. Before that each is rounded down, and those APART come last.
     */
    HOOK_BASE_POWER,
    HOOK_POWER,
    HOOK_POWER_APART,
    HOOK_ATTACK,
    HOOK_ATTACK_APART,
    HOOK_DEFENSE,
    HOOK_DEFENSE_APART,
    HOOK_BASE,
    HOOK_SPREAD,
    HOOK_WEATHER,
    HOOK_BEFORE_CRITICAL,
    HOOK_ADD_TWO,
    HOOK_CRITICAL,
    HOOK_AFTER_CRITICAL,
    HOOK_ROLL,
    HOOK_STAB,
    HOOK_TYPES,
    HOOK_BURN,
    HOOK_SCREEN,
    HOOK_FINAL,
    HOOK_BERRY,
    HOOK_PROTECTION,
    /* After the damage is known */
    HOOK_ENDURE,
    HOOK_AFTER_HIT,
    HOOK_AFTER_USE,
    HOOK_SURROUNDINGS, /* at the start, and then with each update */
    HOOK_UPDATE,       /* after anything that may have changed its HP, stages or status */
    /* The end of a turn, in order */
    HOOK_END_WEATHER,
    HOOK_END_TERRAIN,
    HOOK_END_HEALING,
    HOOK_END_SEED,
    HOOK_END_STATUS,
    HOOK_END_BURN, /* in a whole battle, these two come apart from their neighbours */
    HOOK_END_CURSE,
    HOOK_END_BINDING,
    HOOK_END_LATE,
    HOOK_COUNT
} Hook;

/* What a passive row grants, for other rows to test and for the referee to ask about. */
typedef enum {
    BREAKS_ABILITIES,
    STOPS_ABILITIES,
    KEEPS_ABILITY,
    IGNORES_ITEM,
    KEEPS_ITEM,
    STOPS_BERRIES,
    EATS_EARLY,
    RIPENS,
    FILLS_CHEEKS,
    STOPS_WEATHER,
    IGNORES_SUN_AND_RAIN,
    BRINGS_OWN_SUN,
    SAND_PROOF,
    HAIL_PROOF,
    HAZARD_PROOF,
    RECOIL_PROOF,
    CRITICAL_PROOF,
    SECONDARY_PROOF,
    CONTACT_PROOF,
    ONLY_HURT_BY_ATTACKS,
    CANNOT_HEAL,
    HEALED_BY_POISON,
    HALVES_BURN,
    IGNORES_BURN,
    IGNORES_PARALYSIS,
    POISONS_ANY_TYPE,
    SHARES_STATUS,
    FLOATS,
    PULLED_DOWN,
    INFILTRATES,
    REACHES_UP,
    UNDAUNTED,
    DROWSES,
    IGNORES_ATTACK_STAGES,
    IGNORES_DEFENSE_STAGES,
    IGNORES_EVASION,
    REVERSES_STAGES,
    DOUBLES_CHANGES,
    DOUBLES_STAGES,
    REFLECTS_DROPS,
    DEFIES_DROPS,
    COMPETES_ON_DROPS,
    COPIES_RAISES,
    DOUBLES_CHANCES,
    ADAPTS,
    HITS_MOST,
    HITS_OFTEN,
    BINDS_TIGHTLY,
    DRAINS_MORE,
    HURTS_DRAINERS,
    WORKS_FOR_KLUTZ,
    ASKS_ORDER,
    COUNTS_USES,
    COUNTS_DEALT,
    ATTACKS_WITH_DEFENSE,
    ATTACKS_WITH_TARGET,
    HITS_DEFENSE,
    NEVER_VARIES,
    PROPERTY_COUNT
} Property;

_Static_assert(HOOK_COUNT <= 64 && PROPERTY_COUNT <= 64, "each is a bit of a set");

typedef enum {
    TEST_NONE,
    /* Of the move */
    TEST_TYPE,  /* a set of types */
    TEST_TRAIT, /* any of these */
    TEST_MOVE,
    TEST_CATEGORY,
    TEST_USE, /* any of these flags */
    TEST_SUPER,
    TEST_RESISTED,
    TEST_PRIORITY,
    TEST_DRAINS,
    TEST_SPREADING,
    TEST_POWER_AT_MOST,
    TEST_LATER_HIT,
    TEST_AGAINST_STAT,
    /* Of the row's holder, or of its foe */
    TEST_FIELD, /* any of these, as it feels them */
    TEST_CONDITION,
    TEST_STATUS, /* a set of them */
    TEST_PROPERTY,
    TEST_HP_AT_MOST, /* one part in so many */
    TEST_FULL_HP,
    TEST_PINCH,
    TEST_SPECIES, /* in any form */
    TEST_FORM,
    TEST_HAS_TYPE, /* a set of types */
    TEST_HAS_MOVE_TYPE,
    TEST_SHARES_TYPE,
    TEST_WALLED, /* by the screen for the move's category */
    TEST_WEIGHS, /* at least so many hectograms, by its species */
    TEST_TERA,
    TEST_ABILITY,
    TEST_GROUNDED,
    TEST_CAN_EVOLVE,
    TEST_LEVEL_AT_LEAST,
    TEST_OUTLEVELS,
    TEST_HAS_LESS_HP, /* the user, than its target */
    TEST_GENDERS,     /* a Pairing */
    TEST_LOWERED,
    TEST_BOOSTED_STAT,
    TEST_HAS_ITEM,
    TEST_LOOSE_ITEM, /* one that can be taken from it */
    TEST_FLINGABLE,
    TEST_BERRY,
    TEST_ITEM_TYPE, /* its item is for the move's type */
    TEST_ITEM_HAS_RULES,
    TEST_ATE_BERRY,
    /* A whole battle's */
    TEST_VOLATILE, /* which, and in the next byte its least value */
    TEST_WORKING_ABILITY,
    TEST_WORKING_ITEM,
    TEST_KNOWS,
    TEST_HIDDEN,    /* semi-invulnerable */
    TEST_REMEMBERS, /* a volatile */
    TEST_FACT,      /* any of these flags of the move */
    TEST_CHANCE,    /* a percentage; it casts a die, and so comes last */
    TEST_SECONDARY, /* the same, for a secondary effect */
    TEST_BY_FOE,
    TEST_FIRST_TURN,
    TEST_WILL_ATTACK,  /* later in this turn, at this priority above the lowest or more */
    TEST_CAN_PAY,      /* it has more than this percentage of its HP */
    TEST_ATTACK_STAGE, /* above the lowest */
    TEST_DISLIKES,     /* its nature lowers this stat */
    TEST_OUT_OF_PP,
    TEST_USED_OTHERS, /* each of its other moves */
    TEST_DANCES,      /* with any of its moves */
    TEST_FLINCHES,    /* the move may make its target do so */
    TEST_SUBSTITUTE,
    TEST_CATEGORIES_TIE,
    FIRST_BATTLE_TEST = TEST_VOLATILE
} TestKind;

typedef enum { PAIRING_NONE, PAIRING_SAME, PAIRING_OPPOSITE, PAIRING_UNKNOWN } Pairing;

enum {
    TEST_NEGATED = 1,
    TEST_OF_FOE = 2,
    TEST_OR_ON = 4, /* it also holds while the holder has CONDITION_ABILITY_ON */
};

typedef struct {
    uint8_t kind, flags;
    uint32_t value;
} Test;

/* `amount` and `per` are a fraction unless something else is said. */
typedef enum {
    ACT_NONE,
    /* What the referee reads */
    ACT_GRANT,
    ACT_SPREAD_FIELD,
    ACT_SCALE,
    ACT_SCALE_BY_STREAK,
    ACT_SCALE_BY_FAINTED,
    ACT_FORMULA, /* a Formula, and its number */
    ACT_ADD,     /* to an accuracy, the stage of critical hits, or the order */
    ACT_SET,     /* an accuracy, where 0 never misses */
    ACT_PREVENT, /* a set of statuses or of stats */
    ACT_ENDURE,
    ACT_IGNORE_IMMUNITY, /* these three take a set of the target's types */
    ACT_MAKE_WEAK,
    ACT_CUT_WEAKNESS,
    ACT_ADD_TYPE,
    ACT_NEUTRALIZE, /* if the target is a Flying type */
    ACT_DOUBLE,
    ACT_RESIST,
    /* Changes to the move */
    ACT_RETYPE,
    ACT_RETYPE_BY_USER,
    ACT_CHOOSE_CATEGORY, /* by the user's stats; with 1, by the damage that they would do */
    ACT_ADD_TRAITS,
    ACT_DROP_TRAITS,
    ACT_MARK,
    ACT_HASTEN,
    /* Changes to a Pokémon */
    ACT_HEAL,
    ACT_HEAL_POINTS,
    ACT_HEAL_BY_DEALT,
    ACT_HURT,
    ACT_HURT_ROUNDED,
    ACT_HURT_BY_TYPE,
    ACT_HURT_BY_TOXIC,
    ACT_SAP,
    ACT_FAINT,
    ACT_BOOST, /* a set of stats, and by how many stages */
    ACT_BOOST_BY_DOWNLOAD,
    ACT_CLEAR_STAGES, /* with 1, only the lowered ones */
    ACT_STEAL_STAGES,
    ACT_BOOST_BEST_STAT, /* with 0, it ends */
    ACT_GIVE_STATUS,
    ACT_CURE,
    ACT_ADD_CONDITION,
    ACT_END_CONDITION,
    ACT_CHANGE_FORM,
    ACT_TAKE_MOVE_TYPE,
    ACT_TAKE_TYPE,
    ACT_LOSE_TYPE,
    ACT_GIVE_ABILITY,
    ACT_SWAP_ABILITIES,
    ACT_LOSE_ITEM,
    ACT_TAKE_ITEM, /* from the other */
    ACT_EAT_BERRY, /* the other's */
    ACT_REGROW_BERRY,
    /* Changes to the field, and to the answer */
    ACT_SET_FIELD,
    ACT_END_FIELD,
    ACT_REMARK,
    /* A whole battle's */
    ACT_REPLACE,  /* the other list's rows at this hook */
    ACT_REMEMBER, /* a volatile that is otherwise not kept */
    ACT_START,    /* a volatile, and its turns */
    ACT_STOP,
    ACT_WARD_OFF,
    ACT_PAY, /* nothing guards against this loss of HP */
    ACT_PAY_ROUNDED,
    ACT_RECOVER,       /* in 4096ths */
    ACT_HEAL_BY_ROOTS, /* which a Big Root helps */
    ACT_REST,
    ACT_SUBSTITUTE,
    ACT_END_SUBSTITUTE,
    ACT_PROTECT, /* with 0 it only counts towards the streak, as Endure does */
    ACT_SHARE_PAIN,
    ACT_SAP_STRENGTH,
    ACT_SWAP_ITEMS,
    ACT_SWAP_STAGES, /* a set of them */
    ACT_COPY_STAGES,
    ACT_INVERT_STAGES,
    ACT_SWAP_STATS, /* these two take a set of stats */
    ACT_SHARE_STATS,
    ACT_SWAP_SIDES,
    ACT_COPY_ABILITY,
    ACT_DRAIN_PP,
    ACT_RESTORE_PP,
    ACT_GIVE_ANY_STATUS, /* one of three, a byte each */
    ACT_SPREAD_SPORES,
    ACT_BOOST_ANY, /* of a set of stats by 2 and, with 1, lowers another */
    ACT_CALL_MOVE, /* the last that was used or, with 1, any of its own */
    ACT_FORESEE,
    ACT_RETALIATE, /* against a set of categories, by so many halves */
    FIRST_BATTLE_VERB = ACT_REPLACE
} Verb;

typedef enum {
    /* Of power */
    BY_CONSTANT,
    BY_WEIGHT,
    BY_WEIGHT_RATIO,
    BY_SPEED_RATIO,
    BY_SLOWNESS,
    BY_USER_HP,
    BY_USER_WOUNDS,
    BY_TARGET_HP,
    BY_USER_STAGES,
    BY_TARGET_STAGES,
    BY_HIT_NUMBER,
    BY_ALLIES_FAINTED,
    BY_TIMES_HIT,
    BY_IVS,
    BY_FLUNG_ITEM,
    BY_GIVEN_BERRY,
    BY_DOUBLING_STREAK,
    BY_ROLLING_STREAK,
    BY_ADDING_STREAK,
    /* Of damage, where BY_CONSTANT also serves */
    BY_LEVEL,
    BY_RANDOM_LEVEL,
    BY_QUARTERS_LEFT,
    BY_HP_DIFFERENCE,
    BY_ALL_USER_HP,
    BY_ALL_TARGET_HP,
} Formula;

/* What an answer should say of a rule. The last ones make it unreliable. */
typedef enum {
    REMARK_BY_CHANCE,
    REMARK_SITUATIONAL,
    REMARK_TAKEN_TO_WORK,
    REMARK_SLOW,
    REMARK_HITS_EACH_TURN,
    REMARK_RUNS_OUT,
    REMARK_STAYS_IN,
    REMARK_NO_CRASH,
    REMARK_NOT_ON,
    REMARK_NOT_YET,
    REMARK_NOT_ENTERED,
    DOUBT_POWER,
    DOUBT_RETALIATION,
    DOUBT_GENDERS,
    DOUBT_UNMODELLED,
    REMARK_COUNT,
    FIRST_DOUBT = DOUBT_POWER
} Remark;

enum {
    RULE_AS_TARGET = 1, /* at a hook of a move, it is for the target and not for the user */
    RULE_TO_FOE = 2,    /* it is done to the other Pokémon */
    RULE_CONSUMES = 4,  /* the holder's item is then used up */
    RULE_ENDS_LIST = 8, /* no later row of its list is tried at this hook */
};

enum { TEST_LIMIT = 4, ALWAYS_CRITICAL = 99, LOWEST_PRIORITY = -7 };

typedef struct {
    uint8_t hook, flags, verb;
    int32_t amount, per;
    Test tests[TEST_LIMIT];
    uint8_t since, until; /* editions, where the row is not for all of its source's */
} Rule;

typedef enum {
    FROM_NOTHING,
    FROM_MOVE,
    FROM_CONDITION,
    FROM_STATUS,
    FROM_FIELD,
    FROM_ABILITY,
    FROM_ITEM
} OriginKind;

typedef struct {
    uint8_t kind;
    Id id;
} Origin;

/* Each list ends with HOOK_NONE, or is NULL. */
extern const Rule *const pokemon_move_rules[MOVE_END], *const pokemon_ability_rules[ABILITY_END];
extern const Rule *const pokemon_item_rules[ITEM_END],
    *const pokemon_family_rules[FAMILY_BERRY + 1];
extern const Rule *const pokemon_condition_rules[CONDITION_END];
extern const Rule *const pokemon_status_rules[STATUS_END], *const pokemon_field_rules[FIELD_END];

static inline const Rule *rules_of(Origin origin) {
    switch (origin.kind) {
    case FROM_NOTHING: return NULL;
    case FROM_MOVE: return pokemon_move_rules[origin.id];
    case FROM_CONDITION: return pokemon_condition_rules[origin.id];
    case FROM_STATUS: return pokemon_status_rules[origin.id];
    case FROM_FIELD: return pokemon_field_rules[origin.id];
    case FROM_ABILITY: return pokemon_ability_rules[origin.id];
    default:
        if (pokemon_item_rules[origin.id]) return pokemon_item_rules[origin.id];
        return pokemon_family_rules[pokemon_typed_items[origin.id].family];
    }
}

static inline bool rule_is_in(const Rule *rule, int edition) {
    return edition >= rule->since && (!rule->until || edition <= rule->until);
}

#endif
