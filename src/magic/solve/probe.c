#include "magic/solve/probe.h"

#include "magic/combat/duties.h"
#include "magic/solve/brief.h"

#include <stdlib.h>

/* Each worker makes and keeps rosters of its own. */
enum { ROSTER_BYTES = 8 << 20, CREW_LIMIT = 8 };

typedef struct Crew {
    Assault assault;
    Defence defence;
    bool started;
} Crew;

bool kind_has(const Lineup *lineup, size_t kind, arb_magic_keyword keyword) {
    for (size_t at = 0; at < lineup->kinds[kind].size; at++)
        if (creature_has(lineup_creature(lineup, lineup->kinds[kind].first + at), keyword))
            return true;
    return false;
}

bool kind_sways_others(const Lineup *lineup, size_t kind) {
    for (size_t at = 0; at < lineup->kinds[kind].size; at++) {
        const Creature *creature = lineup_creature(lineup, lineup->kinds[kind].first + at);
        if (creature->battle_cry > 0 || creature_sets_duty(creature, ARB_MAGIC_ATTACKING))
            return true;
    }
    return false;
}

size_t attack_size(const Lineup *lineup, const uint32_t *counts) {
    size_t size = 0;
    for (size_t kind = 0; kind < lineup->kind_count; kind++)
        size += (size_t)counts[kind] * lineup->kinds[kind].size;
    return size;
}

arb_status prober_start(Prober *prober, const Offence *offence, arb_error *error) {
    const arb_magic_side *sides = offence->board->sides;
    *prober = (Prober){.offence = offence, .crews = calloc(CREW_LIMIT, sizeof(Crew))};
    if (!prober->crews) return FAIL_MEMORY(error);
    TRY(lineup_make(&sides[ARB_MAGIC_ATTACKING], creature_may_attack, &prober->attackers, error));
    TRY(lineup_make(&sides[ARB_MAGIC_DEFENDING], creature_may_block, &prober->blockers, error));
    prober->kinds = prober->attackers.kind_count;
    prober->exalted = attack_boost(&sides[ARB_MAGIC_ATTACKING], 1, 0).exalted > 0;
    uint32_t *counts = calloc((prober->kinds + 1) * 2 * BATCH_SIZE, sizeof *counts);
    if (!counts) return FAIL_MEMORY(error);
    for (size_t at = 0; at < BATCH_SIZE; at++) {
        prober->probes[at].least = counts + 2 * at * prober->kinds;
        prober->probes[at].most = prober->probes[at].least + prober->kinds;
    }
    return ARB_OK;
}

void prober_free(Prober *prober) {
    for (size_t at = 0; prober->crews && at < CREW_LIMIT; at++) {
        defence_free(&prober->crews[at].defence);
        assault_free(&prober->crews[at].assault);
    }
    for (size_t at = 0; at < BATCH_SIZE; at++) choice_free(&prober->probes[at].choice);
    free(prober->probes->least);
    free(prober->crews);
    lineup_free(&prober->attackers);
    lineup_free(&prober->blockers);
}

static arb_status start_crew(Prober *prober, Crew *crew, unsigned worker, arb_error *error) {
    const Offence *offence = prober->offence;
    if (crew->started) return crew->defence.reserve.bytes ? ARB_OK : FAIL_MEMORY(error);
    crew->started = true;
    TRY(assault_make(&prober->attackers, &prober->blockers, &crew->assault, error));
    TRY(defence_start(&crew->defence, &crew->assault, offence->budget, NULL, worker, error));
    defence_allow(&crew->defence, ROSTER_BYTES);
    crew->defence.lethal = lethal_tally(prober->blockers.side, offence->keep_life);
    crew->defence.dangers = defence_dangers(&crew->defence);
    return ARB_OK;
}

/* Letting the undecided attackers withdraw after blocks can only help the attacker, so long as
 * their going changes nothing for the others. */
static bool can_bound(const Prober *prober, const Probe *probe, const Assault *assault) {
    if (prober->exalted && attack_size(&prober->attackers, probe->least) < 2) return false;
    for (size_t kind = 0; kind < prober->kinds; kind++)
        if (probe->least[kind] < probe->most[kind] && kind_sways_others(&prober->attackers, kind))
            return false;
    return !assault_has_duties(assault);
}

/* The work that does not pay as it goes: passes over the creatures, and over their pairs. */
static uint64_t probe_nodes(const Prober *prober, const Assault *assault) {
    size_t creatures = prober->attackers.side->count + prober->blockers.side->count;
    return 8 + prober->kinds + creatures / 16 +
           (uint64_t)assault->party_count * prober->blockers.kind_count / 16;
}

static arb_status run_probe(Prober *prober, Probe *probe, unsigned worker, arb_error *error) {
    Crew *crew = &prober->crews[worker];
    TRY(start_crew(prober, crew, worker, error));
    Defence *defence = &crew->defence;
    probe->exact = memcmp(probe->least, probe->most, prober->kinds * sizeof *probe->least) == 0;
    assault_choose(&crew->assault, probe->least, probe->most);
    /* A probe that comes alone may be the only answer, and so runs even unpaid. */
    if (!quota_spend(&defence->scouts->quota, probe_nodes(prober, &crew->assault)) &&
        prober->count > 1)
        return ARB_OK;
    if (!probe->exact && !can_bound(prober, probe, &crew->assault)) return ARB_OK;
    /* Any blocks at all bound a range of attacks, so only a single attack needs the best. */
    defence->shallow = !probe->exact;
    Verdict verdict;
    TRY(defence_solve(defence, probe->enough, &verdict, error));
    probe->proven = verdict.proven;
    probe->score = verdict.score;
    if (verdict.exact && arb_magic_score_compare(verdict.score, probe->ceiling) < 0)
        probe->ceiling = verdict.score;
    if (!probe->exact || arb_magic_score_compare(probe->ceiling, probe->enough) <= 0) return ARB_OK;
    TallyPart part;
    int64_t least;
    if (verdict.score.lethal && !prober->offence->only_lethal)
        TRY(defence_come_nearest(defence, &part, &least, error));
    return choice_make(&probe->choice, &crew->assault, defence->plan, error);
}

static void run_job(void *data, size_t index, unsigned worker) {
    Prober *prober = data;
    Probe *probe = &prober->probes[index];
    choice_free(&probe->choice);
    probe->status = run_probe(prober, probe, worker, &probe->error);
}

arb_status prober_run(Prober *prober, arb_error *error) {
    arb_search search = prober->offence->search ? *prober->offence->search : (arb_search){0};
    if (search.threads > CREW_LIMIT) search.threads = CREW_LIMIT;
    if (prober->kinds + prober->blockers.kind_count < 10) search.threads = 1;
    search_each(&search, prober->count, run_job, prober);
    for (const Probe *probe = prober->probes; probe < prober->probes + prober->count; probe++) {
        if (probe->status != ARB_OK && error) *error = probe->error;
        TRY(probe->status);
    }
    return ARB_OK;
}
