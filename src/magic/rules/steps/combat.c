#include "magic/rules/steps/combat.h"

#include "magic/model/modifiers.h"
#include "magic/rules/fight/combatant.h"

Combat combat_start(Position *position, Trace *trace, int32_t keep_life) {
    const Player *defender = &position->players[ARB_MAGIC_DEFENDING];
    return (Combat){position,
                    trace,
                    .first_life = {position->players[ARB_MAGIC_ATTACKING].life, defender->life},
                    .first_poison = defender->poison,
                    .can_lose = keep_life != NOBODY_LOSES,
                    .life_to_keep = player_life_to_keep(defender, keep_life)};
}

static void start_modifier(Combat *combat, Modifier modifier) {
    combat->trace->out_of_memory |= !modifier_start(combat->position, modifier);
}

static void change_size(Combat *combat, const Event *event, Reference creature) {
    bool own = event->kind == EVENT_BUSHIDO || event->kind == EVENT_RAMPAGE;
    start_modifier(combat,
                   (Modifier){own ? creature : (Reference){0}, creature, UNTIL_END_OF_TURN,
                              .power = event->amount,
                              .toughness = event->kind == EVENT_BATTLE_CRY ? 0 : event->amount});
}

static void damage_creature(Combat *combat, const Event *event, const Permanent *source) {
    Permanent *target =
        position_permanent(combat->position, (Reference){role_other(event->role), event->target});
    if (event->kind == EVENT_WITHER) {
        target->counters -= event->amount;
        target->withered += event->amount;
    } else {
        target->damage += event->amount;
    }
    target->damaged = true;
    target->deathtouched |= creature_has(source, ARB_MAGIC_DEATHTOUCH);
}

static void damage_defender(Combat *combat, const Event *event, Permanent *source) {
    Player *defender = &combat->position->players[ARB_MAGIC_DEFENDING];
    if (event->kind == EVENT_INFECT) {
        defender->poison += event->amount;
    } else {
        defender->life -= event->amount;
    }
    source->player_damage += event->amount;
    if (!creature_is(source, ARB_MAGIC_COMMANDER)) return;
    source->commander_damage += event->amount;
    if (!combat->commander && source->commander_damage >= ARB_MAGIC_LETHAL_COMMANDER_DAMAGE)
        combat->commander = event->creature;
}

/* It keeps its counters and damage, as the last that is known of it. */
static void die(Combat *combat, const Event *event, Reference reference) {
    Permanent *creature = position_permanent(combat->position, reference);
    modifiers_end_for(combat->position, reference);
    creature->fate = ARB_MAGIC_DIES;
    creature->removed =
        event->role == ARB_MAGIC_ATTACKING || event->phase > ARB_MAGIC_PHASE_ATTACKERS;
}

static void apply_to_creature(Combat *combat, const Event *event) {
    Reference reference = {event->role, event->creature};
    Permanent *creature = position_permanent(combat->position, reference);
    switch (event->kind) {
    case EVENT_ATTACKS:
        if (creature_taps_to_attack(creature)) creature->states |= ARB_MAGIC_TAPPED;
        break;
    case EVENT_EXALTED:
    case EVENT_BATTLE_CRY:
    case EVENT_BUSHIDO:
    case EVENT_RAMPAGE:
    case EVENT_FLANKING: change_size(combat, event, reference); break;
    case EVENT_DAMAGE:
    case EVENT_WITHER:
    case EVENT_TRAMPLE:
    case EVENT_INFECT:
        if (event->target) {
            damage_creature(combat, event, creature);
        } else {
            damage_defender(combat, event, creature);
        }
        break;
    case EVENT_SHIELD_SPENT: creature->shields--; break;
    case EVENT_PERSIST:
    case EVENT_UNDYING: creature_come_back(creature, event->kind == EVENT_UNDYING); break;
    default:
        if (event_is_death(event)) die(combat, event, reference);
    }
}

void combat_apply_next(Combat *combat) {
    Event *event = &combat->trace->events[combat->happened++];
    event->number = (uint32_t)combat->happened;
    event->cause = combat->cause;
    Player *players = combat->position->players, *defender = &players[ARB_MAGIC_DEFENDING];
    switch (event->kind) {
    case EVENT_AFFLICT:
    case EVENT_LOSES_LIFE: defender->life -= event->amount; break;
    case EVENT_LIFELINK:
    case EVENT_GAINS_LIFE: players[event->role].life += event->amount; break;
    case EVENT_TOXIC:
    case EVENT_POISONOUS: defender->poison += event->amount; break;
    default:
        if (event->creature) apply_to_creature(combat, event);
    }
}

void combat_apply_all(Combat *combat) {
    while (combat->happened < combat->trace->count) combat_apply_next(combat);
}

void combat_record(Combat *combat, Event event) {
    event.phase = combat->phase;
    trace_add(combat->trace, event);
    combat_apply_all(combat);
}

static void lose(Combat *combat, arb_magic_loss loss, Event event) {
    combat->loss = loss;
    combat->trace->count = combat->happened;
    combat_record(combat, event);
}

void combat_check_defender(Combat *combat) {
    const Player *players = combat->position->players, *defender = &players[ARB_MAGIC_DEFENDING];
    if (!combat->can_lose || combat_is_over(combat)) return;
    if (defender->life <= 0) {
        lose(combat, ARB_MAGIC_LOSS_BY_LIFE,
             (Event){.kind = EVENT_LOSES_BY_LIFE,
                     .role = ARB_MAGIC_DEFENDING,
                     .amount = defender->life});
    } else if (defender->poison >= ARB_MAGIC_LETHAL_POISON) {
        lose(combat, ARB_MAGIC_LOSS_BY_POISON,
             (Event){.kind = EVENT_LOSES_BY_POISON,
                     .role = ARB_MAGIC_DEFENDING,
                     .amount = defender->poison});
    } else if (combat->commander) {
        const Permanent *commander = &players[ARB_MAGIC_ATTACKING].creatures[combat->commander - 1];
        lose(combat, ARB_MAGIC_LOSS_BY_COMMANDER,
             (Event){.kind = EVENT_LOSES_BY_COMMANDER,
                     .creature = combat->commander,
                     .amount = commander->commander_damage});
    } else if (defender->life < combat->life_to_keep) {
        combat->loss = ARB_MAGIC_LOSS_BY_KEEP_LIFE;
    }
}

static int64_t worth_lost(const Player *player) {
    int64_t lost = 0;
    for (size_t at = 0; at < player->creature_count; at++) {
        const Permanent *creature = &player->creatures[at];
        if (creature->fate != ARB_MAGIC_SURVIVES)
            lost += creature_loss(creature, creature->fate == ARB_MAGIC_RETURNS);
    }
    return lost;
}

Score combat_score(const Combat *combat) {
    const Player *attacker = &combat->position->players[ARB_MAGIC_ATTACKING];
    const Player *defender = &combat->position->players[ARB_MAGIC_DEFENDING];
    int64_t life = combat->first_life[ARB_MAGIC_DEFENDING] - defender->life + attacker->life -
                   combat->first_life[ARB_MAGIC_ATTACKING];
    return (Score){combat->loss != ARB_MAGIC_NO_LOSS, worth_lost(defender) - worth_lost(attacker),
                   life + 2 * (defender->poison - combat->first_poison)};
}

/* A choice before blocks is made without knowing them, and this search knows them. */
uint64_t combat_choose(Combat *combat, arb_magic_role chooser, uint64_t count) {
    if (combat->phase > ARB_MAGIC_PHASE_ATTACKERS)
        return choices_take(combat->choices, chooser, count);
    combat->inexact |= count > 1;
    return 0;
}

void combat_modify(Combat *combat, Reference source, Reference target, int32_t power,
                   int32_t toughness, Duration duration) {
    start_modifier(combat,
                   (Modifier){source, target, duration, .power = power, .toughness = toughness});
    combat_record(combat, (Event){.kind = EVENT_MODIFIED,
                                  .role = target.role,
                                  .creature = target.number,
                                  .amount = power,
                                  .toughness = toughness});
}

void combat_gain_life(Combat *combat, arb_magic_role role, int64_t amount) {
    combat_record(combat, (Event){.kind = EVENT_GAINS_LIFE, .role = role, .amount = amount});
}

void combat_take_defender_life(Combat *combat, int64_t amount) {
    combat_record(combat,
                  (Event){.kind = EVENT_LOSES_LIFE, .role = ARB_MAGIC_DEFENDING, .amount = amount});
}
