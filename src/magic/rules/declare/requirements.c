#include "magic/rules/declare/requirements.h"

#include "core/program/branch_and_bound.h"

#include <stdlib.h>

enum { REQUIREMENT_NODES = 50 * 1000 * 1000 };

static bool creature_sets_requirement(const Permanent *creature, arb_magic_role role) {
    if (role == ARB_MAGIC_DEFENDING) return creature_has(creature, ARB_MAGIC_MUST_BLOCK);
    return creature_has(creature, ARB_MAGIC_MUST_BE_BLOCKED) ||
           creature_has(creature, ARB_MAGIC_LURE);
}

static bool band_has_requirements(const Band *band) {
    for (size_t at = 0; at < band->size; at++)
        if (creature_sets_requirement(band->combatants[at].creature, ARB_MAGIC_ATTACKING))
            return true;
    return false;
}

bool attack_has_requirements(const Attack *attack) {
    for (size_t at = 0; at < attack->band_count; at++)
        if (band_has_requirements(&attack->bands[at])) return true;
    for (size_t kind = 0; kind < attack->blockers->kind_count; kind++)
        if (creature_sets_requirement(attack_blocker(attack, kind), ARB_MAGIC_DEFENDING))
            return true;
    return false;
}

static bool band_has_menace(const Band *band) {
    for (size_t at = 0; at < band->size; at++)
        if (combatant_has(&band->combatants[at], ARB_MAGIC_MENACE)) return true;
    return false;
}

/* Only a band that must be blocked or has menace needs its blockers counted. */
static bool is_counted(const Band *band) {
    return band_has_menace(band) || attackers_requirements(band->combatants, band->size) > 0;
}

/* Each kind of blocker picks a band, or none; its tag is the band, counted from 1. Of the bands
 * that are not counted, only the best is worth a column. */
static void add_blockers(const Attack *attack, size_t kind, Program *program) {
    program_add_set(program, attack->blockers->kinds[kind].count);
    uint32_t row = 0, free_band = 0, free_requirements = 0;
    for (uint32_t at = 0; at < attack->band_count; at++) {
        const Band *band = &attack->bands[at];
        Eligibility eligibility = attack_eligibility(attack, band, kind);
        if (is_counted(band)) {
            row += 2;
            if (!eligibility.able) continue;
            program_add_column(program, -(int64_t)eligibility.requirements, at + 1, 0, UINT32_MAX);
            program_add_entry(program, row - 2, eligibility.able_alone ? -2 : -1);
            program_add_entry(program, row - 1, !eligibility.able_alone);
        } else if (eligibility.able && eligibility.requirements > free_requirements) {
            free_band = at + 1;
            free_requirements = eligibility.requirements;
        }
    }
    program_add_column(program, -(int64_t)free_requirements, free_band, 0, UINT32_MAX);
}

/* A counted band picks how many of it are blocked. Its first row gives each of those enough
 * blockers, and its second keeps those who may not block alone away when there are none. */
static void add_band(const Attack *attack, uint32_t at, Program *program) {
    const Band *band = &attack->bands[at];
    uint32_t enough = program_add_row(program, 0), any = program_add_row(program, 0);
    program_add_set(program, band->count);
    program_add_column(program, 0, 0, 0, UINT32_MAX);
    program_add_column(program, -(int64_t)attackers_requirements(band->combatants, band->size),
                       at + 1, 0, UINT32_MAX);
    program_add_entry(program, enough, 2);
    program_add_entry(program, any, -(int64_t)attack->blockers->creature_count);
}

/* Deals a band's blockers out to its blocked members in turn, so that each has its share. */
static void read_plan(const Attack *attack, const Program *program, const uint32_t *times,
                      uint32_t *counts, Block *plan) {
    uint32_t *blocked = counts, *dealt = counts + attack->band_count + 1;
    size_t first_blocker = program->set_count - attack->blockers->kind_count;
    for (size_t at = 0; at < program->column_count; at++) {
        uint32_t band = program->columns[at].tag;
        if (program->columns[at].set < first_blocker) {
            blocked[band] = times[at];
            continue;
        }
        for (uint32_t copy = 0; copy < times[at]; copy++)
            *plan++ = (Block){band, band && blocked[band] ? dealt[band]++ % blocked[band] : 0};
    }
}

/* With no plan there is no answer at all, so a cancel waits until it has plainly been long. */
static bool goes_on(void *payer, const char *job, uint64_t done, uint64_t total) {
    const Quota *quota = payer;
    return done < total / 64 || !quota || quota->worker != 0 ||
           search_report(quota->budget->search, job, done, total);
}

arb_status requirements_find(const Attack *attack, int64_t *most, Block *plan, Quota *payer,
                             Refusal *error) {
    *most = 0;
    memset(plan, 0, attack->blockers->creature_count * sizeof *plan);
    if (!attack_has_requirements(attack)) return ARB_OK;
    uint32_t *counts = calloc(2 * (attack->band_count + 1), sizeof *counts);
    if (!counts) return REFUSE_MEMORY(error);
    Program program = {0};
    program_clear(&program);
    for (uint32_t at = 0; at < attack->band_count; at++)
        if (is_counted(&attack->bands[at])) add_band(attack, at, &program);
    for (size_t kind = 0; kind < attack->blockers->kind_count; kind++)
        if (program.row_count + program.set_count <= PROGRAM_ROW_LIMIT)
            add_blockers(attack, kind, &program);

    Budget budget;
    arb_search settings = {.progress = goes_on, .context = payer};
    budget_start(&budget, &settings, "meeting the blocking requirements", REQUIREMENT_NODES);
    Solution solution = {.ceiling = 0, .enough = PROGRAM_NO_BOUND};
    Quota quota = {&budget};
    arb_status status = program_solve(&program, &quota, &solution, error);
    quota_close(&quota);
    if (payer) quota_spend(payer, atomic_load(&budget.drawn));
    if (status == ARB_OK && !(solution.finished && solution.found))
        status = REFUSE(error, ARB_LIMIT, "too-many-requirements",
                        "there are too many different creatures to work out which blocking "
                        "requirements can be met (509.1c)");
    if (status == ARB_OK) read_plan(attack, &program, solution.times, counts, plan);
    *most = -solution.cost;
    solution_free(&solution);
    program_free(&program);
    free(counts);
    return status;
}

/* Sets what each creature's own requirements have got from the blocks, and returns the sum. */
static int64_t count_met(const FightList *list, int64_t *met[2]) {
    uint32_t lands = list->lands;
    int64_t sum = 0;
    for (const Fight *fight = list->fights; fight < list->fights + list->count; fight++) {
        const Combatant *blockers = fight->combatants + fight->attackers,
                        *end = fight->combatants + fight->count;
        for (const Combatant *attacker = fight->combatants; attacker < blockers; attacker++) {
            int64_t own = blockers < end ? attackers_requirements(attacker, 1) : 0;
            for (const Combatant *combatant = blockers; combatant < end; combatant++)
                if (combatant_has(attacker, ARB_MAGIC_LURE) &&
                    !evasion_obstacle(attacker, combatant->creature, lands))
                    own += combatant->count;
            sum += met[ARB_MAGIC_ATTACKING][list->numbers[attacker->first] - 1] = own;
        }
        for (const Combatant *combatant = blockers; combatant < end; combatant++)
            for (size_t at = combatant->first; at < combatant->first + combatant->count; at++)
                sum += met[ARB_MAGIC_DEFENDING][list->numbers[at] - 1] =
                    combatant_has(combatant, ARB_MAGIC_MUST_BLOCK);
    }
    return sum;
}

/* Names a requirement that the plan meets and the declared blocks do not. Equal creatures stand
 * for each other, so kinds are compared. */
static void blame_attacker(const Attack *attack, const Block *plan, const int64_t *met,
                           Refusal *error) {
    for (uint32_t at = 0; at < attack->band_count; at++) {
        const Band *band = &attack->bands[at];
        for (const Combatant *combatant = band->combatants;
             combatant < band->combatants + band->size; combatant++) {
            const uint32_t *numbers = attack->attackers->numbers + combatant->first;
            int64_t lured = 0, blocked = 0, declared = 0;
            for (size_t place = 0; place < attack->blockers->creature_count; place++) {
                if (plan[place].band != at + 1) continue;
                blocked = most_of(blocked, plan[place].copy + 1);
                lured += combatant_has(combatant, ARB_MAGIC_LURE) &&
                         !evasion_obstacle(combatant, partition_creature(attack->blockers, place),
                                           attack->blockers->lands);
            }
            uint32_t worst = numbers[0];
            for (size_t copy = 0; copy < band->count; copy++) {
                declared += met[numbers[copy] - 1];
                if (met[numbers[copy] - 1] < met[worst - 1]) worst = numbers[copy];
            }
            if (declared >= lured + blocked * attackers_requirements(combatant, 1)) continue;
            REFUSAL_SET(error, ARB_ILLEGAL, "attacker-not-blocked",
                        "{requirement}, and other blocks would obey more requirements (509.1c)",
                        lured ? "all creatures able to block it must do so" : "it must be blocked");
            refusal_in_creature(error, ARB_MAGIC_ATTACKING, worst, combatant->creature->name);
            return;
        }
    }
}

static bool blame_blocker(const Attack *attack, const Block *plan, const int64_t *met,
                          Refusal *error) {
    const Partition *blockers = attack->blockers;
    for (const Kind *kind = blockers->kinds; kind < blockers->kinds + blockers->kind_count;
         kind++) {
        const Permanent *creature = partition_creature(blockers, kind->first);
        int64_t short_by = 0;
        uint32_t idle = 0;
        for (size_t place = kind->first + kind->count; place-- > kind->first;) {
            short_by += (plan[place].band != 0) - met[blockers->numbers[place] - 1];
            if (!met[blockers->numbers[place] - 1]) idle = blockers->numbers[place];
        }
        if (short_by <= 0 || !creature_sets_requirement(creature, ARB_MAGIC_DEFENDING)) continue;
        REFUSAL_SET(error, ARB_ILLEGAL, "must-block", "it must block, and is able to (509.1c)");
        refusal_in_creature(error, ARB_MAGIC_DEFENDING, idle,
                            blockers->player->creatures[idle - 1].name);
        return true;
    }
    return false;
}

static arb_status check_met(const Position *position, const FightList *list, const Attack *attack,
                            Refusal *error) {
    if (!attack_has_requirements(attack)) return ARB_OK;
    size_t attackers = position->players[0].creature_count,
           blockers = position->players[1].creature_count;
    Block *plan = malloc((blockers + 1) * sizeof *plan);
    int64_t *counts = calloc(attackers + blockers, sizeof *counts), most = 0;
    arb_status status = ARB_OK;
    if (!plan || !counts) status = REFUSE_MEMORY(error);
    if (status == ARB_OK) status = requirements_find(attack, &most, plan, NULL, error);
    if (status == ARB_OK && count_met(list, (int64_t *[]){counts, counts + attackers}) < most) {
        status = ARB_ILLEGAL;
        if (!blame_blocker(attack, plan, counts + attackers, error))
            blame_attacker(attack, plan, counts, error);
    }
    free(plan);
    free(counts);
    return status;
}

arb_status requirements_check(const Position *position, const FightList *list, Refusal *error) {
    DeclaredAttack declared;
    arb_status status = declared_attack_make(position, &declared, error);
    if (status == ARB_OK) status = check_met(position, list, &declared.attack, error);
    declared_attack_free(&declared);
    return status;
}
