/* Advice that plays to win: it takes a forced win, puts off or avoids a forced loss, and otherwise
 * goes by the estimate. */
#ifndef MAGIC_SEARCH_RACE_AHEAD_H
#define MAGIC_SEARCH_RACE_AHEAD_H

#include "magic/search/advice.h"

/* As best_attack and best_blocks, which they are unless the options say `ahead`. */
Solver advise_attack, advise_blocks;

/* What is proven after a choice that may have been made for another position with the same
 * creatures. */
arb_status verdict_after(const Position *position, arb_magic_role player, const Choice *choice,
                         const AdviceOptions *options, const arb_search *settings, Verdict *verdict,
                         Refusal *error);

/* What the best choice by the score throws away, as far as a short search shows. */
typedef struct {
    bool misses_win, walks_into_loss;
    uint32_t win_turn, loss_turn;
} Blunder;

arb_status blunder_find(const Position *position, arb_magic_role player, const Choice *choice,
                        const arb_search *settings, Blunder *blunder, Refusal *error);

#endif
