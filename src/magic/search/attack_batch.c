#include "magic/search/attack_batch.h"

#include "magic/rules/declare/requirements.h"
#include "magic/search/blocks/bounds.h"
#include "magic/search/blocks/branch_and_price.h"
#include "magic/search/text_blocks.h"

#include <stdlib.h>

/* Each worker makes and keeps pools of its own. */
enum { POOL_BYTES = 8 << 20, WORKER_LIMIT = 8 };

typedef struct Worker {
    Attack attack;
    BlockSearch search;
    bool started;
} Worker;

bool kind_can(const Partition *partition, size_t kind, Capabilities capabilities) {
    for (size_t at = 0; at < partition->kinds[kind].size; at++)
        if (permanent_can(partition_creature(partition, partition->kinds[kind].first + at),
                          capabilities))
            return true;
    return false;
}

size_t attack_size(const Partition *partition, const uint32_t *counts) {
    size_t size = 0;
    for (size_t kind = 0; kind < partition->kind_count; kind++)
        size += (size_t)counts[kind] * partition->kinds[kind].size;
    return size;
}

static bool may_attack_with_text(const Permanent *creature) {
    return creature_attacks(creature) &&
           (!attack_obstacle(creature) ||
            (vehicle_crew(creature) && !creature_is(creature, ARB_MAGIC_TAPPED)));
}

static bool is_untapped_attacker(const Permanent *creature) {
    return creature_attacks(creature) && !creature_is(creature, ARB_MAGIC_TAPPED);
}

/* What triggers at the beginning of combat may let any creature attack. */
arb_status attackers_partition(const Position *position, Partition *attackers, Refusal *error) {
    return partition_make(&position->players[ARB_MAGIC_ATTACKING],
                          position_is_plain(position)                 ? creature_may_attack
                          : position_has_beginning_triggers(position) ? is_untapped_attacker
                                                                      : may_attack_with_text,
                          attackers, error);
}

arb_status batch_start(Batch *batch, const AttackQuery *query, Refusal *error) {
    const Player *players = query->position->players;
    *batch = (Batch){.query = query, .workers = calloc(WORKER_LIMIT, sizeof(Worker))};
    if (!batch->workers) return REFUSE_MEMORY(error);
    batch->is_plain = position_is_plain(query->position);
    TRY(attackers_partition(query->position, &batch->attackers, error));
    TRY(partition_make(&players[ARB_MAGIC_DEFENDING], creature_may_block, &batch->blockers, error));
    batch->kinds = batch->attackers.kind_count;
    batch->helps_lone_attacker =
        player_capabilities(&players[ARB_MAGIC_ATTACKING]) & CAN_HELP_LONE_ATTACKER;
    uint32_t *counts = calloc((batch->kinds + 1) * 2 * BATCH_SIZE, sizeof *counts);
    if (!counts) return REFUSE_MEMORY(error);
    for (size_t at = 0; at < BATCH_SIZE; at++) {
        batch->nodes[at].least = counts + 2 * at * batch->kinds;
        batch->nodes[at].most = batch->nodes[at].least + batch->kinds;
    }
    return ARB_OK;
}

void batch_free(Batch *batch) {
    for (size_t at = 0; batch->workers && at < WORKER_LIMIT; at++) {
        block_search_free(&batch->workers[at].search);
        attack_free(&batch->workers[at].attack);
    }
    for (size_t at = 0; at < BATCH_SIZE; at++) choice_free(&batch->nodes[at].choice);
    free(batch->nodes->least);
    free(batch->workers);
    partition_free(&batch->attackers);
    partition_free(&batch->blockers);
}

static arb_status start_worker(Batch *batch, Worker *own, unsigned worker, Refusal *error) {
    const AttackQuery *query = batch->query;
    if (own->started) return own->search.reserve.bytes ? ARB_OK : REFUSE_MEMORY(error);
    own->started = true;
    TRY(attack_make(&batch->attackers, &batch->blockers, &own->attack, error));
    TRY(block_search_start(&own->search, &own->attack, query->budget, NULL, worker, error));
    block_search_set_limits(&own->search, POOL_BYTES);
    own->search.lethal = lethal_tally(batch->blockers.player, query->keep_life);
    own->search.dangers = attack_dangers(&own->attack, &own->search.lethal);
    return ARB_OK;
}

/* Letting the undecided attackers withdraw after blocks can only help the attacker, so long as
 * their going changes nothing for the others. */
static bool can_bound(const Batch *batch, const Node *node, const Attack *attack) {
    if (!batch->is_plain) return false;
    if (batch->helps_lone_attacker && attack_size(&batch->attackers, node->least) < 2) return false;
    for (size_t kind = 0; kind < batch->kinds; kind++)
        if (node->least[kind] < node->most[kind] && kind_affects_others(&batch->attackers, kind))
            return false;
    return !attack_has_requirements(attack);
}

/* The work that does not pay as it goes: passes over the creatures, and over their pairs. */
static uint64_t node_cost(const Batch *batch, const Attack *attack) {
    size_t creatures =
        batch->attackers.player->creature_count + batch->blockers.player->creature_count;
    return 8 + batch->kinds + creatures / 16 +
           (uint64_t)attack->band_count * batch->blockers.kind_count / 16;
}

/* The blocks are no better for the attacker than their score, so long as that is exact. */
static void note_blocks(Node *node, Score score, bool exact, bool proven) {
    node->proven = proven;
    node->score = score;
    if (exact && score_compare(score, node->ceiling) < 0) node->ceiling = score;
}

static arb_status by_branch_and_price(const Batch *batch, Node *node, Worker *own, Refusal *error) {
    BlockSearch *search = &own->search;
    /* Any blocks at all bound a range of attacks, so only a single attack needs the best. */
    search->first_round_only = !node->exact;
    BlockResult result;
    TRY(block_search_solve(search, node->enough, &result, error));
    note_blocks(node, result.score, result.exact, result.proven);
    if (!node->exact || score_compare(node->ceiling, node->enough) <= 0) return ARB_OK;
    TallyPart part;
    int64_t least;
    if (result.score.lethal && !batch->query->only_lethal)
        TRY(block_search_come_nearest(search, &part, &least, error));
    return choice_make(&node->choice, &own->attack, search->plan, error);
}

/* An attack that turns out to be illegal has the least score, and no choice. */
static arb_status by_text(const Batch *batch, Node *node, Worker *own, Refusal *error) {
    Position declared = {0};
    Choice choices[2] = {{0}};
    Advice advice = {.choices = choices};
    BlockQuery query = {&declared, batch->query->keep_life, 1, node->enough,
                        &own->search.evaluators->quota};
    arb_status status = choice_make(&node->choice, &own->attack, own->search.plan, error);
    if (status == ARB_OK)
        status = choice_declare(&node->choice, batch->query->position, &declared, error);
    if (status == ARB_OK) status = text_blocks_search(&query, &advice, error);
    note_blocks(node, choices->result.score, choices->result.proven, advice.proven);
    choice_free(&node->choice);
    node->choice = choices[0];
    position_free(&declared);
    if (status != ARB_ILLEGAL) return status;
    node->ceiling = LEAST_SCORE;
    return ARB_OK;
}

static arb_status run_node(Batch *batch, Node *node, unsigned worker, Refusal *error) {
    Worker *own = &batch->workers[worker];
    TRY(start_worker(batch, own, worker, error));
    node->exact = memcmp(node->least, node->most, batch->kinds * sizeof *node->least) == 0;
    attack_choose(&own->attack, node->least, node->most);
    /* A node that comes alone may be the only answer, and so runs even unpaid. */
    if (!quota_spend(&own->search.evaluators->quota, node_cost(batch, &own->attack)) &&
        batch->count > 1)
        return ARB_OK;
    if (!node->exact && !can_bound(batch, node, &own->attack)) return ARB_OK;
    return batch->is_plain ? by_branch_and_price(batch, node, own, error)
                           : by_text(batch, node, own, error);
}

static void run_job(void *data, size_t index, unsigned worker) {
    Batch *batch = data;
    Node *node = &batch->nodes[index];
    choice_free(&node->choice);
    node->status = run_node(batch, node, worker, &node->error);
}

arb_status batch_run(Batch *batch, Refusal *error) {
    arb_search settings = batch->query->settings ? *batch->query->settings : (arb_search){0};
    if (settings.threads > WORKER_LIMIT) settings.threads = WORKER_LIMIT;
    if (batch->kinds + batch->blockers.kind_count < 10) settings.threads = 1;
    search_each(&settings, batch->count, run_job, batch);
    for (const Node *node = batch->nodes; node < batch->nodes + batch->count; node++) {
        if (node->status != ARB_OK && error) *error = node->error;
        TRY(node->status);
    }
    return ARB_OK;
}
