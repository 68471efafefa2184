/* The damage of one use of a move, whatever HP is left; and a battle played out with fixed rolls.
 */
#ifndef POKEMON_RULES_BATTLE_DAMAGE_H
#define POKEMON_RULES_BATTLE_DAMAGE_H

#include "pokemon/rules/battle/formula.h"

typedef struct {
    Rolls rolls; /* of all its hits together, for each number of hits; one 0 if it is blocked */
    int least_hits, most_hits;
    int power; /* as Play has it: each hit's or, where they differ, their sum; 0 for set damage */
    Use use;   /* at its first hit */
    StatInPlay attack, defense;
    Active sides[ROLE_COUNT]; /* as the move begins */
    Battle given;             /* before any hazard */
    uint8_t stats_read[ROLE_COUNT];
    Findings findings;
} Damage;

void damage_of(const Encounter *encounter, Damage *damage);

static inline int damage_least(const Damage *damage) { return (int)damage->rolls.at[0]; }
static inline int damage_most(const Damage *damage) {
    return (int)damage->rolls.at[damage->rolls.count - 1];
}

/* Plays a use in which every hit lands with the lowest roll and the fewest hits, or else with the
 * highest and the most. It stops when the target faints. */
void play_use(Referee *referee, bool highest);

#endif
