/* A team against the chart, with abilities and items counted: what it takes, and what it hits. */
#ifndef POKEMON_RULES_COVERAGE_H
#define POKEMON_RULES_COVERAGE_H

#include "pokemon/model/battler.h"
#include "pokemon/model/pool.h"
#include "pokemon/model/team.h"

typedef struct {
    /* How many members take more, and less, than neutral damage. One that can change form counts
     * as the worse of its two. */
    int weak[TYPE_END], resistant[TYPE_END];
    Type shared[TYPE_END]; /* that two or more members are weak to, the worst first */
    size_t shared_count;
} Weaknesses;

void pokemon_team_weaknesses(const Team *team, Weaknesses *weaknesses);

/* Drops from `walls` each that a member hits for neutral or better. A member with no moves attacks
 * with its own types. */
void pokemon_keep_walls(const Team *team, Pool *walls);

/* The same question of one opponent, as it stands. */
bool pokemon_is_wall(const Team *team, const Battler *opponent);

#endif
