#include "magic/search/text_tree.h"

#include "magic/rules/declare/block_check.h"
#include "magic/rules/fight/tally.h"

#include <stdlib.h>

typedef struct {
    Entry bound; /* of all the blocks that have it */
    uint32_t group;
} Child;

typedef struct {
    const BlockTable *table;
    Trials *trials;
    Tally lethal;
    bool prunes, goes_on;
    BlocksFn *visit;
    void *data;
    uint32_t groups[UNIT_LIMIT];
    int64_t threshold_blocks;
    Child *children; /* set_count for each unit */
} Tree;

static arb_status declare(const Tree *tree, Refusal *error) {
    const BlockTable *table = tree->table;
    Position *blocked = &tree->trials->blocked;
    uint32_t set = table->set_count - 1, numbers[GROUP_LIMIT];
    trials_clear_blocks(tree->trials);
    for (size_t unit = 0; unit < table->unit_count; set -= tree->groups[unit++]) {
        uint32_t attacker = table->units[unit].number;
        bool is_band =
            position_permanent(blocked, (Reference){ARB_MAGIC_ATTACKING, attacker})->band != 0;
        size_t count =
            tree->groups[unit] ? group_members(table, set, tree->groups[unit], numbers) : 0;
        for (size_t at = 0; at < count; at++)
            TRY(position_declare_block(
                blocked,
                (MoreBlock){numbers[at],
                            is_band ? unit_target(blocked, attacker, numbers[at], count == 1)
                                    : attacker},
                error));
    }
    return ARB_OK;
}

static bool holds(const Tree *tree, const Entry *bound) {
    return tree->prunes &&
           bound->attacker_loss < tree->trials->blocked.players[ARB_MAGIC_ATTACKING].life;
}

static bool surely_loses(const Tree *tree, const Entry *bound) {
    return holds(tree, bound) && (bound->loss >= tree->lethal.of[TALLY_LOSS] ||
                                  bound->poison >= tree->lethal.of[TALLY_POISON]);
}

static bool is_ruled_out(const Tree *tree, const Entry *bound) {
    const Trials *trials = tree->trials;
    if (bound->requirements < trials->most_requirements) return true;
    if (!holds(tree, bound) || trials->advice->count == 0) return false;
    const Choice *threshold = trials_threshold(trials);
    if (surely_loses(tree, bound)) return true;
    if (!threshold || threshold->result.score.lethal) return false;
    Score score = threshold->result.score;
    return !entry_precedes(bound, &(Entry){score.material, score.life, tree->threshold_blocks});
}

static int by_bound(const void *a, const void *b) {
    const Child *one = a, *other = b;
    if (entry_precedes(&one->bound, &other->bound)) return -1;
    return entry_precedes(&other->bound, &one->bound)
               ? 1
               : (one->group > other->group) - (one->group < other->group);
}

/* Of equal attackers, the later has no greater group. */
static size_t list_children(Tree *tree, size_t at, uint32_t set, const Entry *so_far) {
    const Unit *unit = &tree->table->units[at];
    Child *children = tree->children + at * tree->table->set_count;
    Subsets subsets = subsets_of(tree->table, set);
    size_t count = 0, seen = 0;
    do {
        seen++;
        if (!unit->is_legal[subsets.group] ||
            (unit->repeats && subsets.group > tree->groups[at - 1]))
            continue;
        Entry own = entry_sum(so_far, &unit->groups[subsets.group]);
        children[count] =
            (Child){entry_sum(&own, &unit[1].rest[set - subsets.group]), subsets.group};
        count += !is_ruled_out(tree, &children[count].bound);
    } while (subsets_next(tree->table, &subsets));
    quota_spend(tree->trials->referee.quota, 1 + seen / 4 + count);
    qsort(children, count, sizeof *children, by_bound);
    return count;
}

static arb_status try_leaf(Tree *tree, Refusal *error) {
    TRY(declare(tree, error));
    if (tree->visit) return tree->visit(tree->data, &tree->goes_on, error);
    TRY(trials_try(tree->trials, error));
    const Choice *threshold = trials_threshold(tree->trials);
    tree->threshold_blocks =
        threshold ? (int64_t)choice_blocker_count(tree->trials->start, threshold) : 0;
    return ARB_OK;
}

static arb_status descend(Tree *tree, size_t at, uint32_t set, Entry so_far, Refusal *error) {
    if (at == tree->table->unit_count) return try_leaf(tree, error);
    const Child *children = tree->children + at * tree->table->set_count;
    for (size_t child = 0, count = list_children(tree, at, set, &so_far);
         child < count && tree->goes_on; child++) {
        if (is_ruled_out(tree, &children[child].bound)) continue;
        uint32_t group = tree->groups[at] = children[child].group;
        TRY(descend(tree, at + 1, set - group,
                    entry_sum(&so_far, &tree->table->units[at].groups[group]), error));
        tree->goes_on &= tree->visit || !trials_are_over(tree->trials);
    }
    return ARB_OK;
}

/* The blocks that let the least through by the bounds are the likeliest to survive. */
static arb_status try_least_loss(Tree *tree, Refusal *error) {
    const BlockTable *table = tree->table;
    uint32_t set = table->set_count - 1;
    for (size_t at = 0; at < table->unit_count; set -= tree->groups[at++]) {
        const Unit *unit = &table->units[at];
        Entry best = entry_sum(unit->groups, &unit[1].rest[set]);
        tree->groups[at] = 0;
        for (Subsets subsets = subsets_of(table, set); subsets_next(table, &subsets);) {
            if (!unit->is_legal[subsets.group]) continue;
            Entry sum = entry_sum(&unit->groups[subsets.group], &unit[1].rest[set - subsets.group]);
            int64_t more = sum.loss - best.loss + 2 * (sum.poison - best.poison);
            if (sum.requirements < best.requirements ||
                (sum.requirements == best.requirements && more >= 0))
                continue;
            best = sum;
            tree->groups[at] = subsets.group;
        }
    }
    return try_leaf(tree, error);
}

static void conclude(const Tree *tree, const Entry *root) {
    const Trials *trials = tree->trials;
    Advice *advice = trials->advice;
    const Player *defender = &trials->blocked.players[ARB_MAGIC_DEFENDING];
    advice->proven = tree->goes_on && trials->is_exact &&
                     !atomic_load(&trials->referee.quota->budget->exhausted);
    if (!holds(tree, root)) return;
    advice->bound = (Score){surely_loses(tree, root), root->material, root->life};
    if (root->loss < tree->lethal.of[TALLY_LOSS]) return;
    advice->certain_loss =
        root->loss >= defender->life ? ARB_MAGIC_LOSS_BY_LIFE : ARB_MAGIC_LOSS_BY_KEEP_LIFE;
    advice->certain_amount = root->loss + defender->first_life - defender->life;
}

static arb_status run(Tree *tree, Refusal *error) {
    const BlockTable *table = tree->table;
    Trials *trials = tree->trials;
    Player defender = trials->blocked.players[ARB_MAGIC_DEFENDING];
    tree->lethal =
        lethal_tally(&defender, (int32_t)player_life_to_keep(&(Player){.life = defender.first_life},
                                                             trials->referee.keep_life));
    Entry start = entry_sum(&table->outside,
                            &(Entry){trials->opening_score.material, trials->opening_score.life});
    Entry root = entry_sum(&start, &table->units->rest[table->set_count - 1]);
    if (!tree->visit) TRY(try_least_loss(tree, error));
    tree->goes_on = tree->visit || !trials_are_over(trials);
    if (tree->goes_on) TRY(descend(tree, 0, table->set_count - 1, start, error));
    if (!tree->visit) conclude(tree, &root);
    return ARB_OK;
}

static arb_status start(Tree tree, Refusal *error) {
    tree.children = malloc((tree.table->unit_count * tree.table->set_count + 1) * sizeof(Child));
    if (!tree.children) return REFUSE_MEMORY(error);
    arb_status status = run(&tree, error);
    free(tree.children);
    return status;
}

arb_status block_tree_search(const BlockTable *table, Trials *trials, Refusal *error) {
    return start((Tree){table, trials, .prunes = table->influences.is_bounded}, error);
}

arb_status block_tree_each(const BlockTable *table, Trials *trials, BlocksFn *visit, void *data,
                           Refusal *error) {
    return start((Tree){table, trials, .visit = visit, .data = data}, error);
}
