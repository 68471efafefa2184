/* Seeded encounters that lean on whatever has rows. */
#ifndef TESTS_POKEMON_ENCOUNTERS_H
#define TESTS_POKEMON_ENCOUNTERS_H

#include "core/random.h"
#include "pokemon/model/encounter.h"

Participant any_participant(Random *random, const Dex *dex);

/* Its move has been settled. */
Encounter any_encounter(Random *random, Rules rules);

#endif
