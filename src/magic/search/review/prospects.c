#include "magic/search/review/prospects.h"

/* Above 0 for a win and below for a loss, and the further from 0 the sooner. */
static int64_t standing_of(Verdict verdict, arb_magic_role player) {
    int64_t nearness = ARB_MAGIC_TURN_LIMIT + 1 - (int64_t)verdict.turns;
    return !verdict.is_decided ? 0 : verdict.winner == player ? nearness : -nearness;
}

bool prospects_are_better(Prospects one, Prospects other, arb_magic_role player, int32_t margin) {
    Verdict first = one.verdict, second = other.verdict;
    int64_t lead = standing_of(first, player) - standing_of(second, player);
    /* A search that stopped short says nothing of the later turns. */
    bool is_cut = (!first.is_decided && first.turns < second.turns) ||
                  (!second.is_decided && second.turns < first.turns);
    if (lead != 0 && !is_cut) return lead > 0;
    if ((first.is_decided && second.is_decided) || one.chance < 0 || other.chance < 0) return false;
    int32_t gain = one.chance - other.chance;
    return (player == ARB_MAGIC_ATTACKING ? gain : -gain) > margin;
}
