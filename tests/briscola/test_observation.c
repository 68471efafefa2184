/* An observation holds all that its seat may see, and nothing more. */
#include "support/check.h"

#include "briscola/rules/deal.h"
#include "briscola/rules/match.h"
#include "briscola/rules/observe.h"
#include "briscola/rules/partner.h"
#include "briscola/rules/referee.h"
#include "briscola/rules/shuffle.h"
#include "briscola/rules/stated.h"
#include "briscola/search/state/info_state.h"
#include "briscola/search/state/world.h"
#include "rules_twin.h"

enum { GAMES = 12 * 41 * 4 };

/* A game, with the cards that a person in each seat has been shown along the way. */
typedef struct {
    Deal deal;
    Table game;
    Match match;
    arb_cards shown[ARB_MOST_SEATS];
} Watched;

static void watch(Watched *watched) {
    const Table *game = &watched->game;
    bool stock_gone = game->drawn == game->stock_count;
    for (int seat = 0; seat < game->seats; seat++) {
        arb_cards *shown = &watched->shown[seat];
        *shown |= game->hands[seat];
        if (game->stock_count > 0) *shown |= card_bit(game->stock[game->stock_count - 1]);
        if (game->played_count > 0) *shown |= card_bit(game->played[game->played_count - 1]);
        for (int partner = seat % 2; game->seats > 3 && stock_gone && partner < game->seats;
             partner += 2)
            *shown |= game->hands[partner];
    }
}

static Match match_of(int number) {
    if (number % 5 < 2) return (Match){number % 5 ? ARB_TWO_ROUNDS : ARB_ONE_ROUND};
    return number % 5 == 2 ? (Match){ARB_BEST_OF, 3} : briscola_match_carrying(number % 121);
}

static Watched watched_game(int number, int seats, unsigned rules, int cards) {
    Random random = {(uint64_t)number};
    Watched watched = {.match = match_of(number)};
    Deal *deal = &watched.deal;
    Table *game = &watched.game;
    assert_int_equal(briscola_shuffle_deal(seats, 3, random.state, deal, NULL), ARB_OK);
    deal->rules = rules;
    deal->leader = (int)random_below(&random, (uint32_t)seats);
    assert_int_equal(briscola_start(deal, game, NULL), ARB_OK);
    for (watch(&watched); game->played_count < cards && !game_over(game); watch(&watched))
        if (random_below(&random, 2) || briscola_play(game, ARB_SWAP, NULL) != ARB_OK)
            assert_int_equal(
                briscola_play(game, any_card_of(game->hands[game->to_move], &random), NULL),
                ARB_OK);
    return watched;
}

/* The numbers run through every table size, every rule and every number of cards played. */
static Watched any_game(int number) {
    static const int table_sizes[] = {2, 3, 4, 6};
    return watched_game(number, table_sizes[number % 4], (unsigned)number % 3, number % 41);
}

static Observation observed(const Table *game, const Match *match, int seat) {
    Observation seen;
    briscola_observe(game, match, seat, &seen);
    return seen;
}

/* The same moves, from a deal in which the cards of a set have been shuffled among themselves. */
static Table redealt(const Watched *watched, arb_cards cards, Random *random) {
    arb_card becomes[ARB_DECK_SIZE];
    arb_cards rest = cards;
    for (int card = 0; card < ARB_DECK_SIZE; card++) {
        becomes[card] = cards >> card & 1 ? any_card_of(rest, random) : (arb_card)card;
        rest &= ~card_bit(becomes[card]);
    }
    Deal deal = watched->deal;
    for (int seat = 0; seat < deal.seats; seat++) {
        deal.hands[seat] = 0;
        for (arb_cards hand = watched->deal.hands[seat]; hand; hand &= hand - 1)
            deal.hands[seat] |= card_bit(becomes[cards_first(hand)]);
    }
    for (int i = 0; i < deal.stock_count; i++) deal.stock[i] = becomes[deal.stock[i]];
    Table game;
    assert_int_equal(
        briscola_rewind(&deal, &watched->game, watched->game.played_count, &game, NULL), ARB_OK);
    return game;
}

TEST(games_that_differ_only_in_hidden_cards_look_the_same) {
    int other_hands[ARB_MOST_SEATS + 1] = {0}, swapped[ARB_MOST_SEATS + 1] = {0};
    Random random = {1};
    for (int number = 0; number < GAMES; number++) {
        Watched watched = any_game(number);
        const Table *game = &watched.game;
        for (int seat = 0; seat < game->seats; seat++) {
            Table other =
                redealt(&watched, briscola_cards_left(game) & ~watched.shown[seat], &random);
            Observation one = observed(game, &watched.match, seat),
                        two = observed(&other, &watched.match, seat);
            assert_memory_equal(&one, &two, sizeof one);
            other_hands[game->seats] += memcmp(game->hands, other.hands, sizeof other.hands) != 0;
        }
        swapped[game->seats] += game->swap_count > 0;
    }
    for (int seats = 2; seats <= ARB_MOST_SEATS; seats += seats == 4 ? 2 : 1)
        assert_true(other_hands[seats] > GAMES / 4 && swapped[seats] >= 10);
}

TEST(a_seat_knows_where_each_card_is_that_it_has_been_shown) {
    int partners_shown = 0, opponents_shown = 0;
    for (int number = 0; number < GAMES; number++) {
        Watched watched = any_game(number);
        const Table *game = &watched.game;
        for (int seat = 0; seat < game->seats; seat++) {
            Observation seen = observed(game, &watched.match, seat);
            assert_true(briscola_observation_ok(&seen));
            assert_int_equal(seen.unseen, briscola_cards_left(game) & ~watched.shown[seat]);
            for (int holder = 0; holder < game->seats; holder++) {
                bool partner = holder != seat && game_side(game, holder) == game_side(game, seat);
                assert_int_equal(seen.hands[holder], game->hands[holder] & watched.shown[seat]);
                partners_shown += partner && cards_count(seen.hands[holder]) == ARB_HAND_SIZE;
                opponents_shown += !partner && holder != seat && seen.hands[holder];
            }
        }
    }
    assert_true(partners_shown > 100 && opponents_shown > 100);
}

TEST(every_seat_sees_the_play_and_the_standing) {
    for (int number = 0; number < GAMES; number++) {
        Watched watched = any_game(number);
        const Table *game = &watched.game;
        int seat = number / 4 % game->seats;
        Observation seen = observed(game, &watched.match, seat);
        assert_int_equal(seen.to_move, game->to_move);
        assert_int_equal(seen.rules, game->rules);
        assert_int_equal(seen.trump, game->trump);
        assert_int_equal(seen.turn_up, game->stock[game->stock_count - 1]);
        assert_int_equal(seen.swap_count, game->swap_count);
        assert_int_equal(observed_cards_down(&seen), game->played_count % game->seats);
        assert_int_equal(observed_carried(&seen),
                         watched.match.points[game->seats == 3 ? seat : seat % 2]);
        assert_memory_equal(seen.swaps, game->swaps, sizeof seen.swaps);
        assert_memory_equal(seen.tricks, game->tricks, sizeof seen.tricks);
        assert_memory_equal(seen.played, game->played, sizeof seen.played);
        assert_memory_equal(seen.points, game->points, sizeof seen.points);
    }
}

TEST(a_game_that_begins_without_a_stock_has_no_turn_up) {
    Deal deal = {4, .hands = {card_bit(1), card_bit(12), card_bit(23), card_bit(34)}};
    Table game;
    assert_int_equal(briscola_start(&deal, &game, NULL), ARB_OK);
    Observation seen = observed(&game, &(Match){ARB_ONE_ROUND}, 1);
    assert_int_equal(seen.turn_up, ARB_NO_CARD);
    assert_int_equal(seen.hands[3], card_bit(34));
    assert_int_equal(seen.unseen, card_bit(1) | card_bit(23));
}

/* An unfinished game at a table that the computer plays at. */
static Watched computers_game(int number) {
    int seats = 2 + number % 3;
    Watched watched = watched_game(number, seats, (unsigned)number / 3 % 3, number % 41 % 39);
    if (seats == 3) watched.match = (Match){ARB_ONE_ROUND};
    return watched;
}

static StatedPosition statement_of(const Observation *seen) {
    StatedPosition stated = {seen->seats,
                             seen->rules,
                             observed_hand(seen),
                             observed_first_turn_up(seen),
                             seen->seats == 3 ? cards_first(briscola_observed_left_out(seen))
                                              : ARB_NO_CARD,
                             seen->played_count,
                             seen->played,
                             seen->swap_count,
                             .round = observed_round(seen),
                             .carried = observed_carried(seen)};
    for (int i = 0; i < seen->swap_count; i++)
        stated.swaps[i] =
            (StatedSwap){seen->swaps[i].after, seen->seats == 2 ? ANY_SEAT : seen->swaps[i].seat};
    return stated;
}

TEST(a_stated_position_is_observed_as_its_game_is) {
    int swapped[MOST_PLAYERS + 1] = {0};
    for (int number = 0; number < 3 * GAMES; number++) {
        Watched watched = computers_game(number);
        if (watched.deal.leader != 0 || watched.match.format == ARB_BEST_OF) continue;
        Observation seen = observed(&watched.game, &watched.match, watched.game.to_move), again;
        StatedPosition stated = statement_of(&seen);
        assert_int_equal(briscola_observe_stated(&stated, &again, NULL), ARB_OK);
        if (seen.seats == 4 && seen.stock_left == 0)
            assert_int_equal(briscola_show_partner(&again, seen.hands[seen.seat ^ 2], NULL),
                             ARB_OK);
        assert_memory_equal(&again, &seen, sizeof seen);
        swapped[seen.seats] += seen.swap_count > 0;
    }
    for (int seats = 2; seats <= MOST_PLAYERS; seats++) assert_true(swapped[seats] >= 10);
}

TEST(the_information_state_keeps_the_referees_score) {
    for (int number = 0; number < GAMES; number++) {
        Watched watched = computers_game(number);
        Observation seen = observed(&watched.game, &watched.match, watched.game.to_move);
        InfoState info;
        briscola_info_state(&seen, &info);
        bool carries = observed_round(&seen) == ARB_SECOND_ROUND;
        int goal = carries ? points_needed(observed_carried(&seen)) : 61;
        int side = game_side(&watched.game, seen.seat);
        assert_int_equal(info_seat(&info), seen.seat);
        assert_int_equal(info.actual.now.needs[side], goal - seen.points[side]);
        assert_int_equal(info.actual.now.pot, seen.tricks[seen.trick_count].points);
        assert_int_equal(draws_left(&info.actual) * seen.seats, seen.stock_left);
    }
}

/* The searches and the trainer play on in a world of their own, and not by the referee. */
TEST(a_world_draws_and_swaps_as_the_referee_does) {
    Random random = {2};
    int swaps = 0;
    for (int number = 0; number < 300; number++) {
        Watched watched = watched_game(number, 2 + number % 3, ARB_RULE_SWAP, 0);
        Table *game = &watched.game;
        Observation seen = observed(game, &(Match){ARB_ONE_ROUND}, game->to_move);
        InfoState info;
        briscola_info_state(&seen, &info);
        World world = {info.actual, .stock = watched.deal.stock};
        memcpy(world.hands, game->hands, sizeof world.hands);
        while (!game_over(game)) {
            arb_card card = any_card_of(game->hands[game->to_move], &random);
            world_play(&world, card);
            assert_int_equal(briscola_play(game, card, NULL), ARB_OK);
            while (briscola_swap_card(game) != ARB_NO_CARD &&
                   game->hands[game->to_move] & card_bit(briscola_swap_card(game)) &&
                   briscola_play(game, ARB_SWAP, NULL) == ARB_OK)
                swaps++;
            assert_memory_equal(world.hands, game->hands, sizeof world.hands);
        }
    }
    assert_true(swaps > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_that_differ_only_in_hidden_cards_look_the_same),
        cmocka_unit_test(a_seat_knows_where_each_card_is_that_it_has_been_shown),
        cmocka_unit_test(every_seat_sees_the_play_and_the_standing),
        cmocka_unit_test(a_game_that_begins_without_a_stock_has_no_turn_up),
        cmocka_unit_test(a_stated_position_is_observed_as_its_game_is),
        cmocka_unit_test(the_information_state_keeps_the_referees_score),
        cmocka_unit_test(a_world_draws_and_swaps_as_the_referee_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
