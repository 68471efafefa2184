#include "support/check.h"

#include "arbitro/classic.h"
#include "briscola/notation/pile.h"
#include "briscola/rules/shuffle.h"
#include "rules_twin.h"

#include <stdio.h>

static const int table_sizes[] = {2, 3, 4, 6};

/* Follows a finished game's cards by the book, and compares all that the referee kept. */
static void check_by_the_book(const arb_briscola_deal *deal, const arb_briscola_game *game) {
    int seats = deal->seats, leader = deal->leader, drawn = 0, points[ARB_MOST_SIDES] = {0};
    arb_cards hands[ARB_MOST_SEATS];
    memcpy(hands, deal->hands, sizeof hands);
    for (int trick = 0; trick < game->played_count / seats; trick++) {
        const arb_card *cards = &game->played[trick * seats];
        int worth = 0;
        for (int i = 0; i < seats; i++) {
            assert_true(hands[(leader + i) % seats] & card_bit(cards[i]));
            hands[(leader + i) % seats] ^= card_bit(cards[i]);
            worth += twin_points(cards[i], deal->rules);
        }
        assert_int_equal(game->tricks[trick].leader, leader);
        leader = (leader + twin_taker(cards, seats, deal->trump, deal->rules)) % seats;
        assert_int_equal(game->tricks[trick].winner, leader);
        assert_int_equal(game->tricks[trick].points, worth);
        points[seats == 3 ? leader : leader % 2] += worth;
        for (int i = 0; i < seats && drawn < deal->stock_count; i++)
            hands[(leader + i) % seats] |= card_bit(deal->stock[drawn++]);
    }
    assert_memory_equal(game->points, points, sizeof points);
    assert_int_equal(points[0] + points[1] + points[2], ARB_DECK_POINTS);
}

TEST(random_games_go_by_the_book) {
    for (uint64_t number = 0; number < 4000; number++) {
        arb_briscola_deal deal;
        unsigned rules = number % 3 == 0 ? ARB_RULE_BISCA : 0;
        arb_briscola_game game =
            random_game(table_sizes[number % 4], rules, number, ARB_DECK_SIZE, &deal);
        check_by_the_book(&deal, &game);
    }
}

/* It is the whole game, cut off after the first trick that gives a side 61. */
static void check_end_at_61(int seats, uint64_t number) {
    arb_briscola_deal deal;
    arb_briscola_game whole = random_game(seats, 0, number, ARB_DECK_SIZE, &deal), game;
    deal.rules = ARB_RULE_END_AT_61;
    assert_int_equal(arb_briscola_start(&deal, &game, NULL), ARB_OK);
    arb_briscola_game played_out = game;
    for (int i = 0; i < whole.played_count; i++) {
        bool over = game.points[0] > 60 || game.points[1] > 60 || game.points[2] > 60;
        assert_int_equal(arb_briscola_winner(&game) != ARB_UNDECIDED, over);
        assert_int_equal(arb_briscola_play(&game, whole.played[i], NULL),
                         over ? ARB_ILLEGAL : ARB_OK);
    }
    assert_int_equal(arb_briscola_winner(&game), arb_briscola_winner(&whole));
    arb_briscola_play_out(&played_out, number);
    const arb_briscola_trick *last = &played_out.tricks[played_out.trick_count - 1];
    played_out.points[last->winner % played_out.sides] -= last->points;
    for (int side = 0; side < played_out.sides; side++) assert_true(played_out.points[side] <= 60);
}

TEST(a_game_may_end_at_61) {
    for (uint64_t number = 0; number < 400; number++)
        check_end_at_61(table_sizes[number % 4], number);
}

TEST(playing_out_is_playing_each_card_at_random) {
    for (int number = 0; number < 1000; number++) {
        arb_briscola_deal deal;
        Random random = {(uint64_t)number};
        arb_briscola_game game =
            random_game(table_sizes[number % 4], number % 3 == 0 ? ARB_RULE_BISCA : 0,
                        (uint64_t)number, number % 41, &deal);
        arb_briscola_game by_card = game;
        arb_briscola_play_out(&game, random.state);
        while (!is_over(&by_card))
            arb_briscola_play(&by_card, any_card_of(by_card.hands[by_card.to_move], &random), NULL);
        assert_memory_equal(game.played, by_card.played, ARB_DECK_SIZE);
        check_by_the_book(&deal, &game);
    }
}

TEST(a_card_that_is_not_held_is_refused_and_changes_nothing) {
    for (int number = 0; number < 160; number++) {
        arb_briscola_deal deal;
        arb_briscola_game game =
            random_game(table_sizes[number % 4], 0, (uint64_t)number, number / 4, &deal);
        arb_briscola_game before;
        memcpy(&before, &game, sizeof game);
        for (int move = 0; move <= UINT8_MAX; move++) {
            if (move < ARB_DECK_SIZE && game.hands[game.to_move] >> move & 1) continue;
            assert_int_not_equal(arb_briscola_play(&game, (arb_card)move, NULL), ARB_OK);
            assert_memory_equal(&game, &before, sizeof game);
        }
    }
}

TEST(a_stock_with_any_other_byte_in_any_place_is_refused) {
    arb_briscola_deal good;
    arb_briscola_game game = random_game(2, 0, 1, 0, &good);
    for (int place = 0; place < good.stock_count; place++)
        for (int byte = 0; byte <= UINT8_MAX; byte++) {
            arb_briscola_deal deal = good;
            deal.stock[place] = (arb_card)byte;
            arb_status refusal = byte < ARB_DECK_SIZE ? ARB_ILLEGAL : ARB_UNKNOWN;
            assert_int_equal(arb_briscola_start(&deal, &game, NULL),
                             byte == good.stock[place] ? ARB_OK : refusal);
        }
}

TEST(swaps_keep_every_card_and_point) {
    int games_by_swaps[ARB_MOST_SWAPS + 1] = {0};
    for (uint64_t number = 0; number < 1000; number++) {
        arb_briscola_deal deal;
        arb_briscola_game game =
            random_game(table_sizes[number % 4], ARB_RULE_SWAP, number, 40, &deal);
        arb_cards played = 0;
        for (int i = 0; i < game.played_count; i++) played |= card_bit(game.played[i]);
        assert_int_equal(cards_count(played), game.card_count);
        assert_int_equal(game.points[0] + game.points[1] + game.points[2], ARB_DECK_POINTS);
        games_by_swaps[game.swap_count]++;
    }
    for (int swaps = 0; swaps <= ARB_MOST_SWAPS; swaps++) assert_true(games_by_swaps[swaps] > 0);
}

/* Chi-squared for each card in each place has a mean of 1560 and a deviation of 57. */
TEST(the_shuffle_favours_no_place) {
    enum { EXPECTED = 2500 };
    static int counts[ARB_DECK_SIZE][ARB_DECK_SIZE];
    for (uint64_t number = 0; number < (uint64_t)EXPECTED * ARB_DECK_SIZE; number++) {
        arb_card deck[ARB_DECK_SIZE];
        briscola_shuffle(5, number, deck);
        for (int place = 0; place < ARB_DECK_SIZE; place++) counts[deck[place]][place]++;
    }
    int64_t squares = 0;
    for (int card = 0; card < ARB_DECK_SIZE; card++)
        for (int place = 0; place < ARB_DECK_SIZE; place++)
            squares += (counts[card][place] - EXPECTED) * (counts[card][place] - EXPECTED);
    assert_in_range(squares / EXPECTED, 1560 - 230, 1560 + 230);
}

static int winner_after(arb_briscola_match *match, int points) {
    arb_briscola_game game = {.sides = 2, .points = {points, ARB_DECK_POINTS - points}};
    arb_briscola_match_add(match, &game);
    return arb_briscola_match_winner(match);
}

TEST(two_rounds_are_judged_as_score_judges_them) {
    for (int one = 0; one <= ARB_DECK_POINTS; one++)
        for (int two = 0; two <= ARB_DECK_POINTS; two++) {
            arb_briscola_match match = {ARB_TWO_ROUNDS};
            int total = one + two;
            assert_int_equal(winner_after(&match, one), ARB_UNDECIDED);
            assert_int_equal(winner_after(&match, two), total == 120 ? ARB_TIED : total < 120);
            assert_int_equal(arb_briscola_verdict(one, two), (total > 120) - (total < 120));
        }
}

TEST(a_drawn_round_counts_for_nobody_in_a_best_of) {
    arb_briscola_match match = {ARB_BEST_OF, 3};
    assert_int_equal(winner_after(&match, 120), ARB_UNDECIDED);
    assert_int_equal(winner_after(&match, 60), ARB_UNDECIDED);
    assert_int_equal(winner_after(&match, 59), ARB_UNDECIDED);
    assert_int_equal(winner_after(&match, 59), 1);
    assert_int_equal(winner_after(&match, 120), 1);
    assert_int_equal(match.rounds, 4);
}

TEST(every_card_reads_back_by_its_short_form_and_its_words) {
    static const char joints[DECK_COUNT][3] = {"of", "di", "de"};
    for (arb_card card = 0; card != ARB_DECK_SIZE; card++)
        for (arb_deck deck = 0; deck <= ARB_SPANISH_DECK; deck++) {
            char words[64];
            arb_card read;
            Text name = text_of(arb_briscola_card_name(card, deck));
            assert_int_equal(briscola_read_card(name, &(Spelling){deck}, &read, NULL), ARB_OK);
            assert_int_equal(read, card);
            snprintf(words, sizeof words, "%s %s %s", briscola_rank_name(card_rank(card), deck),
                     joints[deck], briscola_suit_name(card_suit(card), deck));
            for (arb_deck other = 0; other <= ARB_SPANISH_DECK; other++) {
                assert_int_equal(
                    briscola_read_card(text_of(words), &(Spelling){other}, &read, NULL), ARB_OK);
                assert_int_equal(read, card);
            }
        }
}

TEST(a_set_is_worth_the_sum_of_its_cards) {
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        arb_cards cards = i == 0 ? UINT64_MAX : random_next(&random);
        int points = 0;
        for (arb_card card = 0; card != ARB_DECK_SIZE; card++)
            if (cards & card_bit(card)) points += twin_points(card, 0);
        assert_int_equal(arb_briscola_points(cards), points);
    }
}

TEST(the_classic_judge_gives_a_verdict_or_null) {
    assert_string_equal(briscola_score("Ac As 3d 3h 3s Ah Kd", "3d Ad Ac As Ah"), "You Win!");
    assert_string_equal(briscola_score("", "[]"), "You Lose!");
    assert_string_equal(briscola_score("Ah Ad Ac As 3h Kh Jh", "Ah Ad Ac As 3h Kh Jh"), "Draw!");
    assert_null(briscola_score("Ah Ah", ""));
    assert_null(briscola_score("", NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_go_by_the_book),
        cmocka_unit_test(a_game_may_end_at_61),
        cmocka_unit_test(playing_out_is_playing_each_card_at_random),
        cmocka_unit_test(a_card_that_is_not_held_is_refused_and_changes_nothing),
        cmocka_unit_test(a_stock_with_any_other_byte_in_any_place_is_refused),
        cmocka_unit_test(swaps_keep_every_card_and_point),
        cmocka_unit_test(the_shuffle_favours_no_place),
        cmocka_unit_test(two_rounds_are_judged_as_score_judges_them),
        cmocka_unit_test(a_drawn_round_counts_for_nobody_in_a_best_of),
        cmocka_unit_test(every_card_reads_back_by_its_short_form_and_its_words),
        cmocka_unit_test(a_set_is_worth_the_sum_of_its_cards),
        cmocka_unit_test(the_classic_judge_gives_a_verdict_or_null),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
