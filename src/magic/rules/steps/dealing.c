#include "magic/rules/steps/dealing.h"

#include "magic/rules/fight/combatant.h"
#include "magic/rules/steps/notice.h"

void dealing_add(Combat *combat, Dealing hit) {
    Lists *lists = combat->lists;
    if (hit.amount > 0)
        COMBAT_APPEND(combat, lists->dealings, lists->dealing_count, lists->dealing_capacity, hit);
}

static void add_event(Combat *combat, EventKind kind, const Dealing *hit, int64_t amount) {
    Event event = event_between(kind, hit->source, hit->target);
    event.amount = amount;
    if (amount > 0) combat_add(combat, event);
}

/* Adds the events, and leaves in the hit what is dealt. */
static void work_out(Combat *combat, Dealing *hit, bool is_combat_damage) {
    const Permanent *source = position_permanent(combat->position, hit->source),
                    *target = hit->target.number ? position_permanent(combat->position, hit->target)
                                                 : NULL;
    bool preventable =
        !(source->rules & (is_combat_damage ? RULES_OF_PREVENTION : RULE_NO_PREVENTION));
    if (target && preventable) {
        bool is_protected = creature_protected_from(target, source);
        int64_t stopped = is_protected ? hit->amount : least_of(hit->amount, target->absorb);
        add_event(combat, is_protected ? EVENT_PROTECTION : EVENT_ABSORB, hit, stopped);
        hit->amount -= stopped;
    }
    hit->amount = replacements_apply(
        combat,
        (Happening){ON_DAMAGES, hit->source, hit->target, hit->amount, NULL, is_combat_damage},
        preventable);
    if (target && target->shields > 0) {
        add_event(combat, EVENT_SHIELD, hit, hit->amount);
        if (preventable) hit->amount = 0;
    }
    EventKind kind =
        target ? (creature_withers(source) ? EVENT_WITHER : EVENT_DAMAGE)
        : creature_has(source, ARB_MAGIC_INFECT) ? EVENT_INFECT
        : is_combat_damage && source->blocked && creature_has(source, ARB_MAGIC_TRAMPLE)
            ? EVENT_TRAMPLE
            : EVENT_DAMAGE;
    add_event(combat, kind, hit, hit->amount);
    if (!target && is_combat_damage && hit->amount > 0)
        add_event(combat, EVENT_TOXIC, hit, source->toxic);
}

/* One shield counter prevents the damage of every source at once (122.1c). */
static void spend_shields(Combat *combat) {
    const Trace *trace = combat->trace;
    for (size_t at = combat->happened, end = trace->count; at < end; at++) {
        if (trace->events[at].kind != EVENT_SHIELD) continue;
        Reference target = event_target(&trace->events[at]);
        bool spent = false;
        for (size_t later = end; later < trace->count; later++)
            spent |= references_match(event_subject(&trace->events[later]), target);
        if (!spent) combat_add(combat, event_of(EVENT_SHIELD_SPENT, target));
    }
}

static void notice_hit(Combat *combat, const Dealing *hit, bool is_combat_damage) {
    const Permanent *source = position_permanent(combat->position, hit->source);
    Happening dealt = {ON_DAMAGES, hit->source, hit->target, hit->amount, NULL, is_combat_damage};
    if (combat->position->footprint.reads & ASPECT_DAMAGE)
        combat_remember(combat, (Memory){MEMORY_DAMAGE, {.happening = dealt}});
    notice(combat, dealt);
    notice(combat,
           (Happening){ON_DAMAGED, hit->target, hit->source, hit->amount, NULL, is_combat_damage});
    if (!hit->target.number && !creature_has(source, ARB_MAGIC_INFECT))
        notice(combat, (Happening){ON_LOSES_LIFE, hit->target, .amount = hit->amount});
    if (hit->target.number && creature_withers(source))
        notice(combat,
               (Happening){ON_COUNTERS, hit->target, {hit->source.role}, hit->amount, "-1/-1"});
}

/* Each source's damage is one gain of life (702.15e). */
static void gain_by_lifelink(Combat *combat, const Dealing *hit, const Dealing *end) {
    while (hit < end) {
        Reference source = hit->source;
        Event event = event_of(EVENT_LIFELINK, source);
        for (; hit < end && references_match(hit->source, source); hit++)
            event.amount += hit->amount;
        if (creature_has(position_permanent(combat->position, source), ARB_MAGIC_LIFELINK))
            life_gain(combat, event);
    }
}

/* No event is applied until all are known (510.2). */
void dealing_finish(Combat *combat, bool is_combat_damage) {
    Lists *lists = combat->lists;
    if (lists->dealing_count == 0) return;
    Dealing *end = lists->dealings + lists->dealing_count;
    combat->batch++;
    for (Dealing *hit = lists->dealings; hit < end; hit++) work_out(combat, hit, is_combat_damage);
    spend_shields(combat);
    combat_apply_all(combat);
    for (const Dealing *hit = lists->dealings; hit < end && !position_is_plain(combat->position);
         hit++)
        if (hit->amount > 0) notice_hit(combat, hit, is_combat_damage);
    gain_by_lifelink(combat, lists->dealings, end);
    lists->dealing_count = 0;
}

void life_gain(Combat *combat, Event event) {
    Happening gain = {ON_GAINS_LIFE, {event.role}, .amount = event.amount};
    combat->batch++;
    event.amount = gain.amount = replacements_apply(combat, gain, true);
    if (gain.amount > 0) combat_add(combat, event);
    combat_apply_all(combat);
    if (gain.amount > 0) notice(combat, gain);
}

void life_lose(Combat *combat, arb_magic_role role, int64_t amount) {
    if (amount <= 0) return;
    combat->batch++;
    combat_record(combat, (Event){.kind = EVENT_LOSES_LIFE, .role = role, .amount = amount});
    notice(combat, (Happening){ON_LOSES_LIFE, {role}, .amount = amount});
}
