/* Briscola's computer players, for the two-player game. */
#ifndef ARBITRO_BRISCOLA_PLAYER_H
#define ARBITRO_BRISCOLA_PLAYER_H

#include "briscola_cards.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum arb_briscola_round {
    ARB_SINGLE_ROUND, /* 61 wins */
    ARB_FIRST_ROUND,  /* of two with points added: every point counts */
    ARB_SECOND_ROUND  /* 121 less the points carried wins */
} arb_briscola_round;

/* All that the player to move may know. It holds no hidden card, so no player can cheat. */
typedef struct arb_briscola_view {
    arb_cards hand;
    arb_card turn_up;
    uint8_t played_count;
    arb_card played[ARB_DECK_SIZE]; /* in order; an odd count means that a card has been led */
    arb_briscola_round round;
    int carried;   /* the player's points from round one, in ARB_SECOND_ROUND */
    arb_deck deck; /* how refusals name the cards */
} arb_briscola_view;

/* The five levels, weakest first, and then the yardsticks. */
typedef enum arb_briscola_player {
    ARB_PLAYER_BEGINNER,
    ARB_PLAYER_EASY,
    ARB_PLAYER_MEDIUM,
    ARB_PLAYER_HARD,
    ARB_PLAYER_EXPERT,
    ARB_PLAYER_RANDOM,
    ARB_PLAYER_GREEDY,
    ARB_PLAYER_SAMPLER,
    ARB_PLAYER_COUNT
} arb_briscola_player;

enum { ARB_CERTAIN = 10000 }; /* chances are whole numbers out of this */

typedef struct arb_briscola_option {
    arb_card card;
    int win; /* the chance to win the round, or the match if there is one; a draw is half */
} arb_briscola_option;

typedef struct arb_briscola_choice {
    arb_card card; /* not always the first option, but for the expert and the sampler */
    int option_count;
    arb_briscola_option options[ARB_HAND_SIZE]; /* best first */
    bool proven; /* the stock is gone or the result is settled, so nothing is guessed */
} arb_briscola_choice;

/* "beginner", "easy" and so on; NULL for no such player. */
ARB_API const char *arb_briscola_player_name(arb_briscola_player player);

/* The card that a player picks, which depends only on the view, the seed and the budget. It runs on
 * one thread. Refuses a view that no game could reach. */
ARB_API arb_status arb_briscola_choose(const arb_briscola_view *view, arb_briscola_player player,
                                       const arb_search *search, arb_briscola_choice *choice,
                                       arb_error *error);

#ifdef __cplusplus
}
#endif
#endif
