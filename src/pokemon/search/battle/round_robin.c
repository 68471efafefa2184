#include "pokemon/search/battle/round_robin.h"

#include "core/search.h"

#include <stdlib.h>

typedef struct {
    Findings doubts;
    uint64_t nodes;
} Tally;

typedef struct {
    const RoundRobin *round;
    const arb_search *search;
    bool is_symmetric;
    size_t count;
    Meeting *meetings;
    Tally *tallies; /* one for each worker */
    atomic_size_t done;
    atomic_bool is_cancelled, has_failed;
} Work;

/* A battle's own progress is not shown, but it is a chance to hear of a cancellation. */
typedef struct {
    Work *work;
    unsigned worker;
} Listener;

static bool may_go_on(Work *work, unsigned worker) {
    if (worker == 0 &&
        !search_report(work->search, "solving battles", atomic_load(&work->done), work->count))
        atomic_store(&work->is_cancelled, true);
    return !atomic_load(&work->is_cancelled) && !atomic_load(&work->has_failed);
}

static bool hear_progress(void *context, const char *job, uint64_t done, uint64_t total) {
    (void)job, (void)done, (void)total;
    const Listener *listener = context;
    return may_go_on(listener->work, listener->worker);
}

static void solve_meeting(void *data, size_t index, unsigned worker) {
    Work *work = data;
    const RoundRobin *round = work->round;
    size_t columns = round->sides[SECOND_SIDE].count, row = index / columns,
           column = index % columns;
    if (work->is_symmetric && column < row) return;
    OneOnOne question = round->rules;
    question.sides[FIRST_SIDE] = round->sides[FIRST_SIDE].at[row];
    question.sides[SECOND_SIDE] = round->sides[SECOND_SIDE].at[column];
    Listener listener = {work, worker};
    arb_search own = {round->budget, .progress = hear_progress, .context = &listener};
    BattleValue value = {{0, WHOLE / 2, WHOLE}};
    if (work->is_symmetric && column == row) {
        value.win = (Bounds){WHOLE / 2, WHOLE / 2, WHOLE / 2};
    } else if (may_go_on(work, worker) &&
               battle_value(&question, round->goal, &own, &value, NULL) != ARB_OK) {
        atomic_store(&work->has_failed, true);
    }
    work->meetings[index] = (Meeting){value.win, !value.doubts.has_doubt};
    if (work->is_symmetric)
        work->meetings[column * columns + row] =
            (Meeting){bounds_reversed(value.win), !value.doubts.has_doubt};
    Tally *tally = &work->tallies[worker];
    for (const Finding *each = value.doubts.at; each < value.doubts.at + value.doubts.count; each++)
        findings_add(&tally->doubts, finding_origin(each), ATTACKING, each->kind);
    tally->nodes += value.nodes;
    atomic_fetch_add(&work->done, 1);
}

static int compare_findings(const void *one, const void *other) {
    const Finding *a = one, *b = other;
    return a->origin_kind != b->origin_kind ? a->origin_kind - b->origin_kind
           : a->id != b->id                 ? a->id - b->id
                                            : a->kind - b->kind;
}

/* Sorted, since which worker met what is a matter of chance. */
static void gather(const Work *work, unsigned workers, Meetings *meetings) {
    *meetings = (Meetings){work->meetings};
    for (const Tally *tally = work->tallies; tally < work->tallies + workers; tally++) {
        findings_add_remarks(&meetings->doubts, &tally->doubts, FIRST_DOUBT);
        meetings->nodes += tally->nodes;
    }
    qsort(meetings->doubts.at, meetings->doubts.count, sizeof(Finding), compare_findings);
}

static bool is_symmetric(const RoundRobin *round) {
    const OneOnOne *rules = &round->rules;
    return round->sides[FIRST_SIDE].at == round->sides[SECOND_SIDE].at &&
           round->sides[FIRST_SIDE].count == round->sides[SECOND_SIDE].count &&
           rules->may_terastallize[FIRST_SIDE] == rules->may_terastallize[SECOND_SIDE];
}

arb_status round_robin_solve(const RoundRobin *round, const arb_search *search, Meetings *meetings,
                             Refusal *error) {
    uint64_t rows = round->sides[FIRST_SIDE].count, cells = rows * round->sides[SECOND_SIDE].count;
    if (cells > ROUND_ROBIN_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-battles",
                      "that is {count} battles, and the most is {most}", cells, ROUND_ROBIN_LIMIT);
    unsigned workers = search_workers(search);
    Work work = {round, search, is_symmetric(round), (size_t)cells};
    if (work.is_symmetric) work.count = (size_t)(cells + rows) / 2;
    work.meetings = calloc((size_t)cells + 1, sizeof *work.meetings);
    work.tallies = calloc(workers, sizeof *work.tallies);
    bool has_room = work.meetings && work.tallies;
    if (has_room) search_each(search, (size_t)cells, solve_meeting, &work);
    has_room = has_room && !atomic_load(&work.has_failed);
    if (has_room) gather(&work, workers, meetings);
    if (!has_room) free(work.meetings);
    free(work.tallies);
    return has_room ? ARB_OK : REFUSE_MEMORY(error);
}

static Record record_of(const Meeting *row, size_t count, size_t set) {
    Record record = {set};
    uint64_t low = 0, estimate = 0, high = 0;
    for (const Meeting *each = row; each < row + count; each++) {
        low += each->win.low;
        estimate += each->win.estimate;
        high += each->win.high;
        record.favoured += each->win.low > WHOLE / 2;
        record.unfavoured += each->win.high < WHOLE / 2;
        record.unreliable += !each->is_reliable;
    }
    if (count)
        record.win = (Bounds){(Share)(low / count), (Share)(estimate / count),
                              (Share)((high + count - 1) / count)};
    return record;
}

static int compare_records(const void *one, const void *other) {
    const Record *a = one, *b = other;
    if (a->win.estimate != b->win.estimate) return a->win.estimate < b->win.estimate ? 1 : -1;
    if (a->win.low != b->win.low) return a->win.low < b->win.low ? 1 : -1;
    return a->set < b->set ? -1 : a->set > b->set;
}

void round_robin_rank(const RoundRobin *round, const Meetings *meetings, Record *records) {
    size_t rows = round->sides[FIRST_SIDE].count, columns = round->sides[SECOND_SIDE].count;
    for (size_t row = 0; row < rows; row++)
        records[row] = record_of(meetings->at + row * columns, columns, row);
    qsort(records, rows, sizeof *records, compare_records);
}
