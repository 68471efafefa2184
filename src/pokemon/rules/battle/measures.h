/* What a Pokémon comes to at one moment: a stat at a stage, its speed and its weight. */
#ifndef POKEMON_RULES_BATTLE_MEASURES_H
#define POKEMON_RULES_BATTLE_MEASURES_H

#include "pokemon/rules/battle/referee.h"

/* From generation 5, factors are in 4096ths, and a half is rounded down. */
enum { CHAIN_ONE = 4096 };

static inline uint32_t chain_with(uint32_t chain, int32_t numerator, int32_t denominator) {
    uint32_t factor = (uint32_t)((numerator * CHAIN_ONE + denominator / 2) / denominator);
    return (uint32_t)(((uint64_t)chain * factor + CHAIN_ONE / 2) / CHAIN_ONE);
}

static inline uint32_t chain_apply(uint32_t chain, uint32_t value) {
    return (uint32_t)(((uint64_t)value * chain + CHAIN_ONE / 2 - 1) / CHAIN_ONE);
}

static inline bool chains_factors(const Referee *referee) { return referee->dex->generation >= 5; }

/* With Wonder Room counted. */
int raw_stat(Referee *referee, Role role, Stat stat);

/* As the stage counts, which early Simple doubles. */
int stage_of(const Referee *referee, Role role, int stage);

int at_stage(const Referee *referee, int stat, int stage);

static inline int staged_stat(Referee *referee, Role role, Stat stat) {
    return at_stage(referee, raw_stat(referee, role, stat), stage_of(referee, role, (int)stat));
}

int speed_of(Referee *referee, Role role);
int weight_of(Referee *referee, Role role);

/* Above 0 if the attacker acts first, below if the defender does, and 0 for a speed tie. */
int turn_order(Referee *referee, int attacker_priority, int defender_priority);

#endif
