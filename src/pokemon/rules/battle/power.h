/* The formulas that some moves have for their power, or for their whole damage. */
#ifndef POKEMON_RULES_BATTLE_POWER_H
#define POKEMON_RULES_BATTLE_POWER_H

#include "pokemon/rules/battle/referee.h"

/* Psywave has 149, and five hits in generation 2 are asked about with four numbers of hits. */
enum { ROLL_LIMIT = 160 };

/* Equally likely amounts, the least first. */
typedef struct {
    size_t count;
    uint32_t at[ROLL_LIMIT];
} Rolls;

/* `power` is the move's own. */
int power_by_formula(Referee *referee, Formula formula, int number, int power);

void damage_by_formula(Referee *referee, Formula formula, int number, Rolls *rolls);

#endif
