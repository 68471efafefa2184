/* The numbers that the estimate is made from. */
#ifndef MAGIC_SEARCH_RACE_INPUTS_H
#define MAGIC_SEARCH_RACE_INPUTS_H

#include "magic/search/race/forms.h"

enum { INPUTS_A_PLAYER = 32, INPUT_COUNT = PLAYER_COUNT * INPUTS_A_PLAYER, INPUT_ONE = 32 };

/* For each player in turn order: its creatures added up, its life, and how its attack would fare.
 */
void inputs_of(Tables *tables, const PlainBoard *board, int16_t inputs[INPUT_COUNT]);

#endif
