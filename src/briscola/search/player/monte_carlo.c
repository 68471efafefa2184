/* A race between the cards in hand. Each is tried in the same sampled deals, and drops out once it
 * is clearly behind, which leaves the budget to the close calls. */
#include "briscola/search/player/evaluate.h"
#include "briscola/search/player/heuristics.h"

enum {
    DEALS_BETWEEN_CHECKS = 16,
    DEAL_LIMIT = 1 << 20,
    ENDING_NODES = 10, /* what it costs to solve the last tricks of three or four hands */
    LOGIT_WORTH = 50,  /* as a Value */
    HALF_ERRORS = 5    /* how far behind a card must be to drop out, in half standard errors */
};

typedef struct {
    const Network *network;
    const Effort *effort;
    int me;
    Scores logits;
    int stop;       /* the count of cards played at which the critic takes over */
    uint64_t coins; /* by the count of cards played: whether HALF_BY_RULE goes by the rule */
    uint64_t nodes; /* since the quota was last paid */

    bool racing[ARB_HAND_SIZE];
    int64_t sums[ARB_HAND_SIZE];

    /* For two cards, over the deals in which both were tried: the gap, and its square. */
    int64_t deals[ARB_HAND_SIZE][ARB_HAND_SIZE];
    int64_t gaps[ARB_HAND_SIZE][ARB_HAND_SIZE], squares[ARB_HAND_SIZE][ARB_HAND_SIZE];
} Race;

/* A seat draws the same card whoever takes the trick. That is as fair as drawing in turn, since the
 * order is random, and makes the deals more alike from one card to another. */
static void play(World *world, arb_card card, int me) {
    if (world_lay_down(world, card))
        world_draw(world, stock_gone(&world->state) ? world->state.now.mover : me);
    world_swap_if_able(world);
}

static bool goes_by_rule(const Race *race, const World *world) {
    int style = world->styles[world->state.now.mover];
    return race->effort->playout == BY_RULE || style == ALL_BY_RULE ||
           (style == HALF_BY_RULE && race->coins >> world->state.count & 1);
}

/* The critic speaks for a mover that plays as the network. Between two it may speak for either. */
static bool critic_is_due(const Race *race, const World *world) {
    const Situation *now = &world->state.now;
    return world->state.count >= race->stop &&
           (now->mover == race->me || (now->seats == 2 && world->styles[now->mover] == AS_NETWORK));
}

static Value play_out(Race *race, World world, arb_card card) {
    const PublicState *state = &world.state;
    for (;;) {
        play(&world, card, race->me);
        race->nodes++;
        if (world_settled(&world)) {
            if (state->now.seats > 2 && !situation_decided(&state->now))
                race->nodes += ENDING_NODES;
            return briscola_settled_value(&world, race->me);
        }
        if (goes_by_rule(race, &world)) {
            card = briscola_greedy_card(&state->now, movers_hand(&world));
            continue;
        }
        Scores logits = briscola_logits(race->network, state, movers_hand(&world));
        int top = scores_top(&logits);
        if (critic_is_due(race, &world)) {
            Value value = briscola_values(race->network, &world).scores[top];
            race->nodes++;
            return state->now.mover == race->me ? value : -value;
        }
        card = logits.cards[top];
    }
}

static void run_deal(Race *race, Sampler *sampler) {
    arb_card stock[ARB_DECK_SIZE];
    const PublicState *state = info_now(sampler->info);
    World world =
        briscola_sample_world(sampler, race->stop - state->count + state->now.down, stock);
    race->coins = random_next(&sampler->random);

    Scores values = {{0}};
    if (race->effort->tricks == 0) {
        values = briscola_values(race->network, &world);
        race->nodes++;
    }
    for (int i = 0; i < ARB_HAND_SIZE && race->effort->tricks > 0; i++)
        if (race->racing[i]) values.scores[i] = play_out(race, world, race->logits.cards[i]);
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        race->sums[i] += race->racing[i] ? values.scores[i] : 0;
        for (int j = 0; j < ARB_HAND_SIZE; j++) {
            if (!race->racing[i] || !race->racing[j]) continue;
            int64_t gap = values.scores[i] - values.scores[j];
            race->deals[i][j]++;
            race->gaps[i][j] += gap;
            race->squares[i][j] += gap * gap;
        }
    }
}

static Value square_root(int64_t square) {
    int64_t root = 0;
    for (int64_t bit = 1 << 17; bit; bit >>= 1)
        if ((root + bit) * (root + bit) <= square) root += bit;
    return (Value)root;
}

static Value noise(const Race *race, int one, int other) {
    int64_t deals = race->deals[one][other], mean = race->gaps[one][other] / deals;
    if (deals == 1) return one == other ? 0 : VALUE_WIN;
    return square_root((race->squares[one][other] / deals - mean * mean) / (deals - 1));
}

/* How far one card is ahead of another. The actor has seen far more deals than the search, so its
 * prior counts too. */
static Value lead(const Race *race, int one, int other) {
    int32_t prior = race->logits.scores[one] - race->logits.scores[other];
    return (Value)(race->gaps[one][other] / race->deals[one][other]) +
           prior * LOGIT_WORTH / LOGIT_ONE;
}

static int leader(const Race *race) {
    int best = -1;
    for (int i = 0; i < ARB_HAND_SIZE; i++)
        if (race->racing[i] && (best < 0 || lead(race, i, best) > 0)) best = i;
    return best < 0 ? 0 : best;
}

/* Returns whether the race is still on. */
static bool eliminate_worse(Race *race) {
    int best = leader(race), rivals = 0;
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        if (i == best || !race->racing[i]) continue;
        Value margin = lead(race, best, i) + race->effort->slack;
        race->racing[i] = 2 * margin < HALF_ERRORS * noise(race, best, i);
        rivals += race->racing[i];
    }
    return rivals > 0;
}

/* A card that dropped out is measured from the best, by the deals that they shared. */
static Evaluation result(const Race *race) {
    int best = leader(race);
    Value top = (Value)(race->sums[best] / race->deals[best][best]);
    Evaluation evaluation = {ARB_HAND_SIZE};
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        Value gap = (Value)(race->gaps[best][i] / race->deals[best][i]);
        evaluation.cards[i] = (Estimate){race->logits.cards[i], top - (gap > 0 ? gap : 0),
                                         noise(race, best, i), i == best};
    }
    return evaluation;
}

Evaluation briscola_monte_carlo(const Network *network, const Effort *effort, Sampler *sampler,
                                Quota *quota) {
    const PublicState *state = info_now(sampler->info);
    Race race = {network,
                 effort,
                 state->now.mover,
                 briscola_logits(network, state, sampler->info->hand),
                 .stop = (state->trick + effort->tricks) * state->now.seats,
                 .racing = {true, true, true}};
    if (race.stop > state->open_from - effort->last_stop) race.stop = state->open_from;
    if (effort->playout == BY_RULE)
        for (int i = 0; i < ARB_HAND_SIZE; i++) race.logits.scores[i] = 0;

    for (int deals = 1; deals <= DEAL_LIMIT; deals++) {
        run_deal(&race, sampler);
        if (!quota_spend(quota, race.nodes)) break;
        race.nodes = 0;
        bool due = deals >= effort->least_deals && deals % DEALS_BETWEEN_CHECKS == 0;
        if (due && !eliminate_worse(&race)) break;
    }
    return result(&race);
}
