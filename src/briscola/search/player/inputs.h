/* What the network is told about a position: a short list of rows of its first layer.
 *
 * Suits are renamed so that like positions look alike: slot 0 is trumps, and the others are sorted
 * by whether they are led, by the cards held and by the cards unseen. A `slotted` card is
 * slot * ARB_RANK_COUNT + rank. */
#ifndef BRISCOLA_SEARCH_PLAYER_INPUTS_H
#define BRISCOLA_SEARCH_PLAYER_INPUTS_H

#include "briscola/search/player/public_state.h"

enum {
    HALF_SUIT = 5, /* the ranks with points, and the ranks without */
    HALF_SETS = 1 << HALF_SUIT,
    ROLE_COUNT = 3,  /* a card leads, takes the trick or loses it */
    AGE_COUNT = 5,   /* how long ago a tell was */
    WORTH_COUNT = 4, /* no points; jack or queen; king; three or ace */
    PHASE_COUNT = 3,
    NEED_STEPS = 52,
    GAP_STEPS = 31,
    LEAD_STEPS = 21
};

/* Where each group of rows starts, and how it is indexed. */
enum {
    ROW_HAND = 0,                                           /* [role][slotted] */
    ROW_HIGH = ROW_HAND + ROLE_COUNT * ARB_DECK_SIZE,       /* [slot][set of unseen point cards] */
    ROW_LOW_TRUMPS = ROW_HIGH + ARB_SUIT_COUNT * HALF_SETS, /* [set unseen] */
    ROW_LOW = ROW_LOW_TRUMPS + HALF_SETS, /* [slot - 1][number unseen][age of a duck] */
    ROW_LED = ROW_LOW + (ARB_SUIT_COUNT - 1) * (HALF_SUIT + 1) * AGE_COUNT, /* [slotted] */
    ROW_TURN_UP = ROW_LED + 2 * ARB_RANK_COUNT,                             /* [phase][rank] */
    ROW_COUNT_PLAYED = ROW_TURN_UP + PHASE_COUNT * ARB_RANK_COUNT,          /* [cards played] */
    ROW_TRUMPS = ROW_COUNT_PLAYED + OPEN_FROM,                              /* [held][unseen] */
    ROW_NEED = ROW_TRUMPS + (ARB_HAND_SIZE + 1) * ARB_RANK_COUNT, /* [mine, theirs][step] */
    ROW_GAP = ROW_NEED + 2 * NEED_STEPS,                          /* [step] between the needs */
    ROW_LEAD = ROW_GAP + GAP_STEPS,                               /* [step], in round one */
    ROW_THEIR_LAST = ROW_LEAD + LEAD_STEPS,                       /* [role][slot][worth] */
    ROW_MY_LAST =
        ROW_THEIR_LAST + ROLE_COUNT * ARB_SUIT_COUNT * WORTH_COUNT, /* [led][trump][worth] */
    ROW_LEFT = ROW_MY_LAST + 2 * 2 * WORTH_COUNT,      /* [age of left_big][age of left_face] */
    ROW_SPENT_HIGH = ROW_LEFT + AGE_COUNT * AGE_COUNT, /* [its age][age of ruffed_cheaply] */
    ROW_OTHER_HAND = ROW_SPENT_HIGH + AGE_COUNT * AGE_COUNT, /* [slotted], for the critic alone */
    ROW_TOTAL = ROW_OTHER_HAND + ARB_DECK_SIZE
};

enum { INPUT_LIMIT = 24 };

typedef struct {
    uint16_t rows[INPUT_LIMIT];
    int row_count;
    uint8_t slot_of[ARB_SUIT_COUNT];
    arb_card cards[ARB_HAND_SIZE]; /* the hand, in rising order */
    uint8_t slotted[ARB_HAND_SIZE];
} Inputs;

/* For the mover, who holds `hand`, while cards are still hidden and the round is undecided. */
void briscola_inputs(const PublicState *state, arb_cards hand, Inputs *inputs);

/* The rows that show the critic the other hand. Returns their number. */
int briscola_other_rows(const Inputs *inputs, arb_cards other, uint16_t rows[ARB_HAND_SIZE]);

#endif
