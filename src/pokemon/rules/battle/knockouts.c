#include "pokemon/rules/battle/knockouts.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/battle/turn.h"

#include <limits.h>

enum { STEP_LIMIT = 4 * 1000 * 1000 };

/* A hit's rolls, which mostly serve again for the next use. */
typedef struct {
    Battle before, after; /* the target's HP is the highest that they are known for */
    int lowest_hp;        /* above that while there is none */
    bool critical, user_hp_mattered, may_endure;
    DealtEffect effect;
    Rolls rolls;
} RolledHit;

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
    RolledHit last;
} Counting;

/* Puts the referee at the highest HP of the span, and returns that, or 0 if the span has none. */
static int load_top(Counting *counting, const Battle *battle, Span span) {
    int hp = span_top(counting->distribution, span, span.low + span.count - 1);
    if (!hp) return 0;
    Referee *referee = &counting->referee;
    referee->battle = *battle;
    referee->battle.sides[DEFENDING].hp = (uint16_t)hp;
    referee->watch.slack = INT_MAX;
    referee_refresh(referee);
    if (++counting->steps > STEP_LIMIT) counting->distribution->failure = ARB_ILLEGAL;
    return hp;
}

/* Takes off the span the part that would have gone as `hp` has, and returns that as it now is. */
static Span take_alike(const Counting *counting, Span *span, int hp) {
    const Referee *referee = &counting->referee;
    int low = (int)most_of(span->low, (int64_t)hp - referee->watch.slack);
    span->count = low - span->low;
    return (Span){low + referee->battle.sides[DEFENDING].hp - hp, hp - low + 1,
                  span->weights + (size_t)span->count};
}

typedef void Step(Referee *referee, int argument);

static void take_step(Counting *counting, const Battle *battle, Span span, Step *step,
                      int argument) {
    Referee *referee = &counting->referee;
    for (int hp; (hp = load_top(counting, battle, span));) {
        step(referee, argument);
        Span part = take_alike(counting, &span, hp);
        if (has_fainted(referee, DEFENDING)) {
            counting->fallen += span_weight(counting->distribution, part);
        } else if (has_fainted(referee, ATTACKING)) {
            counting->user_fainted = true;
        } else {
            distribution_add(counting->distribution, &referee->battle, part);
        }
    }
}

static void add_scaled(Counting *counting, const Battle *battle, Span span, Odds odds) {
    if (!odds.cases) return;
    distribution_add(counting->distribution, battle,
                     span_scaled(counting->distribution, span, odds));
}

/* Keeps apart the part in which the move misses, and returns the rest. */
static Span without_misses(Counting *counting, const Battle *battle, Span span) {
    if (!counting->by_chance) return span;
    Odds odds = hit_odds(&counting->referee);
    Battle missed = *battle;
    use_miss(&missed.use);
    add_scaled(counting, &missed, span, (Odds){odds.of - odds.cases, odds.of});
    return span_scaled(counting->distribution, span, odds);
}

static void begin_use(Counting *counting, const Slice *slice) {
    Referee *referee = &counting->referee;
    Span span = slice->span;
    for (int hp; (hp = load_top(counting, &slice->battle, span));) {
        use_begin(referee);
        Span part = take_alike(counting, &span, hp);
        if (use_has(referee, USE_BLOCKED)) {
            distribution_add(counting->distribution, &referee->battle, part);
            continue;
        }
        HitCounts counts = hit_counts(referee);
        part = without_misses(counting, &referee->battle, part);
        for (int hits = counts.least; hits <= counts.most; hits++) {
            referee->battle.use.hits_left = (uint8_t)hits;
            add_scaled(counting, &referee->battle, part,
                       (Odds){counts.weights[hits], counts.weights[0]});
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

static void land_each_roll(Counting *counting, const Battle *battle, Span span,
                           const Rolls *rolls) {
    for (size_t first = 0, end; first < rolls->count; first = end) {
        for (end = first + 1; end < rolls->count && rolls->at[end] == rolls->at[first];) end++;
        Odds odds = {(uint32_t)(end - first), (uint32_t)rolls->count};
        take_step(counting, battle, span_scaled(counting->distribution, span, odds), land_and_end,
                  (int)rolls->at[first]);
    }
}

static void land_all_rolls(Counting *counting, const Battle *battle, Span span, const Rolls *rolls,
                           DealtEffect effect) {
    Span left = span_less_rolls(counting->distribution, span, rolls, &counting->fallen);
    counting->user_hp_is_least |= effect != DEALT_IS_IDLE;
    uint32_t worst = rolls->at[effect == DEALT_HURTS ? rolls->count - 1 : 0];
    take_step(counting, battle, left, deal_and_end, (int)least_of(worst, UINT16_MAX));
}

/* Puts the referee where it was after the last hit's rolls, if it has just been loaded with that
 * hit again. */
static bool repeat_rolls(Counting *counting, int hp, bool critical) {
    Referee *referee = &counting->referee;
    RolledHit *last = &counting->last;
    int fall = last->before.sides[DEFENDING].hp - hp;
    if (hp < last->lowest_hp || fall < 0 || critical != last->critical) return false;
    last->before.sides[DEFENDING].hp = (uint16_t)hp;
    last->after.sides[DEFENDING].hp = (uint16_t)(last->after.sides[DEFENDING].hp - fall);
    if (memcmp(&last->before, &referee->battle, sizeof(Battle)) != 0) return false;
    referee->battle = last->after;
    referee->watch.slack = hp - last->lowest_hp;
    referee->watch.user_hp_mattered |= last->user_hp_mattered;
    return true;
}

static void roll(Counting *counting, int hp, bool critical) {
    Referee *referee = &counting->referee;
    RolledHit *last = &counting->last;
    bool mattered_before = referee->watch.user_hp_mattered;
    last->before = referee->battle;
    last->critical = critical;
    referee->watch.user_hp_mattered = false;
    hit_rolls(referee, critical, &last->rolls);
    last->effect = dealt_effect(referee);
    last->may_endure = target_may_endure(referee);
    last->after = referee->battle;
    last->lowest_hp = (int)most_of((int64_t)hp - referee->watch.slack, 1);
    last->user_hp_mattered = referee->watch.user_hp_mattered;
    referee->watch.user_hp_mattered |= mattered_before;
}

static void land_hit(Counting *counting, const Battle *battle, Span span, bool critical,
                     Odds odds) {
    const RolledHit *hit = &counting->last;
    if (!odds.cases) return;
    span = span_scaled(counting->distribution, span, odds);
    for (int hp; (hp = load_top(counting, battle, span));) {
        if (!repeat_rolls(counting, hp, critical)) roll(counting, hp, critical);
        bool singly = hit->may_endure || hit->effect == DEALT_DOES_BOTH ||
                      (hit->effect != DEALT_IS_IDLE && counting->follows_user_hp);
        Span part = take_alike(counting, &span, hp);
        if (singly) land_each_roll(counting, &hit->after, part, &hit->rolls);
        if (!singly) land_all_rolls(counting, &hit->after, part, &hit->rolls, hit->effect);
    }
}

static void make_hit(Counting *counting, const Slice *slice) {
    const Battle *battle = &slice->battle;
    Span span = slice->span;
    if (!battle->use.hits_left) {
        distribution_add(counting->distribution, battle, span);
        return;
    }
    if (!load_top(counting, battle, span)) return;
    if (battle->use.hits_made && battle->use.traits & EACH_HIT_MAY_MISS)
        span = without_misses(counting, battle, span);
    Odds odds = critical_odds(&counting->referee);
    if (!counting->by_chance && odds.cases < odds.of) odds = (Odds){0, 1};
    land_hit(counting, battle, span, false, (Odds){odds.of - odds.cases, odds.of});
    land_hit(counting, battle, span, true, odds);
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
    for (size_t i = 0; i < now->count; i++)
        take_step(counting, &now->at[i].battle, now->at[i].span, step, 0);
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
static bool count_uses(Counting *counting, const Encounter *encounter, const Battle *given,
                       KnockoutQuestion question, Knockouts *knockouts) {
    Distribution *distribution = counting->distribution;
    findings_clear(&knockouts->findings);
    knockouts->count = knockouts->first = 0;
    counting->fallen = counting->steps = 0;
    counting->last.lowest_hp = INT_MAX;
    counting->last.before.sides[DEFENDING].hp = 0;
    counting->user_fainted = counting->user_hp_is_least = false;
    battle_open(&counting->referee, encounter, given, &knockouts->findings, NULL, false);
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

arb_status knockouts_of(const Encounter *encounter, const Battle *given, KnockoutQuestion question,
                        Distribution *room, Knockouts *knockouts, Refusal *error) {
    Counting counting;
    counting.distribution = room;
    counting.by_chance = question.by_chance;
    counting.follows_user_hp = false;
    while (!count_uses(&counting, encounter, given, question, knockouts))
        counting.follows_user_hp = true;
    knockouts->user_may_faint = counting.user_fainted;
    memcpy(knockouts->stats_read, counting.referee.watch.stats_read, sizeof knockouts->stats_read);
    knockouts->is_cut = room->failure == ARB_ILLEGAL;
    return room->failure == ARB_LIMIT ? REFUSE_MEMORY(error) : ARB_OK;
}
