#include "pokemon/rules/battle/damage.h"

#include "pokemon/rules/battle/chances.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/battle/turn.h"

#include <stdlib.h>

static bool is_sure_critical(Referee *referee) {
    Odds odds = critical_odds(referee);
    return odds.cases == odds.of;
}

/* The sums of each roll over the hits, along the course that one of the rolls takes. */
typedef struct {
    Rolls sums;
    int first_power, total_power;
    bool power_varies;
} Course;

static void note_first_hit(Referee *referee, Damage *damage) {
    damage->use = referee->battle.use;
    if (referee->battle.use.traits & IS_FIXED) return;
    damage->attack = attacking_stat(referee);
    damage->defense = defending_stat(referee);
}

/* `roll` is a place among the rolls, or past them for the last. `damage` may be NULL. */
static void follow(Referee *referee, int hits, size_t roll, Course *course, Damage *damage) {
    Use *use = &referee->battle.use;
    use->hits_left = (uint8_t)hits;
    hit_rolls(referee, is_sure_critical(referee), &course->sums);
    if (damage) note_first_hit(referee, damage);
    course->first_power = course->total_power = referee->shown_power;
    course->power_varies = false;
    Rolls later, *last = &course->sums;
    for (; use->hits_left > 1; last = &later) {
        hit_land(referee, (int)last->at[roll < last->count ? roll : last->count - 1]);
        hit_end(referee);
        hit_rolls(referee, is_sure_critical(referee), &later);
        for (size_t i = 0; i < later.count; i++) course->sums.at[i] += later.at[i];
        course->total_power += referee->shown_power;
        course->power_varies |= referee->shown_power != course->first_power;
    }
}

static void rewind_to(Referee *referee, const Battle *battle) {
    referee->battle = *battle;
    referee_refresh(referee);
}

/* Later hits depend on earlier rolls only by thresholds of HP, so if the two extremes go the same
 * way then all do. */
static void add_rolls(Referee *referee, int hits, Damage *damage) {
    Battle start = referee->battle;
    Course lowest, other;
    follow(referee, hits, 0, &lowest, damage);
    damage->power = lowest.power_varies ? lowest.total_power : lowest.first_power;
    size_t count = lowest.sums.count, size = count * sizeof(uint32_t);
    uint32_t *added = damage->rolls.at + damage->rolls.count;
    memcpy(added, lowest.sums.at, size);
    damage->rolls.count += count;
    for (size_t roll = count - 1; hits > 1 && roll > 0; roll--) {
        rewind_to(referee, &start);
        follow(referee, hits, roll, &other, NULL);
        if (roll == count - 1 && memcmp(other.sums.at, lowest.sums.at, size) == 0) break;
        added[roll] = other.sums.at[roll];
    }
    if (hits > 1) rewind_to(referee, &start);
}

static int compare_rolls(const void *one, const void *other) {
    uint32_t a = *(const uint32_t *)one, b = *(const uint32_t *)other;
    return (a > b) - (a < b);
}

void damage_of(const Encounter *encounter, Damage *damage) {
    Referee referee;
    findings_clear(&damage->findings);
    damage->given = battle_as_given(encounter);
    battle_open(&referee, encounter, &damage->given, &damage->findings, NULL, true);
    use_begin(&referee);
    memcpy(damage->sides, referee.battle.sides, sizeof damage->sides);
    HitCounts counts = hit_counts(&referee);
    damage->least_hits = counts.least;
    damage->most_hits = counts.most;
    damage->use = referee.battle.use;
    damage->attack = damage->defense = (StatInPlay){0};
    damage->power = 0;
    bool is_blocked = use_has(&referee, USE_BLOCKED);
    damage->rolls.count = is_blocked;
    damage->rolls.at[0] = 0;
    for (int hits = counts.least; !is_blocked && hits <= counts.most; hits++)
        add_rolls(&referee, hits, damage);
    if (counts.most > 1)
        qsort(damage->rolls.at, damage->rolls.count, sizeof(uint32_t), compare_rolls);
    memcpy(damage->stats_read, referee.watch.stats_read, sizeof damage->stats_read);
}

void play_use(Referee *referee, bool highest) {
    Use *use = &referee->battle.use;
    use_begin(referee);
    HitCounts counts = hit_counts(referee);
    if (!use_has(referee, USE_BLOCKED))
        use->hits_left = (uint8_t)(highest ? counts.most : counts.least);
    while (use->hits_left) {
        Rolls rolls;
        hit_rolls(referee, is_sure_critical(referee), &rolls);
        hit_land(referee, (int)rolls.at[highest ? rolls.count - 1 : 0]);
        if (has_fainted(referee, DEFENDING)) return;
        hit_end(referee);
    }
    use_end(referee);
}
