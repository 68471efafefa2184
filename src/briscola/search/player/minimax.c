/* The last three tricks, when each seat knows the other's hand. */
#include "briscola/search/player/evaluate.h"

static Value value_against_random(const World *world, int me);

static Value against_random_after(World world, arb_card card, int me) {
    world_play(&world, card);
    return value_against_random(&world, me);
}

/* The other seat plays at random. */
static Value value_against_random(const World *world, int me) {
    arb_cards hand = world->hands[world->state.mover];
    if (!hand) return briscola_state_value(&world->state, me, 0);
    Value best = -VALUE_WIN, sum = 0;
    for (arb_cards rest = hand; rest; rest &= rest - 1) {
        Value value = against_random_after(*world, cards_first(rest), me);
        sum += value;
        if (value > best) best = value;
    }
    return world->state.mover == me ? best : sum / cards_count(hand);
}

static int final_lead(World world, arb_card card, int me) {
    world_play(&world, card);
    const PublicState *state = &world.state;
    int gap = briscola_ending_gap(state, world.hands[state->mover], world.hands[!state->mover]);
    return state->needs[!me] - state->needs[me] + (state->mover == me ? gap : -gap);
}

Evaluation briscola_minimax(const PublicState *state, arb_cards mine, arb_cards theirs) {
    enum { LEADS = 8 * ARB_DECK_POINTS };
    int me = state->mover, lead_now = state->needs[!me] - state->needs[me];
    World world = {*state};
    world.hands[me] = mine;
    world.hands[!me] = theirs;
    Evaluation evaluation = {.exact = true};
    for (; mine; mine &= mine - 1) {
        arb_card card = cards_first(mine);
        int lead = final_lead(world, card, me);
        Estimate *estimate = &evaluation.cards[evaluation.count++];
        *estimate = (Estimate){card, briscola_state_value(state, me, lead - lead_now), 0, lead};

        /* A round that best play cannot win may still be won by leaving room for a slip. */
        if (!state->for_points && estimate->value < VALUE_WIN)
            estimate->tie_break += LEADS * against_random_after(world, card, me);
    }
    return evaluation;
}
