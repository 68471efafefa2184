/* What a position that has not been searched is likely to be worth. */
#ifndef POKEMON_SEARCH_BATTLE_GUESSES_H
#define POKEMON_SEARCH_BATTLE_GUESSES_H

#include "pokemon/search/battle/steps.h"
#include "pokemon/search/battle/worth.h"

/* What was last hoped of a like step at about the same HP. A later one takes its place. */
typedef struct {
    uint32_t check;
    int turns_left;
    Share hoped[SIDE_COUNT], later[SIDE_COUNT];
} Hint;

enum { HINT_COUNT = 1 << 18 };

void leave_hint(Hint *hints, const Steps *steps, uint32_t step, const int hp[SIDE_COUNT],
                const Worth *worth);

/* By a hint, or else by the pace at which each side would win after the likeliest dice. */
Worth guess_worth(const Hint *hints, Steps *steps, uint32_t step, const int hp[SIDE_COUNT]);

/* What is to be hoped of it with more turns to play, or with narrower bands. */
Worth with_more_turns(Worth worth);
Worth with_narrower_bands(Worth worth);

#endif
