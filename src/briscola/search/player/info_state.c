#include "briscola/search/player/info_state.h"

#include "core/refusal.h"

static const char *name(const arb_briscola_view *view, arb_card card) {
    return arb_briscola_card_name(card, view->deck);
}

static arb_status check_ranges(const arb_briscola_view *view, Refusal *error) {
    if (!name(view, 0))
        return REFUSE(error, ARB_UNKNOWN, "invalid-view-deck", "there is no deck {number}",
                      (int)view->deck);
    if ((unsigned)view->round > ARB_SECOND_ROUND)
        return REFUSE(error, ARB_UNKNOWN, "invalid-round-kind",
                      "there is no kind of round {number}", (int)view->round);
    if (view->round == ARB_SECOND_ROUND && (view->carried < 0 || view->carried > ARB_DECK_POINTS))
        return REFUSE(error, ARB_ILLEGAL, "impossible-points-carried",
                      "a round gives 0 to 120 points, not {points}", view->carried);
    if (view->played_count >= ARB_DECK_SIZE)
        return REFUSE(error, ARB_ILLEGAL, "all-cards-played",
                      "all 40 cards are played, so the round is over");
    bool real = view->turn_up < ARB_DECK_SIZE && !(view->hand & ~ALL_CARDS);
    for (int i = 0; i < view->played_count; i++) real = real && view->played[i] < ARB_DECK_SIZE;
    return real ? ARB_OK
                : REFUSE(error, ARB_UNKNOWN, "invalid-card-in-view",
                         "cards are numbered from 0 to 39");
}

static arb_status check_cards(const arb_briscola_view *view, Refusal *error) {
    arb_cards gone = 0;
    for (int i = 0; i < view->played_count; i++) {
        arb_card card = view->played[i];
        if (gone & card_bit(card))
            return REFUSE(error, ARB_ILLEGAL, "card-played-twice",
                          "{card} is played again in trick {trick}", name(view, card), i / 2 + 1);
        if (view->hand & card_bit(card))
            return REFUSE(error, ARB_ILLEGAL, "card-held-and-played",
                          "{card} is in the hand, but was played in trick {trick}",
                          name(view, card), i / 2 + 1);
        if (card == view->turn_up && i < OPEN_FROM)
            return REFUSE(
                error, ARB_ILLEGAL, "turn-up-played-early",
                "{card} is played in trick {trick}, but the turn-up is drawn after trick 17",
                name(view, card), i / 2 + 1);
        gone |= card_bit(card);
    }
    if (view->played_count < OPEN_FROM && view->hand & card_bit(view->turn_up))
        return REFUSE(error, ARB_ILLEGAL, "turn-up-held-early",
                      "{card} is in the hand, but the turn-up is drawn after trick 17",
                      name(view, view->turn_up));
    int tricks_left = TRICK_COUNT - view->played_count / 2;
    int due = tricks_left < ARB_HAND_SIZE ? tricks_left : ARB_HAND_SIZE;
    if (cards_count(view->hand) == due) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "wrong-hand-size-for-trick",
                  "in trick {trick} the hand holds {due} card{s}, not {count}",
                  view->played_count / 2 + 1, due, cards_count(view->hand));
}

/* The loser of the last trick with a draw gets the turn-up. */
static arb_status check_turn_up(const InfoState *info, Refusal *error) {
    const arb_briscola_view *view = info->view;
    if (view->played_count < OPEN_FROM) return ARB_OK;
    int me = info->actual.mover, holder = view->hand & card_bit(view->turn_up) ? me : !me;
    for (int i = OPEN_FROM; i < view->played_count; i++)
        if (view->played[i] == view->turn_up) holder = info->states[i].mover;
    if (holder != info->states[OPEN_FROM].mover) return ARB_OK;
    if (holder == me)
        return REFUSE(error, ARB_ILLEGAL, "turn-up-went-to-opponent",
                      "you won trick 17, so the turn-up {card} went to the opponent",
                      name(view, view->turn_up));
    return REFUSE(error, ARB_ILLEGAL, "turn-up-came-to-hand",
                  "you lost trick 17, so the turn-up {card} came to your hand",
                  name(view, view->turn_up));
}

static void replay(const arb_briscola_view *view, InfoState *info) {
    PublicState state = briscola_state_start(view->turn_up, ARB_FIRST_ROUND, 0);
    for (int i = 0; i < view->played_count; i++) {
        info->states[i] = state;
        briscola_state_play(&state, view->played[i]);
    }
    info->states[view->played_count] = state;
    for (int seat = 0; seat < 2; seat++) info->taken[seat] = POINTS_TO_WIN - state.needs[seat];

    /* Only now is it known which seat the points were carried by. */
    int carried = view->round == ARB_SECOND_ROUND ? view->carried : 0;
    PublicState start = briscola_state_start(view->turn_up, view->round,
                                             state.mover ? ARB_DECK_POINTS - carried : carried);
    for (int i = 0; i <= view->played_count; i++) {
        state = info->states[i];
        state.for_points = start.for_points;
        for (int seat = 0; seat < 2; seat++)
            state.needs[seat] = (int16_t)(state.needs[seat] + start.needs[seat] - POINTS_TO_WIN);
        if (!state_decided(&state)) info->states[i] = state;
    }
    info->actual = state;
}

arb_status briscola_info_state(const arb_briscola_view *view, InfoState *info, Refusal *error) {
    TRY(check_ranges(view, error));
    TRY(check_cards(view, error));
    info->view = view;
    info->hand = view->hand;
    replay(view, info);
    return check_turn_up(info, error);
}
