/* A Pokémon's place among the speeds of others. */
#ifndef POKEMON_SEARCH_SPEED_TIERS_H
#define POKEMON_SEARCH_SPEED_TIERS_H

#include "pokemon/rules/battle/race.h"

typedef struct {
    Participant participant;
    Id form;
    int speed;
    int order; /* above 0 if the asker's own Pokémon moves before it */
} Tier;

typedef struct {
    int speed;
    size_t before, ties, after; /* how many of the others it moves before, and so on */
} Placing;

/* The encounter's attacker is the asker's own. Its defender stands in while that one's speed is
 * found, and has conditions that each tier is given. Fills in each tier, whose participant is set.
 */
Placing tiers_place(const Encounter *encounter, Tier *tiers, size_t count);

/* Puts them in the order in which they move, and keeps one of each form and speed. Returns how many
 * are left. */
size_t tiers_sort(const Encounter *encounter, Tier *tiers, size_t count);

#endif
