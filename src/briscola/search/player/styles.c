#include "briscola/search/player/styles.h"

#include "briscola/search/player/heuristics.h"

enum { STRAY = ODDS_TOTAL / 50, TEMPERATURE = 2 };

int briscola_mean_rule_share(const uint64_t weights[GUESSED_STYLES]) {
    uint64_t total = 0, shares = 0;
    for (int style = 0; style < GUESSED_STYLES; style++) {
        total += weights[style];
        shares += weights[style] * (uint64_t)rule_share(style);
    }
    return total > 0 ? (int)(shares / total) : 0;
}

static void allow_strays(PlayOdds *odds, int count) {
    int32_t meant = ODDS_TOTAL - count * STRAY;
    for (int i = 0; i < count; i++) {
        odds->skilled[i] = STRAY + odds->skilled[i] * meant / ODDS_TOTAL;
        odds->by_rule[i] = STRAY + odds->by_rule[i] * meant / ODDS_TOTAL;
    }
}

PlayOdds briscola_play_odds(const Network *network, const PublicState *state, arb_cards hand) {
    Scores soft = briscola_odds(briscola_logits(network, state, hand), TEMPERATURE);
    PlayOdds odds = {{soft.scores[0], soft.scores[1], soft.scores[2]}};
    odds.by_rule[place_in_hand(hand, briscola_greedy_card(&state->now, hand))] = ODDS_TOTAL;
    allow_strays(&odds, ARB_HAND_SIZE);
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
    allow_strays(&odds, cards_count(hand));
    return odds;
}
