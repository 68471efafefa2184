/* Shuffling, and checking that a deal could happen. */
#include "briscola/game.h"
#include "briscola/names.h"

static arb_status check_seats(int seats, arb_error *error) {
    if (seats == 2 || seats == 3 || seats == 4 || seats == 6) return ARB_OK;
    return FAIL(error, ARB_ILLEGAL, "Briscola is for 2, 3, 4 or 6 players, not %d", seats);
}

/* Takes out the cards that would not go round, and returns how many are left. */
static int strip_deck(int seats, arb_card deck[ARB_DECK_SIZE]) {
    if (ARB_DECK_SIZE % seats == 0) return ARB_DECK_SIZE;
    arb_cards left_out =
        cards_of_rank(ARB_TWO) & (seats == 3 ? cards_of_suit(ARB_HEARTS) : ALL_CARDS);
    int count = 0;
    for (int i = 0; i < ARB_DECK_SIZE; i++)
        if (!(left_out & card_bit(deck[i]))) deck[count++] = deck[i];
    return count;
}

arb_status arb_briscola_shuffle(int seats, uint64_t seed, uint64_t number, arb_briscola_deal *deal,
                                arb_error *error) {
    if (!deal) return FAIL(error, ARB_USAGE, "the deal is NULL");
    TRY(check_seats(seats, error));
    /* The padding lets the stock be copied at one fixed size, whatever has been dealt. */
    arb_card deck[ARB_DECK_SIZE + ARB_MOST_SEATS * ARB_HAND_SIZE] = {0};
    briscola_shuffle(seed, number, deck);
    *deal = (Deal){.seats = seats, .stock_count = strip_deck(seats, deck) - seats * ARB_HAND_SIZE};
    const arb_card *next = deck;
    for (int seat = 0; seat < seats; seat++)
        for (int i = 0; i < ARB_HAND_SIZE; i++) deal->hands[seat] |= card_bit(*next++);
    memcpy(deal->stock, next, sizeof deal->stock);
    deal->trump = card_suit(deal->stock[deal->stock_count - 1]);
    return ARB_OK;
}

static arb_status check_settings(const Deal *deal, arb_error *error) {
    TRY(check_seats(deal->seats, error));
    if (deal->leader < 0 || deal->leader >= deal->seats)
        return FAIL(error, ARB_ILLEGAL, "the leader is not one of the %d seats", deal->seats);
    if (deal->rules & ~(unsigned)ALL_RULES) return FAIL(error, ARB_UNKNOWN, "no such rules");
    if (deal->rules == ALL_RULES)
        return FAIL(error, ARB_ILLEGAL, "bisca has no swap: its 7 is the second highest card");
    if ((unsigned)deal->deck >= DECK_COUNT) return FAIL(error, ARB_UNKNOWN, "no such deck");
    if (deal->stock_count == 0 && (unsigned)deal->trump >= ARB_SUIT_COUNT)
        return FAIL(error, ARB_UNKNOWN, "no such trump suit");
    if (deal->stock_count < 0 || deal->stock_count > ARB_DECK_SIZE)
        return FAIL(error, ARB_ILLEGAL, "a stock cannot have %d cards", deal->stock_count);
    return ARB_OK;
}

static arb_status refuse_twice(const Deal *deal, arb_card card, const char *where, int seat,
                               arb_error *error) {
    const char *name = arb_briscola_card_name(card, deal->deck);
    for (int holder = 0; holder < seat; holder++)
        if (deal->hands[holder] & card_bit(card))
            return FAIL(error, ARB_ILLEGAL, "%s is both in seat %d's hand and in %s", name,
                        holder + 1, where);
    return FAIL(error, ARB_ILLEGAL, "%s is twice in %s", name, where);
}

/* Out of line, so that its loop has the registers to itself. */
__attribute__((noinline)) static arb_status gather_stock(const Deal *deal, arb_cards *all,
                                                         arb_error *error) {
    arb_cards seen = *all;
    for (int i = 0; i < deal->stock_count; i++) {
        arb_card card = deal->stock[i];
        if (card >= ARB_DECK_SIZE) return FAIL(error, ARB_UNKNOWN, "the stock holds no such card");
        if (seen >> card & 1) return refuse_twice(deal, card, "the stock", deal->seats, error);
        seen |= card_bit(card);
    }
    *all = seen;
    return ARB_OK;
}

static arb_status gather_cards(const Deal *deal, arb_cards *all, arb_error *error) {
    static const char hand_names[ARB_MOST_SEATS][9] = {"seat 1's", "seat 2's", "seat 3's",
                                                       "seat 4's", "seat 5's", "seat 6's"};
    arb_cards seen = 0;
    for (int seat = 0; seat < deal->seats; seat++) {
        arb_cards hand = deal->hands[seat];
        if (hand & ~ALL_CARDS)
            return FAIL(error, ARB_UNKNOWN, "seat %d holds no such card", seat + 1);
        if (hand & seen)
            return refuse_twice(deal, cards_first(hand & seen), hand_names[seat], seat, error);
        seen |= hand;
    }
    *all = seen;
    return gather_stock(deal, all, error);
}

static arb_status check_sizes(const Deal *deal, int size, arb_error *error) {
    for (int seat = 0; seat < deal->seats; seat++) {
        int held = cards_count(deal->hands[seat]);
        if (held < 1 || held > ARB_HAND_SIZE)
            return FAIL(error, ARB_ILLEGAL, "seat %d has %d cards, and a hand is 1 to %d", seat + 1,
                        held, ARB_HAND_SIZE);
        if (held != size)
            return FAIL(error, ARB_ILLEGAL,
                        "seat 1 holds %d and seat %d holds %d, but hands are equal between tricks",
                        size, seat + 1, held);
    }
    if (deal->stock_count > 0 && size < ARB_HAND_SIZE)
        return FAIL(error, ARB_ILLEGAL, "a hand has %d cards while there is a stock, not %d",
                    ARB_HAND_SIZE, size);
    if (deal->stock_count % deal->seats != 0)
        return FAIL(error, ARB_ILLEGAL, "a stock of %d does not go round %d players",
                    deal->stock_count, deal->seats);
    return ARB_OK;
}

/* Tables differ on which low cards three or six players take out, but all keep the 120 points. */
static arb_status check_left_out(const Table *game, arb_cards left_out, arb_error *error) {
    for (; left_out; left_out &= left_out - 1) {
        arb_card card = cards_first(left_out);
        if (briscola_worth(game, card) > 0)
            return FAIL(error, ARB_ILLEGAL,
                        "%s is missing from the deal, and only cards worth nothing are left out",
                        arb_briscola_card_name(card, game->deck));
    }
    return ARB_OK;
}

arb_status arb_briscola_start(const arb_briscola_deal *deal, arb_briscola_game *game,
                              arb_error *error) {
    if (!deal || !game) return FAIL(error, ARB_USAGE, "the deal or the game is NULL");
    arb_cards all;
    int hand_size = cards_count(deal->hands[0]);
    TRY(check_settings(deal, error));
    TRY(gather_cards(deal, &all, error));
    TRY(check_sizes(deal, hand_size, error));
    *game = (Table){
        .beating = ALL_CARDS,
        .seats = deal->seats,
        .sides = deal->seats == 3 ? 3 : 2,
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
    return game_is_whole(game) ? check_left_out(game, ALL_CARDS & ~all, error) : ARB_OK;
}
