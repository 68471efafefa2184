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

/* Returns the material of what it takes. */
static int64_t fill(Division *division, int64_t room) {
    Judge *judge = division->judge;
    size_t count = division->end - division->first;
    judge->inexact |= !knapsack_fill(&judge->knapsack, judge->items, count, room, judge->purse);
    int64_t material = 0;
    for (size_t at = 0; at < count; at++)
        material += judge->items[at].material * judge->items[at].taken;
    return material;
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

int64_t division_excess(const Division *division, int64_t damage) {
    int64_t excess = division->tramples ? damage : 0;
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

int64_t division_threat(const Division *division, const Troop *troop) {
    const Troop *striker = division->striker;
    if (troop->dead || !creature_strikes_last(troop->creature)) return 0;
    int64_t dealt = troop_damage_dealt(striker, troop, troop->power);
    return dealt > 0 && troop_has(troop, ARB_MAGIC_DEATHTOUCH)
               ? striker->toughness
               : least_of(dealt, striker->toughness);
}

/* Of the blockers taken, kills now those that threaten most, and starts on another. */
static void strike_taken(Division *division) {
    for (size_t at = division->first; at < division->end; at++) {
        Item *item = item_at(division, at);
        *item = (Item){item->cost, division_threat(division, troop_at(division, at)), item->cost,
                       item->taken};
    }
    fill(division, division->power);
    int64_t left = division->power;
    size_t spared = 0;
    division->count = 0;
    for (size_t at = division->first; at < division->end; at++) {
        const Item *item = item_at(division, at);
        division_push(division, at, item->taken, item->cost);
        left -= item->cost * item->taken;
        if (item->taken < item->copies) spared = at;
    }
    if (spared == 0) return;
    division_push(division, spared, 1, left);
    division_try(division);
}

/* How much threat it must kill first so as to live; 0 or less if it will, or if that is not known.
 */
static int64_t threat_to_remove(Division *division) {
    const Troop *striker = division->striker;
    if (creature_can_return(striker->creature)) return 0;
    if (troop_doomed(striker)) return NEVER;
    if (troop_has(striker, ARB_MAGIC_INDESTRUCTIBLE) || striker->shields > 0 ||
        creature_withers(striker->creature))
        return 0;
    int64_t damage = striker->marked + striker->wounds + striker->withering;
    for (size_t at = division->first; at < division->end; at++)
        damage += division_threat(division, troop_at(division, at)) * troop_at(division, at)->count;
    return damage - striker->toughness + 1;
}

static int64_t most_threat_removed(Division *division) {
    for (size_t at = division->first; at < division->end; at++) {
        *item_at(division, at) = kill_item(division, troop_at(division, at));
        item_at(division, at)->material = division_threat(division, troop_at(division, at));
    }
    return fill(division, division->power);
}

static bool is_plain(const Division *division) {
    const Creature *attacker = division->striker->creature;
    for (size_t at = division->first; at < division->end; at++) {
        const Troop *troop = troop_at(division, at);
        if (!troop->dead && (troop_has(troop, ARB_MAGIC_LIFELINK) || troop->shields > 0 ||
                             (creature_can_return(troop->creature) && creature_withers(attacker))))
            return false;
    }
    return true;
}

/* The most that the score's life can come to, if `through` is the most that can trample over. */
static int64_t most_life(const Division *division, int64_t damage, int64_t through) {
    const Creature *attacker = division->striker->creature;
    int64_t life = division->fight->tally.of[TALLY_LIFE];
    if (creature_has(attacker, ARB_MAGIC_LIFELINK)) life += damage;
    if (through <= 0) return life;
    life += creature_has(attacker, ARB_MAGIC_INFECT) ? 2 * through : through;
    return life + 2 * ((int64_t)attacker->toxic + attacker->poisonous);
}

/* The kills of both strikes together fit one knapsack. A division that has those and all the life
 * that there is to have is the best, whatever the aim. */
bool division_settled(Division *division) {
    const Troop *striker = division->striker;
    int64_t excess = division_excess(division, division->power);
    if (!division->found || excess > 0 || !is_plain(division)) return false;
    bool twice = creature_strikes_last(striker->creature) && !troop_doomed(striker);
    int64_t room = twice ? 2 * division->power : division->power;
    Tally most = division->fight->tally;
    most.of[TALLY_LIFE] = most_life(division, room, division_excess(division, room));
    int64_t threat = threat_to_remove(division), loss = striker->creature->worth;
    bool dies = threat > 0 && most_threat_removed(division) < threat;
    for (size_t at = division->first; at < division->end; at++)
        *item_at(division, at) = kill_item(division, troop_at(division, at));
    most.of[TALLY_MATERIAL] += fill(division, room);
    Tally dead = most;
    dead.of[TALLY_MATERIAL] -= loss;
    division->cap = dies ? dead : most;
    if (tally_compare(&division->best_tally, &division->cap) < 0) strike_taken(division);
    if (tally_compare(&division->best_tally, &division->cap) >= 0) return true;
    division->capped = true;
    /* Once nothing in which the attacker dies can be better, it has to kill enough to live. */
    if (!dies && division->best_tally.of[TALLY_LIFE] == most.of[TALLY_LIFE] &&
        tally_compare(&division->best_tally, &dead) >= 0)
        division->threat = threat;
    return false;
}
