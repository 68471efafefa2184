/* Playing a one-on-one battle under generation 9's rules, as Showdown does.
 *
 *     simulator_open, and simulator_play through the entry
 *     while the phase is PHASE_CHOICE: choices_of, simulator_choose, simulator_play */
#ifndef POKEMON_RULES_SINGLES_TURN_H
#define POKEMON_RULES_SINGLES_TURN_H

#include "pokemon/rules/singles/choices.h"

/* The question is borrowed. */
void simulator_open(Simulator *sim, const OneOnOne *question, Dice *dice);

void simulator_load(Simulator *sim, const BattleState *state);
void simulator_save(const Simulator *sim, BattleState *state);

/* Each is one of choices_of. */
void simulator_choose(Simulator *sim, const Choice choices[SIDE_COUNT]);

/* Plays up to the next choice or the end, but stops after any damage that was rolled for. Many
 * ways through a turn meet again at those points. */
void simulator_step(Simulator *sim);

/* Far above what two moves and the end of a turn can cast. */
enum { MOST_DICE_IN_A_STEP = 64 };

/* Without those stops. */
void simulator_play(Simulator *sim);

static inline bool phase_is_at_rest(unsigned phase) {
    return phase == PHASE_CHOICE || phase == PHASE_OVER;
}

/* Of a battle that is over, for the first side: 2 for a win, 1 for a draw and 0 for a loss. */
static inline unsigned halves_won(const Progress *progress) {
    return 1U + progress->has_fainted[SECOND_SIDE] - progress->has_fainted[FIRST_SIDE];
}

#endif
