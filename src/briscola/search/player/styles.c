#include "briscola/search/player/styles.h"

#include "briscola/search/player/heuristics.h"

/* How often a card is played for no reason that a style knows of. */
enum { STRAY_OF_TWO = ODDS_TOTAL / 160, STRAY_OF_MORE = ODDS_TOTAL / 50 };

int briscola_style_prior(int seats, int style) {
    static const uint8_t OF_TWO[GUESSED_STYLES] = {92, 3, 5}, OF_MORE[GUESSED_STYLES] = {12, 5, 3};
    return seats == 2 ? OF_TWO[style] : OF_MORE[style];
}

int briscola_mean_rule_share(const uint64_t weights[GUESSED_STYLES]) {
    uint64_t total = 0, shares = 0;
    for (int style = 0; style < GUESSED_STYLES; style++) {
        total += weights[style];
        shares += weights[style] * (uint64_t)rule_share(style);
    }
    return total > 0 ? (int)(shares / total) : 0;
}

/* Between two, a good player parts from the actor more as the end comes within its sight. */
static int temperature_at(const PublicState *state) {
    return state->now.seats == 2 ? TEMPERATURE_ONE + state->count : 2 * TEMPERATURE_ONE;
}

static void allow_strays(PlayOdds *odds, int count, int seats) {
    int32_t stray = seats == 2 ? STRAY_OF_TWO : STRAY_OF_MORE, meant = ODDS_TOTAL - count * stray;
    for (int i = 0; i < count; i++) {
        odds->skilled[i] = stray + odds->skilled[i] * meant / ODDS_TOTAL;
        odds->by_rule[i] = stray + odds->by_rule[i] * meant / ODDS_TOTAL;
    }
}

PlayOdds briscola_play_odds(const Network *network, const PublicState *state, arb_cards hand) {
    Scores soft = briscola_odds(briscola_logits(network, state, hand), temperature_at(state));
    PlayOdds odds = {{soft.scores[0], soft.scores[1], soft.scores[2]}};
    odds.by_rule[place_in_hand(hand, briscola_greedy_card(&state->now, hand))] = ODDS_TOTAL;
    allow_strays(&odds, ARB_HAND_SIZE, state->now.seats);
    return odds;
}

static Value value_of(const Ending *ending, arb_card card) {
    Ending next = ending_after(*ending, card);
    return briscola_open_value(&next, ending->now.mover);
}

/* The natural card, unless another does better. */
static arb_card clairvoyant_card(const Ending *ending, arb_card natural) {
    arb_card best = natural;
    Value most = value_of(ending, natural);
    arb_cards rest = ending->hands[ending->now.mover] ^ card_bit(natural);
    for (; rest && most < VALUE_WIN; rest &= rest - 1) {
        Value value = value_of(ending, cards_first(rest));
        if (value <= most) continue;
        most = value;
        best = cards_first(rest);
    }
    return best;
}

PlayOdds briscola_ending_odds(const Ending *ending) {
    enum { MISSED = ODDS_TOTAL / 5 }; /* since nobody really sees every hand */
    arb_cards hand = ending->hands[ending->now.mover];
    if (!(hand & (hand - 1))) return (PlayOdds){{ODDS_TOTAL}, {ODDS_TOTAL}};
    arb_card natural = briscola_greedy_card(&ending->now, hand);
    PlayOdds odds = {{0}};
    odds.by_rule[place_in_hand(hand, natural)] = ODDS_TOTAL;
    odds.skilled[place_in_hand(hand, natural)] = MISSED;
    /* A search for points cuts off little, and from three cards would cost too much in each split.
     */
    bool too_deep = ending->now.for_points && cards_count(hand) == ARB_HAND_SIZE;
    odds.skilled[place_in_hand(hand, too_deep ? natural : clairvoyant_card(ending, natural))] +=
        ODDS_TOTAL - MISSED;
    allow_strays(&odds, cards_count(hand), ending->now.seats);
    return odds;
}
