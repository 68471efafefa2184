/* Small random boards of invented cards, whose rules text is put together from parts. */
#ifndef TESTS_TEXT_SAMPLES_H
#define TESTS_TEXT_SAMPLES_H

#include "magic/model/score.h"
#include "magic/notation/board_finish.h"
#include "magic/rules/text/relevance.h"

enum { MOST_CARDS = 8, TEXT_SIZE = 400 }; /* on a side; and of one card */
enum { MOST_IN_HAND = 2 };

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
    const char *hands[PLAYER_COUNT][MOST_IN_HAND], *mana[PLAYER_COUNT];
    CardDatabase database;
    Position position;
} Sample;

/* Up to so many creatures, and perhaps one other permanent a side. All attack, and none blocks.
 * False if a creature would already have died. Free it either way. */
bool sample_make(Sample *sample, uint64_t seed, uint32_t attackers, uint32_t blockers);

/* The same with instants, mana and activated abilities, which both players may use. */
bool sample_make_with_tricks(Sample *sample, uint64_t seed, uint32_t attackers, uint32_t blockers,
                             Declared declared);

/* The same as sample_make, with MOST_IN_HAND instants that the attacker is supposed to hold. */
bool sample_make_with_suppositions(Sample *sample, uint64_t seed, uint32_t attackers,
                                   uint32_t blockers);

void sample_free(Sample *sample);

/* Fails the test, and prints the board. */
void sample_fail(const Sample *sample, const char *what, Score got, Score want);

#endif
