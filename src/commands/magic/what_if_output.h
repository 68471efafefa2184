/* How a choice fares if the opponent holds one of some cards. `player` is the one who is advised.
 */
#ifndef COMMANDS_MAGIC_WHAT_IF_OUTPUT_H
#define COMMANDS_MAGIC_WHAT_IF_OUTPUT_H

#include "core/json.h"
#include "magic/search/what_if/what_if.h"

/* Each does nothing if no card was asked about. */
void what_if_print(Out *out, const WhatIf *what_if, arb_magic_role player);
void what_if_add_json(Json *json, const WhatIf *what_if, arb_magic_role player, bool explain);

#endif
