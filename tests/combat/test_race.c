/* Races and advice that looks ahead, on boards of keywords, against the twin. */
#include "boards.h"
#include "magic/api/convert.h"
#include "magic/search/race/race.h"
#include "support/check.h"
#include "support/race_twin.h"
#include "support/signature.h"
#include "support/trials.h"

/* Requirements to block are left out of most, since they keep a board from the fast search. */
static Position race_sample(Sample *sample, uint64_t seed, Shape shape) {
    const uint64_t requirements = ARB_MAGIC_BIT(ARB_MAGIC_MUST_BLOCK) |
                                  ARB_MAGIC_BIT(ARB_MAGIC_MUST_BE_BLOCKED) |
                                  ARB_MAGIC_BIT(ARB_MAGIC_LURE);
    shape.no_bands = seed % 7 != 0;
    sample_make(sample, seed, shape);
    for (size_t role = 0; role < PLAYER_COUNT; role++) {
        arb_magic_side *side = &sample->board.sides[role];
        side->life = 1 + side->life / 2;
        for (size_t at = 0; at < side->count && seed % 5; at++)
            side->creatures[at].keywords &= ~requirements;
    }
    Position position;
    assert_int_equal(board_import(&sample->board, &position, NULL), ARB_OK);
    return position;
}

static uint64_t compare_many(Shape shape, uint32_t turns, uint64_t count,
                             const arb_search *settings) {
    uint64_t compared = 0;
    for (uint64_t seed = 0; seed < count; seed++) {
        Sample sample;
        Position position = race_sample(&sample, seed, shape);
        const char *fault = race_fault(&position, turns, settings, &compared);
        position_free(&position);
        Score attacker = {false, sample.board.sides->life, sample.board.sides->poison};
        if (fault) sample_fail(&sample, fault, attacker, (Score){false, (int64_t)seed, turns});
    }
    return compared;
}

TEST(races_match_the_twin) {
    assert_true(compare_many((Shape){2, 2, 4}, 4, trials(400), NULL) > trials(380));
    assert_true(compare_many((Shape){2, 2, 3}, 7, trials(60), NULL) > trials(40));
    assert_true(compare_many((Shape){3, 3, 4}, 3, trials(150), NULL) > trials(120));
    assert_true(compare_many((Shape){3, 3, 3}, 4, trials(50), NULL) > trials(30));
    assert_true(compare_many((Shape){2, 6, 5}, 2, trials(40), NULL) > trials(24));
}

TEST(a_small_budget_claims_nothing_false) {
    for (uint64_t budget = 40; budget < 1000; budget *= 4)
        assert_true(compare_many((Shape){2, 3, 4}, 4, trials(40), &(arb_search){.budget = budget}) <
                    trials(40));
}

TEST(the_signature_is_unchanged) {
    Signature signature = {0};
    for (uint64_t seed = 0; seed < 150; seed++) {
        Sample sample;
        Position position = race_sample(&sample, seed, (Shape){5, 5, 5});
        arb_magic_options options = {.turns_ahead = 4};
        arb_magic_advice advice;
        assert_int_equal(
            (seed % 2 ? arb_magic_attack : arb_magic_block)(
                &sample.board, &options, &(arb_search){.budget = 50000}, &advice, NULL),
            ARB_OK);
        signature.nodes += advice.nodes;
        sign_answer(&signature,
                    advice.choices->verdict.winner * 100 + advice.choices->verdict.turns);
        sign_answer(&signature, advice.choices->chance);
        for (size_t at = 0; at < sample.board.sides[ARB_MAGIC_DEFENDING].count; at++)
            sign_answer(&signature, advice.choices->blocks[at]);
        arb_magic_advice_free(&advice);
        position_free(&position);
    }
    assert_signature(signature, 0x9a0e2dfde49b03e3, 10663333);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(races_match_the_twin),
                                       cmocka_unit_test(a_small_budget_claims_nothing_false),
                                       cmocka_unit_test(the_signature_is_unchanged)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
