/* arbitro/briscola_cards.h, and the classic judge. */
#include "arbitro/classic.h"
#include "briscola/api/null.h"
#include "briscola/notation/pile.h"
#include "briscola/rules/match.h"

static arb_status read_pile(const char *text, arb_deck deck, Pile *pile, Refusal *error) {
    if ((unsigned)deck >= DECK_COUNT)
        return REFUSE(error, ARB_UNKNOWN, "invalid-deck", "no deck {number}", (int)deck);
    return briscola_read_raw_pile(text, deck, pile, error);
}

arb_status arb_briscola_read_pile(const char *text, arb_deck deck, arb_briscola_pile *pile,
                                  arb_error *error) {
    if (!text || !pile) return briscola_refuse_null("the text or the pile", error);
    Refusal refusal;
    return refusal_export(read_pile(text, deck, pile, &refusal), &refusal, error);
}

const char *arb_briscola_card_name(arb_card card, arb_deck deck) {
    return briscola_card_name(card, deck);
}

int arb_briscola_points(arb_cards cards) { return cards_points(cards); }

arb_verdict arb_briscola_verdict(int first_round, int second_round) {
    return briscola_verdict(first_round, second_round);
}

const char *briscola_score(const char *round_one, const char *round_two) {
    Pile one, two;
    if (!round_one || !round_two) return NULL;
    if (briscola_read_raw_pile(round_one, ARB_FRENCH_DECK, &one, NULL) != ARB_OK) return NULL;
    if (briscola_read_raw_pile(round_two, ARB_FRENCH_DECK, &two, NULL) != ARB_OK) return NULL;
    return briscola_verdict_words(briscola_verdict(cards_points(one.set), cards_points(two.set)));
}
