/* Rules text that the twins know by heart. A sample marks its bearers with keywords that change no
 * result in the released structs, which is how the twins learn of it. */
#ifndef TESTS_COMBAT_EFFECTS_H
#define TESTS_COMBAT_EFFECTS_H

#include "boards.h"
#include "magic/rules/referee.h"

/* Whenever another creature of its controller's dies, it gets +2/+2 until end of turn. */
#define AVENGER ARB_MAGIC_MELEE

/* Whenever a creature dies, the defender loses 1 life or, if this is the defender's, gains 1. */
#define MOURNER ARB_MAGIC_MENTOR

/* Its controller's other creatures get +1/+1. */
#define LORD ARB_MAGIC_TRAINING

/* An ability that changes nothing, so that only the way of playing changes. */
#define BYSTANDER ARB_MAGIC_PROVOKE

/* Gives one or two creatures an effect each. */
void sample_add_effects(Sample *sample, uint64_t seed);

/* The private position, with the abilities that the board's marks stand for. */
Position position_of(const Board *board);

/* The referee, with no check of a plain position's declarations. */
arb_status play_unchecked(const Board *board, int32_t keep_life, Result *result, Refusal *error);

#endif
