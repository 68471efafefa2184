#include "magic/search/blocks/greedy.h"

#include <stdlib.h>

enum { TRIES = 64, LOOKS = 1024 }; /* kinds of blocker weighed, and looked at, for each attacker */

/* One attacker or band. */
typedef struct {
    Block block;
    bool blocked;
    Tally tally;
} Threat;

typedef struct {
    BlockSearch *search;
    Threat *threats;
    size_t count;
    uint32_t *spare;    /* for each kind, the blockers still free */
    size_t first_spare; /* no earlier kind has any */
    Member *members;
    Tally total;
    uint64_t nodes;
} Greedy;

/* How far the totals are past what the defender can take. */
static int64_t overshoot(const BlockSearch *search, const Tally *total) {
    int64_t sum = 0;
    for (TallyPart part = TALLY_AFFLICT; part < TALLY_COUNT; part++)
        sum += most_of(0, total->of[part] - search->lethal.of[part] + 1);
    return sum;
}

static bool weigh(Greedy *greedy, Threat *threat, size_t size, Tally *tally) {
    BlockSearch *search = greedy->search;
    const Band *band = &search->problem.attack->bands[threat->block.band - 1];
    Fight end;
    greedy->nodes += 2;
    if (!evaluator_weigh(search->evaluators, &search->problem, band, greedy->members, size, &end))
        return false;
    *tally = end.tally;
    return true;
}

/* Weighs the attacker against the blockers that the requirements have put on it. */
static bool add_threat(Greedy *greedy, Block block) {
    const BlockSearch *search = greedy->search;
    const Partition *blockers = search->problem.attack->blockers;
    size_t size = 0;
    for (uint32_t kind = 0; search->requirements > 0 && kind < blockers->kind_count; kind++) {
        const Block *blocks = search->fallback + blockers->kinds[kind].first;
        uint32_t count = 0;
        for (size_t at = 0; at < blockers->kinds[kind].count; at++)
            count += blocks[at].band == block.band && blocks[at].copy == block.copy;
        if (count > 0) greedy->members[size++] = (Member){kind, count};
        greedy->spare[kind] -= count;
    }
    Threat *threat = &greedy->threats[greedy->count++];
    *threat = (Threat){block, size > 0};
    if (!weigh(greedy, threat, size, &threat->tally)) return false;
    tally_add(&greedy->total, &threat->tally, 1);
    return true;
}

static int by_danger(const void *a, const void *b) {
    const Threat *one = a, *other = b;
    static const TallyPart parts[] = {TALLY_COMMANDER, TALLY_LIFE};
    for (size_t at = 0; at < COUNT_OF(parts); at++)
        if (one->tally.of[parts[at]] != other->tally.of[parts[at]])
            return one->tally.of[parts[at]] > other->tally.of[parts[at]] ? -1 : 1;
    if (one->block.band != other->block.band) return one->block.band < other->block.band ? -1 : 1;
    return one->block.copy < other->block.copy ? -1 : 1;
}

static bool is_better(const BlockSearch *search, const Tally *one, const Tally *other) {
    int64_t over = overshoot(search, one), other_over = overshoot(search, other);
    return over != other_over ? over < other_over : tally_compare(one, other) < 0;
}

static void add_blocks(Greedy *greedy, Block block, Member member) {
    const Kind *kind = &greedy->search->problem.attack->blockers->kinds[member.kind];
    Block *blocks = greedy->search->fallback + kind->first;
    greedy->spare[member.kind] -= member.count;
    for (; member.count > 0; blocks++) {
        if (blocks->band) continue;
        *blocks = block;
        member.count--;
    }
}

/* Tries each free blocker alone or, against menace, with its twin or the last one tried. */
static bool meet(Greedy *greedy, Threat *threat) {
    const Attack *attack = greedy->search->problem.attack;
    size_t kinds = attack->blockers->kind_count, best_size = 0, tries = 0;
    while (greedy->first_spare < kinds && greedy->spare[greedy->first_spare] == 0)
        greedy->first_spare++;
    Member best[2], *members = greedy->members, partner = {0};
    Tally rest = greedy->total;
    tally_add(&rest, &threat->tally, -1);
    for (size_t kind = greedy->first_spare;
         kind < kinds && kind < greedy->first_spare + LOOKS && tries < TRIES; kind++) {
        Eligibility eligibility =
            attack_eligibility(attack, &attack->bands[threat->block.band - 1], kind);
        if (greedy->spare[kind] == 0 || !eligibility.able) continue;
        members[0] =
            (Member){(uint32_t)kind, eligibility.able_alone || greedy->spare[kind] == 1 ? 1 : 2};
        members[1] = partner;
        partner = (Member){(uint32_t)kind, 1};
        size_t size = eligibility.able_alone || members[0].count == 2 ? 1 : 2;
        if (members[size - 1].count == 0) continue;
        Tally total;
        tries++;
        if (!weigh(greedy, threat, size, &total)) return false;
        tally_add(&total, &rest, 1);
        if (!is_better(greedy->search, &total, &greedy->total)) continue;
        greedy->total = total;
        memcpy(best, members, sizeof best);
        best_size = size;
    }
    for (size_t at = 0; at < best_size; at++) add_blocks(greedy, threat->block, best[at]);
    return true;
}

static bool block_all(Greedy *greedy) {
    const Attack *attack = greedy->search->problem.attack;
    for (size_t kind = 0; kind < attack->blockers->kind_count; kind++)
        greedy->spare[kind] = attack->blockers->kinds[kind].count;
    for (uint32_t band = 0; band < attack->band_count; band++)
        for (uint32_t copy = 0; copy < attack->bands[band].count; copy++)
            if (!add_threat(greedy, (Block){band + 1, copy})) return false;
    qsort(greedy->threats, greedy->count, sizeof(Threat), by_danger);
    for (size_t at = 0; at < greedy->count; at++)
        if (!greedy->threats[at].blocked && !meet(greedy, &greedy->threats[at])) return false;
    return true;
}

arb_status greedy_block(BlockSearch *search, Score *score, Refusal *error) {
    const Attack *attack = search->problem.attack;
    size_t kinds = attack->blockers->kind_count;
    Threat *threats = malloc((attack->attackers->creature_count + 1) * sizeof *threats);
    uint32_t *spare = malloc((kinds + 1) * sizeof *spare);
    Member *members = malloc((kinds + 2) * sizeof *members);
    Greedy greedy = {.search = search, .threats = threats, .spare = spare, .members = members};
    bool done = threats && spare && members && block_all(&greedy);
    quota_spend(&search->evaluators->quota, greedy.nodes);
    free(threats);
    free(spare);
    free(members);
    *score = tally_score(&greedy.total);
    score->lethal = overshoot(search, &greedy.total) > 0;
    return done ? ARB_OK : REFUSE_MEMORY(error);
}
