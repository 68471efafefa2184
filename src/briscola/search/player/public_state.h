/* The two-player game as the players search it: what both can see, and a deal behind that. */
#ifndef BRISCOLA_SEARCH_PLAYER_PUBLIC_STATE_H
#define BRISCOLA_SEARCH_PLAYER_PUBLIC_STATE_H

#include "briscola/model/deal.h"

#include <assert.h>

enum { POINTS_TO_WIN = ARB_DECK_POINTS / 2 + 1 };

/* A seat's prospects, from -VALUE_WIN for a sure loss to VALUE_WIN for a sure win. */
typedef int32_t Value;
enum { VALUE_WIN = 1 << 14 };

/* The last trick, from 1, in which a seat did something that betrays its hand; 0 for never. */
typedef struct {
    uint8_t ducked[ARB_SUIT_COUNT]; /* did not overtake a lead of this suit within the suit */
    uint8_t left_big;               /* let a led ace or three go */
    uint8_t left_face;              /* let a led king, queen or jack go */
    uint8_t spent_high;             /* led a trump, ace or three, or gave up a king or more */
    uint8_t ruffed_cheaply;         /* spent a trump on less than a king */
} Tells;

/* All that both seats know. Seat 0 is the one that led the first trick. */
typedef struct {
    arb_cards gone;   /* every card played, the one now led too */
    int16_t needs[2]; /* the points that each seat still needs to win; 0 or less once it has */
    bool for_points;  /* round one of a match, where only the gap between the needs counts */
    uint8_t count;    /* cards played */
    uint8_t mover;
    uint8_t trump;
    arb_card turn_up;
    arb_card led;     /* or ARB_NO_CARD */
    arb_card last[2]; /* each seat's card in the last trick */
    uint8_t last_leader;
    Tells tells[2];
} PublicState;

/* A determinization: a public state with the hidden cards filled in. */
typedef struct {
    PublicState state;
    arb_cards hands[2];
    const arb_card *stock; /* the next card to be drawn */
} World;

/* Writes the cards in rising order and returns their number. */
static inline int list_cards(arb_cards cards, arb_card *list) {
    int count = 0;
    for (; cards; cards &= cards - 1) list[count++] = cards_first(cards);
    return count;
}

/* `carried` is seat 0's points from round one, in ARB_SECOND_ROUND. */
PublicState briscola_state_start(arb_card turn_up, arb_briscola_round round, int carried);

void briscola_state_play(PublicState *state, arb_card card);

/* What the round is worth to `seat` if it ends with `gap` more points for the seat than for the
 * other from here on. */
Value briscola_state_value(const PublicState *state, int seat, int gap);

static inline bool state_decided(const PublicState *state) {
    return !state->for_points && (state->needs[0] <= 0 || state->needs[1] <= 0);
}

/* The cards that the holder of `hand` cannot place: the other hand and the stock's hidden part. */
static inline arb_cards state_unseen(const PublicState *state, arb_cards hand) {
    arb_cards known = state->gone | hand | card_bit(state->turn_up);
    return ALL_CARDS & ~known;
}

/* The counts agree with the cards played. */
bool briscola_state_ok(const PublicState *state);

/* The hands are of the sizes due, and hold no card twice and none that was played. */
bool briscola_world_ok(const World *world);

/* Plays a card from the mover's hand, and draws if that ends a trick. */
static inline void world_play(World *world, arb_card card) {
    PublicState *state = &world->state;
    assert(briscola_world_ok(world) && world->hands[state->mover] & card_bit(card));
    world->hands[state->mover] ^= card_bit(card);
    briscola_state_play(state, card);
    if (state->led != ARB_NO_CARD || state->count > OPEN_FROM) return;
    world->hands[state->mover] |= card_bit(*world->stock++);
    world->hands[!state->mover] |= card_bit(*world->stock++);
}

/* Whether the result is known without any estimate. */
static inline bool world_settled(const World *world) {
    return world->state.count >= OPEN_FROM || state_decided(&world->state);
}

/* With the stock gone: the mover's points less the other seat's from here on, with best play. */
int briscola_ending_gap(const PublicState *state, arb_cards mine, arb_cards theirs);

/* The value to `seat` of a settled world. */
Value briscola_settled_value(const World *world, int seat);

#endif
