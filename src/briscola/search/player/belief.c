#include "briscola/search/player/belief.h"

enum { WEIGHT_BITS = 21 }; /* so that the weights of all pairs add up within 32 */

/* The weight of each pair of cards, both ways round. */
typedef uint32_t Pairs[ARB_DECK_SIZE][ARB_DECK_SIZE];

static int odds_of_playing(const Network *network, const PublicState *state, arb_cards kept,
                           arb_card card) {
    Scores odds = briscola_opponent_odds(network, state, kept | card_bit(card));
    return odds.scores[cards_count(kept & (card_bit(card) - 1))];
}

/* Brings the weights past one play. `pool` is the cards that could have been kept. */
static void update(const Network *network, const PublicState *state, arb_card played,
                   arb_cards pool, Pairs weights) {
    arb_card cards[ARB_DECK_SIZE];
    uint64_t next[ARB_DECK_SIZE][ARB_DECK_SIZE], most = 1;
    int count = list_cards(pool, cards);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            /* Any of the three cards could have been the one drawn. */
            arb_card one = cards[i], other = cards[j];
            next[i][j] = weights[one][other] + weights[played][one] + weights[played][other];
            arb_cards kept = card_bit(one) | card_bit(other);
            next[i][j] *= (uint64_t)odds_of_playing(network, state, kept, played);
            if (next[i][j] > most) most = next[i][j];
        }
    }
    int shift = 0;
    while (most >> shift >> WEIGHT_BITS) shift++;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            weights[cards[i]][cards[j]] = weights[cards[j]][cards[i]] =
                (uint32_t)(next[i][j] >> shift) + 1;
}

static void filter(const Network *network, const InfoState *info, int memory, arb_cards pool,
                   Pairs weights) {
    const PublicState *now = info_now(info);
    int from = now->count;
    while (from > 0 && memory > 0) {
        if (info->states[--from].mover == now->mover) continue;
        pool |= card_bit(info->played[from]);
        memory--;
    }
    for (int at = from; at < now->count; at++) {
        if (info->states[at].mover == now->mover) continue;
        arb_card played = info->played[at];
        pool ^= card_bit(played);
        update(network, &info->states[at], played, pool, weights);
    }
}

void briscola_belief(const Network *network, const InfoState *info, int memory, Belief *belief) {
    Pairs weights;
    arb_card cards[ARB_DECK_SIZE];
    for (int one = 0; one < ARB_DECK_SIZE; one++)
        for (int other = 0; other < ARB_DECK_SIZE; other++) weights[one][other] = ODDS_TOTAL;
    belief->unseen = state_unseen(info_now(info), info->hand);
    belief->has_drawn = info_now(info)->led == ARB_NO_CARD;
    filter(network, info, memory, belief->unseen, weights);

    belief->pair_count = 0;
    belief->total = 0;
    for (int i = 0, count = list_cards(belief->unseen, cards); i < count; i++) {
        for (int j = 0; j < i; j++) {
            belief->pairs[belief->pair_count] = card_bit(cards[i]) | card_bit(cards[j]);
            belief->weights[belief->pair_count++] = weights[cards[i]][cards[j]];
            belief->total += weights[cards[i]][cards[j]];
        }
    }
}

int briscola_belief_holds(const Belief *belief, arb_cards cards) {
    uint64_t draws = (uint64_t)cards_count(belief->unseen) - 2, held = 0;
    uint64_t hits = belief->has_drawn ? (uint64_t)cards_count(cards & belief->unseen) : 0;
    for (int i = 0; i < belief->pair_count; i++)
        held += belief->weights[i] * (belief->pairs[i] & cards ? draws : hits);
    return (int)(held * ARB_CERTAIN / (belief->total * draws));
}

void briscola_sampler_start(Sampler *sampler, const Belief *belief, Random *random) {
    uint32_t sum = 0;
    sampler->belief = belief;
    sampler->random = random;
    sampler->place = (uint32_t)random_next(random);
    for (int i = 0; i < belief->pair_count; i++) sampler->running[i] = sum += belief->weights[i];
}

/* Steps of the golden ratio cover the pairs more evenly than chance would. */
static arb_cards next_pair(Sampler *sampler) {
    sampler->place += UINT32_C(0x9E3779B9);
    uint32_t target = (uint32_t)((uint64_t)sampler->place * sampler->belief->total >> 32);
    int low = 0;
    for (int span = sampler->belief->pair_count; span > 1; span -= span / 2)
        low += sampler->running[low + span / 2 - 1] <= target ? span / 2 : 0;
    return sampler->belief->pairs[low];
}

static void swap_in(Sampler *sampler, arb_card *cards, int count, int place) {
    int other = place + (int)random_below(sampler->random, (uint32_t)(count - place));
    arb_card card = cards[other];
    cards[other] = cards[place];
    cards[place] = card;
}

arb_cards briscola_sample_deal(Sampler *sampler, int depth, arb_card stock[ARB_DECK_SIZE]) {
    arb_cards hand = next_pair(sampler);
    int count = list_cards(sampler->belief->unseen & ~hand, stock);
    if (sampler->belief->has_drawn) {
        swap_in(sampler, stock, count, 0);
        hand |= card_bit(stock[0]);
        stock[0] = stock[--count];
    }
    for (int i = 0; i < depth && i < count - 1; i++) swap_in(sampler, stock, count, i);
    return hand;
}
