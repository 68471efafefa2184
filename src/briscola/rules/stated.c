#include "briscola/rules/stated.h"

#include "briscola/model/names.h"
#include "briscola/rules/left_out.h"
#include "briscola/rules/match.h"
#include "briscola/rules/observe.h"
#include "briscola/rules/stated_swaps.h"
#include "briscola/rules/trick.h"

#include <assert.h>

static const char *name(const StatedPosition *stated, arb_card card) {
    return briscola_card_name(card, stated->deck);
}

static int card_count(const StatedPosition *stated) {
    return ARB_DECK_SIZE - ARB_DECK_SIZE % stated->seats;
}

/* Which is also how many cards are played before the stock is gone. */
static int stock_size(const StatedPosition *stated) {
    return card_count(stated) - stated->seats * ARB_HAND_SIZE;
}

static int last_draw(const StatedPosition *stated) { return stock_size(stated) / stated->seats; }

static arb_status check_ranges(const StatedPosition *stated, Refusal *error) {
    if (!name(stated, 0))
        return REFUSE(error, ARB_UNKNOWN, "invalid-stated-deck", "there is no deck {number}",
                      (int)stated->deck);
    if ((unsigned)stated->round > ARB_SECOND_ROUND)
        return REFUSE(error, ARB_UNKNOWN, "invalid-round-kind",
                      "there is no kind of round {number}", (int)stated->round);
    if (stated->round == ARB_SECOND_ROUND &&
        (stated->carried < 0 || stated->carried > ARB_DECK_POINTS))
        return REFUSE(error, ARB_ILLEGAL, "impossible-points-carried",
                      "a round gives 0 to 120 points, not {points}", stated->carried);
    if (stated->played_count >= card_count(stated))
        return REFUSE(error, ARB_ILLEGAL, "all-cards-played",
                      "all the cards are played, so the round is over");
    bool real = stated->turn_up < ARB_DECK_SIZE && !(stated->hand & ~ALL_CARDS);
    for (int i = 0; i < stated->played_count; i++) real = real && stated->played[i] < ARB_DECK_SIZE;
    return real ? ARB_OK
                : REFUSE(error, ARB_UNKNOWN, "invalid-card-in-view",
                         "cards are numbered from 0 to 39");
}

static arb_card turn_up_after(const StatedPosition *stated, int played_count) {
    arb_card turn_up = stated->turn_up;
    for (int i = 0; i < stated->swap_count && stated->swaps[i].after <= played_count; i++)
        turn_up = card_swapped_for(turn_up);
    assert(turn_up < ARB_DECK_SIZE); /* the swaps have been checked */
    return turn_up;
}

static arb_status check_played(const StatedPosition *stated, arb_cards *gone, Refusal *error) {
    for (int i = 0; i < stated->played_count; i++) {
        arb_card card = stated->played[i];
        int trick = i / stated->seats + 1;
        if (*gone & card_bit(card))
            return REFUSE(error, ARB_ILLEGAL, "card-played-twice",
                          "{card} is played again in trick {trick}", name(stated, card), trick);
        if (stated->hand & card_bit(card))
            return REFUSE(error, ARB_ILLEGAL, "card-held-and-played",
                          "{card} is in the hand, but was played in trick {trick}",
                          name(stated, card), trick);
        if (card == turn_up_after(stated, i) && i < stock_size(stated))
            return REFUSE(
                error, ARB_ILLEGAL, "turn-up-played-early",
                "{card} is played in trick {trick}, but the turn-up is the last card drawn",
                name(stated, card), trick);
        *gone |= card_bit(card);
    }
    return ARB_OK;
}

static arb_status check_hand(const StatedPosition *stated, Refusal *error) {
    arb_card turn_up = turn_up_after(stated, stated->played_count);
    if (stated->played_count < stock_size(stated) && stated->hand & card_bit(turn_up))
        return REFUSE(error, ARB_ILLEGAL, "turn-up-held-early",
                      "{card} is in the hand, but the turn-up is the last card drawn",
                      name(stated, turn_up));
    int due = hand_size_due(stated->seats, ARB_DECK_SIZE, stated->played_count,
                            stated->played_count % stated->seats);
    if (cards_count(stated->hand) == due) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "wrong-hand-size-for-trick",
                  "in trick {trick} the hand holds {due} card{s}, not {count}",
                  stated->played_count / stated->seats + 1, due, cards_count(stated->hand));
}

/* Each card is put in the mover's hand just as it is played. */
static void replay(const StatedPosition *stated, Table *game) {
    *game = (Table){.beating = ALL_CARDS,
                    .seats = stated->seats,
                    .sides = side_count(stated->seats),
                    .card_count = card_count(stated),
                    .trump = card_suit(stated->turn_up),
                    .rules = stated->rules,
                    .deck = stated->deck};
    for (int i = 0; i < stated->played_count; i++) {
        game->hands[game->to_move] = card_bit(stated->played[i]);
        play_held_card(game, stated->played[i]);
    }
    game->hands[game->to_move] = stated->hand;
    game->stock_count = stock_size(stated);
    game->drawn =
        game->trick_count < last_draw(stated) ? game->trick_count * game->seats : game->stock_count;
    game->stock[game->stock_count - 1] = stated->turn_up;
}

static arb_status refuse_turn_up(const StatedPosition *stated, const Table *game, int drawer,
                                 Refusal *error) {
    const char *card = name(stated, game_turn_up(game));
    if (game->seats > 2)
        return REFUSE(error, ARB_ILLEGAL, "turn-up-with-wrong-seat",
                      "seat {seat} drew last after trick {last_draw}, and so had the turn-up "
                      "{card}; you are seat {own_seat}",
                      drawer + 1, last_draw(stated), card, game->to_move + 1);
    if (drawer != game->to_move)
        return REFUSE(error, ARB_ILLEGAL, "turn-up-went-to-opponent",
                      "you won trick 17, so the turn-up {card} went to the opponent", card);
    return REFUSE(error, ARB_ILLEGAL, "turn-up-came-to-hand",
                  "you lost trick 17, so the turn-up {card} came to your hand", card);
}

/* The seat before the winner of the last trick with a draw gets the turn-up. */
static arb_status place_turn_up(const StatedPosition *stated, Table *game, Refusal *error) {
    if (game_stock_left(game) > 0) return ARB_OK;
    int drawer = (game->tricks[last_draw(stated)].leader + game->seats - 1) % game->seats;
    if (briscola_place_face_up(game, game_turn_up(game), drawer)) return ARB_OK;
    return refuse_turn_up(stated, game, drawer, error);
}

static arb_status list_left_out(const StatedPosition *stated, arb_cards unseen,
                                arb_cards *candidates, Refusal *error) {
    *candidates = briscola_blanks(stated->rules, unseen);
    if (stated->left_out != ARB_NO_CARD) {
        TRY(briscola_check_left_out(stated->left_out, *candidates, stated->deck, error));
        *candidates = card_bit(stated->left_out);
    }
    if (*candidates) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "no-card-left-out",
                  "three players leave out a card worth nothing, but all of those have been seen");
}

/* The hidden cards may go anywhere that fits, since an observation does not tell where they are. */
static void place_unseen(arb_cards rest, Table *game) {
    for (int i = game->drawn; i < game->stock_count - 1; i++, rest &= rest - 1)
        game->stock[i] = cards_first(rest);
    for (int seat = 0; seat < game->seats; seat++)
        for (; cards_count(game->hands[seat]) < game_hand_size(game, seat); rest &= rest - 1)
            game->hands[seat] |= card_bit(cards_first(rest));
}

static Match stated_match(const StatedPosition *stated, int side) {
    if (stated->round == ARB_SECOND_ROUND)
        return briscola_match_carrying(side == 0 ? stated->carried
                                                 : ARB_DECK_POINTS - stated->carried);
    return (Match){stated->round == ARB_FIRST_ROUND ? ARB_TWO_ROUNDS : ARB_ONE_ROUND};
}

arb_status briscola_observe_stated(const StatedPosition *stated, Observation *seen,
                                   Refusal *error) {
    Table game;
    arb_cards placed = 0, left_out = 0;
    TRY(check_ranges(stated, error));
    TRY(briscola_check_stated_swaps(stated, stock_size(stated), error));
    TRY(check_played(stated, &placed, error));
    TRY(check_hand(stated, error));
    replay(stated, &game);
    TRY(briscola_place_stated_swaps(stated, &game, error));
    TRY(place_turn_up(stated, &game, error));
    for (int seat = 0; seat < game.seats; seat++) placed |= game.hands[seat];
    arb_cards unseen = ALL_CARDS & ~placed & ~card_bit(game.stock[game.stock_count - 1]);
    if (stated->seats == 3) TRY(list_left_out(stated, unseen, &left_out, error));
    place_unseen(left_out ? unseen ^ card_bit(cards_first(left_out)) : unseen, &game);
    Match match = stated_match(stated, game_side(&game, game.to_move));
    TRY(briscola_check_match(&match, &game, error));
    briscola_observe(&game, &match, game.to_move, seen);
    briscola_hide_partners(&game, seen);
    if (left_out) briscola_hide_left_out(left_out, seen);
    return ARB_OK;
}
