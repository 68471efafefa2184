/* What if the opponent holds a card? Each that is STATE_SUPPOSED is tried by itself, by the score
 * of this one combat, and under `ahead` also for a forced loss. An attacker holds it back until
 * blocks are declared. */
#ifndef MAGIC_SEARCH_WHAT_IF_WHAT_IF_H
#define MAGIC_SEARCH_WHAT_IF_WHAT_IF_H

#include "magic/search/advice.h"

typedef struct {
    Reference card;
    Position position; /* with the card in the hand */
    Choice kept;       /* the choice that was advised, as it then goes */
    Advice best;       /* for a player who knew */
    bool ruins;        /* that choice: it then loses the game or material, or is no longer lethal */
    bool can_do_better;
    uint32_t losing_turn; /* if it turns that choice into a forced loss after this combat; or 0 */
    bool proven;
} Supposition;

typedef struct {
    Supposition *items;
    size_t count;

    /* For blocks: those whose worst score, against any one of the cards, is the least. */
    Choice safest; /* as they go against that card */
    size_t worst;  /* which it is */
    bool proven;
} WhatIf;

/* `choice` is the player's, and has been played out. Free it whether this succeeds or not. */
arb_status what_if_find(const Position *position, arb_magic_role player, const Choice *choice,
                        const AdviceOptions *options, const arb_search *settings, WhatIf *what_if,
                        Refusal *error);
void what_if_free(WhatIf *what_if);

#endif
