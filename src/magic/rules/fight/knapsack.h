/* Which creatures to kill with a given amount of damage. */
#ifndef MAGIC_RULES_FIGHT_KNAPSACK_H
#define MAGIC_RULES_FIGHT_KNAPSACK_H

#include "core/refusal.h"
#include "core/search.h"

typedef struct {
    int64_t cost, material, life; /* of one copy; material counts first */
    uint32_t copies, taken;
} Item;

/* Starts as all zeros, and keeps its memory from one use to the next. */
typedef struct {
    struct Load *loads[2];
    struct Link *links;
    size_t load_capacity[2], link_capacity, link_count;
    bool out_of_memory; /* stays set */
} Knapsack;

/* Sets each item's `taken`. It keeps only the loads that no cheaper one beats, so the size of the
 * numbers does not matter. False when nodes or memory ran out, and a better load may exist. */
bool knapsack_fill(Knapsack *knapsack, Item *items, size_t count, int64_t room, Quota *quota);

void knapsack_free(Knapsack *knapsack);

#endif
