/* One Pokémon as it was given, and the participant that it stands for. */
#ifndef POKEMON_NOTATION_CALCULATOR_MENTION_H
#define POKEMON_NOTATION_CALCULATOR_MENTION_H

#include "core/warnings.h"
#include "pokemon/model/team.h"
#include "pokemon/notation/calculator/phrase_reader.h"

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

/* For a question with several moves, where a bare "+1" or "252/0" could be of any stat. */
arb_status mention_check_stats(const Mention *mention, Refusal *error);

/* `in_play` is the stat that a bare boost or bare EVs are of. */
Participant participant_of(const Dex *dex, const Mention *mention, Stat in_play);

/* For a question that has no single move: what is bare is of Speed. */
static inline Participant participant_of_mention(const Dex *dex, const Mention *mention) {
    return participant_of(dex, mention, STAT_SPE);
}

/* What its phrase says of the field, or else implies by naming an ability such as Swift Swim. */
Field field_of_mention(const Dex *dex, const Mention *mention);

/* The same of two. What either says holds over what either implies. */
Field field_of_mentions(const Dex *dex, const Mention mentions[ROLE_COUNT]);

#endif
