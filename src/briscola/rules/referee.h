/* The referee's smaller questions, for code that holds a game made by briscola_start. */
#ifndef BRISCOLA_RULES_REFEREE_H
#define BRISCOLA_RULES_REFEREE_H

#include "arbitro/briscola_game.h"
#include "briscola/model/cards.h"
#include "core/refusal.h"

typedef arb_briscola_deal Deal;
typedef arb_briscola_game Table; /* Game is a row of the command table */
typedef arb_briscola_match Match;

enum { ALL_RULES = ARB_RULE_SWAP | ARB_RULE_BISCA, MOST_MOVES = ARB_DECK_SIZE + ARB_MOST_SWAPS };

static inline bool game_over(const Table *game) { return game->played_count == game->card_count; }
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

/* The card that a seat played to a trick. */
static inline arb_card game_card_played(const Table *game, int trick, int seat) {
    int place = (seat - game->tricks[trick].leader + game->seats) % game->seats;
    return game->played[trick * game->seats + place];
}

/* The card that a seat drew after a finished trick, or ARB_NO_CARD. */
static inline arb_card game_card_drawn(const Table *game, int trick, int seat) {
    int place = (seat - game->tricks[trick].winner + game->seats) % game->seats;
    place += trick * game->seats;
    return place < game->stock_count ? game->stock[place] : ARB_NO_CARD;
}

/* The card that has, in the standard order, the place and worth that `card` has in the game's. */
arb_card briscola_counterpart(const Table *game, arb_card card);

static inline int briscola_worth(const Table *game, arb_card card) {
    return card_points(briscola_counterpart(game, card));
}

/* The released functions of the same names, for pointers that are not NULL. */
arb_status briscola_shuffle_deal(int seats, uint64_t seed, uint64_t number, Deal *deal,
                                 Refusal *error);
arb_status briscola_start(const Deal *deal, Table *game, Refusal *error);
arb_status briscola_play(Table *game, arb_card move, Refusal *error);
arb_status briscola_view_of(const Table *game, const Match *match, arb_briscola_view *view,
                            Refusal *error);
arb_status briscola_solve(const Table *game, const arb_search *search,
                          arb_briscola_solution *solution, Refusal *error);

/* The trump that could be given for the turn-up as things stand, or ARB_NO_CARD. */
arb_card briscola_swap_card(const Table *game);

/* The cards played and each ARB_SWAP, in order. Returns how many. */
int briscola_moves(const Table *game, arb_card moves[MOST_MOVES]);

/* The game as it stood after `played_count` of its cards. `earlier` may be `game`. */
arb_status briscola_rewind(const Deal *deal, const Table *game, int played_count, Table *earlier,
                           Refusal *error);

#endif
