/* The best attack: branch and bound over how many of each kind attack, after a local search that
 * finds a good one. */
#ifndef MAGIC_SEARCH_ATTACK_TREE_H
#define MAGIC_SEARCH_ATTACK_TREE_H

#include "magic/search/attack_query.h"

/* Fills in the advice, which has room for one more choice than is wanted, and may end up with none.
 * Of each choice's result only the score is set. */
arb_status attack_tree_search(const AttackQuery *query, Advice *advice, Refusal *error);

#endif
