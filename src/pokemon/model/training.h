/* From a set to its stats, and how many EVs or stat points it may have. */
#ifndef POKEMON_MODEL_TRAINING_H
#define POKEMON_MODEL_TRAINING_H

#include "pokemon/model/set.h"

enum { CHAMPIONS_LEVEL = 50, FULL_EVS = 252 };

/* `step` is the fewest that can raise a stat. */
typedef struct {
    int step, per_stat, total;
} Allowance;

Allowance training_allowance(const Dex *dex);

/* "EV" or "stat point" */
const char *training_unit(const Dex *dex);

/* The highest that the format allows, and so that of a set which gives none. */
int training_level(const Dex *dex);

/* In any form of its species. */
int set_stat(const Dex *dex, const Set *set, Id form, Stat stat);

int set_total_evs(const Set *set);

/* Whether a set for another game is trained as only one for Champions would be. */
bool set_seems_of_champions(const Dex *dex, const Set *set);

#endif
