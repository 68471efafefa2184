#include "magic/program/reduce.h"

#include <stdlib.h>

static int64_t common_divisor(int64_t a, int64_t b) {
    while (b != 0 && a != 1) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a < 0 ? -a : a;
}

int64_t program_reduce(Program *program) {
    Offer *offers = program->offers;
    int64_t *units = calloc(program->row_count + 1, sizeof *units), unit = 0;
    if (!units) return 0;
    for (size_t at = 0; at < program->offer_count; at++)
        unit = common_divisor(unit, offers[at].cost);
    for (size_t at = 0; unit > 1 && at < program->offer_count; at++) offers[at].cost /= unit;
    for (Use *use = program->uses; use < program->uses + program->use_count; use++)
        units[use->row] = common_divisor(units[use->row], use->amount);
    for (Use *use = program->uses; use < program->uses + program->use_count; use++)
        if (units[use->row] > 1) use->amount /= units[use->row];
    for (size_t row = 0; row < program->row_count; row++)
        if (units[row] > 1) program->limits[row] = divide_down(program->limits[row], units[row]);
    free(units);
    return unit > 1 ? unit : 1;
}
