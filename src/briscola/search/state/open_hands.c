#include "briscola/search/state/open_hands.h"

static int gap_leading(arb_cards leader, arb_cards follower, arb_suit trump);

/* The leader's points less the follower's. Its hand no longer holds the card led. */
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

int briscola_final_lead(const Ending *ending, int seat) {
    const Situation *now = &ending->now;
    arb_cards mine = ending->hands[now->mover], theirs = ending->hands[!now->mover];
    int gap = now->down == 0 ? gap_leading(mine, theirs, now->trump)
                             : -gap_following(theirs, mine, now->to_beat, now->trump);
    return situation_lead(now, seat) + (seat == now->mover ? gap : -gap);
}

/* Alpha-beta, for side 0. The hands are as they were when it returns. */
static Value pairs_value(Situation now, arb_cards hands[MOST_PLAYERS], Value alpha, Value beta) {
    arb_cards hand = hands[now.mover];
    if (!hand || situation_decided(&now)) return situation_value(&now, 0);
    bool raises = side_of(&now, now.mover) == 0;
    for (arb_cards rest = hand; rest && alpha < beta; rest &= rest - 1) {
        Situation next = now;
        hands[now.mover] = hand ^ card_bit(cards_first(rest));
        situation_play(&next, cards_first(rest));
        Value value = pairs_value(next, hands, alpha, beta);
        if (raises && value > alpha) alpha = value;
        if (!raises && value < beta) beta = value;
    }
    hands[now.mover] = hand;
    return raises ? alpha : beta;
}

/* The max-n rule. Returns how the round ends. */
static Situation end_among_three(const Ending *ending) {
    if (ending_over(ending)) return ending->now;
    int mover = ending->now.mover;
    Situation best = ending->now;
    Value most = -VALUE_WIN - 1;
    for (arb_cards rest = ending->hands[mover]; rest && most < VALUE_WIN; rest &= rest - 1) {
        Ending next = ending_after(*ending, cards_first(rest));
        Situation end = end_among_three(&next);
        Value value = situation_value(&end, mover);
        if (value <= most) continue;
        most = value;
        best = end;
    }
    return best;
}

Value briscola_open_value(const Ending *ending, int seat) {
    const Situation *now = &ending->now;
    if (situation_decided(now)) return situation_value(now, seat);
    if (now->seats == 2)
        return briscola_lead_value(briscola_final_lead(ending, seat), now->for_points);
    if (now->seats == 3) {
        Situation end = end_among_three(ending);
        return situation_value(&end, seat);
    }
    Ending copy = *ending;
    Value value = pairs_value(*now, copy.hands, -VALUE_WIN, VALUE_WIN);
    return side_of(now, seat) == 0 ? value : -value;
}
