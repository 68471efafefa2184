/* The result of a combat, as `combat`, `block` and `attack` all show it. */
#ifndef COMMANDS_MAGIC_RESULT_OUTPUT_H
#define COMMANDS_MAGIC_RESULT_OUTPUT_H

#include "commands/command.h"
#include "magic/search/advice.h"

extern const Option keep_life_option;

arb_status keep_life_read(const Request *request, AdviceOptions *options, Refusal *error);

/* "lethal", or "material -3, life +2". */
void score_print(Out *out, Score score);
void score_add_json(Json *json, const char *key, Score score);

/* The players, the dead and the score, in a few lines. */
void result_print(Out *out, const Position *position, const Result *result);

/* Adds the same to an open object, and what became of each creature. */
void result_add_json(Json *json, const Position *position, const Result *result);

/* "Attack with attacker 1 (2/2).", as a line. */
void choice_print_attackers(Out *out, const Position *position, const Choice *choice);

/* Adds the keys `blocks` and `more_blocks`. */
void choice_add_blocks_json(Json *json, const Position *position, const Choice *choice);

/* Adds those, who attacks, and the result. */
void choice_add_json(Json *json, const Position *position, const Choice *choice);

#endif
