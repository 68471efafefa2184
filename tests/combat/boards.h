/* Small random boards that draw on every keyword. */
#ifndef TESTS_COMBAT_BOARDS_H
#define TESTS_COMBAT_BOARDS_H

#include "arbitro/magic.h"
#include "core/random.h"

enum { MOST_CREATURES = 10 }; /* on a side */

typedef struct {
    uint32_t attackers, blockers, size; /* the most of each */
    bool no_bands; /* which take the twins too long on all but the smallest boards */
} Shape;

/* `board` points into the sample, which must stay where it is. */
typedef struct {
    arb_magic_creature creatures[2][MOST_CREATURES];
    arb_magic_board board;
    arb_magic_options options;
} Sample;

/* Every attacker is able to attack, and nothing blocks yet. */
void sample_make(Sample *sample, uint64_t seed, Shape shape);

/* Fails the test, and prints the board as words for the tool. */
void sample_fail(const Sample *sample, const char *what, arb_magic_score got, arb_magic_score want);

/* The usual number, times $ARBITRO_TEST_EFFORT if that is set. */
uint64_t trials(uint64_t usual);

#endif
