/* A question about damage as it is asked: two sets, how things stand, and a move. */
#ifndef POKEMON_MODEL_ENCOUNTER_H
#define POKEMON_MODEL_ENCOUNTER_H

#include "core/numbers.h"
#include "pokemon/model/conditions.h"
#include "pokemon/model/usual.h"

enum { ALLY_LIMIT = 5, HIT_LIMIT = 10, POWER_LIMIT = 5050, TENTHS = 10 };

typedef enum {
    GIVEN_AS_EXPORT,
    GIVEN_AS_PHRASE, /* which leaves out whatever did not bear on its own line */
    GIVEN_AS_NAME,   /* the set is a usual one, or else a plain one */
} Given;

/* A set, and how it stands. */
typedef struct {
    Set set;
    Given given;
    const UsualSource *source; /* of a usual set */
    Conditions conditions;
    Boosts boosts;
    uint16_t hp;        /* in points; 0 for none given */
    uint8_t hp_percent; /* likewise */
    bool holds_nothing; /* that was said outright */
    bool enters;        /* its ability acts first, even if the other's does not */
    Type tera;          /* what it has Terastallized to */
    uint8_t status, allies_fainted;
    uint8_t boosted_stat; /* if Protosynthesis or Quark Drive acts: 0 for its highest, and
                             STAT_COUNT for one not in play */
} Participant;

/* Generation 1 has one Special stat, so a stage of either half is of both. */
static inline void boosts_share_special(Boosts *boosts) {
    if (!boosts->at[STAT_SPA]) boosts->at[STAT_SPA] = boosts->at[STAT_SPD];
    if (!boosts->at[STAT_SPD]) boosts->at[STAT_SPD] = boosts->at[STAT_SPA];
}

static inline int participant_hp(const Participant *participant, int most) {
    if (participant->hp) return (int)least_of(participant->hp, most);
    return participant->hp_percent ? (int)most_of(most * participant->hp_percent / 100, 1) : most;
}

/* A move, and what is said of its use. Zeros leave each to the rules. */
typedef struct {
    Attack attack;
    uint16_t power;   /* in tenths, after the move's own changes to it, as a calculator shows it */
    uint8_t category; /* of a Z-Move or a Max Move */
    uint8_t hits;
    bool critical;
} Play;

typedef struct {
    Dex dex;
    Participant sides[ROLE_COUNT];
    Field field;
    bool on_entry; /* abilities such as Intimidate act first */
    Play play;
} Encounter;

static inline Field field_of_format(const Dex *dex) {
    return dex->rules.format && dex->rules.format->doubles ? FIELD_OF(FIELD_DOUBLES) : 0;
}

#endif
