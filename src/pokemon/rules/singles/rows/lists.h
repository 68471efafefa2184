/* The rows that a whole battle adds to those of damage. */
#ifndef POKEMON_RULES_SINGLES_ROWS_LISTS_H
#define POKEMON_RULES_SINGLES_ROWS_LISTS_H

#include "pokemon/rules/battle/rows/rule.h"

extern const Rule *const battle_move_rules[MOVE_END], *const battle_ability_rules[ABILITY_END];
extern const Rule *const battle_item_rules[ITEM_END], *const battle_berry_rules;
extern const Rule *const battle_condition_rules[CONDITION_END];
extern const Rule *const battle_status_rules[STATUS_END], *const battle_field_rules[FIELD_END];

static inline const Rule *battle_rules_of(Origin origin) {
    switch (origin.kind) {
    case FROM_MOVE: return battle_move_rules[origin.id];
    case FROM_CONDITION: return battle_condition_rules[origin.id];
    case FROM_STATUS: return battle_status_rules[origin.id];
    case FROM_FIELD: return battle_field_rules[origin.id];
    case FROM_ABILITY: return battle_ability_rules[origin.id];
    default:
        if (pokemon_typed_items[origin.id].family == FAMILY_BERRY) return battle_berry_rules;
        return battle_item_rules[origin.id];
    }
}

/* The move's first row with that verb, or NULL. */
static inline const Rule *battle_row_of(Id move, Verb verb) {
    for (const Rule *rule = battle_move_rules[move]; rule && rule->hook; rule++)
        if (rule->verb == verb) return rule;
    return NULL;
}

/* A move that needs rows and has none, or whose rows say so. */
static inline bool is_unmodelled(Id move) {
    const Rule *first = battle_move_rules[move];
    if (first) return first->hook == HOOK_PASSIVE && first->verb == ACT_REMARK;
    return (pokemon_move_facts[move].flags & NEEDS_ROWS && !pokemon_move_rules[move]) ||
           (move && pokemon_move_eras[pokemon_moves[move].era].traits & (IS_Z_MOVE | IS_MAX_MOVE));
}

#endif
