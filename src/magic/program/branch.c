#include "magic/program/branch.h"

#define WHOLE 1e-6

bool branch_holds(const Program *program, Branch branch, const Offer *offer) {
    if (branch.kind == BRANCH_COST) return offer->cost >= branch.amount;
    for (const Use *use = program->uses + offer->first; use < program->uses + offer->end; use++)
        if (use->row == branch.amount) return true;
    return false;
}

typedef struct {
    const Simplex *simplex;
    Branch best;
    double merit;
} Ballot;

static const Offer *basic_offer(const Simplex *simplex, size_t line) {
    const Program *program = simplex->program;
    if (simplex->basis[line] >= program->offer_count || simplex->values[line] < WHOLE) return NULL;
    const Offer *offer = &program->offers[simplex->basis[line]];
    return offer->least < offer->most ? offer : NULL;
}

/* A question is good when the relaxed solution is evenly split on it, and much hangs on it. */
static void weigh(Ballot *ballot, Branch branch, double stake) {
    const Simplex *simplex = ballot->simplex;
    double yes = 0, no = 0;
    for (size_t line = 0; line < simplex->lines; line++) {
        const Offer *offer = basic_offer(simplex, line);
        if (offer && offer->family == branch.subject)
            *(branch_holds(simplex->program, branch, offer) ? &yes : &no) += simplex->values[line];
    }
    if (yes * no * stake <= ballot->merit) return;
    ballot->merit = yes * no * stake;
    ballot->best = branch;
    ballot->best.likely = yes >= no;
}

static void weigh_offer(Ballot *ballot, const Offer *offer) {
    const Simplex *simplex = ballot->simplex;
    const Program *program = simplex->program;
    weigh(ballot, (Branch){BRANCH_COST, offer->family, offer->cost}, 1);
    for (const Use *use = program->uses + offer->first; use < program->uses + offer->end; use++)
        weigh(ballot, (Branch){BRANCH_ROW, offer->family, use->row},
              0.1 + magnitude(simplex->prices[use->row] * (double)use->amount));
}

/* The offer furthest from a whole number of picks or, if the simplex has gone wrong and none is,
 * the one picked most that is not yet fixed. */
static Branch choose_times(const Simplex *simplex, const double *times) {
    Branch best = {BRANCH_NONE};
    double merit = -1;
    for (size_t at = 0; at < simplex->active_count; at++) {
        uint32_t index = simplex->active[at];
        const Offer *offer = &simplex->program->offers[index];
        if (offer->least == offer->most) continue;
        double value = times[index] > offer->least ? times[index] : offer->least;
        if (value > offer->most) value = offer->most;
        double part = value - (uint32_t)value, doubt = part * (1 - part);
        bool whole = doubt < WHOLE;
        double worth = whole ? (value - offer->least) / (offer->most + 1) : 1 + doubt;
        if (worth <= merit) continue;
        merit = worth;
        uint32_t mark = whole ? (uint32_t)(value + 0.5) : (uint32_t)value + 1;
        best = (Branch){BRANCH_TIMES, index, mark > offer->least ? mark : offer->least + 1, true};
    }
    return best;
}

Branch branch_choose(const Simplex *simplex, const double *times) {
    Ballot ballot = {simplex, {BRANCH_NONE}, 0};
    for (size_t line = 0; line < simplex->lines; line++) {
        const Offer *offer = basic_offer(simplex, line);
        if (offer && simplex->values[line] < 1 - WHOLE &&
            simplex->program->counts[offer->family] == 1)
            weigh_offer(&ballot, offer);
    }
    return ballot.best.kind != BRANCH_NONE ? ballot.best : choose_times(simplex, times);
}
