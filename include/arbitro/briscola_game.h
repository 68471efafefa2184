/* Briscola's referee, and its solver for open hands. Seats and sides count from 0. */
#ifndef ARBITRO_BRISCOLA_GAME_H
#define ARBITRO_BRISCOLA_GAME_H

#include "briscola_player.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { ARB_MOST_SEATS = 6, ARB_MOST_SIDES = 3, ARB_MOST_TRICKS = 20, ARB_MOST_SWAPS = 2 };

/* Variants, to be joined with |. */
enum {
    ARB_RULE_SWAP = 1, /* the 7 or 2 of trumps may be exchanged for the turn-up, as in Brisca */
    ARB_RULE_BISCA = 2 /* the order is A 7 K J Q 6 5 4 3 2, worth 11 10 4 3 2 */
};

/* May be joined with any variant: the game is over once a side has 61 points, with cards left. */
enum { ARB_RULE_END_AT_61 = 4 };

enum { ARB_SWAP = 254 }; /* the move that makes that exchange */

/* Any position between tricks. With four or six seats the two sides alternate. */
typedef struct arb_briscola_deal {
    int seats; /* 2, 3, 4 or 6 */
    int leader;
    arb_cards hands[ARB_MOST_SEATS];
    int stock_count;
    arb_card stock[ARB_DECK_SIZE]; /* from the top; the last is the turn-up */
    arb_suit trump;                /* read only when there is no stock */
    unsigned rules;
    arb_deck deck; /* how refusals and records name the cards */
} arb_briscola_deal;

typedef struct arb_briscola_trick {
    uint8_t leader, winner, points;
} arb_briscola_trick;

typedef struct arb_briscola_swap {
    uint8_t after; /* this many cards had been played */
    uint8_t seat;
    arb_card given, taken;
} arb_briscola_swap;

/* A game and its history, as a flat value: assignment copies it. Read it freely, and change it only
 * by playing. */
typedef struct arb_briscola_game {
    arb_cards hands[ARB_MOST_SEATS];
    arb_cards beating; /* the cards that would take the trick as it stands */
    int seats, sides, to_move;
    int points[ARB_MOST_SIDES];
    int card_count, played_count; /* the game is over when they are equal */
    int stock_count, drawn;       /* stock[drawn] is the top card */
    int trick_count, swap_count;  /* tricks[trick_count] is the trick in play */
    arb_suit trump;
    unsigned rules;
    arb_deck deck;
    arb_card stock[ARB_DECK_SIZE], played[ARB_DECK_SIZE];
    arb_briscola_trick tricks[ARB_MOST_TRICKS + 1];
    arb_briscola_swap swaps[ARB_MOST_SWAPS];
} arb_briscola_game;

/* A whole deal from an unbiased shuffle that depends only on the seed and the number, on every
 * machine and in every release. Three players leave out the 2 of hearts, and six all the 2s. */
ARB_API arb_status arb_briscola_shuffle(int seats, uint64_t seed, uint64_t number,
                                        arb_briscola_deal *deal, arb_error *error);

/* Refuses a deal that no game could reach. */
ARB_API arb_status arb_briscola_start(const arb_briscola_deal *deal, arb_briscola_game *game,
                                      arb_error *error);

/* Plays a card for the seat to move, or ARB_SWAP for the seat that holds the card to give. The last
 * card of a trick also scores it and draws. A refused move changes nothing. */
ARB_API arb_status arb_briscola_play(arb_briscola_game *game, arb_card move, arb_error *error);

/* Plays the game to its end, each card at random from its hand, with no swap. The same seed gives
 * the same cards on every machine. */
ARB_API void arb_briscola_play_out(arb_briscola_game *game, uint64_t seed);

enum { ARB_UNDECIDED = -2, ARB_TIED = -1 };

/* The side with the most points, or ARB_TIED; ARB_UNDECIDED until the game is over. */
ARB_API int arb_briscola_winner(const arb_briscola_game *game);

typedef enum arb_briscola_format {
    ARB_ONE_ROUND,
    ARB_TWO_ROUNDS, /* with points added; for two sides */
    ARB_BEST_OF     /* a tied round counts for nobody */
} arb_briscola_format;

/* Set the first two members, and zero the rest. */
typedef struct arb_briscola_match {
    arb_briscola_format format;
    int best_of; /* odd */
    int rounds;  /* finished so far */
    int points[ARB_MOST_SIDES], wins[ARB_MOST_SIDES];
} arb_briscola_match;

/* Counts a game in. Does nothing if the game is unfinished or the match is over. */
ARB_API void arb_briscola_match_add(arb_briscola_match *match, const arb_briscola_game *game);

/* A side, ARB_TIED or ARB_UNDECIDED. */
ARB_API int arb_briscola_match_winner(const arb_briscola_match *match);

/* What the seat to move can see, for arb_briscola_choose. `match` is the standing before this game,
 * or NULL. Refuses all but an unfinished two-player game from a whole deal, with no variant. */
ARB_API arb_status arb_briscola_view_of(const arb_briscola_game *game,
                                        const arb_briscola_match *match, arb_briscola_view *view,
                                        arb_error *error);

/* What the player to move takes from here on, the trick in play included, when both play their
 * best. It is exact when `least` equals `most`. */
typedef struct arb_briscola_value {
    arb_card card;
    int least, most;
} arb_briscola_value;

typedef struct arb_briscola_solution {
    int value_count;
    arb_briscola_value values[ARB_HAND_SIZE]; /* after each card in hand, best first */
    int line_count;
    arb_card line[ARB_DECK_SIZE]; /* best play to the end; cut short when not proven */
    bool proven;
    uint64_t nodes;
} arb_briscola_solution;

/* Solves an unfinished two-player game with every card known, on one thread. Refuses a game in
 * which the turn-up could still be exchanged. The default budget is enough for any deal. */
ARB_API arb_status arb_briscola_solve(const arb_briscola_game *game, const arb_search *search,
                                      arb_briscola_solution *solution, arb_error *error);

#ifdef __cplusplus
}
#endif
#endif
