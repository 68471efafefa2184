#include "briscola/search/player/public_state.h"

#include "briscola/model/table.h"

/* The value of a match to a player who leads it by 0, 10, 20... points after round one. */
static const Value LEAD_VALUE[] = {0,     3400,  6570,  9340,  11580, 13300,    14510,
                                   15320, 15810, 16090, 16250, 16330, VALUE_WIN};
enum { LEAD_STEP = 10 };

PublicState briscola_state_start(arb_card turn_up, arb_briscola_round round, int carried) {
    int ahead = round == ARB_SECOND_ROUND ? carried - ARB_DECK_POINTS / 2 : 0;
    return (PublicState){
        .needs = {(int16_t)(POINTS_TO_WIN - ahead), (int16_t)(POINTS_TO_WIN + ahead)},
        .for_points = round == ARB_FIRST_ROUND,
        .trump = (uint8_t)card_suit(turn_up),
        .turn_up = turn_up,
        .led = ARB_NO_CARD,
        .last = {ARB_NO_CARD, ARB_NO_CARD}};
}

bool briscola_state_ok(const PublicState *state) {
    bool leading = state->led == ARB_NO_CARD;
    int taken = cards_points(state->gone) - (leading ? 0 : card_points(state->led));
    return cards_count(state->gone) == state->count && leading == (state->count % 2 == 0) &&
           state->needs[0] + state->needs[1] == 2 * POINTS_TO_WIN - taken &&
           (state->count >= OPEN_FROM || !(state->gone & card_bit(state->turn_up)));
}

bool briscola_world_ok(const World *world) {
    const PublicState *state = &world->state;
    int down = state->count % 2;
    arb_cards mine = world->hands[state->mover], theirs = world->hands[!state->mover];
    return briscola_state_ok(state) && !(mine & theirs) && !((mine | theirs) & state->gone) &&
           cards_count(mine) == hand_size_due(2, ARB_DECK_SIZE, state->count, down) &&
           cards_count(theirs) == cards_count(mine) - down;
}

static void note_lead(PublicState *state, arb_card card) {
    if (card_suit(card) == state->trump || card_rank(card) >= ARB_THREE)
        state->tells[state->mover].spent_high = (uint8_t)(state->count / 2 + 1);
}

static void note_reply(PublicState *state, arb_card card, bool takes) {
    Tells *tells = &state->tells[state->mover];
    uint8_t trick = (uint8_t)(state->count / 2 + 1);
    arb_card led = state->led;
    bool same_suit = card_suit(card) == card_suit(led);
    if (!(takes && same_suit) && card_rank(led) != ARB_ACE) tells->ducked[card_suit(led)] = trick;
    if (takes) {
        if (!same_suit && card_rank(led) < ARB_KING) tells->ruffed_cheaply = trick;
        return;
    }
    if (card_rank(card) >= ARB_KING || card_suit(card) == state->trump) tells->spent_high = trick;
    if (card_suit(led) == state->trump) return;
    if (card_rank(led) >= ARB_THREE)
        tells->left_big = trick;
    else if (card_rank(led) >= ARB_JACK)
        tells->left_face = trick;
}

void briscola_state_play(PublicState *state, arb_card card) {
    state->gone |= card_bit(card);
    if (state->led == ARB_NO_CARD) {
        note_lead(state, card);
        state->led = card;
        state->mover ^= 1;
    } else {
        bool takes = card_beats(card, state->led, state->trump);
        note_reply(state, card, takes);
        state->last_leader = !state->mover;
        state->last[state->last_leader] = state->led;
        state->last[state->mover] = card;
        state->mover ^= !takes;
        int points = card_points(card) + card_points(state->led);
        state->needs[state->mover] = (int16_t)(state->needs[state->mover] - points);
        state->led = ARB_NO_CARD;
    }
    state->count++;
}

static Value lead_value(int lead) {
    if (lead >= ARB_DECK_POINTS) return VALUE_WIN;
    const Value *below = &LEAD_VALUE[lead / LEAD_STEP];
    return below[0] + (below[1] - below[0]) * (lead % LEAD_STEP) / LEAD_STEP;
}

Value briscola_state_value(const PublicState *state, int seat, int gap) {
    int lead = state->needs[!seat] - state->needs[seat] + gap;
    if (state->for_points) return lead < 0 ? -lead_value(-lead) : lead_value(lead);
    return VALUE_WIN * ((lead > 0) - (lead < 0));
}

static int gap_leading(arb_cards leader, arb_cards follower, arb_suit trump);

/* The leader's gap. Its hand no longer holds the card led. */
static int gap_following(arb_cards leader, arb_cards follower, arb_card led, arb_suit trump) {
    int least = ARB_DECK_POINTS;
    for (arb_cards rest = follower; rest; rest &= rest - 1) {
        arb_card reply = cards_first(rest);
        arb_cards kept = follower ^ card_bit(reply);
        int points = card_points(led) + card_points(reply);
        int gap = card_beats(reply, led, trump) ? -points - gap_leading(kept, leader, trump)
                                                : points + gap_leading(leader, kept, trump);
        if (gap < least) least = gap;
    }
    return least;
}

static int gap_leading(arb_cards leader, arb_cards follower, arb_suit trump) {
    int most = leader ? -ARB_DECK_POINTS : 0;
    for (arb_cards rest = leader; rest; rest &= rest - 1) {
        arb_card led = cards_first(rest);
        int gap = gap_following(leader ^ card_bit(led), follower, led, trump);
        if (gap > most) most = gap;
    }
    return most;
}

int briscola_ending_gap(const PublicState *state, arb_cards mine, arb_cards theirs) {
    if (state->led == ARB_NO_CARD) return gap_leading(mine, theirs, state->trump);
    return -gap_following(theirs, mine, state->led, state->trump);
}

Value briscola_settled_value(const World *world, int seat) {
    const PublicState *state = &world->state;
    if (state_decided(state)) return state->needs[seat] <= 0 ? VALUE_WIN : -VALUE_WIN;
    int gap = briscola_ending_gap(state, world->hands[state->mover], world->hands[!state->mover]);
    return briscola_state_value(state, seat, seat == state->mover ? gap : -gap);
}
