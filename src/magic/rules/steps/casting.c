#include "magic/rules/steps/casting.h"

#include "core/list.h"
#include "magic/rules/steps/actions.h"
#include "magic/rules/steps/dealing.h"
#include "magic/rules/steps/notice.h"
#include "magic/rules/steps/selection.h"
#include "magic/rules/text/evaluate.h"

static Trigger trigger_of(const Combat *combat, const Holding *holding) {
    return (Trigger){holding->ability, holding->holder, .batch = combat->batch,
                     .clock = combat->position->clock};
}

static bool mana_is_free(const Position *position, const Trigger *trigger) {
    return position->players[trigger->source.role].pays_no_mana &&
           (trigger->ability->kind == ABILITY_OF_HAND || position->plays);
}

static bool can_pay(const Position *position, const Trigger *trigger, const Cost *way) {
    const Player *player = &position->players[trigger->source.role];
    if (way->life > 0 && way->life > player->life) return false;
    return mana_is_free(position, trigger) ? way == trigger->ability->cost
                                           : mana_covers(&player->mana, &way->mana);
}

static uint64_t ways_to_pay(const Position *position, const Trigger *trigger) {
    uint64_t ways = 0;
    for (const Cost *way = trigger->ability->cost; way; way = way->other)
        ways += can_pay(position, trigger, way);
    return ways;
}

static bool can_carry_out(const Combat *combat, const Trigger *trigger, const Action *action) {
    const Permanent *source = position_permanent(combat->position, trigger->source);
    Scope scope = {combat->position, trigger->source, trigger};
    for (; action; action = action->next) {
        if (action->kind == ACT_CHOOSE &&
            !selections_are_possible(combat, trigger, action->selections))
            return false;
        if (action->kind == ACT_COUNTERS &&
            permanent_counters(source, action->name) < -amount_value(&scope, action->amount))
            return false;
        if (action->kind == ACT_SACRIFICE && source->rules & RULE_UNSACRIFICEABLE) return false;
    }
    return true;
}

static const char *cost_obstacle(const Combat *combat, Trigger trigger) {
    const Cost *cost = trigger.ability->cost;
    const Permanent *source = position_permanent(combat->position, trigger.source);
    const Player *player = &combat->position->players[trigger.source.role];
    int64_t cards;
    if (cost->taps && creature_is(source, ARB_MAGIC_TAPPED)) return "it is tapped (107.5)";
    if (cost->untaps && !creature_is(source, ARB_MAGIC_TAPPED)) return "it is untapped (107.6)";
    if ((cost->taps || cost->untaps) && permanent_is_creature(source) &&
        creature_is(source, ARB_MAGIC_SUMMONING_SICK) && !creature_has(source, ARB_MAGIC_HASTE))
        return "it is summoning sick and has no haste (302.6)";
    if (ways_to_pay(combat->position, &trigger) == 0)
        return "its player has not the mana or life left (601.2h)";
    player_fact(player, HAND_FACT, &cards);
    trigger.chooser = trigger.source.role;
    uint32_t taken = cost->discards + (trigger.ability->kind == ABILITY_OF_HAND ? 1U : 0U);
    if ((player->discards + cost->discards > 0 &&
         cards < player->discards + player->cards_played + taken) ||
        !can_carry_out(combat, &trigger, cost->actions))
        return "its cost cannot be paid (601.2h)";
    return NULL;
}

const char *trick_obstacle(const Combat *combat, const Holding *holding) {
    const Ability *ability = holding->ability;
    const Permanent *source = position_permanent(combat->position, holding->holder);
    Trigger trigger = trigger_of(combat, holding);
    if (ability->kind == ABILITY_OF_HAND ? !creature_is(source, STATE_IN_HAND)
                                         : !holding->is_active)
        return ability->kind == ABILITY_OF_HAND ? "it has been played already"
                                                : "it is gone, or has lost the ability";
    if (creature_is(source, STATE_SUPPOSED) && holding->holder.role == ARB_MAGIC_ATTACKING &&
        !combat->position->has_blocked)
        return "it is held back until blocks are declared";
    if (ability_effect_is_unread(ability)) return "its text was not read";
    if (source->rules & RULE_NO_ACTIVATION) return "its abilities can't be activated (602.5)";
    const char *obstacle = cost_obstacle(combat, trigger);
    if (obstacle) return obstacle;
    if (!condition_holds(&(Scope){combat->position, holding->holder, &trigger},
                         ability->condition) ||
        (ability->once_each_turn && has_triggered(combat->position, &trigger)))
        return "its text does not allow that now (602.5)";
    for (const Mode *mode = ability->modes; mode; mode = mode->next)
        if (selections_are_possible(combat, &trigger, mode->targets)) return NULL;
    return "it has no legal target (601.2c)";
}

static const Cost *choose_way(Combat *combat, const Trigger *trigger) {
    uint64_t option =
        combat_choose(combat, trigger->source.role, ways_to_pay(combat->position, trigger));
    const Cost *way = trigger->ability->cost;
    while (!can_pay(combat->position, trigger, way) || option-- > 0) way = way->other;
    return way;
}

/* The greatest X comes first. With free mana there is none to choose. False if a given X is too
 * great. */
static bool pay_mana(Combat *combat, Trigger *trigger, const Cost *way) {
    Mana *pool = &combat->position->players[trigger->source.role].mana;
    uint32_t x_count = trigger->ability->cost->x_count;
    int32_t given = combat->play && x_count ? combat->play->x : -1;
    trigger->keyword_n = (int32_t)most_of(given, 0);
    if (mana_is_free(combat->position, trigger)) return true;
    mana_spend(pool, &way->mana);
    if (x_count == 0) return true;
    uint32_t most = mana_total(pool) / x_count;
    if (given < 0)
        trigger->keyword_n =
            (int32_t)(most - combat_choose(combat, trigger->source.role, most + 1));
    if ((uint32_t)trigger->keyword_n > most) return false;
    pool->of[ANY_MANA] -= (uint8_t)((uint32_t)trigger->keyword_n * x_count);
    return true;
}

/* False if one part has used up what another needed. */
static bool pay_the_rest(Combat *combat, Trigger *trigger, const Cost *way) {
    const Cost *cost = trigger->ability->cost;
    arb_magic_role role = trigger->source.role;
    combat->position->players[role].discards += cost->discards;
    if (cost->taps || cost->untaps) {
        combat_record(combat, event_of(cost->taps ? EVENT_TAPS : EVENT_UNTAPS, trigger->source));
        notice(combat, (Happening){cost->taps ? ON_TAPPED : ON_UNTAPPED, trigger->source, {role}});
    }
    life_lose(combat, role, way->life);
    bool is_paid = true;
    for (const Action *part = cost->actions; part; part = part->next) {
        Action alone = *part;
        alone.next = NULL;
        actions_carry_out(combat, trigger, &alone);
        is_paid &= part->kind != ACT_CHOOSE || trigger->done;
    }
    combat->position->players[role].cards_played += trigger->ability->kind == ABILITY_OF_HAND;
    Permanent *card = position_permanent(combat->position, trigger->source);
    if (trigger->ability->kind == ABILITY_OF_HAND) card->states ^= STATE_IN_HAND | STATE_PLAYED;
    if (trigger->ability->footprint.causes & ON_CARDS_MOVE)
        notice(combat, (Happening){ON_CARDS_MOVE, {role}});
    return is_paid;
}

static void tell_play(Combat *combat, const Trigger *trigger) {
    Event event =
        event_of(trigger->ability->is_spell ? EVENT_CASTS : EVENT_ACTIVATES, trigger->source);
    event.ability = trigger->ability;
    event.amount = trigger->keyword_n;
    event.responds = combat->lists->stack_size > 0;
    for (const Mode *mode = trigger->ability->modes; mode != trigger->mode->next; mode = mode->next)
        event.toughness++;
    combat_tell(combat, event);
    for (const Selection *target = trigger->mode->targets; target; target = target->next)
        if (target->is_target && trigger->filled >> target->slot & 1)
            combat_tell(combat,
                        event_between(EVENT_AIMS, trigger->source, trigger->slots[target->slot]));
}

/* It goes under whatever its playing has triggered (603.3). */
static void put_on_stack(Combat *combat, Trigger trigger) {
    Lists *lists = combat->lists;
    COMBAT_APPEND(combat, lists->triggers, lists->trigger_count, lists->trigger_capacity, trigger);
    if (combat->trace->out_of_memory) return;
    Trigger *place = &lists->triggers[lists->stack_size++];
    memmove(place + 1, place, (lists->trigger_count - lists->stack_size) * sizeof trigger);
    *place = trigger;
}

bool trick_play(Combat *combat, const Holding *holding) {
    combat->batch++;
    Trigger trigger = trigger_of(combat, holding);
    const Cost *way = choose_way(combat, &trigger);
    if (!pay_mana(combat, &trigger, way)) {
        combat->play_fault = "its player has not the mana left for that X (601.2h)";
        return false;
    }
    if (!mode_choose(combat, &trigger)) return false;
    tell_play(combat, &trigger);
    combat->by_ability = true;
    bool is_paid = pay_the_rest(combat, &trigger, way);
    combat->by_ability = false;
    if (!is_paid && combat->play && !combat->play_fault)
        combat->play_fault = "its cost cannot be paid (601.2h)";
    if (!is_paid) return false;
    if (trigger.ability->once_each_turn)
        combat_remember(combat, (Memory){MEMORY_TRIGGERED, trigger});
    notice(combat, (Happening){trigger.ability->is_spell ? ON_CASTS : ON_ACTIVATES,
                               {trigger.source.role},
                               trigger.source,
                               1});
    put_on_stack(combat, trigger);
    combat->position->play_count++;
    combat->resolved++;
    return true;
}
