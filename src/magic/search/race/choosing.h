/* Choosing an attack or blocks by the estimate, among those by which the chooser prevails. */
#ifndef MAGIC_SEARCH_RACE_CHOOSING_H
#define MAGIC_SEARCH_RACE_CHOOSING_H

#include "magic/search/race/estimate.h"
#include "magic/search/race/proof.h"

typedef struct {
    Tables *tables;
    Aim aim;              /* the chooser's; with no turns, any choice will do */
    uint64_t proof_nodes; /* for each search that checks it */
    size_t wanted;        /* choices */
    /* Hears each, the best first, as it is declared in the position, with the attacker's odds. */
    void (*take)(void *data, Position *declared, Odds odds);
    void *data;
} Choosing;

/* Each hands over at least one choice, unless there is a refusal or the search gives up at once.
 * False if the best is not known
 * to prevail. The stages are AT_START and OPENING_PLAYED. */
bool choose_attack(const Choosing *choosing, const Position *start);
bool choose_blocks(const Choosing *choosing, const Position *opened);

#endif
