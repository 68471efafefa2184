/* The steps of a turn in which the attacker uses its move and the defender does nothing. None of
 * them involves chance: between them the caller settles that, by chances.h and the rolls.
 *
 *     use_begin, and if that leaves it unblocked either use_miss or a number of hits_left
 *     while hits are left: hit_rolls, hit_land, hit_end
 *     use_end, turn_end */
#ifndef POKEMON_RULES_BATTLE_TURN_H
#define POKEMON_RULES_BATTLE_TURN_H

#include "pokemon/rules/battle/power.h"

/* Makes the move the cause of what follows. */
void blame_move(Referee *referee);

/* Only as far as its type, category and priority. */
void use_prepare(Referee *referee);
void use_begin(Referee *referee);

static inline void use_miss(Use *use) {
    use->hits_left = 0;
    if (!use->hits_made) use->flags |= USE_MISSED;
}

void hit_rolls(Referee *referee, bool critical, Rolls *rolls);
void hit_land(Referee *referee, int damage);
void hit_end(Referee *referee);

void use_end(Referee *referee);
void turn_end(Referee *referee);

/* For a caller that takes the damage off the target's HP by itself. It may while nothing would
 * let the target endure, and then gives the damage to hit_dealt in place of hit_land. */
bool target_may_endure(Referee *referee);
void hit_dealt(Referee *referee, int damage);

bool has_recoil(const Referee *referee);
int portion_of(const Referee *referee, Portion portion, int dealt);

/* How the user's HP follows from the damage that it deals. */
typedef enum { DEALT_IS_IDLE, DEALT_HURTS, DEALT_HEALS, DEALT_DOES_BOTH } DealtEffect;

DealtEffect dealt_effect(const Referee *referee);

#endif
