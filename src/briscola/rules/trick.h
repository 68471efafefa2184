/* Playing a card that is known to be held: scoring the trick, and drawing.
 *
 * This is compiled for two types. A card takes a few dozen instructions, which is less than
 * converting a game would, so api/ defines TRICK_TABLE and plays on the released struct in place.
 * A member that is used here must be in both. */
#ifndef BRISCOLA_RULES_TRICK_H
#define BRISCOLA_RULES_TRICK_H

#include "briscola/model/table.h"

#ifndef TRICK_TABLE
#define TRICK_TABLE Table
#endif
typedef TRICK_TABLE TrickTable;

/* `seats` is passed down, so that the two-player game is compiled on its own. */
static inline int seat_after(int seat, int seats) {
    if (seats == 2) return seat ^ 1;
    return seat + 1 == seats ? 0 : seat + 1;
}

static inline void finish_trick(TrickTable *game, int seats, int winner, int points) {
    game->points[seats <= 3 ? winner : winner & 1] += points;
    game->tricks[++game->trick_count].leader = (uint8_t)winner;
    game->to_move = winner;
    game->beating = ALL_CARDS;
    int drawn = game->drawn;
    if (drawn == game->stock_count) return;
    for (int i = 0, seat = winner; i < seats; i++, seat = seat_after(seat, seats))
        game->hands[seat] |= card_bit(game->stock[drawn + i]);
    game->drawn = drawn + seats;
}

static inline void lead_card(TrickTable *game, int seats, int worth, arb_cards beating) {
    Trick *trick = &game->tricks[game->trick_count];
    int seat = game->to_move;
    game->beating = beating;
    game->to_move = seat_after(seat, seats);
    trick->winner = (uint8_t)seat;
    trick->points = (uint8_t)worth;
}

static inline void follow_card(TrickTable *game, int seats, arb_card card, int worth,
                               arb_cards beating) {
    Trick *trick = &game->tricks[game->trick_count];
    int seat = game->to_move, next = seat_after(seat, seats);
    /* Who takes a trick is a coin toss to the branch predictor, so it is chosen by a mask. */
    arb_cards takes = 0 - (game->beating >> card & 1);
    int ahead = seats == 2 ? next : trick->winner, winner = ahead ^ ((ahead ^ seat) & (int)takes);
    int points = trick->points + worth;
    trick->winner = (uint8_t)winner;
    trick->points = (uint8_t)points;
    if (seats == 2 || next == trick->leader) {
        finish_trick(game, seats, winner, points);
    } else {
        game->beating ^= (game->beating ^ beating) & takes;
        game->to_move = next;
    }
}

__attribute__((noinline)) static arb_status score_in_any_game(TrickTable *game, arb_card card) {
    arb_cards beating = game->rules & ARB_RULE_BISCA ? briscola_bisca_beating(card, game->trump)
                                                     : cards_beating(card, game->trump);
    if (game->to_move == game->tricks[game->trick_count].leader) {
        lead_card(game, game->seats, card_worth(game->rules, card), beating);
    } else {
        follow_card(game, game->seats, card, card_worth(game->rules, card), beating);
    }
    return ARB_OK;
}

/* Returns the card's place among those played. */
static inline int take_from_hand(TrickTable *game, arb_card card) {
    int place = game->played_count++;
    game->hands[game->to_move] ^= card_bit(card);
    game->played[place] = card;
    return place;
}

static inline bool is_plain_for_two(const TrickTable *game) {
    return game->seats == 2 && !(game->rules & (ARB_RULE_BISCA | ARB_RULE_END_AT_61));
}

/* The cards of a game that has ended at 61 are thrown in. */
static inline bool mover_holds(const TrickTable *game, arb_card move) {
    return move < ARB_DECK_SIZE && game->hands[game->to_move] & card_bit(move) &&
           !points_end_game(game->rules, game->points);
}

/* Always ARB_OK, which lets a caller that returns a status end with a jump. */
static inline arb_status play_held_card(TrickTable *game, arb_card card) {
    int place = take_from_hand(game, card);
    if (!is_plain_for_two(game)) return score_in_any_game(game, card);
    if (place & 1) {
        follow_card(game, 2, card, card_points(card), 0);
    } else {
        lead_card(game, 2, card_points(card), cards_beating(card, game->trump));
    }
    return ARB_OK;
}

#endif
