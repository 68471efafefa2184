/* The damage of one hit, with each generation's own order and rounding. */
#ifndef POKEMON_RULES_BATTLE_FORMULA_H
#define POKEMON_RULES_BATTLE_FORMULA_H

#include "pokemon/rules/battle/power.h"

/* A stat as the formula takes it. */
typedef struct {
    uint8_t owner, stat;
    int16_t stage;
} StatInPlay;

StatInPlay attacking_stat(Referee *referee);
StatInPlay defending_stat(Referee *referee);

/* Of the next hit of the move that is under way. A berry that weakens it is eaten. */
void formula_rolls(Referee *referee, Rolls *rolls);

#endif
