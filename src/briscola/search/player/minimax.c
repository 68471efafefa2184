/* Two seats' last three tricks, when each knows the other's hand. */
#include "briscola/search/player/evaluate.h"

/* The other seat plays at random. */
static Value value_against_random(Ending ending, int me) {
    arb_cards hand = ending.hands[ending.now.mover];
    if (!hand) return situation_value(&ending.now, me);
    Value best = -VALUE_WIN, sum = 0;
    for (arb_cards rest = hand; rest; rest &= rest - 1) {
        Value value = value_against_random(ending_after(ending, cards_first(rest)), me);
        sum += value;
        if (value > best) best = value;
    }
    return ending.now.mover == me ? best : sum / cards_count(hand);
}

Evaluation briscola_minimax(const InfoState *info) {
    enum { LEADS = 8 * ARB_DECK_POINTS };
    Ending ending = {info_now(info)->now};
    int me = info_seat(info);
    ending.hands[me] = info->hand;
    ending.hands[!me] = state_out(&info->actual, info->hand);
    Evaluation evaluation = {.exact = true};
    for (arb_cards rest = info->hand; rest; rest &= rest - 1) {
        Ending next = ending_after(ending, cards_first(rest));
        int lead = briscola_final_lead(&next, me);
        Estimate *estimate = &evaluation.cards[evaluation.count++];
        *estimate =
            (Estimate){cards_first(rest), briscola_lead_value(lead, next.now.for_points), 0, lead};

        /* A round that best play cannot win may still be won by leaving room for a slip. */
        if (!next.now.for_points && estimate->value < VALUE_WIN)
            estimate->tie_break += LEADS * value_against_random(next, me);
    }
    return evaluation;
}
