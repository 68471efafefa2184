#include "selfplay.h"

#include "briscola/search/player/heuristics.h"
#include "rounds.h"

#include <math.h>

static const float TRACE_DECAY = 0.7F;
static const float EXPLORATION = 0.03F; /* the share of cards that are played at random */
static const float CARELESS_TEMPERATURE = 5;
static const float SURPRISE_WEIGHT = 0.6F; /* how far the actor heeds the critic's error */

typedef struct {
    Sample sample;
    float chances[ARB_HAND_SIZE], logs[ARB_HAND_SIZE];
    int side, played;
    bool learned_from; /* false for a seat that does not play as the network */
} Move;

typedef struct {
    Move moves[STOCK_SIZE];
    arb_card deck[ARB_DECK_SIZE];
    World world;
    float targets[ARB_MOST_SIDES]; /* each side's prospects, as the learning goes back through the
                                      moves */
} Game;

static float larger(float one, float other) { return one > other ? one : other; }

static float uniform(Random *random) { return (float)(random_next(random) >> 40) / (1 << 24); }

static float exploring(float chance) {
    return (1 - EXPLORATION) * chance + EXPLORATION / ARB_HAND_SIZE;
}

static void pick_card(Move *move, float temperature, Random *random) {
    const float *logits = move->sample.passes[ACTOR].outputs;
    float top = larger(logits[0], larger(logits[1], logits[2])), total = 0;
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        move->logs[i] = larger((logits[i] - top) / temperature, -20);
        move->chances[i] = expf(move->logs[i]);
        total += move->chances[i];
    }
    float log_total = logf(total), draw = uniform(random);
    move->played = 0;
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        move->chances[i] /= total;
        move->logs[i] -= log_total;
        if (draw >= 0) move->played = i;
        draw -= exploring(move->chances[i]);
    }
}

static arb_card choose_card(const Model *model, const World *world, Move *move, Random *random) {
    const Situation *now = &world->state.now;
    PlayingStyle style = world->styles[now->mover];
    move->side = side_of(now, now->mover);
    move->learned_from = style == AS_NETWORK;
    if (style == AS_NOVICE) return briscola_beginner_card(now, movers_hand(world), random);
    if (style == ALL_BY_RULE || (style == HALF_BY_RULE && random_below(random, 2)))
        return briscola_greedy_card(now, movers_hand(world));
    model_forward(model, world, move->learned_from ? HEAD_KINDS : 1, &move->sample);
    pick_card(move, style == CARELESSLY ? CARELESS_TEMPERATURE : 1, random);
    return move->sample.inputs.cards[move->played];
}

/* A share for points speeds the start, when wins are mostly luck. */
static float reward(const World *world, int side, Objective objective) {
    float result = (float)briscola_settled_value(world, side) / VALUE_WIN;
    float gap = (float)situation_lead(&world->state.now, side) / 40;
    return result + objective.points_share * (gap - result);
}

/* Between two sides, what one learns of its prospects the other learns too. */
static void set_target(Game *game, int side, float target) {
    game->targets[side] = target;
    if (game->world.state.now.seats != 3) game->targets[!side] = -target;
}

static void reward_sides(Game *game, Objective objective) {
    for (int side = game->world.state.now.seats == 3 ? 2 : 0; side >= 0; side--)
        set_target(game, side, reward(&game->world, side, objective));
}

/* Learns from one move, whose card proved to be worth `target` to its player. Returns the same
 * estimate for the position before the move: Expected SARSA with a trace. */
static float learn(const Model *model, const Move *move, float target, Objective objective,
                   Model *gradient, Tally *tally) {
    const float *worth = move->sample.passes[CRITIC].outputs, *chances = move->chances;
    float value = 0, entropy = 0, slopes[HEAD_KINDS][ARB_HAND_SIZE] = {{0}};
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        value += chances[i] * worth[i];
        entropy -= chances[i] * move->logs[i];
    }
    float error = target - worth[move->played];
    float surprise = error * chances[move->played] / exploring(chances[move->played]);
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        float advantage = worth[i] - value - objective.entropy_bonus * (move->logs[i] + entropy);
        float correction = SURPRISE_WEIGHT * surprise * ((float)(i == move->played) - chances[i]);
        slopes[ACTOR][i] = chances[i] * advantage + correction;
    }
    slopes[CRITIC][move->played] = error;
    model_backward(model, &move->sample, slopes, gradient);
    tally->moves++;
    tally->entropy += entropy;
    tally->squared_error += error * error;
    tally->active += move->sample.passes[ACTOR].active_count;
    for (const Pass *pass = move->sample.passes; pass < move->sample.passes + HEAD_KINDS; pass++)
        for (int i = 0; objective.counts_uses && i < pass->active_count; i++)
            tally->uses[pass->active[i]]++;
    return value + TRACE_DECAY * surprise;
}

/* The games go in step, since the same move of each uses much the same weights. */
void selfplay_batch(const Shape *shape, const Model *model, Objective objective, Random *random,
                    Model *gradient, Tally *tally) {
    static Game games[BATCH_GAMES];
    Game *end = games + BATCH_GAMES;
    for (Game *game = games; game < end; game++)
        game->world = round_deal(shape, random, game->deck);
    for (int turn = 0; turn < STOCK_SIZE; turn++) {
        for (Game *game = games; game < end; game++) {
            if (world_settled(&game->world)) continue;
            if (game + 1 < end) sample_prefetch(&game[1].moves[turn].sample);
            world_play(&game->world, choose_card(model, &game->world, &game->moves[turn], random));
        }
    }
    for (Game *game = games; game < end; game++) reward_sides(game, objective);
    for (int turn = STOCK_SIZE - 1; turn >= 0; turn--) {
        for (Game *game = games; game < end; game++) {
            const Move *move = &game->moves[turn];
            if (turn >= game->world.state.count) continue;
            if (game + 1 < end) sample_prefetch(&game[1].moves[turn].sample);
            if (!move->learned_from) continue;
            float target = game->targets[move->side];
            set_target(game, move->side, learn(model, move, target, objective, gradient, tally));
        }
    }
}
