/* The report on one team, as its printers take it. */
#ifndef COMMANDS_POKEMON_TEAM_H
#define COMMANDS_POKEMON_TEAM_H

#include "commands/pokemon/lists.h"
#include "commands/pokemon/matchup.h"
#include "commands/pokemon/team_damage.h"
#include "pokemon/rules/forms.h"
#include "pokemon/search/report.h"

typedef struct {
    Setting setting; /* with the team's own generation */
    const Team *team;
    size_t place, team_count; /* in the paste; the first is from 1 */
    size_t first, last;       /* the places of those that are asked about */
    Lists lists;
    Opponents opponents; /* none unless they were given */
    Generations met_in;  /* those in which a team has met them so far */

    Report report;
    TeamDamage damage;
    Warnings breaches; /* of its format */
    Entrant *members;  /* room for ARB_POKEMON_MEMBER_LIMIT, if there are opponents */
    Out notes;         /* sentences, one a line */
} TeamAnswer;

/* Each member's margin against an opponent, and the first of those with the best. */
typedef struct {
    int margins[ARB_POKEMON_MEMBER_LIMIT];
    size_t send;
    const Battler *send_as; /* NULL if that member stays as it is listed */
} Meeting;

/* Against one of the opponent's forms or, if that is NULL, the worse of them. Either way a member
 * takes the form that it chose without knowing which it would meet. */
void team_meet(const TeamAnswer *answer, const Entrant *opponent, const Contestant *form,
               Meeting *meeting);

/* Whether any member may fight in another form than it is listed in. */
bool team_changes_form(const TeamAnswer *answer);

void team_print_text(Out *out, const TeamAnswer *answer);
void team_print_csv(Out *out, const TeamAnswer *answer);
void team_add_json(Json *json, const TeamAnswer *answer);

/* Their names and sizes. */
void team_add_list(Json *json, const char *key, const Team *teams, size_t count);
void team_print_list(Out *out, const Setting *setting, const Paste *paste);

/* The grid of duels against the opponents given, for people or as CSV. */
void team_print_duels(Out *out, const TeamAnswer *answer);

/* "Sparky (Pikachu)" */
void team_print_member(Out *out, const TeamAnswer *answer, size_t member);

#endif
