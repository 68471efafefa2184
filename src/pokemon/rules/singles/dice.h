/* All that is left to chance in a battle is a die, which the caller casts. */
#ifndef POKEMON_RULES_SINGLES_DICE_H
#define POKEMON_RULES_SINGLES_DICE_H

#include "core/random.h"

typedef enum {
    DIE_SPEED_TIE, /* face 0 puts the first side first */
    DIE_GENDER,
    DIE_ACCURACY, /* for these four the index is the number of the hit, from 0 */
    DIE_CRITICAL,
    DIE_ROLL,
    DIE_SECONDARY,
    DIE_HITS,
    DIE_EFFECT, /* any other chance, whose percentage is the index */
    DIE_PICK,
    DIE_SLEEP, /* face 0 ends one of these four, and the index counts the casts before */
    DIE_CONFUSION,
    DIE_RAMPAGE,
    DIE_BINDING,
    DIE_KIND_COUNT
} DieKind;

enum { FACE_LIMIT = 16 };

/* It has at least two faces, and none without weight. Of two, face 0 is that the thing happens. */
typedef struct {
    uint8_t kind, side, index, faces;
    uint16_t total, weights[FACE_LIMIT];
} Die;

typedef struct Dice Dice;
struct Dice {
    unsigned (*cast)(Dice *dice, const Die *die);
};

/* The face that covers `point`, which is below the die's total. */
static inline unsigned die_face_at(const Die *die, unsigned point) {
    unsigned face = 0;
    while (point >= die->weights[face]) point -= die->weights[face++];
    return face;
}

typedef struct {
    Dice dice;
    Random random;
} SeededDice;

SeededDice seeded_dice(Random random);

/* They give the likeliest face, and of the rolls the middle one. */
Dice likeliest_dice(void);

#endif
