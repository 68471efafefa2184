/* Races and advice that looks ahead, on boards with rules text, against the twin. */
#include "samples.h"
#include "support/check.h"
#include "support/race_twin.h"
#include "support/trials.h"

static uint64_t compare_many(uint32_t size, uint32_t turns, uint64_t count) {
    static Sample sample;
    uint64_t compared = 0;
    for (uint64_t seed = 0; seed < count; seed++) {
        bool is_made = sample_make(&sample, seed, size, size);
        sample.life[0] = sample.position.players->life = 1 + sample.life[0] / 3;
        const char *fault = is_made ? race_fault(&sample.position, turns, NULL, &compared) : NULL;
        if (fault) sample_fail(&sample, fault, (Score){0}, (Score){.life = turns});
        sample_free(&sample);
    }
    return compared;
}

TEST(races_match_the_twin) {
    assert_true(compare_many(2, 4, trials(160)) > trials(100));
    assert_true(compare_many(3, 3, trials(40)) > trials(20));
}

TEST(races_with_tricks_match_the_twin) {
    static Sample sample;
    uint64_t compared = 0;
    for (uint64_t seed = 0; seed < trials(40); seed++) {
        const char *fault = sample_make_with_tricks(&sample, seed, 2, 2, NOTHING_DECLARED)
                                ? race_fault(&sample.position, 3, NULL, &compared)
                                : NULL;
        if (fault) sample_fail(&sample, fault, (Score){0}, (Score){0});
        sample_free(&sample);
    }
    assert_true(compared > trials(10));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(races_match_the_twin),
                                       cmocka_unit_test(races_with_tricks_match_the_twin)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
