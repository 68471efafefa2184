#include "pokemon/model/training.h"

static const Allowance POINTS = {1, 32, 66};

Allowance training_allowance(const Dex *dex) {
    if (dex->rules.champions) return POINTS;
    return (Allowance){4, FULL_EVS, dex->generation <= 2 ? STAT_COUNT * FULL_EVS : 510};
}

const char *training_unit(const Dex *dex) { return dex->rules.champions ? "stat point" : "EV"; }

int training_level(const Dex *dex) {
    if (dex->rules.champions) return CHAMPIONS_LEVEL;
    return dex->rules.format ? dex->rules.format->level : MAX_LEVEL;
}

/* There is one DV for both special stats, and that of HP is the lowest bits of the other four. */
static int doubled_dv(const Set *set, Stat stat) {
    if (stat != STAT_HP) return set->ivs[stat == STAT_SPD ? STAT_SPA : stat] / 2 * 2;
    const uint8_t *ivs = set->ivs;
    return (ivs[STAT_ATK] & 2) * 8 + (ivs[STAT_DEF] & 2) * 4 + (ivs[STAT_SPE] & 2) * 2 +
           (ivs[STAT_SPA] & 2);
}

/* Before the nature, and before the constant that is added. */
static int grown(const Dex *dex, const Set *set, int base, Stat stat) {
    if (dex->rules.champions) return base + MAX_IV / 2 + set->evs[stat];
    int iv = dex->generation <= 2 ? doubled_dv(set, stat) : set->ivs[stat];
    int evs = set->evs[dex->generation <= 2 && stat == STAT_SPD ? STAT_SPA : stat];
    return (2 * base + iv + evs / 4) * set->level / 100;
}

int set_stat(const Dex *dex, const Set *set, Id form, Stat stat) {
    int base = pokemon_era(dex, form)->stats[stat], value = grown(dex, set, base, stat);
    if (stat == STAT_HP) return base == 1 ? 1 : value + set->level + 10; /* 1 is Shedinja's */
    int sign = dex->generation <= 2 ? 0 : nature_sign(set->nature, stat);
    return (value + 5) * (10 + sign) / 10;
}

int set_total_evs(const Set *set) {
    int total = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) total += set->evs[stat];
    return total;
}

bool set_seems_of_champions(const Dex *dex, const Set *set) {
    enum { SPARE = 2 }; /* what two full stats leave */
    if (dex->rules.champions || dex->generation < ARB_POKEMON_LATEST_GENERATION) return false;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (set->evs[stat] > POINTS.per_stat) return false;
    int total = set_total_evs(set);
    return total <= POINTS.total && total >= POINTS.total - SPARE;
}
