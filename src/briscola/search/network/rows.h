/* The two networks' rows, and the parts of a position that both number alike. */
#ifndef BRISCOLA_SEARCH_NETWORK_ROWS_H
#define BRISCOLA_SEARCH_NETWORK_ROWS_H

#include "briscola/search/network/inputs.h"

enum {
    HALF_SUIT = 5, /* the ranks with points, and the ranks without */
    HALF_SETS = 1 << HALF_SUIT,
    AGE_COUNT = 5, /* how long ago a tell was */
    AGE_PAIRS = AGE_COUNT * AGE_COUNT,
    WORTH_COUNT = 4, /* no points; jack or queen; king; three or ace */
    PHASE_COUNT = 3,
    NEED_STEPS = 52,
    GAP_STEPS = 31,
    LEAD_STEPS = 21,
    TRUMP_COUNTS = (ARB_HAND_SIZE + 1) * ARB_RANK_COUNT /* [held][out] */
};

/* What a card in hand would do. The last two are for a trick that the partner is taking. */
enum { LEADS, TAKES, LOSES, ROLES_OF_TWO, TAKES_OVER = ROLES_OF_TWO, ADDS, ROLES_OF_MORE };

/* For two seats: where each group of rows starts, and how it is indexed. */
enum {
    TWO_HAND = 0,                                           /* [role][slotted] */
    TWO_HIGH = TWO_HAND + ROLES_OF_TWO * ARB_DECK_SIZE,     /* [slot][set of point cards out] */
    TWO_LOW_TRUMPS = TWO_HIGH + ARB_SUIT_COUNT * HALF_SETS, /* [set out] */
    TWO_LOW = TWO_LOW_TRUMPS + HALF_SETS, /* [slot - 1][number out][age of a duck] */
    TWO_LED = TWO_LOW + (ARB_SUIT_COUNT - 1) * (HALF_SUIT + 1) * AGE_COUNT, /* [slotted] */
    TWO_TURN_UP = TWO_LED + 2 * ARB_RANK_COUNT,                             /* [phase][rank] */
    TWO_COUNT = TWO_TURN_UP + PHASE_COUNT * ARB_RANK_COUNT,                 /* [cards played] */
    TWO_TRUMPS = TWO_COUNT + STOCK_SIZE,
    TWO_NEED = TWO_TRUMPS + TRUMP_COUNTS,   /* [mine, theirs][step] */
    TWO_GAP = TWO_NEED + 2 * NEED_STEPS,    /* [step] between the needs */
    TWO_LEAD = TWO_GAP + GAP_STEPS,         /* [step], in round one */
    TWO_THEIR_LAST = TWO_LEAD + LEAD_STEPS, /* [role][slot][worth] */
    TWO_MY_LAST =
        TWO_THEIR_LAST + ROLES_OF_TWO * ARB_SUIT_COUNT * WORTH_COUNT, /* [led][trump][worth] */
    TWO_LEFT = TWO_MY_LAST + 2 * 2 * WORTH_COUNT, /* [age of left_big][age of left_face] */
    TWO_SPENT_HIGH = TWO_LEFT + AGE_PAIRS,        /* [its age][age of ruffed_cheaply] */
    TWO_OTHER_HAND = TWO_SPENT_HIGH + AGE_PAIRS,  /* [slotted], for the critic alone */
    ROWS_OF_TWO = TWO_OTHER_HAND + ARB_DECK_SIZE
};

enum {
    NEIGHBOURS = 3, /* the next seat, the partner and the seat before */
    POT_STEPS = 16,
    STOCK_OF_FOUR = ARB_DECK_SIZE - 4 * ARB_HAND_SIZE,
    STOCK_OF_THREE = ARB_DECK_SIZE - 1 - 3 * ARB_HAND_SIZE,
    CARD_KINDS = 3 * 3, /* [plain, plain and overtaking, trump][no points, a face, more] */
    PLAY_KINDS = OCCASION_COUNT * CARD_KINDS
};

/* The same for three or four. */
enum {
    MORE_HAND = 0,                                            /* [role][slotted] */
    MORE_HIGH = MORE_HAND + ROLES_OF_MORE * ARB_DECK_SIZE,    /* [slot][set of point cards out] */
    MORE_LOW_TRUMPS = MORE_HIGH + ARB_SUIT_COUNT * HALF_SETS, /* [set out] */
    MORE_TRUMPS = MORE_LOW_TRUMPS + HALF_SETS,
    MORE_TO_BEAT = MORE_TRUMPS + TRUMP_COUNTS,                     /* [its neighbour][slotted] */
    MORE_POT = MORE_TO_BEAT + NEIGHBOURS * 2 * ARB_RANK_COUNT,     /* [the partner's][step] */
    MORE_TURN_UP = MORE_POT + 2 * POT_STEPS,                       /* [phase][rank] */
    MORE_COUNT_FOUR = MORE_TURN_UP + PHASE_COUNT * ARB_RANK_COUNT, /* [cards played] */
    MORE_COUNT_THREE = MORE_COUNT_FOUR + STOCK_OF_FOUR,            /* the same */
    MORE_NEED = MORE_COUNT_THREE + STOCK_OF_THREE, /* [mine, the other pair's][step] */
    MORE_GAP = MORE_NEED + 2 * NEED_STEPS,         /* [the other pair, next, before][step] */
    MORE_LEAD = MORE_GAP + 3 * GAP_STEPS,          /* [step], when playing for points */
    MORE_PLAYS = MORE_LEAD + LEAD_STEPS,           /* [neighbour][age][occasion][kind] */
    MORE_LEFT = MORE_PLAYS + NEIGHBOURS * RECENT_PLAYS * PLAY_KINDS, /* [neighbour][as for two] */
    MORE_OTHER_HANDS = MORE_LEFT + NEIGHBOURS * AGE_PAIRS,           /* [neighbour][slotted] */
    MORE_STYLES = MORE_OTHER_HANDS + NEIGHBOURS * ARB_DECK_SIZE,     /* [neighbour][style - 1] */
    ROWS_OF_MORE = MORE_STYLES + NEIGHBOURS * (PLAYING_STYLES - 1)
};

/* For the mover, who holds `hand`, while there is a stock and the round is undecided. */
void briscola_inputs(const PublicState *state, arb_cards hand, Inputs *inputs);

/* Adds what the critic alone is shown: the other hands, and with more than two seats the styles. */
void briscola_add_hidden_rows(const World *world, Inputs *inputs);

/* Their parts. */
void briscola_rows_of_two(const PublicState *state, arb_cards hand, Inputs *inputs);
void briscola_rows_of_more(const PublicState *state, arb_cards hand, Inputs *inputs);
void briscola_hidden_rows_of_more(const World *world, Inputs *inputs);

static inline void add_input(Inputs *inputs, int row) {
    inputs->rows[inputs->row_count++] = (uint16_t)row;
}

static inline int slotted(const Inputs *inputs, arb_card card) {
    return inputs->slot_of[card_suit(card)] * ARB_RANK_COUNT + (int)card_rank(card);
}

static inline void add_cards(Inputs *inputs, int first_row, arb_cards cards) {
    for (; cards; cards &= cards - 1)
        add_input(inputs, first_row + slotted(inputs, cards_first(cards)));
}

static inline void add_hand(const Situation *now, int first_row, Inputs *inputs) {
    int ours = partner_is_taking(now) ? TAKES_OVER - TAKES : 0;
    for (int i = 0; i < ARB_HAND_SIZE; i++) {
        int reply = ours + (overtaking(now, card_bit(inputs->cards[i])) ? TAKES : LOSES);
        int role = now->down > 0 ? reply : LEADS;
        add_input(inputs, first_row + role * ARB_DECK_SIZE + inputs->slotted[i]);
    }
}

static inline int ranks_in(arb_cards cards, int suit) {
    return (int)(cards >> suit * ARB_RANK_COUNT) & ((1 << ARB_RANK_COUNT) - 1);
}

static inline int half_set_size(int set) {
    static const uint8_t SIZES[HALF_SETS] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                                             1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5};
    return SIZES[set];
}

static inline int suit_length(arb_cards cards, int suit) {
    int ranks = ranks_in(cards, suit);
    return half_set_size(ranks % HALF_SETS) + half_set_size(ranks >> HALF_SUIT);
}

static inline int trump_counts(arb_cards hand, arb_cards out, int trump) {
    return suit_length(hand, trump) * ARB_RANK_COUNT + suit_length(out, trump);
}

/* 0 for a tell that never was or is too old to matter. */
static inline int tell_age(const PublicState *state, int trick) {
    static const uint8_t AGES[TRICK_COUNT] = {1, 1, 2, 3, 3, 4, 4, 4};
    return trick ? AGES[state->trick + 1 - trick] : 0;
}

static inline int ages_of_left(const PublicState *state, const Tells *tells) {
    return tell_age(state, tells->left_big) * AGE_COUNT + tell_age(state, tells->left_face);
}

/* Exact where a single point is likely to matter, and coarser further out. */
static inline int need_step(int need) {
    if (need <= 24) return need - 1;
    if (need <= 64) return 24 + (need - 25) / 2;
    return 44 + (need - 65) / 8;
}

static inline int centred_step(int gap, int width, int steps) {
    int step = (gap + width * steps / 2) / width;
    return step < 0 ? 0 : step < steps ? step : steps - 1;
}

static inline int gap_step(int gap) { return centred_step(gap, 5, GAP_STEPS); }
static inline int lead_step(int lead) { return centred_step(lead, 7, LEAD_STEPS); }

#endif
