/* Advice that plays to win: it takes a forced win, puts off or avoids a forced loss, and otherwise
 * goes by the estimate. */
#ifndef MAGIC_SEARCH_RACE_AHEAD_H
#define MAGIC_SEARCH_RACE_AHEAD_H

#include "magic/search/advice.h"

/* As best_attack and best_blocks, which they are unless the options say `ahead`. */
Solver advise_attack, advise_blocks;

/* Makes a legal choice the one choice of `advice`, with its prospects and its combat, as the two
 * above would. It has none if the board is too large. Free the advice whether this succeeds or not.
 */
arb_status advise_on_choice(const Position *position, arb_magic_role player, const Choice *choice,
                            const AdviceOptions *options, const arb_search *settings,
                            Advice *advice, Refusal *error);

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
