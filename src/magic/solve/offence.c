/* Branch and bound over how many of each kind attack, after a climb that finds a good attack. */
#include "core/list.h"
#include "magic/solve/probe.h"

#include <stdlib.h>

enum { RANGE_BYTES = 32 << 20 }; /* of the stack of ranges */

typedef struct {
    const Offence *offence;
    Advice *advice;
    Prober prober;
    uint32_t *root, *leader; /* the least and most of each kind; and the best attack so far */
    bool climbed;            /* the leader has changed */
    Score doubt;             /* the most that an attack could score whose own score is not proven */

    uint32_t *ranges; /* a stack of those still to search, each as `root` */
    Score *ceilings;
    size_t depth, range_capacity, ceiling_capacity;
} Campaign;

static size_t choice_size(const Campaign *campaign, const Choice *choice) {
    size_t size = 0;
    for (size_t at = 0; at < campaign->prober.attackers.side->count; at++)
        size += choice->attacks[at];
    return size;
}

/* The most that an attack of this size can score and be no better than the choice. Of two equal
 * attacks the smaller is better, but the first that is found to be lethal stays. */
static Score match_for(const Campaign *campaign, const Choice *choice, size_t size) {
    Score score = choice->result.score;
    if (!score.lethal && size < choice_size(campaign, choice)) score.life--;
    return score;
}

static Score enough_for(const Campaign *campaign, const uint32_t *least) {
    const Advice *advice = campaign->advice;
    if (advice->count < campaign->offence->wanted)
        return campaign->offence->only_lethal ? ANY_SURVIVAL : LEAST_SCORE;
    return match_for(campaign, &advice->choices[advice->count - 1],
                     attack_size(&campaign->prober.attackers, least));
}

static bool is_settled(const Campaign *campaign, const uint32_t *least, Score ceiling) {
    return arb_magic_score_compare(ceiling, enough_for(campaign, least)) <= 0;
}

static bool is_exhausted(const Campaign *campaign) {
    return atomic_load(&campaign->offence->budget->exhausted);
}

static bool is_listed(const Campaign *campaign, const Choice *choice) {
    for (size_t at = 0; at < campaign->advice->count; at++)
        if (memcmp(campaign->advice->choices[at].attacks, choice->attacks,
                   campaign->prober.attackers.side->count * sizeof(bool)) == 0)
            return true;
    return false;
}

static void leave_open(Campaign *campaign, const Probe *probe) {
    if (arb_magic_score_compare(probe->ceiling, campaign->doubt) > 0)
        campaign->doubt = probe->ceiling;
}

static arb_status consider(Campaign *campaign, Probe *probe, arb_error *error) {
    const Offence *offence = campaign->offence;
    Advice *advice = campaign->advice;
    if (is_settled(campaign, probe->least, probe->ceiling)) return ARB_OK;
    if (!probe->choice.attacks) {
        leave_open(campaign, probe);
        return ARB_OK;
    }
    if (is_listed(campaign, &probe->choice)) return ARB_OK;
    if (!probe->proven) {
        leave_open(campaign, probe);
        /* Hurried blocks flatter an attack. */
        if (offence->only_lethal || (is_exhausted(campaign) && advice->count > 0) ||
            is_settled(campaign, probe->least, probe->score))
            return ARB_OK;
    }
    bool accepted = true;
    if (offence->accept) TRY(offence->accept(offence->data, &probe->choice, &accepted, error));
    if (!accepted) return ARB_OK;
    probe->choice.result.score = probe->score;
    size_t size = choice_size(campaign, &probe->choice), at = advice->count++;
    for (; at > 0 && arb_magic_score_compare(
                         probe->score, match_for(campaign, &advice->choices[at - 1], size)) > 0;
         at--)
        advice->choices[at] = advice->choices[at - 1];
    advice->choices[at] = probe->choice;
    probe->choice = (Choice){0};
    if (advice->count > offence->wanted) choice_free(&advice->choices[--advice->count]);
    if (at > 0) return ARB_OK;
    memcpy(campaign->leader, probe->least, campaign->prober.kinds * sizeof *probe->least);
    campaign->climbed = true;
    return ARB_OK;
}

static void add_probe(Campaign *campaign, const uint32_t *least, const uint32_t *most,
                      Score ceiling) {
    Prober *prober = &campaign->prober;
    if (is_settled(campaign, least, ceiling)) return;
    Probe *probe = &prober->probes[prober->count++];
    memcpy(probe->least, least, prober->kinds * sizeof *least);
    memcpy(probe->most, most, prober->kinds * sizeof *most);
    probe->ceiling = ceiling;
    probe->enough = enough_for(campaign, least);
}

static uint32_t *push_range(Campaign *campaign, const uint32_t *range, Score ceiling) {
    size_t size = 2 * campaign->prober.kinds, depth = campaign->depth;
    uint32_t *ranges = list_reserve(campaign->ranges, &campaign->range_capacity, (depth + 1) * size,
                                    sizeof *ranges);
    if (ranges) campaign->ranges = ranges;
    Score *ceilings =
        list_reserve(campaign->ceilings, &campaign->ceiling_capacity, depth + 1, sizeof ceiling);
    if (ceilings) campaign->ceilings = ceilings;
    if (!ranges || !ceilings) return NULL;
    ceilings[campaign->depth++] = ceiling;
    return memcpy(ranges + depth * size, range, size * sizeof *range);
}

/* First those that keep the bound from working, and then those with the most at stake. */
static size_t kind_to_split(const Campaign *campaign, const Probe *probe) {
    const Lineup *attackers = &campaign->prober.attackers;
    size_t best = 0;
    int64_t most = -1;
    for (size_t kind = 0; kind < attackers->kind_count; kind++) {
        int64_t open = probe->most[kind] - probe->least[kind];
        int64_t stake = open * lineup_creature(attackers, attackers->kinds[kind].first)->worth;
        if (kind_sways_others(attackers, kind)) stake = NEVER;
        if (open == 0 || stake <= most) continue;
        most = stake;
        best = kind;
    }
    return best;
}

static arb_status split(Campaign *campaign, const Probe *probe, arb_error *error) {
    if (is_settled(campaign, probe->least, probe->ceiling)) return ARB_OK;
    if (campaign->depth * 2 * campaign->prober.kinds > RANGE_BYTES / sizeof(uint32_t)) {
        leave_open(campaign, probe);
        return ARB_OK;
    }
    size_t kind = kind_to_split(campaign, probe);
    uint32_t middle = (probe->least[kind] + probe->most[kind]) / 2;
    uint32_t *range = push_range(campaign, probe->least, probe->ceiling);
    if (range) range[campaign->prober.kinds + kind] = middle;
    if (range) range = push_range(campaign, probe->least, probe->ceiling);
    if (!range) return FAIL_MEMORY(error);
    range[kind] = middle + 1;
    return ARB_OK;
}

static arb_status run_batch(Campaign *campaign, arb_error *error) {
    Prober *prober = &campaign->prober;
    TRY(prober_run(prober, error));
    for (Probe *probe = prober->probes; probe < prober->probes + prober->count; probe++)
        if (probe->exact) TRY(consider(campaign, probe, error));
    for (size_t at = prober->count; at-- > 0;)
        if (!prober->probes[at].exact) TRY(split(campaign, &prober->probes[at], error));
    prober->count = 0;
    return ARB_OK;
}

/* Tries the attacks that differ from the leader in one kind, until none is better. */
static arb_status climb(Campaign *campaign, arb_error *error) {
    size_t kinds = campaign->prober.kinds;
    uint32_t *from = campaign->leader + kinds;
    while (campaign->climbed && !is_exhausted(campaign)) {
        campaign->climbed = false;
        memcpy(from, campaign->leader, kinds * sizeof *from);
        for (size_t at = 0; at < 2 * kinds && !is_exhausted(campaign); at++) {
            uint32_t kept = from[at % kinds];
            from[at % kinds] = campaign->root[at];
            if (campaign->root[at] != kept) add_probe(campaign, from, from, campaign->ceilings[0]);
            from[at % kinds] = kept;
            if (campaign->prober.count == BATCH_SIZE) TRY(run_batch(campaign, error));
        }
        TRY(run_batch(campaign, error));
    }
    return ARB_OK;
}

static arb_status search(Campaign *campaign, arb_error *error) {
    size_t kinds = campaign->prober.kinds;
    const uint32_t *least = campaign->root, *most = least + kinds;
    add_probe(campaign, least, least, LETHAL_SCORE);
    TRY(run_batch(campaign, error));
    add_probe(campaign, most, most, LETHAL_SCORE);
    TRY(run_batch(campaign, error));
    add_probe(campaign, least, most, LETHAL_SCORE);
    TRY(run_batch(campaign, error));
    if (campaign->depth > 0) TRY(climb(campaign, error));
    while (campaign->depth > 0 && !is_exhausted(campaign)) {
        while (campaign->depth > 0 && campaign->prober.count < BATCH_SIZE) {
            const uint32_t *range = campaign->ranges + --campaign->depth * 2 * kinds;
            add_probe(campaign, range, range + kinds, campaign->ceilings[campaign->depth]);
        }
        TRY(run_batch(campaign, error));
    }
    return ARB_OK;
}

static void conclude(const Campaign *campaign) {
    Advice *advice = campaign->advice;
    Score open = campaign->doubt;
    for (size_t at = 0; at < campaign->depth; at++) {
        Score ceiling = campaign->ceilings[at];
        if (!is_settled(campaign, campaign->ranges + at * 2 * campaign->prober.kinds, ceiling) &&
            arb_magic_score_compare(ceiling, open) > 0)
            open = ceiling;
    }
    advice->proven = arb_magic_score_compare(open, LEAST_SCORE) == 0;
    if (advice->count >= campaign->offence->wanted &&
        arb_magic_score_compare(open, advice->choices[advice->count - 1].result.score) < 0)
        advice->proven = true;
    bool led =
        advice->count > 0 && arb_magic_score_compare(advice->choices->result.score, open) > 0;
    advice->bound = led ? advice->choices->result.score : open;
}

arb_status offence_solve(const Offence *offence, Advice *advice, arb_error *error) {
    Campaign *campaign = calloc(1, sizeof *campaign);
    if (!campaign) return FAIL_MEMORY(error);
    campaign->offence = offence;
    campaign->advice = advice;
    campaign->doubt = LEAST_SCORE;
    arb_status status = prober_start(&campaign->prober, offence, error);
    const Lineup *attackers = &campaign->prober.attackers;
    size_t kinds = campaign->prober.kinds;
    campaign->root = calloc(4 * kinds + 1, sizeof(uint32_t));
    if (status == ARB_OK && !campaign->root) status = FAIL_MEMORY(error);
    if (status == ARB_OK) {
        campaign->leader = campaign->root + 2 * kinds;
        for (size_t kind = 0; kind < kinds; kind++) {
            uint32_t count = campaign->root[kinds + kind] = attackers->kinds[kind].count;
            campaign->root[kind] = kind_has(attackers, kind, ARB_MAGIC_MUST_ATTACK) ? count : 0;
        }
        status = search(campaign, error);
    }
    if (status == ARB_OK) conclude(campaign);
    prober_free(&campaign->prober);
    free(campaign->root);
    free(campaign->ranges);
    free(campaign->ceilings);
    free(campaign);
    return status;
}
