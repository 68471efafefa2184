/* The report on one team, as its printers take it. */
#ifndef COMMANDS_POKEMON_TEAM_H
#define COMMANDS_POKEMON_TEAM_H

#include "commands/pokemon/lists.h"
#include "commands/pokemon/matchup.h"

typedef struct {
    Setting setting; /* with the team's own generation */
    const Team *team;
    size_t place, team_count; /* the first is from 1 */
    Field field;
    bool against; /* the opponents were given */

    arb_pokemon_report report;
    Id duellists[ARB_POKEMON_MEMBER_LIMIT]; /* each member's form at the start of a battle */
    Pool walls, unanswered;
    Type shared[TYPE_END]; /* that two or more members are weak to, the worst first */
    size_t shared_count;
    Out notes; /* sentences, one a line */
} Survey;

static inline arb_pokemon_list survey_duellists(const Survey *survey) {
    return (arb_pokemon_list){survey->duellists, survey->team->member_count};
}

void survey_print_text(Out *out, const Survey *survey);
void survey_print_csv(Out *out, const Survey *survey);
void survey_add_json(Json *json, const Survey *survey);

/* The grid of duels against the opponents given, for people or as CSV. */
void survey_print_duels(Out *out, const Survey *survey);

/* "Sparky (Pikachu)" */
void survey_print_member(Out *out, const Survey *survey, size_t member);

#endif
