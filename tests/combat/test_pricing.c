/* Column generation, on boards so small that it has to be forced. */
#include "effects.h"
#include "magic/search/blocks/branch_and_price.h"
#include "magic/search/blocks/pricing.h"
#include "support/check.h"
#include "twin.h"

/* A search for blocks. It must stay where it is. */
typedef struct {
    Position position;
    DeclaredAttack declared;
    Budget budget;
    BlockSearch search;
} Solver;

enum { AMPLE_NODES = 2000000 };

static void solver_start(Solver *solver, const Sample *sample, uint64_t nodes) {
    solver->position = position_of(&sample->board);
    budget_start(&solver->budget, NULL, "testing", nodes);
    assert_int_equal(declared_attack_make(&solver->position, &solver->declared, NULL), ARB_OK);
    BlockSearch *search = &solver->search;
    assert_int_equal(
        block_search_start(search, &solver->declared.attack, &solver->budget, NULL, 0, NULL),
        ARB_OK);
    block_search_set_limits(search, 1 << 24);
    search->breaks_ties = true;
    search->lethal =
        lethal_tally(&solver->position.players[ARB_MAGIC_DEFENDING], sample->options.keep_life);
}

static void solver_free(Solver *solver) {
    block_search_free(&solver->search);
    declared_attack_free(&solver->declared);
    position_free(&solver->position);
}

/* Every group for one band, beside its completion bounds. */
typedef struct {
    const Sample *sample;
    BlockSearch *search;
    const Band *band;
    const BlockerKind *kinds;
    size_t count;
    Prices prices;
    Completion completion;
    Member members[MOST_CREATURES];
    uint64_t groups, tight;
} Census;

static void check_bound(const Census *census, int64_t bound, int64_t charge) {
    if (bound > charge)
        sample_fail(census->sample, "completion", (Score){false, bound}, (Score){false, charge});
}

static int64_t charge_of(Census *census, size_t size, uint32_t requirements) {
    Evaluator *evaluator = census->search->evaluators;
    Fight end;
    evaluator->divider.inexact = false;
    assert_true(evaluator_weigh(evaluator, &census->search->problem, census->band, census->members,
                                size, &end));
    if (evaluator->divider.inexact) return NEVER;
    Group group = {end.tally, requirements, .size = (uint32_t)size};
    int64_t charge = group_charge(&group, census->members, &census->prices),
            bound = completion_bound(&census->completion, size, census->count);
    check_bound(census, bound, charge);
    census->groups++;
    census->tight += bound == charge;
    return charge;
}

/* The least charge of the group with at least one more blocker, from this place on. */
static int64_t least_charge(Census *census, size_t size, size_t first, uint32_t requirements) {
    int64_t least = NEVER;
    for (size_t place = census->count; place-- > first;) {
        const BlockerKind *kind = &census->kinds[place];
        for (uint32_t count = 1; count <= kind->count; count++) {
            uint32_t met = requirements + count * kind->eligibility.requirements;
            census->members[size] = (Member){kind->kind, count};
            completion_add(&census->completion, count == 1 ? size : size + 1, size + 1, place);
            least = least_of(least, charge_of(census, size + 1, met));
            least = least_of(least, least_charge(census, size + 1, place + 1, met));
        }
        check_bound(census, completion_bound(&census->completion, size, place), least);
    }
    return least;
}

/* Most are 0, so that no part's bound can hide behind another's. */
static void take_census(Census *census, Random *random) {
    BlockSearch *search = census->search;
    int64_t blockers[MOST_CREATURES];
    census->prices = (Prices){.blockers = blockers, .requirement = random_below(random, 3)};
    for (size_t at = 0; at < MOST_CREATURES; at++) blockers[at] = random_below(random, 8);
    for (size_t at = 0; at < 2; at++)
        census->prices.parts.of[random_below(random, TALLY_COUNT)] += 1 + random_below(random, 3);
    census->prices.parts.of[TALLY_MATERIAL] += random_below(random, 2);
    BlockerKinds *list = &search->evaluators->blockers;
    const BlockerKind *end = blocker_kinds_list(list, &search->problem, census->band);
    census->kinds = list->kinds;
    census->count = (size_t)(end - list->kinds);
    if (completion_start(&census->completion, &search->problem, census->band, census->kinds,
                         census->count, &census->prices, &search->evaluators->quota))
        least_charge(census, 0, 0,
                     attackers_requirements(census->band->combatants, census->band->size));
}

static void check_completions(Shape shape, uint64_t count) {
    Census census = {0};
    for (uint64_t seed = 0; seed < trials(count); seed++) {
        Sample sample;
        Solver solver;
        Random random = random_stream(seed, 1);
        sample_make_hard(&sample, seed, shape);
        solver_start(&solver, &sample, AMPLE_NODES / 100);
        const Attack *attack = &solver.declared.attack;
        solver.search.problem = (BlockProblem){attack, ~0U, (Policy)(seed % 3)};
        census.sample = &sample;
        census.search = &solver.search;
        for (census.band = attack->bands; census.band < attack->bands + attack->band_count;
             census.band++)
            take_census(&census, &random);
        solver_free(&solver);
    }
    completion_free(&census.completion);
    assert_true(census.tight > census.groups / 5);
}

TEST(no_group_is_charged_less_than_its_completion_bounds) {
    check_completions((Shape){2, 5, 5, .no_bands = true}, 1500);
    check_completions((Shape){3, 4, 3}, 1000);
    check_completions((Shape){2, 5, 200000000, .no_bands = true}, 400);
}

typedef struct {
    BlockResult result;
    uint32_t blocks[MOST_CREATURES];
    bool priced, saw_ties;
    uint64_t nodes;
} Answer;

/* `first_work` is what a pool may take before it is left to pricing. */
static Answer solve(const Sample *sample, uint64_t first_work, uint64_t nodes) {
    Solver solver;
    Answer answer = {0};
    solver_start(&solver, sample, nodes);
    BlockSearch *search = &solver.search;
    search->limits.work = first_work;
    assert_int_equal(block_search_solve(search, LEAST_SCORE, &answer.result, NULL), ARB_OK);
    TallyPart part;
    int64_t least;
    if (answer.result.score.lethal)
        assert_int_equal(block_search_come_nearest(search, &part, &least, NULL), ARB_OK);
    attack_write_blocks(&solver.declared.attack, search->plan, answer.blocks);
    answer.priced = pools_partial(search) > 0;
    answer.saw_ties = !search->missed_ties && !atomic_load(&solver.budget.exhausted);
    solver_free(&solver);
    answer.nodes = atomic_load(&solver.budget.drawn);
    return answer;
}

TEST(priced_blocks_match_the_twin) {
    uint64_t priced = 0;
    for (uint64_t seed = 0; seed < trials(250); seed++) {
        Sample sample;
        sample_make_hard(&sample, seed, (Shape){3, 4, 3, .no_bands = seed % 4 > 0});
        Answer answer = solve(&sample, 0, AMPLE_NODES);
        if (!answer.result.proven) continue;
        Score want = twin_block(&sample.board, sample.options.keep_life, plain_score);
        if (score_compare(answer.result.score, want) != 0)
            sample_fail(&sample, "priced", answer.result.score, want);
        priced += answer.priced;
    }
    assert_true(priced > trials(200));
}

static void compare_with_listing(Shape shape, uint64_t count) {
    uint64_t compared = 0, hurried = 0;
    for (uint64_t seed = 0; seed < trials(count); seed++) {
        Sample sample;
        sample_make_hard(&sample, seed, shape);
        /* With small worths the bound is often just one short. */
        for (size_t at = 0; seed % 2 && at < 2 * MOST_CREATURES; at++)
            sample.creatures[at % 2][at / 2].worth %= 3;
        Answer listed = solve(&sample, AMPLE_NODES, AMPLE_NODES / 10);
        if (listed.priced || !listed.result.proven || !listed.saw_ties) continue;
        Answer priced = solve(&sample, seed % 3 * 20, AMPLE_NODES);
        Score want = listed.result.score;
        if (!priced.result.proven || score_compare(priced.result.score, want) != 0 ||
            (priced.saw_ties && memcmp(priced.blocks, listed.blocks, sizeof listed.blocks) != 0))
            sample_fail(&sample, "listing", priced.result.score, want);
        compared += priced.priced && priced.saw_ties;

        BlockResult quick = solve(&sample, 0, 1 + seed % 16 * priced.nodes / 16).result;
        if (score_compare(quick.bound, want) > 0 ||
            (quick.proven && score_compare(quick.score, want) != 0))
            sample_fail(&sample, "hurried", quick.bound, want);
        hurried += !quick.proven;
    }
    assert_true(compared > trials(count) / 2 && hurried > trials(count) / 4);
}

TEST(pricing_gives_the_blocks_that_listing_every_group_does) {
    compare_with_listing((Shape){5, 8, 4, .no_bands = true}, 300);
    compare_with_listing((Shape){4, 6, 200000000, .no_bands = true}, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_group_is_charged_less_than_its_completion_bounds),
        cmocka_unit_test(priced_blocks_match_the_twin),
        cmocka_unit_test(pricing_gives_the_blocks_that_listing_every_group_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
