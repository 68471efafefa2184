/* The environment, beside games that are played one by one through the referee. */
#include "support/check.h"

#include "cli/threads.h"
#include "rules_twin.h"

#include <stdlib.h>

enum { GAMES = 24, MOST_BYTES = ARB_BRISCOLA_OBSERVATION_SIZE(4) };

typedef struct {
    arb_briscola_env *env;
    arb_briscola_env_arrays arrays;
    size_t size;
    uint8_t observations[GAMES * MOST_BYTES], finals[GAMES * MOST_BYTES];
    uint8_t legal[GAMES][ARB_DECK_SIZE], ended[GAMES], seats[GAMES];
    float rewards[GAMES];
    int64_t actions[GAMES];
} Trial;

static Trial *trial_new(arb_briscola_env_options options, const arb_search *search) {
    Trial *trial = calloc(1, sizeof *trial);
    assert_non_null(trial);
    trial->size = (size_t)ARB_BRISCOLA_OBSERVATION_SIZE(options.seats);
    trial->arrays = (arb_briscola_env_arrays){trial->observations, trial->legal[0], trial->rewards,
                                              trial->ended,        trial->seats,    trial->finals};
    options.games = GAMES;
    assert_int_equal(arb_briscola_env_new(&options, &trial->env, NULL), ARB_OK);
    uint64_t seeds[GAMES];
    for (size_t at = 0; at < GAMES; at++) seeds[at] = 100 + at;
    assert_int_equal(arb_briscola_env_reset(trial->env, seeds, NULL, search, &trial->arrays, NULL),
                     ARB_OK);
    return trial;
}

static void trial_free(Trial *trial) {
    arb_briscola_env_free(trial->env);
    free(trial);
}

static arb_cards set_of(const uint8_t *bytes) {
    arb_cards cards = 0;
    for (int card = 0; card < ARB_DECK_SIZE; card++) cards |= (arb_cards)bytes[card] << card;
    return cards;
}

static void step_at_random(Trial *trial, Random *random, const arb_search *search) {
    for (size_t at = 0; at < GAMES; at++)
        trial->actions[at] = any_card_of(set_of(trial->legal[at]), random);
    assert_int_equal(
        arb_briscola_env_step(trial->env, trial->actions, search, &trial->arrays, NULL), ARB_OK);
}

/* A game, and the cards that each seat has played. */
typedef struct {
    arb_briscola_game game;
    arb_card turn_up;
    arb_cards finished[4], down[4];
} Twin;

static Twin twin_deal(int seats, uint64_t seed, uint64_t number, int leader) {
    arb_briscola_deal deal;
    Twin twin = {0};
    assert_int_equal(arb_briscola_shuffle(seats, seed, number, &deal, NULL), ARB_OK);
    deal.leader = leader;
    assert_int_equal(arb_briscola_start(&deal, &twin.game, NULL), ARB_OK);
    twin.turn_up = twin.game.stock[twin.game.stock_count - 1];
    return twin;
}

static void twin_play(Twin *twin, arb_card card) {
    twin->down[twin->game.to_move] = card_bit(card);
    assert_int_equal(arb_briscola_play(&twin->game, card, NULL), ARB_OK);
    for (int seat = 0; seat < 4 && twin->game.played_count % twin->game.seats == 0; seat++) {
        twin->finished[seat] |= twin->down[seat];
        twin->down[seat] = 0;
    }
}

/* Every byte is accounted for by what the seat may see, so none can tell of a hidden card. */
static void assert_observed(const Twin *twin, int seat, const uint8_t *bytes) {
    const arb_briscola_game *game = &twin->game;
    int seats = game->seats, left = game->stock_count - game->drawn;
    arb_cards sets[12] = {game->hands[seat], card_bit(twin->turn_up)};
    for (int after = 0; after < seats; after++) {
        int other = (seat + after) % seats;
        bool is_shown = after == 2 && left == 0;
        sets[2 * seats + after] = twin->finished[other];
        if (after == 0) continue;
        sets[1 + after] = twin->down[other];
        sets[seats + after] = game->hands[other] & (is_shown ? ALL_CARDS : card_bit(twin->turn_up));
    }
    for (int set = 0; set < 3 * seats; set++, bytes += ARB_DECK_SIZE)
        assert_int_equal(set_of(bytes), sets[set]);
    uint8_t numbers[8] = {[4] = (uint8_t)game->points[seat % 2],
                          (uint8_t)game->points[1 - seat % 2],
                          (uint8_t)left,
                          (uint8_t)(game->played_count / seats)};
    numbers[twin->turn_up / ARB_RANK_COUNT] = 1;
    assert_memory_equal(bytes, numbers, sizeof numbers);
}

static void follow_step(Twin *twin, const Trial *trial, size_t at) {
    int mover = twin->game.to_move;
    twin_play(twin, (arb_card)trial->actions[at]);
    int winner = arb_briscola_winner(&twin->game), lead = twin->game.points[mover % 2] - 60;
    bool has_ended = is_over(&twin->game);
    assert_int_equal(trial->ended[at], has_ended);
    assert_int_equal((int)trial->rewards[at], has_ended ? (lead > 0) - (lead < 0) : 0);
    if (has_ended && lead > 0) assert_int_equal(winner, mover % 2);
    assert_int_equal(trial->seats[at], has_ended ? mover : twin->game.to_move);
}

TEST(each_step_is_the_referees_and_shows_only_what_the_seat_sees) {
    Random random = random_stream(1, 0);
    for (int seats = 2; seats <= 4; seats += 2) {
        Trial *trial = trial_new((arb_briscola_env_options){0, seats, (1U << seats) - 1}, NULL);
        Twin twins[GAMES];
        for (uint64_t step = 0; step < UINT64_C(3) * (ARB_DECK_SIZE + 1); step++) {
            for (size_t at = 0; at < GAMES; at++) {
                if (step % (ARB_DECK_SIZE + 1) == 0) {
                    twins[at] =
                        twin_deal(seats, 100 + at, step / (ARB_DECK_SIZE + 1), trial->seats[at]);
                } else {
                    follow_step(&twins[at], trial, at);
                }
                assert_observed(&twins[at], trial->seats[at],
                                trial->observations + at * trial->size);
                assert_int_equal(set_of(trial->legal[at]),
                                 trial->ended[at] ? ALL_CARDS
                                                  : twins[at].game.hands[trial->seats[at]]);
            }
            step_at_random(trial, &random, NULL);
        }
        trial_free(trial);
    }
}

TEST(rewards_by_points_add_up_to_the_final_lead) {
    Random random = random_stream(2, 0);
    arb_briscola_env_options options = {0, 2, 1, {0, ARB_PLAYER_GREEDY}, true, true};
    Trial *trial = trial_new(options, NULL);
    float sums[GAMES] = {0};
    for (int trick = 0; trick < 20; trick++) {
        step_at_random(trial, &random, NULL);
        for (size_t at = 0; at < GAMES; at++) sums[at] += trial->rewards[at];
    }
    for (size_t at = 0; at < GAMES; at++) {
        const uint8_t *end = trial->finals + (at + 1) * trial->size;
        assert_true(trial->ended[at]);
        assert_int_equal(end[-4] + end[-3], ARB_DECK_POINTS);
        assert_float_equal(sums[at] * ARB_DECK_POINTS, (float)(end[-4] - end[-3]), 0.01F);
        assert_int_equal(trial->observations[(at + 1) * trial->size - 1], 0); /* a new deal */
    }
    trial_free(trial);
}

TEST(threads_change_no_game) {
    arb_briscola_env_options options = {
        0, 4, 1, {0, ARB_PLAYER_HARD, ARB_PLAYER_EASY, ARB_PLAYER_SAMPLER}};
    arb_search searches[] = {{.budget = 20}, {.budget = 20, .threads = 3, .parallel = threads_run}};
    Trial *trials[2];
    for (size_t at = 0; at < 2; at++) {
        Random random = random_stream(3, 0);
        trials[at] = trial_new(options, &searches[at]);
        for (int trick = 0; trick < 2; trick++) step_at_random(trials[at], &random, &searches[at]);
    }
    assert_memory_equal(trials[0]->observations, trials[1]->observations,
                        sizeof trials[0]->observations);
    trial_free(trials[0]);
    trial_free(trials[1]);
}

TEST(a_card_that_is_not_held_changes_no_game) {
    Trial *trial = trial_new((arb_briscola_env_options){0, 2, 1, {0, ARB_PLAYER_RANDOM}}, NULL);
    Random random = random_stream(4, 0);
    arb_error error;
    for (size_t at = 0; at < GAMES; at++)
        trial->actions[at] = any_card_of(set_of(trial->legal[at]), &random);
    int64_t held = trial->actions[GAMES - 1];
    const int64_t wrong[] = {-1, ARB_DECK_SIZE, held + 64,
                             any_card_of(ALL_CARDS & ~set_of(trial->legal[GAMES - 1]), &random)};
    for (size_t at = 0; at < 4; at++) {
        trial->actions[GAMES - 1] = wrong[at];
        assert_int_equal(
            arb_briscola_env_step(trial->env, trial->actions, NULL, &trial->arrays, &error),
            ARB_ILLEGAL);
        assert_contains(error.message, "game 23");
    }
    trial->actions[GAMES - 1] = held;
    assert_int_equal(arb_briscola_env_step(trial->env, trial->actions, NULL, &trial->arrays, NULL),
                     ARB_OK);
    trial_free(trial);
}

static bool cancel(void *context, const char *job, uint64_t done, uint64_t total) {
    (void)context, (void)job, (void)done, (void)total;
    return false;
}

TEST(wrong_options_are_refused_and_so_is_a_step_before_a_reset) {
    const arb_briscola_env_options wrong[] = {{0, 2},
                                              {ARB_BRISCOLA_ENV_LIMIT + 1, 2},
                                              {1, 3},
                                              {1, 2, 4},
                                              {1, 2, 1, {0, ARB_PLAYER_COUNT}}};
    arb_briscola_env *env;
    for (size_t at = 0; at < sizeof wrong / sizeof *wrong; at++) {
        assert_int_not_equal(arb_briscola_env_new(&wrong[at], &env, NULL), ARB_OK);
        assert_null(env);
    }
    const arb_briscola_env_arrays none = {0};
    const int64_t action = 0;
    assert_int_equal(arb_briscola_env_new(
                         &(arb_briscola_env_options){1, 2, 1, {0, ARB_PLAYER_HARD}}, &env, NULL),
                     ARB_OK);
    assert_int_equal(arb_briscola_env_step(env, &action, NULL, &none, NULL), ARB_USAGE);
    assert_int_equal(
        arb_briscola_env_reset(env, NULL, NULL, &(arb_search){.progress = cancel}, &none, NULL),
        ARB_LIMIT);
    assert_int_equal(arb_briscola_env_step(env, &action, NULL, &none, NULL), ARB_USAGE);
    arb_briscola_env_free(env);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_is_the_referees_and_shows_only_what_the_seat_sees),
        cmocka_unit_test(rewards_by_points_add_up_to_the_final_lead),
        cmocka_unit_test(threads_change_no_game),
        cmocka_unit_test(a_card_that_is_not_held_changes_no_game),
        cmocka_unit_test(wrong_options_are_refused_and_so_is_a_step_before_a_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
