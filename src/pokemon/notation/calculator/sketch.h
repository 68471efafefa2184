/* An encounter while it is being read. A phrase leaves some things to be understood from the move,
 * so nothing is settled until both Pokémon and the move are known. */
#ifndef POKEMON_NOTATION_CALCULATOR_SKETCH_H
#define POKEMON_NOTATION_CALCULATOR_SKETCH_H

#include "core/warnings.h"
#include "pokemon/model/team.h"
#include "pokemon/notation/calculator/phrase.h"

/* A Pokémon by a phrase. If that names no species, it only says how the set stands. */
typedef struct {
    Phrase phrase;
    Set set;
} Mention;

/* An export, a phrase or a bare name. What an export passes over is added to `warnings`, which may
 * be NULL. */
arb_status mention_read(const Dex *dex, Text text, Mention *mention, Warnings *warnings,
                        Refusal *error);

/* It must have one member, which is taken as it stands. */
arb_status mention_of_paste(const Paste *paste, Mention *mention, Warnings *warnings,
                            Refusal *error);

/* Whether it has an export's marks. */
bool is_export(Text text);

static inline Mention mention_of_set(const Set *set) { return (Mention){.set = *set}; }

/* A member of a team, which may be only a name. */
Mention mention_of_member(const Set *set);

/* A set as the rules take it: at their level, and with what its export leaves out. */
Participant participant_of_set(const Dex *dex, const Set *set);

/* For a question with several moves, where a bare "+1" could be to any stat. */
arb_status mention_check_boosts(const Mention *mention, Refusal *error);

/* With no move: a bare boost in its phrase is to Speed. */
Participant participant_at_speed(const Dex *dex, const Mention *mention);

/* The move is that of the attacker's phrase. Nothing is checked yet. */
void encounter_of_mentions(const Dex *dex, const Mention given[ROLE_COUNT], Encounter *encounter,
                           Warnings *warnings);

#endif
