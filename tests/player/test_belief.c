/* The belief and its sampler, against plain enumeration. */
#include "support/check.h"

#include "briscola/rules/partner.h"
#include "briscola/rules/referee.h"
#include "briscola/search/player/choose.h"
#include "briscola/search/player/facts.h"
#include "games.h"

typedef struct {
    const InfoState *info;
    int seat, style;
    double holds[ARB_DECK_SIZE], total;
} Enumeration;

/* Follows every way that a seat could have been dealt its cards, one by one. */
static void enumerate(Enumeration *enumeration, int at, arb_cards hand, arb_cards pool,
                      double weight) {
    const InfoState *info = enumeration->info;
    while (at < info->actual.count && info->states[at].now.mover != enumeration->seat) at++;
    if (cards_count(hand) < briscola_state_hand_size(&info->states[at], enumeration->seat)) {
        /* The cards of the first hand come in no order. */
        arb_cards rest =
            at < info->actual.now.seats && hand ? pool & (card_bit(cards_first(hand)) - 1) : pool;
        for (; rest; rest &= rest - 1) {
            arb_cards card = card_bit(cards_first(rest));
            enumerate(enumeration, at, hand | card, pool ^ card, weight);
        }
    } else if (at == info->actual.count) {
        enumeration->total += weight;
        for (; hand; hand &= hand - 1) enumeration->holds[cards_first(hand)] += weight;
    } else if (hand & card_bit(info->played[at])) {
        Network network = network_for(info->actual.now.seats);
        PlayOdds odds = briscola_play_odds(&network, &info->states[at], hand);
        weight *= odds_with_share(&odds, place_in_hand(hand, info->played[at]),
                                  rule_share(enumeration->style));
        enumerate(enumeration, at + 1, hand ^ card_bit(info->played[at]), pool, weight);
    }
}

TEST(the_belief_of_each_seat_is_bayes_rule) {
    for (int number = 0; number < 12; number++) {
        Table game = some_table((uint64_t)number, 2 + number % 3, 0, 1 + number / 2);
        Network network = network_for(game.seats);
        InfoState info = info_at(&game);
        Belief belief;
        briscola_belief(&network, &info, TRICK_COUNT, &belief);
        belief.hands[0] = belief.hands[belief.count - 1];
        Enumeration enumeration = {&info, belief.hands[0].seat};
        arb_cards pool = info.unseen;
        for (int at = 0; at < game.played_count; at++)
            if (info.states[at].now.mover == enumeration.seat) pool |= card_bit(game.played[at]);
        for (; enumeration.style < GUESSED_STYLES; enumeration.style++)
            enumerate(&enumeration, 0, 0, pool,
                      briscola_style_prior(game.seats, enumeration.style));
        for (int card = 0; card < ARB_DECK_SIZE; card++)
            assert_near(briscola_belief_holds(&belief, card_bit((arb_card)card)),
                        ARB_CERTAIN * enumeration.holds[card] / enumeration.total, 8);
    }
}

typedef struct {
    const InfoState *info;
    const Belief *belief;
    arb_cards hands[MOST_PLAYERS];
    double holds[MOST_PLAYERS][ARB_DECK_SIZE], total;
} Deals;

/* Every way to fill the other hands, each weighed by the product of the seats' beliefs. */
static void add_deals(Deals *deals, int other, arb_cards rest, double weight) {
    const InfoState *info = deals->info;
    if (other == deals->belief->count) {
        deals->total += weight;
        for (int seat = 0; seat < MOST_PLAYERS; seat++)
            for (arb_cards hand = deals->hands[seat]; hand; hand &= hand - 1)
                deals->holds[seat][cards_first(hand)] += weight;
        return;
    }
    const HandBelief *belief = &deals->belief->hands[other];
    for (arb_cards part = rest;; part = (part - 1) & rest) {
        arb_cards hand = deals->hands[belief->seat] = part | info->known[belief->seat];
        bool belied = other == 1 && info->partner_signal &&
                      briscola_signal(hand, info->actual.now.trump, 0) != info->partner_signal;
        if (cards_count(hand) == briscola_state_hand_size(&info->actual, belief->seat) && !belied) {
            uint64_t weights[GUESSED_STYLES];
            briscola_hand_weights(belief, hand, weights);
            add_deals(deals, other + 1, rest ^ part,
                      weight * (double)(weights[0] + weights[1] + weights[2]));
        }
        if (!part) return;
    }
}

static void assert_sampled_as_listed(const InfoState *info) {
    enum { SAMPLES = 10000 };
    Network network = network_for(info->actual.now.seats);
    Belief belief;
    Sampler sampler;
    Deals deals = {info, &belief};
    double held[MOST_PLAYERS][ARB_DECK_SIZE] = {{0}};
    briscola_belief(&network, info, TRICK_COUNT, &belief);
    briscola_sampler_start(&sampler, info, &belief, (Random){1});
    add_deals(&deals, 0, info->unseen, 1);
    for (int sample = 0; sample < SAMPLES; sample++) {
        arb_card stock[ARB_DECK_SIZE];
        World world = briscola_sample_world(&sampler, 1, stock);
        assert_true(briscola_world_ok(&world));
        for (int seat = 0; seat < MOST_PLAYERS; seat++)
            for (arb_cards hand = world.hands[seat]; hand; hand &= hand - 1)
                held[seat][cards_first(hand)]++;
    }
    for (const HandBelief *hand = belief.hands; hand < belief.hands + belief.count; hand++)
        for (int card = 0; card < ARB_DECK_SIZE; card++)
            assert_near(100 * held[hand->seat][card] / SAMPLES,
                        100 * deals.holds[hand->seat][card] / deals.total, 2);
}

TEST(sampled_deals_follow_the_belief) {
    int shown = 0;
    for (int number = 0; number < 18; number++) {
        int seats = 2 + number % 3;
        Table game = some_table((uint64_t)number, seats, number % 2 ? 0 : ARB_RULE_SWAP,
                                30 - seats + number / 6 % 2);
        InfoState info = info_at(&game);
        shown += (info.actual.shown & ~info.hand) != 0;
        assert_sampled_as_listed(&info);
    }
    assert_true(shown > 0);
}

TEST(sampled_deals_agree_with_the_partners_signal) {
    for (int number = 0; number < 4; number++) {
        Table game = some_table((uint64_t)number, 4, 0, 25 + number % 3);
        Observation seen = turn_at(&game);
        InfoState info;
        assert_int_equal(
            briscola_hear_partner(&seen, briscola_signal(game.hands[seen.seat ^ 2], game.trump, 0),
                                  NULL),
            ARB_OK);
        briscola_info_state(&seen, &info);
        assert_sampled_as_listed(&info);
    }
}

static int games_taken_for_by_rule(arb_briscola_player opponent) {
    int count = 0;
    for (uint64_t number = 0; number < 10; number++) {
        Table game = some_table(number, 2, 0, 0);
        while (game.played_count < 28 || game.to_move != 0) {
            Observation seen = turn_at(&game);
            assert_int_equal(
                briscola_play(&game,
                              briscola_pick(&seen, game.to_move ? opponent : ARB_PLAYER_HARD, NULL),
                              NULL),
                ARB_OK);
        }
        Observation seen = turn_at(&game);
        Facts facts;
        briscola_facts(&seen, &facts);
        count += facts.others[0].by_rule;
    }
    return count;
}

TEST(an_opponent_who_plays_by_rule_is_noticed) {
    assert_true(games_taken_for_by_rule(ARB_PLAYER_GREEDY) >= 3);
    assert_int_equal(games_taken_for_by_rule(ARB_PLAYER_HARD), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_belief_of_each_seat_is_bayes_rule),
        cmocka_unit_test(sampled_deals_follow_the_belief),
        cmocka_unit_test(sampled_deals_agree_with_the_partners_signal),
        cmocka_unit_test(an_opponent_who_plays_by_rule_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
