#include "pokemon/search/report.h"

#include "pokemon/rules/forms.h"

#include <limits.h>
#include <stdlib.h>

/* In a duel by types alone a member stays in the form that it is named in. */
static Entrant member_entrant(const Team *team, size_t member, const Opposition *opposition) {
    const Member *own = &team->members[member];
    if (!opposition->groups) return entrant_of(&team->dex, &own->set);
    return entrant_fixed(contestant_of(battler_as_named(&team->dex, &own->set, own->tera)));
}

static void find_margins(const Team *team, const Opposition *opposition, BestTwo *margins) {
    for (size_t at = 0; at < opposition->count; at++) margins[at] = (BestTwo){INT_MIN, INT_MIN, 0};
    for (size_t member = 0; member < team->member_count; member++) {
        Entrant ours = member_entrant(team, member, opposition);
        for (size_t at = 0; at < opposition->count; at++) {
            BestTwo *two = &margins[at];
            int margin = opposition_margin(opposition, &ours, at);
            if (margin > two->best) {
                *two = (BestTwo){margin, two->best, member};
            } else if (margin > two->second) {
                two->second = margin;
            }
        }
    }
}

/* All but the walls and the unanswered. False for a team with no members. */
static bool start_report(const Team *team, const Pool *pool, const Opposition *opposition,
                         BestTwo *margins, Report *report) {
    const Dex *dex = &team->dex;
    assert(team_ok(team) && team->member_count <= ARB_POKEMON_MEMBER_LIMIT && pool_ok(dex, pool));
    memset(report, 0, sizeof *report);
    if (team->member_count == 0) return false;
    for (size_t i = 0; i < team->member_count; i++)
        report->species[i] = pokemon_held_form(dex, &team->members[i].set);
    find_margins(team, opposition, margins);
    for (size_t at = 0; at < opposition->count; at++)
        merit_add(&report->merit, margins[at].best, opposition_weight(opposition, at));
    report->swap = pokemon_best_swap(team, opposition, margins, report->merit, pool);
    pokemon_team_weaknesses(team, &report->weaknesses);
    return true;
}

void pokemon_report_on(const Team *team, const Pool *pool, IdList opponents, Report *report) {
    const Dex *dex = &team->dex;
    Groups groups;
    BestTwo margins[TYPING_LIMIT];
    groups_of_list(dex, opponents, &groups);
    if (!start_report(team, pool, &(Opposition){dex, &groups, NULL, groups.count}, margins, report))
        return;
    pool_of_list(opponents, &report->walls);
    for (size_t i = 0; i < report->walls.count; i++) {
        Id id = report->walls.ids[i];
        if (margins[group_of(&groups, pokemon_typing(dex, id))].best <= 0)
            report->unanswered.ids[report->unanswered.count++] = id;
    }
    pokemon_keep_walls(team, &report->walls);
}

static void list_marked(const bool marks[FORM_END], Pool *pool) {
    for (Id id = 1; id < FORM_END; id++)
        if (marks[id]) pool->ids[pool->count++] = id;
}

arb_status pokemon_report_against(const Team *team, const Pool *pool, const Entrant *opponents,
                                  size_t count, Report *report, Refusal *error) {
    BestTwo *margins = calloc(count + 1, sizeof *margins);
    if (!margins) return REFUSE_MEMORY(error);
    bool walls[FORM_END] = {false}, unanswered[FORM_END] = {false};
    bool started = start_report(team, pool, &(Opposition){&team->dex, NULL, opponents, count},
                                margins, report);
    for (size_t at = 0; started && at < count; at++) {
        Id id = entrant_species(&team->dex, &opponents[at]);
        unanswered[id] |= margins[at].best <= 0;
        for (size_t form = 0; form < opponents[at].count; form++)
            walls[id] |= pokemon_is_wall(team, &opponents[at].forms[form].battler);
    }
    list_marked(walls, &report->walls);
    list_marked(unanswered, &report->unanswered);
    free(margins);
    return ARB_OK;
}
