#include "magic/rules/steps/state_based.h"

#include "magic/rules/fight/combatant.h"
#include "magic/rules/steps/notice.h"
#include "magic/rules/steps/statics.h"
#include "magic/rules/text/evaluate.h"

void add_destruction(Combat *combat, Event event, bool may_regenerate) {
    const Position *position = combat->position;
    Reference doomed = event_subject(&event);
    const Permanent *permanent = position_permanent(position, doomed);
    if (may_regenerate && permanent->regenerations > 0) {
        combat_add(combat, event_of(EVENT_REGENERATES, doomed));
        if (!creature_is(permanent, ARB_MAGIC_TAPPED))
            notice(combat, (Happening){ON_TAPPED, doomed, {doomed.role}});
        return;
    }
    for (Reference at = {0}; permanent->link && position_next(position, &at);) {
        const Permanent *aura = position_permanent(position, at);
        if (!(aura->rules & RULE_UMBRA_ARMOR) || !permanent_is_present(aura) ||
            !references_match(aura->bearer, doomed))
            continue;
        combat_add(combat, event_of(EVENT_UMBRA_ARMOR, doomed));
        event = event_of(EVENT_DESTROYED, at);
        break;
    }
    combat_add(combat, event);
}

static void notice_departure(Combat *combat, size_t at) {
    Event event = combat->trace->events[at];
    Reference subject = event_subject(&event);
    Happening death = {ON_DIES, subject, .amount = 1};
    bool dies = event.kind != EVENT_EXILED && event.kind != EVENT_BOUNCED;
    if (dies &&
        (permanent_counters(position_permanent(combat->position, subject), "finality") > 0 ||
         replacements_apply(combat, death, true) == 0)) {
        combat->trace->events[at].kind = EVENT_EXILED;
        dies = false;
    }
    if (dies) notice(combat, death);
    notice(combat, (Happening){ON_LEAVES, subject, .amount = 1});
    if (event.kind == EVENT_GIVEN_UP)
        notice(combat, (Happening){ON_SACRIFICED, subject, .amount = 1});
}

void departures_happen(Combat *combat) {
    combat->batch++;
    for (size_t at = combat->happened, end = combat->trace->count;
         at < end && !position_is_plain(combat->position); at++)
        if (event_is_leaving(&combat->trace->events[at])) notice_departure(combat, at);
    combat_apply_all(combat);
    layers_refresh(combat);
}

/* In a plain position persist and undying act at once. */
static void check_creature(Combat *combat, Reference reference, Permanent *creature) {
    Combatant combatant = combatant_of(creature, 0, 1);
    combatant.has_deathtouch_dealt = creature->deathtouched;
    combatant.counters += creature->withered;
    bool withered = creature->withered > 0, damaged = creature->damaged;
    creature->damaged = creature->deathtouched = false;
    Event event = {combat->phase, .role = reference.role, .creature = reference.number};
    bool is_hit = combatant_check_state(&combatant, &event.kind);
    if (!is_hit || !event_is_death(&event)) {
        creature->withered = 0;
        if (is_hit && damaged) combat_add(combat, event);
    } else if (position_is_plain(combat->position)) {
        trace_death(combat->trace, event, combatant_return(&combatant, withered));
    } else if (event.kind == EVENT_NO_TOUGHNESS) {
        combat_add(combat, event);
    } else {
        add_destruction(combat, event, true);
    }
}

static void check_attachment(Combat *combat, Reference reference, const Permanent *attachment) {
    const Permanent *bearer = position_permanent(combat->position, attachment->bearer);
    bool is_shed =
        creature_protected_from(bearer, attachment) && !(attachment->rules & RULE_STAYS_ATTACHED);
    if (permanent_is_present(bearer) && !is_shed) return;
    combat_add(combat, event_of(attachment->kinds & KIND_AURA ? EVENT_FALLS_OFF : EVENT_UNATTACHED,
                                reference));
}

void attachments_shed(Combat *combat, Reference bearer) {
    const Position *position = combat->position;
    for (Reference at = {0}; position_next(position, &at);) {
        const Permanent *permanent = position_permanent(position, at);
        if (permanent_is_present(permanent) && references_match(permanent->bearer, bearer))
            check_attachment(combat, at, permanent);
    }
    if (combat->happened < combat->trace->count) departures_happen(combat);
}

static void check_permanent(Combat *combat, Reference reference) {
    Permanent *permanent = position_permanent(combat->position, reference);
    if (!permanent_is_present(permanent)) return;
    if (permanent->bearer.number) {
        check_attachment(combat, reference, permanent);
    } else if (permanent->kinds & KIND_NONCREATURE) {
        if (is_in_combat_now(combat->position, reference))
            combat_add(combat, event_of(EVENT_LEAVES_COMBAT, reference));
    } else if (reference.number < FIRST_NONCREATURE &&
               (permanent->damaged || permanent->damage || permanent->withered ||
                (creature_toughness(permanent) <= 0 && !creature_lacks_crew(permanent)))) {
        check_creature(combat, reference, permanent);
    }
}

void state_based_actions(Combat *combat) {
    for (bool acted = true; acted && !combat_is_over(combat);) {
        layers_refresh(combat);
        for (Reference at = {0}; position_next(combat->position, &at);) check_permanent(combat, at);
        acted = combat->happened < combat->trace->count;
        if (acted) departures_happen(combat);
        combat_check_players(combat);
    }
}
