#include "magic/solve/picks.h"

#include "core/list.h"
#include "magic/solve/brief.h"

bool picks_add(Picks *picks, Pick pick) {
    if (picks->count == picks->capacity) {
        Pick *moved = list_reserve(picks->picks, &picks->capacity, picks->count + 1, sizeof pick);
        if (!moved) return false;
        picks->picks = moved;
    }
    picks->picks[picks->count++] = pick;
    return true;
}

bool picks_offer_all(Defence *defence, bool hopeful) {
    const Assault *assault = defence->brief.assault;
    defence->offered.count = 0;
    for (uint32_t party = 0; party < assault->party_count; party++) {
        const Roster *roster = defence_roster(defence, party);
        uint32_t count = assault->parties[party].count;
        for (uint32_t group = 0; group < roster->count; group++)
            if (!picks_add(&defence->offered, (Pick){party, group, 0, count})) return false;
        if (hopeful && roster->partial &&
            !picks_add(&defence->offered, (Pick){party, GROUP_HOPE, 0, count}))
            return false;
    }
    return true;
}

Goal goal_of_score(const Defence *defence, Score enough) {
    return (Goal){
        TALLY_MATERIAL, TALLY_LIFE, defence->brief.dangers, NEVER, {enough.material, enough.life}};
}

static Group group_of(const Defence *defence, Pick pick) {
    if (pick.group != GROUP_HOPE) return defence_roster(defence, pick.party)->groups[pick.group];
    return party_hope(defence, &defence->brief.assault->parties[pick.party]);
}

/* The rows are the kinds of blocker, the requirements, and each part with a limit below NEVER. */
static void build(Defence *defence, TallyPart cost, const Tally *limits) {
    const Assault *assault = defence->brief.assault;
    Program *program = &defence->program;
    program_clear(program);
    for (size_t kind = 0; kind < assault->blockers->kind_count; kind++)
        program_add_row(program, assault->blockers->kinds[kind].count);
    uint32_t duty_row = defence->duties > 0 ? program_add_row(program, -defence->duties) : 0;
    uint32_t rows[TALLY_COUNT];
    for (size_t part = 0; part < TALLY_COUNT; part++)
        rows[part] =
            limits->of[part] < NEVER ? program_add_row(program, limits->of[part]) : UINT32_MAX;
    for (uint32_t at = 0; at < defence->offered.count; at++) {
        Pick pick = defence->offered.picks[at];
        while (program->family_count <= pick.party && !program->out_of_memory)
            program_add_family(program, assault->parties[program->family_count].count);
        Group group = group_of(defence, pick);
        program_add_offer(program, group.tally.of[cost], at, pick.least, pick.most);
        const Member *members = defence_roster(defence, pick.party)->members + group.first;
        for (size_t member = 0; member < group.size; member++)
            program_add_use(program, members[member].kind, members[member].count);
        if (defence->duties > 0) program_add_use(program, duty_row, -(int64_t)group.duties);
        for (size_t part = 0; part < TALLY_COUNT; part++)
            if (rows[part] != UINT32_MAX)
                program_add_use(program, rows[part], group.tally.of[part]);
    }
}

/* Takes the solution, and keeps on offer only what could be in another that costs as little. */
static bool adopt(Defence *defence, const Solution *solution, Finding *finding) {
    Picks *offered = &defence->offered;
    size_t kept = defence->chosen.count = 0;
    finding->found = true;
    finding->tally = (Tally){{0}};
    for (size_t at = 0; at < offered->count; at++) {
        Pick pick = offered->picks[at];
        if (!solution->hopeless[at]) offered->picks[kept++] = pick;
        if (solution->times[at] == 0) continue;
        pick.least = pick.most = solution->times[at];
        Group group = group_of(defence, pick);
        tally_add(&finding->tally, &group.tally, pick.least);
        if (!picks_add(&defence->chosen, pick)) return false;
    }
    offered->count = kept;
    return true;
}

static arb_status run_stage(Defence *defence, TallyPart cost, const Tally *limits,
                            Solution *solution, Finding *finding, arb_error *error) {
    build(defence, cost, limits);
    arb_status status = program_solve(&defence->program, &defence->scouts->quota, solution, error);
    if (status == ARB_OK && solution->found && !adopt(defence, solution, finding))
        status = FAIL_MEMORY(error);
    finding->finished = solution->finished;
    solution_free(solution);
    return status;
}

static Tally survival_limits(const Defence *defence, unsigned dangers) {
    Tally limits;
    for (TallyPart part = 0; part < TALLY_COUNT; part++)
        limits.of[part] = dangers >> part & 1 ? defence->lethal.of[part] - 1 : NEVER;
    return limits;
}

arb_status picks_price(Defence *defence, Tariff *tariff, arb_error *error) {
    Tally limits = survival_limits(defence, defence->brief.dangers);
    build(defence, TALLY_MATERIAL, &limits);
    return program_price(&defence->program, &defence->scouts->quota, tariff, error);
}

arb_status picks_choose(Defence *defence, Goal goal, Finding *finding, arb_error *error) {
    *finding = (Finding){.bound = {PROGRAM_NO_BOUND, PROGRAM_NO_BOUND}};
    Tally limits = survival_limits(defence, goal.dangers);
    Solution first = {.ceiling = goal.ceiling, .enough = goal.enough[0] - 1};
    TRY(run_stage(defence, goal.first, &limits, &first, finding, error));
    finding->bound[0] = first.bound;
    if (!first.found || !first.finished || first.cost <= first.enough) return ARB_OK;

    limits.of[goal.first] = first.cost;
    Solution second = {.ceiling = finding->tally.of[goal.second] - 1,
                       .enough = first.cost == goal.enough[0] ? goal.enough[1] : PROGRAM_NO_BOUND};
    if (second.ceiling < second.enough) return ARB_OK;
    TRY(run_stage(defence, goal.second, &limits, &second, finding, error));
    finding->bound[1] = least_of(second.bound, finding->tally.of[goal.second]);
    return ARB_OK;
}

void picks_write_plan(const Defence *defence, const Picks *picks, Post *plan) {
    const Lineup *blockers = defence->brief.assault->blockers;
    memset(plan, 0, blockers->creature_count * sizeof *plan);
    uint32_t copy = 0;
    for (size_t index = 0; index < picks->count; index++) {
        const Pick *pick = &picks->picks[index];
        if (index > 0 && pick[-1].party != pick->party) copy = 0;
        const Roster *roster = defence_roster(defence, pick->party);
        const Group *group = &roster->groups[pick->group];
        for (size_t at = group->first; at < group->first + group->size; at++) {
            Member member = roster->members[at];
            Post *post = plan + blockers->kinds[member.kind].first;
            while (post->party) post++;
            for (uint32_t taken = 0; taken < pick->least * member.count; taken++)
                *post++ = (Post){pick->party + 1, copy + taken / member.count};
        }
        if (group->size > 0) copy += pick->least;
    }
}
