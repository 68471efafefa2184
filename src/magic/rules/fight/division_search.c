#include "magic/rules/fight/division_search.h"

#include "magic/rules/fight/division_bounds.h"
#include "magic/rules/fight/division_knapsack.h"

enum {
    FRAME_LIMIT = 400,   /* keeps the stack small */
    SPLIT_LIMIT = 30000, /* the most divisions that are worth trying one by one */
};

static int64_t sooner(int64_t breakpoint, int64_t amount, int64_t above) {
    return amount > above && amount < breakpoint ? amount : breakpoint;
}

/* The least mark above `above`, or NEVER. */
static int64_t next_breakpoint(const Division *division, const Combatant *target, int64_t above) {
    if (division->every_amount) return above + 1;
    const Combatant *dealer = division->dealer;
    int64_t kill = combatant_kill_cost(target, dealer), absorb = target->creature->absorb;
    int64_t breakpoint = NEVER;
    if (division->side_tramples)
        breakpoint = sooner(breakpoint, combatant_lethal_cost(target, dealer), above);
    if (!division->own_targets || division->needs_targets)
        breakpoint = sooner(breakpoint, kill, above);
    if ((division->own_targets || division->needs_targets) && kill != NEVER)
        breakpoint = sooner(breakpoint, kill - 1, above);
    if (division->own_targets) return sooner(breakpoint, absorb, above);
    if (division->fight->phase == ARB_MAGIC_PHASE_DAMAGE) return breakpoint;
    if (target->shields > 0) breakpoint = sooner(breakpoint, absorb + 1, above);
    if (creature_withers(dealer->creature) && target->power < kill)
        breakpoint = sooner(breakpoint, target->power, above);
    return breakpoint;
}

/* Whether the rest may go to a creature of this combatant, in a way that no other division repeats.
 */
static bool takes_rest(const Division *division, size_t target, int64_t left) {
    const Combatant *combatants = division->fight->combatants;
    if (combatants[target].dead) return false;
    bool overkills = division->fight->attackers == 1 &&
                     left >= combatant_kill_cost(&combatants[target], division->dealer);
    uint32_t unhit = combatants[target].count;
    for (const Hit *hit = division->hits; hit < division->hits + division->count; hit++) {
        if (hit->target == (int32_t)target) unhit -= hit->copies;
        if (overkills && hit->target > (int32_t)target &&
            hit->amount >= combatant_kill_cost(&combatants[hit->target], division->dealer))
            return false;
    }
    return unhit > 0;
}

static void place_rest(Division *division, int64_t left) {
    for (size_t at = division->first; at < division->end && !division->stopped; at++) {
        if (!takes_rest(division, at, left)) continue;
        division_push(division, at, 1, left);
        division_try(division);
        division->count--;
    }
}

/* By the kills so far, and by the best that the rest could make. */
static int64_t threat_removed(const Division *division, int64_t left) {
    const Combatant *combatants = division->fight->combatants;
    int64_t removed = 0, more = 0;
    for (const Hit *hit = division->hits; hit < division->hits + division->count; hit++)
        if (hit->amount >= combatant_kill_cost(&combatants[hit->target], division->dealer))
            removed += division_threat(division, &combatants[hit->target]) * hit->copies;
    for (size_t at = division->first; left > 0 && at < division->end; at++)
        if (left >= combatant_kill_cost(&combatants[at], division->dealer))
            more = most_of(more, division_threat(division, &combatants[at]));
    return removed + more;
}

static void finish(Division *division, int64_t left) {
    if (division->threat > 0 && threat_removed(division, left) < division->threat) return;
    if (left == 0) {
        division_try(division);
        return;
    }
    const Permanent *creature = division->dealer->creature;
    if (division->tramples && !division->divider->no_trample) {
        division_push_player(division, left);
        division_try(division);
        division->hits[division->count - 1].amount = 1;
        if (!division->every_amount && left > 1 && (creature->toxic || creature->poisonous))
            place_rest(division, left - 1);
        division->count--;
    }
    if (!division->every_amount) place_rest(division, left);
}

/* Hits are in order of target and then of amount. `unhit` copies of the first target are left. */
static void extend(Division *division, size_t target, int64_t above, uint32_t unhit, int64_t left) {
    Divider *divider = division->divider;
    finish(division, left);
    if (divider->frames == FRAME_LIMIT || !quota_spend(divider->quota, 1)) {
        divider->inexact = division->stopped = true;
        return;
    }
    divider->frames++;
    for (size_t at = target; left > 0 && at < division->end; at++, above = 0) {
        const Combatant *combatant = &division->fight->combatants[at];
        uint32_t most = combatant->dead ? 0 : at == target ? unhit : combatant->count;
        for (int64_t amount = above; most > 0 && !division->stopped;) {
            amount = next_breakpoint(division, combatant, amount);
            if (amount > left) break;
            for (uint32_t copies = (uint32_t)least_of(most, left / amount);
                 copies > 0 && !division->stopped; copies--) {
                division_push(division, at, copies, amount);
                extend(division, at, amount, most - copies, left - amount * copies);
                division->count--;
            }
        }
    }
    divider->frames--;
}

/* Whether the best division may need two amounts that are not breakpoints. That takes damage of
 * unlike sorts from several sources, or -1/-1 counters or absorb that carry over to a second step.
 */
static bool needs_every_amount(const Division *division) {
    const Fight *fight = division->fight;
    bool absorb = false, returns = false, unlike = false;
    size_t tramplers = 0;
    for (size_t at = 0; at < fight->count; at++) {
        const Combatant *combatant = &fight->combatants[at];
        const Permanent *creature = combatant->creature;
        if (combatant->dead) continue;
        absorb |= creature->absorb > 0;
        returns |= creature_can_return(creature);
        tramplers += at < fight->attackers && combatant_has(combatant, ARB_MAGIC_TRAMPLE);
        unlike |= creature_withers(creature) || combatant_has(combatant, ARB_MAGIC_DEATHTOUCH) ||
                  combatant_has(combatant, ARB_MAGIC_DOUBLE_STRIKE) || combatant->shields > 0 ||
                  combatant->has_protection;
    }
    if (fight->attackers > 1) return division->divider->given || absorb || unlike || tramplers > 1;
    if (fight->phase == ARB_MAGIC_PHASE_DAMAGE) return false;
    const Combatant *dealer = division->dealer;
    bool twice = combatant_has(dealer, ARB_MAGIC_DOUBLE_STRIKE);
    if (twice &&
        (division->own_targets || (absorb && division_excess(division, division->power) > 0)))
        return true;
    return creature_withers(dealer->creature) &&
           (twice || absorb || returns || division->own_targets ||
            combatant_has(dealer, ARB_MAGIC_INDESTRUCTIBLE));
}

static bool has_few_splits(const Division *division) {
    int64_t targets = division->tramples, splits = 1;
    for (size_t at = division->first; at < division->end; at++)
        if (!division->fight->combatants[at].dead)
            targets += least_of(division->fight->combatants[at].count, division->power);
    if (division->power > SPLIT_LIMIT) return false;
    for (int64_t more = 1; more < targets && splits <= SPLIT_LIMIT; more++)
        splits = splits * (division->power + more) / more;
    return splits <= SPLIT_LIMIT;
}

/* A player who divides among its own creatures loses nothing by hitting one that is lost. */
static bool dump_on_doomed(Division *division) {
    if (!division->own_targets || division->needs_targets || division->divider->given ||
        combatant_has(division->dealer, ARB_MAGIC_LIFELINK))
        return false;
    for (size_t at = division->first; at < division->end; at++) {
        const Combatant *combatant = &division->fight->combatants[at];
        if (combatant->dead || !combatant_doomed(combatant) ||
            creature_can_return(combatant->creature))
            continue;
        division_push(division, at, 1, division->power);
        division_take(division);
        return true;
    }
    return false;
}

void division_search(Division *division) {
    const Fight *fight = division->fight;
    division->divider->contested = ~0U;
    if (!quota_spend(division->divider->quota, fight->count / 16) && fight->attackers > 1) {
        division->divider->inexact = true;
        return;
    }
    for (size_t at = 0; at < fight->count; at++) {
        const Combatant *combatant = &fight->combatants[at];
        if (combatant->dead || (at < fight->attackers) != (division->source < fight->attackers))
            continue;
        division->side_tramples |=
            at < fight->attackers && combatant_has(combatant, ARB_MAGIC_TRAMPLE);
        division->needs_targets |= fight->phase == ARB_MAGIC_PHASE_FIRST_STRIKE &&
                                   combatant_has(combatant, ARB_MAGIC_LIFELINK) &&
                                   creature_strikes_last(combatant->creature);
    }
    division->count = 0;
    if (dump_on_doomed(division)) return;
    bool needed = needs_every_amount(division);
    division->every_amount = (needed || division->divider->given) && has_few_splits(division);
    division->divider->inexact |= needed && !division->every_amount;
    extend(division, division->first, 0, division->fight->combatants[division->first].count,
           division->power);
}
