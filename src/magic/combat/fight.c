#include "magic/combat/fight.h"

#include "core/list.h"

void trace_add(Trace *trace, arb_magic_event event) {
    arb_magic_event *events =
        list_reserve(trace->events, &trace->capacity, trace->count + 1, sizeof event);
    if (!events) {
        trace->out_of_memory = true;
        return;
    }
    trace->events = events;
    events[trace->count++] = event;
}

static bool is_attacker(const Fight *fight, const Troop *troop) {
    return troop < fight->troops + fight->attackers;
}

static void note_one(const Fight *fight, const Troop *troop, uint32_t copy,
                     arb_magic_event_kind kind, uint32_t target, int64_t amount) {
    arb_magic_role role = is_attacker(fight, troop) ? ARB_MAGIC_ATTACKING : ARB_MAGIC_DEFENDING;
    uint32_t number = fight->trace->numbers[troop->first + copy];
    trace_add(fight->trace, (arb_magic_event){fight->phase, kind, role, number, target, amount});
}

static void note(const Fight *fight, const Troop *troop, arb_magic_event_kind kind,
                 int64_t amount) {
    for (uint32_t copy = 0; fight->trace && copy < troop->count; copy++)
        note_one(fight, troop, copy, kind, 0, amount);
}

static void bury(Fight *fight, Troop *troop, arb_magic_event_kind cause) {
    Return back = troop_return(troop, troop->withering > 0);
    troop->dead = true;
    bool returns = back.persist || back.undying;
    int64_t loss = creature_loss(troop->creature, returns) * troop->count;
    if (is_attacker(fight, troop)) {
        fight->tally.of[TALLY_MATERIAL] -= loss;
        fight->attackers_dead++;
        fight->attacker_returns |= returns;
        fight->died_early |= fight->phase == ARB_MAGIC_PHASE_FIRST_STRIKE;
    } else {
        fight->tally.of[TALLY_MATERIAL] += loss;
        fight->kills += loss;
        fight->blocker_dead = true;
    }
    note(fight, troop, cause, 0);
    if (back.persist) note(fight, troop, ARB_MAGIC_EVENT_PERSIST, 0);
    if (back.persist_fails) note(fight, troop, ARB_MAGIC_EVENT_PERSIST_FAILS, 0);
    if (back.undying) note(fight, troop, ARB_MAGIC_EVENT_UNDYING, 0);
}

static void check_state(Fight *fight, Troop *troop) {
    int64_t toughness = troop->toughness - troop->withering;
    if (toughness <= 0) {
        bury(fight, troop, ARB_MAGIC_EVENT_NO_TOUGHNESS);
    } else if (troop_doomed(troop)) {
        bool enough = troop->marked + troop->wounds >= toughness;
        bury(fight, troop, enough ? ARB_MAGIC_EVENT_LETHAL_DAMAGE : ARB_MAGIC_EVENT_DEATHTOUCH);
    } else if (troop_has_lethal_damage(troop)) {
        note(fight, troop, ARB_MAGIC_EVENT_INDESTRUCTIBLE, 0);
    }
}

static void lose_life(Fight *fight, int64_t amount) {
    int64_t *tally = fight->tally.of;
    tally[TALLY_LIFE] += amount;
    tally[TALLY_LOSS] += amount;
    if (fight->phase <= ARB_MAGIC_PHASE_FIRST_STRIKE) tally[TALLY_EARLY_LOSS] += amount;
    if (fight->phase <= ARB_MAGIC_PHASE_BLOCKERS) tally[TALLY_AFFLICT] += amount;
}

static void grow(Fight *fight, Troop *troop, arb_magic_event_kind cause, int64_t amount) {
    if (amount == 0) return;
    troop->power += amount;
    troop->toughness += amount;
    note(fight, troop, cause, amount);
}

/* The defender's triggers resolve first (603.3b). The attacker puts rampage before flanking, so
 * that it counts every blocker. */
void fight_begin(Fight *fight) {
    fight->phase = ARB_MAGIC_PHASE_BLOCKERS;
    Troop *blockers = fight->troops + fight->attackers, *end = fight->troops + fight->count;
    int64_t blocker_count = 0, flanking = 0;
    for (Troop *troop = blockers; troop < end; troop++) {
        blocker_count += troop->count;
        grow(fight, troop, ARB_MAGIC_EVENT_BUSHIDO, troop->creature->bushido);
    }
    for (Troop *troop = fight->troops; blocker_count > 0 && troop < blockers; troop++) {
        const Creature *creature = troop->creature;
        grow(fight, troop, ARB_MAGIC_EVENT_BUSHIDO, creature->bushido);
        grow(fight, troop, ARB_MAGIC_EVENT_RAMPAGE, creature->rampage * (blocker_count - 1));
        flanking += creature->flanking;
        if (creature->afflict == 0) continue;
        lose_life(fight, creature->afflict);
        note(fight, troop, ARB_MAGIC_EVENT_AFFLICT, creature->afflict);
    }
    for (Troop *troop = blockers; flanking > 0 && troop < end; troop++) {
        if (troop->creature->flanking > 0) continue;
        grow(fight, troop, ARB_MAGIC_EVENT_FLANKING, -flanking);
        check_state(fight, troop);
    }
}

static void poison(Fight *fight, const Troop *source, arb_magic_event_kind cause, int64_t amount) {
    if (amount == 0) return;
    fight->tally.of[TALLY_POISON] += amount;
    fight->tally.of[TALLY_LIFE] += 2 * amount;
    note(fight, source, cause, amount);
}

static void hit_player(Fight *fight, Troop *source, int64_t amount) {
    const Creature *creature = source->creature;
    fight->reached = true;
    fight->trampled = fight->count > fight->attackers;
    if (creature_has(creature, ARB_MAGIC_INFECT)) {
        poison(fight, source, ARB_MAGIC_EVENT_INFECT, amount);
    } else {
        lose_life(fight, amount);
        note(fight, source, fight->trampled ? ARB_MAGIC_EVENT_TRAMPLE : ARB_MAGIC_EVENT_DAMAGE,
             amount);
    }
    poison(fight, source, ARB_MAGIC_EVENT_TOXIC, creature->toxic);
    poison(fight, source, ARB_MAGIC_EVENT_POISONOUS, creature->poisonous);
    source->to_player += amount;
    if (creature_is(creature, ARB_MAGIC_COMMANDER) &&
        creature->commander_damage + source->to_player >= ARB_MAGIC_LETHAL_COMMANDER_DAMAGE)
        fight->tally.of[TALLY_COMMANDER] = 1;
}

static void note_damage(const Fight *fight, const Troop *source, uint32_t copy, const Troop *target,
                        uint32_t number, int64_t amount) {
    int64_t past = troop_past_absorb(target, source, amount);
    bool protected = troop_protected_from(target, source);
    arb_magic_event_kind stopped = protected ? ARB_MAGIC_EVENT_PROTECTION : ARB_MAGIC_EVENT_ABSORB;
    arb_magic_event_kind dealt =
        creature_withers(source->creature) ? ARB_MAGIC_EVENT_WITHER : ARB_MAGIC_EVENT_DAMAGE;
    if (target->shields > 0) dealt = ARB_MAGIC_EVENT_SHIELD;
    if (past < amount) note_one(fight, source, copy, stopped, number, amount - past);
    if (past == 0) return;
    note_one(fight, source, copy, dealt, number, past);
    if (target->shields == 0 && troop_has(source, ARB_MAGIC_LIFELINK))
        note_one(fight, source, copy, ARB_MAGIC_EVENT_LIFELINK, 0, past);
}

/* A pool is spent one creature after another, and `spent` of it has gone before. */
static void note_hit(const Fight *fight, const Troop *source, const Troop *target, int64_t amount,
                     int64_t spent) {
    for (uint32_t copy = 0; copy < target->count; copy++) {
        uint32_t number = fight->trace->numbers[target->first + copy];
        for (int64_t end = spent + amount, part; spent < end; spent += part) {
            part = least_of(end - spent, source->power - spent % source->power);
            note_damage(fight, source, (uint32_t)(spent / source->power), target, number, part);
        }
    }
}

/* Returns the damage dealt. Absorb acts on each source (702.64a), so only whole creatures' damage
 * may be pooled against it. A shield counter goes only if damage gets past the rest (616.1). */
static int64_t hit_troop(const Troop *source, Troop *target, int64_t amount) {
    int64_t sources = source->count > 1 && target->creature->absorb ? amount / source->power : 1;
    int64_t past = sources == 1 ? troop_past_absorb(target, source, amount)
                                : troop_past_absorb(target, source, source->power) * sources;
    bool deathtouch = troop_has(source, ARB_MAGIC_DEATHTOUCH);
    target->assigned += amount;
    target->covered |= deathtouch;
    if (past == 0) return 0;
    target->shield_hit = target->shields > 0;
    if (target->shield_hit) return 0;
    *(creature_withers(source->creature) ? &target->withering : &target->wounds) += past;
    target->touched |= deathtouch;
    return past * target->count;
}

static Troop *take_copies(Fight *fight, Troop *troop, uint32_t copies) {
    if (copies == troop->count) return troop;
    Troop *part = &fight->troops[fight->count++];
    *part = *troop;
    part->count = copies;
    troop->first += copies;
    troop->count -= copies;
    return part;
}

void fight_strike(Fight *fight, size_t source, const Hit *hits, size_t count) {
    Troop *striker = &fight->troops[source];
    bool lifelink = troop_has(striker, ARB_MAGIC_LIFELINK);
    int64_t dealt = 0, spent = 0;
    if (count == 0 && source < fight->attackers)
        note(fight, striker, ARB_MAGIC_EVENT_NO_BLOCKER_LEFT, 0);
    for (const Hit *hit = hits; hit < hits + count; hit++) {
        if (hit->amount == 0) continue;
        if (hit->target == HIT_PLAYER) {
            hit_player(fight, striker, hit->amount);
            if (lifelink) note(fight, striker, ARB_MAGIC_EVENT_LIFELINK, hit->amount);
            dealt += hit->amount;
            continue;
        }
        Troop *target = take_copies(fight, &fight->troops[hit->target], hit->copies);
        if (fight->trace) note_hit(fight, striker, target, hit->amount, spent);
        dealt += hit_troop(striker, target, hit->amount);
        spent += hit->amount * hit->copies;
    }
    if (lifelink && source < fight->attackers) fight->tally.of[TALLY_LIFE] += dealt;
    if (lifelink && source >= fight->attackers) lose_life(fight, -dealt);
}

const Troop *fight_uncovered(const Fight *fight) {
    for (size_t at = fight->attackers; fight->trampled && at < fight->count; at++)
        if (!fight->troops[at].dead && troop_damage_owed(&fight->troops[at]) > 0)
            return &fight->troops[at];
    return NULL;
}

void fight_end_step(Fight *fight) {
    fight->trampled = false;
    for (Troop *troop = fight->troops; troop < fight->troops + fight->count; troop++) {
        if (troop->assigned == 0) continue;
        if (troop->shield_hit) {
            troop->shields--;
            note(fight, troop, ARB_MAGIC_EVENT_SHIELD_SPENT, 0);
        }
        if (troop->wounds + troop->withering > 0) check_state(fight, troop);
        troop->marked += troop->wounds;
        troop->power -= troop->withering;
        troop->toughness -= troop->withering;
        troop->counters -= troop->withering;
        troop->assigned = troop->wounds = troop->withering = 0;
        troop->covered = troop->touched = troop->shield_hit = false;
    }
}

void fight_end(Fight *fight) {
    fight->phase = ARB_MAGIC_PHASE_END;
    for (Troop *troop = fight->troops; troop < fight->troops + fight->attackers; troop++)
        if (!troop->dead && troop_has(troop, ARB_MAGIC_DECAYED))
            bury(fight, troop, ARB_MAGIC_EVENT_SACRIFICED);
}
