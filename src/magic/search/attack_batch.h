/* Weighing many attacks at once, each against its best blocks. */
#ifndef MAGIC_SEARCH_ATTACK_BATCH_H
#define MAGIC_SEARCH_ATTACK_BATCH_H

#include "magic/search/attack_tree.h"

enum { BATCH_SIZE = 32 }; /* the same for any number of workers, and so the search is too */

/* The attacks with least[k] to most[k] bands of each kind. */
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
} Node;

typedef struct {
    const AttackQuery *query;
    Partition attackers, blockers;
    size_t kinds;
    bool exalted;
    struct Worker *workers; /* one for each worker */
    Node nodes[BATCH_SIZE];
    size_t count;
} Batch;

/* Free it whether this succeeds or not. */
arb_status batch_start(Batch *batch, const AttackQuery *query, arb_error *error);
void batch_free(Batch *batch);

/* Lowers the ceiling of each node in the batch, where it can. */
arb_status batch_run(Batch *batch, arb_error *error);

bool kind_has(const Partition *partition, size_t kind, arb_magic_keyword keyword);

/* Whether it has battle cry or a requirement, which change what the other attackers can do. */
bool kind_affects_others(const Partition *partition, size_t kind);

/* The creatures in an attack with so many bands of each kind. */
size_t attack_size(const Partition *partition, const uint32_t *counts);

static inline bool creature_may_attack(const Creature *creature) {
    return creature_attacks(creature) && !attack_obstacle(creature);
}

#endif
