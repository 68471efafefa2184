/* The tricks that are played in a combat: when to cast what. `magic combat` can read each sentence.
 */
#ifndef COMMANDS_MAGIC_PLAY_OUTPUT_H
#define COMMANDS_MAGIC_PLAY_OUTPUT_H

#include "core/json.h"
#include "magic/rules/result.h"

/* A line for each that is played in these steps, after the indent. */
void plays_print(Out *out, const Position *position, const Result *result, arb_magic_phase first,
                 arb_magic_phase last, const char *indent);

/* Adds the key `plays` to an open object, if there are any. */
void plays_add_json(Json *json, const Position *position, const Result *result);

#endif
