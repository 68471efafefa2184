/* Whether one combat leaves the opponent a lethal attack in its next turn. */
#ifndef MAGIC_SEARCH_SWING_OUTCOME_H
#define MAGIC_SEARCH_SWING_OUTCOME_H

#include "magic/search/advice.h"

/* Starts as all zeros but for the first four, and serves all the attacks of one position. */
typedef struct {
    const Position *position;
    int32_t keep_life; /* the attacker's */
    Budget *budget;
    const arb_search *settings;
    struct Known *known; /* a transposition table */
    bool crews_in_doubt; /* as in Advice */
} SwingBack;

void swing_back_free(SwingBack *swing_back);

/* The table, by a hash that the caller has begun with a tag of its own. What is not known is NONE.
 */
arb_magic_swing swing_recall(const SwingBack *swing_back, uint64_t key);
void swing_remember(SwingBack *swing_back, uint64_t key, arb_magic_swing swing);

/* SAFE, LETHAL or UNKNOWN, after a combat that has left this position. */
arb_status swing_after_combat(SwingBack *swing_back, const Position *end, arb_magic_swing *swing,
                              Refusal *error);

/* The same after the choice's legal blocks, or NONE if the attacker can win. Both players divide
 * damage with the swing back in mind. Sets the choice's `swing`, `careful` and `divisions_untried`.
 */
arb_status swing_after_blocks(SwingBack *swing_back, Choice *choice, Refusal *error);

enum { OTHER_BLOCKS_NODES = 4 * 1000 * 1000 }; /* to try them all, for one attack */

/* The same for other blocks against the choice's attack, and notes in the choice what came of it.
 */
arb_status swing_after_trial(SwingBack *swing_back, Choice *choice, Choice *trial, Refusal *error);

#endif
