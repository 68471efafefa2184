#include "magic/rules/steps/combat.h"

#include "magic/model/modifiers.h"
#include "magic/rules/fight/combatant.h"

#include <stdlib.h>

void lists_free(Lists *lists) {
    free(lists->triggers);
    free(lists->dealings);
    free(lists->members);
}

Combat combat_start(Position *position, Trace *trace, int32_t keep_life) {
    Player *players = position->players;
    for (size_t role = 0; !players[ARB_MAGIC_ATTACKING].has_attacked && role < PLAYER_COUNT;
         role++) {
        players[role].first_life = players[role].life;
        players[role].first_poison = players[role].poison;
    }
    Player at_first = {.life = players[ARB_MAGIC_DEFENDING].first_life};
    return (Combat){position, trace, .can_lose = keep_life != NOBODY_LOSES,
                    .life_to_keep = player_life_to_keep(&at_first, keep_life)};
}

static void change_size(Combat *combat, const Event *event) {
    Reference creature = event_subject(event);
    bool own = event->kind == EVENT_BUSHIDO || event->kind == EVENT_RAMPAGE;
    Modifier modifier = {own ? creature : (Reference){0}, creature, UNTIL_END_OF_TURN,
                         .power = event->amount,
                         .toughness = event->kind == EVENT_BATTLE_CRY ? 0 : event->amount};
    combat->trace->out_of_memory |= !modifier_start(combat->position, modifier);
}

static void change_life(Combat *combat, arb_magic_role role, int64_t change) {
    Player *player = &combat->position->players[role];
    player->life += change;
    *(change > 0 ? &player->life_gained : &player->life_lost) += change > 0 ? change : -change;
    combat->changed |= ASPECT_LIFE;
}

static void add_poison(Combat *combat, arb_magic_role role, int64_t amount) {
    combat->position->players[role].poison += amount;
    combat->changed |= ASPECT_LIFE;
}

static void damage_creature(Combat *combat, const Event *event, const Permanent *source) {
    Permanent *target = position_permanent(combat->position, event_target(event));
    if (event->kind == EVENT_WITHER) {
        target->counters -= event->amount;
        target->withered += event->amount;
        combat->changed |= ASPECT_COUNTERS | ASPECT_SIZE;
    } else {
        target->damage += event->amount;
    }
    target->damaged = target->was_damaged = true;
    target->deathtouched |= creature_has(source, ARB_MAGIC_DEATHTOUCH);
    combat->changed |= ASPECT_DAMAGE;
}

static void damage_player(Combat *combat, const Event *event, Permanent *source) {
    arb_magic_role role = event_target(event).role;
    if (event->kind == EVENT_INFECT) {
        add_poison(combat, role, event->amount);
    } else {
        change_life(combat, role, -event->amount);
    }
    if (role == ARB_MAGIC_DEFENDING) source->player_damage += event->amount;
    if (event->by_ability || !creature_is(source, ARB_MAGIC_COMMANDER)) return;
    source->commander_damage += event->amount;
    if (!combat->commander && source->commander_damage >= ARB_MAGIC_LETHAL_COMMANDER_DAMAGE)
        combat->commander = event->creature;
}

/* It keeps its traits, counters and damage, as the last that is known of it (608.2h). */
static void leave(Combat *combat, const Event *event, Permanent *permanent) {
    combat->changed |= ASPECT_CREATURES | ASPECT_NONCREATURES | ASPECT_COMBAT;
    if (permanent->copies > 0) {
        permanent->copies--;
        permanent->dead_copies += event->kind != EVENT_EXILED && event->kind != EVENT_BOUNCED;
        return;
    }
    permanent->known_power = (int32_t)amount_clamp(creature_power(permanent));
    permanent->known_toughness = (int32_t)amount_clamp(creature_toughness(permanent));
    modifiers_end_for(combat->position, event_subject(event));
    permanent->fate = ARB_MAGIC_DIES;
    permanent->zone = event->kind == EVENT_EXILED    ? ZONE_EXILE
                      : event->kind == EVENT_BOUNCED ? ZONE_HAND
                                                     : ZONE_GRAVEYARD;
    permanent->regenerations = 0;
    permanent->removed =
        event->role == ARB_MAGIC_ATTACKING || event->phase > ARB_MAGIC_PHASE_ATTACKERS;
}

static void come_back(Combat *combat, const Event *event, Permanent *permanent) {
    creature_come_back(permanent, event->kind == EVENT_UNDYING);
    permanent->withered = 0;
    if (event->kind != EVENT_RETURNS) return;
    permanent->counters = 0;
    permanent->was_damaged = false;
    permanent->states &= ARB_MAGIC_SUMMONING_SICK | ARB_MAGIC_COMMANDER | STATE_VEHICLE;
    if (event->role == ARB_MAGIC_ATTACKING) permanent->states |= ARB_MAGIC_HOME;
    memset(permanent->marks, 0, sizeof permanent->marks);
    modifiers_end_for(combat->position, event_subject(event));
    combat->changed |= ASPECT_CREATURES | ASPECT_NONCREATURES;
}

static void set_tapped(Combat *combat, Permanent *permanent, bool tapped) {
    permanent->states =
        (permanent->states & ~(uint32_t)ARB_MAGIC_TAPPED) | tapped * ARB_MAGIC_TAPPED;
    combat->changed |= ASPECT_TAPPED;
}

static void apply_to_permanent(Combat *combat, const Event *event) {
    Permanent *permanent = position_permanent(combat->position, event_subject(event));
    switch (event->kind) {
    case EVENT_ATTACKS:
        if (creature_taps_to_attack(permanent)) set_tapped(combat, permanent, true);
        break;
    case EVENT_EXALTED:
    case EVENT_BATTLE_CRY:
    case EVENT_BUSHIDO:
    case EVENT_RAMPAGE:
    case EVENT_FLANKING: change_size(combat, event); break;
    case EVENT_DAMAGE:
    case EVENT_WITHER:
    case EVENT_TRAMPLE:
    case EVENT_INFECT:
        if (event->target) damage_creature(combat, event, permanent);
        if (!event->target) damage_player(combat, event, permanent);
        break;
    case EVENT_SHIELD_SPENT:
        permanent->shields--;
        combat->changed |= ASPECT_COUNTERS;
        break;
    case EVENT_PERSIST:
    case EVENT_UNDYING:
    case EVENT_RETURNS: come_back(combat, event, permanent); break;
    case EVENT_TAPS:
    case EVENT_CREWS:
    case EVENT_UNTAPS: set_tapped(combat, permanent, event->kind != EVENT_UNTAPS); break;
    case EVENT_LEAVES_COMBAT:
        permanent->removed = true;
        combat->changed |= ASPECT_COMBAT;
        break;
    case EVENT_UNATTACHED:
        permanent->bearer = (Reference){0};
        combat->changed |= ASPECT_NONCREATURES;
        break;
    case EVENT_REGENERATES:
        permanent->regenerations--;
        permanent->damage = 0;
        permanent->removed |= event->role == ARB_MAGIC_ATTACKING
                                  ? creature_attacks(permanent) && !event->at_beginning
                                  : event->phase > ARB_MAGIC_PHASE_ATTACKERS;
        set_tapped(combat, permanent, true);
        combat->changed |= ASPECT_COMBAT | ASPECT_DAMAGE;
        break;
    case EVENT_UMBRA_ARMOR: permanent->damage = 0; break;
    case EVENT_COUNTERS:
        combat->position->is_past_a_limit |=
            !permanent_add_counters(permanent, event->counter, event->amount);
        combat->changed |= ASPECT_COUNTERS | ASPECT_MARKS | ASPECT_SIZE;
        break;
    default:
        if (event_is_leaving(event)) leave(combat, event, permanent);
    }
}

void combat_apply_next(Combat *combat) {
    Event *event = &combat->trace->events[combat->happened++];
    event->number = (uint32_t)combat->happened;
    switch (event->kind) {
    case EVENT_AFFLICT: change_life(combat, ARB_MAGIC_DEFENDING, -event->amount); break;
    case EVENT_LOSES_LIFE: change_life(combat, event->role, -event->amount); break;
    case EVENT_LIFELINK:
    case EVENT_GAINS_LIFE: change_life(combat, event->role, event->amount); break;
    case EVENT_TOXIC:
    case EVENT_POISONOUS: add_poison(combat, ARB_MAGIC_DEFENDING, event->amount); break;
    case EVENT_POISONED: add_poison(combat, event->role, event->amount); break;
    default:
        if (event->creature) apply_to_permanent(combat, event);
    }
}

void combat_apply_all(Combat *combat) {
    while (combat->happened < combat->trace->count) combat_apply_next(combat);
}

void combat_add(Combat *combat, Event event) {
    event.phase = combat->phase;
    event.at_beginning = combat->at_beginning;
    event.by_ability = combat->by_ability;
    trace_add(combat->trace, event);
}

void combat_record(Combat *combat, Event event) {
    combat_add(combat, event);
    combat_apply_all(combat);
}

static arb_magic_loss check_player(Combat *combat, arb_magic_role role) {
    const Player *players = combat->position->players, *player = &players[role];
    Event event = {.kind = EVENT_LOSES_BY_LIFE, .role = role, .amount = player->life};
    arb_magic_loss loss = ARB_MAGIC_LOSS_BY_LIFE;
    if (player->rules & RULE_CANT_LOSE) return ARB_MAGIC_NO_LOSS;
    if (player->life > 0 && player->poison >= ARB_MAGIC_LETHAL_POISON) {
        event = (Event){.kind = EVENT_LOSES_BY_POISON, .role = role, .amount = player->poison};
        loss = ARB_MAGIC_LOSS_BY_POISON;
    } else if (player->life > 0) {
        if (role == ARB_MAGIC_ATTACKING || !combat->commander) return ARB_MAGIC_NO_LOSS;
        const Permanent *commander = &players[ARB_MAGIC_ATTACKING].creatures[combat->commander - 1];
        event = (Event){.kind = EVENT_LOSES_BY_COMMANDER,
                        .creature = combat->commander,
                        .amount = commander->commander_damage};
        loss = ARB_MAGIC_LOSS_BY_COMMANDER;
    }
    combat->trace->count = combat->happened;
    combat_record(combat, event);
    return loss;
}

void combat_check_players(Combat *combat) {
    if (!combat->can_lose || combat_is_over(combat)) return;
    arb_magic_loss loss = check_player(combat, ARB_MAGIC_DEFENDING);
    combat->attacker_lost = check_player(combat, ARB_MAGIC_ATTACKING) != ARB_MAGIC_NO_LOSS;
    const Player *defender = &combat->position->players[ARB_MAGIC_DEFENDING];
    if (loss != ARB_MAGIC_NO_LOSS || combat->attacker_lost) {
        combat->loss = loss;
    } else if (defender->life < combat->life_to_keep && !(defender->rules & RULE_CANT_LOSE)) {
        combat->loss = ARB_MAGIC_LOSS_BY_KEEP_LIFE;
    }
}

/* A token that is made counts for its controller if it is there to stay, and a card that is played
 * from a hand counts against. */
static int64_t worth_lost(const Player *player) {
    int64_t lost = 0;
    for (size_t at = 0; at < player->creature_count; at++) {
        const Permanent *creature = &player->creatures[at];
        if (creature_is(creature, STATE_MADE)) lost -= creature->worth;
        if (creature_is(creature, STATE_FLEETING)) {
            lost += creature->worth;
        } else if (creature->fate != ARB_MAGIC_SURVIVES) {
            lost += creature_loss_by(creature, creature->fate, creature->zone);
        }
    }
    for (size_t at = 0; at < player->other_count; at++)
        if (creature_is(&player->others[at], STATE_PLAYED)) lost += player->others[at].worth;
    return lost;
}

Score combat_score(const Combat *combat) {
    const Player *attacker = &combat->position->players[ARB_MAGIC_ATTACKING];
    const Player *defender = &combat->position->players[ARB_MAGIC_DEFENDING];
    bool lethal = combat->loss != ARB_MAGIC_NO_LOSS;
    if (combat->attacker_lost) return lethal ? DRAWN_SCORE : LOST_SCORE;
    int64_t poison =
        defender->poison - defender->first_poison - attacker->poison + attacker->first_poison;
    return (Score){lethal, worth_lost(defender) - worth_lost(attacker),
                   defender->first_life - defender->life + attacker->life - attacker->first_life +
                       2 * poison};
}

/* The choices before blocks are noted, so that a search for blocks can fix them. */
uint64_t combat_choose(Combat *combat, arb_magic_role chooser, uint64_t count) {
    Opening *opening = &combat->position->opening;
    if (count <= 1) return 0;
    combat->choices->chose[chooser] |=
        combat->phase > ARB_MAGIC_PHASE_ATTACKERS || !opening->is_fixed;
    if (combat->is_indifferent) return 0;
    if (combat->phase > ARB_MAGIC_PHASE_ATTACKERS)
        return choices_take(combat->choices, chooser, count);
    if (combat->opening_next == OPENING_LIMIT || count > UINT16_MAX) {
        combat->inexact = true;
        return 0;
    }
    size_t at = combat->opening_next++;
    opening->has_defenders_choice |= chooser == ARB_MAGIC_DEFENDING;
    if (opening->is_fixed) return at < opening->count ? opening->options[at] % count : 0;
    opening->count = (uint8_t)combat->opening_next;
    return opening->options[at] = (uint16_t)choices_take(combat->choices, chooser, count);
}
