/* The answer of `pokemon battle`, for people and for programs. */
#ifndef COMMANDS_POKEMON_BATTLE_OUTPUT_H
#define COMMANDS_POKEMON_BATTLE_OUTPUT_H

#include "commands/pokemon/rosters.h"

/* Of two sets, whose choices are first moves; or of two teams, whose choices are members. */
typedef struct {
    Setting setting;
    RoundRobin round;
    bool is_of_teams;
    BattleSolution solution; /* of teams, only its value, table and mixes */
    Out doubts, notes, line; /* sentences, one a line */
} BattleAnswer;

void battle_print_json(Reply *reply, const BattleAnswer *answer);
void battle_print_text(Out *out, const BattleAnswer *answer);

#endif
