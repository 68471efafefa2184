/* How the rows are written: {ON(POWER), SCALE(3, 2), WHEN(TRAIT(IS_BITE))}. */
#ifndef POKEMON_RULES_BATTLE_ROWS_SHORTHAND_H
#define POKEMON_RULES_BATTLE_ROWS_SHORTHAND_H

#include "pokemon/rules/battle/rows/rule.h"

/* clang-format off */
#define RULES(...) (const Rule[]){__VA_ARGS__, {HOOK_NONE}}
#define SINCE(edition) .since = (edition)
#define UNTIL(edition) .until = (edition)
#define ONLY(edition) SINCE(edition), UNTIL(edition)

/* The hook, and perhaps TO_FOE or CONSUMES. ON is for the user of a move, and for either Pokémon at
 * a hook that has no move. AGAINST is for the target. */
#define FIRST_OF(first, ...) first
#define FLAGS_OF(first, flags_, ...) (flags_)
#define HOOK_NAMED(name) HOOK_##name
#define HOOK_AT(name) HOOK_NAMED(name)
#define ON(...) .hook = HOOK_AT(FIRST_OF(__VA_ARGS__, 0)), .flags = FLAGS_OF(__VA_ARGS__, 0, 0)
#define AGAINST(...) ON(__VA_ARGS__) | RULE_AS_TARGET
#define TO_FOE RULE_TO_FOE
#define CONSUMES RULE_CONSUMES
#define ENDS_LIST RULE_ENDS_LIST

#define T(name) (1U << ARB_POKEMON_##name)
#define S(name) (1U << STAT_##name)
#define F(name) FIELD_OF(FIELD_##name)
#define BURNED (1U << STATUS_BURN)
#define PARALYSED (1U << STATUS_PARALYSIS)
#define POISONED (1U << STATUS_POISON | 1U << STATUS_TOXIC)
#define ASLEEP (1U << STATUS_SLEEP)
#define FROZEN (1U << STATUS_FREEZE)
#define ANY_STATUS (BURNED | PARALYSED | POISONED | ASLEEP | FROZEN)
#define ANY_STAGE 0xFE
#define ANY_TYPE 0xFFFFF
#define ANY_TERA (ANY_TYPE - 1)

/* A test is a triple in brackets, so that NOT, FOE and OR_ON can add to it. */
#define WITH_FLAG(flag, kind, flags, value) (kind, (flags) | (flag), value)
#define OPEN(...) __VA_ARGS__
#define FLAGGED(...) WITH_FLAG(__VA_ARGS__)
#define NOT(test) FLAGGED(TEST_NEGATED, OPEN test)
#define FOE(test) FLAGGED(TEST_OF_FOE, OPEN test)
#define OR_ON(test) FLAGGED(TEST_OR_ON, OPEN test)
#define FOUR_TESTS(a, b, c, d, ...) {{OPEN a}, {OPEN b}, {OPEN c}, {OPEN d}}
#define WHEN(...) .tests = FOUR_TESTS(__VA_ARGS__, (0), (0), (0), (0))

#define TYPE(types) (TEST_TYPE, 0, types)
#define TRAIT(traits) (TEST_TRAIT, 0, traits)
#define MOVE(name) (TEST_MOVE, 0, MOVE_##name)
#define PHYSICAL (TEST_CATEGORY, 0, CATEGORY_PHYSICAL)
#define SPECIAL (TEST_CATEGORY, 0, CATEGORY_SPECIAL)
#define USE(flags) (TEST_USE, 0, flags)
#define LANDED USE(USE_LANDED)
#define FELT LANDED, NOT(USE(USE_SHEER)) /* Sheer Force also stops much that follows a move */
#define DRAINS (TEST_DRAINS, 0, 0)
#define SPREADING (TEST_SPREADING, 0, 0)
#define SUPER (TEST_SUPER, 0, 0)
#define NOT_VERY (TEST_RESISTED, 0, 0)
#define QUICK (TEST_PRIORITY, 0, 0)
#define POWER_AT_MOST(power) (TEST_POWER_AT_MOST, 0, power)
#define LATER_HIT (TEST_LATER_HIT, 0, 0)
#define AGAINST_STAT(name) (TEST_AGAINST_STAT, 0, STAT_##name)
#define IN(field) (TEST_FIELD, 0, field)
#define UNDER(name) (TEST_CONDITION, 0, CONDITION_##name)
#define STATUS(statuses) (TEST_STATUS, 0, statuses)
#define IT(property) (TEST_PROPERTY, 0, property)
#define HP_AT_MOST(parts) (TEST_HP_AT_MOST, 0, parts)
#define FULL_HP (TEST_FULL_HP, 0, 0)
#define IN_A_PINCH (TEST_PINCH, 0, 0)
#define SPECIES(name) (TEST_SPECIES, 0, POKEMON_##name)
#define FORM(name) (TEST_FORM, 0, POKEMON_##name)
#define HAS_TYPE(types) (TEST_HAS_TYPE, 0, types)
#define HAS_MOVE_TYPE (TEST_HAS_MOVE_TYPE, 0, 0)
#define WALLED (TEST_WALLED, 0, 0)
#define WEIGHS(hectograms) (TEST_WEIGHS, 0, hectograms)
#define SHARES_TYPE (TEST_SHARES_TYPE, 0, 0)
#define TERA(types) (TEST_TERA, 0, types)
#define ABILITY(name) (TEST_ABILITY, 0, ABILITY_##name)
#define GROUNDED (TEST_GROUNDED, 0, 0)
#define CAN_EVOLVE (TEST_CAN_EVOLVE, 0, 0)
#define LEVEL_AT_LEAST(level) (TEST_LEVEL_AT_LEAST, 0, level)
#define OUTLEVELS (TEST_OUTLEVELS, 0, 0)
#define HAS_LESS_HP (TEST_HAS_LESS_HP, 0, 0)
#define GENDERS(name) (TEST_GENDERS, 0, PAIRING_##name)
#define LOWERED (TEST_LOWERED, 0, 0)
#define BOOSTED(name) (TEST_BOOSTED_STAT, 0, STAT_##name)
#define HAS_ITEM (TEST_HAS_ITEM, 0, 0)
#define LOOSE_ITEM (TEST_LOOSE_ITEM, 0, 0)
#define FLINGABLE (TEST_FLINGABLE, 0, 0)
#define HAS_BERRY (TEST_BERRY, 0, 0)
#define ITEM_TYPE (TEST_ITEM_TYPE, 0, 0)
#define ITEM_HAS_RULES (TEST_ITEM_HAS_RULES, 0, 0)
#define ATE_BERRY (TEST_ATE_BERRY, 0, 0)
/* For a target: its foe has made contact, and is open to what follows from that. */
#define TOUCHED TRAIT(IS_CONTACT), NOT(FOE(IT(CONTACT_PROOF)))

#define DO(name, amount_, per_) .verb = ACT_##name, .amount = (amount_), .per = (per_)
#define JUST(name) DO(name, 0, 0)
#define GRANT(property) ON(PASSIVE), DO(GRANT, property, 0)
#define SCALE(above, below) DO(SCALE, above, below)
#define IN_4096THS(parts) SCALE(parts, 4096)
#define FORMULA(name, number) DO(FORMULA, BY_##name, number)
#define PREVENT(set) DO(PREVENT, set, 0)
#define RETYPE(name) DO(RETYPE, ARB_POKEMON_##name, 0)
#define MARK(flag) DO(MARK, flag, 0)
#define BLOCK MARK(USE_BLOCKED)
#define MOVES_FIRST DO(ADD, 1, 0)
#define MOVES_LAST DO(ADD, -1, 0)
#define NEVER_MISS DO(SET, 0, 0)
#define ALWAYS DO(ADD, ALWAYS_CRITICAL, 0)
#define HEAL(parts) DO(HEAL, 1, parts)
#define HURT(parts) DO(HURT, 1, parts)
#define BOOST(stats, stages) DO(BOOST, stats, stages)
#define GIVE_STATUS(name) DO(GIVE_STATUS, STATUS_##name, 0)
#define START(name) DO(ADD_CONDITION, CONDITION_##name, 0)
#define END(name) DO(END_CONDITION, CONDITION_##name, 0)
#define BECOME(name) DO(CHANGE_FORM, POKEMON_##name, 0)
#define SET_FIELD(name) DO(SET_FIELD, FIELD_##name, 0)
#define REMARK(name) DO(REMARK, REMARK_##name, 0)
#define DOUBT(name) DO(REMARK, DOUBT_##name, 0)
#define BREAKS_SCREENS(hook, whose) \
    {ON(hook, whose), END(REFLECT)}, {ON(hook, whose), END(LIGHT_SCREEN)}, {ON(hook, whose), END(AURORA_VEIL)}
/* clang-format on */

#endif
