#include "effects.h"
#include "support/check.h"
#include "twin.h"

static void compare_combats(Shape shape, uint64_t count) {
    uint64_t unproven = 0;
    for (uint64_t seed = 0; seed < trials(count); seed++) {
        Sample sample;
        sample_make(&sample, seed, shape);
        sample_block_at_random(&sample, seed);
        if (twin_effort(&sample.board) > TWIN_EFFORT) continue;
        Result result;
        assert_int_equal(play_unchecked(&sample.board, sample.options.keep_life, &result, NULL),
                         ARB_OK);
        arb_magic_score want = twin_combat(&sample.board, sample.options.keep_life);
        unproven += !result.proven;
        if (result.proven && arb_magic_score_compare(result.score, want) != 0)
            sample_fail(&sample, "combat", result.score, want);
        result_free(&result);
    }
    assert_true(unproven <= trials(count) / 1000);
}

TEST(big_attackers_match_the_twin) { compare_combats((Shape){2, 3, 7}, 3000); }
TEST(crowds_match_the_twin) { compare_combats((Shape){2, 5, 4}, 2000); }
TEST(several_fights_match_the_twin) { compare_combats((Shape){3, 4, 3}, 3000); }

TEST(blocks_are_legal_exactly_when_the_twin_says) {
    size_t legal = 0, short_of_requirements = 0;
    for (uint64_t seed = 0; seed < trials(600); seed++) {
        Sample sample;
        sample_make(&sample, seed, (Shape){3, 3, 2});
        int requirements = twin_requirements_possible(&sample.board);
        do {
            int met = twin_requirements_met(&sample.board);
            arb_magic_result result;
            arb_error error = {0};
            arb_status status = arb_magic_combat(&sample.board, NULL, NULL, &result, &error);
            if (status != (met == requirements ? ARB_OK : ARB_ILLEGAL))
                sample_fail(&sample, error.message, result.score, result.score);
            if (met != requirements)
                assert_contains(error.message, met < 0 ? "blocker " : "(509.1c)");
            legal += met == requirements;
            short_of_requirements += met >= 0 && met < requirements;
            arb_magic_result_free(&result);
        } while (twin_next_blocks(&sample.board));
    }
    assert_true(legal > trials(1000) && short_of_requirements > trials(1000));
}

/* A player who hands back the referee's own division gets the same combat. */
TEST(its_own_division_is_legal_as_shares) {
    for (uint64_t seed = 0; seed < trials(2000); seed++) {
        Sample sample;
        sample_make(&sample, seed, (Shape){3, 4, 4});
        sample.board.sides[ARB_MAGIC_DEFENDING].life = 1000;
        sample_block_at_random(&sample, seed);
        Result own, given;
        assert_int_equal(play_unchecked(&sample.board, 0, &own, NULL), ARB_OK);
        arb_magic_share shares[200];
        sample.board.shares = shares;
        for (const Event *event = own.events; event < own.events + own.event_count; event++)
            if (event->kind >= EVENT_DAMAGE && event->kind <= EVENT_SHIELD)
                shares[sample.board.share_count++] =
                    (arb_magic_share){event->role, event->phase == ARB_MAGIC_PHASE_DAMAGE,
                                      event->creature, event->target, event->amount};
        Refusal error = {0};
        if (play_unchecked(&sample.board, 0, &given, &error) != ARB_OK ||
            arb_magic_score_compare(given.score, own.score) != 0)
            sample_fail(&sample, error.message, given.score, own.score);
        result_free(&own);
        result_free(&given);
    }
}

TEST(a_band_of_tramplers_divides_legally_on_any_budget) {
    Creature trampler = {.keywords =
                             ARB_MAGIC_BIT(ARB_MAGIC_TRAMPLE) | ARB_MAGIC_BIT(ARB_MAGIC_BANDING),
                         .power = 5,
                         .toughness = 5,
                         .worth = 1,
                         .band = 1};
    Creature blocker = {.power = 1, .toughness = 3, .worth = 4, .blocks = 1};
    Board board = {.sides = {{(Creature[]){trampler, trampler, trampler}, 3, .life = 20},
                             {(Creature[]){blocker, blocker, blocker}, 3, .life = 20}}};
    for (uint64_t budget = 1; budget < 6000; budget += 7) {
        arb_magic_result result;
        assert_int_equal(
            arb_magic_combat(&board, NULL, &(arb_search){.budget = budget}, &result, NULL), ARB_OK);
        assert_true(result.life[ARB_MAGIC_DEFENDING] >= 20 - 6);
        arb_magic_result_free(&result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(big_attackers_match_the_twin),
        cmocka_unit_test(crowds_match_the_twin),
        cmocka_unit_test(several_fights_match_the_twin),
        cmocka_unit_test(blocks_are_legal_exactly_when_the_twin_says),
        cmocka_unit_test(its_own_division_is_legal_as_shares),
        cmocka_unit_test(a_band_of_tramplers_divides_legally_on_any_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
