/* --explain for damage: the referee's log in words. */
#ifndef COMMANDS_POKEMON_DAMAGE_STORY_H
#define COMMANDS_POKEMON_DAMAGE_STORY_H

#include "commands/pokemon/common.h"
#include "pokemon/model/encounter.h"

/* Each modifier of the first use in order, and then how it goes with the lowest and highest rolls.
 */
void print_damage_story(Out *out, const Setting *setting, const Encounter *encounter);

/* The keys `steps`, `lowest` and `highest`. */
void json_add_damage_story(Json *json, const Setting *setting, const Encounter *encounter);

/* To three places: "1.3", "0.667". */
void print_factor(Out *out, int64_t numerator, int64_t denominator);

#endif
