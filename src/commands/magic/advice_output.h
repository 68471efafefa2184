/* What `block` and `attack` share: their options, and how their advice is shown. */
#ifndef COMMANDS_MAGIC_ADVICE_OUTPUT_H
#define COMMANDS_MAGIC_ADVICE_OUTPUT_H

#include "commands/magic/result_output.h"
#include "magic/search/advice.h"

extern const Option next_option, safe_option;

/* A solver, and the words that are its own. */
typedef struct {
    Solver *solve;
    arb_status (*write_reason)(Out *, const Position *, const AdviceOptions *, const Advice *,
                               Refusal *);
    bool attacks;
} Adviser;

arb_status advice_run(const Adviser *adviser, const Request *request, Reply *reply, Refusal *error);

/* "kills 2 creatures worth 9 and loses nothing", from one player's side. */
void advice_print_trade(Out *out, const Position *position, const Result *result,
                        arb_magic_role role);

#endif
