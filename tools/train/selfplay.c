#include "selfplay.h"

#include "briscola/rules/deal.h"
#include "briscola/rules/match.h"
#include "briscola/search/player/info_state.h"
#include "briscola/search/turn.h"

#include <math.h>
#include <stdlib.h>

static const float TRACE_DECAY = 0.7F;
static const float EXPLORATION = 0.03F;    /* the share of cards that are played at random */
static const float SURPRISE_WEIGHT = 0.6F; /* how far the actor heeds the critic's error */

typedef struct {
    Sample sample;
    float chances[ARB_HAND_SIZE], logs[ARB_HAND_SIZE];
    int seat, played;
} Move;

typedef struct {
    Move moves[OPEN_FROM];
    arb_card deck[ARB_DECK_SIZE];
    World world;
    float target; /* seat 0's prospects, as the learning goes back through the moves */
} Game;

static float larger(float one, float other) { return one > other ? one : other; }

static float uniform(Random *random) { return (float)(random_next(random) >> 40) / (1 << 24); }

/* One round in ten is the first of a match, and two are the second. */
static Match random_match(Random *random) {
    uint32_t kind = random_below(random, 10);
    int carried = (int)random_below(random, POINTS_TO_WIN);
    carried += (int)random_below(random, POINTS_TO_WIN);
    if (kind == 0) return (Match){ARB_TWO_ROUNDS};
    return kind <= 2 ? briscola_match_carrying(carried) : (Match){ARB_ONE_ROUND};
}

/* The network starts from the leader's observation, as it does in play, and each card then brings
 * that public state up to date. The other hand is there for the critic and for the other seat. */
static World first_world(const Deal *deal, const Match *match) {
    Table game;
    Observation seen;
    InfoState info;
    if (briscola_start(deal, &game, NULL) != ARB_OK ||
        briscola_observe_turn(&game, match, &seen, NULL) != ARB_OK)
        abort();
    briscola_info_state(&seen, &info);
    return (World){info.actual, {info.hand, game.hands[1]}};
}

World selfplay_deal(Random *random, arb_card deck[ARB_DECK_SIZE]) {
    for (uint32_t i = 0; i < ARB_DECK_SIZE; i++) {
        uint32_t other = random_below(random, i + 1);
        deck[i] = other < i ? deck[other] : 0;
        deck[other] = (arb_card)i;
    }
    Deal deal = {.seats = 2, .stock_count = STOCK_SIZE};
    const arb_card *stock = deck + ARB_DECK_SIZE - STOCK_SIZE;
    for (int i = 0; i < 2 * ARB_HAND_SIZE; i++) deal.hands[i % 2] |= card_bit(deck[i]);
    memcpy(deal.stock, stock, STOCK_SIZE);
    Match match = random_match(random);
    World world = first_world(&deal, &match);
    world.stock = stock;
    return world;
}

static float exploring(float chance) {
    return (1 - EXPLORATION) * chance + EXPLORATION / ARB_HAND_SIZE;
}

static void pick_card(Move *move, Random *random) {
    const float *logits = move->sample.passes[ACTOR].outputs;
    float top = larger(logits[0], larger(logits[1], logits[2])), total = 0;
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        move->logs[i] = larger(logits[i] - top, -20);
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

/* For seat 0. A share for points speeds the start, when wins are mostly luck. */
static float reward(const World *world, Objective objective) {
    float result = (float)briscola_settled_value(world, 0) / VALUE_WIN;
    float gap = (float)(world->state.needs[1] - world->state.needs[0]) / 40;
    return result + objective.points_share * (gap - result);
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
void selfplay_batch(const Model *model, Objective objective, Random *random, Model *gradient,
                    Tally *tally) {
    static Game games[BATCH_GAMES];
    Game *end = games + BATCH_GAMES;
    for (Game *game = games; game < end; game++) game->world = selfplay_deal(random, game->deck);
    for (int turn = 0; turn < OPEN_FROM; turn++) {
        for (Game *game = games; game < end; game++) {
            if (game + 1 < end) sample_prefetch(&game[1].moves[turn].sample);
            if (world_settled(&game->world)) continue;
            Move *move = &game->moves[turn];
            move->seat = game->world.state.mover;
            model_forward(model, &game->world, &move->sample);
            pick_card(move, random);
            world_play(&game->world, move->sample.inputs.cards[move->played]);
        }
    }
    for (Game *game = games; game < end; game++) game->target = reward(&game->world, objective);
    for (int turn = OPEN_FROM - 1; turn >= 0; turn--) {
        for (Game *game = games; game < end; game++) {
            if (game + 1 < end) sample_prefetch(&game[1].moves[turn].sample);
            if (turn >= game->world.state.count) continue;
            const Move *move = &game->moves[turn];
            float side = move->seat ? -1 : 1;
            game->target =
                side * learn(model, move, side * game->target, objective, gradient, tally);
        }
    }
}
