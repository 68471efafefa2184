#include "briscola/rules/partner.h"

#include "briscola/model/names.h"

arb_status briscola_check_in_pairs(int seats, Refusal *error) {
    if (seats == 4) return ARB_OK;
    return REFUSE(error, ARB_USAGE, "no-partner",
                  "there is a partner only at four seats, not {seats}", seats);
}

static int partner_of(const Observation *seen) { return seen->seat ^ 2; }

arb_status briscola_show_partner(Observation *seen, arb_cards hand, Refusal *error) {
    TRY(briscola_check_in_pairs(seen->seats, error));
    arb_cards *known = &seen->hands[partner_of(seen)];
    int due = observed_hand_size(seen, partner_of(seen));
    if (seen->stock_left > 0)
        return REFUSE(error, ARB_ILLEGAL, "partner-shown-early",
                      "partners show their hands only once the stock is gone");
    if (hand & ~(seen->unseen | *known))
        return REFUSE(error, ARB_ILLEGAL, "partner-cannot-hold",
                      "the partner cannot hold {card}, which is elsewhere",
                      briscola_card_name(cards_first(hand & ~(seen->unseen | *known)), seen->deck));
    if (cards_count(hand) != due)
        return REFUSE(error, ARB_ILLEGAL, "wrong-partner-hand-size",
                      "the partner holds {due} card{s} now, not {count}", due, cards_count(hand));
    if (*known & ~hand)
        return REFUSE(error, ARB_ILLEGAL, "partner-must-hold",
                      "the partner is known to hold {card}",
                      briscola_card_name(cards_first(*known & ~hand), seen->deck));
    *known = hand;
    seen->unseen &= ~hand;
    return ARB_OK;
}

/* Whether `lacking` more of the unseen cards could make a hand that gives the signal. */
static bool may_signal(const Observation *seen, arb_cards hand, arb_cards unseen, int lacking,
                       Signal signal) {
    if (lacking == 0) return briscola_signal(hand, seen->trump, seen->rules) == signal;
    for (; unseen; unseen &= unseen - 1)
        if (may_signal(seen, hand | card_bit(cards_first(unseen)), unseen & (unseen - 1),
                       lacking - 1, signal))
            return true;
    return false;
}

arb_status briscola_hear_partner(Observation *seen, Signal signal, Refusal *error) {
    TRY(briscola_check_in_pairs(seen->seats, error));
    arb_cards known = seen->hands[partner_of(seen)];
    int lacking = observed_hand_size(seen, partner_of(seen)) - cards_count(known);
    if (!may_signal(seen, known, seen->unseen, lacking, signal))
        return REFUSE(error, ARB_ILLEGAL, "impossible-signal",
                      "no hand that the partner could hold gives that signal");
    seen->partner_signal = signal;
    return ARB_OK;
}
