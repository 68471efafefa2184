#include "briscola/search/player/inputs.h"

enum { LEADS, TAKES, LOSES };
enum { SUIT_MASK = (1 << ARB_RANK_COUNT) - 1, HALF_MASK = HALF_SETS - 1 };

static const uint8_t WORTH[ARB_RANK_COUNT] = {0, 0, 0, 0, 0, 1, 1, 2, 3, 3};
static const uint8_t SET_SIZE[HALF_SETS] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                                            1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5};

static int ranks_in(arb_cards cards, int suit) {
    return (int)(cards >> suit * ARB_RANK_COUNT) & SUIT_MASK;
}

static int rank_count(int ranks) {
    return SET_SIZE[ranks & HALF_MASK] + SET_SIZE[ranks >> HALF_SUIT];
}

static void add(Inputs *inputs, int row) { inputs->rows[inputs->row_count++] = (uint16_t)row; }

static int slotted(const Inputs *inputs, arb_card card) {
    return inputs->slot_of[card_suit(card)] * ARB_RANK_COUNT + (int)card_rank(card);
}

static void sort_suits(const PublicState *state, arb_cards hand, arb_cards unseen, Inputs *inputs) {
    int led_suit = state->led == ARB_NO_CARD ? -1 : (int)card_suit(state->led);
    int keys[ARB_SUIT_COUNT];
    for (int suit = 0; suit < ARB_SUIT_COUNT; suit++) {
        int key = (suit == state->trump) * 2 + (suit == led_suit);
        key = key << ARB_RANK_COUNT | ranks_in(hand, suit);
        key = key << ARB_RANK_COUNT | ranks_in(unseen, suit);
        keys[suit] = key * ARB_SUIT_COUNT + suit;
    }
    for (int suit = 0; suit < ARB_SUIT_COUNT; suit++) {
        int slot = 0;
        for (int other = 0; other < ARB_SUIT_COUNT; other++) slot += keys[other] > keys[suit];
        inputs->slot_of[suit] = (uint8_t)slot;
    }
}

/* 0 for a tell that never was or is too old to matter. */
static int age(const PublicState *state, int trick) {
    static const uint8_t AGES[TRICK_COUNT] = {1, 1, 2, 3, 3, 4, 4, 4};
    return trick ? AGES[state->count / 2 + 1 - trick] : 0;
}

static void add_hand(const PublicState *state, arb_cards hand, Inputs *inputs) {
    list_cards(hand, inputs->cards);
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        arb_card card = inputs->cards[i];
        int role = LEADS;
        if (state->led != ARB_NO_CARD)
            role = card_beats(card, state->led, state->trump) ? TAKES : LOSES;
        inputs->slotted[i] = (uint8_t)slotted(inputs, card);
        add(inputs, ROW_HAND + role * ARB_DECK_SIZE + inputs->slotted[i]);
    }
}

static void add_unseen(const PublicState *state, arb_cards hand, arb_cards unseen, Inputs *inputs) {
    const Tells *tells = &state->tells[!state->mover];
    for (int suit = 0; suit < ARB_SUIT_COUNT; suit++) {
        int slot = inputs->slot_of[suit], ranks = ranks_in(unseen, suit);
        int side = (slot - 1) * (HALF_SUIT + 1) + SET_SIZE[ranks & HALF_MASK];
        add(inputs, ROW_HIGH + slot * HALF_SETS + (ranks >> HALF_SUIT));
        add(inputs, slot ? ROW_LOW + side * AGE_COUNT + age(state, tells->ducked[suit])
                         : ROW_LOW_TRUMPS + (ranks & HALF_MASK));
    }
    int held = rank_count(ranks_in(hand, state->trump));
    add(inputs, ROW_TRUMPS + held * ARB_RANK_COUNT + rank_count(ranks_in(unseen, state->trump)));
}

/* Exact where a single point is likely to matter, and coarser further out. */
static int need_step(int need) {
    if (need <= 24) return need - 1;
    if (need <= 64) return 24 + (need - 25) / 2;
    return 44 + (need - 65) / 8;
}

static int centred_step(int gap, int width, int steps) {
    int step = (gap + width * steps / 2) / width;
    return step < 0 ? 0 : step < steps ? step : steps - 1;
}

static void add_score(const PublicState *state, Inputs *inputs) {
    int mine = state->needs[state->mover], theirs = state->needs[!state->mover];
    if (state->for_points) {
        add(inputs, ROW_LEAD + centred_step(theirs - mine, 7, LEAD_STEPS));
        return;
    }
    add(inputs, ROW_NEED + need_step(mine));
    add(inputs, ROW_NEED + NEED_STEPS + need_step(theirs));
    add(inputs, ROW_GAP + centred_step(theirs - mine, 5, GAP_STEPS));
}

static void add_history(const PublicState *state, Inputs *inputs) {
    const Tells *tells = &state->tells[!state->mover];
    add(inputs, ROW_LEFT + age(state, tells->left_big) * AGE_COUNT + age(state, tells->left_face));
    add(inputs, ROW_SPENT_HIGH + age(state, tells->spent_high) * AGE_COUNT +
                    age(state, tells->ruffed_cheaply));
    if (state->count < 2) return;

    arb_card mine = state->last[state->mover], theirs = state->last[!state->mover];
    bool i_led = state->last_leader == state->mover;
    int role = !i_led ? LEADS : state->led != ARB_NO_CARD ? TAKES : LOSES;
    int their_kind = role * ARB_SUIT_COUNT + inputs->slot_of[card_suit(theirs)];
    int my_kind = i_led * 2 + (card_suit(mine) == state->trump);
    add(inputs, ROW_THEIR_LAST + their_kind * WORTH_COUNT + WORTH[card_rank(theirs)]);
    add(inputs, ROW_MY_LAST + my_kind * WORTH_COUNT + WORTH[card_rank(mine)]);
}

void briscola_inputs(const PublicState *state, arb_cards hand, Inputs *inputs) {
    arb_cards unseen = state_unseen(state, hand);
    int draws_left = (OPEN_FROM + 1 - state->count) / 2;
    int phase = (draws_left <= 4) + (draws_left <= 1);
    inputs->row_count = 0;
    sort_suits(state, hand, unseen, inputs);
    add_hand(state, hand, inputs);
    add_unseen(state, hand, unseen, inputs);
    add_score(state, inputs);
    add_history(state, inputs);
    add(inputs, ROW_COUNT_PLAYED + state->count);
    add(inputs, ROW_TURN_UP + phase * ARB_RANK_COUNT + (int)card_rank(state->turn_up));
    if (state->led != ARB_NO_CARD) add(inputs, ROW_LED + slotted(inputs, state->led));
}

int briscola_other_rows(const Inputs *inputs, arb_cards other, uint16_t rows[ARB_HAND_SIZE]) {
    int count = 0;
    for (; other; other &= other - 1)
        rows[count++] = (uint16_t)(ROW_OTHER_HAND + slotted(inputs, cards_first(other)));
    return count;
}
