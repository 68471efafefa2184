/* The best team, against exhaustive search. */
#include "pokemon/search/cover/cover.h"
#include "support/ask.h"
#include "support/check.h"
#include "twin.h"

#include <stdlib.h>

enum { POOL_MOST = 11, OPPONENTS_MOST = 400, TOP = 5 };

typedef struct {
    arb_pokemon_rules rules;
    Dex dex;
    arb_pokemon_order order;
    Id with[2], pool[FORM_END], opponents[OPPONENTS_MOST];
} Question;

typedef struct {
    arb_pokemon_lineup lineups[TOP];
    arb_pokemon_proof proof;
} Result;

static void draw_question(Random *random, size_t pool_size, Question *question) {
    const Dex *dex = &question->dex;
    arb_pokemon_rules rules = {1 + (int)random_below(random, 9),
                               .inverse = !random_below(random, 8)};
    question->rules = rules;
    question->dex = twin_dex(rules);
    arb_pokemon_order *order = &question->order;
    order->size = 1 + random_below(random, 7);
    order->with =
        twin_draw_megas(dex, random, question->with, random_below(random, order->size > 1 ? 3 : 2));
    order->pool = twin_draw_megas(dex, random, question->pool, pool_size);
    size_t kinds = 1 + random_below(random, 30);
    order->opponents = twin_draw(dex, random, question->opponents, kinds);
    if (random_below(random, 8)) return;
    /* More of one opponent than a column can weigh */
    while (order->opponents.count < kinds + (size_t)2 * WEIGHT_LIMIT)
        question->opponents[order->opponents.count++] = question->opponents[0];
}

static arb_status solve(const Question *question, const arb_search *search, size_t top,
                        Result *result) {
    memset(result, 0, sizeof *result);
    return arb_pokemon_build(&question->rules, &question->order, search, result->lineups, top,
                             &result->proof, NULL);
}

static int best_first(const void *one, const void *other) {
    const arb_pokemon_merit *a = one, *b = other;
    return twin_better(*b, *a) - twin_better(*a, *b);
}

/* One Mega, or none besides those that it must have. */
static bool keeps_mega_limit(const Question *question, arb_pokemon_list team) {
    Pool with;
    pool_of_list(question->order.with, &with);
    size_t given = twin_count_megas(pool_view(&with));
    return twin_count_megas(team) <= (given ? given : 1);
}

static bool has_typing(const Dex *dex, arb_pokemon_list list, Id id) {
    for (size_t i = 0; i < list.count; i++)
        if (same_typing(pokemon_typing(dex, id), pokemon_typing(dex, list.ids[i]))) return true;
    return false;
}

/* The team's typings, as the first candidates that have them; 0 if one that was chosen repeats. */
static unsigned typings_of(const Dex *dex, const Id *candidates, arb_pokemon_list team,
                           size_t given) {
    unsigned typings = 0;
    for (size_t i = 0; i < team.count; i++) {
        if (i >= given && has_typing(dex, (arb_pokemon_list){team.ids, i}, team.ids[i])) return 0;
        size_t first = 0;
        while (!has_typing(dex, (arb_pokemon_list){candidates + first, 1}, team.ids[i])) first++;
        typings |= 1U << first;
    }
    return typings;
}

/* The merit of every team, the best first. With `distinct`, of each set of typings that repeats
 * none. */
static size_t all_merits(const Question *question, bool distinct, arb_pokemon_merit *merits) {
    const arb_pokemon_order *order = &question->order;
    Id candidates[2 + POOL_MOST], ids[2 + POOL_MOST];
    bool seen[1 << (2 + POOL_MOST)] = {true};
    size_t count = 0, given = 0, found = 0;
    for (size_t i = 0; i < order->with.count + order->pool.count; i++) {
        bool with = i < order->with.count;
        Id id = with ? order->with.ids[i] : order->pool.ids[i - order->with.count];
        if (!list_has((arb_pokemon_list){candidates, count}, id)) candidates[count++] = id;
        if (with) given = count;
    }
    for (unsigned set = (1U << given) - 1; set < 1U << count; set += 1U << given) {
        arb_pokemon_list team = {ids, 0};
        for (size_t i = 0; i < count; i++)
            if (set >> i & 1) ids[team.count++] = candidates[i];
        if (team.count != order->size || !keeps_mega_limit(question, team)) continue;
        unsigned typings = typings_of(&question->dex, candidates, team, given);
        if (distinct && seen[typings]) continue;
        seen[typings] = true;
        merits[found++] = twin_merit(&question->dex, team, order->opponents);
    }
    qsort(merits, found, sizeof *merits, best_first);
    return found;
}

static void check_lineup(const Question *question, const arb_pokemon_lineup *lineup) {
    const arb_pokemon_order *order = &question->order;
    arb_pokemon_list team = {lineup->members, order->size};
    for (size_t i = 0; i < order->with.count; i++) assert_true(list_has(team, order->with.ids[i]));
    for (size_t i = 0; i < team.count; i++) {
        assert_true(list_has(order->with, team.ids[i]) || list_has(order->pool, team.ids[i]));
        assert_false(list_has((arb_pokemon_list){team.ids, i}, team.ids[i]));
    }
    assert_true(keeps_mega_limit(question, team));
    arb_pokemon_merit merit = twin_merit(&question->dex, team, order->opponents);
    assert_memory_equal(&merit, &lineup->merit, sizeof merit);
}

TEST(the_best_teams_are_those_of_exhaustive_search) {
    static arb_pokemon_merit merits[1 << POOL_MOST];
    Random random = {1};
    for (int round = 0; round < 600; round++) {
        Question question;
        Result best, top;
        draw_question(&random, 1 + random_below(&random, POOL_MOST), &question);
        if (all_merits(&question, false, merits) == 0) {
            assert_int_equal(solve(&question, NULL, 1, &best), ARB_ILLEGAL);
            continue;
        }
        assert_int_equal(solve(&question, NULL, 1, &best), ARB_OK);
        assert_true(best.proof.proven);
        assert_memory_equal(&best.lineups[0].merit, &merits[0], sizeof(arb_pokemon_merit));

        assert_int_equal(solve(&question, NULL, TOP, &top), ARB_OK);
        assert_memory_equal(&best.lineups[0], &top.lineups[0], sizeof best.lineups[0]);
        size_t count = all_merits(&question, true, merits);
        if (count) assert_int_equal(top.proof.lineup_count, count > TOP ? TOP : count);
        for (size_t i = 0; i < top.proof.lineup_count; i++) {
            check_lineup(&question, &top.lineups[i]);
            if (count)
                assert_memory_equal(&top.lineups[i].merit, &merits[i], sizeof(arb_pokemon_merit));
        }
    }
}

/* Few opponents make for many ties. */
TEST(threads_change_nothing) {
    Random random = {2};
    for (int round = 0; round < 60; round++) {
        Question question;
        Result alone, together;
        draw_question(&random, 300, &question);
        size_t top = round % 2 ? TOP : 1;
        solve(&question, NULL, top, &alone);
        solve(&question, &(arb_search){.threads = 4, .parallel = run_in_threads}, top, &together);
        assert_true(alone.proof.proven && together.proof.proven);
        assert_memory_equal(alone.lineups, together.lineups, sizeof alone.lineups);
    }
}

/* A large team against few opponents has countless equals, which the bounds must see through. */
TEST(many_ties_take_few_nodes) {
    Random random = {5};
    for (int round = 0; round < 100; round++) {
        Question question;
        Result result;
        draw_question(&random, 300, &question);
        question.order.size = 6 + random_below(&random, 7);
        solve(&question, &(arb_search){.budget = 50000}, round % 2 ? TOP : 1, &result);
        assert_true(result.proof.proven);
    }
}

TEST(a_small_budget_gives_a_real_team_and_a_true_bound) {
    Random random = {3};
    int cut_short = 0;
    for (int round = 0; round < 60; round++) {
        Question question;
        Result full, cut;
        draw_question(&random, 100, &question);
        solve(&question, NULL, 1, &full);
        solve(&question, &(arb_search){.budget = 1 + random_below(&random, 5)}, round % 2 ? TOP : 1,
              &cut);
        check_lineup(&question, &cut.lineups[0]);
        assert_false(twin_better(full.lineups[0].merit, cut.proof.bound));
        assert_true(!cut.proof.proven || !twin_better(full.lineups[0].merit, cut.lineups[0].merit));
        cut_short += !cut.proof.proven;
    }
    assert_true(cut_short > 10);
}

/* With the greatest weights and levels, where 16 bits would overflow if they could. */
TEST(the_vector_path_agrees_with_the_portable_one) {
    Random random = {4};
    for (size_t round = 0; round < 200; round++) {
        Columns columns = {.count = LANES * (1 + round % (COLUMN_LIMIT / LANES))};
        Values floor, rows[2];
        for (size_t c = 0; c < COLUMN_LIMIT; c++) {
            columns.weights.at[c] =
                (uint8_t)(round % 2 ? WEIGHT_LIMIT : random_below(&random, WEIGHT_LIMIT));
            floor.at[c] = (uint8_t)(round % 3 ? random_below(&random, VALUE_LIMIT) : 0);
            rows[0].at[c] = (uint8_t)random_below(&random, VALUE_LIMIT + 1);
            rows[1].at[c] = VALUE_LIMIT;
        }
        int32_t fast[2], plain[2];
        pokemon_gains_fastest()(&columns, &floor, rows, (uint8_t[]){1, 0}, 2, fast);
        pokemon_gains_portable(&columns, &floor, rows, (uint8_t[]){1, 0}, 2, plain);
        assert_memory_equal(fast, plain, sizeof fast);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_teams_are_those_of_exhaustive_search),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(many_ties_take_few_nodes),
        cmocka_unit_test(a_small_budget_gives_a_real_team_and_a_true_bound),
        cmocka_unit_test(the_vector_path_agrees_with_the_portable_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
