#include "briscola/search/player/belief.h"

enum { WEIGHT_BITS = 20 }; /* so that all the weights of one seat add up within 32 */
enum { ALL_PAIRS = ARB_DECK_SIZE * (ARB_DECK_SIZE - 1) / 2 };

typedef struct {
    const Network *network;
    const InfoState *info;
    int seat;
    arb_cards pool; /* the cards that it may have kept */
    uint32_t weights[ALL_PAIRS][GUESSED_STYLES];
} Filter;

static int pair_number(int one, int other) {
    return one > other ? one * (one - 1) / 2 + other : other * (other - 1) / 2 + one;
}

/* A card that was taken in a swap is in the hand until it is played. */
static bool lacks_shown(const Filter *filter, const PublicState *state, arb_cards cards) {
    return filter->info->swapped_for[filter->seat] & state->shown & ~cards;
}

/* The weights of keeping two cards at one play. Any of the three could have been the one drawn. */
static void weigh_keeping(const Filter *filter, int at, arb_card one, arb_card other,
                          uint64_t weights[GUESSED_STYLES]) {
    enum { FORGETS_SWAP = 8 }; /* one time in so many */
    const PublicState *state = &filter->info->states[at];
    arb_card played = filter->info->played[at];
    arb_cards hand = card_bit(one) | card_bit(other) | card_bit(played);
    if (lacks_shown(filter, state, hand)) return;
    PlayOdds odds = briscola_play_odds(filter->network, state, hand);
    int place = (one < played) + (other < played);
    for (int style = 0; style < GUESSED_STYLES; style++) {
        weights[style] = (uint64_t)filter->weights[pair_number(one, other)][style] +
                         filter->weights[pair_number(played, one)][style] +
                         filter->weights[pair_number(played, other)][style];
        weights[style] *= (uint64_t)odds_with_share(&odds, place, rule_share(style));
        if (mover_may_swap(state, hand)) weights[style] /= FORGETS_SWAP;
    }
}

/* Brings the weights past one play. */
static void update(Filter *filter, int at) {
    arb_card cards[ARB_DECK_SIZE];
    uint64_t next[ALL_PAIRS][GUESSED_STYLES] = {{0}}, bits = 0;
    filter->pool ^= card_bit(filter->info->played[at]);
    int count = list_cards(filter->pool, cards), shift = 0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            uint64_t *weights = next[pair_number(i, j)];
            weigh_keeping(filter, at, cards[i], cards[j], weights);
            for (int style = 0; style < GUESSED_STYLES; style++) bits |= weights[style];
        }
    }
    while (bits >> shift >> WEIGHT_BITS) shift++;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            for (int style = 0; style < GUESSED_STYLES; style++)
                filter->weights[pair_number(cards[i], cards[j])][style] =
                    (uint32_t)(next[pair_number(i, j)][style] >> shift) + 1;
}

static bool plays_at(const Filter *filter, int at) {
    return filter->info->states[at].now.mover == filter->seat;
}

/* Runs up to the count `until`, from as far back as the memory and the seat's last swap allow. */
static void run_filter(Filter *filter, int memory, int until) {
    const InfoState *info = filter->info;
    int from = until;
    while (from > info->swapped_at[filter->seat] && memory > 0) memory -= plays_at(filter, --from);
    for (int at = from; at < info->actual.count; at++)
        if (plays_at(filter, at)) filter->pool |= card_bit(info->played[at]);
    filter->pool &= ~card_bit(info->actual.turn_up);
    for (int style = 0; style < GUESSED_STYLES; style++) {
        int prior = briscola_style_prior(info->actual.now.seats, style) * ODDS_TOTAL;
        for (int pair = 0; pair < ALL_PAIRS; pair++) filter->weights[pair][style] = (uint32_t)prior;
    }
    for (int at = from; at < until; at++)
        if (plays_at(filter, at)) update(filter, at);
}

static void judge_seat(const Network *network, const InfoState *info, int memory,
                       HandBelief *hand) {
    const PublicState *now = &info->actual;
    int until = stock_gone(now) ? now->open_from : now->count;
    Filter filter = {network, info, hand->seat, info->unseen | info->known[hand->seat]};
    arb_card cards[ARB_DECK_SIZE];
    run_filter(&filter, memory, until);
    hand->has_drawn = briscola_state_hand_size(&info->states[until], hand->seat) == ARB_HAND_SIZE;
    hand->pair_count = 0;
    for (int i = 0, count = list_cards(filter.pool, cards); i < count; i++) {
        for (int j = 0; j < i; j++) {
            arb_cards pair = card_bit(cards[i]) | card_bit(cards[j]);
            if (lacks_shown(&filter, &info->states[until], pair)) continue;
            const uint32_t *weights = filter.weights[pair_number(cards[i], cards[j])];
            for (int style = 0; style < GUESSED_STYLES; style++)
                hand->weights[hand->pair_count][style] = weights[style];
            hand->pairs[hand->pair_count++] = pair;
        }
    }
}

void briscola_belief(const Network *network, const InfoState *info, int memory, Belief *belief) {
    const Situation *now = &info->actual.now;
    belief->unseen = info->unseen;
    belief->count = now->seats - 1;
    for (int i = 0; i < belief->count; i++) {
        belief->hands[i].seat = seat_on(now, now->mover, i + 1);
        judge_seat(network, info, memory, &belief->hands[i]);
    }
}

void briscola_hand_weights(const HandBelief *hand, arb_cards cards,
                           uint64_t weights[GUESSED_STYLES]) {
    for (int style = 0; style < GUESSED_STYLES; style++) weights[style] = 0;
    for (int i = 0; i < hand->pair_count; i++) {
        if (hand->pairs[i] & ~cards) continue;
        for (int style = 0; style < GUESSED_STYLES; style++)
            weights[style] += hand->weights[i][style];
    }
}

int briscola_belief_holds(const Belief *belief, arb_cards cards) {
    const HandBelief *hand = &belief->hands[0];
    /* Every pair has as many unseen cards, since it has all that were shown. */
    uint64_t draws = (uint64_t)cards_count(belief->unseen & ~hand->pairs[0]), held = 0, total = 0;
    uint64_t hits = hand->has_drawn ? (uint64_t)cards_count(cards & belief->unseen) : 0;
    for (int i = 0; i < hand->pair_count; i++) {
        for (int style = 0; style < GUESSED_STYLES; style++) {
            held += hand->weights[i][style] * (hand->pairs[i] & cards ? draws : hits);
            total += hand->weights[i][style] * draws;
        }
    }
    return total > 0 ? (int)(held * ARB_CERTAIN / total) : 0;
}
