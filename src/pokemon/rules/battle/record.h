/* What a referee notes as it works: which rules acted, and, when asked, each step. */
#ifndef POKEMON_RULES_BATTLE_RECORD_H
#define POKEMON_RULES_BATTLE_RECORD_H

#include "pokemon/rules/battle/rows/rule.h"

typedef enum {
    FOUND_SHAPING, /* it bore on a hit's damage */
    FOUND_HURTING, /* these three were done to the target, or by it */
    FOUND_HEALING,
    FOUND_ACTING,
    FOUND_REMARK, /* plus a Remark */
} FindingKind;

typedef struct {
    Id id;
    uint8_t origin_kind, holder, kind;
} Finding;

enum { FINDING_LIMIT = 48 };

/* Each once, in the order met. Starts with its counts at zero. */
typedef struct {
    size_t count;
    Field field; /* what of it bore on a hit's damage */
    bool has_doubt, only_doubts;
    Finding at[FINDING_LIMIT];
} Findings;

static inline void findings_clear(Findings *findings) {
    findings->count = findings->field = 0;
    findings->has_doubt = findings->only_doubts = false;
}

static inline Origin finding_origin(const Finding *finding) {
    return (Origin){finding->origin_kind, finding->id};
}

bool findings_have(const Findings *findings, Origin origin, Role holder, unsigned kind);
void findings_add(Findings *findings, Origin origin, Role holder, unsigned kind);

/* Those of the others that are this remark or a later one. */
void findings_add_remarks(Findings *findings, const Findings *others, Remark first);

typedef enum {
    EVENT_VALUE,  /* of the formula after a hook: the least and the greatest */
    EVENT_FACTOR, /* at a hook: a fraction */
    EVENT_STAT,   /* that the formula takes: which, and its stage */
    EVENT_HIT,    /* the damage, and the HP that is left */
    EVENT_HP,     /* a change, and the HP that is left */
    EVENT_STAGE,  /* which, and its change */
    EVENT_STATUS,
    EVENT_ITEM_GONE,
    EVENT_FORM,
    EVENT_BLOCKED, /* with no origin, by its types */
    EVENT_BROKEN,  /* an ability, by Mold Breaker or the like */
    EVENT_OTHER,   /* a rule acted in some other way */
    /* A whole battle's */
    EVENT_MOVE, /* it uses the origin; with 1, a future move strikes */
    EVENT_CHARGING,
    EVENT_INTERRUPTED, /* an Interruption */
    EVENT_MISSED,
    EVENT_FAILED,
    EVENT_CRITICAL,
    EVENT_SUBSTITUTE_HIT, /* the damage, and the HP that is left to it */
    EVENT_TERASTALLIZED,
} EventKind;

typedef struct {
    uint8_t kind, hook, role;
    Origin origin;
    int32_t first, second;
} Event;

enum { EVENT_LIMIT = 512 };

typedef struct {
    size_t count;
    Event at[EVENT_LIMIT];
} Log;

/* `log` may be NULL. Events past the limit are dropped. */
static inline void log_add(Log *log, Event event) {
    if (log && log->count < EVENT_LIMIT) log->at[log->count++] = event;
}

const char *origin_name(Origin origin);

#endif
