#include "magic/rules/steps/declarations.h"

#include "magic/rules/declare/restrictions.h"

static void note(Trace *trace, arb_magic_phase phase, EventKind kind, Reference creature,
                 int64_t amount) {
    if (amount != 0)
        trace_add(trace, (Event){phase, kind, creature.role, creature.number, .amount = amount});
}

void trace_attackers(const Position *position, Trace *trace) {
    const Player *player = &position->players[ARB_MAGIC_ATTACKING];
    size_t attackers = 0;
    int64_t battle_cry = 0;
    for (uint32_t number = 1; number <= player->creature_count; number++) {
        if (!creature_attacks(&player->creatures[number - 1])) continue;
        trace_add(trace, (Event){.kind = EVENT_ATTACKS, .creature = number});
        attackers++;
        battle_cry += player->creatures[number - 1].battle_cry;
    }
    if (!position_is_plain(position)) return;
    Boost boost = attack_boost(player, attackers, battle_cry);
    for (uint32_t number = 1; number <= player->creature_count; number++) {
        const Permanent *creature = &player->creatures[number - 1];
        Reference attacker = {ARB_MAGIC_ATTACKING, number};
        if (!creature_attacks(creature)) continue;
        note(trace, ARB_MAGIC_PHASE_ATTACKERS, EVENT_EXALTED, attacker, boost.exalted);
        note(trace, ARB_MAGIC_PHASE_ATTACKERS, EVENT_BATTLE_CRY, attacker,
             boost_by_battle_cry(boost, creature));
    }
}

void trace_blockers(const Position *position, Trace *trace) {
    const Player *player = &position->players[ARB_MAGIC_DEFENDING];
    for (uint32_t number = 1; number <= player->creature_count; number++) {
        uint32_t target = player->creatures[number - 1].blocks;
        if (target)
            trace_add(trace, (Event){ARB_MAGIC_PHASE_BLOCKERS, EVENT_BLOCKS, ARB_MAGIC_DEFENDING,
                                     number, target});
        for (size_t at = 0; at < position->more_block_count; at++)
            if (position->more_blocks[at].blocker == number)
                trace_add(trace,
                          (Event){ARB_MAGIC_PHASE_BLOCKERS, EVENT_BLOCKS, ARB_MAGIC_DEFENDING,
                                  number, position->more_blocks[at].attacker});
    }
}

static void trigger_attacker(Position *position, uint32_t number, Trace *trace) {
    const Player *defender = &position->players[ARB_MAGIC_DEFENDING];
    Reference reference = {ARB_MAGIC_ATTACKING, number};
    Permanent *attacker = position_permanent(position, reference);
    int64_t blockers = 0;
    for (uint32_t blocker = 1; blocker <= defender->creature_count; blocker++) {
        if (!creatures_meet(position, number, blocker)) continue;
        blockers++;
        if (defender->creatures[blocker - 1].flanking == 0)
            note(trace, ARB_MAGIC_PHASE_BLOCKERS, EVENT_FLANKING,
                 (Reference){ARB_MAGIC_DEFENDING, blocker}, -attacker->flanking);
    }
    attacker->blocked = blockers > 0;
    if (!attacker->blocked) return;
    note(trace, ARB_MAGIC_PHASE_BLOCKERS, EVENT_BUSHIDO, reference, attacker->bushido);
    note(trace, ARB_MAGIC_PHASE_BLOCKERS, EVENT_RAMPAGE, reference,
         attacker->rampage * (blockers - 1));
    note(trace, ARB_MAGIC_PHASE_BLOCKERS, EVENT_AFFLICT, reference, attacker->afflict);
}

void trace_block_triggers(Position *position, Trace *trace) {
    const Player *attacker = &position->players[ARB_MAGIC_ATTACKING];
    const Player *defender = &position->players[ARB_MAGIC_DEFENDING];
    for (uint32_t number = 1; number <= defender->creature_count; number++)
        if (creature_blocks(&defender->creatures[number - 1]))
            note(trace, ARB_MAGIC_PHASE_BLOCKERS, EVENT_BUSHIDO,
                 (Reference){ARB_MAGIC_DEFENDING, number}, defender->creatures[number - 1].bushido);
    for (uint32_t number = 1; number <= attacker->creature_count; number++)
        if (creature_attacks(&attacker->creatures[number - 1]))
            trigger_attacker(position, number, trace);
}
