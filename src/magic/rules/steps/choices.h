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
    uint64_t count, tried; /* of its options */
    uint64_t first;        /* which is tried before the others */
    uint64_t path, sort;   /* hashes: of the choices before it, and of what sort of choice it is */
    PlayLine best;         /* among those that were tried */
} ChoicePoint;

/* The killer heuristic: what was best at a like choice, in this search or an earlier, comes first.
 */
enum { KILLER_COUNT = 1 << 12 };
typedef struct {
    uint16_t check, option;
} Killer;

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
    Killer
        *killers; /* or NULL, so that of equal lines it keeps the one with the earliest options */
} Choices;

/* For searches of which only the score is wanted. */
void choices_use_killers(Choices *choices);

/* Which of `count` options the player takes in this line. */
uint64_t choices_take(Choices *choices, arb_magic_role chooser, uint64_t count);

typedef enum {
    SEARCH_GOES_ON,
    SEARCH_STOPS,
    SEARCH_STOPS_UNSURE /* and the line's own score was not worked out in full */
} SearchCourse;

/* Ends the line with its score, or NULL if it was illegal, and starts the next. When the search
 * stops, or none is left, it sets `searched`. An option whose replies were not all tried is then
 * taken only for want of another. */
void choices_end_line(Choices *choices, const Score *score, SearchCourse course);

/* The least score that the defender is sure of by an earlier option in this line, or NULL. */
const Score *choices_ceiling(const Choices *choices);

/* For a new search, with the same memory. */
void choices_restart(Choices *choices);
void choices_free(Choices *choices);

#endif
