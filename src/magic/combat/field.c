#include "magic/combat/field.h"

#include <inttypes.h>
#include <stdlib.h>

/* A creature's fight, and its kind within that. Attackers have kind 0. */
typedef struct {
    uint32_t fight, kind, number;
} Seat;

static int by_seat(const void *a, const void *b) {
    const Seat *one = a, *other = b;
    if (one->fight != other->fight) return one->fight < other->fight ? -1 : 1;
    if (one->kind != other->kind) return one->kind < other->kind ? -1 : 1;
    return (one->number > other->number) - (one->number < other->number);
}

static bool is_blocking(const Creature *creature) { return creature->blocks != 0; }

/* A fight goes by the lowest number among its attackers. */
static size_t seat_all(const Lineup lineups[2], uint32_t *fight_of, Seat *seats) {
    const Lineup *attack = &lineups[ARB_MAGIC_ATTACKING], *defence = &lineups[ARB_MAGIC_DEFENDING];
    size_t count = 0;
    for (const Kind *kind = attack->kinds; kind < attack->kinds + attack->kind_count; kind++) {
        for (uint32_t at = 0; at < kind->size * kind->count; at++) {
            uint32_t number = attack->numbers[kind->first + at];
            fight_of[number] = attack->numbers[kind->first + at - at % kind->size];
            seats[count++] = (Seat){fight_of[number], 0, number};
        }
    }
    for (const Kind *kind = defence->kinds; kind < defence->kinds + defence->kind_count; kind++)
        for (uint32_t at = kind->first; at < kind->first + kind->count; at++)
            seats[count++] = (Seat){fight_of[lineup_creature(defence, at)->blocks], kind->first + 1,
                                    defence->numbers[at]};
    qsort(seats, count, sizeof *seats, by_seat);
    return count;
}

static void form_fights(const Board *board, const Seat *seats, size_t count, Field *field) {
    Troop *troop = field->troops;
    for (uint32_t at = 0; at < count; at++) {
        const Seat *seat = &seats[at];
        field->numbers[at] = seat->number;
        if (at == 0 || seat[-1].fight != seat->fight)
            field->fights[field->count++] = (Fight){.troops = troop};
        Fight *fight = &field->fights[field->count - 1];
        bool attacking = seat->kind == 0;
        const Creature *creature = &board->sides[!attacking].creatures[seat->number - 1];
        if (!attacking && seat[-1].kind == seat->kind && board->share_count == 0) {
            troop[-1].count++;
            continue;
        }
        *troop++ =
            attacking ? attacker_troop(creature, field->boost, at) : troop_of(creature, at, 1);
        fight->attackers += attacking;
        fight->count++;
    }
}

static arb_status check_targets(const Board *board, arb_error *error) {
    const arb_magic_side *side = &board->sides[ARB_MAGIC_DEFENDING];
    for (size_t at = 0; at < side->count; at++) {
        uint32_t target = side->creatures[at].blocks;
        if (!target || creature_attacks(&board->sides[ARB_MAGIC_ATTACKING].creatures[target - 1]))
            continue;
        error_set(error, ARB_ILLEGAL, "it blocks attacker %" PRIu32 ", which stays home (509.1a)",
                  target);
        error_place_creature(error, ARB_MAGIC_DEFENDING, at + 1, &side->creatures[at]);
        return ARB_ILLEGAL;
    }
    return ARB_OK;
}

arb_status field_make(const Board *board, Field *field, arb_error *error) {
    size_t attackers = board->sides[0].count, total = attackers + board->sides[1].count;
    *field = (Field){.fights = malloc((attackers + 1) * sizeof(Fight)),
                     .troops = malloc((total + 1) * sizeof(Troop)),
                     .numbers = malloc((total + 1) * sizeof(uint32_t))};
    Seat *seats = malloc((total + 1) * sizeof *seats);
    uint32_t *fight_of = calloc(attackers + 1, sizeof *fight_of);
    Lineup lineups[2] = {{0}};
    arb_status status = check_targets(board, error);
    if (status == ARB_OK &&
        !(field->fights && field->troops && field->numbers && seats && fight_of))
        status = FAIL_MEMORY(error);
    if (status == ARB_OK)
        status = lineup_make(&board->sides[0], creature_attacks, &lineups[0], error);
    if (status == ARB_OK) status = lineup_make(&board->sides[1], is_blocking, &lineups[1], error);
    if (status == ARB_OK) {
        field->boost = lineup_boost(&lineups[0]);
        form_fights(board, seats, seat_all(lineups, fight_of, seats), field);
    }
    lineup_free(&lineups[0]);
    lineup_free(&lineups[1]);
    free(fight_of);
    free(seats);
    return status;
}

void field_free(Field *field) {
    free(field->fights);
    free(field->troops);
    free(field->numbers);
}

/* Any member of a band stands for the whole of it, so the block is legal if one can be blocked. */
static arb_status check_blocker(const Board *board, const Field *field, const Fight *fight,
                                const Troop *blocker, arb_error *error) {
    const char *obstacle = block_obstacle(blocker->creature);
    if (obstacle) return FAIL(error, ARB_ILLEGAL, "it cannot be a blocker, since it %s", obstacle);
    uint32_t lands = board->sides[ARB_MAGIC_DEFENDING].lands;
    bool alone = fight->count == fight->attackers + 1 && blocker->count == 1;
    Reach reach = blocker_reach(fight->troops, fight->attackers, blocker->creature, lands);
    if (alone ? reach.able_alone : reach.able) return ARB_OK;
    const Troop *attacker = fight->troops;
    while (field->numbers[attacker->first] != blocker->creature->blocks) attacker++;
    return block_check(attacker, blocker->creature, blocker->creature->blocks, alone, lands, error);
}

arb_status field_check(const Board *board, const Field *field, arb_error *error) {
    for (const Fight *fight = field->fights; fight < field->fights + field->count; fight++) {
        for (size_t at = fight->attackers; at < fight->count; at++) {
            const Troop *blocker = &fight->troops[at];
            if (check_blocker(board, field, fight, blocker, error) == ARB_OK) continue;
            error_place_creature(error, ARB_MAGIC_DEFENDING, field->numbers[blocker->first],
                                 blocker->creature);
            return ARB_ILLEGAL;
        }
    }
    return ARB_OK;
}
