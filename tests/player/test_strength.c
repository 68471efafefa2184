/* The games are seeded and the players use integers, so each score is the same on every run. Each
 * floor is about two standard errors under the true score, so that only a real loss fails. */
#include "support/check.h"

#include "games.h"

static void assert_scores(arb_briscola_player one, arb_briscola_player other, int seats,
                          unsigned rules, int deals, double floor) {
    double score = score_against(one, other, seats, rules, deals);
    if (score < floor)
        fail_msg("%s scores %.1f against %s at %d seats, under %.1f", arb_briscola_player_name(one),
                 score, arb_briscola_player_name(other), seats, floor);
}

TEST(the_networks_keep_their_strength) {
    assert_scores(ARB_PLAYER_HARD, ARB_PLAYER_GREEDY, 2, 0, 1000, 76);
    assert_scores(ARB_PLAYER_HARD, ARB_PLAYER_GREEDY, 3, 0, 60, 58);
    assert_scores(ARB_PLAYER_HARD, ARB_PLAYER_GREEDY, 4, 0, 80, 72);
}

TEST(the_variants_are_played_as_well) {
    assert_scores(ARB_PLAYER_HARD, ARB_PLAYER_GREEDY, 2, ARB_RULE_BISCA, 600, 74);
    assert_scores(ARB_PLAYER_HARD, ARB_PLAYER_GREEDY, 2, ARB_RULE_SWAP, 150, 70);
}

TEST(each_level_beats_the_one_below) {
    assert_scores(ARB_PLAYER_BEGINNER, ARB_PLAYER_RANDOM, 2, 0, 150, 60);
    assert_scores(ARB_PLAYER_BEGINNER, ARB_PLAYER_RANDOM, 4, 0, 150, 60);
    for (arb_briscola_player level = ARB_PLAYER_EASY; level <= ARB_PLAYER_HARD; level++)
        assert_scores(level, level - 1, 2, 0, 300, 53);
}

TEST(the_sampler_improves_on_its_rule) {
    assert_scores(ARB_PLAYER_SAMPLER, ARB_PLAYER_GREEDY, 2, 0, 30, 60);
}

/* Telling the expert from the bare network takes thousands of games, but few positions: where the
 * two differ, a longer search with another seed says which card is better. */
TEST(the_search_improves_on_the_network) {
    int gain = 0;
    for (int number = 0; number < 240; number++) {
        arb_briscola_view view = some_view(3 * (uint64_t)number, 22 + number % 12);
        arb_briscola_choice expert, hard, judge;
        arb_search longer = {.budget = 100000, .seed = 1};
        assert_int_equal(arb_briscola_choose(&view, ARB_PLAYER_EXPERT, NULL, &expert, NULL),
                         ARB_OK);
        assert_int_equal(arb_briscola_choose(&view, ARB_PLAYER_HARD, NULL, &hard, NULL), ARB_OK);
        if (expert.card == hard.card) continue;
        assert_int_equal(arb_briscola_choose(&view, ARB_PLAYER_EXPERT, &longer, &judge, NULL),
                         ARB_OK);
        for (int i = 0; i < judge.option_count; i++) {
            arb_card card = judge.options[i].card;
            gain += judge.options[i].win * ((card == expert.card) - (card == hard.card));
        }
    }
    assert_true(gain > 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_networks_keep_their_strength),
        cmocka_unit_test(the_variants_are_played_as_well),
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(the_sampler_improves_on_its_rule),
        cmocka_unit_test(the_search_improves_on_the_network),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
