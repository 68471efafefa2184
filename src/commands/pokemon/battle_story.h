/* A line of play, in words. */
#ifndef COMMANDS_POKEMON_BATTLE_STORY_H
#define COMMANDS_POKEMON_BATTLE_STORY_H

#include "commands/pokemon/common.h"
#include "pokemon/search/battle/solve.h"

/* Its species, and in a mirror match which of the two it is. */
void print_combatant(Out *out, const Setting *setting, const OneOnOne *question, Side side);

/* One line of text for the entry if anything happens then, one for each turn, and one for the end.
 */
void say_line(Out *lines, const Setting *setting, const OneOnOne *question, const Line *line);

#endif
