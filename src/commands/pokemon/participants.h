/* A SET operand; and telling which set a Pokémon was taken to have. */
#ifndef COMMANDS_POKEMON_PARTICIPANTS_H
#define COMMANDS_POKEMON_PARTICIPANTS_H

#include "commands/pokemon/common.h"
#include "pokemon/model/battle.h"
#include "pokemon/notation/calculator/mention.h"

/* As setting_read. With no rules given, the first header among the operands sets them. */
arb_status setting_read_for_sets(const Request *request, Setting *setting, Refusal *error);

/* One whose rules no paste's header can change. */
Setting setting_settled(const Setting *setting);

bool word_is_paste(const Setting *setting, const Word *word);

/* An export, a file that holds one, a phrase or a name. */
arb_status operand_read_set(const Setting *setting, size_t operand, Mention *mention,
                            Refusal *error);

/* The same for all the operands together, so that a phrase needs no quotes. */
arb_status operands_read_set(const Setting *setting, Mention *mention, Refusal *error);

void warn_of_stat_points(const Setting *setting, const Set *set);

/* Of that, of what its format forbids, EVs past the limit, and an ability on which the sources
 * differ. */
void warn_of_participant(const Setting *setting, const Participant *participant);

/* Sentences, one a line: which usual set a bare name was given, and an ability that is not known.
 */
void note_participant(Out *notes, const Setting *setting, const Participant *participant,
                      const Active *active);

/* Those of the dex's format that its usual sets leave out. `ids` has room for FORM_END. */
IdList restricted_without_sets(const Dex *dex, Id *ids);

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
