/* One creature against one. Include arbitro/magic.h for the whole game. */
#ifndef ARBITRO_MAGIC_DUEL_H
#define ARBITRO_MAGIC_DUEL_H

#include "magic_board.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A bit for each creature that dies. */
typedef enum arb_magic_outcome {
    ARB_MAGIC_NEITHER_DIE,
    ARB_MAGIC_FIRST_DIES,
    ARB_MAGIC_SECOND_DIES,
    ARB_MAGIC_BOTH_DIE
} arb_magic_outcome;

/* "Neither Die", "1st Dies", "2nd Dies" or "Both Die"; NULL for any other value. */
ARB_API const char *arb_magic_verdict(arb_magic_outcome outcome);

/* The first creature attacks and the second blocks it, whatever evasion it has. */
ARB_API arb_status arb_magic_duel(const arb_magic_creature *first, const arb_magic_creature *second,
                                  arb_magic_outcome *outcome, arb_error *error);

/* Reads the bracket form, such as "[[2,2],[1,1,\"DF\"]]". */
ARB_API arb_status arb_magic_duel_read(const char *text, arb_magic_creature *first,
                                       arb_magic_creature *second, arb_error *error);

#ifdef __cplusplus
}
#endif
#endif
