/* Filling in a step's tree, by watching the simulator play it. */
#ifndef POKEMON_SEARCH_BATTLE_BRANCHES_H
#define POKEMON_SEARCH_BATTLE_BRANCHES_H

#include "pokemon/search/battle/steps.h"

/* The faces of the dice on the way to a fork, and how many forks of both kinds come before it. */
typedef struct {
    uint8_t faces[MOST_DICE_IN_A_STEP];
    unsigned dice, forks;
} Path;

/* Plays the step as far as an unplayed fork, and on from there to a leaf. The HP may be any that
 * lead there. */
void play_branch(Steps *steps, uint32_t step, const int hp[SIDE_COUNT], const Path *path,
                 uint32_t fork);

/* It is unplayed only if memory has run out. */
Fork likeliest_leaf(Steps *steps, uint32_t step, const int hp[SIDE_COUNT]);

#endif
