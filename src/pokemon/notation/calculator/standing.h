/* How things stand, where that is given apart from the sets: "reflect,gravity", "def-2,spa+1". */
#ifndef POKEMON_NOTATION_CALCULATOR_STANDING_H
#define POKEMON_NOTATION_CALCULATOR_STANDING_H

#include "pokemon/model/encounter.h"

#define ITEM_GIVEN_AS_NONE ((Id)0xFFFF)

/* Zeros leave a participant as it is. */
typedef struct {
    Conditions conditions;
    Boosts boosts;
    Id ability, item;
    uint16_t hp;
    uint8_t hp_percent, status, allies_fainted, level;
    Type tera;
} SideStanding;

typedef struct {
    SideStanding sides[ROLE_COUNT];
    Field field;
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
arb_status standing_read_status(Text text, SideStanding *side, Refusal *error);

/* Points, or a share such as "50%". */
arb_status standing_read_hp(Text text, SideStanding *side, Refusal *error);

void standing_apply_side(const Dex *dex, const SideStanding *side, Participant *participant);

/* `first` is the role in the encounter of the standing's ATTACKING side. */
void standing_apply(const Standing *standing, Role first, Encounter *encounter);

#endif
