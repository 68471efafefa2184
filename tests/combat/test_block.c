#include "support/check.h"
#include "twin.h"

typedef arb_magic_score Score;

static void declare(Sample *sample, const uint32_t *blocks) {
    for (size_t at = 0; at < sample->board.sides[ARB_MAGIC_DEFENDING].count; at++)
        sample->creatures[ARB_MAGIC_DEFENDING][at].blocks = blocks ? blocks[at] : 0;
}

/* Solves the sample, and checks that each choice is legal and scores what it claims. */
static arb_magic_advice solve(Sample *sample, const arb_search *search) {
    arb_magic_advice advice;
    assert_int_equal(arb_magic_block(&sample->board, &sample->options, search, &advice, NULL),
                     ARB_OK);
    for (const arb_magic_choice *choice = advice.choices; choice < advice.choices + advice.count;
         choice++) {
        arb_magic_result result;
        arb_error error = {0};
        declare(sample, choice->blocks);
        if (arb_magic_combat(&sample->board, &sample->options, NULL, &result, &error) != ARB_OK ||
            arb_magic_score_compare(result.score, choice->result.score) != 0)
            sample_fail(sample, error.message, choice->result.score, result.score);
        arb_magic_result_free(&result);
        declare(sample, NULL);
    }
    return advice;
}

static void compare_blocks(Shape shape, uint64_t count, ScoreFn *combat) {
    uint64_t unproven = 0;
    for (uint64_t seed = 0; seed < trials(count); seed++) {
        Sample sample;
        sample_make(&sample, seed, shape);
        arb_magic_advice advice = solve(&sample, &(arb_search){.budget = 2000000});
        Score got = advice.choices->result.score;
        Score want =
            advice.proven ? twin_block(&sample.board, sample.options.keep_life, combat) : got;
        if (arb_magic_score_compare(got, want) != 0) sample_fail(&sample, "block", got, want);
        unproven += !advice.proven;
        arb_magic_advice_free(&advice);
    }
    /* Only with large numbers are there too many ways to divide wither. */
    assert_true(unproven <= trials(count) / (shape.size > 100 ? 8 : 500));
}

TEST(small_boards_match_the_twin) { compare_blocks((Shape){3, 3, 3}, 500, plain_score); }
TEST(wide_boards_match_every_block_refereed) {
    compare_blocks((Shape){4, 4, 4, .no_bands = true}, 150, referee_score);
}
TEST(gang_blocks_match_every_block_refereed) {
    compare_blocks((Shape){2, 6, 5, .no_bands = true}, 200, referee_score);
}

TEST(bands_match_every_block_refereed) { compare_blocks((Shape){3, 4, 3}, 150, referee_score); }
TEST(large_numbers_match_every_block_refereed) {
    compare_blocks((Shape){4, 4, 200000000, .no_bands = true}, 100, referee_score);
}

TEST(a_small_budget_gives_legal_blocks_and_a_true_bound) {
    size_t unproven = 0;
    for (uint64_t seed = 0; seed < trials(400); seed++) {
        Sample sample;
        sample_make(&sample, seed, (Shape){5, 8, 4, .no_bands = true});
        arb_magic_advice full = solve(&sample, NULL);
        arb_magic_advice quick =
            solve(&sample, &(arb_search){.budget = 1 + seed % 40 * full.nodes / 8});
        Score best = full.choices->result.score, got = quick.choices->result.score;
        if (arb_magic_score_compare(quick.bound, best) > 0)
            sample_fail(&sample, "bound", quick.bound, best);
        if (quick.proven && arb_magic_score_compare(got, best) != 0)
            sample_fail(&sample, "proven", got, best);
        unproven += !quick.proven;
        arb_magic_advice_free(&full);
        arb_magic_advice_free(&quick);
    }
    assert_true(unproven > trials(40) && unproven < trials(300));
}

/* Blocks from which one blocker can be taken at no cost are not listed, so they are not counted. */
static bool has_idle_blocker(Sample *sample, int requirements, Score score) {
    bool idle = false;
    arb_magic_side *side = &sample->board.sides[ARB_MAGIC_DEFENDING];
    Creature kept[MOST_CREATURES];
    memcpy(kept, side->creatures, sizeof kept);
    for (unsigned left_out = 1; !idle && left_out < 1U << side->count; left_out++) {
        bool fewer = false;
        for (size_t at = 0; at < side->count; at++) {
            fewer |= left_out >> at & 1 && kept[at].blocks;
            side->creatures[at].blocks = left_out >> at & 1 ? 0 : kept[at].blocks;
        }
        idle = fewer && twin_requirements_met(&sample->board) == requirements &&
               arb_magic_score_compare(referee_score(&sample->board, sample->options.keep_life),
                                       score) <= 0;
    }
    memcpy(side->creatures, kept, sizeof kept);
    return idle;
}

TEST(next_best_blocks_are_in_order_and_skip_nothing) {
    enum { NEXT = 4 };
    for (uint64_t seed = 0; seed < trials(200); seed++) {
        Sample sample;
        sample_make(&sample, seed, (Shape){3, 4, 4, .no_bands = true});
        sample.options.next = NEXT;
        arb_magic_advice advice = solve(&sample, NULL);
        const arb_magic_choice *choices = advice.choices;
        for (size_t at = 1; at < advice.count; at++) {
            assert_true(arb_magic_score_compare(choices[at - 1].result.score,
                                                choices[at].result.score) <= 0);
            for (size_t earlier = 0; earlier < at; earlier++)
                assert_memory_not_equal(choices[earlier].blocks, choices[at].blocks,
                                        sample.board.sides[ARB_MAGIC_DEFENDING].count *
                                            sizeof(uint32_t));
        }
        Score last = advice.count > NEXT ? choices[NEXT].result.score : (Score){.lethal = true};
        int requirements = twin_requirements_possible(&sample.board);
        do {
            if (twin_requirements_met(&sample.board) != requirements) continue;
            Score score = referee_score(&sample.board, sample.options.keep_life);
            bool listed = arb_magic_score_compare(score, last) >= 0;
            for (size_t at = 0; at < advice.count; at++)
                listed |= arb_magic_score_compare(score, choices[at].result.score) == 0;
            if (!listed && !has_idle_blocker(&sample, requirements, score))
                sample_fail(&sample, "skipped", last, score);
        } while (twin_next_blocks(&sample.board));
        arb_magic_advice_free(&advice);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_match_the_twin),
        cmocka_unit_test(wide_boards_match_every_block_refereed),
        cmocka_unit_test(gang_blocks_match_every_block_refereed),
        cmocka_unit_test(bands_match_every_block_refereed),
        cmocka_unit_test(large_numbers_match_every_block_refereed),
        cmocka_unit_test(a_small_budget_gives_legal_blocks_and_a_true_bound),
        cmocka_unit_test(next_best_blocks_are_in_order_and_skip_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
