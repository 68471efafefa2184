/* The options and the words of advice that looks ahead. `player` is the one who is advised. */
#ifndef COMMANDS_MAGIC_AHEAD_OUTPUT_H
#define COMMANDS_MAGIC_AHEAD_OUTPUT_H

#include "commands/request.h"
#include "core/json.h"
#include "magic/search/advice.h"

extern const Option ahead_option, turns_ahead_option;

arb_status ahead_read(const Request *request, AdviceOptions *options, Refusal *error);

/* A line for what is proven and, unless that decides the game, one for what is estimated. */
void ahead_write_reason(Out *out, const Position *position, const Advice *advice,
                        arb_magic_role player);

/* The later turns of a forced result, and why the advice is not proven. */
void ahead_print_rest(Out *out, const Advice *advice, arb_magic_role player);

/* Adds the key `ahead` to an open object. */
void ahead_add_json(Json *json, const Advice *advice, arb_magic_role player, bool explain);

/* The player's estimated chance to win, which is never shown as certain. */
int prospects_percent(Prospects prospects, arb_magic_role player);

/* "wins on turn 3", or "an estimated 61% chance to win"; and the key `prospects`. */
void prospects_print(Out *out, Prospects prospects, arb_magic_role player);
void prospects_add_json(Json *json, Prospects prospects, arb_magic_role player);

/* Warns if the best choice by the score misses a forced win or walks into a forced loss. */
arb_status warn_of_blunder(const Request *request, const Position *position, const Choice *choice,
                           arb_magic_role player, Refusal *error);

#endif
