/* The report on a team: its weak points, what its moves miss, and the swap that helps most. */
#include "pokemon/hit.h"
#include "pokemon/pool.h"

typedef arb_pokemon_member Member;
typedef arb_pokemon_team Team;
typedef arb_pokemon_report Report;

static arb_status check_team(const Dex *dex, const Team *team, Refusal *error) {
    if (team->member_count == 0)
        return REFUSE(error, ARB_ILLEGAL, "empty-team", "the team has no members");
    if (team->member_count > ARB_POKEMON_MEMBER_LIMIT)
        return REFUSE(error, ARB_LIMIT, "report-too-large",
                      "a report covers at most {most} members, and this team has {count}",
                      ARB_POKEMON_MEMBER_LIMIT, team->member_count);
    for (const Member *member = team->members; member < team->members + team->member_count;
         member++) {
        TRY(pokemon_check(dex, ARB_POKEMON_SPECIES, member->battler.pokemon, error));
        TRY(pokemon_check_battler(dex, &member->battler, error));
        TRY(pokemon_check_battler(dex, &(Battler){.tera = member->tera_type}, error));
        if (member->move_count > ARB_POKEMON_MOVE_SLOTS)
            return REFUSE(error, ARB_LIMIT, "too-many-moves", "a member has at most {most} moves",
                          ARB_POKEMON_MOVE_SLOTS);
        for (size_t i = 0; i < member->move_count; i++)
            TRY(pokemon_check_attack(dex, member->moves[i], error));
    }
    return ARB_OK;
}

static void count_weaknesses(const Dex *dex, const Member *member, Report *report) {
    Battler forms[2];
    size_t count = pokemon_battle_forms(dex, member->battler, forms);
    for (Type type = 1; type <= dex->last_type; type++) {
        int first = multiplier_sign(pokemon_taken(dex, type, &forms[0]));
        int last = multiplier_sign(pokemon_taken(dex, type, &forms[count - 1]));
        report->weak[type] += first > 0 || last > 0;
        report->resistant[type] += first < 0 && last < 0;
    }
}

/* ---- Coverage ---- */

static bool lands(const Dex *dex, Attack attack, const Battler *user, const Battler *target) {
    if (attack.move && (pokemon_move_era(dex, attack.move)->traits & (IS_STATUS | IS_ONE_HIT)))
        return false;
    return multiplier_sign(pokemon_strike(dex, attack, user, target, NULL)) >= 0;
}

static bool form_hits(const Dex *dex, const Member *member, const Battler *user,
                      const Battler *target) {
    for (int i = 0; member->move_count == 0 && i < 2 && user->types[i]; i++)
        if (lands(dex, (Attack){0, user->types[i]}, user, target)) return true;
    for (size_t i = 0; i < member->move_count; i++) {
        Attack attack = member->moves[i], tera_blast = {MOVE_TERA_BLAST, member->tera_type};
        if (lands(dex, attack, user, target)) return true;
        if (attack.move == MOVE_TERA_BLAST && lands(dex, tera_blast, user, target)) return true;
    }
    return false;
}

/* Clears the wall of each opponent that the member hits for neutral or better. */
static void break_walls(const Dex *dex, const Member *member, Report *report) {
    Battler forms[2];
    size_t count = pokemon_battle_forms(dex, member->battler, forms);
    for (Id id = 1; id < FORM_END; id++) {
        if (!report->walls[id]) continue;
        Battler target = pokemon_settle(dex, (Battler){.pokemon = id});
        for (size_t i = 0; i < count && report->walls[id]; i++)
            report->walls[id] = !form_hits(dex, member, &forms[i], &target);
    }
}

/* ---- Duels ---- */

/* Against one typing: the team's best margin, who has it, and the best without that member. */
typedef struct {
    int best, second;
    size_t member;
} Lead;

static Lead lead_against(const Dex *dex, const Team *team, Typing opponent) {
    Lead lead = {-WIDEST_MARGIN, -WIDEST_MARGIN, 0};
    for (size_t i = 0; i < team->member_count; i++) {
        Id member = pokemon_settle(dex, team->members[i].battler).pokemon;
        int margin = pokemon_margin(dex, pokemon_typing(dex, member), opponent);
        if (margin > lead.best) {
            lead = (Lead){margin, lead.best, i};
        } else if (margin > lead.second) {
            lead.second = margin;
        }
    }
    return lead;
}

static void add_to_merit(Merit *merit, int margin, int opponents) {
    merit->answered += (margin > 0) * opponents;
    merit->margin += margin * opponents;
}

static void try_newcomer(const Dex *dex, const Team *team, const Groups *opponents,
                         const Lead *leads, Id newcomer, Report *report) {
    int margins[TYPING_LIMIT];
    for (size_t g = 0; g < opponents->count; g++)
        margins[g] = pokemon_margin(dex, pokemon_typing(dex, newcomer), opponents->typings[g]);
    for (size_t out = 0; out < team->member_count; out++) {
        Merit merit = {0};
        for (size_t g = 0; g < opponents->count; g++) {
            int rest = leads[g].member == out ? leads[g].second : leads[g].best;
            add_to_merit(&merit, margins[g] > rest ? margins[g] : rest, opponents->sizes[g]);
        }
        if (!merit_better(merit, report->swap_merit)) continue;
        report->swap_out = out;
        report->swap_in = newcomer;
        report->swap_merit = merit;
    }
}

static void find_swap(const Dex *dex, const Team *team, Pool *pool, const Groups *opponents,
                      const Lead *leads, Report *report) {
    Groups tried = {0};
    report->swap_merit = report->merit;
    pokemon_sort_by_stats(dex, pool);
    for (size_t i = 0; i < pool->count; i++)
        if (tried.sizes[pokemon_group_add(&tried, pokemon_typing(dex, pool->ids[i]))] == 1)
            try_newcomer(dex, team, opponents, leads, pool->ids[i], report);
}

arb_status pokemon_report_on(const arb_pokemon_team *team, arb_pokemon_list pool,
                             arb_pokemon_list opponents, arb_pokemon_report *report,
                             Refusal *error) {
    Dex dex;
    Pool newcomers;
    Groups groups;
    TRY(pokemon_open(&team->rules, &dex, error));
    TRY(check_team(&dex, team, error));
    TRY(pokemon_gather(&dex, pool, &newcomers, error));
    TRY(pokemon_group(&dex, opponents, &groups, error));
    memset(report, 0, sizeof *report);

    Lead leads[TYPING_LIMIT] = {{0}};
    for (size_t g = 0; g < groups.count; g++) {
        leads[g] = lead_against(&dex, team, groups.typings[g]);
        add_to_merit(&report->merit, leads[g].best, groups.sizes[g]);
    }
    for (size_t i = 0; i < list_size(&dex, opponents); i++) {
        Id id = list_at(opponents, i);
        report->unanswered[id] = leads[group_of(&groups, pokemon_typing(&dex, id))].best <= 0;
        report->walls[id] = true;
    }
    for (size_t i = 0; i < team->member_count; i++) {
        count_weaknesses(&dex, &team->members[i], report);
        break_walls(&dex, &team->members[i], report);
    }
    find_swap(&dex, team, &newcomers, &groups, leads, report);
    return ARB_OK;
}

arb_status arb_pokemon_report_on(const arb_pokemon_team *team, arb_pokemon_list pool,
                                 arb_pokemon_list opponents, arb_pokemon_report *report,
                                 arb_error *error) {
    Refusal refusal;
    return refusal_export(pokemon_report_on(team, pool, opponents, report, &refusal), &refusal,
                          error);
}
