/* Small random boards of invented cards, whose rules text is put together from parts. */
#ifndef TESTS_TEXT_SAMPLES_H
#define TESTS_TEXT_SAMPLES_H

#include "magic/model/score.h"
#include "magic/notation/board_finish.h"

enum { MOST_CARDS = 8, TEXT_SIZE = 400 }; /* on a side; and of one card */

typedef struct {
    char text[TEXT_SIZE], power[4], toughness[4];
    Card card;
    uint32_t bearer; /* the number of the creature that it equips, or 0 */
} Invented;

/* The position borrows from the sample, which must stay where it is. */
typedef struct {
    uint64_t seed;
    Invented cards[PLAYER_COUNT][MOST_CARDS];
    size_t counts[PLAYER_COUNT];
    int64_t life[PLAYER_COUNT];
    CardDatabase database;
    Position position;
} Sample;

/* Up to so many creatures, and perhaps one other permanent a side. All attack, and none blocks.
 * False if a creature would already have died. Free it either way. */
bool sample_make(Sample *sample, uint64_t seed, uint32_t attackers, uint32_t blockers);
void sample_free(Sample *sample);

/* Fails the test, and prints the board. */
void sample_fail(const Sample *sample, const char *what, Score got, Score want);

#endif
