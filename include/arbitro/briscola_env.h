/* Many games of Briscola at once, for learning to play. Include arbitro/briscola.h for the whole
 * game.
 *
 * The caller plays some seats, and the computer the rest. Each step plays one card of the caller's
 * in every game, and then the computer's until it is the caller's turn again. An environment serves
 * one thread at a time. */
#ifndef ARBITRO_BRISCOLA_ENV_H
#define ARBITRO_BRISCOLA_ENV_H

#include "briscola_game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An observation is of the seat to move, and holds only what that seat may see. First come sets of
 * cards, each as a byte of 0 or 1 for every arb_card. Seats count in playing order from its own.
 *
 *   1 set           its hand
 *   1               the turn-up, even once it is drawn
 *   seats - 1       the card that each other seat has played to the trick in play
 *   seats - 1       what it knows of each other hand: the turn-up, or a partner's last cards
 *   seats           the cards that each seat has played to finished tricks
 *
 * Then come 4 bytes of which the trump suit's is 1, its side's points, the other side's points, the
 * cards in the stock with the turn-up, and the tricks that are finished. */
#define ARB_BRISCOLA_OBSERVATION_SIZE(seats) (3 * (seats)*ARB_DECK_SIZE + 8)

enum { ARB_BRISCOLA_ENV_LIMIT = 1 << 24 }; /* games */

typedef struct arb_briscola_env_options {
    size_t games;
    int seats;              /* 2 or 4 */
    unsigned callers_seats; /* a bit for each seat that the caller plays; 0 means seat 0 alone */
    arb_briscola_player players[4]; /* at the others */

    /* A reward is for the side whose card the caller has just played. It is 1, 0 or -1 as a game is
     * won, drawn or lost, and 0 before. With this it is the points that the side took in the step,
     * less the other side's, over 120. */
    bool rewards_points;

    /* A step that ends a game shows its end, and the next step deals again and ignores its action.
     * With this the same step deals again. */
    bool deals_at_once;
    uint64_t reserved[4];
} arb_briscola_env_options;

/* The caller's, each with an entry for every game. Any may be NULL. */
typedef struct arb_briscola_env_arrays {
    uint8_t *observations; /* ARB_BRISCOLA_OBSERVATION_SIZE each */
    uint8_t *legal; /* ARB_DECK_SIZE each; all are 1 in a game whose action will be ignored */
    float *rewards;
    uint8_t *ended;              /* 1 if this step ended the game */
    uint8_t *seats;              /* whose observation it is */
    uint8_t *final_observations; /* with `deals_at_once`, written for each game that has ended */
    void *reserved[4];
} arb_briscola_env_arrays;

typedef struct arb_briscola_env arb_briscola_env;

/* After a refusal *env is NULL. */
ARB_API arb_status arb_briscola_env_new(const arb_briscola_env_options *options,
                                        arb_briscola_env **env, arb_error *error);
ARB_API void arb_briscola_env_free(arb_briscola_env *env);

/* Deals again in each game whose byte in `chosen` is not 0, or with NULL in all, as the first reset
 * must. With `seeds`, one for each game, those start anew: the nth deal from then on, from 0, is
 * arb_briscola_shuffle's of that seed and n, and a seat at random leads. All that follows depends
 * only on the seeds, the actions and the budget.
 *
 * `search` may be NULL. It gives the computer's budget for a card, and threads and progress for the
 * levels that search. After it has cancelled, which gives ARB_LIMIT, all games must be reset. */
ARB_API arb_status arb_briscola_env_reset(arb_briscola_env *env, const uint64_t *seeds,
                                          const uint8_t *chosen, const arb_search *search,
                                          const arb_briscola_env_arrays *arrays, arb_error *error);

/* Each action is an arb_card. If any is not held, it is refused and no game changes. */
ARB_API arb_status arb_briscola_env_step(arb_briscola_env *env, const int64_t *actions,
                                         const arb_search *search,
                                         const arb_briscola_env_arrays *arrays, arb_error *error);

#ifdef __cplusplus
}
#endif
#endif
