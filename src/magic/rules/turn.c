#include "magic/rules/turn.h"

#include "magic/model/check.h"
#include "magic/model/modifiers.h"
#include "magic/rules/fight/combatant.h"
#include "magic/rules/text/layers.h"
#include "magic/rules/text/relevance.h"

#include <assert.h>
#include <stdlib.h>

static void die(Permanent *creature) {
    Combatant combatant = combatant_of(creature, 0, 1);
    Return back = combatant_return(&combatant, false);
    creature->fate = ARB_MAGIC_DIES;
    creature->states &= ~(uint32_t)STATE_FLEETING;
    if (back.persist || back.undying) creature_come_back(creature, back.undying);
}

/* -1/-1 counters outlast the bonus that kept a creature alive (514.3a, 704.5f). */
static bool check_toughness(Position *position, arb_magic_role role) {
    bool died = false;
    for (uint32_t number = 1; number <= position->players[role].creature_count; number++) {
        Permanent *creature = position_permanent(position, (Reference){role, number});
        bool lasts = creature_toughness(creature) > 0 || !permanent_is_creature(creature);
        if (!permanent_is_present(creature) || (lasts && !creature_is(creature, STATE_FLEETING)))
            continue;
        modifiers_end_for(position, (Reference){role, number});
        die(creature);
        died = true;
    }
    return died;
}

static void detach_from_the_dead(Position *position) {
    for (Reference at = {0}; position_next(position, &at);) {
        Permanent *permanent = position_permanent(position, at);
        if (!permanent->bearer.number ||
            permanent_is_present(position_permanent(position, permanent->bearer)))
            continue;
        permanent->bearer = (Reference){0};
        if (permanent->kinds & KIND_AURA) permanent->fate = ARB_MAGIC_DIES;
    }
}

static bool cleanup_step(Position *position) {
    modifiers_end_turn(position);
    for (bool died = true; died;) {
        if (!position_is_plain(position)) {
            detach_from_the_dead(position);
            if (!layers_apply(position)) return false;
        }
        died = check_toughness(position, ARB_MAGIC_ATTACKING);
        died |= check_toughness(position, ARB_MAGIC_DEFENDING);
    }
    modifiers_drop_ended(position);
    return true;
}

/* A stun counter is removed in place of untapping (122.1d). */
static void untap(Permanent *permanent) {
    if (!creature_is(permanent, ARB_MAGIC_TAPPED) || permanent->rules & RULE_STAYS_TAPPED) return;
    if (permanent_counters(permanent, "stun") > 0) {
        permanent_add_counters(permanent, "stun", -1);
    } else {
        permanent->states &= ~(uint32_t)ARB_MAGIC_TAPPED;
    }
}

/* Summoning sickness ends in its controller's turn (302.6). Only an ability could tell, so without
 * one it ends at once. Of a Vehicle whose crew cost is not known, the worst is assumed for the
 * player who has attacked: only the other crews, if it has a creature to do it or is said to have
 * crewed that Vehicle. */
static Permanent in_next_turn(Permanent permanent, bool untaps, bool crews) {
    crews |= untaps && creature_is(&permanent, STATE_CREWED);
    permanent.states &= ~(uint32_t)(ARB_MAGIC_HOME | STATE_CREWED | STATE_SADDLED | STATE_MADE);
    if (untaps || !permanent.own) permanent.states &= ~(uint32_t)ARB_MAGIC_SUMMONING_SICK;
    if (untaps) untap(&permanent);
    if (crews && creature_is(&permanent, STATE_VEHICLE) && !vehicle_crew(&permanent))
        permanent.states |= STATE_CREWED;
    permanent.was_damaged = permanent.struck_first = false;
    permanent.band = permanent.blocks = 0;
    permanent.regenerations = 0;
    permanent.fate = ARB_MAGIC_SURVIVES;
    permanent.damage = permanent.player_damage = permanent.withered = 0;
    permanent.blocked = permanent.removed = permanent.damaged = permanent.deathtouched = false;
    return permanent;
}

bool creature_next_turn(Permanent *creature, bool untaps) {
    creature->power_change = creature->toughness_change = 0;
    if (permanent_is_present(creature) && creature_toughness(creature) <= 0) die(creature);
    if (!permanent_is_present(creature)) return false;
    *creature = in_next_turn(*creature, untaps, false);
    return true;
}

/* Sets numbers[n] to the new number of creature n. */
static void carry_over(Player *player, bool untaps, uint32_t *numbers) {
    bool crews = false;
    for (size_t at = 0; untaps && at < player->creature_count; at++)
        crews |= player->creatures[at].fate != ARB_MAGIC_DIES &&
                 !creature_is(&player->creatures[at], STATE_VEHICLE);
    uint32_t kept = 0;
    for (size_t at = 0; at < player->creature_count; at++) {
        if (player->creatures[at].fate == ARB_MAGIC_DIES) continue;
        player->creatures[kept++] = in_next_turn(player->creatures[at], untaps, crews);
        numbers[at + 1] = kept;
    }
    player->creature_count = kept;
    for (size_t at = 0; at < player->other_count; at++) {
        Permanent *permanent = &player->others[at];
        if (permanent_is_present(permanent)) *permanent = in_next_turn(*permanent, untaps, false);
        permanent->states &= ~(uint32_t)STATE_PLAYED;
    }
    if (untaps && player->given_mana) player->mana = player->given_mana->mana;
    player->has_attacked = false;
    player->life_gained = player->life_lost = 0;
}

static Reference renumbered(Reference reference, uint32_t *const numbers[PLAYER_COUNT]) {
    uint32_t number = reference.number;
    return (Reference){role_other(reference.role),
                       number < FIRST_NONCREATURE ? numbers[reference.role][number] : number};
}

arb_status position_next_turn(Position *position, Refusal *error) {
    Player attacker = position->players[ARB_MAGIC_ATTACKING],
           defender = position->players[ARB_MAGIC_DEFENDING];
    if (!cleanup_step(position)) return REFUSE_MEMORY(error);
    uint32_t *room = calloc(attacker.creature_count + defender.creature_count + 2, sizeof *room);
    if (!room) return REFUSE_MEMORY(error);
    uint32_t *const numbers[PLAYER_COUNT] = {room, room + attacker.creature_count + 1};
    carry_over(&attacker, false, numbers[ARB_MAGIC_ATTACKING]);
    carry_over(&defender, true, numbers[ARB_MAGIC_DEFENDING]);
    position->players[ARB_MAGIC_ATTACKING] = defender;
    position->players[ARB_MAGIC_DEFENDING] = attacker;
    for (size_t at = 0; at < position->modifier_count; at++) {
        Modifier *modifier = &position->modifiers[at];
        modifier->source = renumbered(modifier->source, numbers);
        modifier->target = renumbered(modifier->target, numbers);
    }
    for (Reference at = {0}; !position_is_plain(position) && position_next(position, &at);) {
        Reference *bearer = &position_permanent(position, at)->bearer;
        if (bearer->number) *bearer = renumbered(*bearer, numbers);
    }
    free(room);
    position->share_count = position->more_block_count = position->memory_count = 0;
    position->has_blocked = position->skips_opening = position->attacker_has_passed = false;
    position->skips_beginning = false;
    position->play_count = 0;
    position->opening = (Opening){0};
    if (!position_is_plain(position)) TRY(relevance_start(position, error));
    assert(position_ok(position));
    return ARB_OK;
}
