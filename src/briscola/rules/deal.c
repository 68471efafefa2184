#include "briscola/rules/deal.h"

#include "briscola/model/names.h"

#include <assert.h>

arb_status briscola_check_seats(int seats, Refusal *error) {
    if (seat_count_ok(seats)) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "wrong-seat-count",
                  "Briscola is for 2, 3, 4 or 6 players, not {seats}", seats);
}

static arb_status check_settings(const Deal *deal, Refusal *error) {
    TRY(briscola_check_seats(deal->seats, error));
    if (deal->leader < 0 || deal->leader >= deal->seats)
        return REFUSE(error, ARB_ILLEGAL, "leader-not-seated",
                      "the leader is not one of the {seats} seats", deal->seats);
    if (deal->rules & ~(unsigned)ALL_RULES)
        return REFUSE(error, ARB_UNKNOWN, "invalid-rules", "no such rules");
    if ((deal->rules & VARIANTS) == VARIANTS)
        return REFUSE(error, ARB_ILLEGAL, "bisca-with-swap",
                      "bisca has no swap: its 7 is the second highest card");
    if ((unsigned)deal->deck >= DECK_COUNT)
        return REFUSE(error, ARB_UNKNOWN, "invalid-deal-deck", "no such deck");
    if (deal->stock_count == 0 && (unsigned)deal->trump >= ARB_SUIT_COUNT)
        return REFUSE(error, ARB_UNKNOWN, "invalid-trump", "no such trump suit");
    if (deal->stock_count < 0 || deal->stock_count > ARB_DECK_SIZE)
        return REFUSE(error, ARB_ILLEGAL, "invalid-stock-size", "a stock cannot have {count} cards",
                      deal->stock_count);
    return ARB_OK;
}

/* The first seat that holds the card, or deal->seats if none does. */
static int first_holder(const Deal *deal, arb_card card) {
    int seat = 0;
    while (seat < deal->seats && !(deal->hands[seat] & card_bit(card))) seat++;
    return seat;
}

static arb_status refuse_twice_in_stock(const Deal *deal, arb_card card, Refusal *error) {
    const char *name = briscola_card_name(card, deal->deck);
    int holder = first_holder(deal, card);
    if (holder == deal->seats)
        return REFUSE(error, ARB_ILLEGAL, "card-twice-in-stock", "{card} is twice in the stock",
                      name);
    return REFUSE(error, ARB_ILLEGAL, "card-in-hand-and-stock",
                  "{card} is both in seat {seat}'s hand and in the stock", name, holder + 1);
}

static arb_status refuse_two_holders(const Deal *deal, arb_card card, int seat, Refusal *error) {
    return REFUSE(error, ARB_ILLEGAL, "card-in-two-hands",
                  "{card} is both in seat {seat}'s hand and in seat {other_seat}'s",
                  briscola_card_name(card, deal->deck), first_holder(deal, card) + 1, seat + 1);
}

/* For a stock that is known to have a fault: the first card that is none, or was seen before. */
static arb_status refuse_stock(const Deal *deal, arb_cards seen, Refusal *error) {
    const arb_card *card = deal->stock;
    while (*card < ARB_DECK_SIZE && !(seen & card_bit(*card))) seen |= card_bit(*card++);
    if (*card < ARB_DECK_SIZE) return refuse_twice_in_stock(deal, *card, error);
    return REFUSE(error, ARB_UNKNOWN, "invalid-card-in-stock", "the stock holds no such card");
}

/* Starting a game is a tenth of playing it, so the cards are judged all at once. */
static arb_status gather_stock(const Deal *deal, arb_cards *all, Refusal *error) {
    enum { SET_BITS = 64 };
    arb_cards stock = 0;
    arb_card joined = 0;
#pragma GCC unroll 8
    for (int i = 0; i < deal->stock_count; i++) {
        stock |= UINT64_C(1) << deal->stock[i] % SET_BITS;
        joined |= deal->stock[i];
    }
    if (joined >= SET_BITS || cards_count(stock & ALL_CARDS & ~*all) != deal->stock_count)
        return refuse_stock(deal, *all, error);
    *all |= stock;
    return ARB_OK;
}

static arb_status gather_cards(const Deal *deal, arb_cards *all, Refusal *error) {
    arb_cards seen = 0;
    for (int seat = 0; seat < deal->seats; seat++) {
        arb_cards hand = deal->hands[seat];
        if (hand & ~ALL_CARDS)
            return REFUSE(error, ARB_UNKNOWN, "invalid-card-in-hand",
                          "seat {seat} holds no such card", seat + 1);
        if (hand & seen) return refuse_two_holders(deal, cards_first(hand & seen), seat, error);
        seen |= hand;
    }
    *all = seen;
    return gather_stock(deal, all, error);
}

static arb_status check_sizes(const Deal *deal, int size, Refusal *error) {
    for (int seat = 0; seat < deal->seats; seat++) {
        int held = cards_count(deal->hands[seat]);
        if (held < 1 || held > ARB_HAND_SIZE)
            return REFUSE(error, ARB_ILLEGAL, "wrong-hand-size",
                          "seat {seat} has {count} cards, and a hand is 1 to {most}", seat + 1,
                          held, ARB_HAND_SIZE);
        if (held != size)
            return REFUSE(error, ARB_ILLEGAL, "unequal-hands",
                          "seat 1 holds {first_count} and seat {seat} holds {count}, but hands are "
                          "equal between tricks",
                          size, seat + 1, held);
    }
    if (deal->stock_count > 0 && size < ARB_HAND_SIZE)
        return REFUSE(error, ARB_ILLEGAL, "short-hand-with-stock",
                      "a hand has {due} cards while there is a stock, not {count}", ARB_HAND_SIZE,
                      size);
    if (deal->stock_count % deal->seats != 0)
        return REFUSE(error, ARB_ILLEGAL, "uneven-stock",
                      "a stock of {count} does not go round {seats} players", deal->stock_count,
                      deal->seats);
    return ARB_OK;
}

/* Tables differ on which low cards three or six players take out, but all keep the 120 points. */
static arb_status check_left_out(const Table *game, arb_cards left_out, Refusal *error) {
    for (; left_out; left_out &= left_out - 1) {
        arb_card card = cards_first(left_out);
        if (card_worth(game->rules, card) > 0)
            return REFUSE(
                error, ARB_ILLEGAL, "scoring-card-left-out",
                "{card} is missing from the deal, and only cards worth nothing are left out",
                briscola_card_name(card, game->deck));
    }
    return ARB_OK;
}

arb_status briscola_start(const Deal *deal, Table *game, Refusal *error) {

    arb_cards all;
    int hand_size = cards_count(deal->hands[0]);
    TRY(check_settings(deal, error));
    TRY(gather_cards(deal, &all, error));
    TRY(check_sizes(deal, hand_size, error));
    *game = (Table){
        .beating = ALL_CARDS,
        .seats = deal->seats,
        .sides = side_count(deal->seats),
        .to_move = deal->leader,
        .card_count = deal->seats * hand_size + deal->stock_count,
        .stock_count = deal->stock_count,
        .trump = deal->stock_count ? card_suit(deal->stock[deal->stock_count - 1]) : deal->trump,
        .rules = deal->rules,
        .deck = deal->deck,
    };
    game->tricks[0].leader = (uint8_t)deal->leader;
    for (int seat = 0; seat < deal->seats; seat++) game->hands[seat] = deal->hands[seat];
    memcpy(game->stock, deal->stock, sizeof game->stock);
    assert(briscola_game_ok(game));
    if (game_is_whole(game)) return check_left_out(game, ALL_CARDS & ~all, error);
    if (!(deal->rules & ARB_RULE_END_AT_61)) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "end-at-61-needs-whole-deal",
                  "a game that ends at 61 needs a whole deal, not {count} cards", game->card_count);
}

arb_status briscola_check_trump(const Deal *deal, arb_card turn_up, Refusal *error) {
    if (card_suit(turn_up) == deal->trump) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "trump-not-turn-ups",
                  "trumps cannot be {suit}, since the turn-up is {turn_up}",
                  briscola_suit_name(deal->trump, deal->deck),
                  briscola_card_name(turn_up, deal->deck));
}
