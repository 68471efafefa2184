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

/* The searches for three and four keep the trick in whole words, which stay in registers. */
typedef struct {
    arb_cards beating;
    int taker, pot;
} Taking;

typedef struct {
    arb_cards hands[MOST_PLAYERS]; /* as they were, whenever a search returns */
    arb_suit trump;
    bool for_points;
} OpenHands;

static const Taking NO_CARD_DOWN = {ALL_CARDS};

static inline Taking taking_after(Taking taking, int seat, arb_card card, arb_suit trump) {
    bool takes = taking.beating >> card & 1;
    return (Taking){takes ? cards_beating(card, trump) : taking.beating,
                    takes ? seat : taking.taker, taking.pot + card_points(card)};
}

static inline Taking last_trick(const OpenHands *open, int seats, int leader) {
    Taking taking = NO_CARD_DOWN;
    for (int i = 0, seat = leader; i < seats; i++, seat = seat + 1 == seats ? 0 : seat + 1)
        taking = taking_after(taking, seat, cards_first(open->hands[seat]), open->trump);
    return taking;
}

static int pairs_trick(OpenHands *open, int leader, int left, int alpha, int beta);

/* Alpha-beta on the points that side 0 takes of the `left` still in play. */
static int pairs_card(OpenHands *open, int mover, int down, Taking taking, int left, int alpha,
                      int beta) {
    arb_cards hand = open->hands[mover];
    arb_cards first = (taking.taker ^ mover) & 1 ? hand & taking.beating : hand & ~taking.beating;
    for (arb_cards rest = hand; rest && alpha < beta;) {
        arb_card card = cards_first(rest & first ? rest & first : rest);
        Taking next = taking_after(taking, mover, card, open->trump);
        int won = next.taker & 1 ? 0 : next.pot, points;
        rest ^= card_bit(card);
        open->hands[mover] = hand ^ card_bit(card);
        if (down < 3) {
            points = pairs_card(open, (mover + 1) & 3, down + 1, next, left, alpha, beta);
        } else {
            points = won + pairs_trick(open, next.taker, left - next.pot, alpha - won, beta - won);
        }
        if (!(mover & 1) && points > alpha) alpha = points;
        if (mover & 1 && points < beta) beta = points;
    }
    open->hands[mover] = hand;
    return mover & 1 ? beta : alpha;
}

static int pairs_trick(OpenHands *open, int leader, int left, int alpha, int beta) {
    arb_cards hand = open->hands[leader];
    if (left <= alpha || left == 0) return left;
    if (beta <= 0) return 0;
    if (hand & (hand - 1)) return pairs_card(open, leader, 0, NO_CARD_DOWN, left, alpha, beta);
    return last_trick(open, 4, leader).taker & 1 ? 0 : left;
}

static Value pairs_value(OpenHands *open, const Situation *now, Taking taking) {
    int left =
        now->pot + cards_points(open->hands[0] | open->hands[1] | open->hands[2] | open->hands[3]);
    int level = (left - situation_lead(now, 0)) / 2; /* side 0's share for a draw */
    int alpha = now->for_points ? -1 : level - 1, beta = now->for_points ? left + 1 : level + 1;
    int points = pairs_card(open, now->mover, now->down, taking, left, alpha, beta);
    return briscola_lead_value(2 * (points - level), now->for_points);
}

/* The three sides' needs, in one word. */
typedef struct {
    int16_t sides[4];
} Needs;

static Value value_among_three(Needs needs, int seat, bool for_points) {
    int next = needs.sides[(seat + 1) % 3], before = needs.sides[(seat + 2) % 3];
    int lead = (next < before ? next : before) - needs.sides[seat];
    return for_points ? briscola_lead_value(lead, true) : VALUE_WIN * ((lead > 0) - (lead < 0));
}

static Needs three_card(OpenHands *open, int mover, int down, Taking taking, Needs needs);

static Needs three_after_trick(OpenHands *open, Taking taken, Needs needs) {
    arb_cards hand = open->hands[taken.taker];
    needs.sides[taken.taker] = (int16_t)(needs.sides[taken.taker] - taken.pot);
    if (!hand || (!open->for_points && needs.sides[taken.taker] <= 0)) return needs;
    if (hand & (hand - 1)) return three_card(open, taken.taker, 0, NO_CARD_DOWN, needs);
    taken = last_trick(open, 3, taken.taker);
    needs.sides[taken.taker] = (int16_t)(needs.sides[taken.taker] - taken.pot);
    return needs;
}

/* The max-n rule. Returns the needs at the end. */
static Needs three_card(OpenHands *open, int mover, int down, Taking taking, Needs needs) {
    arb_cards hand = open->hands[mover];
    Needs best = needs;
    Value most = -VALUE_WIN - 1;
    for (arb_cards rest = hand; rest && most < VALUE_WIN; rest &= rest - 1) {
        Taking next = taking_after(taking, mover, cards_first(rest), open->trump);
        open->hands[mover] = hand ^ card_bit(cards_first(rest));
        Needs end = down < 2 ? three_card(open, (mover + 1) % 3, down + 1, next, needs)
                             : three_after_trick(open, next, needs);
        Value value = value_among_three(end, mover, open->for_points);
        if (value <= most) continue;
        most = value;
        best = end;
    }
    open->hands[mover] = hand;
    return best;
}

Value briscola_open_value(const Ending *ending, int seat) {
    const Situation *now = &ending->now;
    const arb_cards *hands = ending->hands;
    if (ending_over(ending)) return situation_value(now, seat);
    if (now->seats == 2)
        return briscola_lead_value(briscola_final_lead(ending, seat), now->for_points);
    OpenHands open = {{hands[0], hands[1], hands[2], hands[3]}, now->trump, now->for_points};
    Taking taking = now->down == 0
                        ? NO_CARD_DOWN
                        : (Taking){cards_beating(now->to_beat, now->trump), now->taker, now->pot};
    if (now->seats == 4) return (seat & 1 ? -1 : 1) * pairs_value(&open, now, taking);
    Needs needs = {{now->needs[0], now->needs[1], now->needs[2]}};
    return value_among_three(three_card(&open, now->mover, now->down, taking, needs), seat,
                             now->for_points);
}
