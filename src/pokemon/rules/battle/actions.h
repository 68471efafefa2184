/* Doing what a row says. */
#ifndef POKEMON_RULES_BATTLE_ACTIONS_H
#define POKEMON_RULES_BATTLE_ACTIONS_H

#include "pokemon/rules/battle/row_tests.h"

/* How much more the move would do as a physical one, by the stats and stages alone. */
int physical_lead(Referee *referee);

/* The same change to each of a set of stages. */
Boosts boosts_of(int stages, int change);

/* Returns whether it made a difference. The holder's rows are not gathered again. */
bool perform_row(Referee *referee, Role holder, const Held *held);

bool perform_rows(Referee *referee, Cursor cursor);

/* Each does every row that applies, and returns whether any made a difference. The first is for a
 * hook with no move, and the second for a hook of a move. */
static inline bool run_hook(Referee *referee, Role holder, Hook hook) {
    return has_hook(referee, holder, hook, false) && perform_rows(referee, (Cursor){holder, hook});
}

static inline bool run_move_hook(Referee *referee, Role holder, Hook hook) {
    return has_hook(referee, holder, hook, holder == DEFENDING) &&
           perform_rows(referee, cursor_in_move(holder, hook));
}

/* Lets each Pokémon answer the field, and its own HP, stages and status. */
void run_updates(Referee *referee);

#endif
