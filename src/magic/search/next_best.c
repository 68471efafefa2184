/* Lawler's method. Any other solution takes some group of the best one fewer times, and the first
 * such group parts the rest into regions. The next best is the best of the regions' best. */
#include "magic/search/next_best.h"

#include "magic/search/blocks/master.h"
#include "magic/search/blocks/pricing.h"
#include "magic/search/blocks/ties.h"

#include <stdlib.h>

typedef struct {
    Picks limits, best;
    Score score;
} Region;

typedef struct {
    BlockSearch *search;
    Region regions[ARB_MAGIC_CHOICE_LIMIT + 2]; /* in order of score */
    size_t count, wanted;
    bool finished;
} Queue;

static void region_free(Region *region) {
    free(region->limits.picks);
    free(region->best.picks);
}

static bool picks_append(Picks *picks, const Picks *more) {
    for (size_t at = 0; at < more->count; at++)
        if (!picks_add(picks, more->picks[at])) return false;
    return true;
}

static bool list_within(BlockSearch *search, const Picks *limits) {
    if (!master_list_all(search)) return false;
    for (size_t at = 0; at < limits->count; at++) {
        Pick limit = limits->picks[at], *pick = search->listed.picks + limit.group;
        for (size_t band = 0; band < limit.band; band++) pick += search_pool(search, band)->count;
        if (limit.least > pick->least) pick->least = limit.least;
        if (limit.most < pick->most) pick->most = limit.most;
        if (pick->least > pick->most) search->listed.count = 0;
    }
    return true;
}

static bool precedes(const BlockSearch *search, const Region *one, const Region *other) {
    int order = score_compare(one->score, other->score);
    return (order ? order : ties_compare(search, &one->best, &other->best)) < 0;
}

/* Finds the best within the limits, and queues it if it is good enough to be wanted. */
static arb_status search_region(Queue *queue, const Picks *limits, Refusal *error) {
    BlockSearch *search = queue->search;
    if (!list_within(search, limits)) return REFUSE_MEMORY(error);
    if (search->listed.count == 0) return ARB_OK;
    Goal goal = goal_of_score(search, LEAST_SCORE);
    if (queue->count == queue->wanted)
        goal.ceiling = queue->regions[queue->count - 1].score.material;
    MasterResult master;
    TRY(master_solve(search, goal, &master, error));
    queue->finished &= master.finished;
    if (!master.found) return ARB_OK;

    Region region = {.score = tally_score(&master.tally)};
    if (queue->count == queue->wanted &&
        score_compare(region.score, queue->regions[queue->count - 1].score) > 0)
        return ARB_OK;
    if (master.finished) TRY(ties_break(search, goal, &master, error));
    if (!picks_append(&region.limits, limits) || !picks_append(&region.best, &search->chosen)) {
        region_free(&region);
        return REFUSE_MEMORY(error);
    }
    size_t at = queue->count++;
    for (; at > 0 && precedes(search, &region, &queue->regions[at - 1]); at--)
        queue->regions[at] = queue->regions[at - 1];
    queue->regions[at] = region;
    if (queue->count > queue->wanted) region_free(&queue->regions[--queue->count]);
    return ARB_OK;
}

static arb_status part_region(Queue *queue, Region *region, Refusal *error) {
    for (size_t at = 0; at < region->best.count && queue->wanted > 0 && queue->finished; at++) {
        Pick pick = region->best.picks[at];
        if (!picks_add(&region->limits, (Pick){pick.band, pick.group, 0, pick.least - 1}))
            return REFUSE_MEMORY(error);
        TRY(search_region(queue, &region->limits, error));
        region->limits.picks[region->limits.count - 1] =
            (Pick){pick.band, pick.group, pick.least, UINT32_MAX};
    }
    return ARB_OK;
}

/* The first region's best takes the place of the choice that is already there. */
static arb_status take_next(Queue *queue, Advice *advice, bool first, Refusal *error) {
    BlockSearch *search = queue->search;
    Region region = queue->regions[0];
    memmove(queue->regions, queue->regions + 1, --queue->count * sizeof region);
    queue->wanted--;
    picks_write_plan(search, &region.best, search->plan);
    if (first) choice_free(&advice->choices[--advice->count]);
    arb_status status =
        choice_make(&advice->choices[advice->count++], search->problem.attack, search->plan, error);
    if (status == ARB_OK) status = part_region(queue, &region, error);
    region_free(&region);
    return status;
}

arb_status next_best_find(BlockSearch *search, size_t wanted, Advice *advice, Refusal *error) {
    TRY(pools_complete(search, error));
    bool partial = pools_partial(search) > 0;
    Queue queue = {.search = search, .wanted = wanted + 1, .finished = true};
    arb_status status = search_region(&queue, &(Picks){0}, error);
    /* The pools may lack the choice that is already there, and then nothing is known to be next.
     */
    bool follows =
        queue.count > 0 && score_compare(queue.regions->score, advice->choices->result.score) <= 0;
    for (bool first = true; status == ARB_OK && follows && queue.count > 0; first = false)
        status = take_next(&queue, advice, first, error);
    while (queue.count > 0) region_free(&queue.regions[--queue.count]);
    advice->proven &= queue.finished && !partial;
    return status;
}
