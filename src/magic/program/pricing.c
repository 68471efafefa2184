#include "magic/program/pricing.h"

#include <stdlib.h>

/* Prices are scaled so that no one term passes TERM_LIMIT, which leaves room to add them up. */
#define TERM_LIMIT 0x1p54
#define SUM_LIMIT (INT64_C(1) << 61)

bool pricing_start(Pricing *pricing, const Program *program) {
    size_t lines = program->row_count + program->family_count;
    *pricing = (Pricing){.prices = calloc(lines + program->offer_count + 1, sizeof(int64_t))};
    if (!pricing->prices) return false;
    pricing->surplus = pricing->prices + lines;
    for (const Offer *offer = program->offers; offer < program->offers + program->offer_count;
         offer++)
        if (magnitude((double)offer->cost) > pricing->largest_cost)
            pricing->largest_cost = magnitude((double)offer->cost);
    return true;
}

void pricing_free(Pricing *pricing) { free(pricing->prices); }

/* The factor that brings the largest possible term to TERM_LIMIT; 0 if a price is no number. */
static double find_scale(const Simplex *simplex, double largest_cost) {
    const Program *program = simplex->program;
    double charge = largest_cost, refund = 1;
    uint32_t most_picks = 1;
    for (size_t row = 0; row < program->row_count; row++) {
        charge += magnitude(simplex->prices[row]) * simplex->largest[row];
        refund += magnitude(simplex->prices[row] * (double)program->limits[row]);
    }
    for (size_t family = 0; family < program->family_count; family++) {
        charge += magnitude(simplex->prices[program->row_count + family]);
        if (program->counts[family] > most_picks) most_picks = program->counts[family];
    }
    double scale = TERM_LIMIT / (charge * most_picks + refund);
    return scale > 0 ? scale : 0;
}

static bool add_term(Pricing *pricing, int64_t term) {
    pricing->total += term;
    return pricing->total > -SUM_LIMIT && pricing->total < SUM_LIMIT;
}

/* A family's price is lowered until none of its uncapped offers gains by being picked. */
static void charge_offers(Pricing *pricing, const Simplex *simplex, int64_t cost_scale) {
    const Program *program = simplex->program;
    for (size_t at = 0; at < simplex->active_count; at++) {
        const Offer *offer = &program->offers[simplex->active[at]];
        int64_t charge = offer->cost * cost_scale;
        for (const Use *use = program->uses + offer->first; use < program->uses + offer->end; use++)
            charge += pricing->prices[use->row] * use->amount;
        pricing->surplus[simplex->active[at]] = charge;
        int64_t *family = &pricing->prices[program->row_count + offer->family];
        if (charge < *family && !offer_capped(program, offer)) *family = charge;
    }
}

static bool add_up(Pricing *pricing, const Simplex *simplex, double scale, int64_t cost_scale) {
    const Program *program = simplex->program;
    int64_t *families = pricing->prices + program->row_count;
    pricing->total = 0;
    for (size_t line = 0; line < simplex->lines; line++)
        pricing->prices[line] = (int64_t)(simplex->prices[line] * scale);
    for (size_t row = 0; row < program->row_count; row++) {
        pricing->prices[row] = pricing->prices[row] < 0 ? -pricing->prices[row] : 0;
        pricing->total -= pricing->prices[row] * program->limits[row];
    }
    charge_offers(pricing, simplex, cost_scale);
    for (size_t family = 0; family < program->family_count; family++)
        if (!add_term(pricing, families[family] * program->counts[family])) return false;
    for (size_t at = 0; at < simplex->active_count; at++) {
        const Offer *offer = &program->offers[simplex->active[at]];
        int64_t surplus = pricing->surplus[simplex->active[at]] -= families[offer->family];
        if (!add_term(pricing, surplus * (surplus < 0 ? offer->most : offer->least))) return false;
    }
    return true;
}

int64_t pricing_bound(Pricing *pricing, const Simplex *simplex) {
    int64_t scale = (int64_t)find_scale(simplex, pricing->largest_cost);
    pricing->scale = scale > 0 && add_up(pricing, simplex, (double)scale, scale) ? scale : 0;
    if (pricing->scale == 0) return PROGRAM_NO_BOUND;
    return pricing->total / scale + (pricing->total % scale > 0);
}

int64_t tariff_room(const Tariff *tariff, int64_t cost) {
    if (tariff->scale == 0 || cost > SUM_LIMIT / tariff->scale) return INT64_MAX;
    if (cost < -SUM_LIMIT / tariff->scale) return -1;
    return cost * tariff->scale - tariff->total;
}

int64_t pricing_allowance(const Pricing *pricing, int64_t cost) {
    return tariff_room(&(Tariff){.scale = pricing->scale, .total = pricing->total}, cost);
}

bool pricing_refutes(Pricing *pricing, const Simplex *simplex) {
    double scale = find_scale(simplex, 0);
    pricing->scale = 0;
    return scale > 0 && add_up(pricing, simplex, scale, 0) && pricing->total > 0;
}

arb_status program_price(const Program *program, Quota *quota, Tariff *tariff, arb_error *error) {
    *tariff = (Tariff){0};
    if (program->out_of_memory) return FAIL_MEMORY(error);
    Simplex simplex;
    Pricing pricing = {0};
    bool ready = simplex_start(&simplex, program) && pricing_start(&pricing, program);
    if (ready && simplex_run(&simplex, SIMPLEX_NO_MARK, quota) == SIMPLEX_OPTIMAL)
        pricing_bound(&pricing, &simplex);
    simplex_free(&simplex);
    tariff->rows = pricing.prices;
    if (!ready) return FAIL_MEMORY(error);
    *tariff = (Tariff){pricing.prices, pricing.scale, pricing.total};
    return ARB_OK;
}
