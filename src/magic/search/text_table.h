/* Every group of blockers that each attacker can meet, with its bound, and for each set of blockers
 * that may be left the least that the later attackers can then come to.
 *
 * Blockers that are alike form a kind, and a set of blockers is a number with a digit for each
 * kind. So a group is taken from a set by subtracting it. */
#ifndef MAGIC_SEARCH_TEXT_TABLE_H
#define MAGIC_SEARCH_TEXT_TABLE_H

#include "core/search.h"
#include "magic/rules/bounds/fight_bound.h"

enum { KIND_LIMIT = 16, UNIT_LIMIT = 64 };

typedef struct {
    uint32_t numbers[GROUP_LIMIT]; /* one that can block several comes once for each */
    uint32_t count, place;         /* its digit is worth `place` */
    bool is_shared;                /* it is one such creature */
} BlockerKind;

typedef struct {
    int64_t material, life, blockers, loss, poison;
    int64_t attacker_loss, requirements; /* in a row of the rest, the most */
} Entry;

/* An attacker or a band. */
typedef struct {
    uint32_t number;
    bool repeats;         /* it is like the one before it */
    Entry *groups, *rest; /* by set; `rest` is of this one and all after it */
    bool *is_legal;
} Unit;

/* Starts as all zeros, and keeps its memory from one position to the next. */
typedef struct {
    const Position *position;
    Influences influences;
    Entry outside; /* the bound of all that is in no fight */
    BlockerKind kinds[KIND_LIMIT];
    Unit units[UNIT_LIMIT + 1]; /* the one after the last has only its `rest` */
    size_t kind_count, unit_count;
    uint32_t set_count;
    Entry *entries;
    bool *flags;
    size_t entry_capacity, flag_capacity;
} BlockTable;

/* Clears *fits, and makes nothing, if the board is too large for it or the budget runs out. */
arb_status block_table_make(BlockTable *table, const Position *position, Quota *quota, bool *fits,
                            Refusal *error);
void block_table_free(BlockTable *table);

/* Steps through the groups within a set, from all zeros. */
typedef struct {
    uint8_t digits[KIND_LIMIT], most[KIND_LIMIT];
    uint32_t group;
} Subsets;

Subsets subsets_of(const BlockTable *table, uint32_t set);

static inline bool subsets_next(const BlockTable *table, Subsets *subsets) {
    for (size_t kind = 0; kind < table->kind_count; kind++) {
        if (subsets->digits[kind] < subsets->most[kind]) {
            subsets->digits[kind]++;
            subsets->group += table->kinds[kind].place;
            return true;
        }
        subsets->group -= subsets->digits[kind] * table->kinds[kind].place;
        subsets->digits[kind] = 0;
    }
    return false;
}

/* The numbers of a group's blockers, when `set` is what is left before it. Returns how many. */
size_t group_members(const BlockTable *table, uint32_t set, uint32_t group,
                     uint32_t numbers[GROUP_LIMIT]);

/* The number of the attacker that the blocker is declared against, or 0 if it can't block. */
uint32_t unit_target(const Position *position, uint32_t unit, uint32_t blocker, bool is_alone);

static inline Entry entry_sum(const Entry *one, const Entry *other) {
    return (Entry){one->material + other->material,
                   one->life + other->life,
                   one->blockers + other->blockers,
                   one->loss + other->loss,
                   one->poison + other->poison,
                   one->attacker_loss + other->attacker_loss,
                   one->requirements + other->requirements};
}

static inline bool entry_precedes(const Entry *one, const Entry *other) {
    if (one->material != other->material) return one->material < other->material;
    return one->life != other->life ? one->life < other->life : one->blockers < other->blockers;
}

#endif
