/* Small random boards that draw on every keyword. */
#ifndef TESTS_COMBAT_BOARDS_H
#define TESTS_COMBAT_BOARDS_H

#include "arbitro/magic.h"
#include "core/random.h"
#include "core/text.h"
#include "support/trials.h"

/* The twins work on the released structs, and so share no code with the private model. */
typedef arb_magic_creature Creature;
typedef arb_magic_board Board;

static inline bool card_has(const Creature *card, arb_magic_keyword keyword) {
    return card->keywords >> keyword & 1;
}
static inline bool card_is(const Creature *card, uint32_t state) { return card->states & state; }
static inline int64_t card_power(const Creature *card) {
    return (int64_t)card->power + card->counters;
}
static inline uint32_t card_colours(const Creature *card) {
    return card_has(card, ARB_MAGIC_DEVOID) ? 0 : card->qualities & ARB_MAGIC_COLOURS;
}

/* The samples have protection only from colours. */
static inline bool card_protected_from(const Creature *card, const Creature *source) {
    return card->protection & card_colours(source);
}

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

/* The same, with one of the themes that make nearly any group of blockers worth a look. */
void sample_make_hard(Sample *sample, uint64_t seed, Shape shape);

/* Sends those in the set and keeps the rest at home. False if that is not a choice. */
bool sample_send(Sample *sample, unsigned set);

/* The blocks need not be legal. */
void sample_block_at_random(Sample *sample, uint64_t seed);

/* Fails the test, and prints the board as words for the tool. */
void sample_fail(const Sample *sample, const char *what, arb_magic_score got, arb_magic_score want);

#endif
