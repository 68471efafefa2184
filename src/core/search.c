#include "core/search.h"

/* How many nodes a worker draws at a time, and so how often worker 0 can be cancelled. */
enum { QUOTA_NODES = 4096 };

unsigned search_workers(const arb_search *search) {
    if (!search || !search->parallel || search->threads == 0) return 1;
    return search->threads < THREAD_LIMIT ? search->threads : THREAD_LIMIT;
}

typedef struct {
    void (*job)(void *data, size_t index, unsigned worker);
    void *data;
    size_t count;
    atomic_size_t next;
} Queue;

static void drain(void *data, unsigned worker) {
    Queue *queue = data;
    for (size_t i; (i = atomic_fetch_add(&queue->next, 1)) < queue->count;) {
        queue->job(queue->data, i, worker);
    }
}

void search_each(const arb_search *search, size_t count,
                 void (*job)(void *data, size_t index, unsigned worker), void *data) {
    Queue queue = {job, data, count, 0};
    unsigned workers = search_workers(search);
    if (workers > count) workers = (unsigned)count;
    if (workers > 1) {
        search->parallel(search->context, workers, drain, &queue);
    } else {
        drain(&queue, 0);
    }
}

bool search_report(const arb_search *search, const char *job, uint64_t done, uint64_t total) {
    return !search || !search->progress || search->progress(search->context, job, done, total);
}

void budget_start(Budget *budget, const arb_search *search, const char *job,
                  uint64_t default_nodes) {
    budget->search = search;
    budget->job = job;
    budget->limit = search && search->budget ? search->budget : default_nodes;
    atomic_init(&budget->drawn, 0);
    atomic_init(&budget->exhausted, false);
}

static bool give_up(Budget *budget) {
    atomic_store(&budget->exhausted, true);
    return false;
}

bool quota_refill(Quota *quota, uint64_t nodes) {
    Budget *budget = quota->budget;
    if (atomic_load(&budget->exhausted)) return false;
    uint64_t needed = nodes - quota->nodes, wanted = needed > QUOTA_NODES ? needed : QUOTA_NODES;
    uint64_t drawn = atomic_load(&budget->drawn), granted;
    do {
        uint64_t left = budget->limit - drawn;
        if (left < needed) return give_up(budget);
        granted = left < wanted ? left : wanted;
    } while (!atomic_compare_exchange_weak(&budget->drawn, &drawn, drawn + granted));
    quota->nodes += granted;
    if (quota->worker != 0) return true;
    return search_report(budget->search, budget->job, drawn, budget->limit) || give_up(budget);
}

void quota_close(Quota *quota) {
    atomic_fetch_sub(&quota->budget->drawn, quota->nodes);
    quota->nodes = 0;
}

void budget_charge(Budget *budget, uint64_t nodes) {
    Quota quota = {budget};
    quota_spend(&quota, nodes);
    quota_close(&quota);
}
