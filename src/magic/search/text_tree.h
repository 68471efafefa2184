/* The best blocks where fights can affect each other: branch and bound over each attacker's group,
 * with the referee at the leaves. */
#ifndef MAGIC_SEARCH_TEXT_TREE_H
#define MAGIC_SEARCH_TEXT_TREE_H

#include "magic/search/text_table.h"
#include "magic/search/text_trials.h"

/* Sets the advice's `proven`, `bound` and certain loss. The table is of the trials' position. */
arb_status block_tree_search(const BlockTable *table, Trials *trials, Refusal *error);

/* Declares each set of blocks in turn, legal or not as a whole, until `visit` clears *goes_on. */
typedef arb_status BlocksFn(void *data, bool *goes_on, Refusal *error);
arb_status block_tree_each(const BlockTable *table, Trials *trials, BlocksFn *visit, void *data,
                           Refusal *error);

#endif
