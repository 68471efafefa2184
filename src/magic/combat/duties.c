#include "magic/combat/duties.h"

#include "magic/program/program.h"

#include <stdlib.h>

enum { DUTY_NODES = 50 * 1000 * 1000 };

bool creature_sets_duty(const Creature *creature, arb_magic_role role) {
    if (role == ARB_MAGIC_DEFENDING) return creature_has(creature, ARB_MAGIC_MUST_BLOCK);
    return creature_has(creature, ARB_MAGIC_MUST_BE_BLOCKED) ||
           creature_has(creature, ARB_MAGIC_LURE);
}

static bool party_has_duties(const Party *party) {
    for (size_t at = 0; at < party->size; at++)
        if (creature_sets_duty(party->troops[at].creature, ARB_MAGIC_ATTACKING)) return true;
    return false;
}

bool assault_has_duties(const Assault *assault) {
    for (size_t at = 0; at < assault->party_count; at++)
        if (party_has_duties(&assault->parties[at])) return true;
    for (size_t kind = 0; kind < assault->blockers->kind_count; kind++)
        if (creature_sets_duty(assault_blocker(assault, kind), ARB_MAGIC_DEFENDING)) return true;
    return false;
}

static bool party_has_menace(const Party *party) {
    for (size_t at = 0; at < party->size; at++)
        if (troop_has(&party->troops[at], ARB_MAGIC_MENACE)) return true;
    return false;
}

/* Only a party that must be blocked or has menace needs its blockers counted. */
static bool is_counted(const Party *party) {
    return party_has_menace(party) || attackers_duties(party->troops, party->size) > 0;
}

/* Each kind of blocker picks a party, or none; its tag is the party, counted from 1. Of the parties
 * that are not counted, only the best is worth an offer. */
static void add_blockers(const Assault *assault, size_t kind, Program *program) {
    program_add_family(program, assault->blockers->kinds[kind].count);
    uint32_t row = 0, free_party = 0, free_duties = 0;
    for (uint32_t at = 0; at < assault->party_count; at++) {
        const Party *party = &assault->parties[at];
        Reach reach = assault_reach(assault, party, kind);
        if (is_counted(party)) {
            row += 2;
            if (!reach.able) continue;
            program_add_offer(program, -(int64_t)reach.duties, at + 1, 0, UINT32_MAX);
            program_add_use(program, row - 2, reach.able_alone ? -2 : -1);
            program_add_use(program, row - 1, !reach.able_alone);
        } else if (reach.able && reach.duties > free_duties) {
            free_party = at + 1;
            free_duties = reach.duties;
        }
    }
    program_add_offer(program, -(int64_t)free_duties, free_party, 0, UINT32_MAX);
}

/* A counted party picks how many of it are blocked. Its first row gives each of those enough
 * blockers, and its second keeps those who may not block alone away when there are none. */
static void add_party(const Assault *assault, uint32_t at, Program *program) {
    const Party *party = &assault->parties[at];
    uint32_t enough = program_add_row(program, 0), any = program_add_row(program, 0);
    program_add_family(program, party->count);
    program_add_offer(program, 0, 0, 0, UINT32_MAX);
    program_add_offer(program, -(int64_t)attackers_duties(party->troops, party->size), at + 1, 0,
                      UINT32_MAX);
    program_add_use(program, enough, 2);
    program_add_use(program, any, -(int64_t)assault->blockers->creature_count);
}

/* Deals a party's blockers out to its blocked members in turn, so that each has its share. */
static void read_plan(const Assault *assault, const Program *program, const uint32_t *times,
                      uint32_t *counts, Post *plan) {
    uint32_t *blocked = counts, *dealt = counts + assault->party_count + 1;
    size_t first_blocker = program->family_count - assault->blockers->kind_count;
    for (size_t at = 0; at < program->offer_count; at++) {
        uint32_t party = program->offers[at].tag;
        if (program->offers[at].family < first_blocker) {
            blocked[party] = times[at];
            continue;
        }
        for (uint32_t copy = 0; copy < times[at]; copy++)
            *plan++ = (Post){party, party && blocked[party] ? dealt[party]++ % blocked[party] : 0};
    }
}

arb_status duties_find(const Assault *assault, int64_t *most, Post *plan, Quota *payer,
                       arb_error *error) {
    *most = 0;
    memset(plan, 0, assault->blockers->creature_count * sizeof *plan);
    if (!assault_has_duties(assault)) return ARB_OK;
    uint32_t *counts = calloc(2 * (assault->party_count + 1), sizeof *counts);
    if (!counts) return FAIL_MEMORY(error);
    Program program = {0};
    program_clear(&program);
    for (uint32_t at = 0; at < assault->party_count; at++)
        if (is_counted(&assault->parties[at])) add_party(assault, at, &program);
    for (size_t kind = 0; kind < assault->blockers->kind_count; kind++)
        if (program.row_count + program.family_count <= PROGRAM_ROW_LIMIT)
            add_blockers(assault, kind, &program);

    Budget budget;
    budget_start(&budget, NULL, NULL, DUTY_NODES);
    Solution solution = {.ceiling = 0, .enough = PROGRAM_NO_BOUND};
    Quota quota = {&budget};
    arb_status status = program_solve(&program, &quota, &solution, error);
    quota_close(&quota);
    if (payer) quota_spend(payer, atomic_load(&budget.drawn));
    if (status == ARB_OK && !(solution.finished && solution.found))
        status = FAIL(error, ARB_LIMIT,
                      "there are too many different creatures to work out which blocking "
                      "requirements can be met (509.1c)");
    if (status == ARB_OK) read_plan(assault, &program, solution.times, counts, plan);
    *most = -solution.cost;
    solution_free(&solution);
    program_free(&program);
    free(counts);
    return status;
}

/* Sets what each creature's own requirements have got from the blocks, and returns the sum. */
static int64_t count_met(const Board *board, const Field *field, int64_t *met[2]) {
    uint32_t lands = board->sides[ARB_MAGIC_DEFENDING].lands;
    int64_t sum = 0;
    for (const Fight *fight = field->fights; fight < field->fights + field->count; fight++) {
        const Troop *blockers = fight->troops + fight->attackers,
                    *end = fight->troops + fight->count;
        for (const Troop *attacker = fight->troops; attacker < blockers; attacker++) {
            int64_t own = blockers < end ? attackers_duties(attacker, 1) : 0;
            for (const Troop *troop = blockers; troop < end; troop++)
                if (troop_has(attacker, ARB_MAGIC_LURE) &&
                    !evasion_obstacle(attacker, troop->creature, lands))
                    own += troop->count;
            sum += met[ARB_MAGIC_ATTACKING][field->numbers[attacker->first] - 1] = own;
        }
        for (const Troop *troop = blockers; troop < end; troop++)
            for (size_t at = troop->first; at < troop->first + troop->count; at++)
                sum += met[ARB_MAGIC_DEFENDING][field->numbers[at] - 1] =
                    troop_has(troop, ARB_MAGIC_MUST_BLOCK);
    }
    return sum;
}

/* Names a requirement that the plan meets and the declared blocks do not. Equal creatures stand
 * for each other, so kinds are compared. */
static void blame_attacker(const Assault *assault, const Post *plan, const int64_t *met,
                           arb_error *error) {
    for (uint32_t at = 0; at < assault->party_count; at++) {
        const Party *party = &assault->parties[at];
        for (const Troop *troop = party->troops; troop < party->troops + party->size; troop++) {
            const uint32_t *numbers = assault->attackers->numbers + troop->first;
            int64_t lured = 0, blocked = 0, declared = 0;
            for (size_t place = 0; place < assault->blockers->creature_count; place++) {
                if (plan[place].party != at + 1) continue;
                blocked = most_of(blocked, plan[place].copy + 1);
                lured += troop_has(troop, ARB_MAGIC_LURE) &&
                         !evasion_obstacle(troop, lineup_creature(assault->blockers, place),
                                           assault->blockers->side->lands);
            }
            uint32_t worst = numbers[0];
            for (size_t copy = 0; copy < party->count; copy++) {
                declared += met[numbers[copy] - 1];
                if (met[numbers[copy] - 1] < met[worst - 1]) worst = numbers[copy];
            }
            if (declared >= lured + blocked * attackers_duties(troop, 1)) continue;
            error_set(error, ARB_ILLEGAL,
                      "%s, and other blocks would obey more requirements (509.1c)",
                      lured ? "all creatures able to block it must do so" : "it must be blocked");
            error_place_creature(error, ARB_MAGIC_ATTACKING, worst, troop->creature);
            return;
        }
    }
}

static bool blame_blocker(const Assault *assault, const Post *plan, const int64_t *met,
                          arb_error *error) {
    const Lineup *blockers = assault->blockers;
    for (const Kind *kind = blockers->kinds; kind < blockers->kinds + blockers->kind_count;
         kind++) {
        const Creature *creature = lineup_creature(blockers, kind->first);
        int64_t short_by = 0;
        uint32_t idle = 0;
        for (size_t place = kind->first + kind->count; place-- > kind->first;) {
            short_by += (plan[place].party != 0) - met[blockers->numbers[place] - 1];
            if (!met[blockers->numbers[place] - 1]) idle = blockers->numbers[place];
        }
        if (short_by <= 0 || !creature_sets_duty(creature, ARB_MAGIC_DEFENDING)) continue;
        error_set(error, ARB_ILLEGAL, "it must block, and is able to (509.1c)");
        error_place_creature(error, ARB_MAGIC_DEFENDING, idle,
                             &blockers->side->creatures[idle - 1]);
        return true;
    }
    return false;
}

static arb_status check_met(const Board *board, const Field *field, const Assault *assault,
                            arb_error *error) {
    if (!assault_has_duties(assault)) return ARB_OK;
    size_t attackers = board->sides[0].count, blockers = board->sides[1].count;
    Post *plan = malloc((blockers + 1) * sizeof *plan);
    int64_t *counts = calloc(attackers + blockers, sizeof *counts), most = 0;
    arb_status status = ARB_OK;
    if (!plan || !counts) status = FAIL_MEMORY(error);
    if (status == ARB_OK) status = duties_find(assault, &most, plan, NULL, error);
    if (status == ARB_OK &&
        count_met(board, field, (int64_t *[]){counts, counts + attackers}) < most) {
        status = ARB_ILLEGAL;
        if (!blame_blocker(assault, plan, counts + attackers, error))
            blame_attacker(assault, plan, counts, error);
    }
    free(plan);
    free(counts);
    return status;
}

arb_status duties_check(const Board *board, const Field *field, arb_error *error) {
    Lineup attackers = {0}, blockers = {0};
    Assault assault = {0};
    arb_status status = lineup_make(&board->sides[0], creature_attacks, &attackers, error);
    if (status == ARB_OK)
        status = lineup_make(&board->sides[1], creature_may_block, &blockers, error);
    if (status == ARB_OK) status = assault_make(&attackers, &blockers, &assault, error);
    if (status == ARB_OK) status = check_met(board, field, &assault, error);
    assault_free(&assault);
    lineup_free(&attackers);
    lineup_free(&blockers);
    return status;
}
