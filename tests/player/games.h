/* Seeded games for the players' tests. */
#ifndef TESTS_PLAYER_GAMES_H
#define TESTS_PLAYER_GAMES_H

#include "arbitro/briscola.h"
#include "briscola/search/state/info_state.h"

/* Deal `number` after `cards` cards, in a match that stands as given, or NULL for one round. */
arb_briscola_record played_record(uint64_t number, int cards, const arb_briscola_player players[2],
                                  const arb_briscola_match *match);

/* The mover's view of such a game between two medium players. Every third number is each kind of
 * round. */
arb_briscola_view some_view(uint64_t number, int cards);

/* What a player that is given the view works from. */
Observation observation_of(const arb_briscola_view *view);

/* Deal `number` after `cards` cards between medium players, at any table that they play at. */
Table some_table(uint64_t number, int seats, unsigned rules, int cards);

/* Its mover's, in a single round. */
Observation turn_at(const Table *game);
InfoState info_at(const Table *game);

void assert_near(double one, double other, double margin);

/* Wins plus half the draws, out of 100, over deals played from each side. */
double score_against(arb_briscola_player one, arb_briscola_player other, int seats, unsigned rules,
                     int deals);

#endif
