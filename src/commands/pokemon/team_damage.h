/* The part of a team's report that goes by real damage: the grid against opponents, and the threats
 * among a format's usual sets. */
#ifndef COMMANDS_POKEMON_TEAM_DAMAGE_H
#define COMMANDS_POKEMON_TEAM_DAMAGE_H

#include "commands/pokemon/opponents.h"
#include "commands/pokemon/standing_options.h"
#include "pokemon/search/threats.h"

extern const Option pokemon_threats_option, pokemon_damage_option;

enum { GRID_OPPONENT_LIMIT = 120 };

typedef struct {
    Participant participant;
    int wins;
    Race *races; /* one for each member, which is the first in it */
} GridRow;

typedef struct {
    GridRow *rows;
    size_t count;
    Race *races;
} DamageGrid;

/* Starts as all zeros, and serves one team after another. */
typedef struct {
    const Setting *setting;
    Encounter encounter;
    Participant members[GRID_MEMBER_LIMIT];
    size_t member_count;
    DamageGrid opponents, threats;
    bool wants_threats;
    size_t sets_tried;
    Distribution room;
    Out doubts, notes; /* a sentence on each line */
} TeamDamage;

/* All that could refuse the team, which is of the setting's dex. With no team, only the options. */
arb_status team_damage_check(const Setting *setting, const Team *team, Refusal *error);

/* The opponents have been resolved for that dex. */
arb_status team_damage_work_out(TeamDamage *damage, const Setting *setting, const Team *team,
                                const Opponents *opponents, Refusal *error);

/* If its notes ran out of memory, so does `answer`. */
void team_damage_free(TeamDamage *damage, Out *answer);

/* Each table that it has, with a blank line after it; as CSV, that of the threats if they are
 * wanted. */
void team_damage_print(Out *out, const TeamDamage *damage);

/* The keys `damage`, `threats`, `sets` and `damage_notes`, where it has them. */
void team_damage_add_json(Json *json, const TeamDamage *damage);

#endif
