#include "magic/rules/fight/fight.h"

static bool is_attacker(const Fight *fight, const Combatant *combatant) {
    return combatant < fight->combatants + fight->attackers;
}

static Event event_of(const Fight *fight, const Combatant *combatant, uint32_t copy, EventKind kind,
                      int64_t amount) {
    arb_magic_role role = is_attacker(fight, combatant) ? ARB_MAGIC_ATTACKING : ARB_MAGIC_DEFENDING;
    return (Event){fight->phase, kind, role, fight->numbers[combatant->first + copy],
                   .amount = amount};
}

static void note(const Fight *fight, const Combatant *combatant, EventKind kind, int64_t amount) {
    for (uint32_t copy = 0; fight->trace && copy < combatant->count; copy++)
        trace_add(fight->trace, event_of(fight, combatant, copy, kind, amount));
}

static void die(Fight *fight, Combatant *combatant, EventKind cause) {
    Return back = combatant_return(combatant, combatant->withering > 0);
    combatant->dead = true;
    bool returns = back.persist || back.undying;
    int64_t loss = creature_loss(combatant->creature, returns) * combatant->count;
    if (is_attacker(fight, combatant)) {
        fight->tally.of[TALLY_MATERIAL] -= loss;
        fight->attackers_dead++;
        fight->attacker_returns |= returns;
        fight->died_early |= fight->phase == ARB_MAGIC_PHASE_FIRST_STRIKE;
    } else {
        fight->tally.of[TALLY_MATERIAL] += loss;
        fight->blocker_dead = true;
    }
    for (uint32_t copy = 0; fight->trace && copy < combatant->count; copy++)
        trace_death(fight->trace, event_of(fight, combatant, copy, cause, 0), back);
}

static void check_state(Fight *fight, Combatant *combatant) {
    EventKind kind;
    if (!combatant_check_state(combatant, &kind)) return;
    if (kind == EVENT_INDESTRUCTIBLE) {
        note(fight, combatant, kind, 0);
    } else {
        die(fight, combatant, kind);
    }
}

static void lose_life(Fight *fight, int64_t amount) {
    int64_t *tally = fight->tally.of;
    tally[TALLY_LIFE] += amount;
    tally[TALLY_LOSS] += amount;
    if (fight->phase <= ARB_MAGIC_PHASE_FIRST_STRIKE) tally[TALLY_EARLY_LOSS] += amount;
    if (fight->phase <= ARB_MAGIC_PHASE_BLOCKERS) tally[TALLY_AFFLICT] += amount;
}

static void grow(Fight *fight, Combatant *combatant, EventKind cause, int64_t amount) {
    if (amount == 0) return;
    combatant->power += amount;
    combatant->toughness += amount;
    note(fight, combatant, cause, amount);
}

/* The defender's triggers resolve first (603.3b). The attacker puts rampage before flanking, so
 * that it counts every blocker. */
void fight_begin(Fight *fight) {
    fight->phase = ARB_MAGIC_PHASE_BLOCKERS;
    Combatant *blockers = fight->combatants + fight->attackers,
              *end = fight->combatants + fight->count;
    int64_t blocker_count = 0, flanking = 0;
    for (Combatant *combatant = blockers; combatant < end; combatant++) {
        blocker_count += combatant->count;
        grow(fight, combatant, EVENT_BUSHIDO, combatant->creature->bushido);
    }
    for (Combatant *combatant = fight->combatants; blocker_count > 0 && combatant < blockers;
         combatant++) {
        const Permanent *creature = combatant->creature;
        grow(fight, combatant, EVENT_BUSHIDO, creature->bushido);
        grow(fight, combatant, EVENT_RAMPAGE, creature->rampage * (blocker_count - 1));
        flanking += creature->flanking;
        if (creature->afflict == 0) continue;
        lose_life(fight, creature->afflict);
        note(fight, combatant, EVENT_AFFLICT, creature->afflict);
    }
    for (Combatant *combatant = blockers; flanking > 0 && combatant < end; combatant++) {
        if (combatant->creature->flanking > 0) continue;
        grow(fight, combatant, EVENT_FLANKING, -flanking);
        check_state(fight, combatant);
    }
}

static void poison(Fight *fight, const Combatant *source, EventKind cause, int64_t amount) {
    if (amount == 0) return;
    fight->tally.of[TALLY_POISON] += amount;
    fight->tally.of[TALLY_LIFE] += 2 * amount;
    note(fight, source, cause, amount);
}

static void hit_player(Fight *fight, Combatant *source, int64_t amount) {
    const Permanent *creature = source->creature;
    fight->reached = true;
    fight->trampled = fight->count > fight->attackers;
    if (creature_has(creature, ARB_MAGIC_INFECT)) {
        poison(fight, source, EVENT_INFECT, amount);
    } else {
        lose_life(fight, amount);
        note(fight, source, fight->trampled ? EVENT_TRAMPLE : EVENT_DAMAGE, amount);
    }
    poison(fight, source, EVENT_TOXIC, creature->toxic);
    poison(fight, source, EVENT_POISONOUS, creature->poisonous);
    source->to_player += amount;
    if (creature_is(creature, ARB_MAGIC_COMMANDER) &&
        creature->commander_damage + source->to_player >= ARB_MAGIC_LETHAL_COMMANDER_DAMAGE)
        fight->tally.of[TALLY_COMMANDER] = 1;
}

/* A pool is spent one creature after another, and `spent` of it has gone before. */
static void note_hit(const Fight *fight, const Combatant *source, const Combatant *target,
                     int64_t amount, int64_t spent) {
    for (uint32_t copy = 0; copy < target->count; copy++) {
        uint32_t number = fight->numbers[target->first + copy];
        for (int64_t end = spent + amount, part; spent < end; spent += part) {
            part = least_of(end - spent, source->power - spent % source->power);
            Event event =
                event_of(fight, source, (uint32_t)(spent / source->power), EVENT_DAMAGE, part);
            event.target = number;
            trace_damage(fight->trace, event, source, target);
        }
    }
}

/* Returns the damage dealt. Absorb acts on each source (702.64a), so only whole creatures' damage
 * may be pooled against it. A shield counter goes only if damage gets past the rest (616.1). */
static int64_t hit_combatant(const Combatant *source, Combatant *target, int64_t amount) {
    int64_t sources = source->count > 1 && target->creature->absorb ? amount / source->power : 1;
    int64_t past = sources == 1 ? combatant_past_absorb(target, source, amount)
                                : combatant_past_absorb(target, source, source->power) * sources;
    bool deathtouch = combatant_has(source, ARB_MAGIC_DEATHTOUCH);
    target->assigned += amount;
    target->has_deathtouch_assigned |= deathtouch;
    if (past == 0) return 0;
    target->shield_hit = target->shields > 0;
    if (target->shield_hit) return 0;
    *(creature_withers(source->creature) ? &target->withering : &target->wounds) += past;
    target->has_deathtouch_dealt |= deathtouch;
    return past * target->count;
}

static Combatant *take_copies(Fight *fight, Combatant *combatant, uint32_t copies) {
    if (copies == combatant->count) return combatant;
    Combatant *part = &fight->combatants[fight->count++];
    *part = *combatant;
    part->count = copies;
    combatant->first += copies;
    combatant->count -= copies;
    return part;
}

void fight_strike(Fight *fight, size_t source, const Hit *hits, size_t count) {
    Combatant *dealer = &fight->combatants[source];
    bool lifelink = combatant_has(dealer, ARB_MAGIC_LIFELINK);
    int64_t dealt = 0, spent = 0;
    if (count == 0 && source < fight->attackers) note(fight, dealer, EVENT_NO_BLOCKER_LEFT, 0);
    for (const Hit *hit = hits; hit < hits + count; hit++) {
        if (hit->amount == 0) continue;
        if (hit->target == HIT_PLAYER) {
            hit_player(fight, dealer, hit->amount);
            if (lifelink) note(fight, dealer, EVENT_LIFELINK, hit->amount);
            dealt += hit->amount;
            continue;
        }
        Combatant *target = take_copies(fight, &fight->combatants[hit->target], hit->copies);
        if (fight->trace) note_hit(fight, dealer, target, hit->amount, spent);
        dealt += hit_combatant(dealer, target, hit->amount);
        spent += hit->amount * hit->copies;
    }
    if (lifelink && source < fight->attackers) fight->tally.of[TALLY_LIFE] += dealt;
    if (lifelink && source >= fight->attackers) lose_life(fight, -dealt);
}

const Combatant *fight_short_of_lethal(const Fight *fight) {
    for (size_t at = fight->attackers; fight->trampled && at < fight->count; at++)
        if (!fight->combatants[at].dead && combatant_damage_owed(&fight->combatants[at]) > 0)
            return &fight->combatants[at];
    return NULL;
}

void fight_end_step(Fight *fight) {
    fight->trampled = false;
    for (Combatant *combatant = fight->combatants; combatant < fight->combatants + fight->count;
         combatant++) {
        if (combatant->assigned == 0) continue;
        if (combatant->shield_hit) {
            combatant->shields--;
            note(fight, combatant, EVENT_SHIELD_SPENT, 0);
        }
        if (combatant->wounds + combatant->withering > 0) check_state(fight, combatant);
        combatant->marked += combatant->wounds;
        combatant->power -= combatant->withering;
        combatant->toughness -= combatant->withering;
        combatant->counters -= combatant->withering;
        combatant->assigned = combatant->wounds = combatant->withering = 0;
        combatant->has_deathtouch_assigned = combatant->has_deathtouch_dealt =
            combatant->shield_hit = false;
    }
}

void fight_end(Fight *fight) {
    fight->phase = ARB_MAGIC_PHASE_END;
    for (Combatant *combatant = fight->combatants; combatant < fight->combatants + fight->attackers;
         combatant++)
        if (!combatant->dead && combatant_has(combatant, ARB_MAGIC_DECAYED))
            die(fight, combatant, EVENT_SACRIFICED);
}
