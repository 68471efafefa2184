#include "pokemon/rules/battle/knockouts.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/battle/turn.h"

#include <limits.h>

enum { STEP_LIMIT = 4 * 1000 * 1000 };

/* Recoil and draining give each roll a battle of its own, though the user's HP seldom matters. So
 * the first try keeps only the least HP that the user can have, and is void if a rule finds that
 * low. */
typedef struct {
    Referee referee;
    Distribution *distribution;
    bool by_chance, follows_user_hp;
    bool user_hp_is_least;
    Chance fallen;
    bool user_fainted;
    size_t steps;
} Counting;

/* Puts the referee at one HP of a slice. */
static void load(Counting *counting, const Slice *slice, int hp) {
    Referee *referee = &counting->referee;
    referee->battle = slice->battle;
    referee->battle.sides[DEFENDING].hp = (uint16_t)hp;
    referee->watch.slack = INT_MAX;
    referee_refresh(referee);
    if (++counting->steps > STEP_LIMIT) counting->distribution->failure = ARB_ILLEGAL;
}

/* The part of the slice that would have gone as `hp` has since it was loaded, as it now stands. */
static Slice outcome_of(const Counting *counting, const Slice *slice, int hp) {
    const Referee *referee = &counting->referee;
    int low = (int)most_of(slice->low, (int64_t)hp - referee->watch.slack);
    Slice part = slice_part(slice, &referee->battle, low, hp);
    part.low += referee->battle.sides[DEFENDING].hp - hp;
    return part;
}

/* The highest HP of the slice below those that are done, or 0. */
static int next_hp(const Counting *counting, const Slice *slice, int lowest_done) {
    return slice_top(counting->distribution, slice, lowest_done - 1);
}

static int first_hp(const Counting *counting, const Slice *slice) {
    return next_hp(counting, slice, slice->low + slice->count);
}

typedef void Step(Referee *referee, int argument);

static void take_step(Counting *counting, const Slice *slice, Step *step, int argument) {
    Slice part;
    for (int hp = first_hp(counting, slice); hp;
         hp = next_hp(counting, slice, hp - part.count + 1)) {
        load(counting, slice, hp);
        step(&counting->referee, argument);
        part = outcome_of(counting, slice, hp);
        if (has_fainted(&counting->referee, DEFENDING)) {
            counting->fallen += slice_weight(counting->distribution, &part);
        } else if (has_fainted(&counting->referee, ATTACKING)) {
            counting->user_fainted = true;
        } else {
            distribution_add(counting->distribution, &part);
        }
    }
}

static void add_scaled(Counting *counting, Slice slice, Odds odds) {
    if (!odds.cases) return;
    slice_scale(counting->distribution, &slice, odds);
    distribution_add(counting->distribution, &slice);
}

/* Takes out of the slice, and keeps apart, the part in which the move misses. */
static void split_off_miss(Counting *counting, Slice *slice) {
    if (!counting->by_chance) return;
    Odds odds = hit_odds(&counting->referee);
    Slice missed = *slice;
    use_miss(&missed.battle.use);
    add_scaled(counting, missed, (Odds){odds.of - odds.cases, odds.of});
    slice_scale(counting->distribution, slice, odds);
}

static void begin_use(Counting *counting, const Slice *slice) {
    Slice part;
    for (int hp = first_hp(counting, slice); hp;
         hp = next_hp(counting, slice, hp - part.count + 1)) {
        load(counting, slice, hp);
        use_begin(&counting->referee);
        part = outcome_of(counting, slice, hp);
        if (use_has(&counting->referee, USE_BLOCKED)) {
            distribution_add(counting->distribution, &part);
            continue;
        }
        HitCounts counts = hit_counts(&counting->referee);
        Slice landing = part;
        split_off_miss(counting, &landing);
        for (int hits = counts.least; hits <= counts.most; hits++) {
            landing.battle.use.hits_left = (uint8_t)hits;
            add_scaled(counting, landing, (Odds){counts.weights[hits], counts.total});
        }
    }
}

static void land_and_end(Referee *referee, int damage) {
    hit_land(referee, damage);
    if (!has_fainted(referee, DEFENDING)) hit_end(referee);
}

static void deal_and_end(Referee *referee, int damage) {
    hit_dealt(referee, damage);
    hit_end(referee);
}

static void land_each_roll(Counting *counting, const Slice *slice, const Rolls *rolls) {
    for (size_t first = 0, end; first < rolls->count; first = end) {
        for (end = first + 1; end < rolls->count && rolls->at[end] == rolls->at[first];) end++;
        Slice rolled = *slice;
        slice_scale(counting->distribution, &rolled,
                    (Odds){(uint32_t)(end - first), (uint32_t)rolls->count});
        take_step(counting, &rolled, land_and_end, (int)rolls->at[first]);
    }
}

static void land_all_rolls(Counting *counting, Slice slice, const Rolls *rolls,
                           DealtEffect effect) {
    counting->fallen += slice_subtract(counting->distribution, &slice, rolls);
    counting->user_hp_is_least |= effect != DEALT_IS_IDLE;
    uint32_t worst = rolls->at[effect == DEALT_HURTS ? rolls->count - 1 : 0];
    if (slice.count) take_step(counting, &slice, deal_and_end, (int)least_of(worst, UINT16_MAX));
}

static void land_hit(Counting *counting, Slice slice, bool critical, Odds odds) {
    Referee *referee = &counting->referee;
    if (!odds.cases) return;
    slice_scale(counting->distribution, &slice, odds);
    Slice part;
    for (int hp = first_hp(counting, &slice); hp;
         hp = next_hp(counting, &slice, hp - part.count + 1)) {
        Rolls rolls;
        load(counting, &slice, hp);
        hit_rolls(referee, critical, &rolls);
        DealtEffect effect = dealt_effect(referee);
        bool singly = target_may_endure(referee) || effect == DEALT_DOES_BOTH ||
                      (effect != DEALT_IS_IDLE && counting->follows_user_hp);
        part = outcome_of(counting, &slice, hp);
        if (singly) land_each_roll(counting, &part, &rolls);
        if (!singly) land_all_rolls(counting, part, &rolls, effect);
    }
}

static void make_hit(Counting *counting, const Slice *given) {
    Slice slice = *given;
    const Use *use = &slice.battle.use;
    if (!use->hits_left) {
        distribution_add(counting->distribution, &slice);
        return;
    }
    load(counting, &slice, slice.low);
    if (use->hits_made && use->traits & EACH_HIT_MAY_MISS) split_off_miss(counting, &slice);
    Odds odds = critical_odds(&counting->referee);
    if (!counting->by_chance && odds.cases < odds.of) odds = (Odds){0, 1};
    land_hit(counting, slice, false, (Odds){odds.of - odds.cases, odds.of});
    land_hit(counting, slice, true, odds);
}

static void end_use(Referee *referee, int unused) {
    (void)unused;
    use_end(referee);
}

static void end_turn(Referee *referee, int unused) {
    (void)unused;
    turn_end(referee);
}

static void step_all(Counting *counting, Step *step) {
    const Slices *now = &counting->distribution->now;
    for (size_t i = 0; i < now->count; i++) take_step(counting, &now->at[i], step, 0);
    distribution_advance(counting->distribution, true);
}

static bool has_hits_left(const Slices *slices) {
    for (size_t i = 0; i < slices->count; i++)
        if (slices->at[i].battle.use.hits_left) return true;
    return false;
}

static void count_use(Counting *counting) {
    Distribution *distribution = counting->distribution;
    for (size_t i = 0; i < distribution->now.count; i++)
        begin_use(counting, &distribution->now.at[i]);
    distribution_advance(distribution, false);
    while (has_hits_left(&distribution->now)) {
        for (size_t i = 0; i < distribution->now.count; i++)
            make_hit(counting, &distribution->now.at[i]);
        distribution_advance(distribution, has_hits_left(&distribution->next));
    }
    step_all(counting, end_use);
}

static bool is_void(const Counting *counting) {
    return counting->user_hp_is_least && counting->referee.watch.user_hp_mattered;
}

static void record_use(const Counting *counting, size_t findings_before, Knockouts *knockouts) {
    bool is_sure = !counting->distribution->now.count && !counting->user_fainted &&
                   !counting->distribution->failure;
    Chance chance =
        is_sure ? CERTAINTY : (Chance)least_of((int64_t)counting->fallen, CERTAINTY - 1);
    knockouts->within[knockouts->count++] = chance;
    if (knockouts->first) return;
    /* What follows the last hit does not bear on it. */
    bool hits_once = counting->referee.move->most_hits == 1;
    knockouts->findings_to_first =
        hits_once && chance ? findings_before : knockouts->findings.count;
    if (chance) knockouts->first = knockouts->count;
}

/* False if the try was void. */
static bool count_uses(Counting *counting, const Encounter *encounter, KnockoutQuestion question,
                       Knockouts *knockouts) {
    Distribution *distribution = counting->distribution;
    findings_clear(&knockouts->findings);
    knockouts->count = knockouts->first = 0;
    counting->fallen = counting->steps = 0;
    counting->user_fainted = counting->user_hp_is_least = false;
    battle_open(&counting->referee, encounter, &knockouts->findings, NULL, false);
    distribution_start(distribution, &counting->referee.battle);
    if (has_fainted(&counting->referee, DEFENDING)) distribution->now.count = 0;
    while (knockouts->count < question.uses) {
        if (knockouts->count > 0) step_all(counting, end_turn);
        size_t findings_before = knockouts->findings.count;
        if (!counting->user_hp_is_least) counting->referee.watch.user_hp_mattered = false;
        count_use(counting);
        if (is_void(counting)) return false;
        record_use(counting, findings_before, knockouts);
        if (question.enough && knockouts->within[knockouts->count - 1] >= question.enough) break;
        if (knockouts->count >= FEWEST_USES && !distribution->now.count) break;
    }
    return true;
}

arb_status knockouts_of(const Encounter *encounter, KnockoutQuestion question, Distribution *room,
                        Knockouts *knockouts, Refusal *error) {
    Counting counting;
    counting.distribution = room;
    counting.by_chance = question.by_chance;
    counting.follows_user_hp = false;
    while (!count_uses(&counting, encounter, question, knockouts)) counting.follows_user_hp = true;
    knockouts->user_may_faint = counting.user_fainted;
    memcpy(knockouts->stats_read, counting.referee.watch.stats_read, sizeof knockouts->stats_read);
    knockouts->is_cut = room->failure == ARB_ILLEGAL;
    return room->failure == ARB_LIMIT ? REFUSE_MEMORY(error) : ARB_OK;
}
