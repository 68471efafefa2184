#include "briscola/search/network/rows.h"

/* For the seat that plays `steps` turns after the mover. Among three nobody is the partner. */
static int neighbour(const Situation *now, int steps) {
    return steps + 1 == now->seats ? NEIGHBOURS - 1 : steps - 1;
}

static void add_cards_out(const PublicState *state, arb_cards hand, Inputs *inputs) {
    arb_cards out = state_out(state, hand);
    for (int suit = 0; suit < ARB_SUIT_COUNT; suit++)
        add_input(inputs, MORE_HIGH + inputs->slot_of[suit] * HALF_SETS +
                              (ranks_in(out, suit) >> HALF_SUIT));
    add_input(inputs, MORE_LOW_TRUMPS + ranks_in(out, state->now.trump) % HALF_SETS);
    add_input(inputs, MORE_TRUMPS + trump_counts(hand, out, state->now.trump));
}

static void add_trick(const Situation *now, Inputs *inputs) {
    int steps = now->taker - now->mover + (now->taker < now->mover ? now->seats : 0);
    int step = (now->pot + 1) / 2;
    add_input(inputs, MORE_TO_BEAT + neighbour(now, steps) * 2 * ARB_RANK_COUNT +
                          slotted(inputs, now->to_beat));
    add_input(inputs, MORE_POT + partner_is_taking(now) * POT_STEPS +
                          (step < POT_STEPS ? step : POT_STEPS - 1));
}

static void add_score(const Situation *now, Inputs *inputs) {
    int side = side_of(now, now->mover), mine = now->needs[side];
    if (now->for_points) {
        add_input(inputs, MORE_LEAD + lead_step(situation_lead(now, now->mover)));
        return;
    }
    add_input(inputs, MORE_NEED + need_step(mine));
    if (now->seats == 4) {
        add_input(inputs, MORE_NEED + NEED_STEPS + need_step(now->needs[!side]));
        add_input(inputs, MORE_GAP + gap_step(now->needs[!side] - mine));
        return;
    }
    for (int steps = 1; steps < 3; steps++)
        add_input(inputs, MORE_GAP + steps * GAP_STEPS +
                              gap_step(now->needs[seat_on(now, side, steps)] - mine));
}

static int play_kind(Play play, int trump) {
    static const uint8_t WORTH[ARB_RANK_COUNT] = {0, 0, 0, 0, 0, 1, 1, 1, 2, 2};
    int strength = (int)card_suit(play.card) == trump ? 2 : play.overtook;
    return play.occasion * CARD_KINDS + strength * 3 + WORTH[card_rank(play.card)];
}

static void add_history(const PublicState *state, Inputs *inputs) {
    const Situation *now = &state->now;
    for (int steps = 1; steps < now->seats; steps++) {
        int seat = seat_on(now, now->mover, steps), who = neighbour(now, steps);
        const Play *plays = state->recent[seat];
        add_input(inputs, MORE_LEFT + who * AGE_PAIRS + ages_of_left(state, &state->tells[seat]));
        for (int age = 0; age < RECENT_PLAYS && plays[age].card != ARB_NO_CARD; age++)
            add_input(inputs, MORE_PLAYS + (who * RECENT_PLAYS + age) * PLAY_KINDS +
                                  play_kind(plays[age], now->trump));
    }
}

void briscola_rows_of_more(const PublicState *state, arb_cards hand, Inputs *inputs) {
    const Situation *now = &state->now;
    int draws = (now->seats == 4 ? STOCK_OF_FOUR / 4 : STOCK_OF_THREE / 3) - state->trick;
    int phase = (draws <= 3) + (draws <= 1);
    add_hand(now, MORE_HAND, inputs);
    add_cards_out(state, hand, inputs);
    add_score(now, inputs);
    add_history(state, inputs);
    add_input(inputs, (now->seats == 4 ? MORE_COUNT_FOUR : MORE_COUNT_THREE) + state->count);
    add_input(inputs, MORE_TURN_UP + phase * ARB_RANK_COUNT + (int)card_rank(state->turn_up));
    if (now->down > 0) add_trick(now, inputs);
}

void briscola_hidden_rows_of_more(const World *world, Inputs *inputs) {
    const Situation *now = &world->state.now;
    for (int steps = 1; steps < now->seats; steps++) {
        int seat = seat_on(now, now->mover, steps), who = neighbour(now, steps);
        add_cards(inputs, MORE_OTHER_HANDS + who * ARB_DECK_SIZE, world->hands[seat]);
        if (world->styles[seat] != AS_NETWORK)
            add_input(inputs, MORE_STYLES + who * (PLAYING_STYLES - 1) + world->styles[seat] - 1);
    }
}
