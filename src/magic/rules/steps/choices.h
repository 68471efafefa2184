/* Minimax over the choices within one combat. The rules ask for each choice as they come to it, and
 * the combat is played again from its start for each line of play, so neither they nor an effect
 * need know of the search. */
#ifndef MAGIC_RULES_STEPS_CHOICES_H
#define MAGIC_RULES_STEPS_CHOICES_H

#include "magic/model/role.h"
#include "magic/model/score.h"

/* One line of play: the option taken at each choice, and the score that it ends in. */
typedef struct {
    uint64_t *options; /* NULL when there is no such line */
    Score score;
    size_t count;
} PlayLine;

typedef struct {
    arb_magic_role chooser;
    uint64_t count, taken;
    PlayLine best; /* among the options before `taken` */
} ChoicePoint;

/* Starts as all zeros. */
typedef struct {
    ChoicePoint *points; /* of the line being played */
    size_t count, capacity, next;
    bool searched; /* `best` is known, and is the line being played */
    PlayLine best;
    const Score *enough;      /* if not NULL, the attacker looks no further than for this */
    const Score *low_enough;  /* likewise the defender */
    bool chose[PLAYER_COUNT]; /* the player has had a choice in some line */
    bool out_of_memory;
} Choices;

/* Which of `count` options the player takes in this line. */
uint64_t choices_take(Choices *choices, arb_magic_role chooser, uint64_t count);

/* Ends the line with its score, or NULL if it was illegal, and starts the next. With `last`, or
 * when none is left, it sets `searched`. */
void choices_end_line(Choices *choices, const Score *score, bool last);

/* For a new search, with the same memory. */
void choices_restart(Choices *choices);
void choices_free(Choices *choices);

#endif
