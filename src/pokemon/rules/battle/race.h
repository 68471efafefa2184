/* Who moves first; and two Pokémon trading their best hits until one faints. */
#ifndef POKEMON_RULES_BATTLE_RACE_H
#define POKEMON_RULES_BATTLE_RACE_H

#include "pokemon/rules/battle/assessment.h"

typedef struct {
    int speeds[ROLE_COUNT];
    int order; /* as turn_order gives it */
    Active sides[ROLE_COUNT];
    uint8_t stats_read[ROLE_COUNT];
    Field field;
    Findings findings;
} Speeds;

/* The encounter's move is not looked at. `log`, which may be NULL, gets each side's factors. */
void speeds_of(const Encounter *encounter, int attacker_priority, int defender_priority, Log *log,
               Speeds *speeds);

/* For asking of one Pokémon's speed: it meets a copy of itself that has no ability or item. */
Encounter encounter_alone(const Dex *dex, const Participant *participant, Field field);

/* The same two, with the other as the attacker and no move. */
Encounter encounter_reversed(const Encounter *encounter);

/* The move of a set that knocks out soonest, as likely as not, if each use hits. */
typedef struct {
    Encounter encounter; /* its move is 0 if none does damage */
    Assessment assessment;
    int uses; /* MOST_USES + 1 for none */
} BestHit;

typedef struct {
    BestHit hits[ROLE_COUNT];
    Speeds speeds;   /* with those moves' priorities */
    Findings doubts; /* of all their moves, since one that was passed over may be the best */
    int outcome;     /* above 0 if the first wins the race, below if the second does */
} Race;

arb_status race_of(const Encounter *encounter, Distribution *room, Race *race, Refusal *error);

#endif
