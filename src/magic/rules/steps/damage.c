#include "magic/rules/steps/damage.h"

#include "core/list.h"
#include "magic/rules/fight/combatant.h"
#include "magic/rules/steps/dealing.h"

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
        if (were_declared_against(combat, source, number) && !other->creatures[number - 1].removed)
            return number;
    return 0;
}

static bool reaches_player(const Combat *combat, Reference source) {
    const Permanent *creature = position_permanent(combat->position, source);
    return source.role == ARB_MAGIC_ATTACKING &&
           (!creature->blocked || creature_has(creature, ARB_MAGIC_TRAMPLE));
}

static bool may_pass_blockers(const Combat *combat, Reference source) {
    return source.role == ARB_MAGIC_ATTACKING &&
           position_permanent(combat->position, source)->rules & RULE_DAMAGE_AS_UNBLOCKED;
}

/* Banding hands the division to the other player (702.22j, 702.22k). */
static arb_magic_role divider_of(const Assignment *assignment, const Combat *combat,
                                 Reference source) {
    arb_magic_role other = role_other(source.role);
    for (uint32_t target = 0;
         assignment->has_banding && (target = next_target(combat, source, target));)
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

static int64_t damage_to_assign(const Permanent *creature) {
    if (creature->rules & RULE_NO_COMBAT_DAMAGE) return 0;
    return creature->rules & RULE_DAMAGE_BY_TOUGHNESS ? creature_toughness(creature)
                                                      : creature_power(creature);
}

static bool assign_given(Assignment *assignment, Combat *combat, Reference source, Shares shares) {
    Share share;
    for (Shares rest = shares; shares_next(&rest, &share);) {
        bool declared = share.target && were_declared_against(combat, source, share.target);
        bool allowed =
            share.target
                ? declared && !creature_at(combat, role_other(source.role), share.target)->removed
                : reaches_player(combat, source) || may_pass_blockers(combat, source);
        if (!allowed) return shares_refuse_target(shares, share.target, declared);
        assign(assignment, combat, source, share.target, share.amount);
    }
    return shares_check_total(shares,
                              damage_to_assign(position_permanent(combat->position, source)));
}

/* One creature's division, as far as it has come. */
typedef struct {
    Reference source;
    arb_magic_role chooser;
    int64_t left;
    bool to_player;
    bool shared;   /* others may assign damage to its targets, and so let it trample sooner */
    uint32_t sink; /* a target that has its lethal damage, and takes any that is left; or 0 */
} Division;

/* Whether more than lethal damage to the target does no more than lethal damage would. */
static bool excess_is_wasted(const Position *position, const Division *division,
                             const Permanent *source, const Permanent *target) {
    uint32_t minded =
        MINDS_EXCESS_DAMAGE | (division->to_player ? MINDS_LIFE_LOSS | MINDS_PLAYER_DAMAGE : 0);
    bool may_stop_being_indestructible =
        !position_is_plain(position) && creature_has(target, ARB_MAGIC_INDESTRUCTIBLE);
    return !(position->relevance.minds & minded) && !may_stop_being_indestructible &&
           !creature_withers(source) && !target->absorb && !target->shields &&
           !creature_protected_from(target, source);
}

/* The first option is lethal damage, so that the first line of play is legal and a likely one. */
static int64_t choose_amount(Combat *combat, Division *division, uint32_t number, bool is_last) {
    Combatant source = combatant_of(position_permanent(combat->position, division->source), 0, 1);
    Combatant target =
        combatant_of(creature_at(combat, role_other(division->source.role), number), 0, 1);
    int64_t left = division->left, lethal = combatant_lethal_cost(&target, &source);
    bool capped = !division->shared && division->chooser == division->source.role && lethal > 0 &&
                  excess_is_wasted(combat->position, division, source.creature, target.creature);
    int64_t first = least_of(lethal, left), least = 0, most = capped ? first : left;
    bool may_spare = division->sink && !position_is_plain(combat->position);
    if (is_last && division->to_player && !division->shared && !may_spare) least = first;
    if (is_last && !division->to_player && !division->sink) return left;
    if (is_last && !division->to_player && !capped) first = left;
    int64_t option =
        (int64_t)combat_choose(combat, division->chooser, (uint64_t)(most - least) + 1);
    int64_t amount = option == 0 ? first : least + option - (least + option <= first);
    if (capped && amount >= lethal && !division->sink) division->sink = number;
    if (amount < lethal && !division->shared) division->to_player = false;
    return amount;
}

static void add_to_share(Assignment *assignment, Reference source, uint32_t target,
                         int64_t amount) {
    for (Share *share = assignment->shares + assignment->count; share-- > assignment->shares;) {
        if (share->role != source.role || share->target != target) continue;
        share->amount += amount;
        return;
    }
}

static void assign_by_choice(Assignment *assignment, Combat *combat, Reference source,
                             arb_magic_role chooser) {
    const Permanent *creature = position_permanent(combat->position, source);
    Division division = {source, chooser, damage_to_assign(creature),
                         reaches_player(combat, source),
                         creature->band || combat->position->more_block_count > 0};
    uint32_t target = next_target(combat, source, 0);
    if (creature->blocked && may_pass_blockers(combat, source) &&
        combat_choose(combat, source.role, 2)) {
        target = 0;
        division.to_player = true;
    }
    for (uint32_t next; target && division.left > 0; target = next) {
        next = next_target(combat, source, target);
        int64_t amount = choose_amount(combat, &division, target, !next);
        assign(assignment, combat, source, target, amount);
        division.left -= amount;
    }
    if (division.to_player) {
        assign(assignment, combat, source, 0, division.left);
    } else if (division.sink) {
        add_to_share(assignment, source, division.sink, division.left);
    } else if (division.left > 0 && source.role == ARB_MAGIC_ATTACKING) {
        combat_record(combat, (Event){.kind = EVENT_NO_BLOCKER_LEFT, .creature = source.number});
    }
}

static bool is_in_combat(const Permanent *creature, arb_magic_role role) {
    return role == ARB_MAGIC_ATTACKING ? creature_attacks(creature) : creature_blocks(creature);
}

/* Gaining or losing first strike between the steps neither adds a strike nor takes one (510.4). */
static bool strikes(const Combat *combat, Reference source) {
    const Permanent *creature = position_permanent(combat->position, source);
    return is_in_combat(creature, source.role) && damage_to_assign(creature) > 0 &&
           (combat->phase == ARB_MAGIC_PHASE_FIRST_STRIKE
                ? creature->struck_first
                : !creature->struck_first || creature_has(creature, ARB_MAGIC_DOUBLE_STRIKE));
}

bool damage_note_first_strikers(Combat *combat) {
    bool any = false;
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        Player *player = &combat->position->players[role];
        for (size_t at = 0; at < player->creature_count; at++) {
            Permanent *creature = &player->creatures[at];
            any |= creature->struck_first =
                is_in_combat(creature, role) && creature_strikes_first(creature);
        }
    }
    return any;
}

/* False when the user's shares are refused. */
static bool assign_creature(Assignment *assignment, Combat *combat, Reference source,
                            arb_magic_role chooser) {
    const Permanent *creature = position_permanent(combat->position, source);
    bool does_strike = strikes(combat, source);
    if (does_strike && divider_of(assignment, combat, source) != chooser) return true;
    if (assignment->given->count > 0) {
        Shares shares = shares_of(assignment->given, source.role, source.number, combat->phase);
        if (!does_strike)
            return shares_check_idle(shares, creature->removed, damage_to_assign(creature));
        if (shares.at < shares.end) return assign_given(assignment, combat, source, shares);
    }
    if (does_strike) assign_by_choice(assignment, combat, source, chooser);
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
        const Permanent *creature = position_permanent(combat->position, source);
        if (share->target || !creature->blocked) continue;
        bool passes = may_pass_blockers(combat, source);
        if (passes && share->amount == damage_to_assign(creature)) continue;
        if (!reaches_player(combat, source))
            return shares_refuse_target(
                shares_of(assignment->given, source.role, source.number, combat->phase), 0, false);
        for (uint32_t blocker = 0; (blocker = next_target(combat, source, blocker));) {
            int64_t owed = damage_owed(assignment, combat, source.number, blocker);
            if (owed > 0)
                return shares_refuse_trample(
                    shares_of(assignment->given, source.role, source.number, combat->phase),
                    blocker, owed);
        }
    }
    return true;
}

static void deal(const Assignment *assignment, Combat *combat) {
    for (size_t at = 0; at < assignment->count; at++) {
        const Share *share = &assignment->shares[at];
        dealing_add(combat, (Dealing){{share->role, share->source},
                                      {role_other(share->role), share->target},
                                      share->amount});
    }
    dealing_finish(combat, true);
}

void damage_assign_and_deal(Assignment *assignment, Combat *combat) {
    assignment->count = 0;
    assignment->has_banding = false;
    for (Reference at = {0}; position_next(combat->position, &at);)
        assignment->has_banding |=
            creature_has(position_permanent(combat->position, at), ARB_MAGIC_BANDING);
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
