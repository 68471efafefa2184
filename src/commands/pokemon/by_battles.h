/* `rank --battles` and `counters --battles`: real sets, by solved one-on-one battles. */
#ifndef COMMANDS_POKEMON_BY_BATTLES_H
#define COMMANDS_POKEMON_BY_BATTLES_H

#include "commands/pokemon/rosters.h"

extern const Option pokemon_battles_option;

#define BY_BATTLES_OPTIONS &pokemon_battles_option, BATTLE_OPTIONS

/* For a request without --battles, which those options need. */
arb_status refuse_battle_options(const Request *request, Refusal *error);

arb_status rank_by_battles(const Request *request, Reply *reply, Refusal *error);
arb_status counter_by_battles(const Request *request, Reply *reply, Refusal *error);

#endif
