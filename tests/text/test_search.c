/* With rules text, what the referee and the searches leave out never changes an answer. */
#include "core/random.h"
#include "magic/search/best_attack.h"
#include "magic/search/best_blocks.h"
#include "samples.h"
#include "support/ask.h"
#include "support/check.h"
#include "support/trials.h"
#include "twin.h"

typedef TwinStatus TwinFn(const Position *position, Score *score);

/* Returns whether both answered in full. */
static bool compare(Sample *sample, Solver *solver, TwinFn *twin, const arb_search *settings) {
    Score want;
    TwinStatus status = twin(&sample->position, &want);
    if (status == TWIN_GAVE_UP) return false;
    Advice advice;
    AdviceOptions options = {.next = sample->seed % 5 == 0};
    arb_status answered = solver(&sample->position, &options, settings, &advice, NULL);
    if (answered != (status == TWIN_ANSWERED ? ARB_OK : ARB_ILLEGAL))
        sample_fail(sample, "legality", (Score){.life = answered}, want);
    bool proven = answered == ARB_OK && advice.proven;
    if (proven && score_compare(advice.choices->result.score, want) != 0)
        sample_fail(sample, "score", advice.choices->result.score, want);
    int order = answered == ARB_OK ? score_compare(advice.bound, want) : 0;
    if (solver == best_blocks ? order > 0 : order < 0)
        sample_fail(sample, "bound", advice.bound, want);
    advice_free(&advice);
    return proven;
}

static uint64_t compare_many(Solver *solver, TwinFn *twin, uint32_t size, uint64_t count,
                             const arb_search *settings) {
    static Sample sample;
    uint64_t compared = 0;
    for (uint64_t seed = 0; seed < count; seed++) {
        if (sample_make(&sample, seed, size, size))
            compared += compare(&sample, solver, twin, settings);
        sample_free(&sample);
    }
    return compared;
}

TEST(the_best_blocks_match_the_twin) {
    assert_true(compare_many(best_blocks, twin_blocks, 2, trials(600), NULL) > trials(400));
    assert_true(compare_many(best_blocks, twin_blocks, 3, trials(400), NULL) > trials(280));
    assert_true(compare_many(best_blocks, twin_blocks, 4, trials(12), NULL) > trials(5));
}

TEST(the_best_attack_matches_the_twin) {
    arb_search threads = {.threads = 3, .parallel = run_in_threads};
    assert_true(compare_many(best_attack, twin_attack, 2, trials(200), NULL) > trials(130));
    assert_true(compare_many(best_attack, twin_attack, 3, trials(40), &threads) > trials(24));
}

TEST(a_small_budget_gives_a_true_bound) {
    for (uint64_t budget = 300; budget < 3000; budget *= 3) {
        arb_search small = {.budget = budget};
        assert_true(compare_many(best_blocks, twin_blocks, 2, trials(200), &small) < trials(200));
        assert_true(compare_many(best_attack, twin_attack, 2, trials(40), &small) < trials(40));
    }
}

static uint64_t compare_tricks(Solver *solver, TwinFn *twin, uint32_t attackers, uint32_t blockers,
                               uint64_t count) {
    static Sample sample;
    uint64_t compared = 0;
    for (uint64_t seed = 0; seed < count; seed++) {
        if (sample_make_with_tricks(&sample, seed, attackers, blockers,
                                    solver == best_blocks ? ATTACKERS_DECLARED : NOTHING_DECLARED))
            compared += compare(&sample, solver, twin, NULL);
        sample_free(&sample);
    }
    return compared;
}

TEST(the_best_lines_with_tricks_match_the_twin) {
    assert_true(compare_tricks(best_blocks, twin_blocks, 2, 2, trials(160)) > trials(80));
    assert_true(compare_tricks(best_attack, twin_attack, 2, 2, trials(60)) > trials(30));
}

static bool compare_combat(Sample *sample) {
    Player *players = sample->position.players;
    Random random = {sample->seed};
    for (size_t at = 0; at < players[ARB_MAGIC_DEFENDING].creature_count; at++)
        players[ARB_MAGIC_DEFENDING].creatures[at].blocks =
            random_below(&random, (uint32_t)players[ARB_MAGIC_ATTACKING].creature_count + 1);
    Score want;
    Result result;
    TwinStatus twin = twin_combat(&sample->position, &want);
    if (twin == TWIN_GAVE_UP) return false;
    arb_status status = referee_combat(&sample->position, 0, NULL, &result, NULL);
    /* The twin also tries giving the game away before the blocks, which are then never checked. */
    bool is_decided = twin == TWIN_ANSWERED && (want.lethal || score_ends_attacker(want));
    if (!is_decided && (status == ARB_OK) != (twin == TWIN_ANSWERED))
        sample_fail(sample, "legality", (Score){.life = status}, want);
    bool both = twin == TWIN_ANSWERED && status == ARB_OK && result.proven;
    if (both && score_compare(result.score, want) != 0)
        sample_fail(sample, "combat", result.score, want);
    result_free(&result);
    return both;
}

TEST(the_referee_matches_the_twin) {
    static Sample sample;
    uint64_t compared = 0;
    for (uint64_t seed = 0; seed < trials(3000); seed++) {
        if (sample_make(&sample, seed, 3, 4)) compared += compare_combat(&sample);
        sample_free(&sample);
    }
    assert_true(compared > trials(1000));
}

TEST(the_referee_matches_the_twin_with_tricks) {
    static Sample sample;
    uint64_t compared = 0;
    for (uint64_t seed = 0; seed < trials(400); seed++) {
        if (sample_make_with_tricks(&sample, seed, 2, 3, ALL_DECLARED))
            compared += compare_combat(&sample);
        sample_free(&sample);
    }
    assert_true(compared > trials(120));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_referee_matches_the_twin),
        cmocka_unit_test(the_best_blocks_match_the_twin),
        cmocka_unit_test(the_best_attack_matches_the_twin),
        cmocka_unit_test(the_referee_matches_the_twin_with_tricks),
        cmocka_unit_test(the_best_lines_with_tricks_match_the_twin),
        cmocka_unit_test(a_small_budget_gives_a_true_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
