/* A determinization: a public state with the hidden cards filled in, and each seat's style. */
#ifndef BRISCOLA_SEARCH_STATE_WORLD_H
#define BRISCOLA_SEARCH_STATE_WORLD_H

#include "briscola/search/state/open_hands.h"
#include "briscola/search/state/public_state.h"

#include <assert.h>

/* How a seat plays. A search allows for the first GUESSED_STYLES, and training meets them all. */
typedef enum {
    AS_NETWORK,
    HALF_BY_RULE, /* each card by the greedy rule or as the network, at the toss of a coin */
    ALL_BY_RULE,
    GUESSED_STYLES,
    CARELESSLY = GUESSED_STYLES,
    AS_NOVICE,
    PLAYING_STYLES
} PlayingStyle;

typedef struct {
    PublicState state;
    arb_cards hands[MOST_PLAYERS];
    const arb_card *stock; /* the next card to be drawn; the turn-up need not be there */
    uint8_t styles[MOST_PLAYERS];
} World;

static inline arb_cards movers_hand(const World *world) {
    return world->hands[world->state.now.mover];
}

/* The hands are of the sizes due, and hold no card twice and none that was played. */
bool briscola_world_ok(const World *world);

/* Gives each seat a card, in playing order from `first`. */
static inline void world_draw(World *world, int first) {
    const PublicState *state = &world->state;
    int seats = state->now.seats, hidden = seats - stock_gone(state);
    for (int i = 0; i < seats; i++)
        world->hands[seat_on(&state->now, first, i)] |=
            card_bit(i < hidden ? *world->stock++ : state->turn_up);
}

static inline void world_swap_if_able(World *world) {
    PublicState *state = &world->state;
    while (mover_may_swap(state, movers_hand(world))) {
        world->hands[state->now.mover] ^= card_bit(state->swap_card) | card_bit(state->turn_up);
        briscola_state_swap(state);
    }
}

/* Plays a card from the mover's hand. Returns whether the seats are now to draw. */
static inline bool world_lay_down(World *world, arb_card card) {
    PublicState *state = &world->state;
    assert(briscola_world_ok(world) && movers_hand(world) & card_bit(card));
    world->hands[state->now.mover] ^= card_bit(card);
    briscola_state_play(state, card);
    return state->now.down == 0 && state->count <= state->open_from;
}

/* Goes on to the next choice of a card, through any draw and any swap. */
static inline void world_play(World *world, arb_card card) {
    if (world_lay_down(world, card)) world_draw(world, world->state.now.mover);
    world_swap_if_able(world);
}

/* Whether it can be valued without the network. */
static inline bool world_settled(const World *world) {
    return stock_gone(&world->state) || situation_decided(&world->state.now);
}

/* The value to `seat` of a settled world. */
Value briscola_settled_value(const World *world, int seat);

#endif
