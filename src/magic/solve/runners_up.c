/* Lawler's method. Any other solution takes some group of the best one fewer times, and the first
 * such group parts the rest into regions. The next best is the best of the regions' best. */
#include "magic/solve/runners_up.h"

#include "magic/solve/brief.h"
#include "magic/solve/picks.h"

#include <stdlib.h>

typedef struct {
    Picks limits, best;
    Score score;
} Region;

typedef struct {
    Defence *defence;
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

static bool offer_within(Defence *defence, const Picks *limits) {
    if (!picks_offer_all(defence, false)) return false;
    for (size_t at = 0; at < limits->count; at++) {
        Pick limit = limits->picks[at], *pick = defence->offered.picks + limit.group;
        for (size_t party = 0; party < limit.party; party++)
            pick += defence_roster(defence, party)->count;
        if (limit.least > pick->least) pick->least = limit.least;
        if (limit.most < pick->most) pick->most = limit.most;
        if (pick->least > pick->most) defence->offered.count = 0;
    }
    return true;
}

/* Finds the best within the limits, and queues it if it is good enough to be wanted. */
static arb_status search_region(Queue *queue, const Picks *limits, arb_error *error) {
    Defence *defence = queue->defence;
    if (!offer_within(defence, limits)) return FAIL_MEMORY(error);
    if (defence->offered.count == 0) return ARB_OK;
    Goal goal = goal_of_score(defence, LEAST_SCORE);
    if (queue->count == queue->wanted)
        goal.ceiling = queue->regions[queue->count - 1].score.material;
    Finding finding;
    TRY(picks_choose(defence, goal, &finding, error));
    queue->finished &= finding.finished;
    if (!finding.found) return ARB_OK;

    Region region = {.score = tally_score(&finding.tally)};
    if (!picks_append(&region.limits, limits) || !picks_append(&region.best, &defence->chosen)) {
        region_free(&region);
        return FAIL_MEMORY(error);
    }
    size_t at = queue->count++;
    for (; at > 0 && arb_magic_score_compare(region.score, queue->regions[at - 1].score) < 0; at--)
        queue->regions[at] = queue->regions[at - 1];
    queue->regions[at] = region;
    if (queue->count > queue->wanted) region_free(&queue->regions[--queue->count]);
    return ARB_OK;
}

static arb_status part_region(Queue *queue, Region *region, arb_error *error) {
    for (size_t at = 0; at < region->best.count && queue->wanted > 0 && queue->finished; at++) {
        Pick pick = region->best.picks[at];
        if (!picks_add(&region->limits, (Pick){pick.party, pick.group, 0, pick.least - 1}))
            return FAIL_MEMORY(error);
        TRY(search_region(queue, &region->limits, error));
        region->limits.picks[region->limits.count - 1] =
            (Pick){pick.party, pick.group, pick.least, UINT32_MAX};
    }
    return ARB_OK;
}

/* The first region's best takes the place of the choice that is already there. */
static arb_status take_next(Queue *queue, Advice *advice, bool first, arb_error *error) {
    Defence *defence = queue->defence;
    Region region = queue->regions[0];
    memmove(queue->regions, queue->regions + 1, --queue->count * sizeof region);
    queue->wanted--;
    picks_write_plan(defence, &region.best, defence->plan);
    if (first) choice_free(&advice->choices[--advice->count]);
    arb_status status = choice_make(&advice->choices[advice->count++], defence->brief.assault,
                                    defence->plan, error);
    if (status == ARB_OK) status = part_region(queue, &region, error);
    region_free(&region);
    return status;
}

arb_status runners_up_find(Defence *defence, size_t wanted, Advice *advice, arb_error *error) {
    if (defence_shelf(defence, 0)->stance != defence->brief.stance)
        TRY(defence_muster(defence, error));
    bool partial = defence_partial_rosters(defence) > 0;
    Queue queue = {.defence = defence, .wanted = wanted + 1, .finished = true};
    arb_status status = search_region(&queue, &(Picks){0}, error);
    /* The rosters may lack the choice that is already there, and then nothing is known to be next.
     */
    bool follows = queue.count > 0 && arb_magic_score_compare(queue.regions->score,
                                                              advice->choices->result.score) <= 0;
    for (bool first = true; status == ARB_OK && follows && queue.count > 0; first = false)
        status = take_next(&queue, advice, first, error);
    while (queue.count > 0) region_free(&queue.regions[--queue.count]);
    advice->proven &= queue.finished && !partial;
    return status;
}
