/* What the terms of rules text may come to at any time in the rest of a combat. Each answer errs
 * only by saying less than could be known. */
#ifndef MAGIC_RULES_TEXT_FORECAST_H
#define MAGIC_RULES_TEXT_FORECAST_H

#include "magic/model/position.h"

typedef enum { SURELY_NOT, PERHAPS, SURELY } Truth;

typedef struct {
    int64_t low, high;
} Range;

/* What may still change. */
typedef struct {
    const Position *position;
    uint32_t varying; /* Aspects; with ASPECT_TURN it holds for the other player's turn too */
    bool harms;       /* as in Footprint, of any ability */
    bool returns;     /* permanents may, besides by their own abilities */
    int64_t most_entering, most_size, most_amount;
    uint64_t
        steady_counters[PLAYER_COUNT]; /* creatures whose counters will not change, by number */
} Outlook;

typedef struct {
    const Outlook *outlook;
    Reference self;
    const Cue *cue; /* of a triggered ability; or NULL */
    bool has_subject;
    Reference subject, affected, candidate;
    Range that_much;
    int32_t keyword_n;
    const Selection *slots[SLOT_COUNT];
} Forecast;

/* By the footprints that the position holds. Its three limits are AMOUNT_LIMIT. */
Outlook outlook_of(const Position *position, uint32_t also_varying);

/* Whether it may yet attack or block, and whether it may leave the battlefield. */
bool may_fight(const Outlook *outlook, Reference reference);
bool may_leave(const Outlook *outlook, Reference reference);
bool may_return(const Outlook *outlook, Reference reference);

static inline uint64_t creature_bit(Reference reference) {
    return reference.number && reference.number < 64 ? UINT64_C(1) << reference.number : 0;
}

static inline bool counters_are_steady(const Outlook *outlook, Reference reference) {
    return outlook->steady_counters[reference.role] & creature_bit(reference);
}

/* Each takes it that the permanent is there. */
Truth forecast_test(const Forecast *forecast, const Test *test, Reference candidate);
Truth forecast_member(const Forecast *forecast, const Noun *noun, Reference reference);

Range forecast_amount(const Forecast *forecast, const Amount *amount);

/* Whether a happening of the kind `on` with this subject may fit the forecast's cue. */
bool cue_may_fit(const Forecast *forecast, uint32_t on, Reference subject);

/* Whether the static ability may ever apply to the forecast's `affected`, or surely always does. */
Truth forecast_static(const Forecast *forecast, const Ability *ability);

/* Whether what it does to each permanent that is there will not change, as far as that matters. */
bool static_is_steady(const Outlook *outlook, const Holding *holding);

/* Steps through the two players and then every permanent that is there. Start `step` at 0. */
bool reference_next(const Position *position, Reference *reference, size_t *step);

#endif
