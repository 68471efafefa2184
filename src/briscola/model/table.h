/* A game and its history, with every card known. Only the referee changes it. */
#ifndef BRISCOLA_MODEL_TABLE_H
#define BRISCOLA_MODEL_TABLE_H

#include "briscola/model/deal.h"

typedef arb_briscola_trick Trick;
typedef arb_briscola_swap Swap;

/* A flat value: assignment copies it. (Game is a row of the command table.) */
typedef struct {
    arb_cards hands[ARB_MOST_SEATS];
    arb_cards beating; /* the cards that would take the trick as it stands */
    int seats, sides, to_move;
    int points[ARB_MOST_SIDES];
    int card_count, played_count;
    int stock_count, drawn;      /* stock[drawn] is the top card */
    int trick_count, swap_count; /* tricks[trick_count] is the trick in play */
    arb_suit trump;
    unsigned rules;
    arb_deck deck;
    arb_card stock[ARB_DECK_SIZE], played[ARB_DECK_SIZE];
    Trick tricks[ARB_MOST_TRICKS + 1];
    Swap swaps[ARB_MOST_SWAPS];
} Table;

/* Whether a side has 61 in a game that ends there. No other of two or three can then catch it. */
static inline bool points_end_game(unsigned rules, const int points[ARB_MOST_SIDES]) {
    return rules & ARB_RULE_END_AT_61 &&
           (points[0] >= WINNING_POINTS || points[1] >= WINNING_POINTS ||
            points[2] >= WINNING_POINTS);
}

static inline bool game_over(const Table *game) {
    return game->played_count == game->card_count || points_end_game(game->rules, game->points);
}

static inline int game_stock_left(const Table *game) { return game->stock_count - game->drawn; }
static inline int game_side(const Table *game, int seat) { return seat % game->sides; }

/* Whether the game began with every card, and not at some later trick. */
static inline bool game_is_whole(const Table *game) {
    return game->card_count > ARB_DECK_SIZE - game->seats;
}

/* How many cards of the trick in play are down. */
static inline int game_cards_down(const Table *game) {
    return game->played_count - game->trick_count * game->seats;
}

/* The last card of the stock, even once it is drawn; ARB_NO_CARD if there never was one. */
static inline arb_card game_turn_up(const Table *game) {
    return game->stock_count > 0 ? game->stock[game->stock_count - 1] : ARB_NO_CARD;
}

/* How many cards come before the one that a seat plays to a trick. */
static inline int game_place_of_play(const Table *game, int trick, int seat) {
    return trick * game->seats + (seat - game->tricks[trick].leader + game->seats) % game->seats;
}

/* The card that a seat played to a trick. */
static inline arb_card game_card_played(const Table *game, int trick, int seat) {
    return game->played[game_place_of_play(game, trick, seat)];
}

/* The card that a seat drew after a finished trick, or ARB_NO_CARD. */
static inline arb_card game_card_drawn(const Table *game, int trick, int seat) {
    int place = (seat - game->tricks[trick].winner + game->seats) % game->seats;
    place += trick * game->seats;
    return place < game->stock_count ? game->stock[place] : ARB_NO_CARD;
}

/* How many cards a seat holds in a game of `card_count`, once `played_count` are played. `place` is
 * the seat's in the trick in play, from 0 for its leader. */
static inline int hand_size_due(int seats, int card_count, int played_count, int place) {
    int tricks_left = card_count / seats - played_count / seats;
    return (tricks_left < ARB_HAND_SIZE ? tricks_left : ARB_HAND_SIZE) -
           (place < played_count % seats);
}

static inline int game_hand_size(const Table *game, int seat) {
    int place = game_place_of_play(game, game->trick_count, seat) % game->seats;
    return hand_size_due(game->seats, game->card_count, game->played_count, place);
}

/* The seat that played a card, by how many came before it. */
static inline int game_seat_of_play(const Table *game, int number) {
    return (game->tricks[number / game->seats].leader + number) % game->seats;
}

/* The cards in the hands and the stock. */
arb_cards briscola_cards_left(const Table *game);

/* Each card is in one place, and the turn, the hands and the points follow from the tricks. */
bool briscola_game_ok(const Table *game);

#endif
