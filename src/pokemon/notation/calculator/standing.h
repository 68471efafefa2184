/* How things stand, where that is given apart from the sets: "reflect,gravity", "def-2,spa+1". */
#ifndef POKEMON_NOTATION_CALCULATOR_STANDING_H
#define POKEMON_NOTATION_CALCULATOR_STANDING_H

#include "pokemon/model/encounter.h"

#define ITEM_GIVEN_AS_NONE ((Id)0xFFFF)
enum { GIVEN_AS_NONE = 0xFF }; /* of a status or a Tera type */

/* Zeros leave a participant as it is. */
typedef struct {
    Conditions conditions;
    Boosts boosts;
    uint8_t staged, trained; /* the sets of stages that it gives even if they are 0, and of EVs */
    uint8_t evs[STAT_COUNT];
    Nature nature;
    Id ability, item;
    uint16_t hp;
    uint8_t hp_percent, status, allies_fainted, level;
    Type tera;
} SideStanding;

typedef struct {
    SideStanding sides[ROLE_COUNT];
    Field field, cleared;
    bool on_entry;
} Standing;

/* Whose a condition is when no side is named. The second is for questions with no single attacker,
 * where the asker's own side is kept as ATTACKING. */
typedef enum { SIDES_BY_ROLE, SIDES_OWN_AND_OTHER } Sides;

/* Words between commas. "attacker-" and "defender-", or else "other-", may come before a condition.
 */
arb_status standing_read_field(Text text, Sides sides, Standing *standing, Refusal *error);

/* One of the field's effects from `first` to before `end`. `what` is such as "weather". */
arb_status standing_read_effect(Text text, FieldEffect first, FieldEffect end, const char *what,
                                Standing *standing, Refusal *error);

arb_status standing_read_boosts(Text text, SideStanding *side, Refusal *error);
arb_status standing_read_evs(Text text, SideStanding *side, Refusal *error); /* "252 HP / 4 Def" */
arb_status standing_read_nature(Text text, SideStanding *side, Refusal *error);
arb_status standing_read_status(Text text, SideStanding *side, Refusal *error);

/* Points, or a share such as "50%". */
arb_status standing_read_hp(Text text, SideStanding *side, Refusal *error);

/* Refuses what the generation does not have. */
arb_status standing_check(const Dex *dex, const Standing *standing, Refusal *error);

void standing_apply_side(const Dex *dex, const SideStanding *side, Participant *participant);

static inline Field standing_field(const Standing *standing, Field field) {
    return field_joined(field & ~standing->cleared, standing->field);
}

void standing_apply(const Standing *standing, Encounter *encounter);

#endif
