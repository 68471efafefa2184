#include "support/check.h"

#include "briscola/rules/referee.h"
#include "briscola/search/player/choose.h"
#include "games.h"

static arb_briscola_choice choose(const arb_briscola_view *view, arb_briscola_player player,
                                  const arb_search *search) {
    arb_briscola_choice choice;
    assert_int_equal(arb_briscola_choose(view, player, search, &choice, NULL), ARB_OK);
    return choice;
}

static void assert_refused(const arb_briscola_view *view, arb_status status, const char *part) {
    arb_briscola_choice choice;
    arb_error error;
    assert_int_equal(arb_briscola_choose(view, ARB_PLAYER_EXPERT, NULL, &choice, &error), status);
    assert_contains(error.message, part);
}

static bool decides_the_round(const Observation *seen, arb_card card) {
    InfoState info;
    briscola_info_state(seen, &info);
    situation_play(&info.actual.now, card);
    return situation_decided(&info.actual.now);
}

TEST(every_player_rates_its_whole_hand_for_any_goal) {
    for (int number = 0; number < 16 * ARB_DECK_SIZE; number++) {
        arb_briscola_view view = some_view((uint64_t)number, number % ARB_DECK_SIZE);
        view.carried = number % 5 == 0 ? number % 2 * ARB_DECK_POINTS : number % 121;
        arb_search search = {.budget = (uint64_t)(number % 7 * 200 + 1)};
        arb_briscola_player player =
            (arb_briscola_player)(number / ARB_DECK_SIZE % ARB_PLAYER_COUNT);
        arb_briscola_choice choice = choose(&view, player, &search);
        Observation seen = observation_of(&view);
        assert_int_equal(briscola_pick(&seen, player, &search), choice.card);
        arb_cards rated = 0;
        for (int i = 0; i < choice.option_count; i++) {
            rated |= card_bit(choice.options[i].card);
            int win = choice.options[i].win;
            bool decides = decides_the_round(&seen, choice.options[i].card);
            assert_in_range(win, 0, i > 0 ? choice.options[i - 1].win : ARB_CERTAIN);
            if (!choice.proven) assert_int_equal(win == 0 || win == ARB_CERTAIN, decides);
        }
        assert_int_equal(rated, view.hand);
        assert_true(view.hand & card_bit(choice.card));
    }
}

TEST(every_player_has_a_legal_move_at_every_table) {
    for (int number = 0; number < 9 * 39; number++) {
        Table game =
            some_table((uint64_t)number, 2 + number % 3, (unsigned)number / 3 % 3, number / 9);
        Observation seen = turn_at(&game);
        arb_briscola_player player = (arb_briscola_player)(number % ARB_PLAYER_COUNT);
        arb_search search = {.budget = 200};
        Choice choice = briscola_choose(&seen, player, &search);
        arb_cards rated = 0;
        for (int i = 0; i < choice.option_count; i++) rated |= card_bit(choice.options[i].card);
        assert_int_equal(rated, observed_hand(&seen));
        assert_int_equal(briscola_pick(&seen, player, &search), choice.card);
        assert_int_equal(briscola_play(&game, choice.card, NULL), ARB_OK);
    }
}

/* Its cards have other names, and nothing else differs. */
TEST(bisca_is_advised_as_its_counterpart_is) {
    for (int number = 0; number < 39; number++) {
        Table game = some_table((uint64_t)number, 2 + number % 3, ARB_RULE_BISCA, number),
              plain = game;
        plain.rules = 0;
        memset(plain.hands, 0, sizeof plain.hands);
        for (int i = 0; i < ARB_DECK_SIZE; i++) {
            plain.stock[i] = briscola_bisca_counterpart(game.stock[i]);
            plain.played[i] = briscola_bisca_counterpart(game.played[i]);
            for (int seat = 0; seat < game.seats; seat++)
                if (game.hands[seat] >> i & 1)
                    plain.hands[seat] |= card_bit(briscola_bisca_counterpart((arb_card)i));
        }
        Observation seen = turn_at(&game), counterpart = turn_at(&plain);
        arb_search search = {.budget = 500};
        Choice one = briscola_choose(&seen, ARB_PLAYER_EXPERT, &search),
               other = briscola_choose(&counterpart, ARB_PLAYER_EXPERT, &search);
        for (int i = 0; i < one.option_count; i++) {
            assert_int_equal(briscola_bisca_counterpart(one.options[i].card),
                             other.options[i].card);
            assert_int_equal(one.options[i].win, other.options[i].win);
        }
    }
}

TEST(a_record_is_played_to_its_end_through_the_api) {
    int swaps = 0;
    for (int number = 0; number < 12; number++) {
        arb_briscola_record record = {0};
        arb_briscola_choice choice;
        assert_int_equal(
            arb_briscola_shuffle(2 + number % 3, 5, (uint64_t)number, &record.deal, NULL), ARB_OK);
        record.deal.rules = ARB_RULE_SWAP;
        assert_int_equal(arb_briscola_start(&record.deal, &record.game, NULL), ARB_OK);
        assert_int_equal(arb_briscola_view_of(&record.game, NULL, &(arb_briscola_view){0}, NULL),
                         ARB_ILLEGAL);
        while (arb_briscola_choose_move(&record, ARB_PLAYER_HARD, NULL, &choice, NULL) == ARB_OK) {
            assert_int_equal(arb_briscola_play(&record.game, choice.card, NULL), ARB_OK);
            swaps += choice.card == ARB_SWAP;
        }
        assert_int_not_equal(arb_briscola_winner(&record.game), ARB_UNDECIDED);
    }
    assert_true(swaps >= 4);
    assert_int_equal(arb_briscola_choose_move(NULL, ARB_PLAYER_HARD, NULL, NULL, NULL), ARB_USAGE);
}

TEST(the_seed_alone_decides) {
    arb_briscola_view view = some_view(0, 8);
    arb_cards chosen = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        arb_search search = {.seed = seed};
        chosen |= card_bit(choose(&view, ARB_PLAYER_RANDOM, &search).card);
        assert_int_equal(choose(&view, ARB_PLAYER_EXPERT, &search).options[0].win,
                         choose(&view, ARB_PLAYER_EXPERT, &search).options[0].win);
    }
    assert_int_equal(chosen, view.hand);
}

TEST(the_points_carried_are_the_movers) {
    for (int cards = 0; cards < 6; cards++) {
        arb_briscola_view view = some_view(0, cards);
        view.round = ARB_SECOND_ROUND;
        view.carried = 110;
        assert_true(choose(&view, ARB_PLAYER_EXPERT, NULL).options[0].win > 9000);
        view.carried = 10;
        assert_true(choose(&view, ARB_PLAYER_EXPERT, NULL).options[0].win < 1000);
    }
}

TEST(only_the_loser_of_trick_17_has_the_turn_up) {
    int held = 0;
    for (uint64_t number = 0; number < 12; number++) {
        arb_briscola_view view = some_view(number, 34 + (int)number % 2);
        arb_cards theirs = ALL_CARDS & ~view.hand, turn_up = card_bit(view.turn_up);
        for (int i = 0; i < view.played_count; i++) theirs &= ~card_bit(view.played[i]);
        if (view.hand & turn_up) {
            view.hand ^= turn_up | card_bit(cards_first(theirs));
            assert_refused(&view, ARB_ILLEGAL, "you lost trick 17");
            held++;
        } else {
            view.hand ^= turn_up | card_bit(cards_first(view.hand));
            assert_refused(&view, ARB_ILLEGAL, "you won trick 17");
        }
    }
    assert_int_equal(held, 6);
}

TEST(a_view_that_no_game_could_reach_is_refused) {
    const arb_briscola_view good = some_view(0, 10);
    arb_briscola_view view = good;
    view.played[7] = view.played[0];
    assert_refused(&view, ARB_ILLEGAL, "played again in trick 4");
    view.played[7] = cards_first(view.hand);
    assert_refused(&view, ARB_ILLEGAL, "is in the hand, but was played in trick 4");
    view.played[7] = view.turn_up;
    assert_refused(&view, ARB_ILLEGAL, "the turn-up is the last card drawn");
    view.played[7] = ARB_DECK_SIZE;
    assert_refused(&view, ARB_UNKNOWN, "from 0 to 39");

    view = good;
    view.hand &= view.hand - 1;
    assert_refused(&view, ARB_ILLEGAL, "holds 3 cards, not 2");
    view.hand |= card_bit(view.turn_up);
    assert_refused(&view, ARB_ILLEGAL, "is in the hand, but the turn-up");

    view = good;
    view.round = ARB_SECOND_ROUND;
    view.carried = 121;
    assert_refused(&view, ARB_ILLEGAL, "not 121");
    view = good;
    view.played_count = 200;
    assert_refused(&view, ARB_ILLEGAL, "the round is over");
    view = good;
    view.deck = (arb_deck)3;
    assert_refused(&view, ARB_UNKNOWN, "no deck 3");
    assert_refused(NULL, ARB_USAGE, "NULL");

    arb_briscola_choice choice;
    assert_int_equal(arb_briscola_choose(&good, ARB_PLAYER_COUNT, NULL, &choice, NULL),
                     ARB_UNKNOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_player_rates_its_whole_hand_for_any_goal),
        cmocka_unit_test(every_player_has_a_legal_move_at_every_table),
        cmocka_unit_test(bisca_is_advised_as_its_counterpart_is),
        cmocka_unit_test(a_record_is_played_to_its_end_through_the_api),
        cmocka_unit_test(the_seed_alone_decides),
        cmocka_unit_test(the_points_carried_are_the_movers),
        cmocka_unit_test(only_the_loser_of_trick_17_has_the_turn_up),
        cmocka_unit_test(a_view_that_no_game_could_reach_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
