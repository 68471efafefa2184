#include "magic/rules/declare/attack.h"

#include <stdlib.h>

static void add_bands(Attack *attack, const Kind *kind, Boost boost, uint32_t sure,
                      uint32_t optional) {
    Combatant *combatants = attack->combatants + kind->first;
    for (uint32_t at = 0; at < kind->size; at++)
        combatants[at] = attacker_combatant(partition_creature(attack->attackers, kind->first + at),
                                            boost, kind->first + at);
    if (sure) attack->bands[attack->band_count++] = (Band){combatants, kind->size, sure, false};
    if (optional)
        attack->bands[attack->band_count++] = (Band){combatants, kind->size, optional, true};
}

arb_status attack_make(const Partition *attackers, const Partition *blockers, Attack *attack,
                       Refusal *error) {
    *attack =
        (Attack){.attackers = attackers,
                 .blockers = blockers,
                 .bands = malloc((2 * attackers->kind_count + 1) * sizeof(Band)),
                 .combatants = malloc((attackers->creature_count + 1) * sizeof(Combatant)),
                 .blocker_combatants = malloc((blockers->kind_count + 1) * sizeof(Combatant))};
    if (!attack->bands || !attack->combatants || !attack->blocker_combatants)
        return REFUSE_MEMORY(error);
    for (size_t at = 0; at < blockers->kind_count; at++)
        attack->blocker_combatants[at] =
            combatant_of(partition_creature(blockers, blockers->kinds[at].first), 0, 1);
    Boost boost = partition_boost(attackers);
    for (size_t at = 0; at < attackers->kind_count; at++)
        add_bands(attack, &attackers->kinds[at], boost, attackers->kinds[at].count, 0);
    return ARB_OK;
}

void attack_free(Attack *attack) {
    free(attack->bands);
    free(attack->combatants);
    free(attack->blocker_combatants);
}

void attack_choose(Attack *attack, const uint32_t *least, const uint32_t *most) {
    const Partition *attackers = attack->attackers;
    size_t creatures = 0;
    int64_t battle_cry = 0;
    for (size_t at = 0; at < attackers->kind_count; at++) {
        const Kind *kind = &attackers->kinds[at];
        creatures += (size_t)least[at] * kind->size;
        for (size_t member = 0; member < kind->size; member++)
            battle_cry += (int64_t)least[at] *
                          partition_creature(attackers, kind->first + member)->battle_cry;
    }
    Boost boost = attack_boost(attackers->player, creatures, battle_cry);
    attack->band_count = 0;
    for (size_t at = 0; at < attackers->kind_count; at++)
        add_bands(attack, &attackers->kinds[at], boost, least[at], most[at] - least[at]);
}

/* The number of the attacker that a block is against: in a band, of one that the blocker is able to
 * block. */
static uint32_t target_of(const Attack *attack, Block block, const Permanent *blocker) {
    const Band *band = &attack->bands[block.band - 1];
    const Combatant *target = band->combatants;
    int best = 0;
    for (const Combatant *combatant = band->combatants; combatant < band->combatants + band->size;
         combatant++) {
        Eligibility eligibility =
            blocker_eligibility(combatant, 1, blocker, attack->blockers->lands);
        if (eligibility.able + eligibility.able_alone <= best) continue;
        best = eligibility.able + eligibility.able_alone;
        target = combatant;
    }
    return attack->attackers->numbers[target->first + block.copy];
}

void attack_write_blocks(const Attack *attack, const Block *plan, uint32_t *blocks) {
    const Partition *blockers = attack->blockers;
    memset(blocks, 0, blockers->player->creature_count * sizeof *blocks);
    for (size_t place = 0; place < blockers->creature_count; place++)
        if (plan[place].band)
            blocks[blockers->numbers[place] - 1] =
                target_of(attack, plan[place], partition_creature(blockers, place));
}

arb_status declared_attack_make(const Position *position, DeclaredAttack *declared,
                                Refusal *error) {
    const Player *players = position->players;
    *declared = (DeclaredAttack){0};
    TRY(partition_make(&players[ARB_MAGIC_ATTACKING], creature_attacks, &declared->attackers,
                       error));
    TRY(partition_make(&players[ARB_MAGIC_DEFENDING], creature_may_block, &declared->blockers,
                       error));
    return attack_make(&declared->attackers, &declared->blockers, &declared->attack, error);
}

void declared_attack_free(DeclaredAttack *declared) {
    attack_free(&declared->attack);
    partition_free(&declared->attackers);
    partition_free(&declared->blockers);
}
