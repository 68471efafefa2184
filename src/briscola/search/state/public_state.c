#include "briscola/search/state/public_state.h"

#include "briscola/model/table.h"

enum { BIG_POT = 10, KING_POT = 4 };

PublicState briscola_state_start(const Opening *opening) {
    int ahead = opening->round == ARB_SECOND_ROUND ? opening->carried - ARB_DECK_POINTS / 2 : 0;
    int dealt = ARB_DECK_SIZE - cards_count(opening->left_out);
    PublicState state = {.gone = opening->left_out,
                         .now = {.needs = {(int16_t)(WINNING_POINTS - ahead),
                                           (int16_t)(WINNING_POINTS + ahead), WINNING_POINTS},
                                 .for_points = opening->round == ARB_FIRST_ROUND,
                                 .seats = (uint8_t)opening->seats,
                                 .trump = (uint8_t)card_suit(opening->turn_up),
                                 .mover = (uint8_t)opening->leader,
                                 .to_beat = ARB_NO_CARD},
                         .open_from = (uint8_t)(dealt - opening->seats * ARB_HAND_SIZE),
                         .turn_up = opening->turn_up,
                         .swap_card =
                             opening->swaps ? card_swapped_for(opening->turn_up) : ARB_NO_CARD};
    for (int seat = 0; seat < MOST_PLAYERS; seat++)
        for (int age = 0; age < RECENT_PLAYS; age++) state.recent[seat][age].card = ARB_NO_CARD;
    return state;
}

int briscola_state_hand_size(const PublicState *state, int seat) {
    const Situation *now = &state->now;
    int place = (seat - now->mover + now->down + now->seats) % now->seats;
    return hand_size_due(now->seats, ARB_DECK_SIZE, state->count, place);
}

bool briscola_result_settled(const PublicState *state) {
    const Situation *now = &state->now;
    int left = state_points_left(state);
    int lead = situation_lead(now, now->mover);
    return !now->for_points && (left == 0 || lead > left || -lead > left);
}

bool briscola_state_ok(const PublicState *state) {
    const Situation *now = &state->now;
    int needed = now->needs[0] + now->needs[1] + now->needs[2];
    return cards_count(state->gone) == state->count + ARB_DECK_SIZE % now->seats &&
           state->count == state->trick * now->seats + now->down &&
           (now->down == 0) == (now->to_beat == ARB_NO_CARD) && !(state->shown & state->gone) &&
           needed == ARB_MOST_SIDES * WINNING_POINTS - (cards_points(state->gone) - now->pot) &&
           (stock_gone(state) || !(state->gone & card_bit(state->turn_up)));
}

static int occasion_of(const Situation *now) {
    if (now->down == 0) return AT_LEAD;
    bool trumped = card_suit(now->to_beat) == now->trump, big = now->pot >= BIG_POT;
    if (partner_is_taking(now))
        return (trumped || mover_is_last(now) ? BEHIND_SAFE : BEHIND_OPEN) + big;
    return (trumped ? UNDER_TRUMP : UNDER_PLAIN) + (now->pot > 2) + big;
}

static void note_reply(const Situation *now, Play play, uint8_t trick, Tells *tells) {
    arb_suit suit = card_suit(now->to_beat);
    bool same_suit = card_suit(play.card) == suit;
    if (!(play.overtook && same_suit) && card_rank(now->to_beat) != ARB_ACE)
        tells->ducked[suit] = trick;
    if (play.overtook) {
        if (!same_suit && now->pot < KING_POT) tells->ruffed_cheaply = trick;
        return;
    }
    if (card_rank(play.card) >= ARB_KING || card_suit(play.card) == now->trump)
        tells->spent_high = trick;
    if (suit == now->trump) return;
    if (now->pot >= BIG_POT)
        tells->left_big = trick;
    else if (now->pot > 0)
        tells->left_face = trick;
}

static void note_play(PublicState *state, arb_card card) {
    const Situation *now = &state->now;
    Play play = {card, (uint8_t)occasion_of(now), overtaking(now, card_bit(card))};
    Tells *tells = &state->tells[now->mover];
    uint8_t trick = (uint8_t)(state->trick + 1);
    state->recent[now->mover][1] = state->recent[now->mover][0];
    state->recent[now->mover][0] = play;
    if (now->down == 0) {
        if (card_suit(card) == now->trump || card_rank(card) >= ARB_THREE)
            tells->spent_high = trick;
    } else if (play.occasion < BEHIND_OPEN) {
        note_reply(now, play, trick, tells);
    }
}

void briscola_state_play(PublicState *state, arb_card card) {
    note_play(state, card);
    situation_play(&state->now, card);
    state->gone |= card_bit(card);
    state->shown &= ~card_bit(card);
    state->count++;
    if (state->now.down > 0) return;
    state->trick++;
    state->with_trick |= (uint8_t)(1 << side_of(&state->now, state->now.taker));
}

void briscola_state_swap(PublicState *state) {
    state->shown |= card_bit(state->turn_up);
    state->turn_up = state->swap_card;
    state->swap_card = card_swapped_for(state->turn_up);
}
