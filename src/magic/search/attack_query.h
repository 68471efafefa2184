/* What a search for attacks is asked. */
#ifndef MAGIC_SEARCH_ATTACK_QUERY_H
#define MAGIC_SEARCH_ATTACK_QUERY_H

#include "magic/search/advice.h"

typedef enum {
    ACCEPTED,
    REJECTED,
    DOUBTED /* not chosen, though it may deserve to be */
} Acceptance;

typedef struct {
    const Position *position;
    Budget *budget;
    const arb_search *settings; /* for its workers; may be NULL */
    int32_t keep_life;          /* the defender's */
    size_t wanted;              /* choices */
    bool only_lethal;

    /* If not NULL, says on the calling thread whether an attack may be chosen. It may lower the
     * score. */
    arb_status (*accept)(void *data, Choice *choice, Acceptance *acceptance, Refusal *error);
    void *data;
} AttackQuery;

#endif
