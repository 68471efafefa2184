#include "support/check.h"

#include "rules_twin.h"

static arb_briscola_solution solved(const arb_briscola_game *game, uint64_t budget) {
    arb_briscola_solution solution;
    assert_int_equal(arb_briscola_solve(game, &(arb_search){budget}, &solution, NULL), ARB_OK);
    assert_int_equal(solution.value_count, cards_count(game->hands[game->to_move]));
    return solution;
}

TEST(every_card_has_the_value_that_minimax_gives) {
    for (int number = 0; number < 260; number++) {
        arb_briscola_deal deal;
        unsigned rules = number % 3 == 0 ? ARB_RULE_BISCA : 0;
        arb_briscola_game game = random_game(2, rules, (uint64_t)number, 20 + number % 20, &deal);
        arb_briscola_solution solution = solved(&game, 0);
        assert_true(solution.proven);
        for (int i = 0; i < solution.value_count; i++) {
            const arb_briscola_value *value = &solution.values[i];
            assert_int_equal(value->least, twin_value(&game, value->card));
            assert_int_equal(value->most, value->least);
            assert_true(i == 0 || value[-1].least >= value->least);
        }
    }
}

TEST(a_whole_deal_has_the_value_that_minimax_gives) {
    arb_briscola_deal deal;
    arb_briscola_game game = random_game(2, 0, 1000, 1, &deal);
    arb_briscola_solution solution = solved(&game, 0);
    assert_int_equal(solution.values[0].least, twin_value(&game, solution.values[0].card));
}

TEST(the_best_line_takes_the_points_promised) {
    for (int number = 0; number < 80; number++) {
        arb_briscola_deal deal;
        arb_briscola_game game = random_game(2, 0, (uint64_t)number, number % 40, &deal);
        arb_briscola_solution solution = solved(&game, 0);
        int seat = game.to_move, before = game.points[seat];
        for (int i = 0; i < solution.line_count; i++)
            assert_int_equal(arb_briscola_play(&game, solution.line[i], NULL), ARB_OK);
        assert_true(is_over(&game));
        assert_int_equal(game.points[seat] - before, solution.values[0].least);
    }
}

/* Margins are kept in a byte, and this is the widest that one can be. */
TEST(a_clean_sweep_fits) {
    arb_briscola_deal deal = {.seats = 2, .stock_count = 34};
    arb_cards trumps = cards_of_suit(ARB_SPADES), rest = ALL_CARDS & ~trumps;
    arb_card strong[20], weak[20];
    int strong_count = 0, weak_count = 0;
    for (arb_card card = 0; card != ARB_DECK_SIZE; card++) {
        bool is_weak = card == card_of(ARB_SPADES, ARB_TWO) ||
                       (rest & card_bit(card) && card_rank(card) <= ARB_JACK) || card == ARB_QUEEN;
        *(is_weak ? &weak[weak_count++] : &strong[strong_count++]) = card;
    }
    for (int i = 0; i < 20; i++) {
        if (i < ARB_HAND_SIZE) {
            deal.hands[0] |= card_bit(strong[i]);
            deal.hands[1] |= card_bit(weak[i]);
        } else {
            deal.stock[2 * (i - ARB_HAND_SIZE)] = strong[i];
            deal.stock[2 * (i - ARB_HAND_SIZE) + 1] = weak[i];
        }
    }
    arb_briscola_game game;
    assert_int_equal(arb_briscola_start(&deal, &game, NULL), ARB_OK);
    assert_int_equal(solved(&game, 0).values[0].least, ARB_DECK_POINTS);
}

TEST(a_small_budget_gives_bounds_that_hold) {
    for (int number = 0; number < 120; number++) {
        arb_briscola_deal deal;
        arb_briscola_game game = random_game(2, 0, (uint64_t)number, 12 + number % 24, &deal);
        arb_briscola_solution exact = solved(&game, 0);
        uint64_t budget = 1 + (exact.nodes - 2) * (uint64_t)(number % 5) / 4;
        arb_briscola_solution rough = solved(&game, budget);
        assert_false(rough.proven);
        assert_true(rough.nodes <= budget);
        assert_int_equal(rough.line_count, 1);
        for (int i = 0; i < rough.value_count; i++)
            for (int j = 0; j < exact.value_count; j++)
                if (rough.values[i].card == exact.values[j].card)
                    assert_in_range(exact.values[j].least, rough.values[i].least,
                                    rough.values[i].most);
        assert_true(solved(&game, exact.nodes).proven);
    }
}

TEST(what_cannot_be_solved_is_refused) {
    arb_briscola_deal deal;
    arb_briscola_solution solution;
    arb_briscola_game games[] = {random_game(4, 0, 1, 0, &deal), random_game(2, 0, 1, 40, &deal),
                                 random_game(2, ARB_RULE_SWAP, 2, 0, &deal)};
    for (int i = 0; i < 3; i++)
        assert_int_equal(arb_briscola_solve(&games[i], NULL, &solution, NULL), ARB_ILLEGAL);
    arb_briscola_game late = random_game(2, ARB_RULE_SWAP, 1, 34, &deal);
    assert_true(solved(&late, 0).proven);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_card_has_the_value_that_minimax_gives),
        cmocka_unit_test(a_whole_deal_has_the_value_that_minimax_gives),
        cmocka_unit_test(the_best_line_takes_the_points_promised),
        cmocka_unit_test(a_clean_sweep_fits),
        cmocka_unit_test(a_small_budget_gives_bounds_that_hold),
        cmocka_unit_test(what_cannot_be_solved_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
