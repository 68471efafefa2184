/* A lone attacker's division as a knapsack. */
#include "core/list.h"
#include "magic/combat/division.h"

static const Troop *troop_at(const Division *division, size_t at) {
    return &division->fight->troops[at];
}

static Item *item_at(const Division *division, size_t at) {
    return &division->judge->items[at - division->first];
}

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
        const Troop *troop = troop_at(division, at);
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

static void fill(Division *division, int64_t room) {
    Judge *judge = division->judge;
    judge->inexact |= !knapsack_fill(&judge->knapsack, judge->items,
                                     division->end - division->first, room, judge->purse);
}

static Item kill_item(const Division *division, const Troop *troop) {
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
        const Troop *troop = troop_at(division, at);
        int64_t dealt = troop_damage_dealt(troop, division->striker, division->power);
        if (troop->dead || dealt <= most) continue;
        most = dealt;
        softest = at;
    }
    return softest;
}

static void pack_blockers(Division *division) {
    for (size_t at = division->first; at < division->end; at++)
        *item_at(division, at) = kill_item(division, troop_at(division, at));
    fill(division, division->power);
    int64_t left = division->power;
    division->count = 0;
    for (size_t at = division->first; at < division->end; at++) {
        const Item *item = item_at(division, at);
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
        const Troop *troop = troop_at(division, at);
        Item *item = item_at(division, at);
        *item = kill_item(division, troop);
        if (item->cost == NEVER) continue;
        int64_t lethal = troop_lethal_cost(troop, striker), extra = item->cost - lethal;
        int64_t more_dealt = troop_damage_dealt(troop, striker, item->cost) -
                             troop_damage_dealt(troop, striker, lethal);
        item->cost = extra > 0 ? extra : NEVER;
        item->life = -rate * extra;
        if (troop_has(striker, ARB_MAGIC_LIFELINK)) item->life += more_dealt - extra;
    }
    fill(division, spare);
    int64_t left = division->power;
    division->count = 0;
    for (size_t at = division->first; at < division->end; at++) {
        const Troop *troop = troop_at(division, at);
        if (troop->dead) continue;
        const Item *item = item_at(division, at);
        int64_t lethal = troop_lethal_cost(troop, striker);
        division_push(division, at, item->taken, lethal + item->cost);
        division_push(division, at, troop->count - item->taken, lethal);
        left -= lethal * troop->count + item->cost * item->taken;
    }
    division_push_player(division, left);
}

/* The most that can trample over in this step; 0 or less for none. */
static int64_t excess_damage(const Division *division) {
    int64_t excess = division->tramples ? division->power : 0;
    for (size_t at = division->first; excess > 0 && at < division->end; at++) {
        const Troop *troop = troop_at(division, at);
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

    int64_t excess = excess_damage(division);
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
}

/* Kills in the first step as many as it can of those taken, the hardest hitters for their cost
 * first, and starts on the next with what is left. */
static void strike_taken(Division *division) {
    int64_t left = division->power;
    division->count = 0;
    while (left > 0) {
        size_t next = division->end;
        double most = -1;
        for (size_t at = division->first; at < division->end; at++) {
            const Item *item = item_at(division, at);
            double threat = (double)most_of(troop_at(division, at)->power, 0) / (double)item->cost;
            if (item->taken == 0 || threat <= most) continue;
            most = threat;
            next = at;
        }
        if (next == division->end) break;
        Item *item = item_at(division, next);
        uint32_t killed = (uint32_t)least_of(item->taken, left / item->cost);
        division_push(division, next, killed, item->cost);
        left -= item->cost * killed;
        if (killed < item->taken) {
            division_push(division, next, 1, left);
            left = 0;
        }
        item->taken = 0;
    }
    if (division->count == 0) return;
    overkill(division, left);
    division_try(division);
}

/* Whether the blockers that it cannot kill first are sure to destroy it, never to return. */
static bool surely_dies(Division *division) {
    const Troop *striker = division->striker;
    if (creature_can_return(striker->creature)) return false;
    if (troop_doomed(striker)) return true;
    if (troop_has(striker, ARB_MAGIC_INDESTRUCTIBLE) || striker->shields > 0 ||
        creature_withers(striker->creature))
        return false;
    int64_t damage = striker->marked + striker->wounds + striker->withering;
    for (size_t at = division->first; at < division->end; at++) {
        const Troop *troop = troop_at(division, at);
        Item *item = item_at(division, at);
        *item = kill_item(division, troop);
        bool strikes = !troop->dead && creature_strikes_last(troop->creature);
        item->material = strikes ? troop_damage_dealt(striker, troop, troop->power) : 0;
        damage += item->material * troop->count;
    }
    fill(division, division->power);
    for (size_t at = division->first; at < division->end; at++)
        damage -= item_at(division, at)->material * item_at(division, at)->taken;
    return damage >= striker->toughness;
}

/* Without lifelink, shields or damage to the player only material is at stake, and the kills of
 * both strikes together fit one knapsack. */
bool division_settled(Division *division) {
    const Troop *striker = division->striker;
    if (!division->found || troop_has(striker, ARB_MAGIC_LIFELINK)) return false;
    int64_t owed = 0;
    for (size_t at = division->first; at < division->end; at++) {
        const Troop *troop = troop_at(division, at);
        if (troop->dead) continue;
        if (troop_has(troop, ARB_MAGIC_LIFELINK) || troop->shields > 0) return false;
        if (creature_can_return(troop->creature) && creature_withers(striker->creature))
            return false;
        owed += troop_lethal_cost(troop, striker) * troop->count;
    }
    bool dies = surely_dies(division);
    bool twice = creature_strikes_last(striker->creature) && !troop_doomed(striker);
    int64_t room = twice ? 2 * division->power : division->power;
    if (division->tramples && owed < room) return false;

    int64_t most =
        division->fight->tally.of[TALLY_MATERIAL] - (dies ? troop_loss(striker, true) : 0);
    for (size_t at = division->first; at < division->end; at++)
        *item_at(division, at) = kill_item(division, troop_at(division, at));
    fill(division, room);
    for (size_t at = division->first; at < division->end; at++)
        most += item_at(division, at)->material * item_at(division, at)->taken;
    if (twice && division->best_tally.of[TALLY_MATERIAL] < most) strike_taken(division);
    return division->best_tally.of[TALLY_MATERIAL] >= most;
}
