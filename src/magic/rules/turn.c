#include "magic/rules/turn.h"

#include "magic/model/check.h"
#include "magic/model/modifiers.h"
#include "magic/rules/fight/combatant.h"

#include <assert.h>
#include <stdlib.h>

/* -1/-1 counters outlast the bonus that kept a creature alive (514.3a, 704.5f). */
static bool check_toughness(Position *position, arb_magic_role role) {
    bool died = false;
    for (uint32_t number = 1; number <= position->players[role].creature_count; number++) {
        Permanent *creature = position_permanent(position, (Reference){role, number});
        if (creature->fate == ARB_MAGIC_DIES || creature_toughness(creature) > 0) continue;
        modifiers_end_for(position, (Reference){role, number});
        Combatant combatant = combatant_of(creature, 0, 1);
        Return back = combatant_return(&combatant, false);
        creature->fate = ARB_MAGIC_DIES;
        if (back.persist || back.undying) creature_come_back(creature, back.undying);
        died = true;
    }
    return died;
}

static void cleanup_step(Position *position) {
    modifiers_end_turn(position);
    for (bool died = true; died;) {
        died = check_toughness(position, ARB_MAGIC_ATTACKING);
        died |= check_toughness(position, ARB_MAGIC_DEFENDING);
    }
    modifiers_drop_ended(position);
}

/* Summoning sickness ends for both players, since it will have before either can attack. Crews are
 * not modelled, so the worst is assumed for the player who has attacked: only the other crews, if
 * it has a creature to do it or is said to have crewed that Vehicle. */
static Permanent in_next_turn(Permanent permanent, bool untaps, bool crews) {
    crews |= untaps && creature_is(&permanent, STATE_CREWED);
    permanent.states &=
        ARB_MAGIC_TOKEN | ARB_MAGIC_COMMANDER | STATE_VEHICLE | (untaps ? 0 : ARB_MAGIC_TAPPED);
    if (crews && creature_is(&permanent, STATE_VEHICLE)) permanent.states |= STATE_CREWED;
    permanent.band = permanent.blocks = 0;
    permanent.fate = ARB_MAGIC_SURVIVES;
    permanent.damage = permanent.player_damage = permanent.withered = 0;
    permanent.blocked = permanent.removed = permanent.damaged = permanent.deathtouched = false;
    return permanent;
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
    for (size_t at = 0; at < player->other_count; at++)
        player->others[at] = in_next_turn(player->others[at], untaps, false);
    player->has_attacked = false;
}

static Reference renumbered(Reference reference, uint32_t *const numbers[PLAYER_COUNT]) {
    uint32_t number = reference.number;
    return (Reference){role_other(reference.role),
                       number < FIRST_NONCREATURE ? numbers[reference.role][number] : number};
}

arb_status position_next_turn(Position *position, Refusal *error) {
    Player attacker = position->players[ARB_MAGIC_ATTACKING],
           defender = position->players[ARB_MAGIC_DEFENDING];
    uint32_t *room = calloc(attacker.creature_count + defender.creature_count + 2, sizeof *room);
    if (!room) return REFUSE_MEMORY(error);
    uint32_t *const numbers[PLAYER_COUNT] = {room, room + attacker.creature_count + 1};
    cleanup_step(position);
    carry_over(&attacker, false, numbers[ARB_MAGIC_ATTACKING]);
    carry_over(&defender, true, numbers[ARB_MAGIC_DEFENDING]);
    position->players[ARB_MAGIC_ATTACKING] = defender;
    position->players[ARB_MAGIC_DEFENDING] = attacker;
    for (size_t at = 0; at < position->modifier_count; at++) {
        Modifier *modifier = &position->modifiers[at];
        modifier->source = renumbered(modifier->source, numbers);
        modifier->target = renumbered(modifier->target, numbers);
    }
    position->share_count = 0;
    free(room);
    assert(position_ok(position));
    return ARB_OK;
}
