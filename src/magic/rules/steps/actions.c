#include "magic/rules/steps/actions.h"

#include "magic/model/modifiers.h"
#include "magic/rules/steps/dealing.h"
#include "magic/rules/steps/entering.h"
#include "magic/rules/steps/notice.h"
#include "magic/rules/steps/selection.h"
#include "magic/rules/steps/state_based.h"
#include "magic/rules/text/layers.h"

enum { REPEAT_LIMIT = 100 }; /* of one choice, or of one player's draws */

/* One action as it is carried out. */
typedef struct {
    Combat *combat;
    Trigger *trigger;
    const Action *action;
    Scope scope;
} Deed;

static Permanent *permanent_of(const Deed *deed, Reference reference) {
    return position_permanent(deed->combat->position, reference);
}

static int64_t amount_for(Deed *deed, const Amount *amount, Reference member) {
    deed->scope.affected = member;
    return amount ? amount_value(&deed->scope, amount) : 0;
}

static bool find_source(const Deed *deed, Reference *source) {
    Cursor cursor = {0};
    bool found = noun_next(&deed->scope, deed->action->source, &cursor) && cursor.member.number;
    *source = cursor.member;
    return found;
}

static void change(Deed *deed, Reference member) {
    Combat *combat = deed->combat;
    for (const Change *part = deed->action->changes; part; part = part->next) {
        bool of_size = part->kind == CHANGE_SIZE;
        Modifier modifier = {deed->trigger->source,
                             member,
                             deed->action->duration,
                             0,
                             amount_for(deed, part->power, member),
                             amount_for(deed, part->toughness, member),
                             of_size ? NULL : part};
        combat->trace->out_of_memory |= !modifier_start(combat->position, modifier);
        combat->changed |= of_size ? ASPECT_SIZE : ASPECT_KEYWORDS;
        Event event = event_of(of_size ? EVENT_MODIFIED : EVENT_CHANGED, member);
        event.amount = modifier.power;
        event.toughness = (int32_t)modifier.toughness;
        event.change = part;
        combat_tell(combat, event);
    }
}

static bool put_counters(Deed *deed, Reference member, const char *name, int64_t count) {
    Combat *combat = deed->combat;
    Happening put = {ON_COUNTERS, member, {deed->trigger->source.role}, count, name};
    if (count > 0) put.amount = replacements_apply(combat, put, true);
    put.amount = most_of(put.amount, -permanent_counters(permanent_of(deed, member), name));
    Event event = event_of(EVENT_COUNTERS, member);
    event.amount = put.amount;
    event.counter = name;
    if (put.amount != 0) combat_add(combat, event);
    combat_apply_all(combat);
    if (put.amount > 0) notice(combat, put);
    return count > 0 || count == -AMOUNT_LIMIT ? put.amount != 0
                                               : put.amount == count && count != 0;
}

/* Of each kind that `from` has: as many, or else one. */
static void copy_counters(Deed *deed, Reference from, Reference to, bool as_many) {
    Permanent had = *permanent_of(deed, from);
    const char *names[] = {"+1/+1", "-1/-1", "shield", had.marks[0].name, had.marks[1].name};
    _Static_assert(MARK_KINDS == 2, "a name for each");
    for (size_t at = 0; at < COUNT_OF(names); at++) {
        int64_t count = names[at] ? permanent_counters(&had, names[at]) : 0;
        if (count > 0) put_counters(deed, to, names[at], as_many ? count : 1);
    }
}

static void poison(Combat *combat, arb_magic_role role, int64_t amount) {
    if (amount > 0)
        combat_record(combat, (Event){.kind = EVENT_POISONED, .role = role, .amount = amount});
}

static void proliferate(Deed *deed, Reference member) {
    Combat *combat = deed->combat;
    arb_magic_role chooser = deed->trigger->source.role;
    if (!member.number) {
        if (member.role != chooser && combat->position->players[member.role].poison > 0)
            poison(combat, member.role, 1);
        return;
    }
    const Permanent *permanent = permanent_of(deed, member);
    bool likely = (member.role == chooser) == (permanent->counters >= 0);
    if (permanent_counters(permanent, NULL) > 0 && combat_choose(combat, chooser, 2) != likely)
        copy_counters(deed, member, member, false);
}

static bool tap(Deed *deed, Reference member, bool taps) {
    Permanent *permanent = permanent_of(deed, member);
    if (creature_is(permanent, ARB_MAGIC_TAPPED) == taps) return false;
    if (!taps && put_counters(deed, member, "stun", -1)) return false; /* 122.1d */
    combat_record(deed->combat, event_of(taps ? EVENT_TAPS : EVENT_UNTAPS, member));
    notice(deed->combat,
           (Happening){taps ? ON_TAPPED : ON_UNTAPPED, member, {deed->trigger->source.role}});
    return true;
}

static bool destroy(Deed *deed, Reference member) {
    const Permanent *permanent = permanent_of(deed, member);
    if (creature_has(permanent, ARB_MAGIC_INDESTRUCTIBLE) || permanent->shields > 0) {
        combat_add(deed->combat,
                   event_of(creature_has(permanent, ARB_MAGIC_INDESTRUCTIBLE) ? EVENT_INDESTRUCTIBLE
                                                                              : EVENT_SHIELD_SPENT,
                            member));
        return false;
    }
    add_destruction(deed->combat, event_of(EVENT_DESTROYED, member), !deed->action->flags);
    return true;
}

/* Lands of one kind leave one at a time, but for "all". */
static bool send_away(Deed *deed, Reference member) {
    ActionKind kind = deed->action->kind;
    Permanent *permanent = permanent_of(deed, member);
    if (!noun_is_single(deed->action->noun)) {
        if (kind == ACT_DESTROY || kind == ACT_SACRIFICE)
            permanent->dead_copies += permanent->copies;
        permanent->copies = 0;
    }
    if (kind == ACT_DESTROY) return destroy(deed, member);
    if (kind == ACT_SACRIFICE && permanent->rules & RULE_UNSACRIFICEABLE) return false;
    combat_add(deed->combat, event_of(kind == ACT_SACRIFICE ? EVENT_GIVEN_UP
                                      : kind == ACT_EXILE   ? EVENT_EXILED
                                                            : EVENT_BOUNCED,
                                      member));
    return true;
}

static bool is_there(const Deed *deed, Reference member) {
    const Permanent *permanent = member.number ? permanent_of(deed, member) : NULL;
    if (!permanent) return true;
    return permanent_is_present(permanent) &&
           (!noun_is_single(deed->action->noun) || permanent->timestamp <= deed->trigger->clock);
}

static bool damage(Deed *deed, Reference member) {
    Reference source;
    if (!find_source(deed, &source) ||
        (member.number && !permanent_is_creature(permanent_of(deed, member))))
        return false;
    if (deed->action->kind == ACT_DAMAGE) {
        dealing_add(deed->combat,
                    (Dealing){source, member, amount_for(deed, deed->action->amount, member)});
    } else if (member.number && permanent_is_present(permanent_of(deed, source))) {
        dealing_add(deed->combat,
                    (Dealing){source, member, creature_power(permanent_of(deed, source))});
        dealing_add(deed->combat,
                    (Dealing){member, source, creature_power(permanent_of(deed, member))});
    }
    return true;
}

static bool act_on_player(Deed *deed, Reference player) {
    Combat *combat = deed->combat;
    const Action *action = deed->action;
    int64_t amount = amount_for(deed, action->amount, player);
    switch (action->kind) {
    case ACT_GAIN_LIFE:
        life_gain(combat, (Event){.kind = EVENT_GAINS_LIFE, .role = player.role, .amount = amount});
        break;
    case ACT_LOSE_LIFE: life_lose(combat, player.role, amount); break;
    case ACT_POISON: poison(combat, player.role, amount); break;
    case ACT_CREATE: tokens_create(combat, deed->trigger, action, player.role, amount); break;
    case ACT_DRAW:
        combat_tell(combat, (Event){.kind = EVENT_DRAWS, .role = player.role, .amount = amount});
        combat->position->is_past_a_limit |= amount > REPEAT_LIMIT;
        for (amount = least_of(amount, REPEAT_LIMIT); amount > 0; amount--, combat->batch++)
            notice(combat, (Happening){ON_DRAWS, player, .amount = 1});
        break;
    default: return false;
    }
    return true;
}

static void guard(Deed *deed, Reference member) {
    int32_t *regenerations = &permanent_of(deed, member)->regenerations;
    if (*regenerations < 0) return;
    *regenerations = deed->action->flags ? -1 : *regenerations + 1;
    Event event = event_of(EVENT_GUARDED, member);
    event.amount = *regenerations;
    combat_tell(deed->combat, event);
}

static bool act_on_permanent(Deed *deed, Reference member) {
    const Action *action = deed->action;
    Reference source;
    switch (action->kind) {
    case ACT_CHANGE: change(deed, member); return true;
    case ACT_COUNTERS:
        return put_counters(deed, member, action->name, amount_for(deed, action->amount, member));
    case ACT_MOVE_COUNTERS:
        if (find_source(deed, &source)) copy_counters(deed, source, member, true);
        return true;
    case ACT_STATE:
        permanent_of(deed, member)->states |= action->flags;
        deed->combat->changed |= ASPECT_MARKS;
        return true;
    case ACT_DESTROY:
    case ACT_SACRIFICE:
    case ACT_EXILE:
    case ACT_BOUNCE: return send_away(deed, member);
    case ACT_TAP:
    case ACT_UNTAP: return tap(deed, member, action->kind == ACT_TAP);
    case ACT_REGENERATE: guard(deed, member); return true;
    case ACT_REMOVE_FROM_COMBAT:
        if (is_in_combat_now(deed->combat->position, member))
            combat_record(deed->combat, event_of(EVENT_LEAVES_COMBAT, member));
        return true;
    default: return false;
    }
}

/* A card that has died can still be moved on, which changes only what its loss counts for. */
static bool act_on_dead(Deed *deed, Reference member) {
    Permanent *card = permanent_of(deed, member);
    ActionKind kind = deed->action->kind;
    if (permanent_is_present(card) || creature_is(card, ARB_MAGIC_TOKEN) ||
        !noun_is_single(deed->action->noun))
        return false;
    if (kind == ACT_RETURN &&
        (card->zone == ZONE_GRAVEYARD ? deed->trigger->happening.on & ON_DIES
                                      : card->zone == ZONE_EXILE && deed->action->source)) {
        permanent_return(deed->combat, deed->trigger, deed->action, member,
                         amount_for(deed, deed->action->amount, member));
        return true;
    }
    if (!(deed->trigger->happening.on & ON_DIES) || card->zone != ZONE_GRAVEYARD ||
        (kind != ACT_BOUNCE && kind != ACT_EXILE))
        return false;
    card->zone = kind == ACT_BOUNCE ? ZONE_HAND_LATER : ZONE_EXILE_LATER;
    return true;
}

static bool act_on(Deed *deed, Reference member) {
    if (!is_there(deed, member)) return act_on_dead(deed, member);
    switch (deed->action->kind) {
    case ACT_DAMAGE:
    case ACT_FIGHT: return damage(deed, member);
    case ACT_PROLIFERATE: proliferate(deed, member); return true;
    default: return member.number ? act_on_permanent(deed, member) : act_on_player(deed, member);
    }
}

/* Who is affected is settled before anything is done to any of them (608.2c). */
static bool act_on_all(Deed *deed) {
    Combat *combat = deed->combat;
    Lists *lists = combat->lists;
    size_t first = lists->member_count;
    for (Cursor cursor = {0}; noun_next(&deed->scope, deed->action->noun, &cursor);)
        COMBAT_APPEND(combat, lists->members, lists->member_count, lists->member_capacity,
                      cursor.member);
    bool done = false;
    combat->batch++;
    deed->scope.in_layers = !noun_is_single(deed->action->noun);
    if (deed->scope.in_layers) layers_note_sizes(combat->position);
    for (size_t at = first, end = lists->member_count; at < end; at++)
        done |= act_on(deed, lists->members[at]);
    lists->member_count = first;
    dealing_finish(combat, false);
    departures_happen(combat);
    replacements_finish(combat);
    if (done && (deed->action->kind == ACT_EXILE || deed->action->kind == ACT_BOUNCE))
        notice(combat, (Happening){ON_CARDS_MOVE, {deed->trigger->source.role}});
    return done;
}

static arb_magic_role chooser_of(const Deed *deed) {
    Cursor cursor = {0};
    return noun_next(&deed->scope, deed->action->noun, &cursor) ? cursor.member.role
                                                                : deed->trigger->source.role;
}

/* Each player chooses for itself, the active player first (101.4). Doing a part does not count as
 * doing it (118.12). */
static bool choose(Deed *deed) {
    const Action *action = deed->action;
    bool done = false;
    for (Cursor player = {0}; noun_next(&deed->scope, action->noun, &player);) {
        int64_t times = action->amount ? amount_for(deed, action->amount, player.member) : 1;
        deed->combat->position->is_past_a_limit |= times > REPEAT_LIMIT;
        deed->trigger->chooser = player.member.role;
        for (times = least_of(times, REPEAT_LIMIT); times > 0; times--) {
            if (!selections_make(deed->combat, deed->trigger, action->selections,
                                 player.member.role) ||
                !selections_check_targets(deed->combat, deed->trigger, action->selections))
                break;
            actions_carry_out(deed->combat, deed->trigger, action->body);
        }
        done |= times <= 0;
    }
    return done;
}

static bool carry_out(Deed *deed) {
    Combat *combat = deed->combat;
    Trigger *trigger = deed->trigger;
    const Action *action = deed->action;
    switch (action->kind) {
    case ACT_CHOOSE: return choose(deed);
    case ACT_MAY:
    case ACT_IF: {
        bool holds = condition_holds(&deed->scope, action->test), was_done = trigger->done;
        if (holds && action->kind == ACT_MAY)
            holds = combat_choose(combat, chooser_of(deed), 2) == 0;
        if (!holds && action->kind == ACT_MAY)
            combat_tell(combat, event_of(EVENT_DECLINES, (Reference){chooser_of(deed)}));
        trigger->done = true;
        actions_carry_out(combat, trigger, holds ? action->body : action->otherwise);
        return action->test && action->test->kind == TEST_DONE ? was_done : holds && trigger->done;
    }
    case ACT_AT_END_OF_COMBAT: {
        Memory memory = {MEMORY_DELAYED, *trigger};
        memory.trigger.delayed = action->body;
        combat_remember(combat, memory);
        return true;
    }
    case ACT_REPLACE:
        combat_remember(combat,
                        (Memory){MEMORY_REPLACEMENT, {action->token->abilities, trigger->source}});
        return true;
    case ACT_OFF_BOARD:
        for (uint32_t on = ON_CARDS_MOVE; on <= ON_OTHER_ACTION; on <<= 1)
            if (action->flags & on) notice(combat, (Happening){on, {trigger->source.role}});
        return true;
    case ACT_AFTER_COMBAT:
    case ACT_UNREAD: return true;
    default: return act_on_all(deed);
    }
}

void actions_carry_out(Combat *combat, Trigger *trigger, const Action *action) {
    for (; action && !combat->trace->out_of_memory; action = action->next) {
        Deed deed = {combat, trigger, action, {combat->position, trigger->source, trigger}};
        trigger->done = carry_out(&deed);
    }
}

bool replacements_finish(Combat *combat) {
    bool acted = false;
    Lists *lists = combat->lists;
    for (size_t at = lists->stack_size;
         combat->position->relevance.replaced_cues && at < lists->trigger_count;) {
        Trigger trigger = lists->triggers[at];
        if (trigger.ability->kind != ABILITY_REPLACEMENT) {
            at++;
            continue;
        }
        memmove(&lists->triggers[at], &lists->triggers[at + 1],
                (--lists->trigger_count - at) * sizeof trigger);
        actions_carry_out(combat, &trigger, trigger.ability->modes->actions);
        acted = true;
    }
    return acted;
}
