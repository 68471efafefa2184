#include "core/list.h"
#include "magic/model/permanent.h"

#include <inttypes.h>
#include <stdlib.h>

arb_magic_board arb_magic_board_empty(void) {
    return (Board){.sides = {{.life = ARB_MAGIC_STARTING_LIFE}, {.life = ARB_MAGIC_STARTING_LIFE}}};
}

void arb_magic_board_free(arb_magic_board *board) {
    if (!board) return;
    for (size_t role = 0; role < COUNT_OF(board->sides); role++)
        if (board->sides[role].capacity > 0) free(board->sides[role].creatures);
    if (board->share_capacity > 0) free(board->shares);
    *board = arb_magic_board_empty();
}

static arb_status refuse_crowd(arb_error *error) {
    return FAIL(error, ARB_LIMIT, "a side may have at most %d creatures", ARB_MAGIC_SIDE_LIMIT);
}

arb_status arb_magic_board_add(arb_magic_board *board, arb_magic_role role,
                               const arb_magic_creature *creature, size_t copies,
                               arb_error *error) {
    if (!board || !creature || !magic_is_role(role))
        return FAIL(error, ARB_USAGE, "a board, a side and a creature are needed");
    arb_magic_side *side = &board->sides[role];
    if (side->count > side->capacity || (side->creatures && side->capacity == 0))
        return FAIL(error, ARB_USAGE, "the library cannot add to an array that is not its own");
    if (copies > ARB_MAGIC_SIDE_LIMIT - side->count) return refuse_crowd(error);
    if (copies == 0) return ARB_OK;

    Creature added = *creature; /* it may lie in the array that is about to move */
    Creature *creatures =
        list_reserve(side->creatures, &side->capacity, side->count + copies, sizeof added);
    if (!creatures) return FAIL_MEMORY(error);
    side->creatures = creatures;
    while (copies-- > 0) creatures[side->count++] = added;
    return ARB_OK;
}

static arb_status check_player(const arb_magic_side *side, const char *who, arb_error *error) {
    if (side->count > ARB_MAGIC_SIDE_LIMIT) return refuse_crowd(error);
    if (side->count > 0 && !side->creatures)
        return FAIL(error, ARB_USAGE, "the %s's creatures are NULL", who);
    if (side->life < 1)
        return FAIL(error, ARB_ILLEGAL, "at %" PRId32 " life the %s has already lost (704.5a)",
                    side->life, who);
    if (side->poison < 0) return FAIL(error, ARB_ILLEGAL, "the %s's poison is below 0", who);
    if (side->poison >= ARB_MAGIC_LETHAL_POISON)
        return FAIL(error, ARB_ILLEGAL, "with %" PRId32 " poison the %s has already lost (704.5c)",
                    side->poison, who);
    return ARB_OK;
}

static arb_status check_place(const Board *board, arb_magic_role role, const Creature *creature,
                              arb_error *error) {
    if (role == ARB_MAGIC_ATTACKING) {
        if (creature->blocks) return FAIL(error, ARB_ILLEGAL, "only a blocker blocks");
        return ARB_OK;
    }
    if (creature->band) return FAIL(error, ARB_ILLEGAL, "only attackers form a band (702.22c)");
    if (creature_is(creature, ARB_MAGIC_HOME))
        return FAIL(error, ARB_ILLEGAL, "only an attacker stays home");
    if (creature->blocks > board->sides[ARB_MAGIC_ATTACKING].count)
        return FAIL(error, ARB_ILLEGAL, "it blocks attacker %" PRIu32 ", and there is none",
                    creature->blocks);
    return ARB_OK;
}

static arb_status check_creatures(const Board *board, arb_magic_role role, arb_error *error) {
    const arb_magic_side *side = &board->sides[role];
    for (size_t at = 0; at < side->count; at++) {
        arb_status status = creature_check(&side->creatures[at], error);
        if (status == ARB_OK) status = check_place(board, role, &side->creatures[at], error);
        if (status == ARB_OK) continue;
        error_place(error, "%s %zu", magic_role_noun(role), at + 1);
        return status;
    }
    return ARB_OK;
}

static arb_status check_share(const Board *board, const arb_magic_share *share, arb_error *error) {
    bool has_step =
        share->step == ARB_MAGIC_FIRST_STRIKE_STEP || share->step == ARB_MAGIC_REGULAR_STEP;
    if (!magic_is_role(share->role) || !has_step || share->source < 1 ||
        share->source > board->sides[share->role].count || share->amount < 0)
        return FAIL(error, ARB_USAGE, "a share needs a side, a step, a source and an amount");
    arb_magic_role other =
        share->role == ARB_MAGIC_ATTACKING ? ARB_MAGIC_DEFENDING : ARB_MAGIC_ATTACKING;
    if (share->target > board->sides[other].count)
        return FAIL(error, ARB_ILLEGAL,
                    "%s %" PRIu32 ": it assigns damage to %s %" PRIu32 ", and there is none",
                    magic_role_noun(share->role), share->source, magic_role_noun(other),
                    share->target);
    return ARB_OK;
}

arb_status arb_magic_board_check(const arb_magic_board *board, arb_error *error) {
    if (!board || (board->share_count > 0 && !board->shares))
        return FAIL(error, ARB_USAGE, "the board or its shares are NULL");
    TRY(check_player(&board->sides[ARB_MAGIC_ATTACKING], "attacking player", error));
    TRY(check_player(&board->sides[ARB_MAGIC_DEFENDING], "defending player", error));
    TRY(check_creatures(board, ARB_MAGIC_ATTACKING, error));
    TRY(check_creatures(board, ARB_MAGIC_DEFENDING, error));
    for (size_t at = 0; at < board->share_count; at++)
        TRY(check_share(board, &board->shares[at], error));
    return ARB_OK;
}
