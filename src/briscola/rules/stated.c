#include "briscola/rules/stated.h"

#include "briscola/model/names.h"
#include "briscola/rules/match.h"
#include "briscola/rules/observe.h"
#include "briscola/rules/trick.h"

static const char *name(const StatedPosition *stated, arb_card card) {
    return briscola_card_name(card, stated->deck);
}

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
    if (stated->played_count >= ARB_DECK_SIZE)
        return REFUSE(error, ARB_ILLEGAL, "all-cards-played",
                      "all 40 cards are played, so the round is over");
    bool real = stated->turn_up < ARB_DECK_SIZE && !(stated->hand & ~ALL_CARDS);
    for (int i = 0; i < stated->played_count; i++) real = real && stated->played[i] < ARB_DECK_SIZE;
    return real ? ARB_OK
                : REFUSE(error, ARB_UNKNOWN, "invalid-card-in-view",
                         "cards are numbered from 0 to 39");
}

static arb_status check_cards(const StatedPosition *stated, Refusal *error) {
    arb_cards gone = 0;
    for (int i = 0; i < stated->played_count; i++) {
        arb_card card = stated->played[i];
        if (gone & card_bit(card))
            return REFUSE(error, ARB_ILLEGAL, "card-played-twice",
                          "{card} is played again in trick {trick}", name(stated, card), i / 2 + 1);
        if (stated->hand & card_bit(card))
            return REFUSE(error, ARB_ILLEGAL, "card-held-and-played",
                          "{card} is in the hand, but was played in trick {trick}",
                          name(stated, card), i / 2 + 1);
        if (card == stated->turn_up && i < OPEN_FROM)
            return REFUSE(
                error, ARB_ILLEGAL, "turn-up-played-early",
                "{card} is played in trick {trick}, but the turn-up is drawn after trick 17",
                name(stated, card), i / 2 + 1);
        gone |= card_bit(card);
    }
    if (stated->played_count < OPEN_FROM && stated->hand & card_bit(stated->turn_up))
        return REFUSE(error, ARB_ILLEGAL, "turn-up-held-early",
                      "{card} is in the hand, but the turn-up is drawn after trick 17",
                      name(stated, stated->turn_up));
    int due = hand_size_due(2, ARB_DECK_SIZE, stated->played_count, stated->played_count % 2);
    if (cards_count(stated->hand) == due) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "wrong-hand-size-for-trick",
                  "in trick {trick} the hand holds {due} card{s}, not {count}",
                  stated->played_count / 2 + 1, due, cards_count(stated->hand));
}

/* Each card is put in the mover's hand just as it is played. Returns the cards. */
static arb_cards replay(const StatedPosition *stated, Table *game) {
    arb_cards played = 0;
    *game = (Table){.beating = ALL_CARDS,
                    .seats = 2,
                    .sides = 2,
                    .card_count = ARB_DECK_SIZE,
                    .trump = card_suit(stated->turn_up),
                    .deck = stated->deck};
    for (int i = 0; i < stated->played_count; i++) {
        played |= game->hands[game->to_move] = card_bit(stated->played[i]);
        play_held_card(game, stated->played[i]);
    }
    return played;
}

/* The loser of the last trick with a draw gets the turn-up. */
static arb_status check_turn_up(const StatedPosition *stated, const Table *game, Refusal *error) {
    if (stated->played_count < OPEN_FROM) return ARB_OK;
    int me = game->to_move, holder = stated->hand & card_bit(stated->turn_up) ? me : !me;
    for (int i = OPEN_FROM; i < stated->played_count; i++)
        if (stated->played[i] == stated->turn_up) holder = game->tricks[i / 2].leader ^ i % 2;
    if (holder != game->tricks[OPEN_FROM / 2].leader) return ARB_OK;
    if (holder == me)
        return REFUSE(error, ARB_ILLEGAL, "turn-up-went-to-opponent",
                      "you won trick 17, so the turn-up {card} went to the opponent",
                      name(stated, stated->turn_up));
    return REFUSE(error, ARB_ILLEGAL, "turn-up-came-to-hand",
                  "you lost trick 17, so the turn-up {card} came to your hand",
                  name(stated, stated->turn_up));
}

/* The hidden cards may go anywhere that fits, since an observation does not tell where they are. */
static void place_cards(const StatedPosition *stated, arb_cards played, Table *game) {
    arb_cards rest = ALL_CARDS & ~played & ~stated->hand;
    game->stock_count = STOCK_SIZE;
    game->drawn = stated->played_count < OPEN_FROM ? 2 * game->trick_count : STOCK_SIZE;
    game->stock[STOCK_SIZE - 1] = stated->turn_up;
    if (game->drawn < STOCK_SIZE) rest ^= card_bit(stated->turn_up);
    for (int i = game->drawn; i < STOCK_SIZE - 1; i++, rest &= rest - 1)
        game->stock[i] = cards_first(rest);
    game->hands[game->to_move] = stated->hand;
    game->hands[!game->to_move] = rest;
}

static Match stated_match(const StatedPosition *stated, int seat) {
    if (stated->round == ARB_SECOND_ROUND)
        return briscola_match_carrying(seat == 0 ? stated->carried
                                                 : ARB_DECK_POINTS - stated->carried);
    return (Match){stated->round == ARB_FIRST_ROUND ? ARB_TWO_ROUNDS : ARB_ONE_ROUND};
}

arb_status briscola_observe_stated(const StatedPosition *stated, Observation *seen,
                                   Refusal *error) {
    Table game;
    TRY(check_ranges(stated, error));
    TRY(check_cards(stated, error));
    arb_cards played = replay(stated, &game);
    TRY(check_turn_up(stated, &game, error));
    place_cards(stated, played, &game);
    Match match = stated_match(stated, game.to_move);
    briscola_observe(&game, &match, game.to_move, seen);
    return ARB_OK;
}
