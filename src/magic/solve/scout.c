#include "core/list.h"
#include "magic/solve/groups.h"

#include <stdlib.h>

static void allow_withdrawal(Tally *tally) {
    if (tally_compare(tally, &(Tally){{0}}) < 0)
        tally->of[TALLY_MATERIAL] = tally->of[TALLY_LIFE] = 0;
    for (TallyPart part = TALLY_AFFLICT; part < TALLY_COUNT; part++)
        tally->of[part] = most_of(tally->of[part], 0);
}

bool scout_weigh(Scout *scout, const Brief *brief, const Party *party, const Member *members,
                 size_t size, Fight *end) {
    Fight start = {.attackers = party->size, .count = party->size + size};
    start.troops = list_reserve(scout->troops, &scout->troop_capacity, start.count, sizeof(Troop));
    if (!start.troops) return false;
    scout->troops = memcpy(start.troops, party->troops, party->size * sizeof(Troop));
    for (size_t at = 0; at < size; at++) {
        start.troops[party->size + at] = brief->assault->blocker_troops[members[at].kind];
        start.troops[party->size + at].count = members[at].count;
    }
    scout->judge.quota = &scout->quota;
    scout->judge.wary = brief->stance != STANCE_BOLD;
    if (!judge_weigh(&scout->judge, &start, brief->dangers, end)) return false;
    if (brief->stance == STANCE_BOTH) {
        Tally wary = end->tally;
        scout->judge.wary = false;
        if (!judge_weigh(&scout->judge, &start, brief->dangers, end)) return false;
        for (TallyPart part = TALLY_AFFLICT; part < TALLY_COUNT; part++)
            end->tally.of[part] = least_of(end->tally.of[part], wary.of[part]);
    }
    if (party->optional) allow_withdrawal(&end->tally);
    return !scout->judge.out_of_memory;
}

void scout_free(Scout *scout) {
    if (scout->quota.budget) quota_close(&scout->quota);
    judge_free(&scout->judge);
    free(scout->troops);
    free(scout->recruits);
}
