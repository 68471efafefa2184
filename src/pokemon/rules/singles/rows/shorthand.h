/* The words that a whole battle's rows add to the shorthand. */
#ifndef POKEMON_RULES_SINGLES_ROWS_SHORTHAND_H
#define POKEMON_RULES_SINGLES_ROWS_SHORTHAND_H

#include "pokemon/model/battle_state.h"
#include "pokemon/rules/battle/rows/shorthand.h"
#include "pokemon/rules/singles/rows/lists.h"

/* clang-format off */
#define HAS_AT_LEAST(name, count) (TEST_VOLATILE, 0, VOLATILE_##name | (count) << 8)
#define HAS(name) HAS_AT_LEAST(name, 1)
#define WORKING(name) (TEST_WORKING_ABILITY, 0, ABILITY_##name)
#define ITEM(name) (TEST_WORKING_ITEM, 0, ITEM_##name)
#define KNOWS(name) (TEST_KNOWS, 0, MOVE_##name)
#define HIDDEN (TEST_HIDDEN, 0, 0)
#define FACT(flags) (TEST_FACT, 0, flags)
#define CHANCE(percent) (TEST_CHANCE, 0, percent)
#define SECONDARY(percent) (TEST_SECONDARY, 0, percent)
#define BY_FOE (TEST_BY_FOE, 0, 0)
#define FIRST_TURN (TEST_FIRST_TURN, 0, 0)
#define WILL_ATTACK(priority) (TEST_WILL_ATTACK, 0, (priority) - LOWEST_PRIORITY)
#define CAN_PAY(percent) (TEST_CAN_PAY, 0, percent)
#define ATTACK_STAGE(stage) (TEST_ATTACK_STAGE, 0, (stage) + MAX_STAGE)
#define DISLIKES(name) (TEST_DISLIKES, 0, STAT_##name)
#define OUT_OF_PP (TEST_OUT_OF_PP, 0, 0)
#define USED_OTHERS (TEST_USED_OTHERS, 0, 0)
#define DANCES (TEST_DANCES, 0, 0)
#define FLINCHES (TEST_FLINCHES, 0, 0)
#define BEHIND_SUBSTITUTE (TEST_SUBSTITUTE, 0, 0)
#define NO_ATTACK TRAIT(IS_STATUS)
#define NOT_ON_SUBSTITUTE NOT(USE(USE_ON_SUBSTITUTE))

#define INSTEAD_OF(hook) {ON(PASSIVE), DO(REPLACE, HOOK_##hook, 0)}
#define REMEMBERS(name) {ON(PASSIVE), DO(REMEMBER, VOLATILE_##name, 0)}
#define FOE_REMEMBERS(name) {ON(PASSIVE, TO_FOE), DO(REMEMBER, VOLATILE_##name, 0)}
#define BEGIN(name) DO(START, VOLATILE_##name, 1)
#define FOR_TURNS(name, turns) DO(START, VOLATILE_##name, turns)
#define STOP(name) DO(STOP, VOLATILE_##name, 0)
#define WARDS_OFF(name) ON(STATUS), DO(WARD_OFF, VOLATILE_##name, 0)
#define EXCUSED MARK(USE_BLOCKED | USE_EXCUSED)
#define MOST_STATS (S(ATK) | S(DEF) | S(SPA) | S(SPD) | S(SPE))

/* A row at HOOK_PASSIVE is doubted as soon as its move is chosen, or its holder comes in. */
#define UNMODELLED {ON(PASSIVE), DOUBT(UNMODELLED)}
/* clang-format on */

#endif
