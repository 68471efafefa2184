/* A SET operand; and telling which set a Pokémon was taken to have. */
#ifndef COMMANDS_POKEMON_PARTICIPANTS_H
#define COMMANDS_POKEMON_PARTICIPANTS_H

#include "commands/pokemon/common.h"
#include "pokemon/model/battle.h"
#include "pokemon/notation/calculator/sketch.h"

/* An export, a file that holds one, a phrase or a name. */
arb_status operand_read_set(const Setting *setting, size_t operand, Mention *mention,
                            Refusal *error);

/* The same for all the operands together, so that a phrase needs no quotes. */
arb_status operands_read_set(const Setting *setting, Mention *mention, Refusal *error);

/* Of what its format forbids, EVs past the limit, and an ability on which the sources differ. */
void warn_of_participant(const Setting *setting, const Participant *participant);

/* Sentences, one a line: which usual set a bare name was given, and an ability that is not known.
 */
void note_participant(Out *notes, const Setting *setting, const Participant *participant,
                      const Active *active);

/* A sentence on where the dex's usual sets are from. */
void say_usual_sources(Out *notes, const Dex *dex);

/* "generation 9 OU" */
void print_source(Out *out, const UsualSource *source);

/* In an object that is open. `active` is how it stands in the battle. */
void json_add_participant_keys(Json *json, const Setting *setting, const Participant *participant,
                               const Active *active);
void json_add_participant(Json *json, const char *key, const Setting *setting,
                          const Participant *participant, const Active *active);

/* By the stats' names in lower case. */
void json_add_evs(Json *json, const char *key, const uint8_t evs[STAT_COUNT]);

#endif
