/* With rules text the referee and the searches still match twins that share no code with them. */
#include "effects.h"
#include "magic/search/best_attack.h"
#include "magic/search/best_blocks.h"
#include "support/ask.h"
#include "support/check.h"
#include "twin.h"

static Advice solve(Solver *solver, const Board *board, AdviceOptions options,
                    const arb_search *settings) {
    Position position = position_of(board);
    Advice advice;
    assert_int_equal(solver(&position, &options, settings, &advice, NULL), ARB_OK);
    position_free(&position);
    return advice;
}

static void stand_by(Sample *sample) {
    sample->creatures[0][0].keywords |= ARB_MAGIC_BIT(BYSTANDER);
}

TEST(the_referee_matches_the_twin) {
    uint64_t compared = 0;
    for (uint64_t seed = 0; seed < trials(3000); seed++) {
        Sample sample;
        sample_make(&sample, seed, seed % 2 ? (Shape){3, 4, 3} : (Shape){2, 3, 5});
        sample_block_at_random(&sample, seed);
        if (twin_effort(&sample.board) > TWIN_EFFORT / 10.0) continue;
        if (seed % 5 == 0) {
            stand_by(&sample);
        } else {
            sample_add_effects(&sample, seed);
        }
        Result result;
        arb_status status = play_unchecked(&sample.board, sample.options.keep_life, &result, NULL);
        if (status == ARB_ILLEGAL) continue;
        Score want = twin_combat(&sample.board, sample.options.keep_life);
        if (score_compare(result.score, want) != 0)
            sample_fail(&sample, "combat", result.score, want);
        compared += result.proven;
        result_free(&result);
    }
    assert_true(compared > trials(1000));
}

/* The effects must often change the answer, or agreeing with the twin would show nothing. */
TEST(the_best_blocks_match_the_twin) {
    uint64_t changed = 0;
    for (uint64_t seed = 0; seed < trials(300); seed++) {
        Sample sample;
        sample_make(&sample, seed, (Shape){3, 3, 3, .no_bands = true});
        AdviceOptions options = {sample.options.keep_life};
        sample_add_effects(&sample, seed);
        Advice advice = solve(best_blocks, &sample.board, options, NULL);
        Score got = advice.choices->result.score,
              want = twin_block(&sample.board, options.keep_life, twin_combat);
        if (score_compare(got, want) != 0) sample_fail(&sample, "block", got, want);
        arb_magic_advice unaware;
        assert_int_equal(arb_magic_block(&sample.board, &sample.options, NULL, &unaware, NULL),
                         ARB_OK);
        changed += advice.proven && score_compare(got, unaware.choices->result.score) != 0;
        arb_magic_advice_free(&unaware);
        advice_free(&advice);
    }
    assert_true(changed > trials(60));
}

TEST(the_best_attack_matches_the_twin) {
    uint64_t proven = 0;
    for (uint64_t seed = 0; seed < trials(120); seed++) {
        Sample sample;
        sample_make(&sample, seed, (Shape){3, 3, 3, .no_bands = true});
        sample_add_effects(&sample, seed);
        Advice advice = solve(best_attack, &sample.board, (AdviceOptions){0},
                              &(arb_search){.threads = 3, .parallel = run_in_threads});
        Score got = advice.choices->result.score, want = LEAST_SCORE;
        for (unsigned set = 0; set < 1U << sample.board.sides[0].count; set++) {
            Score score =
                sample_send(&sample, set) ? twin_block(&sample.board, 0, twin_combat) : want;
            if (score_compare(score, want) > 0) want = score;
        }
        if (score_compare(got, want) != 0) sample_fail(&sample, "attack", got, want);
        proven += advice.proven;
        advice_free(&advice);
    }
    assert_true(proven > trials(90));
}

static void compare_searches(Solver *solver, Shape shape, uint64_t count) {
    for (uint64_t seed = 0; seed < trials(count); seed++) {
        Sample sample;
        sample_make(&sample, seed, shape);
        AdviceOptions options = {sample.options.keep_life};
        Advice fast = solve(solver, &sample.board, options, NULL);
        stand_by(&sample);
        Advice general = solve(solver, &sample.board, options, NULL);
        Score got = general.choices->result.score, want = fast.choices->result.score;
        if (fast.proven && general.proven && score_compare(got, want) != 0)
            sample_fail(&sample, "general", got, want);
        assert_true(general.proven || !shape.no_bands);
        advice_free(&fast);
        advice_free(&general);
    }
}

TEST(the_general_searches_match_the_fast_ones) {
    compare_searches(best_blocks, (Shape){4, 4, 3, .no_bands = true}, 60);
    compare_searches(best_blocks, (Shape){3, 3, 2}, 100);
    compare_searches(best_attack, (Shape){3, 3, 3, .no_bands = true}, 60);
}

TEST(a_small_budget_gives_legal_blocks_and_a_true_bound) {
    uint64_t unproven = 0;
    for (uint64_t seed = 0; seed < trials(200); seed++) {
        Sample sample;
        sample_make(&sample, seed, (Shape){3, 3, 3, .no_bands = true});
        sample_add_effects(&sample, seed);
        Advice full = solve(best_blocks, &sample.board, (AdviceOptions){0}, NULL);
        Advice quick = solve(best_blocks, &sample.board, (AdviceOptions){0},
                             &(arb_search){.budget = 1 + seed % 10 * full.nodes / 8});
        Score best = full.choices->result.score, got = quick.choices->result.score;
        if (score_compare(quick.bound, best) > 0 || (quick.proven && score_compare(got, best) != 0))
            sample_fail(&sample, "hurried", got, best);
        int most = twin_requirements_possible(&sample.board);
        for (size_t at = 0; at < sample.board.sides[1].count; at++)
            sample.creatures[1][at].blocks = quick.choices->blocks[at];
        assert_int_equal(twin_requirements_met(&sample.board), most);
        unproven += !quick.proven;
        advice_free(&full);
        advice_free(&quick);
    }
    assert_true(unproven > trials(100) && unproven < trials(200));
}

static Board board_of(const char *text) {
    Board board;
    assert_int_equal(arb_magic_board_read(text, strlen(text), NULL, &board, NULL), ARB_OK);
    return board;
}

/* Three equal blockers against three equal attackers: the partitions of 0 to 3. */
TEST(a_swap_of_equal_creatures_is_not_another_choice) {
    Board board = board_of("Attackers:\n3x 1/1\n1/1 home, provoke\nBlockers:\n3x 1/1\n");
    Advice advice = solve(best_blocks, &board, (AdviceOptions){.next = 50}, NULL);
    assert_int_equal(advice.count, 1 + 1 + 2 + 3);
    for (size_t at = 1; at < advice.count; at++)
        assert_true(score_compare(advice.choices[at - 1].result.score,
                                  advice.choices[at].result.score) <= 0);
    advice_free(&advice);
    arb_magic_board_free(&board);
}

TEST(a_certain_loss_is_named) {
    Board board = board_of("Attackers:\n3x 4/4 provoke\nBlockers: life 8\n1/1\n");
    Advice advice = solve(best_blocks, &board, (AdviceOptions){.next = 2}, NULL);
    assert_true(advice.proven && advice.count == 1 && advice.choices->blocks[0]);
    assert_int_equal(advice.certain_loss, ARB_MAGIC_LOSS_BY_LIFE);
    assert_int_equal(advice.certain_amount, 8);
    advice_free(&advice);
    arb_magic_board_free(&board);
}

TEST(both_referees_treat_shares_alike) {
    static const char *const attackers[] = {
        "5/5 trample, assigns 3 to 1, 2 to player",
        "5/5 trample, assigns 1 to 1, 4 to player",
        "5/5 assigns 2 to 1, 3 to player",
        "5/5 assigns 4 to 1",
        "5/5 assigns 5 to 2",
        "5/5 double strike, assigns 5 to 1, then assigns 5 to 1",
        "0/5 assigns 1 to 1"};
    for (size_t at = 0; at < COUNT_OF(attackers); at++) {
        Board board = board_of("Blockers:\n2/2\n1/1\n");
        assert_int_equal(
            arb_magic_board_add_text(&board, ARB_MAGIC_ATTACKING, attackers[at], NULL, NULL),
            ARB_OK);
        board.sides[1].creatures->blocks = 1;
        Result fast, general;
        Refusal want = {0}, got = {0};
        assert_int_equal(play_unchecked(&board, 0, &fast, &want), at ? ARB_ILLEGAL : ARB_OK);
        board.sides[1].creatures->keywords |= ARB_MAGIC_BIT(BYSTANDER);
        assert_int_equal(play_unchecked(&board, 0, &general, &got), at ? ARB_ILLEGAL : ARB_OK);
        assert_string_equal(got.message, want.message);
        assert_int_equal(score_compare(general.score, fast.score), 0);
        result_free(&fast);
        result_free(&general);
        arb_magic_board_free(&board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_referee_matches_the_twin),
        cmocka_unit_test(the_best_blocks_match_the_twin),
        cmocka_unit_test(the_best_attack_matches_the_twin),
        cmocka_unit_test(the_general_searches_match_the_fast_ones),
        cmocka_unit_test(a_small_budget_gives_legal_blocks_and_a_true_bound),
        cmocka_unit_test(a_swap_of_equal_creatures_is_not_another_choice),
        cmocka_unit_test(a_certain_loss_is_named),
        cmocka_unit_test(both_referees_treat_shares_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
