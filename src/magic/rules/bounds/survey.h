/* One round of finding the influences, in which each ability is followed through all that it may
 * do. */
#ifndef MAGIC_RULES_BOUNDS_SURVEY_H
#define MAGIC_RULES_BOUNDS_SURVEY_H

#include "magic/rules/bounds/influence.h"

enum { HAPPENING_KINDS = 32 };

/* Triggers feed each other, so these are raised until a round of all the abilities stays within
 * them. */
typedef struct {
    /* How often abilities bring each about: by the side of its subject, and by its bit. */
    int64_t caused[PLAYER_COUNT][HAPPENING_KINDS];
    int64_t size, amount;                   /* the greatest of any creature, and of any effect */
    uint64_t counters_change[PLAYER_COUNT]; /* by creature_bit */
    bool has_minus_counters;
    Permanent tokens[PLAYER_COUNT]; /* the traits of all that are made, together */
} Totals;

typedef struct {
    Influences *found;
    const Position *position;
    Totals assumed, reached;
    int64_t aimed_growth; /* that one creature could get as a target, or after the last damage */
    int64_t lifelinks[PLAYER_COUNT]; /* the most gains of life by combat damage */
    uint64_t granted;                /* the keywords that abilities can give */

    /* The ability that is being followed. */
    Forecast forecast;
    uint32_t on;
    int64_t times;
    bool is_early;
} Survey;

static inline bool reference_is_creature(Reference reference) {
    return reference.number && reference.number < FIRST_NONCREATURE;
}

static inline Prospect *survey_prospect(const Survey *survey, Reference creature) {
    return &survey->found->prospects[creature.role][creature.number];
}

static inline int64_t side_size(const Survey *survey, arb_magic_role role) {
    return (int64_t)survey->position->players[role].creature_count;
}

static inline int64_t times_caused(const Survey *survey, arb_magic_role role, uint32_t on) {
    return survey->assumed.caused[role][__builtin_ctz(on)];
}

static inline int64_t most_caused(const Survey *survey, uint32_t on) {
    return clamped_sum(times_caused(survey, ARB_MAGIC_ATTACKING, on),
                       times_caused(survey, ARB_MAGIC_DEFENDING, on));
}

/* Notes happenings, so many for each time that the ability resolves. */
void survey_cause_on_side(Survey *survey, arb_magic_role role, uint32_t on, int64_t each);
void survey_cause(Survey *survey, uint32_t on, int64_t each);

/* Whether the ability resolves only if its subject blocks or is blocked. */
bool comes_of_a_fight(const Survey *survey);

/* The toll that the ability adds to. */
Toll *survey_toll(Survey *survey);

void survey_life(Survey *survey, arb_magic_role role, int64_t amount, bool gains);

uint64_t keywords_at_most(const Survey *survey, const Permanent *permanent);

/* A TraitsFn. No bound holds once an ability that matters can be granted. */
void survey_check_granted(void *data, const Permanent *traits);

#endif
