#include "briscola/search/player/facts.h"

#include "briscola/search/player/evaluate.h"

static void note_known_hand(Facts *facts) {
    for (arb_cards rest = facts->out; rest; rest &= rest - 1)
        facts->holds[cards_first(rest)] = ARB_CERTAIN;
    facts->holds_trump = facts->blind_trump = facts->trumps_out ? ARB_CERTAIN : 0;
}

static void note_likely_hand(const InfoState *info, Facts *facts) {
    Network network = network_built_in();
    Belief belief;
    briscola_belief(&network, info, 0, &belief);
    facts->blind_trump = briscola_belief_holds(&belief, facts->trumps_out);
    briscola_belief(&network, info, TRICK_COUNT, &belief);
    facts->holds_trump = briscola_belief_holds(&belief, facts->trumps_out);
    for (arb_cards rest = facts->out; rest; rest &= rest - 1)
        facts->holds[cards_first(rest)] =
            briscola_belief_holds(&belief, card_bit(cards_first(rest)));
}

void briscola_facts(const Observation *seen, Facts *facts) {
    InfoState info;
    briscola_info_state(seen, &info);
    const PublicState *state = &info.actual;
    bool open = state->count >= OPEN_FROM;
    *facts = (Facts){.left = ARB_DECK_POINTS - seen->points[0] - seen->points[1],
                     .out = open ? info_other_hand(&info) : seen->unseen,
                     .draws_left = seen->stock_left / seen->seats};
    for (int side = 0; side < 2; side++) {
        int seat = state->mover ^ side;
        facts->taken[side] = seen->points[seen->seat ^ side];
        if (!state->for_points && state->needs[seat] > 0) facts->needs[side] = state->needs[seat];
    }
    arb_cards trumps = cards_of_suit(state->trump);
    facts->trumps_out = facts->out & trumps;
    facts->high_out = facts->out & ~trumps & (cards_of_rank(ARB_ACE) | cards_of_rank(ARB_THREE));
    if (open) {
        note_known_hand(facts);
    } else {
        note_likely_hand(&info, facts);
    }
}
