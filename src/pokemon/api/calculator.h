/* The insides of the opaque types of pokemon_damage.h. */
#ifndef POKEMON_API_CALCULATOR_H
#define POKEMON_API_CALCULATOR_H

#include "arbitro/pokemon_damage.h"
#include "core/out.h"
#include "pokemon/api/released.h"
#include "pokemon/notation/calculator/standing.h"
#include "pokemon/rules/battle/assessment.h"

struct arb_pokemon_damage {
    Encounter encounter;
    Assessment assessment;
};

struct arb_pokemon_calculator {
    Dex dex;
    Standing standing;
    Distribution room;
    arb_pokemon_damage last;
    Out text;
};

struct arb_pokemon_fighter {
    Participant participant;
    Field field, named_field; /* that its phrase names or implies, and names outright */
    int edition, level;       /* of its rules */
};

/* Refuses a NULL, and a fighter of other rules. */
arb_status calculator_check_fighter(const arb_pokemon_calculator *calculator,
                                    const arb_pokemon_fighter *fighter, Refusal *error);

/* Ends what was written to `text`. NULL when out of memory. */
const char *calculator_end_text(arb_pokemon_calculator *calculator);

#endif
