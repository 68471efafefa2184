/* From a question to the battle that it describes, just before the first move. */
#ifndef POKEMON_RULES_BATTLE_OPENING_H
#define POKEMON_RULES_BATTLE_OPENING_H

#include "pokemon/rules/battle/referee.h"

/* The form that it takes on Terastallizing, which for most is the one that it has. */
Id tera_form(Id form, Type tera);

/* In the form that its item or its Tera type gives it, with nothing having acted yet. */
Active active_as_given(const Dex *dex, const Participant *participant);

Battle battle_as_given(const Encounter *encounter);

/* Opens the referee on the battle as it is `given`, which is worked out anew if that is NULL. `log`
 * may be NULL. The target may have fainted to a hazard, unless the battle is `undying`. */
void battle_open(Referee *referee, const Encounter *encounter, const Battle *given,
                 Findings *findings, Log *log, bool undying);

#endif
