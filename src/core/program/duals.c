#include "core/program/duals.h"

#include <stdlib.h>

/* Prices are scaled so that no one term passes TERM_LIMIT, which leaves room to add them up. */
#define TERM_LIMIT 0x1p54
#define SUM_LIMIT (INT64_C(1) << 61)

bool dual_bound_start(DualBound *dual, const Program *program) {
    size_t lines = program->row_count + program->set_count;
    *dual = (DualBound){.prices = calloc(lines + program->column_count + 1, sizeof(int64_t))};
    if (!dual->prices) return false;
    dual->reduced_cost = dual->prices + lines;
    for (const Column *column = program->columns; column < program->columns + program->column_count;
         column++)
        if (magnitude((double)column->cost) > dual->largest_cost)
            dual->largest_cost = magnitude((double)column->cost);
    return true;
}

void dual_bound_free(DualBound *dual) { free(dual->prices); }

/* The factor that brings the largest possible term to TERM_LIMIT; 0 if a price is no number. */
static double find_scale(const Simplex *simplex, double largest_cost) {
    const Program *program = simplex->program;
    double charge = largest_cost, refund = 1;
    uint32_t most_picks = 1;
    for (size_t row = 0; row < program->row_count; row++) {
        charge += magnitude(simplex->prices[row]) * simplex->largest[row];
        refund += magnitude(simplex->prices[row] * (double)program->limits[row]);
    }
    for (size_t set = 0; set < program->set_count; set++) {
        charge += magnitude(simplex->prices[program->row_count + set]);
        if (program->counts[set] > most_picks) most_picks = program->counts[set];
    }
    double scale = TERM_LIMIT / (charge * most_picks + refund);
    return scale > 0 ? scale : 0;
}

static bool add_term(DualBound *dual, int64_t term) {
    dual->total += term;
    return dual->total > -SUM_LIMIT && dual->total < SUM_LIMIT;
}

/* A set's price is lowered until none of its uncapped columns gains by being picked. */
static void charge_columns(DualBound *dual, const Simplex *simplex, int64_t cost_scale) {
    const Program *program = simplex->program;
    for (size_t at = 0; at < simplex->active_count; at++) {
        const Column *column = &program->columns[simplex->active[at]];
        int64_t charge = column->cost * cost_scale;
        for (const Entry *entry = program->entries + column->first;
             entry < program->entries + column->end; entry++)
            charge += dual->prices[entry->row] * entry->amount;
        dual->reduced_cost[simplex->active[at]] = charge;
        int64_t *set = &dual->prices[program->row_count + column->set];
        if (charge < *set && !column_capped(program, column)) *set = charge;
    }
}

static bool add_up(DualBound *dual, const Simplex *simplex, double scale, int64_t cost_scale) {
    const Program *program = simplex->program;
    int64_t *sets = dual->prices + program->row_count;
    dual->total = 0;
    for (size_t line = 0; line < simplex->lines; line++)
        dual->prices[line] = (int64_t)(simplex->prices[line] * scale);
    for (size_t row = 0; row < program->row_count; row++) {
        dual->prices[row] = dual->prices[row] < 0 ? -dual->prices[row] : 0;
        dual->total -= dual->prices[row] * program->limits[row];
    }
    charge_columns(dual, simplex, cost_scale);
    for (size_t set = 0; set < program->set_count; set++)
        if (!add_term(dual, sets[set] * program->counts[set])) return false;
    for (size_t at = 0; at < simplex->active_count; at++) {
        const Column *column = &program->columns[simplex->active[at]];
        int64_t reduced_cost = dual->reduced_cost[simplex->active[at]] -= sets[column->set];
        if (!add_term(dual, reduced_cost * (reduced_cost < 0 ? column->most : column->least)))
            return false;
    }
    return true;
}

int64_t dual_bound(DualBound *dual, const Simplex *simplex) {
    int64_t scale = (int64_t)find_scale(simplex, dual->largest_cost);
    dual->scale = scale > 0 && add_up(dual, simplex, (double)scale, scale) ? scale : 0;
    if (dual->scale == 0) return PROGRAM_NO_BOUND;
    return dual->total / scale + (dual->total % scale > 0);
}

int64_t dual_bound_gap(const DualBound *dual, int64_t cost) {
    if (dual->scale == 0 || cost > SUM_LIMIT / dual->scale) return INT64_MAX;
    if (cost < -SUM_LIMIT / dual->scale) return -1;
    return cost * dual->scale - dual->total;
}

bool dual_bound_refutes(DualBound *dual, const Simplex *simplex) {
    double scale = find_scale(simplex, 0);
    dual->scale = 0;
    return scale > 0 && add_up(dual, simplex, scale, 0) && dual->total > 0;
}

static Duals find_duals(DualBound *dual, Simplex *simplex, Quota *quota) {
    const Program *program = simplex->program;
    SimplexEnd end = quota_spend(quota, program->column_count + simplex->lines)
                         ? simplex_run(simplex, SIMPLEX_NO_MARK, quota)
                         : SIMPLEX_OUT_OF_NODES;
    if (end == SIMPLEX_INFEASIBLE && dual_bound_refutes(dual, simplex))
        return (Duals){dual->prices, 0};
    if (end == SIMPLEX_OPTIMAL && dual_bound(dual, simplex) != PROGRAM_NO_BOUND)
        return (Duals){dual->prices, dual->scale};
    memset(dual->prices, 0, program->row_count * sizeof *dual->prices);
    return (Duals){dual->prices, 1};
}

arb_status program_price(const Program *program, Quota *quota, Duals *duals, Refusal *error) {
    *duals = (Duals){0};
    if (program->out_of_memory) return REFUSE_MEMORY(error);
    Simplex simplex;
    DualBound dual = {0};
    bool ready = simplex_start(&simplex, program) && dual_bound_start(&dual, program);
    *duals = ready ? find_duals(&dual, &simplex, quota) : (Duals){dual.prices};
    simplex_free(&simplex);
    return ready ? ARB_OK : REFUSE_MEMORY(error);
}
