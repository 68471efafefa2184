#include "magic/search/attack_tree.h"

#include "core/list.h"
#include "magic/rules/text/plain.h"
#include "magic/search/attack_batch.h"

#include <stdlib.h>

enum { RANGE_BYTES = 32 << 20 }; /* of the stack of ranges */

typedef struct {
    const AttackQuery *query;
    Advice *advice;
    Batch batch;
    uint32_t *root, *incumbent; /* the least and most of each kind; and the best attack so far */
    bool climbed;               /* the incumbent has changed */
    Score unproven; /* the most that an attack could score whose own score is not proven */

    uint32_t *ranges; /* a stack of those still to search, each as `root` */
    Score *ceilings;
    size_t depth, range_capacity, ceiling_capacity;
} Tree;

static uint32_t bands_in(const Partition *attackers, const Choice *choice, size_t kind) {
    const uint32_t *numbers = attackers->numbers + attackers->kinds[kind].first;
    uint32_t count = 0;
    while (count < attackers->kinds[kind].count && choice->attacks[numbers[count] - 1]) count++;
    return count;
}

/* The rule among attacks that score the same: the smaller or, if they are lethal, the larger; and
 * then the one with the earlier creatures. */
static bool wins_tie(const Tree *tree, const uint32_t *counts, const Choice *choice) {
    const Partition *attackers = &tree->batch.attackers;
    size_t size = attack_size(attackers, counts),
           other = choice_attacker_count(tree->query->position, choice);
    if (size != other) return (size > other) == choice->result.score.lethal;
    for (size_t kind = 0; kind < attackers->kind_count; kind++)
        if (counts[kind] != bands_in(attackers, choice, kind))
            return counts[kind] > bands_in(attackers, choice, kind);
    return false;
}

/* The most that an attack in the range can score and be no better than the choice. */
static Score match_for(const Tree *tree, const Choice *choice, const uint32_t *least,
                       const uint32_t *most) {
    Score score = choice->result.score;
    if (tree->query->only_lethal || !wins_tie(tree, score.lethal ? most : least, choice))
        return score;
    return score.lethal ? ANY_SURVIVAL : (Score){false, score.material, score.life - 1};
}

static Score enough_for(const Tree *tree, const uint32_t *least, const uint32_t *most) {
    const Advice *advice = tree->advice;
    if (advice->count < tree->query->wanted)
        return tree->query->only_lethal ? ANY_SURVIVAL : LEAST_SCORE;
    return match_for(tree, &advice->choices[advice->count - 1], least, most);
}

static bool is_settled(const Tree *tree, const uint32_t *least, const uint32_t *most,
                       Score ceiling) {
    return score_compare(ceiling, enough_for(tree, least, most)) <= 0;
}

static bool is_exhausted(const Tree *tree) { return atomic_load(&tree->query->budget->exhausted); }

static bool is_listed(const Tree *tree, const Choice *choice) {
    for (size_t at = 0; at < tree->advice->count; at++)
        if (memcmp(tree->advice->choices[at].attacks, choice->attacks,
                   tree->batch.attackers.player->creature_count * sizeof(bool)) == 0)
            return true;
    return false;
}

static void leave_open(Tree *tree, const Node *node) {
    if (score_compare(node->ceiling, tree->unproven) > 0) tree->unproven = node->ceiling;
}

static arb_status consider(Tree *tree, Node *node, Refusal *error) {
    const AttackQuery *query = tree->query;
    Advice *advice = tree->advice;
    if (is_settled(tree, node->least, node->most, node->ceiling)) return ARB_OK;
    if (!node->choice.attacks) {
        leave_open(tree, node);
        return ARB_OK;
    }
    if (is_listed(tree, &node->choice)) return ARB_OK;
    if (!node->proven) {
        leave_open(tree, node);
        /* Hurried blocks flatter an attack. */
        if (query->only_lethal || (is_exhausted(tree) && advice->count > 0) ||
            is_settled(tree, node->least, node->most, node->score))
            return ARB_OK;
    }
    Acceptance acceptance = ACCEPTED;
    node->choice.result.score = node->score;
    if (query->accept) TRY(query->accept(query->data, &node->choice, &acceptance, error));
    const Result *result = &node->choice.result;
    if (acceptance == DOUBTED || (result->event_count > 0 && !result->proven))
        leave_open(tree, node);
    if (acceptance != ACCEPTED) return ARB_OK;
    size_t at = advice->count;
    while (at > 0 &&
           score_compare(node->choice.result.score,
                         match_for(tree, &advice->choices[at - 1], node->least, node->most)) > 0)
        at--;
    advice_insert(advice, at, node->choice, query->wanted);
    node->choice = (Choice){0};
    if (at > 0) return ARB_OK;
    memcpy(tree->incumbent, node->least, tree->batch.kinds * sizeof *node->least);
    tree->climbed = true;
    return ARB_OK;
}

static void add_node(Tree *tree, const uint32_t *least, const uint32_t *most, Score ceiling) {
    Batch *batch = &tree->batch;
    if (is_settled(tree, least, most, ceiling)) return;
    Node *node = &batch->nodes[batch->count++];
    memcpy(node->least, least, batch->kinds * sizeof *least);
    memcpy(node->most, most, batch->kinds * sizeof *most);
    node->ceiling = ceiling;
    node->enough = enough_for(tree, least, most);
}

static uint32_t *push_range(Tree *tree, const uint32_t *range, Score ceiling) {
    size_t size = 2 * tree->batch.kinds, depth = tree->depth;
    uint32_t *ranges =
        list_reserve(tree->ranges, &tree->range_capacity, (depth + 1) * size, sizeof *ranges);
    if (ranges) tree->ranges = ranges;
    Score *ceilings =
        list_reserve(tree->ceilings, &tree->ceiling_capacity, depth + 1, sizeof ceiling);
    if (ceilings) tree->ceilings = ceilings;
    if (!ranges || !ceilings) return NULL;
    ceilings[tree->depth++] = ceiling;
    return memcpy(ranges + depth * size, range, size * sizeof *range);
}

/* First those that keep the bound from working, and then those with the most at stake. */
static size_t kind_to_split(const Tree *tree, const Node *node) {
    const Partition *attackers = &tree->batch.attackers;
    size_t best = 0;
    int64_t most = -1;
    for (size_t kind = 0; kind < attackers->kind_count; kind++) {
        int64_t open = node->most[kind] - node->least[kind];
        int64_t stake = open * partition_creature(attackers, attackers->kinds[kind].first)->worth;
        if (kind_affects_others(attackers, kind)) stake = NEVER;
        if (open == 0 || stake <= most) continue;
        most = stake;
        best = kind;
    }
    return best;
}

static arb_status split(Tree *tree, const Node *node, Refusal *error) {
    if (is_settled(tree, node->least, node->most, node->ceiling)) return ARB_OK;
    if (tree->depth * 2 * tree->batch.kinds > RANGE_BYTES / sizeof(uint32_t)) {
        leave_open(tree, node);
        return ARB_OK;
    }
    size_t kind = kind_to_split(tree, node);
    uint32_t middle = (node->least[kind] + node->most[kind]) / 2;
    uint32_t *range = push_range(tree, node->least, node->ceiling);
    if (range) range[tree->batch.kinds + kind] = middle;
    if (range) range = push_range(tree, node->least, node->ceiling);
    if (!range) return REFUSE_MEMORY(error);
    range[kind] = middle + 1;
    return ARB_OK;
}

static arb_status run_batch(Tree *tree, Refusal *error) {
    Batch *batch = &tree->batch;
    TRY(batch_run(batch, error));
    for (Node *node = batch->nodes; node < batch->nodes + batch->count; node++)
        if (node->exact) TRY(consider(tree, node, error));
    for (size_t at = batch->count; at-- > 0;)
        if (!batch->nodes[at].exact) TRY(split(tree, &batch->nodes[at], error));
    batch->count = 0;
    return ARB_OK;
}

/* Tries the attacks that differ from the incumbent in one kind, until none is better. */
static arb_status climb(Tree *tree, Refusal *error) {
    size_t kinds = tree->batch.kinds;
    uint32_t *from = tree->incumbent + kinds;
    while (tree->climbed && !is_exhausted(tree)) {
        tree->climbed = false;
        memcpy(from, tree->incumbent, kinds * sizeof *from);
        for (size_t at = 0; at < 2 * kinds && !is_exhausted(tree); at++) {
            uint32_t kept = from[at % kinds];
            from[at % kinds] = tree->root[at];
            if (tree->root[at] != kept) add_node(tree, from, from, tree->ceilings[0]);
            from[at % kinds] = kept;
            if (tree->batch.count == BATCH_SIZE) TRY(run_batch(tree, error));
        }
        TRY(run_batch(tree, error));
    }
    return ARB_OK;
}

static arb_status search(Tree *tree, Refusal *error) {
    size_t kinds = tree->batch.kinds;
    const uint32_t *least = tree->root, *most = least + kinds;
    add_node(tree, least, least, LETHAL_SCORE);
    TRY(run_batch(tree, error));
    add_node(tree, most, most, LETHAL_SCORE);
    TRY(run_batch(tree, error));
    add_node(tree, least, most, LETHAL_SCORE);
    TRY(run_batch(tree, error));
    if (tree->depth > 0) TRY(climb(tree, error));
    while (tree->depth > 0 && !is_exhausted(tree)) {
        while (tree->depth > 0 && tree->batch.count < BATCH_SIZE) {
            const uint32_t *range = tree->ranges + --tree->depth * 2 * kinds;
            add_node(tree, range, range + kinds, tree->ceilings[tree->depth]);
        }
        TRY(run_batch(tree, error));
    }
    return ARB_OK;
}

static void conclude(const Tree *tree) {
    Advice *advice = tree->advice;
    Score open = tree->unproven;
    for (size_t at = 0; at < tree->depth; at++) {
        Score ceiling = tree->ceilings[at];
        const uint32_t *least = tree->ranges + at * 2 * tree->batch.kinds;
        if (!is_settled(tree, least, least + tree->batch.kinds, ceiling) &&
            score_compare(ceiling, open) > 0)
            open = ceiling;
    }
    advice->proven = score_compare(open, LEAST_SCORE) == 0;
    if (advice->count >= tree->query->wanted &&
        score_compare(open, advice->choices[advice->count - 1].result.score) < 0)
        advice->proven = true;
    bool led = advice->count > 0 && score_compare(advice->choices->result.score, open) > 0;
    advice->bound = led ? advice->choices->result.score : open;
}

static arb_status search_position(const AttackQuery *query, Advice *advice, Refusal *error) {
    Tree *tree = calloc(1, sizeof *tree);
    if (!tree) return REFUSE_MEMORY(error);
    tree->query = query;
    tree->advice = advice;
    tree->unproven = LEAST_SCORE;
    arb_status status = batch_start(&tree->batch, query, error);
    const Partition *attackers = &tree->batch.attackers;
    size_t kinds = tree->batch.kinds;
    tree->root = calloc(4 * kinds + 1, sizeof(uint32_t));
    if (status == ARB_OK && !tree->root) status = REFUSE_MEMORY(error);
    if (status == ARB_OK) {
        tree->incumbent = tree->root + 2 * kinds;
        for (size_t kind = 0; kind < kinds; kind++) {
            uint32_t count = tree->root[kinds + kind] = attackers->kinds[kind].count;
            tree->root[kind] =
                tree->batch.is_plain && kind_can(attackers, kind, CAN_REQUIRE_ATTACKING) ? count
                                                                                         : 0;
        }
        status = search(tree, error);
    }
    if (status == ARB_OK) conclude(tree);

    batch_free(&tree->batch);
    free(tree->root);
    free(tree->ranges);
    free(tree->ceilings);
    free(tree);
    return status;
}

arb_status attack_tree_search(const AttackQuery *query, Advice *advice, Refusal *error) {
    if (position_is_plain(query->position) || !position_can_be_plain(query->position))
        return search_position(query, advice, error);
    Position plain = {0};
    AttackQuery plainly = *query;
    plainly.position = &plain;
    arb_status status = position_copy(query->position, &plain, error);
    if (status == ARB_OK) position_make_plain(&plain);
    if (status == ARB_OK) status = search_position(&plainly, advice, error);
    position_free(&plain);
    return status;
}
