/* Weighing many attacks at once, each against its best blocks. */
#ifndef MAGIC_SOLVE_PROBE_H
#define MAGIC_SOLVE_PROBE_H

#include "magic/solve/offence.h"

enum { BATCH_SIZE = 32 }; /* the same for any number of workers, and so the search is too */

/* The attacks with least[k] to most[k] parties of each kind. */
typedef struct {
    uint32_t *least, *most;
    Score ceiling; /* none of them scores more */
    Score enough;  /* a ceiling as low as this settles it */

    bool exact;  /* it is one attack, and `choice` holds it unless it is settled or unpaid */
    Score score; /* against the best blocks that were found */
    bool proven;
    Choice choice;
    arb_status status;
    arb_error error;
} Probe;

typedef struct {
    const Offence *offence;
    Lineup attackers, blockers;
    size_t kinds;
    bool exalted;
    struct Crew *crews; /* one for each worker */
    Probe probes[BATCH_SIZE];
    size_t count;
} Prober;

/* Free it whether this succeeds or not. */
arb_status prober_start(Prober *prober, const Offence *offence, arb_error *error);
void prober_free(Prober *prober);

/* Lowers the ceiling of each probe in the batch, where it can. */
arb_status prober_run(Prober *prober, arb_error *error);

bool kind_has(const Lineup *lineup, size_t kind, arb_magic_keyword keyword);

/* Whether it has battle cry or a requirement, which change what the other attackers can do. */
bool kind_sways_others(const Lineup *lineup, size_t kind);

/* The creatures in an attack with so many parties of each kind. */
size_t attack_size(const Lineup *lineup, const uint32_t *counts);

static inline bool creature_may_attack(const Creature *creature) {
    return creature_attacks(creature) && !attack_obstacle(creature);
}

#endif
