#include "magic/rules/fight/knapsack.h"

#include "core/list.h"

#include <stdlib.h>

enum { LINK_LIMIT = 1 << 22, LOAD_LIMIT = 1 << 19, LOADS_PER_NODE = 16 };

typedef struct Load {
    int64_t cost, material, life;
    uint32_t link; /* the last item put in, counted from 1; 0 for none */
} Load;

typedef struct Link {
    uint32_t item, copies, previous;
} Link;

static bool beats(const Load *one, const Load *other) {
    return one->material != other->material ? one->material > other->material
                                            : one->life > other->life;
}

static bool grow(Knapsack *knapsack, size_t side, size_t loads) {
    Load *list = list_reserve(knapsack->loads[side], &knapsack->load_capacity[side], 2 * loads,
                              sizeof *list);
    if (list) knapsack->loads[side] = list;
    Link *links = list_reserve(knapsack->links, &knapsack->link_capacity,
                               knapsack->link_count + loads, sizeof *links);
    if (links) knapsack->links = links;
    knapsack->out_of_memory |= !list || !links;
    return list && links;
}

static inline bool make_room(Knapsack *knapsack, size_t side, size_t loads) {
    size_t links = knapsack->link_count + loads;
    if (loads > LOAD_LIMIT || links > LINK_LIMIT) return false;
    return (2 * loads <= knapsack->load_capacity[side] && links <= knapsack->link_capacity) ||
           grow(knapsack, side, loads);
}

/* Merges the loads without the bundle and those with it, by cost. Returns how many it keeps. */
static size_t add_bundle(Knapsack *knapsack, size_t side, size_t count, Load bundle, Link link,
                         int64_t room) {
    const Load *without = knapsack->loads[side], *with = without, *end = without + count;
    Load *merged = knapsack->loads[!side];
    size_t kept = 0;
    for (;;) {
        bool fits = with < end && with->cost + bundle.cost <= room;
        if (!fits && without == end) return kept;
        bool adds = fits && (without == end || with->cost + bundle.cost < without->cost);
        Load load = adds ? *with++ : *without++;
        if (adds)
            load = (Load){load.cost + bundle.cost, load.material + bundle.material,
                          load.life + bundle.life, load.link};
        if (kept > 0 && !beats(&load, &merged[kept - 1])) continue;
        if (adds) {
            link.previous = load.link;
            knapsack->links[knapsack->link_count++] = link;
            load.link = (uint32_t)knapsack->link_count;
        }
        if (kept > 0 && merged[kept - 1].cost == load.cost) kept--;
        merged[kept++] = load;
    }
}

bool knapsack_fill(Knapsack *knapsack, Item *items, size_t count, int64_t room, Quota *quota) {
    for (size_t at = 0; at < count; at++) items[at].taken = 0;
    knapsack->link_count = 0;
    if (!make_room(knapsack, 0, 1)) return false;
    size_t side = 0, loads = 1;
    knapsack->loads[0][0] = (Load){0};
    bool whole = true;
    for (uint32_t at = 0; whole && at < count; at++) {
        const Item *item = &items[at];
        if (item->cost > room) continue;
        /* Bundles of 1, 2, 4... copies can make up any number of them. */
        for (uint32_t left = item->copies, size = 1; left > 0; left -= size, size *= 2) {
            if (size > left) size = left;
            whole = make_room(knapsack, !side, loads) && quota_spend(quota, loads / LOADS_PER_NODE);
            if (!whole) break;
            Load bundle = {item->cost * size, item->material * size, item->life * size, 0};
            loads = add_bundle(knapsack, side, loads, bundle, (Link){at, size, 0}, room);
            side = !side;
        }
    }
    for (uint32_t at = knapsack->loads[side][loads - 1].link; at > 0;) {
        const Link *link = &knapsack->links[at - 1];
        items[link->item].taken += link->copies;
        at = link->previous;
    }
    return whole;
}

void knapsack_free(Knapsack *knapsack) {
    free(knapsack->loads[0]);
    free(knapsack->loads[1]);
    free(knapsack->links);
}
