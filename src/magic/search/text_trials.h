/* Asking the referee about blocks, and keeping the best. */
#ifndef MAGIC_SEARCH_TEXT_TRIALS_H
#define MAGIC_SEARCH_TEXT_TRIALS_H

#include "magic/rules/by_steps.h"
#include "magic/search/advice.h"

typedef struct {
    const Position *start; /* of the combat */
    Position blocked;      /* as the opening has left it, with the blocks that are being tried */
    Score opening_score;
    StepReferee referee;
    Advice *advice;
    size_t wanted;
    Score enough;
    const Score *ceiling; /* if not NULL, any score from this up may be given as less than it is */
    int64_t most_requirements;
    bool needs_check; /* blocks may be illegal as a whole, though each group is legal */
    bool is_exact;    /* every combat so far was */
} Trials;

void trials_clear_blocks(Trials *trials);

/* Tries those that are declared, if they are legal. */
arb_status trials_try(Trials *trials, Refusal *error);

/* The choice that new blocks have to better, or NULL if there is still room. */
const Choice *trials_threshold(const Trials *trials);

/* Whether all the choices that are wanted win the game for the defender. */
bool trials_have_won(const Trials *trials);

/* Whether the best so far is enough, or the budget has run out. */
bool trials_are_over(const Trials *trials);

#endif
