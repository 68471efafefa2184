/* Slow and plain: duels and teams straight from their definitions. */
#ifndef TESTS_POKEMON_TWIN_H
#define TESTS_POKEMON_TWIN_H

#include "core/random.h"
#include "pokemon/rules/duel.h"

/* In eighths. */
int twin_score(const Dex *dex, Id attacker, Id target);

arb_pokemon_merit twin_merit(const Dex *dex, arb_pokemon_list team, arb_pokemon_list opponents);
bool twin_better(arb_pokemon_merit one, arb_pokemon_merit other);

/* Any of the generation's Pokémon, forms included, perhaps more than once. */
arb_pokemon_list twin_draw(const Dex *dex, Random *random, Id *ids, size_t count);

/* The dex of rules as the released functions take them. */
Dex twin_dex(arb_pokemon_rules rules);

/* Of any forms, with every third a Mega where the generation has them. */
arb_pokemon_list twin_draw_megas(const Dex *dex, Random *random, Id *ids, size_t count);
size_t twin_count_megas(arb_pokemon_list list);

#endif
