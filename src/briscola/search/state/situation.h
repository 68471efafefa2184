/* The score and the trick in play: all that the rules need, besides the hands. */
#ifndef BRISCOLA_SEARCH_STATE_SITUATION_H
#define BRISCOLA_SEARCH_STATE_SITUATION_H

#include "briscola/model/deal.h"

enum { MOST_PLAYERS = 4 }; /* that the computer plays with */

/* A side's prospects, from -VALUE_WIN for a sure loss to VALUE_WIN for a sure win. */
typedef int32_t Value;
enum { VALUE_WIN = 1 << 14 };

/* Cards have the standard order and points. */
typedef struct {
    int16_t needs[ARB_MOST_SIDES]; /* the points that make each side sure to win; 0 or less then */
    bool for_points; /* as in round one of a match, where only the gap between the needs counts */
    uint8_t seats, trump, mover;
    uint8_t down;     /* cards of the trick in play */
    uint8_t taker;    /* the seat that is taking it so far */
    uint8_t pot;      /* its points */
    arb_card to_beat; /* the taker's card; ARB_NO_CARD when none is down */
} Situation;

static inline int side_of(const Situation *now, int seat) {
    return now->seats == 3 ? seat : seat & 1;
}

/* The seat that plays `steps` turns after `seat`, where that is less than one round. */
static inline int seat_on(const Situation *now, int seat, int steps) {
    return seat + steps - (seat + steps >= now->seats ? now->seats : 0);
}

static inline bool mover_is_last(const Situation *now) { return now->down + 1 == now->seats; }

static inline bool partner_is_taking(const Situation *now) {
    return now->down > 0 && side_of(now, now->taker) == side_of(now, now->mover);
}

/* The cards with which the mover would overtake the trick; none when it leads. */
static inline arb_cards overtaking(const Situation *now, arb_cards hand) {
    return now->down > 0 ? hand & cards_beating(now->to_beat, now->trump) : 0;
}

static inline bool situation_decided(const Situation *now) {
    return !now->for_points && (now->needs[0] <= 0 || now->needs[1] <= 0 || now->needs[2] <= 0);
}

/* How many points a seat's side is ahead of the best other side. */
static inline int situation_lead(const Situation *now, int seat) {
    int side = side_of(now, seat);
    if (now->seats != 3) return now->needs[!side] - now->needs[side];
    int next = now->needs[seat_on(now, side, 1)], previous = now->needs[seat_on(now, side, 2)];
    return (next < previous ? next : previous) - now->needs[side];
}

static inline void situation_play(Situation *now, arb_card card) {
    if (now->down == 0 || card_beats(card, now->to_beat, now->trump)) {
        now->to_beat = card;
        now->taker = now->mover;
    }
    now->pot = (uint8_t)(now->pot + card_points(card));
    if (++now->down < now->seats) {
        now->mover = (uint8_t)seat_on(now, now->mover, 1);
        return;
    }
    int side = side_of(now, now->taker);
    now->needs[side] = (int16_t)(now->needs[side] - now->pot);
    now->mover = now->taker;
    now->down = now->pot = 0;
    now->to_beat = ARB_NO_CARD;
}

/* What the round is worth to a side that ends it `lead` points ahead. A tie at the top is 0. */
Value briscola_lead_value(int lead, bool for_points);

/* For a round that is over or decided. */
static inline Value situation_value(const Situation *now, int seat) {
    return briscola_lead_value(situation_lead(now, seat), now->for_points);
}

#endif
