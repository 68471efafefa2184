#include "magic/model/mana.h"

bool mana_add_sources(Mana *pool, uint32_t types, uint64_t count) {
    if (count > MANA_LIMIT - mana_total(pool)) return false;
    for (uint32_t set = 1; set <= ANY_MANA; set++)
        if (set & types) pool->of[set] += (uint8_t)count;
    return true;
}

bool mana_add_symbols(Mana *cost, uint32_t types, uint64_t count) {
    if (count > MANA_LIMIT - mana_total(cost)) return false;
    for (uint32_t set = 1; set <= ANY_MANA; set++)
        if ((set & types) == types) cost->of[set] += (uint8_t)count;
    return true;
}

bool mana_covers(const Mana *pool, const Mana *cost) {
    uint8_t lacks = 0;
    for (uint32_t set = 0; set <= ANY_MANA; set++) lacks |= cost->of[set] > pool->of[set];
    return !lacks;
}

void mana_spend(Mana *pool, const Mana *cost) {
    for (uint32_t set = 0; set <= ANY_MANA; set++) pool->of[set] -= cost->of[set];
}
