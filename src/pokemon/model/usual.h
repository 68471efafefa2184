/* Usual sets: those of Showdown's Battle Factories, made to fit the rules at hand. */
#ifndef POKEMON_MODEL_USUAL_H
#define POKEMON_MODEL_USUAL_H

#include "pokemon/model/set.h"

enum { USUAL_MOVES = 4 };

typedef struct {
    Id species, item, ability; /* the species is the form that it fights in */
    Nature nature;
    Type tera_type;
    uint8_t evs[STAT_COUNT], ivs[STAT_COUNT];
    Attack moves[USUAL_MOVES];
} UsualSet;

/* One factory's sets, the commonest first, with those of a form together. */
typedef struct {
    uint8_t generation;
    char tier[7];
    uint16_t start, end;
} UsualSource;

extern const UsualSource pokemon_usual_sources[USUAL_SOURCE_END];
extern const UsualSet pokemon_usual_sets[];

/* Starts as {dex}. */
typedef struct {
    const Dex *dex;
    size_t source_place, next;
    uint8_t source_of[FORM_END]; /* a form's sets all come from the first source that has any */
} UsualSets;

/* The next set of the dex's format, or without one of its edition's foremost factory. */
bool usual_next(UsualSets *sets, Set *set);

/* Zeros are for whatever the set has. */
typedef struct {
    Id form, item, ability;
    Nature nature;
} UsualWish;

/* The form's first set that has all that is wished, or else its first; and where that is from. With
 * none it is NULL, and the set is a plain one. */
const UsualSource *usual_set_of(const Dex *dex, UsualWish wish, Set *set);

/* A phrase names no moves, so it borrows those of the usual set. */
void borrow_moves(const Dex *dex, Set *set);

/* With no item, nature or EVs, except that generations 1 and 2 can have all of theirs. */
Set plain_set_of(const Dex *dex, Id form);

#endif
