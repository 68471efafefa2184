#include "briscola/search/environment/environment.h"

#include "briscola/rules/deal.h"
#include "briscola/rules/observe.h"
#include "briscola/rules/referee.h"
#include "briscola/rules/shuffle.h"
#include "briscola/search/environment/encoding.h"
#include "briscola/search/player/choose.h"
#include "briscola/search/player/heuristics.h"
#include "core/search.h"

/* A reset or a step, of all the games. */
typedef struct Batch {
    Environment *environment;
    void (*advance)(const struct Batch *batch, size_t at);
    const arb_search *search;
    const arb_briscola_env_arrays *arrays;
    const uint64_t *seeds;
    const uint8_t *chosen;
    const int64_t *actions;
    atomic_bool is_cancelled;
} Batch;

static const Match one_round = {ARB_ONE_ROUND};

static arb_card computers_card(const Batch *batch, EnvironmentGame *game) {
    const Table *table = &game->table;
    arb_briscola_player player = batch->environment->options.players[table->to_move];
    /* It looks at nothing but its hand, and an observation would cost more than all the step. */
    if (player == ARB_PLAYER_RANDOM)
        return briscola_random_card(table->hands[table->to_move], &game->random);
    Observation seen;
    briscola_observe(table, &one_round, table->to_move, &seen);
    arb_search alone = {batch->search ? batch->search->budget : 0, random_next(&game->random)};
    return briscola_pick(&seen, player, &alone);
}

static void play_to_caller(const Batch *batch, EnvironmentGame *game) {
    Table *table = &game->table;
    unsigned callers_seats = batch->environment->options.callers_seats;
    while (!game_over(table) && !(callers_seats >> table->to_move & 1))
        briscola_play(table, computers_card(batch, game), NULL);
    if (!game_over(table)) game->seat = table->to_move;
}

static void deal_again(const Batch *batch, EnvironmentGame *game) {
    int seats = batch->environment->options.seats;
    Deal deal;
    game->random = random_stream(~game->seed, game->deals);
    briscola_shuffle_deal(seats, game->seed, game->deals++, &deal, NULL);
    deal.leader = (int)random_below(&game->random, (uint32_t)seats);
    briscola_start(&deal, &game->table, NULL);
    play_to_caller(batch, game);
}

static void write_observation(const EnvironmentGame *game, uint8_t *observations, size_t at) {
    if (!observations) return;
    Observation seen;
    briscola_observe(&game->table, &one_round, game->seat, &seen);
    briscola_encode(&seen, observations + at * (size_t)ARB_BRISCOLA_OBSERVATION_SIZE(seen.seats));
}

static void write_game(const Batch *batch, size_t at, float reward, bool has_ended) {
    const arb_briscola_env_arrays *arrays = batch->arrays;
    const EnvironmentGame *game = &batch->environment->games[at];
    write_observation(game, arrays->observations, at);
    if (arrays->legal)
        briscola_encode_cards(game_over(&game->table) ? ALL_CARDS : game->table.hands[game->seat],
                              arrays->legal + at * ARB_DECK_SIZE);
    if (arrays->rewards) arrays->rewards[at] = reward;
    if (arrays->ended) arrays->ended[at] = has_ended;
    if (arrays->seats) arrays->seats[at] = (uint8_t)game->seat;
}

static void reset_game(const Batch *batch, size_t at) {
    EnvironmentGame *game = &batch->environment->games[at];
    if (!batch->chosen || batch->chosen[at]) {
        if (batch->seeds) *game = (EnvironmentGame){.seed = batch->seeds[at]};
        deal_again(batch, game);
    }
    write_game(batch, at, 0, false);
}

static int lead_of(const Table *table, int side) {
    return table->points[side] - table->points[!side];
}

static void step_game(const Batch *batch, size_t at) {
    const arb_briscola_env_options *options = &batch->environment->options;
    EnvironmentGame *game = &batch->environment->games[at];
    if (game_over(&game->table)) {
        reset_game(batch, at);
        return;
    }
    int side = game->seat & 1, before = lead_of(&game->table, side);
    briscola_play(&game->table, (arb_card)batch->actions[at], NULL);
    play_to_caller(batch, game);
    bool has_ended = game_over(&game->table);
    int lead = lead_of(&game->table, side), result = has_ended ? (lead > 0) - (lead < 0) : 0;
    if (has_ended && options->deals_at_once) {
        write_observation(game, batch->arrays->final_observations, at);
        deal_again(batch, game);
    }
    write_game(batch, at,
               options->rewards_points ? (float)(lead - before) / ARB_DECK_POINTS : (float)result,
               has_ended);
}

static void advance_unless_cancelled(void *data, size_t at, unsigned worker) {
    Batch *batch = data;
    if (worker == 0 &&
        !search_report(batch->search, "playing", at, batch->environment->options.games))
        batch->is_cancelled = true;
    if (!batch->is_cancelled) batch->advance(batch, at);
}

static bool any_player_searches(const arb_briscola_env_options *options) {
    for (int seat = 0; seat < options->seats; seat++)
        if (!(options->callers_seats >> seat & 1) &&
            briscola_player_searches(options->players[seat]))
            return true;
    return false;
}

static bool advance_all(Batch *batch) {
    Environment *environment = batch->environment;
    if (any_player_searches(&environment->options)) {
        search_each(batch->search, environment->options.games, advance_unless_cancelled, batch);
    } else {
        for (size_t at = 0; at < environment->options.games; at++) batch->advance(batch, at);
    }
    return environment->is_dealt = !batch->is_cancelled;
}

bool environment_reset(Environment *environment, const uint64_t *seeds, const uint8_t *chosen,
                       const arb_search *search, const arb_briscola_env_arrays *arrays) {
    return advance_all(&(Batch){environment, reset_game, search, arrays, seeds, chosen});
}

bool environment_step(Environment *environment, const int64_t *actions, const arb_search *search,
                      const arb_briscola_env_arrays *arrays) {
    return advance_all(&(Batch){environment, step_game, search, arrays, .actions = actions});
}
