#include "magic/rules/steps/selection.h"

#include "magic/rules/steps/notice.h"

static bool has_more_blocks(const Position *position, uint32_t blocker) {
    for (size_t at = 0; at < position->more_block_count; at++)
        if (position->more_blocks[at].blocker == blocker) return true;
    return false;
}

/* The blocks and shares that are declared in advance tell attackers apart too. */
static bool has_own_fight(const Position *position, Reference reference) {
    if (reference.number >= FIRST_NONCREATURE) return false;
    if (position->share_count > 0) return true;
    if (reference.role == ARB_MAGIC_DEFENDING) return has_more_blocks(position, reference.number);
    for (uint32_t blocker = 1; blocker <= position->players[ARB_MAGIC_DEFENDING].creature_count;
         blocker++)
        if (position_permanent(position, (Reference){ARB_MAGIC_DEFENDING, blocker})->blocks ==
            reference.number)
            return true;
    return position->more_block_count > 0;
}

bool references_are_alike(const Position *position, Reference one, Reference other) {
    if (one.role != other.role || !one.number || !other.number) return false;
    const Permanent *first = position_permanent(position, one),
                    *second = position_permanent(position, other);
    if (!permanents_are_alike(first, second) || first->removed != second->removed ||
        position->memory_count > 0)
        return false;
    /* A fixed opening must list the same options whatever the blocks. */
    if (!position->has_blocked && (position->opening.is_fixed || position->opening.is_blind))
        return true;
    return first->blocks == second->blocks && !has_own_fight(position, one) &&
           !has_own_fight(position, other);
}

static uint32_t rules_of(const Position *position, Reference reference) {
    return reference.number ? position_permanent(position, reference)->rules
                            : position->players[reference.role].rules;
}

static bool may_target(const Position *position, Reference source, Reference target) {
    uint32_t rules = rules_of(position, target);
    if (rules & RULE_SHROUD || (rules & RULE_HEXPROOF && source.role != target.role)) return false;
    return !target.number || !creature_protected_from(position_permanent(position, target),
                                                      position_permanent(position, source));
}

static bool is_legal(const Position *position, const Trigger *trigger, const Selection *selection,
                     Reference candidate) {
    if (candidate.number && !permanent_is_present(position_permanent(position, candidate)))
        return false;
    return test_passes(&(Scope){position, trigger->source, trigger}, selection->test, candidate) &&
           (!selection->is_target || may_target(position, trigger->source, candidate));
}

bool selections_are_possible(const Combat *combat, const Trigger *trigger,
                             const Selection *selection) {
    static const Noun anything = {NOUN_ALL};
    Scope scope = {combat->position, trigger->source, trigger};
    for (; selection; selection = selection->next) {
        bool found = selection->is_optional;
        for (Cursor cursor = {0}; !found && noun_next(&scope, &anything, &cursor);)
            found = is_legal(combat->position, trigger, selection, cursor.member);
        if (!found) return false;
    }
    return true;
}

/* Whether a waiting ability, or another choice of this one, has singled it out. */
static bool is_singled_out(const Combat *combat, const Trigger *own, Reference reference) {
    const Lists *lists = combat->lists;
    for (size_t at = 0; at <= lists->trigger_count; at++) {
        const Trigger *trigger = at < lists->trigger_count ? &lists->triggers[at] : own;
        if (references_match(trigger->source, reference) ||
            (trigger->ability->footprint.reads & ASPECT_HAPPENING &&
             (references_match(trigger->happening.subject, reference) ||
              references_match(trigger->happening.other, reference))))
            return true;
        for (size_t slot = 0; slot < SLOT_COUNT; slot++)
            if (trigger->filled >> slot & 1 && references_match(trigger->slots[slot], reference))
                return true;
    }
    return false;
}

static bool is_taken(const Trigger *trigger, const Selection *selection, uint32_t first_slot,
                     Reference candidate) {
    for (uint32_t slot = first_slot; slot < selection->slot; slot++)
        if (trigger->filled >> slot & 1 && references_match(trigger->slots[slot], candidate))
            return true;
    return false;
}

static void add_option(Combat *combat, const Trigger *trigger, size_t first, Reference candidate) {
    Lists *lists = combat->lists;
    combat->work += (lists->trigger_count + lists->member_count) / 4;
    for (size_t at = first; at < lists->member_count; at++)
        if (references_are_alike(combat->position, lists->members[at], candidate) &&
            !is_singled_out(combat, trigger, candidate) &&
            !is_singled_out(combat, trigger, lists->members[at]))
            return;
    COMBAT_APPEND(combat, lists->members, lists->member_count, lists->member_capacity, candidate);
}

/* Nobody is better off for losing life, unless some ability minds it. */
static bool is_pointless(const Position *position, const Trigger *trigger,
                         const Selection *selection, Reference candidate) {
    uint32_t minded = selection->is_helped ? MINDS_LIFE_GAIN : MINDS_LIFE_LOSS;
    if (trigger->ability->footprint.causes & ON_DAMAGES) minded |= MINDS_PLAYER_DAMAGE;
    return !candidate.number && (candidate.role == trigger->source.role) != selection->is_helped &&
           selection->is_of_life && !selection->chooser && !(position->relevance.minds & minded);
}

/* To tap a permanent so as to untap it could be done for ever. */
static bool undoes_its_cost(const Position *position, const Trigger *trigger, Reference candidate) {
    const Ability *ability = trigger->ability;
    return ability_is_trick(ability) && ability->cost->taps && !ability->cost->actions &&
           references_match(trigger->source, candidate) &&
           trigger->mode->actions->kind == ACT_UNTAP && !trigger->mode->actions->next &&
           !(position->footprint.listens & ability->footprint.causes);
}

static bool is_worth_trying(const Combat *combat, const Trigger *trigger,
                            const Selection *selection, Reference candidate) {
    Reference least = combat->least_target;
    if (!selection->is_target) return true;
    if (undoes_its_cost(combat->position, trigger, candidate)) return false;
    if (combat->only_fighters && !is_in_combat_now(combat->position, candidate)) return false;
    return candidate.role != least.role ? candidate.role > least.role
                                        : candidate.number >= least.number;
}

/* False if the given play leaves the selection open. */
static bool list_given(Combat *combat, const Trigger *trigger, const Selection *selection,
                       uint32_t first_slot) {
    const Play *play = combat->play;
    if (!play || (selection->is_target ? play->target_count == 0 : !play->payment.number))
        return false;
    if (selection->is_target && combat->targets_used == play->target_count)
        return selection->is_optional;
    Reference given = selection->is_target ? play->targets[combat->targets_used++] : play->payment;
    const Player *player = &combat->position->players[given.role];
    Lists *lists = combat->lists;
    bool exists = given.number >= FIRST_NONCREATURE || given.number <= player->creature_count;
    if (exists && is_legal(combat->position, trigger, selection, given) &&
        !is_taken(trigger, selection, first_slot, given)) {
        COMBAT_APPEND(combat, lists->members, lists->member_count, lists->member_capacity, given);
    } else {
        combat->play_fault = selection->is_target ? "that is no legal target for it (601.2c)"
                                                  : "its cost cannot be paid with that (601.2h)";
    }
    return true;
}

/* Those on the side that it is likely to be meant for come first. */
static void list_options(Combat *combat, const Trigger *trigger, const Selection *selection,
                         uint32_t first_slot) {
    const Position *position = combat->position;
    size_t first = combat->lists->member_count;
    arb_magic_role own = trigger->source.role, side = selection->is_helped ? own : role_other(own);
    bool has_player = false;
    for (size_t pass = 0; pass < PLAYER_COUNT; pass++) {
        arb_magic_role role = pass == 0 ? side : role_other(side);
        const Player *player = &position->players[role];
        for (size_t at = 0; at <= player_permanent_count(player); at++) {
            Reference candidate = {role, at ? player_number_at(player, at - 1) : 0};
            if (!is_legal(position, trigger, selection, candidate) ||
                is_taken(trigger, selection, first_slot, candidate) ||
                (has_player && is_pointless(position, trigger, selection, candidate)) ||
                !is_worth_trying(combat, trigger, selection, candidate))
                continue;
            has_player |= !candidate.number;
            add_option(combat, trigger, first, candidate);
        }
    }
}

static arb_magic_role chooser_of(const Combat *combat, const Trigger *trigger,
                                 const Selection *selection, arb_magic_role usual) {
    Scope scope = {combat->position, trigger->source, trigger};
    Cursor player = {0};
    return selection->chooser && noun_next(&scope, selection->chooser, &player) ? player.member.role
                                                                                : usual;
}

bool selections_make(Combat *combat, Trigger *trigger, const Selection *selection,
                     arb_magic_role chooser) {
    Lists *lists = combat->lists;
    bool declined = false;
    for (uint32_t first_slot = 0; selection; selection = selection->next) {
        if (!selection->follows) first_slot = selection->slot;
        declined &= selection->follows;
        size_t first = lists->member_count;
        trigger->filled &= (uint8_t) ~(1U << selection->slot);
        bool is_given = !declined && list_given(combat, trigger, selection, first_slot);
        if (!declined && !is_given) list_options(combat, trigger, selection, first_slot);
        size_t count = lists->member_count - first;
        size_t option =
            (size_t)combat_choose(combat, chooser_of(combat, trigger, selection, chooser),
                                  count + (selection->is_optional && !is_given));
        lists->member_count = first;
        declined = option >= count;
        if (declined && !selection->is_optional) return false;
        if (declined) continue;
        Reference chosen = trigger->slots[selection->slot] = lists->members[first + option];
        trigger->filled |= (uint8_t)(1U << selection->slot);
        if (chosen.number)
            trigger->clock = (uint32_t)most_of(
                trigger->clock, position_permanent(combat->position, chosen)->timestamp);
        if (selection->is_target) notice(combat, (Happening){ON_TARGETED, chosen, trigger->source});
        if (selection->is_target && trigger->ability->is_spell)
            notice(combat, (Happening){ON_SPELL_TARGETS, chosen, trigger->source});
    }
    return true;
}

bool selections_check_targets(Combat *combat, Trigger *trigger, const Selection *selection) {
    const Position *position = combat->position;
    bool had_any = false, has_any = false, is_countered = false;
    for (; selection; selection = selection->next) {
        Reference target = trigger->slots[selection->slot];
        if (!selection->is_target || !(trigger->filled >> selection->slot & 1)) continue;
        had_any = true;
        if (!ability_is_trick(trigger->ability))
            combat_tell(combat, event_between(EVENT_TARGETS, trigger->source, target));
        is_countered |= target.role != trigger->source.role &&
                        rules_of(position, target) & (RULE_WARD | RULE_WARD_OTHER);
        if (is_legal(position, trigger, selection, target) &&
            (!target.number || position_permanent(position, target)->timestamp <= trigger->clock)) {
            has_any = true;
        } else {
            trigger->filled &= (uint8_t) ~(1U << selection->slot);
        }
    }
    if (!is_countered && had_any == has_any) return true;
    Event event = event_of(EVENT_FIZZLES, trigger->source);
    event.amount = is_countered;
    combat_tell(combat, event);
    return false;
}

static bool mode_is_open(const Combat *combat, const Trigger *trigger, const Mode *mode,
                         uint32_t number) {
    if (combat->play && combat->play->mode && combat->play->mode != number) return false;
    return (number == 1 && !mode->next) || selections_are_possible(combat, trigger, mode->targets);
}

bool mode_choose(Combat *combat, Trigger *trigger) {
    uint64_t count = 0;
    uint32_t number = 0;
    for (const Mode *mode = trigger->ability->modes; mode; mode = mode->next)
        count += mode_is_open(combat, trigger, mode, ++number);
    if (count == 0) return false;
    uint64_t option = combat_choose(combat, trigger->source.role, count);
    number = 0;
    for (trigger->mode = trigger->ability->modes; trigger->mode->next;
         trigger->mode = trigger->mode->next)
        if (mode_is_open(combat, trigger, trigger->mode, ++number) && option-- == 0) break;
    return selections_make(combat, trigger, trigger->mode->targets, trigger->source.role);
}
