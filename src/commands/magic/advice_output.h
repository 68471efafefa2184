/* What `block` and `attack` share: their options, and how their advice is shown. */
#ifndef COMMANDS_MAGIC_ADVICE_OUTPUT_H
#define COMMANDS_MAGIC_ADVICE_OUTPUT_H

#include "commands/magic/result_output.h"
#include "magic/search/advice.h"

extern const Option next_option, safe_option;

/* A solver, and the words that are its own. */
typedef struct {
    arb_status (*solve)(const Board *, const arb_magic_options *, const arb_search *, Advice *,
                        arb_error *);
    arb_status (*write_reason)(Out *, const Board *, const arb_magic_options *, const Advice *,
                               arb_error *);
    bool attacks;
} Adviser;

arb_status advice_run(const Adviser *adviser, const Request *request, Reply *reply,
                      arb_error *error);

/* Whether any creature blocks. */
bool choice_blocks(const Board *board, const Choice *choice);

/* "kills 2 creatures worth 9 and loses nothing", from one player's side. */
void advice_print_trade(Out *out, const Board *board, const Result *result, arb_magic_role role);

#endif
