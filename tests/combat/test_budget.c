/* Boards that would take hours, were a budget or a cancel ignored. */
#include "arbitro/magic.h"
#include "support/check.h"

#include <string.h>

static arb_magic_board board_of(const char *text) {
    arb_magic_board board = arb_magic_board_empty();
    assert_int_equal(arb_magic_board_read(text, strlen(text), NULL, &board, NULL), ARB_OK);
    return board;
}

static const char large_band[] =
    "Attackers\n40x 1/1 banding, band 1\n"
    "Blockers\n0/100 blocks 1, must block\n0/101 blocks 1, must block\n";

TEST(a_large_band_keeps_to_the_budget) {
    arb_magic_board board = board_of(large_band);
    arb_magic_result result;
    assert_int_equal(arb_magic_combat(&board, NULL, &(arb_search){.budget = 1000}, &result, NULL),
                     ARB_OK);
    assert_false(result.proven);
    assert_int_equal(result.creatures[1][0].damage + result.creatures[1][1].damage, 40);
    arb_magic_result_free(&result);
    arb_magic_board_free(&board);
}

TEST(a_legal_share_is_not_called_illegal_for_want_of_budget) {
    arb_magic_board board = board_of("Attackers\n2/2 banding, band 1\n"
                                     "2/2 trample, band 1, assigns 1 to 2, 1 to player\n"
                                     "Blockers\n0/2 blocks 1\n0/1 blocks 1\n");
    arb_magic_result result;
    assert_int_equal(arb_magic_combat(&board, NULL, &(arb_search){.budget = 1}, &result, NULL),
                     ARB_LIMIT);
    arb_magic_result_free(&result);
    assert_int_equal(arb_magic_combat(&board, NULL, NULL, &result, NULL), ARB_OK);
    assert_int_equal(result.life[ARB_MAGIC_DEFENDING], 19);
    arb_magic_result_free(&result);
    arb_magic_board_free(&board);
}

/* Nearly every division kills a blocker that is to assign later, and so is refused. */
TEST(divisions_that_shares_rule_out_are_paid_for) {
    arb_magic_board board =
        board_of("Attackers\n9/9999 first strike\nBlockers\n5000x 1/1 blocks 1, assigns 1 to 1\n");
    arb_magic_result result;
    assert_int_equal(arb_magic_combat(&board, NULL, &(arb_search){.budget = 1000}, &result, NULL),
                     ARB_LIMIT);
    arb_magic_result_free(&result);
    arb_magic_board_free(&board);
}

static bool cancel(void *context, const char *job, uint64_t done, uint64_t total) {
    (void)done;
    (void)total;
    *(bool *)context |= strcmp(job, "dividing damage") == 0;
    return false;
}

typedef arb_status Solver(const arb_magic_board *, const arb_magic_options *, const arb_search *,
                          arb_magic_advice *, arb_error *);

TEST(a_cancel_also_stops_the_playing_out_of_the_choice) {
    arb_magic_board board = board_of(large_band);
    board.sides[ARB_MAGIC_ATTACKING].creatures->keywords |= ARB_MAGIC_BIT(ARB_MAGIC_MUST_ATTACK);
    Solver *const solvers[] = {arb_magic_block, arb_magic_attack};
    for (size_t at = 0; at < 2; at++) {
        bool asked = false;
        arb_magic_advice advice;
        arb_search search = {.progress = cancel, .context = &asked};
        assert_int_equal(solvers[at](&board, NULL, &search, &advice, NULL), ARB_OK);
        assert_true(asked);
        assert_false(advice.proven);
        arb_magic_advice_free(&advice);
    }
    arb_magic_board_free(&board);
}

static bool cancel_soon(void *context, const char *job, uint64_t done, uint64_t total) {
    (void)job;
    (void)done;
    (void)total;
    return ++*(int *)context < 20;
}

/* A search that went on would report every few thousand nodes. */
TEST(a_cancel_stops_the_looking_ahead) {
    arb_magic_board board = board_of("Attackers: life 90\nBlockers: life 90\n");
    for (int32_t at = 0; at < 24; at++) {
        arb_magic_creature creature = {.power = 1 + at % 5, .toughness = 1 + at % 7, .worth = 5};
        assert_int_equal(arb_magic_board_add(&board, (arb_magic_role)(at % 2), &creature, 1, NULL),
                         ARB_OK);
    }
    Solver *const solvers[] = {arb_magic_block, arb_magic_attack};
    for (size_t at = 0; at < 2; at++) {
        int reports = 0;
        arb_magic_advice advice;
        arb_search search = {.progress = cancel_soon, .context = &reports};
        assert_int_equal(
            solvers[at](&board, &(arb_magic_options){.turns_ahead = 20}, &search, &advice, NULL),
            ARB_OK);
        assert_true(advice.count == 1 && !advice.proven);
        assert_in_range(reports, 20, 30);
        arb_magic_advice_free(&advice);
    }
    arb_magic_board_free(&board);
}

/* Too wide for the program: the greedy blocks meet the bound, but nothing is known to be next. */
TEST(next_best_blocks_that_were_not_searched_are_not_proven) {
    arb_magic_board board = board_of("Attackers\n1/1\n");
    for (int32_t toughness = 2; toughness < 1300; toughness++) {
        arb_magic_creature blocker = {.power = 1, .toughness = toughness, .worth = 1};
        assert_int_equal(arb_magic_board_add(&board, ARB_MAGIC_DEFENDING, &blocker, 1, NULL),
                         ARB_OK);
    }
    for (uint32_t next = 0; next < 2; next++) {
        arb_magic_advice advice;
        assert_int_equal(
            arb_magic_block(&board, &(arb_magic_options){.next = next}, NULL, &advice, NULL),
            ARB_OK);
        assert_int_equal(advice.proven, next == 0);
        arb_magic_advice_free(&advice);
    }
    arb_magic_board_free(&board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_band_keeps_to_the_budget),
        cmocka_unit_test(a_legal_share_is_not_called_illegal_for_want_of_budget),
        cmocka_unit_test(divisions_that_shares_rule_out_are_paid_for),
        cmocka_unit_test(a_cancel_also_stops_the_playing_out_of_the_choice),
        cmocka_unit_test(a_cancel_stops_the_looking_ahead),
        cmocka_unit_test(next_best_blocks_that_were_not_searched_are_not_proven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
