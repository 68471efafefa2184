#include "magic/rules/steps/stack.h"

#include "magic/model/footprint.h"
#include "magic/rules/steps/actions.h"
#include "magic/rules/steps/priority.h"
#include "magic/rules/steps/selection.h"
#include "magic/rules/steps/state_based.h"
#include "magic/rules/text/sums.h"

enum { ASPECTS_OF_PRESENCE = ASPECT_CREATURES | ASPECT_NONCREATURES };
enum { ORDER_LIMIT = 64 }; /* triggers whose order is chosen */

void stack_add_delayed(Combat *combat) {
    Lists *lists = combat->lists;
    for (size_t at = 0; at < combat->position->memory_count; at++) {
        const Memory *memory = &combat->position->memories[at];
        if (memory->kind == MEMORY_DELAYED)
            COMBAT_APPEND(combat, lists->triggers, lists->trigger_count, lists->trigger_capacity,
                          memory->trigger);
    }
}

static bool is_idle(const Combat *combat, const Ability *ability) {
    return combat->only_scores && combat->phase >= ARB_MAGIC_PHASE_DAMAGE &&
           !ability_matters_late(&combat->position->relevance, ability);
}

/* With what it can set off in turn, and what the static abilities make of its changes. */
static Footprint whole_footprint(const Combat *combat, const Ability *ability) {
    const Position *position = combat->position;
    if (is_idle(combat, ability)) return (Footprint){0};
    Footprint print = ability->footprint;
    print.reads = print.resolving_reads;
    if (print.causes & position->relevance.keyword_cues ||
        print.causes & position->footprint.listens & ON_ENTERS)
        footprint_add(&print, position->footprint);
    for (uint32_t followed = 0; print.causes & position->footprint.listens & ~followed;) {
        followed = print.causes;
        for (size_t at = 0; at < position->holding_count; at++)
            if (position->holdings[at].ability->footprint.listens & followed)
                footprint_add(&print, position->holdings[at].ability->footprint);
    }
    /* The abilities that replace or wait for what it causes must be there at the time. */
    if (print.causes & position->footprint.listens) print.reads |= ASPECTS_OF_PRESENCE;
    if (print.writes & (position->relevance.statics.reads | ASPECTS_OF_PRESENCE)) {
        print.writes |= position->relevance.statics.writes;
        print.writes |= position->relevance.statics.harms ? ASPECT_CREATURES : 0;
        print.reads |= position->relevance.statics.harms ? ASPECT_SIZE : 0;
    }
    return print;
}

static bool are_interchangeable(const Position *position, const Trigger *one,
                                const Trigger *other) {
    return one->ability == other->ability && one->delayed == other->delayed &&
           one->happening.amount == other->happening.amount && one->keyword_n == other->keyword_n &&
           (references_match(one->source, other->source) ||
            references_are_alike(position, one->source, other->source)) &&
           (!(one->ability->footprint.reads & ASPECT_HAPPENING) ||
            (references_match(one->happening.subject, other->happening.subject) &&
             references_match(one->happening.other, other->happening.other)) ||
            (references_match(one->happening.subject, one->source) &&
             references_match(other->happening.subject, other->source) &&
             !references_match(one->source, other->source) && !position->has_blocked));
}

static void swap(Trigger *one, Trigger *other) {
    Trigger kept = *one;
    *one = *other;
    *other = kept;
}

/* Moves to the end those whose order can matter, and returns the first of them. */
static Trigger *gather_dependent(const Combat *combat, Trigger *first, Trigger *end) {
    uint32_t read = 0, read_twice = 0, written = 0, written_twice = 0;
    for (const Trigger *trigger = first; trigger < end; trigger++) {
        Footprint print = whole_footprint(combat, trigger->ability);
        read_twice |= read & print.reads;
        written_twice |= written & print.writes;
        read |= print.reads;
        written |= print.writes;
    }
    Trigger *dependent = end;
    for (Trigger *trigger = end; read & written && trigger-- > first;) {
        Footprint print = whole_footprint(combat, trigger->ability);
        if (print.reads & (written_twice | (written & ~print.writes)) ||
            print.writes & (read_twice | (read & ~print.reads)))
            swap(trigger, --dependent);
    }
    return dependent;
}

static bool are_all_interchangeable(const Position *position, const Trigger *first,
                                    const Trigger *end) {
    for (const Trigger *trigger = first; trigger < end; trigger++)
        if (!are_interchangeable(position, first, trigger)) return false;
    return true;
}

/* Each player orders its own (603.3b). */
static void choose_order(Combat *combat, Trigger *first, Trigger *end) {
    if (end - first < 2) return;
    first = gather_dependent(combat, first, end);
    if (are_all_interchangeable(combat->position, first, end)) return;
    combat->inexact |= end - first > ORDER_LIMIT;
    for (; first + 1 < end && end - first <= ORDER_LIMIT; first++) {
        Trigger *distinct = first + 1;
        for (Trigger *trigger = distinct; trigger < end; trigger++) {
            const Trigger *earlier = first;
            while (earlier < distinct && !are_interchangeable(combat->position, earlier, trigger))
                earlier++;
            if (earlier == distinct) swap(trigger, distinct++);
        }
        swap(first,
             first + combat_choose(combat, first->source.role, (uint64_t)(distinct - first)));
    }
}

static bool condition_is_met(const Combat *combat, const Trigger *trigger) {
    return trigger->delayed || ability_is_trick(trigger->ability) ||
           condition_holds(&(Scope){combat->position, trigger->source, trigger},
                           trigger->ability->condition);
}

/* The active player's go on first (603.3b). Choosing targets may set off more, which go on next. */
static void put_on_stack(Combat *combat) {
    Lists *lists = combat->lists;
    size_t first = lists->stack_size, active_end = first, end = lists->trigger_count, kept = first;
    for (size_t at = first; at < end; at++)
        if (lists->triggers[at].source.role == ARB_MAGIC_ATTACKING)
            swap(&lists->triggers[active_end++], &lists->triggers[at]);
    choose_order(combat, lists->triggers + first, lists->triggers + active_end);
    choose_order(combat, lists->triggers + active_end, lists->triggers + end);
    lists->stack_size = end;
    for (size_t at = first; at < end && combat->work < WORK_LIMIT; at++) {
        Trigger trigger = lists->triggers[at];
        combat->is_indifferent = is_idle(combat, trigger.ability);
        if (condition_is_met(combat, &trigger) &&
            (trigger.delayed || mode_choose(combat, &trigger)))
            lists->triggers[kept++] = trigger;
    }
    combat->is_indifferent = false;
    memmove(lists->triggers + kept, lists->triggers + end,
            (lists->trigger_count - end) * sizeof(Trigger));
    lists->trigger_count -= end - kept;
    lists->stack_size = kept;
}

static void resolve(Combat *combat, Trigger trigger) {
    if (!condition_is_met(combat, &trigger)) return;
    Event event =
        event_of(trigger.ability->is_spell ? EVENT_RESOLVES : EVENT_TRIGGERS, trigger.source);
    event.ability = trigger.ability;
    combat_tell(combat, event);
    combat->by_ability = true;
    combat->is_indifferent = is_idle(combat, trigger.ability);
    if (trigger.delayed) {
        actions_carry_out(combat, &trigger, trigger.delayed);
    } else if (selections_check_targets(combat, &trigger, trigger.mode->targets)) {
        actions_carry_out(combat, &trigger, trigger.mode->actions);
    }
    combat->by_ability = combat->is_indifferent = false;
}

bool stack_fill(Combat *combat) {
    Lists *lists = combat->lists;
    replacements_finish(combat);
    do {
        state_based_actions(combat);
    } while (!combat_is_over(combat) && combat->work < WORK_LIMIT && replacements_finish(combat));
    while (lists->stack_size < lists->trigger_count && !combat_is_over(combat) &&
           lists->trigger_count < RESOLUTION_LIMIT)
        put_on_stack(combat);
    combat->position->is_past_a_limit |= combat->work >= WORK_LIMIT;
    return !combat_is_over(combat) && lists->trigger_count > 0;
}

/* The players play what they like, and then both pass (117.4). */
static bool stack_awaits_resolving(Combat *combat) {
    bool has_objects = stack_fill(combat);
    while (combat->has_priority && !combat_is_over(combat) && priority_offer(combat))
        has_objects = stack_fill(combat);
    return has_objects && !combat_is_over(combat);
}

void stack_resolve(Combat *combat) {
    Lists *lists = combat->lists;
    for (size_t resolved = 0; stack_awaits_resolving(combat); resolved++) {
        if (resolved == RESOLUTION_LIMIT || lists->trigger_count >= RESOLUTION_LIMIT ||
            combat->work >= WORK_LIMIT) {
            combat->position->is_past_a_limit = true;
            lists->stack_size = lists->trigger_count = 0;
            return;
        }
        lists->trigger_count = --lists->stack_size;
        combat->resolved++;
        resolve(combat, lists->triggers[lists->stack_size]);
    }
}
