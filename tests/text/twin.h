/* The searches by the book: every attack, opening and block is put to the referee, which takes
 * every ability to matter, every order of triggers and of tricks to differ, and no two permanents
 * to be alike. */
#ifndef TESTS_TEXT_TWIN_H
#define TESTS_TEXT_TWIN_H

#include "magic/model/position.h"
#include "magic/model/score.h"

typedef enum { TWIN_ANSWERED, TWIN_ILLEGAL, TWIN_GAVE_UP } TwinStatus;

/* After the best opening and blocks. */
TwinStatus twin_blocks(const Position *position, Score *score);

/* After the best attack too. */
TwinStatus twin_attack(const Position *position, Score *score);

/* Of the blocks that are declared. */
TwinStatus twin_combat(const Position *position, Score *score);

#endif
