/* Building the answer of either solver. */
#ifndef MAGIC_SEARCH_ADVICE_H
#define MAGIC_SEARCH_ADVICE_H

#include "magic/rules/declare/attack.h"
#include "magic/rules/referee.h"

typedef arb_magic_advice Advice;
typedef arb_magic_choice Choice;

#define SOLVER_NODES UINT64_C(70000000)

/* Checks what both solvers are given, and makes room for the choices. */
arb_status advice_start(Advice *advice, const Board *board, const arb_magic_options *options,
                        arb_error *error);

/* Fills in who attacks and who blocks. Free the choice whether this succeeds or not. */
arb_status choice_make(Choice *choice, const Attack *attack, const Block *plan, arb_error *error);
void choice_free(Choice *choice);

/* A copy of the board with the choice's attack and blocks, or no blocks if those are NULL, and no
 * shares. Free it with arb_magic_board_free whether this succeeds or not. */
arb_status choice_declare(const Choice *choice, const Board *board, Board *declared,
                          arb_error *error);

/* A quota for playing out one choice. It holds enough for a usual combat, so that the choice is
 * told rightly even after the budget has run out. Do not close it. */
static inline Quota replay_quota(Budget *budget) { return (Quota){budget, 0, 100000}; }

/* Has the referee play the choice, into its result. */
arb_status choice_play(Choice *choice, const Board *board, int32_t keep_life, Budget *budget,
                       arb_error *error);

#endif
