#include "briscola/rules/left_out.h"

#include "briscola/model/names.h"

arb_cards briscola_blanks(unsigned rules, arb_cards cards) {
    for (arb_cards rest = cards; rest; rest &= rest - 1)
        if (card_worth(rules, cards_first(rest)) > 0) cards ^= card_bit(cards_first(rest));
    return cards;
}

arb_status briscola_check_leaves_one_out(int seats, Refusal *error) {
    if (seats == 3) return ARB_OK;
    return REFUSE(error, ARB_USAGE, "left-out-needs-three", "only three players leave out a card");
}

arb_status briscola_check_left_out(arb_card card, arb_cards candidates, arb_deck deck,
                                   Refusal *error) {
    if (candidates & card_bit(card)) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "wrong-card-left-out",
                  "{card} has been seen or is worth points, so it was not left out",
                  briscola_card_name(card, deck));
}

arb_cards briscola_left_out_candidates(const Record *record) {
    if (record->deal.seats != 3) return 0;
    arb_cards lacking = ALL_CARDS & ~deal_cards(&record->deal);
    return briscola_blanks(record->deal.rules,
                           record->left_out_named ? lacking : lacking | record->unseen);
}

/* Most tables take out a 2. A plain card is supposed before a trump, which it is unsafe to forget.
 */
static arb_card likeliest(arb_cards candidates, arb_suit trump) {
    if (candidates & cards_of_rank(ARB_TWO)) candidates &= cards_of_rank(ARB_TWO);
    if (candidates & ~cards_of_suit(trump)) candidates &= ~cards_of_suit(trump);
    return cards_first(candidates);
}

void briscola_hide_left_out(arb_cards candidates, Observation *seen) {
    candidates = (candidates & seen->unseen) | briscola_observed_left_out(seen);
    arb_cards supposed = card_bit(likeliest(candidates, seen->trump));
    seen->maybe_left_out = candidates ^ supposed;
    seen->unseen = (seen->unseen | candidates) ^ supposed;
}

void briscola_warn_of_left_out(Warnings *warnings) {
    REFUSAL_SET(warnings_add(warnings), ARB_OK, "left-out-not-named",
                "the card left out is not named, so it is taken to be most likely a 2");
}
