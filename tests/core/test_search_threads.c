#include "support/check.h"

#include "core/search.h"
#include "support/ask.h"

enum { JOBS = 1000, NODES = 100001 };

static void count_visit(void *data, size_t index, unsigned worker) {
    (void)worker;
    ((int *)data)[index]++;
}

TEST(each_job_runs_once) {
    int visits[JOBS] = {0};
    search_each(&(arb_search){.threads = 4, .parallel = run_in_threads}, JOBS, count_visit, visits);
    for (int i = 0; i < JOBS; i++) assert_int_equal(visits[i], 1);
}

static uint64_t spend_all(const arb_search *search) {
    Budget budget;
    budget_start(&budget, search, "test", NODES);
    Quota quota = {&budget, 0};
    uint64_t spent = 0;
    while (quota_spend(&quota, 1)) spent++;
    quota_close(&quota);
    assert_true(budget.exhausted);
    assert_int_equal(budget.drawn, spent);
    return spent;
}

static bool cancel_late(void *context, const char *job, uint64_t done, uint64_t total) {
    (void)context, (void)job;
    return done < total / 2;
}

TEST(a_budget_is_spent_to_the_node_unless_cancelled) {
    assert_int_equal(spend_all(NULL), NODES);
    assert_int_equal(spend_all(&(arb_search){.budget = 7}), 7);
    assert_in_range(spend_all(&(arb_search){.progress = cancel_late}), NODES / 2, NODES * 2 / 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_job_runs_once),
        cmocka_unit_test(a_budget_is_spent_to_the_node_unless_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
