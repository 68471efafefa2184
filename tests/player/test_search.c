/* Each of the player's searches, against a plain twin. */
#include "support/check.h"

#include "briscola/rules/shuffle.h"
#include "briscola/search/player/evaluate.h"
#include "briscola/search/player/heuristics.h"
#include "games.h"

#include <math.h>
#include <stdlib.h>

static InfoState info_of(const arb_briscola_view *view) {
    InfoState info;
    Observation seen = observation_of(view);
    briscola_info_state(&seen, &info);
    return info;
}

TEST(the_kernels_agree_to_the_bit) {
    Random random = {1};
    for (uint64_t number = 0; number < 600; number++) {
        int seats = number % 2 ? 2 : 4;
        Network fast = network_for(seats), portable = {fast.weights, briscola_portable_kernel};
        arb_card deck[ARB_DECK_SIZE];
        briscola_shuffle(1, number, deck);
        Opening opening = {seats, .turn_up = deck[ARB_DECK_SIZE - 1],
                           .round = (arb_briscola_round)(number % 3),
                           .carried = (int)(number % 121)};
        World world = {briscola_state_start(&opening), .stock = deck};
        for (int i = 0; i < ARB_HAND_SIZE; i++) world_draw(&world, 0);
        while (!world_settled(&world)) {
            arb_cards hand = movers_hand(&world);
            Scores one[] = {briscola_logits(&fast, &world.state, hand),
                            briscola_values(&fast, &world)};
            Scores other[] = {briscola_logits(&portable, &world.state, hand),
                              briscola_values(&portable, &world)};
            for (int i = 0; i < HEAD_KINDS; i++)
                assert_memory_equal(one[i].scores, other[i].scores, sizeof one[i].scores);
            world_play(&world, one[0].cards[random_below(&random, ARB_HAND_SIZE)]);
        }
    }
}

/* The unseen cards in a random order, with the other hands filled up off the top. */
static World random_world(const InfoState *info, Random *random, arb_card cards[ARB_DECK_SIZE]) {
    World world = {*info_now(info), .stock = cards};
    for (int i = list_cards(info->unseen, cards) - 1; i > 0; i--) {
        uint32_t other = random_below(random, (uint32_t)i + 1);
        arb_card card = cards[i];
        cards[i] = cards[other];
        cards[other] = card;
    }
    for (int seat = 0; seat < world.state.now.seats; seat++)
        for (world.hands[seat] = info->known[seat];
             cards_count(world.hands[seat]) < briscola_state_hand_size(&world.state, seat);)
            world.hands[seat] |= card_bit(*world.stock++);
    return world;
}

static double plain_sampling(const InfoState *info, arb_card card, int deals, Random *random) {
    double sum = 0;
    for (int deal = 0; deal < deals; deal++) {
        arb_card stock[ARB_DECK_SIZE] = {0};
        World world = random_world(info, random, stock);
        world_play(&world, card);
        while (!world_settled(&world))
            world_play(&world, briscola_greedy_card(&world.state.now, movers_hand(&world)));
        sum += briscola_settled_value(&world, info_seat(info));
    }
    return sum / deals;
}

TEST(the_race_agrees_with_plain_sampling) {
    enum { DEALS = 3000 };
    const Effort effort = {BY_RULE, 0, TRICK_COUNT, DEALS, .nodes = 100000};
    Random random = {2};
    for (int cards = 10; cards < 28; cards++) {
        Table game =
            some_table((uint64_t)cards, 2 + cards % 3, cards % 2 ? ARB_RULE_SWAP : 0, cards);
        Network network = network_for(game.seats);
        InfoState info = info_at(&game);
        Evaluation evaluation = briscola_evaluate(&network, &info, &effort, NULL);
        for (int i = 0; i < ARB_HAND_SIZE && !evaluation.exact; i++)
            assert_near(plain_sampling(&info, evaluation.cards[i].card, DEALS, &random),
                        evaluation.cards[i].value, 0.08 * VALUE_WIN);
    }
}

enum { INFO_SET_LIMIT = 1024 };

/* What each second card earns, for each thing that the player may have seen by then. */
typedef struct {
    arb_cards seen[INFO_SET_LIMIT][4];
    double earned[INFO_SET_LIMIT][ARB_HAND_SIZE], unchosen;
    int count, me, rule_share;
} Payoffs;

static double *earnings(Payoffs *payoffs, const World *world) {
    arb_cards seen[] = {world->state.gone, world->hands[payoffs->me], world->state.now.to_beat,
                        world->state.turn_up};
    for (int i = 0; i < payoffs->count; i++)
        if (!memcmp(seen, payoffs->seen[i], sizeof seen)) return payoffs->earned[i];
    assert_true(payoffs->count < INFO_SET_LIMIT);
    memcpy(payoffs->seen[payoffs->count], seen, sizeof seen);
    return payoffs->earned[payoffs->count++];
}

static void walk(Payoffs *payoffs, World world, arb_card card, double weight, double *account) {
    world_play(&world, card);
    if (world_settled(&world)) {
        *account += weight * briscola_settled_value(&world, payoffs->me);
        return;
    }
    arb_card cards[ARB_HAND_SIZE];
    arb_cards hand = movers_hand(&world);
    for (int i = 0, count = list_cards(hand, cards); i < count; i++) {
        if (world.state.now.mover == payoffs->me) {
            walk(payoffs, world, cards[i], weight, earnings(payoffs, &world) + i);
        } else {
            Network network = network_for(2);
            PlayOdds odds = briscola_play_odds(&network, &world.state, hand);
            walk(payoffs, world, cards[i],
                 weight * odds_with_share(&odds, i, payoffs->rule_share) / ODDS_TOTAL, account);
        }
    }
}

static double plain_expectimax(const InfoState *info, const Belief *belief, arb_card card) {
    static Payoffs payoffs;
    payoffs = (Payoffs){.me = info_seat(info)};
    Random random = {3};
    arb_card deals[120][ARB_DECK_SIZE];
    double total = 0;
    for (int tries = 0, count = 0; tries < 2000; tries++) {
        arb_card cards[ARB_DECK_SIZE] = {0};
        World world = random_world(info, &random, cards);
        size_t hidden = (size_t)(STOCK_SIZE - info->actual.count / 2 * 2 - 1);
        int known = 0;
        while (known < count && memcmp(deals[known], world.stock, hidden) != 0) known++;
        if (known < count) continue;
        memcpy(deals[count++], world.stock, hidden);
        uint64_t weights[GUESSED_STYLES];
        briscola_hand_weights(&belief->hands[0], world.hands[!payoffs.me], weights);
        payoffs.rule_share = briscola_mean_rule_share(weights);
        double weight =
            (double)(weights[AS_NETWORK] + weights[HALF_BY_RULE] + weights[ALL_BY_RULE]);
        total += weight;
        walk(&payoffs, world, card, weight, &payoffs.unchosen);
    }
    double sum = payoffs.unchosen;
    for (int i = 0; i < payoffs.count; i++)
        sum += fmax(payoffs.earned[i][0], fmax(payoffs.earned[i][1], payoffs.earned[i][2]));
    return sum / total;
}

TEST(expectimax_agrees_with_a_table_of_every_deal) {
    Network network = network_for(2);
    int close = 0;
    for (int number = 0; number < 80; number++) {
        arb_briscola_view view = some_view((uint64_t)number, EXPECTIMAX_FROM + number % 4);
        Table swapping = some_table((uint64_t)number, 2, ARB_RULE_SWAP, view.played_count);
        InfoState info = number % 5 < 3 ? info_of(&view) : info_at(&swapping);
        Belief belief;
        briscola_belief(&network, &info, TRICK_COUNT, &belief);
        Evaluation evaluation = briscola_expectimax(&network, &info, &belief);
        for (int i = 0; i < ARB_HAND_SIZE; i++)
            assert_near(plain_expectimax(&info, &belief, evaluation.cards[i].card),
                        evaluation.cards[i].value, 40);
        close += abs(evaluation.cards[0].value) < VALUE_WIN / 2;
    }
    assert_true(close >= 10);
}

TEST(with_the_stock_gone_the_chances_are_the_solvers) {
    static const arb_briscola_player players[] = {ARB_PLAYER_GREEDY, ARB_PLAYER_GREEDY};
    for (int number = 0; number < 600; number++) {
        arb_briscola_game game =
            played_record((uint64_t)number, STOCK_SIZE + number % 6, players, NULL).game;
        arb_briscola_solution solution;
        arb_briscola_view view;
        arb_briscola_choice choice;
        assert_int_equal(arb_briscola_solve(&game, NULL, &solution, NULL), ARB_OK);
        assert_int_equal(arb_briscola_view_of(&game, NULL, &view, NULL), ARB_OK);

        /* So that best play just wins, draws or just loses. */
        int taken = game.points[game.to_move];
        view.round = ARB_SECOND_ROUND;
        view.carried = ARB_DECK_POINTS - taken - solution.values[0].least + number / 6 % 3 - 1;
        if (view.carried < 0 || view.carried > ARB_DECK_POINTS) continue;
        assert_int_equal(arb_briscola_choose(&view, ARB_PLAYER_EXPERT, NULL, &choice, NULL),
                         ARB_OK);
        assert_true(choice.proven);
        assert_int_equal(choice.card, choice.options[0].card);
        assert_int_equal(choice.options[0].win, number / 6 % 3 * ARB_CERTAIN / 2);
        for (int i = 0; i < choice.option_count; i++) {
            const arb_briscola_value *value = solution.values;
            while (value->card != choice.options[i].card) value++;
            int verdict = arb_briscola_verdict(view.carried, taken + value->least);
            assert_int_equal(choice.options[i].win, (verdict + 1) * ARB_CERTAIN / 2);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kernels_agree_to_the_bit),
        cmocka_unit_test(the_race_agrees_with_plain_sampling),
        cmocka_unit_test(expectimax_agrees_with_a_table_of_every_deal),
        cmocka_unit_test(with_the_stock_gone_the_chances_are_the_solvers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
