#include "briscola/player/belief.h"

enum { WEIGHT_BITS = 21 }; /* so that the weights of all pairs add up within 32 */

/* The weight of each pair of cards, both ways round. */
typedef uint32_t Pairs[ARB_DECK_SIZE][ARB_DECK_SIZE];

static int odds_of_playing(const Network *network, const Scene *scene, arb_cards kept,
                           arb_card card) {
    Scores odds = briscola_opponent_odds(network, scene, kept | card_bit(card));
    return odds.scores[cards_count(kept & (card_bit(card) - 1))];
}

/* Brings the weights past one play. `pool` is the cards that could have been kept. */
static void observe(const Network *network, const Scene *scene, arb_card played, arb_cards pool,
                    Pairs weights) {
    arb_card cards[ARB_DECK_SIZE];
    uint64_t next[ARB_DECK_SIZE][ARB_DECK_SIZE], most = 1;
    int count = list_cards(pool, cards);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            /* Any of the three cards could have been the one drawn. */
            arb_card one = cards[i], other = cards[j];
            next[i][j] = weights[one][other] + weights[played][one] + weights[played][other];
            arb_cards kept = card_bit(one) | card_bit(other);
            next[i][j] *= (uint64_t)odds_of_playing(network, scene, kept, played);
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

static void filter(const Network *network, const Sight *sight, int memory, arb_cards pool,
                   Pairs weights) {
    const Scene *now = sight_scene(sight);
    int from = now->count;
    while (from > 0 && memory > 0) {
        if (sight->scenes[--from].mover == now->mover) continue;
        pool |= card_bit(sight->view->played[from]);
        memory--;
    }
    for (int at = from; at < now->count; at++) {
        if (sight->scenes[at].mover == now->mover) continue;
        arb_card played = sight->view->played[at];
        pool ^= card_bit(played);
        observe(network, &sight->scenes[at], played, pool, weights);
    }
}

void briscola_belief(const Network *network, const Sight *sight, int memory, Belief *belief) {
    Pairs weights;
    arb_card cards[ARB_DECK_SIZE];
    for (int one = 0; one < ARB_DECK_SIZE; one++)
        for (int other = 0; other < ARB_DECK_SIZE; other++) weights[one][other] = ODDS_TOTAL;
    belief->unseen = scene_unseen(sight_scene(sight), sight->hand);
    belief->has_drawn = sight_scene(sight)->led == ARB_NO_CARD;
    filter(network, sight, memory, belief->unseen, weights);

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

void briscola_dealer_start(Dealer *dealer, const Belief *belief, Random *random) {
    uint32_t sum = 0;
    dealer->belief = belief;
    dealer->random = random;
    dealer->place = (uint32_t)random_next(random);
    for (int i = 0; i < belief->pair_count; i++) dealer->running[i] = sum += belief->weights[i];
}

/* Steps of the golden ratio cover the pairs more evenly than chance would. */
static arb_cards next_pair(Dealer *dealer) {
    dealer->place += UINT32_C(0x9E3779B9);
    uint32_t target = (uint32_t)((uint64_t)dealer->place * dealer->belief->total >> 32);
    int low = 0;
    for (int span = dealer->belief->pair_count; span > 1; span -= span / 2)
        low += dealer->running[low + span / 2 - 1] <= target ? span / 2 : 0;
    return dealer->belief->pairs[low];
}

static void swap_in(Dealer *dealer, arb_card *cards, int count, int place) {
    int other = place + (int)random_below(dealer->random, (uint32_t)(count - place));
    arb_card card = cards[other];
    cards[other] = cards[place];
    cards[place] = card;
}

arb_cards briscola_dealer_deal(Dealer *dealer, int depth, arb_card stock[ARB_DECK_SIZE]) {
    arb_cards hand = next_pair(dealer);
    int count = list_cards(dealer->belief->unseen & ~hand, stock);
    if (dealer->belief->has_drawn) {
        swap_in(dealer, stock, count, 0);
        hand |= card_bit(stock[0]);
        stock[0] = stock[--count];
    }
    for (int i = 0; i < depth && i < count - 1; i++) swap_in(dealer, stock, count, i);
    return hand;
}
