#include "support/check.h"

#include "briscola/search/arena/tally.h"
#include "commands/briscola/contestant.h"
#include "support/ask.h"

#include <math.h>
#include <stdlib.h>

TEST(the_interval_is_that_of_the_deals) {
    Tally tally = {0};
    tally.deals[TALLY_WON + TALLY_WON] = 3000;
    tally.deals[TALLY_WON + TALLY_LOST] = 5000;
    tally.deals[TALLY_DRAWN + TALLY_LOST] = 400;
    tally.deals[TALLY_LOST + TALLY_LOST] = 1600;
    double mean = (3000 + 5000 * 0.5 + 400 * 0.25) / 10000;
    double variance = (3000 + 5000 * 0.25 + 400 * 0.0625) / 10000 - mean * mean;
    Summary summary = tally_summary(&tally, 2);
    assert_int_equal(summary.games, 20000);
    assert_int_equal(summary.score, lround(mean * WHOLE_SCORE));
    assert_int_equal(summary.margin, (int)ceil(1.96 * sqrt(variance / 10000) * WHOLE_SCORE));
}

TEST(like_results_never_claim_certainty) {
    for (int64_t deals = 1; deals <= 100000000; deals *= 10) {
        Tally tally = {0};
        tally.deals[TALLY_WON + TALLY_WON] = deals;
        assert_int_equal(tally_summary(&tally, 2).score, WHOLE_SCORE);
        assert_true(tally_summary(&tally, 2).margin > WHOLE_SCORE / 2 / deals);
    }
}

TEST(only_the_outermost_card_of_an_answer_counts) {
    static const char *const good[] = {
        "{\"card\":\"Ah\"}", " { \"card\" : \"ah\" }\r",
        "{\"options\":[{\"card\":\"2s\"}],\"card\":\"Ah\"}",
        "{\"a\":\"card\",\"b\":\"\\\"card\\\":}\",\"card\":\"ace of hearts\"}"};
    static const char *const bad[] = {"",
                                      "Ah",
                                      "{\"card\":3}",
                                      "{\"card\":\"\"}",
                                      "{\"card\":\"Ah 2s\"}",
                                      "{\"best\":{\"card\":\"Ah\"}}"};
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        arb_card card = ARB_NO_CARD;
        assert_int_equal(contestant_read_answer(text_of(good[i]), &card, NULL), ARB_OK);
        assert_int_equal(card, card_of(ARB_HEARTS, ARB_ACE));
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(contestant_read_answer(text_of(bad[i]), &(arb_card){0}, NULL), ARB_SYNTAX);
}

TEST(an_answer_may_ask_to_swap_first) {
    arb_card move = ARB_NO_CARD;
    assert_int_equal(
        contestant_read_answer(text_of("{\"card\":\"Ah\", \"swap\": true}"), &move, NULL), ARB_OK);
    assert_int_equal(move, ARB_SWAP);
    assert_int_equal(
        contestant_read_answer(text_of("{\"swap\":false,\"card\":\"Ah\"}"), &move, NULL), ARB_OK);
    assert_int_equal(move, card_of(ARB_HEARTS, ARB_ACE));
}

TEST(the_result_is_the_same_on_any_number_of_threads) {
    Harness harness;
    harness_open(&harness);
    char *alone =
        strdup(harness_ask(&harness, "briscola arena greedy random --seed 3 --threads 1"));
    assert_contains(alone, "1000 games");
    assert_string_equal(harness_ask(&harness, "briscola arena greedy random --seed 3 --threads 5"),
                        alone);
    free(alone);
    harness_close(&harness);
}

static bool stop_at_ten(void *context, const char *job, uint64_t done, uint64_t total) {
    (void)context, (void)job, (void)total;
    return done < 10;
}

TEST(a_cancelled_arena_reports_the_deals_played) {
    Harness harness;
    harness_open(&harness);
    harness.host.progress = stop_at_ten;
    assert_contains(harness_ask(&harness, "briscola arena random random --seed 3"), "\n20 games");
    harness_close(&harness);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interval_is_that_of_the_deals),
        cmocka_unit_test(like_results_never_claim_certainty),
        cmocka_unit_test(only_the_outermost_card_of_an_answer_counts),
        cmocka_unit_test(an_answer_may_ask_to_swap_first),
        cmocka_unit_test(the_result_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(a_cancelled_arena_reports_the_deals_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
