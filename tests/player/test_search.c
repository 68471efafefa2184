/* Each of the player's searches, against a plain twin. */
#include "support/check.h"

#include "briscola/rules/shuffle.h"
#include "briscola/search/player/evaluate.h"
#include "briscola/search/player/heuristics.h"
#include "games.h"

#include <math.h>
#include <stdlib.h>

static void assert_near(double one, double other, double margin) {
    if (!(fabs(one - other) <= margin))
        fail_msg("%.1f is not within %.1f of %.1f", one, margin, other);
}

static InfoState info_of(const arb_briscola_view *view) {
    InfoState info;
    Observation seen = observation_of(view);
    briscola_info_state(&seen, &info);
    return info;
}

static double odds_of(const PublicState *state, arb_cards hand, arb_card card) {
    Network network = network_built_in();
    Scores odds = briscola_opponent_odds(&network, state, hand);
    int place = (odds.cards[1] == card) + 2 * (odds.cards[2] == card);
    return odds.scores[place] / (double)ODDS_TOTAL;
}

TEST(the_kernels_agree_to_the_bit) {
    Network fast = network_built_in(), portable = {&briscola_weights, briscola_portable_kernel};
    Random random = {1};
    for (uint64_t number = 0; number < 600; number++) {
        arb_card deck[ARB_DECK_SIZE];
        briscola_shuffle(1, number, deck);
        World world = {briscola_state_start(deck[ARB_DECK_SIZE - 1],
                                            (arb_briscola_round)(number % 3), (int)(number % 121))};
        for (int i = 0; i < 2 * ARB_HAND_SIZE; i++) world.hands[i % 2] |= card_bit(deck[i]);
        world.stock = deck + 2 * ARB_HAND_SIZE;
        while (!world_settled(&world)) {
            arb_cards hand = world.hands[world.state.mover];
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

typedef struct {
    const InfoState *info;
    double holds[ARB_DECK_SIZE], total;
} Enumeration;

/* Follows every way that the other seat could have been dealt its cards, one by one. */
static void enumerate(Enumeration *enumeration, int at, arb_cards hand, arb_cards pool,
                      double weight) {
    const InfoState *info = enumeration->info;
    const PublicState *now = info_now(info);
    while (at < now->count && info->states[at].mover == now->mover) at++;
    if (cards_count(hand) < ARB_HAND_SIZE - (at == now->count && now->led != ARB_NO_CARD)) {
        for (arb_cards rest = pool; rest; rest &= rest - 1) {
            arb_cards card = card_bit(cards_first(rest));
            enumerate(enumeration, at, hand | card, pool ^ card, weight);
        }
    } else if (at == now->count) {
        enumeration->total += weight;
        for (; hand; hand &= hand - 1) enumeration->holds[cards_first(hand)] += weight;
    } else if (hand & card_bit(info->played[at])) {
        arb_card card = info->played[at];
        weight *= odds_of(&info->states[at], hand, card);
        enumerate(enumeration, at + 1, hand ^ card_bit(card), pool, weight);
    }
}

TEST(the_belief_is_bayes_rule) {
    Network network = network_built_in();
    for (int number = 0; number < 12; number++) {
        arb_briscola_view view = some_view((uint64_t)number, 1 + number % 6);
        InfoState info = info_of(&view);
        Enumeration enumeration = {&info};
        Belief belief;
        briscola_belief(&network, &info, TRICK_COUNT, &belief);
        arb_cards pool = belief.unseen;
        for (int at = 0; at < view.played_count; at++)
            if (info.states[at].mover != info.actual.mover) pool |= card_bit(view.played[at]);
        enumerate(&enumeration, 0, 0, pool, 1);
        for (int card = 0; card < ARB_DECK_SIZE; card++)
            assert_near(briscola_belief_holds(&belief, card_bit((arb_card)card)),
                        ARB_CERTAIN * enumeration.holds[card] / enumeration.total, 8);
    }
}

TEST(sampled_hands_follow_the_belief) {
    enum { DEALS = 20000 };
    Network network = network_built_in();
    for (int cards = 3; cards < OPEN_FROM; cards += 5) {
        arb_briscola_view view = some_view((uint64_t)cards, cards);
        InfoState info = info_of(&view);
        Belief belief;
        Sampler sampler;
        Random random = {1};
        int held[ARB_DECK_SIZE] = {0};
        briscola_belief(&network, &info, TRICK_COUNT, &belief);
        briscola_sampler_start(&sampler, &belief, &random);
        for (int deal = 0; deal < DEALS; deal++) {
            arb_card stock[ARB_DECK_SIZE];
            arb_cards hand = briscola_sample_deal(&sampler, 4, stock);
            assert_int_equal(cards_count(hand), ARB_HAND_SIZE - cards % 2);
            assert_true(belief.unseen & ~hand & card_bit(stock[0]));
            for (; hand; hand &= hand - 1) held[cards_first(hand)]++;
        }
        for (int card = 0; card < ARB_DECK_SIZE; card++)
            assert_in_range(abs(held[card] * ARB_CERTAIN / DEALS -
                                briscola_belief_holds(&belief, card_bit((arb_card)card))),
                            0, 120);
    }
}

/* The hidden cards in a random order, the turn-up last, and the other hand dealt off the top. */
static World random_world(const InfoState *info, Random *random, arb_card cards[ARB_DECK_SIZE]) {
    World world = {*info_now(info)};
    int count = list_cards(state_unseen(&world.state, info->hand), cards);
    for (int i = count - 1; i > 0; i--) {
        uint32_t other = random_below(random, (uint32_t)i + 1);
        arb_card card = cards[i];
        cards[i] = cards[other];
        cards[other] = card;
    }
    cards[count] = world.state.turn_up;
    world.hands[world.state.mover] = info->hand;
    for (world.stock = cards; world.stock < cards + ARB_HAND_SIZE - world.state.count % 2;)
        world.hands[!world.state.mover] |= card_bit(*world.stock++);
    return world;
}

TEST(the_race_agrees_with_plain_sampling) {
    enum { DEALS = 6000 };
    const Effort effort = {BY_RULE, 0, TRICK_COUNT, DEALS, .nodes = 200000};
    Network network = network_built_in();
    Random random = {2};
    for (int cards = 14; cards < OPEN_FROM; cards++) {
        arb_briscola_view view = some_view((uint64_t)cards, cards);
        InfoState info = info_of(&view);
        Evaluation evaluation = briscola_evaluate(&network, &info, &effort, NULL);
        for (int i = 0; i < ARB_HAND_SIZE && !evaluation.exact; i++) {
            double sum = 0;
            for (int deal = 0; deal < DEALS; deal++) {
                arb_card stock[ARB_DECK_SIZE] = {0};
                World world = random_world(&info, &random, stock);
                world_play(&world, evaluation.cards[i].card);
                while (!world_settled(&world))
                    world_play(&world,
                               briscola_greedy_card(&world.state, world.hands[world.state.mover]));
                sum += briscola_settled_value(&world, info.actual.mover);
            }
            assert_near(sum / DEALS, evaluation.cards[i].value, 0.06 * VALUE_WIN);
        }
    }
}

enum { INFO_SET_LIMIT = 1024 };

/* What each second card earns, for each thing that the player may have seen by then. */
typedef struct {
    arb_cards seen[INFO_SET_LIMIT][3];
    double earned[INFO_SET_LIMIT][ARB_HAND_SIZE], unchosen;
    int count, me;
} Payoffs;

static double *earnings(Payoffs *payoffs, const World *world) {
    arb_cards seen[] = {world->state.gone, world->hands[payoffs->me], world->state.led};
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
    arb_cards hand = world.hands[world.state.mover];
    for (int i = 0, count = list_cards(hand, cards); i < count; i++) {
        if (world.state.mover == payoffs->me) {
            walk(payoffs, world, cards[i], weight, earnings(payoffs, &world) + i);
        } else {
            walk(payoffs, world, cards[i], weight * odds_of(&world.state, hand, cards[i]), account);
        }
    }
}

static double plain_expectimax(const InfoState *info, const Belief *belief, arb_card card) {
    static Payoffs payoffs;
    payoffs = (Payoffs){.me = info->actual.mover};
    Random random = {3};
    arb_card deals[120][ARB_DECK_SIZE];
    double total = 0;
    for (int tries = 0, count = 0; tries < 2000; tries++) {
        arb_card cards[ARB_DECK_SIZE] = {0};
        World world = random_world(info, &random, cards);
        size_t hidden = (size_t)(OPEN_FROM - info->actual.count / 2 * 2 - 1);
        int known = 0;
        while (known < count && memcmp(deals[known], world.stock, hidden) != 0) known++;
        if (known < count) continue;
        memcpy(deals[count++], world.stock, hidden);
        double weight = 0;
        for (int i = 0; i < belief->pair_count; i++)
            if (!(belief->pairs[i] & ~world.hands[!payoffs.me])) weight += belief->weights[i];
        total += weight;
        walk(&payoffs, world, card, weight, &payoffs.unchosen);
    }
    double sum = payoffs.unchosen;
    for (int i = 0; i < payoffs.count; i++)
        sum += fmax(payoffs.earned[i][0], fmax(payoffs.earned[i][1], payoffs.earned[i][2]));
    return sum / total;
}

TEST(expectimax_agrees_with_a_table_of_every_deal) {
    Network network = network_built_in();
    int close = 0;
    for (int number = 0; number < 80; number++) {
        arb_briscola_view view = some_view((uint64_t)number, EXPECTIMAX_FROM + number % 4);
        InfoState info = info_of(&view);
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
            played_record((uint64_t)number, OPEN_FROM + number % 6, players, NULL).game;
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
        cmocka_unit_test(the_belief_is_bayes_rule),
        cmocka_unit_test(sampled_hands_follow_the_belief),
        cmocka_unit_test(the_race_agrees_with_plain_sampling),
        cmocka_unit_test(expectimax_agrees_with_a_table_of_every_deal),
        cmocka_unit_test(with_the_stock_gone_the_chances_are_the_solvers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
