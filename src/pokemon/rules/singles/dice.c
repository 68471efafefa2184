#include "pokemon/rules/singles/dice.h"

static unsigned cast_seeded(Dice *dice, const Die *die) {
    return die_face_at(die, random_below(&((SeededDice *)dice)->random, die->total));
}

SeededDice seeded_dice(Random random) { return (SeededDice){{cast_seeded}, random}; }

static unsigned cast_likeliest(Dice *dice, const Die *die) {
    (void)dice;
    if (die->kind == DIE_ROLL) return die_face_at(die, die->total / 2U);
    unsigned likeliest = 0;
    for (unsigned face = 1; face < die->faces; face++)
        if (die->weights[face] > die->weights[likeliest]) likeliest = face;
    return likeliest;
}

Dice likeliest_dice(void) { return (Dice){cast_likeliest}; }
