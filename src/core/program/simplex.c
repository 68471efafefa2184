#include "core/program/simplex.h"

#include "core/program/basis.h"

#define FEASIBLE 1e-9    /* how far a value may stray past its limit */
#define DUAL_SLACK 1e-10 /* and a reduced cost past 0 */
#define ENDLESS 1e300

static void find_prices(Simplex *simplex) {
    size_t lines = simplex->lines;
    memset(simplex->prices, 0, lines * sizeof(double));
    for (size_t line = 0; line < lines; line++) {
        double cost = cost_of(simplex, simplex->basis[line]);
        for (size_t at = 0; cost != 0 && at < lines; at++)
            simplex->prices[at] += cost * simplex->inverse[line * lines + at];
    }
}

/* Works out the reduced costs, the values and the objective afresh from the inverse. */
static void refresh(Simplex *simplex) {
    const Program *program = simplex->program;
    size_t lines = simplex->lines, rows = program->row_count;
    double *left = simplex->weights;
    find_prices(simplex);
    simplex->objective = 0;
    for (size_t line = 0; line < lines; line++) {
        left[line] = line < rows ? (double)program->limits[line] : program->counts[line - rows];
        simplex->reduced[program->column_count + line] =
            -simplex->prices[line] * simplex->largest[line];
        simplex->objective += simplex->prices[line] * left[line];
    }
    for (size_t at = 0; at < simplex->active_count; at++) {
        uint32_t index = simplex->active[at];
        const Column *column = &program->columns[index];
        double reduced = cost_of(simplex, index) - dot(program, column, simplex->prices);
        simplex->reduced[index] = reduced;
        if (simplex->places[index] == PLACE_BASIC) continue;
        bool high = reduced < 0 && column_capped(program, column);
        simplex->places[index] = high ? PLACE_MOST : PLACE_LEAST;
        double times = high ? column->most : column->least;
        if (times == 0) continue;
        simplex->objective += reduced * times;
        left[set_line(program, column)] -= times;
        for (const Entry *entry = program->entries + column->first;
             entry < program->entries + column->end; entry++)
            left[entry->row] -= times * (double)entry->amount;
    }
    for (size_t line = 0; line < lines; line++) {
        double value = 0;
        for (size_t at = 0; at < lines; at++)
            value += simplex->inverse[line * lines + at] * left[at];
        simplex->values[line] = value;
    }
}

/* How far the line's value is above its most (above 0) or below its least (below 0). */
static double excess(const Simplex *simplex, size_t line) {
    const Program *program = simplex->program;
    size_t variable = simplex->basis[line];
    double value = simplex->values[line], least = 0, most = ENDLESS;
    if (variable < program->column_count) {
        const Column *column = &program->columns[variable];
        least = column->least;
        if (column_capped(program, column)) most = column->most;
    } else if (variable - program->column_count >= program->row_count) {
        most = 0;
    }
    return value < least ? value - least : value > most ? value - most : 0;
}

/* The steepest edge: the greatest excess for the length of its row. */
static size_t choose_leaving(const Simplex *simplex) {
    size_t lines = simplex->lines, best = lines;
    double steepest = 0;
    for (size_t line = 0; line < lines; line++) {
        double over = excess(simplex, line), length = 0;
        if (magnitude(over) <= FEASIBLE) continue;
        for (size_t at = 0; at < lines; at++) {
            double entry = simplex->inverse[line * lines + at] * simplex->largest[at];
            length += entry * entry;
        }
        if (!(over * over > steepest * length)) continue;
        steepest = over * over / length;
        best = line;
    }
    return best;
}

typedef struct {
    uint32_t variable;
    double slope, ratio;
} Entering;

/* Of two variables whose reduced costs reach 0 together, the one with more slope is safer. */
static void consider(Entering *best, uint32_t variable, double slope, double reduced) {
    if (slope <= LEAST_PIVOT || reduced - DUAL_SLACK > best->ratio * slope) return;
    if (reduced + DUAL_SLACK >= best->ratio * slope && slope <= best->slope) return;
    *best = (Entering){variable, slope, reduced > 0 ? reduced / slope : 0};
}

static Entering choose_entering(Simplex *simplex) {
    const Program *program = simplex->program;
    Entering best = {.ratio = 1e200};
    for (size_t at = 0; at < simplex->active_count; at++) {
        uint32_t index = simplex->active[at];
        const Column *column = &program->columns[index];
        double slope = simplex->slopes[at] = dot(program, column, simplex->weights);
        uint8_t place = simplex->places[index];
        if (place == PLACE_BASIC ||
            (column->least == column->most && column_capped(program, column)))
            continue;
        double sign = place == PLACE_LEAST ? 1 : -1;
        consider(&best, index, sign * slope, sign * simplex->reduced[index]);
    }
    for (size_t row = 0; row < program->row_count; row++) {
        uint32_t slack = (uint32_t)(program->column_count + row);
        if (simplex->places[slack] != PLACE_BASIC)
            consider(&best, slack, simplex->weights[row] * simplex->largest[row],
                     simplex->reduced[slack]);
    }
    return best;
}

static size_t pivot(Simplex *simplex, size_t leaving, Entering entering) {
    const Program *program = simplex->program;
    double over = excess(simplex, leaving);
    for (size_t at = 0; at < simplex->active_count; at++)
        simplex->reduced[simplex->active[at]] -= entering.ratio * simplex->slopes[at];
    for (size_t row = 0; row < program->row_count; row++)
        simplex->reduced[program->column_count + row] -=
            entering.ratio * simplex->weights[row] * simplex->largest[row];
    simplex->objective += entering.ratio * magnitude(over);

    basis_express(simplex, entering.variable);
    double step = over / simplex->entering[leaving], from = 0;
    if (entering.variable < program->column_count) {
        const Column *column = &program->columns[entering.variable];
        from = simplex->places[entering.variable] == PLACE_MOST ? column->most : column->least;
    }
    for (size_t line = 0; line < simplex->lines; line++)
        simplex->values[line] -= step * simplex->entering[line];
    simplex->values[leaving] = from + step;
    uint32_t left = simplex->basis[leaving];
    size_t changed = basis_exchange(simplex, leaving, entering.variable);
    if (over > 0) simplex->places[left] = PLACE_MOST;
    return changed;
}

SimplexEnd simplex_run(Simplex *simplex, double mark, Quota *quota) {
    size_t lines = simplex->lines, changed = lines;
    refresh(simplex);
    SimplexEnd end = SIMPLEX_STUCK;
    for (size_t round = 0; round < 100 + 50 * lines; round++) {
        if (!quota_spend(quota, 2 + simplex->active_count / 8 + (16 + changed) * lines / 128))
            return SIMPLEX_OUT_OF_NODES;
        size_t leaving = choose_leaving(simplex);
        if (leaving == lines || simplex->objective > mark) {
            end = leaving == lines ? SIMPLEX_OPTIMAL : SIMPLEX_PASSED;
            break;
        }
        double sign = excess(simplex, leaving) > 0 ? 1 : -1;
        for (size_t at = 0; at < lines; at++)
            simplex->weights[at] = sign * simplex->inverse[leaving * lines + at];
        Entering entering = choose_entering(simplex);
        if (entering.slope == 0) {
            memcpy(simplex->prices, simplex->weights, lines * sizeof(double));
            return SIMPLEX_INFEASIBLE;
        }
        changed = pivot(simplex, leaving, entering);
    }
    find_prices(simplex);
    return end;
}
