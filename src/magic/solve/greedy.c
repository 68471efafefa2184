#include "magic/solve/greedy.h"

#include "magic/solve/picks.h"

#include <stdlib.h>

enum { TRIES = 64, LOOKS = 1024 }; /* kinds of blocker weighed, and looked at, for each attacker */

/* One attacker or band. */
typedef struct {
    Post post;
    bool blocked;
    Tally tally;
} Threat;

typedef struct {
    Defence *defence;
    Threat *threats;
    size_t count;
    uint32_t *spare;    /* for each kind, the blockers still free */
    size_t first_spare; /* no earlier kind has any */
    Member *members;
    Tally total;
    uint64_t nodes;
} Greedy;

/* How far the totals are past what the defender can take. */
static int64_t overshoot(const Defence *defence, const Tally *total) {
    int64_t sum = 0;
    for (TallyPart part = TALLY_AFFLICT; part < TALLY_COUNT; part++)
        sum += most_of(0, total->of[part] - defence->lethal.of[part] + 1);
    return sum;
}

static bool weigh(Greedy *greedy, Threat *threat, size_t size, Tally *tally) {
    Defence *defence = greedy->defence;
    const Party *party = &defence->brief.assault->parties[threat->post.party - 1];
    Fight end;
    greedy->nodes += 2;
    if (!scout_weigh(defence->scouts, &defence->brief, party, greedy->members, size, &end))
        return false;
    *tally = end.tally;
    return true;
}

/* Weighs the attacker against the blockers that the requirements have put on it. */
static bool add_threat(Greedy *greedy, Post post) {
    const Defence *defence = greedy->defence;
    const Lineup *blockers = defence->brief.assault->blockers;
    size_t size = 0;
    for (uint32_t kind = 0; defence->duties > 0 && kind < blockers->kind_count; kind++) {
        const Post *posts = defence->fallback + blockers->kinds[kind].first;
        uint32_t count = 0;
        for (size_t at = 0; at < blockers->kinds[kind].count; at++)
            count += posts[at].party == post.party && posts[at].copy == post.copy;
        if (count > 0) greedy->members[size++] = (Member){kind, count};
        greedy->spare[kind] -= count;
    }
    Threat *threat = &greedy->threats[greedy->count++];
    *threat = (Threat){post, size > 0};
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
    if (one->post.party != other->post.party) return one->post.party < other->post.party ? -1 : 1;
    return one->post.copy < other->post.copy ? -1 : 1;
}

static bool is_better(const Defence *defence, const Tally *one, const Tally *other) {
    int64_t over = overshoot(defence, one), other_over = overshoot(defence, other);
    return over != other_over ? over < other_over : tally_compare(one, other) < 0;
}

static void post_blockers(Greedy *greedy, Post post, Member member) {
    const Kind *kind = &greedy->defence->brief.assault->blockers->kinds[member.kind];
    Post *posts = greedy->defence->fallback + kind->first;
    greedy->spare[member.kind] -= member.count;
    for (; member.count > 0; posts++) {
        if (posts->party) continue;
        *posts = post;
        member.count--;
    }
}

/* Tries each free blocker alone or, against menace, with its twin or the last one tried. */
static bool meet(Greedy *greedy, Threat *threat) {
    const Assault *assault = greedy->defence->brief.assault;
    size_t kinds = assault->blockers->kind_count, best_size = 0, tries = 0;
    while (greedy->first_spare < kinds && greedy->spare[greedy->first_spare] == 0)
        greedy->first_spare++;
    Member best[2], *members = greedy->members, partner = {0};
    Tally rest = greedy->total;
    tally_add(&rest, &threat->tally, -1);
    for (size_t kind = greedy->first_spare;
         kind < kinds && kind < greedy->first_spare + LOOKS && tries < TRIES; kind++) {
        Reach reach = assault_reach(assault, &assault->parties[threat->post.party - 1], kind);
        if (greedy->spare[kind] == 0 || !reach.able) continue;
        members[0] = (Member){(uint32_t)kind, reach.able_alone || greedy->spare[kind] == 1 ? 1 : 2};
        members[1] = partner;
        partner = (Member){(uint32_t)kind, 1};
        size_t size = reach.able_alone || members[0].count == 2 ? 1 : 2;
        if (members[size - 1].count == 0) continue;
        Tally total;
        tries++;
        if (!weigh(greedy, threat, size, &total)) return false;
        tally_add(&total, &rest, 1);
        if (!is_better(greedy->defence, &total, &greedy->total)) continue;
        greedy->total = total;
        memcpy(best, members, sizeof best);
        best_size = size;
    }
    for (size_t at = 0; at < best_size; at++) post_blockers(greedy, threat->post, best[at]);
    return true;
}

static bool block_all(Greedy *greedy) {
    const Assault *assault = greedy->defence->brief.assault;
    for (size_t kind = 0; kind < assault->blockers->kind_count; kind++)
        greedy->spare[kind] = assault->blockers->kinds[kind].count;
    for (uint32_t party = 0; party < assault->party_count; party++)
        for (uint32_t copy = 0; copy < assault->parties[party].count; copy++)
            if (!add_threat(greedy, (Post){party + 1, copy})) return false;
    qsort(greedy->threats, greedy->count, sizeof(Threat), by_danger);
    for (size_t at = 0; at < greedy->count; at++)
        if (!greedy->threats[at].blocked && !meet(greedy, &greedy->threats[at])) return false;
    return true;
}

arb_status greedy_block(Defence *defence, Score *score, arb_error *error) {
    const Assault *assault = defence->brief.assault;
    size_t kinds = assault->blockers->kind_count;
    Threat *threats = malloc((assault->attackers->creature_count + 1) * sizeof *threats);
    uint32_t *spare = malloc((kinds + 1) * sizeof *spare);
    Member *members = malloc((kinds + 2) * sizeof *members);
    Greedy greedy = {.defence = defence, .threats = threats, .spare = spare, .members = members};
    bool done = threats && spare && members && block_all(&greedy);
    quota_spend(&defence->scouts->quota, greedy.nodes);
    free(threats);
    free(spare);
    free(members);
    *score = tally_score(&greedy.total);
    score->lethal = overshoot(defence, &greedy.total) > 0;
    return done ? ARB_OK : FAIL_MEMORY(error);
}
