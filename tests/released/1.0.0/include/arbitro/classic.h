/* The three judges under their familiar names. The games' own headers also say why, and what was
 * wrong with a refused question. */
#ifndef ARBITRO_CLASSIC_H
#define ARBITRO_CLASSIC_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* "Neither Die", "1st Dies", "2nd Dies" or "Both Die" for a duel in the bracket form, such as
 * "[[2,2],[1,1,\"DF\"]]". NULL when the duel is refused. */
ARB_API const char *mtg_combat(const char *creatures);

/* The winner's number for two Pokémon numbered 1-100, with their generation 1 types under today's
 * chart. -1 for a tie, and 0 for a number out of range. */
ARB_API int pk_special_winner(int a, int b);

/* "You Win!", "You Lose!" or "Draw!" for the cards won in two rounds, each pile as text such as
 * "Ac As 3d". NULL when a pile is refused. */
ARB_API const char *briscola_score(const char *round_one, const char *round_two);

#ifdef __cplusplus
}
#endif
#endif
