#include "briscola/search/player/big_trump.h"

static bool settles(const PublicState *state, arb_card card) {
    return !state->for_points &&
           state->needs[state->mover] <= card_points(state->led) + card_points(card);
}

BigTrump briscola_big_trump(const Observation *seen, const Choice *choice) {
    InfoState info;
    briscola_info_state(seen, &info);
    const PublicState *state = &info.actual;
    arb_card big = choice->card;
    if (state->led == ARB_NO_CARD || big != choice->options[0].card ||
        card_suit(big) != seen->trump || card_points(big) == 0)
        return (BigTrump){NO_BIG_TRUMP};
    arb_cards trumps = cards_of_suit(seen->trump), out = trumps & ~state->gone & ~info.hand;
    arb_cards smaller =
        info.hand & trumps & cards_beating(state->led, seen->trump) & (card_bit(big) - 1);
    if (!smaller) return (BigTrump){NO_BIG_TRUMP};

    BigTrump spent = {KEEPS_CHEAPER, cards_first(smaller), out & cards_beating(big, seen->trump)};
    for (int i = 1; i < choice->option_count; i++)
        if (choice->options[i].card == spent.smaller)
            spent.gain = choice->options[0].win - choice->options[i].win;
    if (settles(state, big) && !settles(state, spent.smaller)) {
        spent.motive = WINS_NOW;
    } else if (spent.threats) {
        spent.motive = COULD_BE_LOST;
    } else if (!(out & cards_beating(spent.smaller, seen->trump))) {
        spent.motive = EQUALS;
    }
    return spent;
}
