/* A duel between battlers: the same score, but each type lands as the referee of a hit says, so
 * that abilities, items and Tera types count. */
#ifndef POKEMON_RULES_CONTEST_H
#define POKEMON_RULES_CONTEST_H

#include "pokemon/model/battler.h"

typedef struct {
    Battler battler;
    bool plain; /* nothing but its typing bears on a score */
} Contestant;

Contestant contestant_of(Battler battler);

/* One that has Terastallized attacks with its Tera type and its old types, whose bonus it keeps. */
int contest_score(const Dex *dex, const Contestant *attacker, const Contestant *target);

static inline int contest_margin(const Dex *dex, const Contestant *ours, const Contestant *theirs) {
    return contest_score(dex, ours, theirs) - contest_score(dex, theirs, ours);
}

/* A set of either side: as it comes in and, if its trainer may choose so, once its item has
 * transformed it or it has Terastallized. */
typedef struct {
    Contestant forms[2];
    size_t count;
} Entrant;

/* It borrows the set. */
Entrant entrant_of(const Dex *dex, const Set *set);

/* The form by which it is listed, whichever it fights in. */
Id entrant_species(const Dex *dex, const Entrant *entrant);

static inline Entrant entrant_fixed(Contestant form) { return (Entrant){{form}, 1}; }

typedef struct {
    size_t form; /* ours */
    int margin;  /* against whichever of their forms is worse for it */
} Stance;

/* Neither side sees the other's choice, so ours takes the form with the best margin that it can be
 * sure of. Among equals it stays as it came in. */
Stance contest_stance(const Dex *dex, const Entrant *ours, const Entrant *theirs);

#endif
