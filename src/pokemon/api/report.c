/* The report on a team. */
#include "pokemon/search/report.h"
#include "pokemon/api/released.h"

#include <stdlib.h>

static arb_status import_member(const Dex *dex, const arb_pokemon_member *released, Member *member,
                                Refusal *error) {
    Set *set = &member->set;
    TRY(pokemon_check(dex, ARB_POKEMON_SPECIES, released->battler.pokemon, error));
    TRY(pokemon_import_set(dex, &released->battler, set, error));
    member->tera = released->battler.tera;
    set->tera_type = released->tera_type;
    TRY(pokemon_check_tera(dex, set->tera_type, error));
    if (released->move_count > ARB_POKEMON_MOVE_SLOTS)
        return REFUSE(error, ARB_LIMIT, "too-many-moves", "a member has at most {most} moves",
                      ARB_POKEMON_MOVE_SLOTS);
    for (size_t i = 0; i < released->move_count; i++) {
        TRY(pokemon_check_attack(dex, released->moves[i], error));
        set->moves[set->move_count++] = released->moves[i];
    }
    return ARB_OK;
}

/* Leaves out the names, which no report reads. The caller frees the members either way. */
static arb_status import_team(const arb_pokemon_team *released, Team *team, Refusal *error) {
    TRY(require(released, "the team", error));
    TRY(pokemon_open(import_rules(&released->rules), &team->dex, error));
    size_t count = released->member_count;
    if (count == 0) return REFUSE(error, ARB_ILLEGAL, "empty-team", "the team has no members");
    if (count > ARB_POKEMON_MEMBER_LIMIT)
        return REFUSE(error, ARB_LIMIT, "report-too-large",
                      "a report covers at most {most} members, and this team has {count}",
                      ARB_POKEMON_MEMBER_LIMIT, count);
    TRY(require(released->members, "the array of members", error));
    team->members = calloc(count, sizeof *team->members);
    if (!team->members) return REFUSE_MEMORY(error);
    team->member_count = count;
    for (size_t i = 0; i < count; i++)
        TRY(import_member(&team->dex, &released->members[i], &team->members[i], error));
    return ARB_OK;
}

static void export_report(const Report *report, arb_pokemon_report *released) {
    memset(released, 0, sizeof *released);
    memcpy(released->weak, report->weaknesses.weak, sizeof report->weaknesses.weak);
    memcpy(released->resistant, report->weaknesses.resistant, sizeof report->weaknesses.resistant);
    for (size_t i = 0; i < report->walls.count; i++) released->walls[report->walls.ids[i]] = true;
    for (size_t i = 0; i < report->unanswered.count; i++)
        released->unanswered[report->unanswered.ids[i]] = true;
    released->merit = export_merit(report->merit);
    released->swap_out = report->swap.out;
    released->swap_in = report->swap.in;
    released->swap_merit = export_merit(report->swap.merit);
}

static arb_status report_on(const Team *team, arb_pokemon_list pool, arb_pokemon_list opponents,
                            arb_pokemon_report *released, Refusal *error) {
    ImportedLists lists;
    TRY(pokemon_import_lists(&team->dex, pool, opponents, &lists, error));
    TRY(require(released, "the report", error));
    Report report;
    pokemon_report_on(team, &lists.pool, lists.opponents, &report);
    export_report(&report, released);
    return ARB_OK;
}

arb_status arb_pokemon_report_on(const arb_pokemon_team *team, arb_pokemon_list pool,
                                 arb_pokemon_list opponents, arb_pokemon_report *report,
                                 arb_error *error) {
    Refusal refusal;
    Team own = {0};
    arb_status status = import_team(team, &own, &refusal);
    if (status == ARB_OK) status = report_on(&own, pool, opponents, report, &refusal);
    free(own.members);
    return refusal_export(status, &refusal, error);
}
