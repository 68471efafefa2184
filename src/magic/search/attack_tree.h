/* The search for the best attack. */
#ifndef MAGIC_SEARCH_ATTACK_TREE_H
#define MAGIC_SEARCH_ATTACK_TREE_H

#include "magic/search/advice.h"
#include "magic/search/blocks/state.h"

typedef struct {
    const Board *board;
    Budget *budget;
    const arb_search *settings; /* for its workers; may be NULL */
    int32_t keep_life;          /* the defender's */
    size_t wanted;              /* choices */
    bool only_lethal;

    /* If not NULL, says on the calling thread whether an attack may be chosen. */
    arb_status (*accept)(void *data, Choice *choice, bool *accepted, arb_error *error);
    void *data;
} AttackQuery;

/* Fills in the advice, which has room for one more choice than is wanted, and may end up with none.
 * Of each choice's result only the score is set. */
arb_status attack_tree_search(const AttackQuery *query, Advice *advice, arb_error *error);

#endif
