/* Printing a player's choice, and the facts behind it. */
#ifndef COMMANDS_BRISCOLA_BEST_H
#define COMMANDS_BRISCOLA_BEST_H

#include "briscola/search/player/choose.h"
#include "briscola/search/player/facts.h"
#include "commands/briscola/common.h"

extern const Command briscola_best_command;

/* A chance out of ARB_CERTAIN, as "62.5%". Only a certainty is shown as 0% or 100%. */
void briscola_print_chance(Out *out, int chance);

/* The same, or "a draw" for a certain one. */
void briscola_print_prospect(Out *out, int chance, bool draw);
Said said_prospect(int chance, bool draw);

/* The swap or two that a choice begins with, with no newline. */
void briscola_print_swap(const Observation *seen, Out *out);

/* Why a big trump is spent where a smaller one takes the trick, with no newline. False, with
 * nothing printed, for any other choice. */
bool briscola_print_reason(const Observation *seen, const Choice *choice, Out *out);

/* A sentence for each fact. */
void briscola_print_facts(const Observation *seen, const Facts *facts, Out *out);

/* Adds the same sentences as `notes`, after any reason, and their figures as `facts`. */
void briscola_json_facts(const Observation *seen, const Facts *facts, Text reason, Json *json);

#endif
