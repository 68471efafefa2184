#include "magic/search/blocks/master.h"

#include "core/list.h"
#include "core/program/branch_and_bound.h"
#include "core/program/duals.h"
#include "magic/search/blocks/bounds.h"

#include <stdlib.h>

bool picks_add(Picks *picks, Pick pick) {
    if (picks->count == picks->capacity) {
        Pick *moved = list_reserve(picks->picks, &picks->capacity, picks->count + 1, sizeof pick);
        if (!moved) return false;
        picks->picks = moved;
    }
    picks->picks[picks->count++] = pick;
    return true;
}

bool master_list_all(BlockSearch *search) {
    const Attack *attack = search->problem.attack;
    search->listed.count = 0;
    for (uint32_t band = 0; band < attack->band_count; band++) {
        const GroupPool *pool = search_pool(search, band);
        uint32_t count = attack->bands[band].count;
        for (uint32_t group = 0; group < pool->count; group++)
            if (!picks_add(&search->listed, (Pick){band, group, 0, count})) return false;
    }
    return true;
}

Goal goal_of_score(const BlockSearch *search, Score enough) {
    return (Goal){
        TALLY_MATERIAL, TALLY_LIFE, search->problem.dangers, NEVER, {enough.material, enough.life}};
}

static Group group_of(const BlockSearch *search, Pick pick) {
    return search_pool(search, pick.band)->groups[pick.group];
}

int64_t pick_blockers(const BlockSearch *search, Pick pick) {
    const GroupPool *pool = search_pool(search, pick.band);
    const Group *group = &pool->groups[pick.group];
    int64_t blockers = 0;
    for (size_t at = group->first; at < group->first + group->size; at++)
        blockers += pool->members[at].count;
    return blockers;
}

void master_build(BlockSearch *search, TallyPart cost, const Tally *limits, int64_t most_blockers) {
    const Attack *attack = search->problem.attack;
    Program *program = &search->program;
    program_clear(program);
    for (size_t kind = 0; kind < attack->blockers->kind_count; kind++)
        program_add_row(program, attack->blockers->kinds[kind].count);
    uint32_t requirement_row =
        search->requirements > 0 ? program_add_row(program, -search->requirements) : 0;
    uint32_t rows[TALLY_COUNT];
    for (size_t part = 0; part < TALLY_COUNT; part++)
        rows[part] =
            limits->of[part] < NEVER ? program_add_row(program, limits->of[part]) : UINT32_MAX;
    uint32_t blocker_row = most_blockers < NEVER ? program_add_row(program, most_blockers) : 0;
    for (uint32_t at = 0; at < search->listed.count; at++) {
        Pick pick = search->listed.picks[at];
        while (program->set_count <= pick.band && !program->out_of_memory)
            program_add_set(program, attack->bands[program->set_count].count);
        Group group = group_of(search, pick);
        program_add_column(program, group.tally.of[cost], at, pick.least, pick.most);
        if (group.kills) program_mark_column(program);
        const Member *members = search_pool(search, pick.band)->members + group.first;
        for (size_t member = 0; member < group.size; member++)
            program_add_entry(program, members[member].kind, members[member].count);
        if (most_blockers < NEVER)
            program_add_entry(program, blocker_row, pick_blockers(search, pick));
        if (search->requirements > 0)
            program_add_entry(program, requirement_row, -(int64_t)group.requirements);
        for (size_t part = 0; part < TALLY_COUNT; part++)
            if (rows[part] != UINT32_MAX)
                program_add_entry(program, rows[part], group.tally.of[part]);
    }
}

/* Takes the solution, and keeps listed only what could be in another that costs as little. */
static bool adopt(BlockSearch *search, const Solution *solution, MasterResult *master) {
    Picks *listed = &search->listed;
    size_t kept = search->chosen.count = 0;
    master->found = true;
    master->tally = (Tally){{0}};
    for (size_t at = 0; at < listed->count; at++) {
        Pick pick = listed->picks[at];
        if (!solution->excluded[at]) listed->picks[kept++] = pick;
        if (solution->times[at] == 0) continue;
        pick.least = pick.most = solution->times[at];
        Group group = group_of(search, pick);
        tally_add(&master->tally, &group.tally, pick.least);
        if (!picks_add(&search->chosen, pick)) return false;
    }
    listed->count = kept;
    return true;
}

static arb_status run_stage(BlockSearch *search, TallyPart cost, const Tally *limits,
                            Solution *solution, MasterResult *master, Refusal *error) {
    master_build(search, cost, limits, NEVER);
    arb_status status =
        program_solve(&search->program, &search->evaluators->quota, solution, error);
    if (status == ARB_OK && solution->found && !adopt(search, solution, master))
        status = REFUSE_MEMORY(error);
    master->finished = solution->finished;
    solution_free(solution);
    return status;
}

Tally survival_limits(const BlockSearch *search, unsigned dangers) {
    Tally limits;
    for (TallyPart part = 0; part < TALLY_COUNT; part++)
        limits.of[part] = dangers >> part & 1 ? search->lethal.of[part] - 1 : NEVER;
    return limits;
}

/* Makes them small enough that no group, listed or not, takes a sum of charges past the limit. */
static void shrink_duals(const BlockSearch *search, Duals *duals) {
    const Program *program = &search->program;
    double reach = attack_reach(search->problem.attack), most = (double)duals->scale * reach;
    for (size_t row = 0; row < program->row_count; row++)
        most += (double)duals->rows[row] * (reach + magnitude((double)program->limits[row]));
    int shift = 0;
    for (; most > (double)CHARGE_LIMIT / 2 && shift < 63; most /= 2) shift++;
    duals->scale >>= shift;
    for (size_t row = 0; row < program->row_count; row++) duals->rows[row] >>= shift;
}

static void read_duals(const BlockSearch *search, const Duals *duals, const Tally *limits,
                       Prices *prices) {
    size_t row = search->problem.attack->blockers->kind_count;
    memcpy(prices->blockers, duals->rows, row * sizeof *duals->rows);
    prices->requirement = search->requirements > 0 ? duals->rows[row++] : 0;
    for (size_t part = 0; part < TALLY_COUNT; part++)
        prices->parts.of[part] = limits->of[part] < NEVER ? duals->rows[row++] : 0;
    prices->scale = duals->scale;
    prices->refund = 0;
    while (row-- > 0) prices->refund += duals->rows[row] * search->program.limits[row];
}

arb_status master_price(BlockSearch *search, TallyPart cost, const Tally *limits, Prices *prices,
                        Refusal *error) {
    if (!master_list_all(search)) return REFUSE_MEMORY(error);
    master_build(search, cost, limits, NEVER);
    Duals duals;
    arb_status status = program_price(&search->program, &search->evaluators->quota, &duals, error);
    if (status == ARB_OK) {
        shrink_duals(search, &duals);
        read_duals(search, &duals, limits, prices);
        prices->parts.of[cost] += prices->scale;
    }
    free(duals.rows);
    return status;
}

arb_status master_solve(BlockSearch *search, Goal goal, MasterResult *master, Refusal *error) {
    *master = (MasterResult){.bound = {PROGRAM_NO_BOUND, PROGRAM_NO_BOUND}};
    Tally limits = survival_limits(search, goal.dangers);
    Solution first = {.ceiling = goal.ceiling, .enough = goal.enough[0] - 1};
    TRY(run_stage(search, goal.first, &limits, &first, master, error));
    master->bound[0] = first.bound;
    if (!first.found || !first.finished || first.cost <= first.enough) return ARB_OK;

    limits.of[goal.first] = first.cost;
    Solution second = {.ceiling = master->tally.of[goal.second] - 1,
                       .enough = first.cost == goal.enough[0] ? goal.enough[1] : PROGRAM_NO_BOUND};
    if (second.ceiling < second.enough) return ARB_OK;
    TRY(run_stage(search, goal.second, &limits, &second, master, error));
    master->bound[1] = least_of(second.bound, master->tally.of[goal.second]);
    return ARB_OK;
}

void picks_write_plan(const BlockSearch *search, const Picks *picks, Block *plan) {
    const Partition *blockers = search->problem.attack->blockers;
    memset(plan, 0, blockers->creature_count * sizeof *plan);
    uint32_t copy = 0;
    for (size_t index = 0; index < picks->count; index++) {
        const Pick *pick = &picks->picks[index];
        if (index > 0 && pick[-1].band != pick->band) copy = 0;
        const GroupPool *pool = search_pool(search, pick->band);
        const Group *group = &pool->groups[pick->group];
        for (size_t at = group->first; at < group->first + group->size; at++) {
            Member member = pool->members[at];
            Block *block = plan + blockers->kinds[member.kind].first;
            while (block->band) block++;
            for (uint32_t taken = 0; taken < pick->least * member.count; taken++)
                *block++ = (Block){pick->band + 1, copy + taken / member.count};
        }
        if (group->size > 0) copy += pick->least;
    }
}
