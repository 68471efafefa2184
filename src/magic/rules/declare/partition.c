#include "magic/rules/declare/partition.h"

#include <stdlib.h>

typedef struct {
    const Permanent *creature;
    uint32_t lowest; /* number in its kind */
} Entry;

static int compare_numbers(uint32_t one, uint32_t other) { return (one > other) - (one < other); }

/* A band is a kind of its own, whatever its members are. */
static int compare_kinds(const Permanent *one, const Permanent *other) {
    if (one->band || other->band) return compare_numbers(one->band, other->band);
    return creature_compare(one, other);
}

static int by_place(const Entry *one, const Entry *other) {
    return (one->creature > other->creature) - (one->creature < other->creature);
}

static int by_kind(const void *a, const void *b) {
    int order = compare_kinds(((const Entry *)a)->creature, ((const Entry *)b)->creature);
    return order ? order : by_place(a, b);
}

/* Kinds keep the board's order: that of creature_compare differs between machines. */
static int by_lowest(const void *a, const void *b) {
    int order = compare_numbers(((const Entry *)a)->lowest, ((const Entry *)b)->lowest);
    return order ? order : by_place(a, b);
}

static void sort_entries(const Player *player, Entry *entries, size_t count) {
    qsort(entries, count, sizeof *entries, by_kind);
    for (size_t at = 0; at < count; at++) {
        bool same = at > 0 && compare_kinds(entries[at - 1].creature, entries[at].creature) == 0;
        entries[at].lowest =
            same ? entries[at - 1].lowest : (uint32_t)(entries[at].creature - player->creatures);
    }
    qsort(entries, count, sizeof *entries, by_lowest);
}

arb_status partition_make(const Player *player, bool (*takes_part)(const Permanent *),
                          Partition *partition, Refusal *error) {
    *partition = (Partition){.player = player,
                             .lands = player_lands(player),
                             .numbers = malloc((player->creature_count + 1) * sizeof(uint32_t)),
                             .kinds = malloc((player->creature_count + 1) * sizeof(Kind))};
    Entry *entries = malloc((player->creature_count + 1) * sizeof *entries);
    if (!partition->numbers || !partition->kinds || !entries) {
        free(entries);
        return REFUSE_MEMORY(error);
    }
    size_t count = 0;
    for (size_t at = 0; at < player->creature_count; at++)
        if (takes_part(&player->creatures[at])) entries[count++].creature = &player->creatures[at];
    sort_entries(player, entries, count);
    for (uint32_t at = 0; at < count; at++) {
        partition->numbers[at] = (uint32_t)(entries[at].creature - player->creatures) + 1;
        if (at == 0 || entries[at].lowest != entries[at - 1].lowest) {
            partition->kinds[partition->kind_count++] = (Kind){at, 1, 1};
        } else if (entries[at].creature->band) {
            partition->kinds[partition->kind_count - 1].size++;
        } else {
            partition->kinds[partition->kind_count - 1].count++;
        }
    }
    partition->creature_count = count;
    free(entries);
    return ARB_OK;
}

void partition_free(Partition *partition) {
    free(partition->numbers);
    free(partition->kinds);
}

Boost partition_boost(const Partition *partition) {
    int64_t battle_cry = 0;
    for (size_t at = 0; at < partition->creature_count; at++)
        battle_cry += partition_creature(partition, at)->battle_cry;
    return attack_boost(partition->player, partition->creature_count, battle_cry);
}
