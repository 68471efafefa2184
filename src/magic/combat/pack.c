/* A lone attacker's division as a knapsack. */
#include "core/list.h"
#include "magic/combat/division.h"

/* Puts what is left on one creature of the last hit, which is dying anyway. */
static void overkill(Division *division, int64_t left) {
    if (left == 0) return;
    Hit *last = &division->hits[division->count - 1];
    if (last->copies > 1) {
        last->copies--;
        division_push(division, (size_t)last->target, 1, last->amount + left);
    } else {
        last->amount += left;
    }
}

bool division_sweep(Division *division) {
    const Troop *striker = division->striker;
    bool strikes_again = division->fight->phase == ARB_MAGIC_PHASE_FIRST_STRIKE &&
                         creature_strikes_last(striker->creature);
    /* With no blocker left and no trample, its second strike would gain no life. */
    if (strikes_again && troop_has(striker, ARB_MAGIC_LIFELINK) && !division->tramples)
        return false;
    int64_t left = division->power;
    division->count = 0;
    for (size_t at = division->first; at < division->end; at++) {
        const Troop *troop = division_troop(division, at);
        if (troop->dead) continue;
        int64_t cost = troop_kill_cost(troop, striker);
        if (cost > left || cost != troop_lethal_cost(troop, striker)) return false;
        left -= cost * troop->count;
        if (left < 0) return false;
        division_push(division, at, troop->count, cost);
    }
    if (division->tramples && left > 0) {
        division_push_player(division, left);
    } else {
        overkill(division, left);
    }
    division_take(division);
    return true;
}

int64_t division_fill(Division *division, int64_t room) {
    Judge *judge = division->judge;
    size_t count = division->end - division->first;
    judge->inexact |= !knapsack_fill(&judge->knapsack, judge->items, count, room, judge->quota);
    judge->out_of_memory |= judge->knapsack.out_of_memory;
    int64_t material = 0;
    for (size_t at = 0; at < count; at++)
        material += judge->items[at].material * judge->items[at].taken;
    return material;
}

Item division_kill(const Division *division, const Troop *troop) {
    const Troop *striker = division->striker;
    if (troop->dead) return (Item){.cost = NEVER};
    return (Item){.cost = troop_kill_cost(troop, striker),
                  .material = troop_loss(troop, creature_withers(striker->creature)),
                  .life = troop_has(striker, ARB_MAGIC_LIFELINK) ? -troop->creature->absorb : 0,
                  .copies = troop->count};
}

static size_t softest_target(const Division *division) {
    size_t softest = 0;
    int64_t most = -1;
    for (size_t at = division->first; at < division->end; at++) {
        const Troop *troop = division_troop(division, at);
        int64_t dealt = troop_damage_dealt(troop, division->striker, division->power);
        if (troop->dead || dealt <= most) continue;
        most = dealt;
        softest = at;
    }
    return softest;
}

static void pack_blockers(Division *division) {
    for (size_t at = division->first; at < division->end; at++)
        *division_item(division, at) = division_kill(division, division_troop(division, at));
    division_fill(division, division->power);
    int64_t left = division->power;
    division->count = 0;
    for (size_t at = division->first; at < division->end; at++) {
        const Item *item = division_item(division, at);
        division_push(division, at, item->taken, item->cost);
        left -= item->cost * item->taken;
    }
    if (division->count > 0) {
        overkill(division, left);
    } else {
        division_push(division, softest_target(division), 1, left);
    }
}

/* Lethal damage to all, and out of `spare` more to those that it does not kill. */
static void pack_trample(Division *division, int64_t spare) {
    const Troop *striker = division->striker;
    int64_t rate = troop_has(striker, ARB_MAGIC_INFECT) ? 2 : 1;
    for (size_t at = division->first; at < division->end; at++) {
        const Troop *troop = division_troop(division, at);
        Item *item = division_item(division, at);
        *item = division_kill(division, troop);
        if (item->cost == NEVER) continue;
        int64_t lethal = troop_lethal_cost(troop, striker), extra = item->cost - lethal;
        int64_t more_dealt = troop_damage_dealt(troop, striker, item->cost) -
                             troop_damage_dealt(troop, striker, lethal);
        item->cost = extra > 0 ? extra : NEVER;
        item->life = -rate * extra;
        if (troop_has(striker, ARB_MAGIC_LIFELINK)) item->life += more_dealt - extra;
    }
    division_fill(division, spare);
    int64_t left = division->power;
    division->count = 0;
    for (size_t at = division->first; at < division->end; at++) {
        const Troop *troop = division_troop(division, at);
        if (troop->dead) continue;
        const Item *item = division_item(division, at);
        int64_t lethal = troop_lethal_cost(troop, striker);
        division_push(division, at, item->taken, lethal + item->cost);
        division_push(division, at, troop->count - item->taken, lethal);
        left -= lethal * troop->count + item->cost * item->taken;
    }
    division_push_player(division, left);
}

int64_t division_excess(const Division *division, int64_t damage) {
    int64_t excess = division->tramples ? damage : 0;
    for (size_t at = division->first; excess > 0 && at < division->end; at++) {
        const Troop *troop = division_troop(division, at);
        if (!troop->dead) excess -= troop_lethal_cost(troop, division->striker) * troop->count;
    }
    return excess;
}

void division_pack(Division *division) {
    Judge *judge = division->judge;
    Item *items = list_reserve(judge->items, &judge->item_capacity, division->end, sizeof *items);
    judge->out_of_memory |= !items;
    if (!items) return;
    judge->items = items;

    int64_t excess = division_excess(division, division->power);
    if (excess > 0) {
        pack_trample(division, excess - 1);
        division_try(division);
    }
    if (excess > 1 && judge->aim != TALLY_MATERIAL) {
        pack_trample(division, 0);
        division_try(division);
    }
    pack_blockers(division);
    if (!division->found && division->fight->phase == ARB_MAGIC_PHASE_DAMAGE) {
        division_take(division);
    } else {
        division_try(division);
    }
    if (excess <= 0 || !division->found) return;
    Hit last = division->best[division->best_count - 1];
    judge->contested |= last.target != HIT_PLAYER || last.amount < excess;
}
