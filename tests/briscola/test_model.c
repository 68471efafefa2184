/* The private model: its invariants can fail, and the released structs keep step with it. */
#include "support/check.h"

#include "briscola/model/record.h"
#include "briscola/rules/deal.h"
#include "briscola/rules/match.h"
#include "briscola/rules/observe.h"
#include "briscola/rules/referee.h"
#include "briscola/rules/shuffle.h"
#include "briscola/search/state/info_state.h"
#include "briscola/search/state/world.h"
#include "rules_twin.h"

#define assert_same(member)                                                                        \
    assert_memory_equal(&released->member, &game->member, sizeof game->member)

static void assert_same_game(const arb_briscola_game *released, const Table *game) {
    assert_same(hands);
    assert_same(beating);
    assert_same(seats);
    assert_same(sides);
    assert_same(to_move);
    assert_same(points);
    assert_same(card_count);
    assert_same(played_count);
    assert_same(stock_count);
    assert_same(drawn);
    assert_same(trick_count);
    assert_same(swap_count);
    assert_same(trump);
    assert_same(rules);
    assert_same(deck);
    assert_same(stock);
    assert_same(played);
    assert_same(tricks);
    assert_same(swaps);
}

/* A card is played in place on the released struct, and a swap on a converted copy. */
TEST(the_released_game_keeps_step_with_the_private_one) {
    static const int table_sizes[] = {2, 3, 4, 6};
    for (uint64_t number = 0; number < 600; number++) {
        arb_briscola_deal dealt;
        arb_briscola_game released =
            random_game(table_sizes[number % 4], (unsigned)number % 3, number, 0, &dealt);
        Deal deal;
        Table game;
        Random random = {number};
        assert_int_equal(briscola_shuffle_deal(dealt.seats, 1, number, &deal, NULL), ARB_OK);
        deal.rules = dealt.rules;
        deal.leader = dealt.leader;
        assert_int_equal(briscola_start(&deal, &game, NULL), ARB_OK);
        while (!game_over(&game)) {
            arb_card move = random_below(&random, 3)
                                ? any_card_of(game.hands[game.to_move], &random)
                                : ARB_SWAP;
            assert_int_equal(arb_briscola_play(&released, move, NULL),
                             briscola_play(&game, move, NULL));
            assert_same_game(&released, &game);
            assert_true(briscola_game_ok(&game));
        }
    }
}

/* Two players, with a card led to the fourth trick. */
static Record some_record(void) {
    Record record = {.match = briscola_match_carrying(50)};
    Table *game = &record.game;
    assert_int_equal(briscola_shuffle_deal(2, 1, 1, &record.deal, NULL), ARB_OK);
    assert_int_equal(briscola_start(&record.deal, game, NULL), ARB_OK);
    while (game->played_count < 7)
        assert_int_equal(briscola_play(game, cards_first(game->hands[game->to_move]), NULL),
                         ARB_OK);
    return record;
}

/* Checks that `value` is sound as it stands, and is not after the change. */
#define assert_breaks(is_ok, value, change)                                                        \
    do {                                                                                           \
        unsigned char saved[sizeof(value)];                                                        \
        memcpy(saved, &(value), sizeof saved);                                                     \
        assert_true(is_ok(&(value)));                                                              \
        change;                                                                                    \
        assert_false(is_ok(&(value)));                                                             \
        memcpy(&(value), saved, sizeof saved);                                                     \
    } while (0)

TEST(a_broken_game_or_record_is_noticed) {
    Record record = some_record();
    Table game = record.game;
    assert_breaks(briscola_game_ok, game, game.to_move ^= 1);
    assert_breaks(briscola_game_ok, game, game.points[1]++);
    assert_breaks(briscola_game_ok, game, game.drawn += 2);
    assert_breaks(briscola_game_ok, game, game.stock[20] = game.played[0]);
    assert_breaks(briscola_game_ok, game, game.hands[0] &= game.hands[0] - 1);
    assert_breaks(briscola_game_ok, game, game.tricks[1].leader ^= 1);
    assert_breaks(briscola_record_ok, record, record.match.points[0]++);
    assert_breaks(briscola_record_ok, record, record.deal.leader = 1);
    assert_breaks(briscola_record_ok, record, record.deal.stock_count--);
    assert_breaks(briscola_record_ok, record, record.unseen = game.hands[1]);
}

TEST(a_broken_observation_or_world_is_noticed) {
    Record record = some_record();
    const Table *game = &record.game;
    Observation seen;
    InfoState info;
    briscola_observe(game, &record.match, game->to_move, &seen);
    briscola_info_state(&seen, &info);
    World world = {info.actual, {game->hands[0], game->hands[1]}};
    assert_breaks(briscola_observation_ok, seen, seen.seat ^= 1);
    assert_breaks(briscola_observation_ok, seen, seen.unseen &= seen.unseen - 1);
    assert_breaks(briscola_observation_ok, seen, seen.hands[!seen.seat] = game->hands[!seen.seat]);
    assert_breaks(briscola_world_ok, world, world.state.now.needs[0]--);
    assert_breaks(briscola_world_ok, world, world.state.now.mover ^= 1);
    assert_breaks(briscola_world_ok, world, world.hands[0] = world.hands[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_released_game_keeps_step_with_the_private_one),
        cmocka_unit_test(a_broken_game_or_record_is_noticed),
        cmocka_unit_test(a_broken_observation_or_world_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
