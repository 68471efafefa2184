/* A player's creatures sorted into kinds, so that equal ones are handled together. */
#ifndef MAGIC_RULES_DECLARE_PARTITION_H
#define MAGIC_RULES_DECLARE_PARTITION_H

#include "magic/rules/declare/restrictions.h"

/* Interchangeable creatures, each a band of one, or else one band of several. */
typedef struct {
    uint32_t first; /* its place in Partition.numbers */
    uint32_t size;  /* creatures in each band */
    uint32_t count; /* bands */
} Kind;

typedef struct {
    const Player *player;
    uint32_t *numbers; /* kind by kind, rising within each */
    Kind *kinds;
    size_t kind_count, creature_count;
    uint32_t lands; /* all the player's */
} Partition;

/* Sorts the creatures for which `takes_part` holds. Free the partition whether it succeeds or not.
 */
arb_status partition_make(const Player *player, bool (*takes_part)(const Permanent *),
                          Partition *partition, Refusal *error);
void partition_free(Partition *partition);

static inline const Permanent *partition_creature(const Partition *partition, size_t place) {
    return &partition->player->creatures[partition->numbers[place] - 1];
}

static inline bool creature_may_block(const Permanent *creature) {
    return !block_obstacle(creature);
}

/* What the triggers give when the whole partition attacks. */
Boost partition_boost(const Partition *partition);

#endif
