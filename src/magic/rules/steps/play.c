#include "magic/rules/steps/play.h"

#include "magic/rules/declare/block_check.h"
#include "magic/rules/fight/combatant.h"
#include "magic/rules/steps/crew.h"
#include "magic/rules/steps/declarations.h"
#include "magic/rules/steps/notice.h"
#include "magic/rules/steps/priority.h"
#include "magic/rules/steps/stack.h"
#include "magic/rules/steps/state_based.h"
#include "magic/rules/steps/statics.h"

/* One that was made at the beginning of combat may attack if it has haste. Of several that are
 * alike, the first ones go. */
static void send_new_tokens(Combat *combat) {
    Position *position = combat->position;
    Player *player = &position->players[ARB_MAGIC_ATTACKING];
    for (size_t at = 0; combat->has_made_tokens && at < player->creature_count; at++) {
        Permanent *token = &player->creatures[at];
        if (!creature_is(token, STATE_MADE) || attack_obstacle(token) ||
            (at > 0 && permanents_are_alike(token, token - 1)))
            continue;
        if (creature_has(token, ARB_MAGIC_MUST_ATTACK) ||
            combat_choose(combat, ARB_MAGIC_ATTACKING, 2) == 0)
            token->states &= ~(uint32_t)ARB_MAGIC_HOME;
    }
}

static void begin_combat(Combat *combat) {
    combat->at_beginning = true;
    if (combat->tells) layers_tell(combat);
    /* A Vehicle that is crewed before combat is a creature for what triggers at its beginning. */
    if (position_has_beginning_triggers(combat->position)) {
        vehicles_crew(combat, ARB_MAGIC_ATTACKING, true);
        stack_resolve(combat);
    }
    if (!combat->position->skips_opening && !combat->position->skips_beginning)
        notice(combat, (Happening){ON_COMBAT, {ARB_MAGIC_ATTACKING}});
    stack_resolve(combat);
    send_new_tokens(combat);
    vehicles_crew(combat, ARB_MAGIC_ATTACKING, false);
    stack_resolve(combat);
    combat->at_beginning = false;
}

static arb_status check_attack(const Player *player, Refusal *error) {
    TRY(attack_check(player, error));
    TRY(attack_check_text(player, error));
    return bands_check(player, error);
}

static void notice_attackers(Combat *combat) {
    const Player *player = &combat->position->players[ARB_MAGIC_ATTACKING];
    combat->batch++;
    for (uint32_t number = 1; number <= player->creature_count; number++) {
        const Permanent *creature = &player->creatures[number - 1];
        Reference attacker = {ARB_MAGIC_ATTACKING, number};
        if (!creature_attacks(creature)) continue;
        if (creature_is(creature, ARB_MAGIC_TAPPED))
            notice(combat, (Happening){ON_TAPPED, attacker, {ARB_MAGIC_ATTACKING}});
        notice(combat, (Happening){ON_ATTACKS, attacker, {ARB_MAGIC_DEFENDING}, 1});
    }
}

arb_status play_opening(Combat *combat, Refusal *error) {
    Position *position = combat->position;
    Player *player = &position->players[ARB_MAGIC_ATTACKING];
    combat->phase = ARB_MAGIC_PHASE_ATTACKERS;
    if (!position_is_plain(position)) begin_combat(combat);
    if (combat_is_over(combat)) return ARB_OK;
    arb_status status = error ? check_attack(player, error) : ARB_OK;
    combat->illegal = status != ARB_OK;
    TRY(status);
    trace_attackers(position, combat->trace);
    player->has_attacked = true;
    combat_apply_all(combat);
    combat->changed |= ASPECT_COMBAT;
    layers_refresh(combat);
    if (!position->skips_opening) notice_attackers(combat);
    /* The defender may crew in response to the triggers, or after them. */
    if (combat->lists->trigger_count > 0 && stack_fill(combat))
        vehicles_crew(combat, ARB_MAGIC_DEFENDING, true);
    priority_start(combat, !position->skips_opening || position->plays);
    stack_resolve(combat);
    vehicles_crew(combat, ARB_MAGIC_DEFENDING, true);
    if (combat->lists->trigger_count > 0) stack_resolve(combat);
    return plays_check(combat, error);
}

/* A token of the defender's could not be given its block before it was made. */
static void settle_more_blocks(Position *position) {
    Player *defender = &position->players[ARB_MAGIC_DEFENDING];
    size_t kept = 0;
    for (size_t at = 0; at < position->more_block_count; at++) {
        MoreBlock block = position->more_blocks[at];
        if (block.blocker > defender->creature_count) continue;
        uint32_t *first = &defender->creatures[block.blocker - 1].blocks;
        if (*first) position->more_blocks[kept++] = block;
        if (!*first) *first = block.attacker;
    }
    position->more_block_count = kept;
}

static void notice_blocks(Combat *combat) {
    Position *position = combat->position;
    Player *players = position->players;
    for (size_t pass = 0; pass < 2; pass++) {
        for (uint32_t number = 1; number <= players[ARB_MAGIC_ATTACKING].creature_count; number++) {
            Reference attacker = {ARB_MAGIC_ATTACKING, number}, blocker = {ARB_MAGIC_DEFENDING};
            Permanent *creature = position_permanent(position, attacker);
            if (!creature_attacks(creature)) continue;
            if (pass == 1 && !creature->blocked)
                notice(combat, (Happening){ON_UNBLOCKED, attacker});
            while ((pass == 0 || creature->blocked) &&
                   ++blocker.number <= players[ARB_MAGIC_DEFENDING].creature_count) {
                if (!creatures_meet(position, number, blocker.number)) continue;
                creature->blocked = true;
                if (pass == 0) break;
                notice(combat, (Happening){ON_BLOCKS, blocker, attacker, 1});
                notice(combat, (Happening){ON_BLOCKED, attacker, blocker, 1});
            }
        }
        layers_refresh(combat);
        if (!(position->footprint.listens & ON_BLOCKING_STEP)) return;
    }
}

static void declare_blockers(Combat *combat) {
    Position *position = combat->position;
    if (combat->tells || position_is_plain(position)) trace_blockers(position, combat->trace);
    if (position_is_plain(position)) trace_block_triggers(position, combat->trace);
    combat_apply_all(combat);
    if (position_is_plain(position)) return;
    position->has_blocked = true;
    combat->changed |= ASPECT_COMBAT;
    combat->batch++;
    notice_blocks(combat);
}

static void combat_damage(Combat *combat, Assignment *assignment) {
    damage_assign_and_deal(assignment, combat);
    if (!position_is_plain(combat->position)) return;
    state_based_actions(combat);
    if (!combat_is_over(combat)) damage_trigger_poisonous(assignment, combat);
}

static void end_of_combat(Combat *combat) {
    const Player *player = &combat->position->players[ARB_MAGIC_ATTACKING];
    if (!position_is_plain(combat->position)) {
        notice(combat, (Happening){ON_END_OF_COMBAT, {ARB_MAGIC_ATTACKING}});
        stack_add_delayed(combat);
        return;
    }
    for (uint32_t number = 1; number <= player->creature_count; number++) {
        Combatant attacker = combatant_of(&player->creatures[number - 1], 0, 1);
        if (creature_attacks(attacker.creature) && combatant_has(&attacker, ARB_MAGIC_DECAYED))
            trace_death(combat->trace, (Event){combat->phase, EVENT_SACRIFICED, .creature = number},
                        combatant_return(&attacker, false));
    }
    combat_apply_all(combat);
}

/* Nothing stops the block of a duel but the blocker's being gone. */
static void excuse_the_dead(Player *defender) {
    for (size_t at = 0; at < defender->creature_count; at++)
        if (defender->creatures[at].fate != ARB_MAGIC_SURVIVES) defender->creatures[at].blocks = 0;
}

arb_status play_from_blocks(Combat *combat, Assignment *assignment, Refusal *error) {
    if (combat_is_over(combat)) return ARB_OK;
    settle_more_blocks(combat->position);
    arb_status status = error ? blocks_check(combat->position, error) : ARB_OK;
    combat->illegal = status != ARB_OK;
    TRY(status);
    if (!combat->can_lose) excuse_the_dead(&combat->position->players[ARB_MAGIC_DEFENDING]);
    for (combat->phase = ARB_MAGIC_PHASE_BLOCKERS; !combat_is_over(combat); combat->phase++) {
        size_t before = combat->trace->count;
        bool has_step = combat->phase != ARB_MAGIC_PHASE_END;
        switch (combat->phase) {
        case ARB_MAGIC_PHASE_BLOCKERS: declare_blockers(combat); break;
        case ARB_MAGIC_PHASE_FIRST_STRIKE:
            has_step = damage_note_first_strikers(combat);
            if (has_step || assignment->given->count > 0) combat_damage(combat, assignment);
            break;
        case ARB_MAGIC_PHASE_DAMAGE: combat_damage(combat, assignment); break;
        default: end_of_combat(combat);
        }
        priority_start(combat, has_step);
        if (combat->trace->count > before || combat->lists->trigger_count > 0 ||
            combat->phase == ARB_MAGIC_PHASE_BLOCKERS || combat->has_priority)
            stack_resolve(combat);
        TRY(plays_check(combat, error));
        if (combat->phase == ARB_MAGIC_PHASE_END) break;
    }
    return ARB_OK;
}
