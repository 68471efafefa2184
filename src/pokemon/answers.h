/* Which member of a team meets which opponent. */
#ifndef POKEMON_ANSWERS_H
#define POKEMON_ANSWERS_H

#include "pokemon/pool.h"

typedef struct {
    size_t member; /* the first of those with the best margin */
    int margin;
} Answer;

/* The team is not empty. */
static inline Answer pokemon_answer(const Dex *dex, arb_pokemon_list team, Typing opponent) {
    Answer best = {0, -WIDEST_MARGIN};
    for (size_t i = 0; i < team.count; i++) {
        int margin = pokemon_margin(dex, pokemon_typing(dex, team.ids[i]), opponent);
        if (margin > best.margin) best = (Answer){i, margin};
    }
    return best;
}

#endif
