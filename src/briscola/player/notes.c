#include "briscola/player/notes.h"

#include "briscola/player/judge.h"
#include "core/refusal.h"

static void note_known_hand(Notes *notes) {
    for (arb_cards rest = notes->out; rest; rest &= rest - 1)
        notes->holds[cards_first(rest)] = ARB_CERTAIN;
    notes->holds_trump = notes->blind_trump = notes->trumps_out ? ARB_CERTAIN : 0;
}

static void note_likely_hand(const Sight *sight, Notes *notes) {
    Network network = network_built_in();
    Belief belief;
    briscola_belief(&network, sight, 0, &belief);
    notes->blind_trump = briscola_belief_holds(&belief, notes->trumps_out);
    briscola_belief(&network, sight, TRICK_COUNT, &belief);
    notes->holds_trump = briscola_belief_holds(&belief, notes->trumps_out);
    for (arb_cards rest = notes->out; rest; rest &= rest - 1)
        notes->holds[cards_first(rest)] =
            briscola_belief_holds(&belief, card_bit(cards_first(rest)));
}

arb_status briscola_notes(const arb_briscola_view *view, Notes *notes, Refusal *error) {
    Sight sight;
    TRY(briscola_sight(view, &sight, error));
    const Scene *scene = &sight.actual;
    bool open = scene->count >= OPEN_FROM;
    *notes = (Notes){.left = ARB_DECK_POINTS - sight.taken[0] - sight.taken[1],
                     .out = open ? sight_other_hand(&sight) : scene_unseen(scene, sight.hand),
                     .draws_left = open ? 0 : OPEN_FROM / 2 - scene->count / 2};
    for (int side = 0; side < 2; side++) {
        int seat = scene->mover ^ side;
        notes->taken[side] = sight.taken[seat];
        if (!scene->for_points && scene->needs[seat] > 0) notes->needs[side] = scene->needs[seat];
    }
    arb_cards trumps = cards_of_suit(scene->trump);
    notes->trumps_out = notes->out & trumps;
    notes->high_out = notes->out & ~trumps & (cards_of_rank(ARB_ACE) | cards_of_rank(ARB_THREE));
    if (open) {
        note_known_hand(notes);
    } else {
        note_likely_hand(&sight, notes);
    }
    return ARB_OK;
}
