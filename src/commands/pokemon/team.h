/* The report on one team, as its printers take it. */
#ifndef COMMANDS_POKEMON_TEAM_H
#define COMMANDS_POKEMON_TEAM_H

#include "commands/pokemon/lists.h"
#include "commands/pokemon/matchup.h"
#include "pokemon/rules/duel.h"
#include "pokemon/rules/forms.h"
#include "pokemon/search/report.h"

typedef struct {
    Setting setting; /* with the team's own generation */
    const Team *team;
    size_t place, team_count; /* the first is from 1 */
    Lists lists;
    bool against; /* the opponents were given */

    Report report;
    Out notes; /* sentences, one a line */
} TeamAnswer;

static inline IdList team_species(const TeamAnswer *answer) {
    return (IdList){answer->report.species, answer->team->member_count};
}

void team_print_text(Out *out, const TeamAnswer *answer);
void team_print_csv(Out *out, const TeamAnswer *answer);
void team_add_json(Json *json, const TeamAnswer *answer);

/* The grid of duels against the opponents given, for people or as CSV. */
void team_print_duels(Out *out, const TeamAnswer *answer);

/* "Sparky (Pikachu)" */
void team_print_member(Out *out, const TeamAnswer *answer, size_t member);

#endif
