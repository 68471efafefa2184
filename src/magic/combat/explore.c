/* The search over divisions. The tally changes its slope only at a few amounts, the marks, so a
 * best division has every target but one at a mark, whatever the size of the numbers. */
#include "magic/combat/division.h"

enum {
    FRAME_LIMIT = 400,   /* keeps the stack small */
    SPLIT_LIMIT = 30000, /* the most divisions that are worth trying one by one */
};

static int64_t sooner(int64_t mark, int64_t amount, int64_t above) {
    return amount > above && amount < mark ? amount : mark;
}

/* The least mark above `above`, or NEVER. */
static int64_t next_mark(const Division *division, const Troop *target, int64_t above) {
    if (division->every_amount) return above + 1;
    const Troop *striker = division->striker;
    int64_t kill = troop_kill_cost(target, striker), absorb = target->creature->absorb;
    int64_t mark = NEVER;
    if (division->side_tramples) mark = sooner(mark, troop_lethal_cost(target, striker), above);
    if (!division->protective || division->starves) mark = sooner(mark, kill, above);
    if ((division->protective || division->starves) && kill != NEVER)
        mark = sooner(mark, kill - 1, above);
    if (division->protective) return sooner(mark, absorb, above);
    if (division->fight->phase == ARB_MAGIC_PHASE_DAMAGE) return mark;
    if (target->shields > 0) mark = sooner(mark, absorb + 1, above);
    if (creature_withers(striker->creature) && target->power < kill)
        mark = sooner(mark, target->power, above);
    return mark;
}

/* Whether the rest may go to a creature of this troop, in a way that no other division repeats. */
static bool takes_rest(const Division *division, size_t target, int64_t left) {
    const Troop *troops = division->fight->troops;
    if (troops[target].dead) return false;
    bool overkills = division->fight->attackers == 1 &&
                     left >= troop_kill_cost(&troops[target], division->striker);
    uint32_t unhit = troops[target].count;
    for (const Hit *hit = division->hits; hit < division->hits + division->count; hit++) {
        if (hit->target == (int32_t)target) unhit -= hit->copies;
        if (overkills && hit->target > (int32_t)target &&
            hit->amount >= troop_kill_cost(&troops[hit->target], division->striker))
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
    const Troop *troops = division->fight->troops;
    int64_t removed = 0, more = 0;
    for (const Hit *hit = division->hits; hit < division->hits + division->count; hit++)
        if (hit->amount >= troop_kill_cost(&troops[hit->target], division->striker))
            removed += division_threat(division, &troops[hit->target]) * hit->copies;
    for (size_t at = division->first; left > 0 && at < division->end; at++)
        if (left >= troop_kill_cost(&troops[at], division->striker))
            more = most_of(more, division_threat(division, &troops[at]));
    return removed + more;
}

static void finish(Division *division, int64_t left) {
    if (division->threat > 0 && threat_removed(division, left) < division->threat) return;
    if (left == 0) {
        division_try(division);
        return;
    }
    const Creature *creature = division->striker->creature;
    if (division->tramples && !division->judge->timid) {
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
    Judge *judge = division->judge;
    finish(division, left);
    if (judge->frames == FRAME_LIMIT || !quota_spend(judge->quota, 1)) {
        judge->inexact = division->stopped = true;
        return;
    }
    judge->frames++;
    for (size_t at = target; left > 0 && at < division->end; at++, above = 0) {
        const Troop *troop = &division->fight->troops[at];
        uint32_t most = troop->dead ? 0 : at == target ? unhit : troop->count;
        for (int64_t amount = above; most > 0 && !division->stopped;) {
            amount = next_mark(division, troop, amount);
            if (amount > left) break;
            for (uint32_t copies = (uint32_t)least_of(most, left / amount);
                 copies > 0 && !division->stopped; copies--) {
                division_push(division, at, copies, amount);
                extend(division, at, amount, most - copies, left - amount * copies);
                division->count--;
            }
        }
    }
    judge->frames--;
}

/* Whether the best division may need two amounts that are not marks. That takes damage of unlike
 * sorts from several sources, or -1/-1 counters or absorb that carry over to a second step. */
static bool is_tangled(const Division *division) {
    const Fight *fight = division->fight;
    bool absorb = false, returns = false, unlike = false;
    size_t tramplers = 0;
    for (size_t at = 0; at < fight->count; at++) {
        const Troop *troop = &fight->troops[at];
        const Creature *creature = troop->creature;
        if (troop->dead) continue;
        absorb |= creature->absorb > 0;
        returns |= creature_can_return(creature);
        tramplers += at < fight->attackers && troop_has(troop, ARB_MAGIC_TRAMPLE);
        unlike |= creature_withers(creature) || troop_has(troop, ARB_MAGIC_DEATHTOUCH) ||
                  troop_has(troop, ARB_MAGIC_DOUBLE_STRIKE) || troop->shields > 0 || troop->guarded;
    }
    if (fight->attackers > 1) return division->judge->given || absorb || unlike || tramplers > 1;
    if (fight->phase == ARB_MAGIC_PHASE_DAMAGE) return false;
    const Troop *striker = division->striker;
    bool twice = troop_has(striker, ARB_MAGIC_DOUBLE_STRIKE);
    if (twice &&
        (division->protective || (absorb && division_excess(division, division->power) > 0)))
        return true;
    return creature_withers(striker->creature) &&
           (twice || absorb || returns || division->protective ||
            troop_has(striker, ARB_MAGIC_INDESTRUCTIBLE));
}

static bool has_few_splits(const Division *division) {
    int64_t targets = division->tramples, splits = 1;
    for (size_t at = division->first; at < division->end; at++)
        if (!division->fight->troops[at].dead)
            targets += least_of(division->fight->troops[at].count, division->power);
    if (division->power > SPLIT_LIMIT) return false;
    for (int64_t more = 1; more < targets && splits <= SPLIT_LIMIT; more++)
        splits = splits * (division->power + more) / more;
    return splits <= SPLIT_LIMIT;
}

/* A player who divides among its own creatures loses nothing by hitting one that is lost. */
static bool dump_on_doomed(Division *division) {
    if (!division->protective || division->starves || division->judge->given ||
        troop_has(division->striker, ARB_MAGIC_LIFELINK))
        return false;
    for (size_t at = division->first; at < division->end; at++) {
        const Troop *troop = &division->fight->troops[at];
        if (troop->dead || !troop_doomed(troop) || creature_can_return(troop->creature)) continue;
        division_push(division, at, 1, division->power);
        division_take(division);
        return true;
    }
    return false;
}

void division_explore(Division *division) {
    const Fight *fight = division->fight;
    division->judge->contested = true;
    if (!quota_spend(division->judge->quota, fight->count / 16) && fight->attackers > 1) {
        division->judge->inexact = true;
        return;
    }
    for (size_t at = 0; at < fight->count; at++) {
        const Troop *troop = &fight->troops[at];
        if (troop->dead || (at < fight->attackers) != (division->source < fight->attackers))
            continue;
        division->side_tramples |= at < fight->attackers && troop_has(troop, ARB_MAGIC_TRAMPLE);
        division->starves |= fight->phase == ARB_MAGIC_PHASE_FIRST_STRIKE &&
                             troop_has(troop, ARB_MAGIC_LIFELINK) &&
                             creature_strikes_last(troop->creature);
    }
    division->count = 0;
    if (dump_on_doomed(division)) return;
    bool tangled = is_tangled(division);
    division->every_amount = (tangled || division->judge->given) && has_few_splits(division);
    division->judge->inexact |= tangled && !division->every_amount;
    extend(division, division->first, 0, division->fight->troops[division->first].count,
           division->power);
}
