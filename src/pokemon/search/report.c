#include "pokemon/search/report.h"

#include "pokemon/rules/duel.h"
#include "pokemon/rules/forms.h"

/* `distinct` is the opponents, each once. */
static void judge_duels(const Dex *dex, IdList team, const Groups *opponents, const Pool *distinct,
                        Report *report) {
    bool answered[TYPING_LIMIT] = {false};
    for (size_t g = 0; g < opponents->count; g++) {
        int margin = pokemon_answer(dex, team, opponents->typings[g]).margin;
        merit_add(&report->merit, margin, opponents->sizes[g]);
        answered[g] = margin > 0;
    }
    for (size_t i = 0; i < distinct->count; i++)
        if (!answered[group_of(opponents, pokemon_typing(dex, distinct->ids[i]))])
            report->unanswered.ids[report->unanswered.count++] = distinct->ids[i];
}

void pokemon_report_on(const Team *team, const Pool *pool, IdList opponents, Report *report) {
    const Dex *dex = &team->dex;
    assert(team_ok(team) && team->member_count <= ARB_POKEMON_MEMBER_LIMIT && pool_ok(dex, pool));
    memset(report, 0, sizeof *report);
    if (team->member_count == 0) return;

    IdList members = {report->species, team->member_count};
    for (size_t i = 0; i < members.count; i++)
        report->species[i] = pokemon_held_form(dex, &team->members[i].set);
    Groups groups;
    Pool distinct;
    groups_of_list(dex, opponents, &groups);
    pool_of_list(opponents, &distinct);
    judge_duels(dex, members, &groups, &distinct, report);
    report->swap = pokemon_best_swap(dex, members, report->merit, pool, &groups);
    pokemon_team_weaknesses(team, &report->weaknesses);
    report->walls = distinct;
    pokemon_keep_walls(team, &report->walls);
}
