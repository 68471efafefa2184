/* Weighing many attacks at once, each against its best blocks. */
#ifndef MAGIC_SEARCH_ATTACK_BATCH_H
#define MAGIC_SEARCH_ATTACK_BATCH_H

#include "magic/search/attack_query.h"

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
    Refusal error;
} Node;

typedef struct {
    const AttackQuery *query;
    Partition attackers, blockers;
    size_t kinds;
    bool is_plain, helps_lone_attacker;
    struct Worker *workers; /* one for each worker */
    Node nodes[BATCH_SIZE];
    size_t count;
} Batch;

/* Free it whether this succeeds or not. */
arb_status batch_start(Batch *batch, const AttackQuery *query, Refusal *error);
void batch_free(Batch *batch);

/* Lowers the ceiling of each node in the batch, where it can. */
arb_status batch_run(Batch *batch, Refusal *error);

/* Sorts the creatures that may be able to attack. Free it whether this succeeds or not. */
arb_status attackers_partition(const Position *position, Partition *attackers, Refusal *error);

bool kind_can(const Partition *partition, size_t kind, Capabilities capabilities);

/* Whether its attacking changes what the other attackers can do. */
static inline bool kind_affects_others(const Partition *partition, size_t kind) {
    return kind_can(partition, kind, CAN_HELP_OTHER_ATTACKERS | CAN_REQUIRE_BLOCKERS);
}

/* The creatures in an attack with so many bands of each kind. */
size_t attack_size(const Partition *partition, const uint32_t *counts);

static inline bool creature_may_attack(const Permanent *creature) {
    return creature_attacks(creature) && !attack_obstacle(creature);
}

#endif
