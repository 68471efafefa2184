/* Combat by the book: every creature by itself, the whole board at once, and every way to divide
 * damage, point by point. */
#ifndef TESTS_COMBAT_TWIN_H
#define TESTS_COMBAT_TWIN_H

#include "boards.h"

arb_magic_score twin_combat(const Board *board, int32_t keep_life);

/* The same, but losing in the next turn costs the attacker more material than any board has. */
enum { RACE_LOST = 1 << 30 };
arb_magic_score twin_race(const Board *board, int32_t keep_life);

static inline bool twin_is_safe(arb_magic_score race) {
    return race.lethal || race.material > -RACE_LOST / 2;
}

/* About how many ways there are to divide the damage, which twin_combat tries in turn. */
double twin_effort(const Board *board);

/* The requirements that the declared blocks meet, or -1 if they break a restriction. */
int twin_requirements_met(const Board *board);

/* The most that any blocks meet. */
int twin_requirements_possible(Board *board);

/* Steps through every `blocks` of every blocker. False once it is back at no blocks. */
bool twin_next_blocks(Board *board);

typedef arb_magic_score ScoreFn(const Board *board, int32_t keep_life);

/* The library's referee; and the twin, unless that would take more than TWIN_EFFORT. */
enum { TWIN_EFFORT = 5000 };
ScoreFn referee_score, plain_score;

/* The least score over all legal blocks. */
arb_magic_score twin_block(Board *board, int32_t keep_life, ScoreFn *combat);

/* Whether a blocker that blocks the attacker at one index also blocks that at another. */
bool twin_same_band(const Board *board, size_t one, size_t other);

#endif
