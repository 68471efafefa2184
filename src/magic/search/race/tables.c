#include "magic/search/race/tables.h"

#include <stdlib.h>

enum { KEPT_BYTE_LIMIT = 128 << 20, SPARE_BYTES = 1 << 18, CANCELLED_NODES = 100 * 1000 };

void tables_start(Tables *tables, const arb_search *settings) {
    *tables = (Tables){settings};
    tables->quota.budget = &tables->budget;
}

arb_status tables_finish(Tables *tables, Refusal *error) {
    if (tables->known.out_of_memory || tables->results.out_of_memory)
        tables_allow(tables, REFUSE_MEMORY(&tables->error));
    arena_free(&tables->arena);
    memo_free(&tables->known);
    memo_free(&tables->results);
    free(tables->forms);
    free(tables->matchups);
    if (tables->status != ARB_OK && error) *error = tables->error;
    return tables->status;
}

void tables_renew(Tables *tables, const char *job, uint64_t nodes) {
    quota_close(&tables->quota);
    tables->nodes += atomic_load(&tables->budget.drawn);
    tables->is_cancelled = tables->is_cancelled || (atomic_load(&tables->budget.exhausted) &&
                                                    !search_report(tables->settings, job, 0, 0));
    budget_start(&tables->budget, tables->settings, job, nodes);
    tables->budget.limit = nodes;
    /* A little must still be done after a cancel, or with the room used up, to have an answer. */
    if (tables->is_cancelled) budget_start(&tables->budget, NULL, job, CANCELLED_NODES);
    if (tables->kept_bytes > KEPT_BYTE_LIMIT) tables->kept_bytes = KEPT_BYTE_LIMIT - SPARE_BYTES;
    tables->gave_up = tables->status != ARB_OK;
}

bool tables_allow(Tables *tables, arb_status status) {
    if (tables->status == ARB_OK) tables->status = status;
    tables->gave_up |= status != ARB_OK;
    return status == ARB_OK;
}

void *tables_keep(Tables *tables, uint64_t key, size_t size) {
    tables->kept_bytes += size;
    tables->gave_up |= tables->kept_bytes > KEPT_BYTE_LIMIT;
    if (tables->gave_up) return NULL;
    void *room = arena_room(&tables->arena, size);
    Note *note = room ? memo_add(&tables->known, key) : NULL;
    if (!room) tables_allow(tables, REFUSE_MEMORY(&tables->error));
    tables->gave_up |= !note;
    if (!note) return NULL;
    arena_keep(&tables->arena, size);
    return note->item = room;
}

static uint64_t key_add_name(uint64_t key, const char *name) {
    while (*name) key = key * 31 + (unsigned char)*name++;
    return key;
}

uint64_t permanent_key(const Permanent *permanent) {
    uint64_t words[offsetof(Permanent, link) / sizeof(uint64_t) + 1] = {0}, key = 0;
    memcpy(words, permanent, offsetof(Permanent, link));
    for (size_t at = 0; at < COUNT_OF(words); at++) {
        key = (key ^ words[at]) * UINT64_C(0x9E3779B97F4A7C15);
        key ^= key >> 29;
    }
    for (const Mark *mark = permanent->marks; mark < permanent->marks + MARK_KINDS; mark++)
        if (mark->count > 0) key = key_add(key_add_name(key, mark->name), mark->count);
    return key_add(key, permanent->chosen_colours << 16 | permanent->chosen_type);
}
