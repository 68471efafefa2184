/* Checking an encounter, and making a Z-Move or a Max Move of its move. */
#ifndef POKEMON_RULES_BATTLE_PLAYS_H
#define POKEMON_RULES_BATTLE_PLAYS_H

#include "pokemon/model/encounter.h"
#include "pokemon/rules/battle/rows/rule.h"

/* Its first row at the hook with that verb, and with that amount unless this is negative; or NULL.
 */
const Rule *row_of(const Dex *dex, Origin origin, Hook hook, Verb verb, int amount);

static inline bool move_grants(const Dex *dex, Id move, Property property) {
    return row_of(dex, (Origin){FROM_MOVE, move}, HOOK_PASSIVE, ACT_GRANT, (int)property);
}

static inline bool is_damaging(const Dex *dex, Id move) {
    return pokemon_move_era(dex, move)->category != CATEGORY_STATUS;
}

/* `set` has a bit for each of the terms that is wanted. */
arb_status check_terms(const Dex *dex, const Term *terms, uint64_t set, Refusal *error);

/* All but the move: what the generation lacks, and HP above the greatest. */
/* The weather or terrain that an ability brings, or needs if it is to change a stat or a power. */
Field field_of_ability(const Dex *dex, Id ability);

arb_status participant_check(const Dex *dex, const Participant *participant, Refusal *error);
arb_status encounter_check_standing(const Encounter *encounter, Refusal *error);

/* Checks the move, makes a Max Move of it if its user has Dynamaxed, and drops a stated power that
 * the rules would give anyway, so that later uses may have another. */
arb_status encounter_settle_play(Encounter *encounter, Refusal *error);

/* The move has been checked. */
arb_status play_make_z(Encounter *encounter, Refusal *error);

/* Whether the attacker's crystal is for this move. */
bool play_fits_crystal(const Encounter *encounter);

#endif
