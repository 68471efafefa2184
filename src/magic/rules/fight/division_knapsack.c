#include "magic/rules/fight/division_knapsack.h"

#include "core/list.h"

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

bool division_kill_all(Division *division) {
    const Combatant *dealer = division->dealer;
    bool strikes_again = division->fight->phase == ARB_MAGIC_PHASE_FIRST_STRIKE &&
                         creature_strikes_last(dealer->creature);
    /* With no blocker left and no trample, its second strike would gain no life. */
    if (strikes_again && combatant_has(dealer, ARB_MAGIC_LIFELINK) && !division->tramples)
        return false;
    int64_t left = division->power;
    division->count = 0;
    for (size_t at = division->first; at < division->end; at++) {
        const Combatant *combatant = division_combatant(division, at);
        if (combatant->dead) continue;
        int64_t cost = combatant_kill_cost(combatant, dealer);
        if (cost > left || cost != combatant_lethal_cost(combatant, dealer)) return false;
        left -= cost * combatant->count;
        if (left < 0) return false;
        division_push(division, at, combatant->count, cost);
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
    Divider *divider = division->divider;
    size_t count = division->end - division->first;
    divider->inexact |=
        !knapsack_fill(&divider->knapsack, divider->items, count, room, divider->quota);
    divider->out_of_memory |= divider->knapsack.out_of_memory;
    int64_t material = 0;
    for (size_t at = 0; at < count; at++)
        material += divider->items[at].material * divider->items[at].taken;
    return material;
}

Item division_kill(const Division *division, const Combatant *combatant) {
    const Combatant *dealer = division->dealer;
    if (combatant->dead) return (Item){.cost = NEVER};
    return (Item){.cost = combatant_kill_cost(combatant, dealer),
                  .material = combatant_loss(combatant, creature_withers(dealer->creature)),
                  .life =
                      combatant_has(dealer, ARB_MAGIC_LIFELINK) ? -combatant->creature->absorb : 0,
                  .copies = combatant->count};
}

static size_t softest_target(const Division *division) {
    size_t softest = 0;
    int64_t most = -1;
    for (size_t at = division->first; at < division->end; at++) {
        const Combatant *combatant = division_combatant(division, at);
        int64_t dealt = combatant_damage_dealt(combatant, division->dealer, division->power);
        if (combatant->dead || dealt <= most) continue;
        most = dealt;
        softest = at;
    }
    return softest;
}

static void fill_with_kills(Division *division) {
    for (size_t at = division->first; at < division->end; at++)
        *division_item(division, at) = division_kill(division, division_combatant(division, at));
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
static void fill_with_trample(Division *division, int64_t spare) {
    const Combatant *dealer = division->dealer;
    int64_t rate = combatant_has(dealer, ARB_MAGIC_INFECT) ? 2 : 1;
    for (size_t at = division->first; at < division->end; at++) {
        const Combatant *combatant = division_combatant(division, at);
        Item *item = division_item(division, at);
        *item = division_kill(division, combatant);
        if (item->cost == NEVER) continue;
        int64_t lethal = combatant_lethal_cost(combatant, dealer), extra = item->cost - lethal;
        int64_t more_dealt = combatant_damage_dealt(combatant, dealer, item->cost) -
                             combatant_damage_dealt(combatant, dealer, lethal);
        item->cost = extra > 0 ? extra : NEVER;
        item->life = -rate * extra;
        if (combatant_has(dealer, ARB_MAGIC_LIFELINK)) item->life += more_dealt - extra;
    }
    division_fill(division, spare);
    int64_t left = division->power;
    division->count = 0;
    for (size_t at = division->first; at < division->end; at++) {
        const Combatant *combatant = division_combatant(division, at);
        if (combatant->dead) continue;
        const Item *item = division_item(division, at);
        int64_t lethal = combatant_lethal_cost(combatant, dealer);
        division_push(division, at, item->taken, lethal + item->cost);
        division_push(division, at, combatant->count - item->taken, lethal);
        left -= lethal * combatant->count + item->cost * item->taken;
    }
    division_push_player(division, left);
}

int64_t division_excess(const Division *division, int64_t damage) {
    int64_t excess = division->tramples ? damage : 0;
    for (size_t at = division->first; excess > 0 && at < division->end; at++) {
        const Combatant *combatant = division_combatant(division, at);
        if (!combatant->dead)
            excess -= combatant_lethal_cost(combatant, division->dealer) * combatant->count;
    }
    return excess;
}

void division_by_knapsack(Division *division) {
    Divider *divider = division->divider;
    Item *items =
        list_reserve(divider->items, &divider->item_capacity, division->end, sizeof *items);
    divider->out_of_memory |= !items;
    if (!items) return;
    divider->items = items;

    int64_t excess = division_excess(division, division->power);
    if (excess > 0) {
        fill_with_trample(division, excess - 1);
        division_try(division);
    }
    if (excess > 1 && divider->aim != TALLY_MATERIAL) {
        fill_with_trample(division, 0);
        division_try(division);
    }
    fill_with_kills(division);
    if (!division->found && division->fight->phase == ARB_MAGIC_PHASE_DAMAGE) {
        division_take(division);
    } else {
        division_try(division);
    }
    if (excess <= 0 || !division->found) return;
    Hit last = division->best[division->best_count - 1];
    if (last.target != HIT_PLAYER || last.amount < excess) divider->contested = ~0U;
}
