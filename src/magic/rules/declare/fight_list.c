#include "magic/rules/declare/fight_list.h"

#include <stdlib.h>

/* A creature's fight, and its kind within that. Attackers have kind 0. */
typedef struct {
    uint32_t fight, kind, number;
} Place;

static int by_fight(const void *a, const void *b) {
    const Place *one = a, *other = b;
    if (one->fight != other->fight) return one->fight < other->fight ? -1 : 1;
    if (one->kind != other->kind) return one->kind < other->kind ? -1 : 1;
    return (one->number > other->number) - (one->number < other->number);
}

/* A fight goes by the lowest number among its attackers. */
static size_t place_all(const Partition partitions[2], uint32_t *fight_of, Place *places) {
    const Partition *attacking_kinds = &partitions[ARB_MAGIC_ATTACKING],
                    *blocking_kinds = &partitions[ARB_MAGIC_DEFENDING];
    size_t count = 0;
    for (const Kind *kind = attacking_kinds->kinds;
         kind < attacking_kinds->kinds + attacking_kinds->kind_count; kind++) {
        for (uint32_t at = 0; at < kind->size * kind->count; at++) {
            uint32_t number = attacking_kinds->numbers[kind->first + at];
            fight_of[number] = attacking_kinds->numbers[kind->first + at - at % kind->size];
            places[count++] = (Place){fight_of[number], 0, number};
        }
    }
    for (const Kind *kind = blocking_kinds->kinds;
         kind < blocking_kinds->kinds + blocking_kinds->kind_count; kind++)
        for (uint32_t at = kind->first; at < kind->first + kind->count; at++)
            places[count++] = (Place){fight_of[partition_creature(blocking_kinds, at)->blocks],
                                      kind->first + 1, blocking_kinds->numbers[at]};
    qsort(places, count, sizeof *places, by_fight);
    return count;
}

static void form_fights(const Position *position, const Place *places, size_t count,
                        FightList *list) {
    Combatant *combatant = list->combatants;
    for (uint32_t at = 0; at < count; at++) {
        const Place *place = &places[at];
        list->numbers[at] = place->number;
        if (at == 0 || place[-1].fight != place->fight)
            list->fights[list->count++] =
                (Fight){.combatants = combatant, .numbers = list->numbers};
        Fight *fight = &list->fights[list->count - 1];
        bool attacking = place->kind == 0;
        const Permanent *creature = &position->players[!attacking].creatures[place->number - 1];
        if (!attacking && place[-1].kind == place->kind && position->share_count == 0) {
            combatant[-1].count++;
            continue;
        }
        *combatant++ = attacking ? attacker_combatant(creature, list->boost, at)
                                 : combatant_of(creature, at, 1);
        fight->attackers += attacking;
        fight->count++;
    }
}

static arb_status check_targets(const Position *position, Refusal *error) {
    const Player *player = &position->players[ARB_MAGIC_DEFENDING];
    for (size_t at = 0; at < player->creature_count; at++) {
        uint32_t target = player->creatures[at].blocks;
        if (!target ||
            creature_attacks(&position->players[ARB_MAGIC_ATTACKING].creatures[target - 1]))
            continue;
        REFUSAL_SET(error, ARB_ILLEGAL, "blocks-creature-at-home",
                    "it blocks attacker {attacker}, which stays home (509.1a)", target);
        refusal_in_creature(error, ARB_MAGIC_DEFENDING, at + 1, player->creatures[at].name);
        return ARB_ILLEGAL;
    }
    return ARB_OK;
}

arb_status fight_list_make(const Position *position, FightList *list, Refusal *error) {
    size_t attackers = position->players[0].creature_count,
           total = attackers + position->players[1].creature_count;
    *list = (FightList){.fights = malloc((attackers + 1) * sizeof(Fight)),
                        .combatants = malloc((total + 1) * sizeof(Combatant)),
                        .numbers = malloc((total + 1) * sizeof(uint32_t))};
    Place *places = malloc((total + 1) * sizeof *places);
    uint32_t *fight_of = calloc(attackers + 1, sizeof *fight_of);
    Partition partitions[2] = {{0}};
    arb_status status = check_targets(position, error);
    if (status == ARB_OK &&
        !(list->fights && list->combatants && list->numbers && places && fight_of))
        status = REFUSE_MEMORY(error);
    if (status == ARB_OK)
        status = partition_make(&position->players[0], creature_attacks, &partitions[0], error);
    if (status == ARB_OK)
        status = partition_make(&position->players[1], creature_blocks, &partitions[1], error);
    if (status == ARB_OK) {
        list->boost = partition_boost(&partitions[0]);
        list->lands = partitions[1].lands;
        form_fights(position, places, place_all(partitions, fight_of, places), list);
    }
    partition_free(&partitions[0]);
    partition_free(&partitions[1]);
    free(fight_of);
    free(places);
    return status;
}

void fight_list_free(FightList *list) {
    free(list->fights);
    free(list->combatants);
    free(list->numbers);
}

/* Any member of a band stands for the whole of it, so the block is legal if one can be blocked. */
static arb_status check_blocker(const FightList *list, const Fight *fight, const Combatant *blocker,
                                Refusal *error) {
    const char *obstacle = block_obstacle(blocker->creature);
    if (obstacle)
        return REFUSE(error, ARB_ILLEGAL, "cannot-block",
                      "it cannot be a blocker, since it {reason}", obstacle);
    uint32_t lands = list->lands;
    bool alone = fight->count == fight->attackers + 1 && blocker->count == 1;
    Eligibility eligibility =
        blocker_eligibility(fight->combatants, fight->attackers, blocker->creature, lands);
    if (alone ? eligibility.able_alone : eligibility.able) return ARB_OK;
    const Combatant *attacker = fight->combatants;
    while (list->numbers[attacker->first] != blocker->creature->blocks) attacker++;
    return block_check(attacker, blocker->creature, blocker->creature->blocks, alone, lands, error);
}

arb_status fight_list_check(const FightList *list, Refusal *error) {
    for (const Fight *fight = list->fights; fight < list->fights + list->count; fight++) {
        for (size_t at = fight->attackers; at < fight->count; at++) {
            const Combatant *blocker = &fight->combatants[at];
            if (check_blocker(list, fight, blocker, error) == ARB_OK) continue;
            refusal_in_creature(error, ARB_MAGIC_DEFENDING, list->numbers[blocker->first],
                                blocker->creature->name);
            return ARB_ILLEGAL;
        }
    }
    return ARB_OK;
}
