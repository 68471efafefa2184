#include "briscola/model/signal.h"

#include <stddef.h>

const char *const briscola_signal_names[SIGNAL_COUNT] = {"nothing", "trumps", "big-card", "both",
                                                         NULL};

arb_cards briscola_big_cards(arb_suit trump, unsigned rules) {
    arb_rank second = rules & ARB_RULE_BISCA ? ARB_SEVEN : ARB_THREE;
    return (cards_of_rank(ARB_ACE) | cards_of_rank(second)) & ~cards_of_suit(trump);
}

Signal briscola_signal(arb_cards hand, arb_suit trump, unsigned rules) {
    bool big = hand & briscola_big_cards(trump, rules);
    if (hand & cards_of_suit(trump)) return big ? SIGNAL_BOTH : SIGNAL_TRUMPS;
    return big ? SIGNAL_BIG_CARD : SIGNAL_NOTHING;
}
