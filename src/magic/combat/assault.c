#include "magic/combat/assault.h"

#include <stdlib.h>

static void add_parties(Assault *assault, const Kind *kind, Boost boost, uint32_t sure,
                        uint32_t optional) {
    Troop *troops = assault->troops + kind->first;
    for (uint32_t at = 0; at < kind->size; at++)
        troops[at] = attacker_troop(lineup_creature(assault->attackers, kind->first + at), boost,
                                    kind->first + at);
    if (sure) assault->parties[assault->party_count++] = (Party){troops, kind->size, sure, false};
    if (optional)
        assault->parties[assault->party_count++] = (Party){troops, kind->size, optional, true};
}

arb_status assault_make(const Lineup *attackers, const Lineup *blockers, Assault *assault,
                        arb_error *error) {
    *assault = (Assault){.attackers = attackers,
                         .blockers = blockers,
                         .parties = malloc((2 * attackers->kind_count + 1) * sizeof(Party)),
                         .troops = malloc((attackers->creature_count + 1) * sizeof(Troop)),
                         .blocker_troops = malloc((blockers->kind_count + 1) * sizeof(Troop))};
    if (!assault->parties || !assault->troops || !assault->blocker_troops)
        return FAIL_MEMORY(error);
    for (size_t at = 0; at < blockers->kind_count; at++)
        assault->blocker_troops[at] =
            troop_of(lineup_creature(blockers, blockers->kinds[at].first), 0, 1);
    Boost boost = lineup_boost(attackers);
    for (size_t at = 0; at < attackers->kind_count; at++)
        add_parties(assault, &attackers->kinds[at], boost, attackers->kinds[at].count, 0);
    return ARB_OK;
}

void assault_free(Assault *assault) {
    free(assault->parties);
    free(assault->troops);
    free(assault->blocker_troops);
}

void assault_choose(Assault *assault, const uint32_t *least, const uint32_t *most) {
    const Lineup *attackers = assault->attackers;
    size_t creatures = 0;
    int64_t battle_cry = 0;
    for (size_t at = 0; at < attackers->kind_count; at++) {
        const Kind *kind = &attackers->kinds[at];
        creatures += (size_t)least[at] * kind->size;
        for (size_t member = 0; member < kind->size; member++)
            battle_cry +=
                (int64_t)least[at] * lineup_creature(attackers, kind->first + member)->battle_cry;
    }
    Boost boost = attack_boost(attackers->side, creatures, battle_cry);
    assault->party_count = 0;
    for (size_t at = 0; at < attackers->kind_count; at++)
        add_parties(assault, &attackers->kinds[at], boost, least[at], most[at] - least[at]);
}

/* The number of the attacker at a post: in a band, of one that the blocker is able to block. */
static uint32_t target_at(const Assault *assault, Post post, const Creature *blocker) {
    const Party *party = &assault->parties[post.party - 1];
    const Troop *target = party->troops;
    int best = 0;
    for (const Troop *troop = party->troops; troop < party->troops + party->size; troop++) {
        Reach reach = blocker_reach(troop, 1, blocker, assault->blockers->side->lands);
        if (reach.able + reach.able_alone <= best) continue;
        best = reach.able + reach.able_alone;
        target = troop;
    }
    return assault->attackers->numbers[target->first + post.copy];
}

void assault_write_blocks(const Assault *assault, const Post *plan, uint32_t *blocks) {
    const Lineup *blockers = assault->blockers;
    memset(blocks, 0, blockers->side->count * sizeof *blocks);
    for (size_t place = 0; place < blockers->creature_count; place++)
        if (plan[place].party)
            blocks[blockers->numbers[place] - 1] =
                target_at(assault, plan[place], lineup_creature(blockers, place));
}
