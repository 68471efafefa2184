#include "magic/search/race/attacking.h"

#include "magic/search/attack_batch.h"
#include "magic/search/attack_tree.h"

#include <stdlib.h>

enum { GUESS_NODES = 1000 * 1000 };

bool attacking_start(Attacking *attacking, Tables *tables, Position *position) {
    *attacking = (Attacking){position};
    const Partition *attackers = &attacking->attackers;
    if (!tables_allow(tables, attackers_partition(position, &attacking->attackers, &tables->error)))
        return false;
    attacking->space =
        (Space){calloc(attackers->kind_count + 1, sizeof(Place)), attackers->kind_count};
    attacking->digits = calloc(attackers->kind_count + 1, sizeof(Digit));
    if (!attacking->space.places || !attacking->digits)
        return tables_allow(tables, REFUSE_MEMORY(&tables->error));
    for (size_t kind = 0; kind < attackers->kind_count; kind++) {
        Digit count = (Digit)attackers->kinds[kind].count;
        bool must = position_is_plain(position) && kind_can(attackers, kind, CAN_REQUIRE_ATTACKING);
        attacking->space.places[kind] = (Place){must ? count : 0, count};
    }
    return tables_spend(tables, 6 + position->players->creature_count);
}

void attacking_free(Attacking *attacking) {
    partition_free(&attacking->attackers);
    free(attacking->space.places);
    free(attacking->digits);
}

void attacking_declare(const Attacking *attacking, const Digit *digits) {
    const Partition *attackers = &attacking->attackers;
    Player *player = &attacking->position->players[ARB_MAGIC_ATTACKING];
    for (size_t at = 0; at < player->creature_count; at++)
        player->creatures[at].states |= ARB_MAGIC_HOME;
    for (size_t kind = 0; kind < attackers->kind_count; kind++) {
        const uint32_t *numbers = attackers->numbers + attackers->kinds[kind].first;
        for (size_t at = 0; at < (size_t)digits[kind] * attackers->kinds[kind].size; at++)
            player->creatures[numbers[at] - 1].states &= ~(uint32_t)ARB_MAGIC_HOME;
    }
}

const Digit *attacking_read(const Attacking *attacking, const Position *declared) {
    const Partition *attackers = &attacking->attackers;
    for (size_t kind = 0; kind < attackers->kind_count; kind++) {
        const uint32_t *numbers = attackers->numbers + attackers->kinds[kind].first;
        attacking->digits[kind] = 0;
        for (size_t at = 0; at < attackers->kinds[kind].count; at++)
            attacking->digits[kind] +=
                creature_attacks(&declared->players->creatures[numbers[at] - 1]);
    }
    return attacking->digits;
}

const Digit *attacking_extreme(const Attacking *attacking, bool largest) {
    for (size_t kind = 0; kind < attacking->space.size; kind++) {
        const Place *place = &attacking->space.places[kind];
        attacking->digits[kind] = largest ? place->most : place->least;
    }
    return attacking->digits;
}

const Digit *attacking_guess(const Attacking *attacking, Tables *tables, const Position *start) {
    Budget budget;
    budget_start(&budget, NULL, NULL, GUESS_NODES);
    Choice choices[2] = {{0}};
    Advice advice = {choices};
    tables_allow(tables, attack_tree_search(&(AttackQuery){start, &budget, .wanted = 1}, &advice,
                                            &tables->error));
    const Digit *digits = attacking_extreme(attacking, false);
    if (advice.count > 0 &&
        tables_allow(tables, choice_declare(choices, start, attacking->position, &tables->error)))
        digits = attacking_read(attacking, attacking->position);
    choice_free(choices);
    return digits;
}
