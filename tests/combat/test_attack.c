#include "effects.h"
#include "magic/model/score.h"
#include "support/ask.h"
#include "support/check.h"
#include "twin.h"

static Score solved_block(const Board *board, int32_t keep_life) {
    arb_magic_advice advice;
    assert_int_equal(arb_magic_block(board, &(arb_magic_options){keep_life}, NULL, &advice, NULL),
                     ARB_OK);
    assert_true(advice.proven);
    Score score = advice.choices->result.score;
    arb_magic_advice_free(&advice);
    return score;
}

static Score plain_block(const Board *board, int32_t keep_life) {
    Board copy = *board;
    return twin_block(&copy, keep_life, plain_score);
}

static void compare_attacks(Shape shape, uint64_t count, ScoreFn *block) {
    for (uint64_t seed = 0; seed < trials(count); seed++) {
        Sample sample;
        sample_make(&sample, seed, shape);
        size_t creatures = sample.board.sides[ARB_MAGIC_ATTACKING].count;
        arb_magic_advice advice, quick;
        assert_int_equal(arb_magic_attack(&sample.board, NULL, NULL, &advice, NULL), ARB_OK);
        arb_search hurried = {.budget = 1 + seed % 20 * advice.nodes / 8};
        assert_int_equal(arb_magic_attack(&sample.board, NULL, &hurried, &quick, NULL), ARB_OK);
        Score got = advice.choices->result.score, want = {false, INT64_MIN, 0};
        size_t size = 0, least_size = 0;
        for (size_t at = 0; at < creatures; at++) size += advice.choices->attacks[at];
        for (unsigned set = 0; set < 1U << creatures; set++) {
            if (!sample_send(&sample, set)) continue;
            Score score = block(&sample.board, 0);
            size_t sent = (size_t)__builtin_popcount(set);
            int order = arb_magic_score_compare(score, want);
            if (order < 0 || (order == 0 && sent >= least_size)) continue;
            want = score;
            least_size = sent;
        }
        if (!advice.proven || arb_magic_score_compare(got, want) != 0 ||
            (!got.lethal && size != least_size))
            sample_fail(&sample, "attack", got, want);
        if (arb_magic_score_compare(quick.bound, want) < 0 ||
            (quick.proven && arb_magic_score_compare(quick.choices->result.score, want) != 0))
            sample_fail(&sample, "hurried", quick.bound, want);
        arb_magic_advice_free(&advice);
        arb_magic_advice_free(&quick);
    }
}

TEST(small_boards_match_the_twin) { compare_attacks((Shape){3, 3, 3}, 200, plain_block); }
TEST(wide_boards_match_every_attack_blocked) {
    compare_attacks((Shape){6, 5, 4, .no_bands = true}, 120, solved_block);
}

/* The best of all attacks by the twin, and the best that is safe if there is one. */
static void score_every_attack(Sample *sample, Score *best, Score *safe) {
    *best = *safe = LEAST_SCORE;
    for (unsigned set = 0; set < 1U << sample->board.sides[ARB_MAGIC_ATTACKING].count; set++) {
        if (!sample_send(sample, set)) continue;
        Score plain = plain_block(&sample->board, 0),
              race = twin_block(&sample->board, 0, twin_race);
        if (score_compare(plain, *best) > 0) *best = plain;
        if (twin_is_safe(race) && score_compare(race, *safe) > 0) *safe = race;
    }
    if (!twin_is_safe(*safe)) *safe = *best;
}

/* Plain blockers of unequal worth against one large attacker make the division matter. */
static void make_close_race(Sample *sample, uint64_t seed) {
    Random random = {seed};
    for (size_t side = 0; side < 2; side++) {
        sample->board.sides[side].count = side ? 3 : 1;
        sample->board.sides[side].life = 3 + (int32_t)random_below(&random, 3);
        for (size_t at = 0; at < 3; at++)
            sample->creatures[side][at] =
                (Creature){.power = side ? 1 + (int32_t)random_below(&random, 3) : 3,
                           .toughness = 3,
                           .worth = 1 + (int32_t)random_below(&random, 6),
                           .keywords = side ? 0 : ARB_MAGIC_BIT(ARB_MAGIC_MENACE)};
    }
}

TEST(safe_picks_the_best_that_is_not_punished) {
    size_t held_back = 0;
    for (uint64_t seed = 0; seed < trials(500); seed++) {
        Sample sample;
        sample_make(&sample, seed, (Shape){3, 3, 3, .no_bands = true});
        sample.board.sides[ARB_MAGIC_ATTACKING].life = 1 + (int32_t)(seed / 2 % 6);
        if (seed % 2) make_close_race(&sample, seed);
        arb_magic_advice advice;
        assert_int_equal(arb_magic_attack(&sample.board, &(arb_magic_options){.safe = true}, NULL,
                                          &advice, NULL),
                         ARB_OK);
        Score best, want, got = advice.choices->result.score;
        score_every_attack(&sample, &best, &want);
        if (!advice.proven || score_compare(got, want) != 0)
            sample_fail(&sample, "safe", got, want);
        held_back += score_compare(best, want) > 0;
        arb_magic_advice_free(&advice);
    }
    assert_true(held_back > 10);
}

static void compare_swings(Shape shape, uint64_t count) {
    uint64_t judged[2] = {0}, unknown = 0;
    for (uint64_t seed = 0; seed < trials(count); seed++) {
        Sample sample;
        sample_make(&sample, seed, shape);
        sample.board.sides[ARB_MAGIC_ATTACKING].life = 1 + (int32_t)(seed % 5);
        sample.board.sides[ARB_MAGIC_DEFENDING].life = 1 + (int32_t)(seed % 7);
        sample.creatures[0][0].keywords |= (seed % 3 == 0) * ARB_MAGIC_BIT(ARB_MAGIC_VIGILANCE);
        arb_magic_advice all;
        assert_int_equal(
            arb_magic_attack(&sample.board, &(arb_magic_options){.next = 16}, NULL, &all, NULL),
            ARB_OK);
        for (const arb_magic_choice *choice = all.choices; choice < all.choices + all.count;
             choice++) {
            unsigned set = 0;
            for (size_t at = 0; at < sample.board.sides[0].count; at++)
                set |= (unsigned)choice->attacks[at] << at;
            assert_true(sample_send(&sample, set));
            Score want = {twin_is_safe(twin_block(&sample.board, 0, twin_race))};
            Score got = {choice->swing <= ARB_MAGIC_SWING_SAFE};
            unknown += choice->swing == ARB_MAGIC_SWING_UNKNOWN;
            if (choice->swing != ARB_MAGIC_SWING_UNKNOWN && got.lethal != want.lethal)
                sample_fail(&sample, "safe", got, want);
            judged[want.lethal]++;
        }
        arb_magic_advice_free(&all);
    }
    assert_true(judged[0] > trials(count) / 2 && judged[1] > trials(count) / 2 &&
                unknown <= trials(count) / 50);
}

TEST(the_swing_back_matches_the_twin_over_every_block_and_division) {
    compare_swings((Shape){3, 3, 3, .no_bands = true}, 250);
    compare_swings((Shape){2, 4, 3, .no_bands = true}, 100);
    compare_swings((Shape){2, 3, 2}, 100);
}

typedef arb_status PublicSolver(const Board *, const arb_magic_options *, const arb_search *,
                                arb_magic_advice *, arb_error *);

static void compare_threads(PublicSolver *solver, const Board *board) {
    arb_magic_options options = {.next = 2};
    arb_magic_advice one, many;
    arb_search threads = {.threads = 5, .parallel = run_in_threads};
    assert_int_equal(solver(board, &options, NULL, &one, NULL), ARB_OK);
    assert_int_equal(solver(board, &options, &threads, &many, NULL), ARB_OK);
    assert_true(one.proven && many.proven);
    assert_int_equal(one.count, many.count);
    for (size_t at = 0; at < one.count; at++) {
        assert_memory_equal(one.choices[at].attacks, many.choices[at].attacks,
                            board->sides[0].count);
        assert_memory_equal(one.choices[at].blocks, many.choices[at].blocks,
                            board->sides[1].count * sizeof(uint32_t));
    }
    arb_magic_advice_free(&one);
    arb_magic_advice_free(&many);
}

/* All are worth the same, so that there are many ties. */
TEST(threads_change_no_answer) {
    for (uint64_t seed = 0; seed < trials(12); seed++) {
        Random random = {seed};
        Board board = arb_magic_board_empty();
        for (size_t at = 0; at < 2 * (seed % 2 ? 7 : 20); at++) {
            Creature creature = {.power = 1 + (int32_t)random_below(&random, 5), .worth = 3};
            creature.toughness = 1 + (int32_t)random_below(&random, 5);
            assert_int_equal(arb_magic_board_add(&board, at % 2, &creature, 1, NULL), ARB_OK);
        }
        compare_threads(seed % 2 ? arb_magic_attack : arb_magic_block, &board);
        arb_magic_board_free(&board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_match_the_twin),
        cmocka_unit_test(wide_boards_match_every_attack_blocked),
        cmocka_unit_test(safe_picks_the_best_that_is_not_punished),
        cmocka_unit_test(the_swing_back_matches_the_twin_over_every_block_and_division),
        cmocka_unit_test(threads_change_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
