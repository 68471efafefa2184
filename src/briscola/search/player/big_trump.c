#include "briscola/search/player/big_trump.h"

static bool settles(const Situation *now, arb_card card) {
    return !now->for_points && now->needs[side_of(now, now->mover)] <= now->pot + card_points(card);
}

static TrumpMotive motive_for(const Situation *now, arb_card big, arb_card smaller, arb_cards out) {
    if (settles(now, big) && !settles(now, smaller)) return WINS_NOW;
    if (out & cards_beating(big, now->trump)) return COULD_BE_LOST;
    return out & cards_beating(smaller, now->trump) ? KEEPS_CHEAPER : EQUALS;
}

BigTrump briscola_big_trump(const Observation *seen, const Choice *choice) {
    InfoState info;
    briscola_info_state(seen, &info);
    briscola_info_swap(&info);
    const Situation *now = &info.actual.now;
    arb_card big = card_counterpart(seen->rules, choice->card);
    arb_cards trumps = cards_of_suit(now->trump), out = trumps & ~info.actual.gone & ~info.hand;
    arb_cards smaller = overtaking(now, info.hand & trumps & (card_bit(big) - 1));
    if (!mover_is_last(now) || partner_is_taking(now) || choice->card != choice->options[0].card ||
        card_suit(big) != now->trump || card_points(big) == 0 || !smaller)
        return (BigTrump){NO_BIG_TRUMP};

    if (now->seats == 4) out &= ~info.known[seat_on(now, now->mover, 2)];
    arb_cards threats = out & cards_beating(big, now->trump);
    BigTrump spent = {motive_for(now, big, cards_first(smaller), out),
                      briscola_card_with_counterpart(seen->rules, cards_first(smaller)),
                      threats ? briscola_card_with_counterpart(seen->rules, cards_first(threats))
                              : ARB_NO_CARD,
                      cards_count(threats)};
    for (int i = 1; i < choice->option_count; i++)
        if (choice->options[i].card == spent.smaller)
            spent.gain = choice->options[0].win - choice->options[i].win;
    return spent;
}
