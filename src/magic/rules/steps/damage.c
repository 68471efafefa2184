#include "magic/rules/steps/damage.h"

#include "core/list.h"
#include "magic/rules/fight/combatant.h"
#include "magic/rules/steps/declarations.h"

static Permanent *creature_at(const Combat *combat, arb_magic_role role, uint32_t number) {
    return position_permanent(combat->position, (Reference){role, number});
}

static bool were_declared_against(const Combat *combat, Reference source, uint32_t target) {
    return source.role == ARB_MAGIC_ATTACKING
               ? creatures_meet(combat->position, source.number, target)
               : creatures_meet(combat->position, target, source.number);
}

/* The next creature after `number` that the source may assign damage to, or 0. */
static uint32_t next_target(const Combat *combat, Reference source, uint32_t number) {
    const Player *other = &combat->position->players[role_other(source.role)];
    while (++number <= other->creature_count)
        if (!other->creatures[number - 1].removed && were_declared_against(combat, source, number))
            return number;
    return 0;
}

static bool reaches_player(const Combat *combat, Reference source) {
    const Permanent *creature = position_permanent(combat->position, source);
    return source.role == ARB_MAGIC_ATTACKING &&
           (!creature->blocked || creature_has(creature, ARB_MAGIC_TRAMPLE));
}

/* Banding hands the division to the other player (702.22j, 702.22k). */
static arb_magic_role divider_of(const Combat *combat, Reference source) {
    arb_magic_role other = role_other(source.role);
    for (uint32_t target = 0; (target = next_target(combat, source, target));)
        if (creature_has(creature_at(combat, other, target), ARB_MAGIC_BANDING)) return other;
    return source.role;
}

static void assign(Assignment *assignment, Combat *combat, Reference source, uint32_t target,
                   int64_t amount) {
    if (amount == 0) return;
    Share *shares = list_reserve(assignment->shares, &assignment->capacity, assignment->count + 1,
                                 sizeof *shares);
    combat->trace->out_of_memory |= !shares;
    if (!shares) return;
    assignment->shares = shares;
    shares[assignment->count++] =
        (Share){source.role, .source = source.number, .target = target, .amount = amount};
}

static bool assign_given(Assignment *assignment, Combat *combat, Reference source, Shares shares) {
    Share share;
    for (Shares rest = shares; shares_next(&rest, &share);) {
        bool declared = share.target && were_declared_against(combat, source, share.target);
        bool allowed =
            share.target
                ? declared && !creature_at(combat, role_other(source.role), share.target)->removed
                : reaches_player(combat, source);
        if (!allowed) return shares_refuse_target(shares, share.target, declared);
        assign(assignment, combat, source, share.target, share.amount);
    }
    return shares_check_total(shares, creature_power(position_permanent(combat->position, source)));
}

/* The first option gives a target all that is left, so that the first line is a legal one. */
static void assign_by_choice(Assignment *assignment, Combat *combat, Reference source,
                             arb_magic_role chooser) {
    int64_t left = creature_power(position_permanent(combat->position, source));
    bool to_player = reaches_player(combat, source);
    for (uint32_t target = next_target(combat, source, 0), next; target && left > 0;
         target = next) {
        next = next_target(combat, source, target);
        int64_t kept =
            next || to_player ? (int64_t)combat_choose(combat, chooser, (uint64_t)left + 1) : 0;
        assign(assignment, combat, source, target, left - kept);
        left = kept;
    }
    if (to_player) {
        assign(assignment, combat, source, 0, left);
    } else if (left > 0 && source.role == ARB_MAGIC_ATTACKING) {
        trace_add(combat->trace,
                  (Event){combat->phase, EVENT_NO_BLOCKER_LEFT, source.role, source.number});
    }
}

static bool strikes(const Combat *combat, Reference source) {
    const Permanent *creature = position_permanent(combat->position, source);
    bool fights =
        source.role == ARB_MAGIC_ATTACKING ? creature_attacks(creature) : creature_blocks(creature);
    return fights && creature_power(creature) > 0 &&
           (combat->phase == ARB_MAGIC_PHASE_FIRST_STRIKE ? creature_strikes_first(creature)
                                                          : creature_strikes_last(creature));
}

/* False when the user's shares are refused. */
static bool assign_creature(Assignment *assignment, Combat *combat, Reference source,
                            arb_magic_role chooser) {
    const Permanent *creature = position_permanent(combat->position, source);
    Shares shares = shares_of(assignment->given, source.role, source.number, combat->phase);
    if (!strikes(combat, source))
        return shares_check_idle(shares, creature->removed, creature_power(creature));
    if (divider_of(combat, source) != chooser) return true;
    if (shares.at < shares.end) return assign_given(assignment, combat, source, shares);
    assign_by_choice(assignment, combat, source, chooser);
    return true;
}

/* The attacking player makes all its choices before the defender (510.1). */
static bool assign_all(Assignment *assignment, Combat *combat) {
    for (arb_magic_role chooser = ARB_MAGIC_ATTACKING; chooser <= ARB_MAGIC_DEFENDING; chooser++)
        for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++)
            for (uint32_t number = 1; number <= combat->position->players[role].creature_count;
                 number++)
                if (!assign_creature(assignment, combat, (Reference){role, number}, chooser))
                    return false;
    return true;
}

/* What the trampler would still have to assign to the blocker (702.19b). */
static int64_t damage_owed(const Assignment *assignment, const Combat *combat, uint32_t trampler,
                           uint32_t blocker) {
    Combatant source = combatant_of(creature_at(combat, ARB_MAGIC_ATTACKING, trampler), 0, 1);
    Combatant target = combatant_of(creature_at(combat, ARB_MAGIC_DEFENDING, blocker), 0, 1);
    for (size_t at = 0; at < assignment->count; at++) {
        const Share *share = &assignment->shares[at];
        if (share->role != ARB_MAGIC_ATTACKING || share->target != blocker) continue;
        target.assigned += share->amount;
        target.has_deathtouch_assigned |=
            creature_has(creature_at(combat, share->role, share->source), ARB_MAGIC_DEATHTOUCH);
    }
    return combatant_lethal_cost(&target, &source);
}

static bool tramples_legally(const Assignment *assignment, const Combat *combat) {
    for (size_t at = 0; at < assignment->count; at++) {
        const Share *share = &assignment->shares[at];
        Reference source = {share->role, share->source};
        for (uint32_t blocker = 0;
             !share->target && (blocker = next_target(combat, source, blocker));) {
            int64_t owed = damage_owed(assignment, combat, source.number, blocker);
            if (owed > 0)
                return shares_refuse_trample(
                    shares_of(assignment->given, source.role, source.number, combat->phase),
                    blocker, owed);
        }
    }
    return true;
}

static void trace_damage_to_player(Combat *combat, Event event, const Permanent *source) {
    event.kind = creature_has(source, ARB_MAGIC_INFECT) ? EVENT_INFECT
                 : source->blocked                      ? EVENT_TRAMPLE
                                                        : EVENT_DAMAGE;
    trace_add(combat->trace, event);
    event.kind = EVENT_LIFELINK;
    if (creature_has(source, ARB_MAGIC_LIFELINK)) trace_add(combat->trace, event);
    event.kind = EVENT_TOXIC;
    event.amount = source->toxic;
    if (event.amount > 0) trace_add(combat->trace, event);
}

/* One shield counter prevents the damage of every source at once (122.1c). */
static void spend_shields(Combat *combat, size_t first) {
    for (size_t at = first, end = combat->trace->count; at < end; at++) {
        Event event = combat->trace->events[at];
        if (event.kind != EVENT_SHIELD) continue;
        bool spent = false;
        for (size_t later = end; later < combat->trace->count; later++)
            spent |= combat->trace->events[later].role != event.role &&
                     combat->trace->events[later].creature == event.target;
        if (!spent)
            trace_add(combat->trace, (Event){combat->phase, EVENT_SHIELD_SPENT,
                                             role_other(event.role), event.target});
    }
}

/* All of it is dealt at once (510.2), so no event is applied until all are known. */
static void deal(const Assignment *assignment, Combat *combat) {
    for (size_t at = 0; at < assignment->count; at++) {
        const Share *share = &assignment->shares[at];
        Event event = {combat->phase, EVENT_DAMAGE,  share->role,
                       share->source, share->target, .amount = share->amount};
        Combatant source = combatant_of(creature_at(combat, share->role, share->source), 0, 1);
        if (share->target == 0) {
            trace_damage_to_player(combat, event, source.creature);
        } else {
            Combatant target =
                combatant_of(creature_at(combat, role_other(share->role), share->target), 0, 1);
            trace_damage(combat->trace, event, &source, &target);
        }
    }
    spend_shields(combat, combat->happened);
    combat_apply_all(combat);
}

void damage_assign_and_deal(Assignment *assignment, Combat *combat) {
    assignment->count = 0;
    combat->illegal = !assign_all(assignment, combat) || !tramples_legally(assignment, combat);
    if (!combat->illegal) deal(assignment, combat);
}

void damage_trigger_poisonous(const Assignment *assignment, Combat *combat) {
    for (size_t at = 0; at < assignment->count; at++) {
        const Share *share = &assignment->shares[at];
        int32_t poison = creature_at(combat, share->role, share->source)->poisonous;
        if (share->target == 0 && poison > 0)
            combat_record(
                combat,
                (Event){.kind = EVENT_POISONOUS, .creature = share->source, .amount = poison});
    }
}
