#include "magic/combat/judge.h"

#include "core/list.h"
#include "magic/combat/division.h"

#include <stdlib.h>

/* Whose turn it is to assign. Blockers go first here: the attacking player makes its choices before
 * the defender (510.1), and with banding those are the blockers' divisions. */
typedef struct {
    bool attacking;
    size_t troop;
} Turn;

static bool play_on(Judge *judge, Fight *fight, size_t level, Turn turn, bool blockers_only);

static bool reserve_troops(Judge *judge, size_t level, size_t count) {
    Level *room = &judge->levels[level];
    if (count <= room->troop_capacity) return true;
    Troop *troops = list_reserve(room->troops, &room->troop_capacity, count, sizeof *troops);
    if (troops) room->troops = troops;
    judge->out_of_memory |= !troops;
    return troops != NULL;
}

static bool reserve_hits(Judge *judge, Hit **hits, size_t *capacity, size_t count) {
    if (count <= *capacity) return true;
    Hit *moved = list_reserve(*hits, capacity, count, sizeof *moved);
    if (moved) *hits = moved;
    judge->out_of_memory |= !moved;
    return moved != NULL;
}

static int compare_parts(const Tally *one, const Tally *other, const TallyPart *parts, size_t n) {
    for (size_t at = 0; at < n; at++)
        if (one->of[parts[at]] != other->of[parts[at]])
            return one->of[parts[at]] > other->of[parts[at]] ? 1 : -1;
    return 0;
}

static bool improves(const Division *division, const Tally *tally) {
    static const TallyPart score[] = {TALLY_MATERIAL, TALLY_LIFE};
    static const TallyPart danger[] = {TALLY_COMMANDER, TALLY_POISON, TALLY_LOSS, TALLY_EARLY_LOSS};
    const Tally *best = &division->best_tally;
    int by_score = compare_parts(tally, best, score, COUNT_OF(score));
    if (!division->by_defender) {
        int by_aim = compare_parts(tally, best, &division->judge->aim, 1);
        return (by_aim ? by_aim : by_score) > 0;
    }
    int by_danger = compare_parts(tally, best, danger, COUNT_OF(danger));
    return (division->judge->wary ? (by_danger ? by_danger : by_score)
                                  : (by_score ? by_score : by_danger)) < 0;
}

void division_take(Division *division) {
    memcpy(division->best, division->hits, division->count * sizeof *division->hits);
    division->best_count = division->count;
    division->found = true;
}

void division_try(Division *division) {
    Judge *judge = division->judge;
    size_t level = division->level + 1, count = division->fight->count;
    judge->trials++;
    bool paid = quota_spend(judge->quota, 1 + count / 8);
    /* A lone attacker's first trial is free. In a band each would hold one for every later
     * creature, and so double the work. */
    bool granted = !division->tried && division->fight->attackers == 1;
    division->tried = true;
    if (level == JUDGE_LEVELS || !(paid || granted) ||
        !reserve_troops(judge, level, count + division->count)) {
        judge->inexact = division->stopped = true;
        return;
    }
    Fight trial = *division->fight;
    trial.trace = NULL;
    trial.troops = memcpy(judge->levels[level].troops, trial.troops, count * sizeof(Troop));
    fight_strike(&trial, division->source, division->hits, division->count);

    /* In the last step neither side's damage changes the other's. */
    bool attacking = division->source < trial.attackers;
    bool blockers_only = !attacking && trial.phase == ARB_MAGIC_PHASE_DAMAGE;
    if (!play_on(judge, &trial, level, (Turn){attacking, division->source + 1}, blockers_only))
        return;
    if (division->found && !improves(division, &trial.tally)) return;
    division_take(division);
    division->best_tally = trial.tally;
    division->stopped |= division->capped && tally_compare(&trial.tally, &division->cap) >= 0;
}

typedef struct {
    size_t creatures, last; /* alive, and the troop of the last */
    bool banding, absorb;
} Targets;

static Targets survey(const Fight *fight, size_t first, size_t end) {
    Targets targets = {0};
    for (size_t at = first; at < end; at++) {
        const Troop *troop = &fight->troops[at];
        if (troop->dead) continue;
        targets.creatures += troop->count;
        targets.last = at;
        targets.banding |= troop_has(troop, ARB_MAGIC_BANDING);
        targets.absorb |= troop->creature->absorb > 0;
    }
    return targets;
}

static void choose(Division *division, const Targets *targets) {
    if (division->judge->given && division_given(division)) return;
    const Fight *fight = division->fight;
    bool alone = division->source == 0 && fight->attackers == 1 && !division->by_defender;
    bool last = fight->phase == ARB_MAGIC_PHASE_DAMAGE;
    if (targets->creatures > 1 || (targets->creatures == 1 && division->tramples)) {
        bool free = last || !division->judge->given;
        if (alone && free && division_sweep(division)) return;
        if (alone) division_pack(division);
        if (alone && (last || (free && division_settled(division)))) return;
        division_explore(division);
        if (division->found) return;
    }
    division->count = 0;
    bool unblocked = fight->count == fight->attackers;
    if (targets->creatures > 0) {
        division_push(division, targets->last, 1, division->power);
    } else if (unblocked || division->tramples) {
        division_push_player(division, division->power);
    }
    division_take(division);
}

/* Leaves one creature in the troop, and the others in a new troop whose turn is still to come. */
static bool single_out(Judge *judge, Fight *fight, size_t level, size_t source) {
    if (!reserve_troops(judge, level, fight->count + 1)) return false;
    fight->troops = judge->levels[level].troops;
    Troop *rest = &fight->troops[fight->count++];
    *rest = fight->troops[source];
    rest->first++;
    rest->count--;
    fight->troops[source].count = 1;
    return true;
}

static bool divide(Judge *judge, Fight *fight, size_t level, size_t source, Targets targets) {
    bool attacking = source < fight->attackers;
    if (fight->troops[source].count > 1 && targets.creatures > 1 && targets.absorb &&
        !single_out(judge, fight, level, source))
        return false;
    Level *room = &judge->levels[level];
    size_t most_hits = targets.creatures + 2;
    if (!reserve_hits(judge, &room->hits, &room->hit_capacity, most_hits) ||
        !reserve_hits(judge, &room->best, &room->best_capacity, most_hits) ||
        !reserve_troops(judge, level, fight->count + most_hits))
        return false;
    fight->troops = room->troops;
    const Troop *striker = &fight->troops[source];
    Division division = {.judge = judge,
                         .fight = fight,
                         .level = level,
                         .source = source,
                         .striker = striker,
                         .first = attacking ? fight->attackers : 0,
                         .end = attacking ? fight->count : fight->attackers,
                         .power = striker->power * striker->count,
                         .tramples = attacking && troop_has(striker, ARB_MAGIC_TRAMPLE),
                         .by_defender = attacking == targets.banding,
                         .protective = targets.banding,
                         .hits = room->hits,
                         .best = room->best};
    choose(&division, &targets);
    if (division.found) fight_strike(fight, source, division.best, division.best_count);
    return division.found;
}

static bool take_turn(Judge *judge, Fight *fight, size_t level, size_t source) {
    const Troop *striker = &fight->troops[source];
    if (!troop_strikes(fight, striker))
        return !judge->given || given_check_idle(judge->given, fight, source);
    bool attacking = source < fight->attackers;
    Targets targets = attacking ? survey(fight, fight->attackers, fight->count)
                                : survey(fight, 0, fight->attackers);
    bool forced = targets.creatures == 1 && !(attacking && troop_has(striker, ARB_MAGIC_TRAMPLE));
    if (!forced || judge->given) return divide(judge, fight, level, source, targets);
    fight_strike(fight, source, &(Hit){(int32_t)targets.last, 1, striker->power * striker->count},
                 1);
    return true;
}

static bool play_on(Judge *judge, Fight *fight, size_t level, Turn turn, bool blockers_only) {
    for (;; turn = (Turn){false, fight->attackers}) {
        for (size_t at = turn.troop; !turn.attacking && at < fight->count; at++)
            if (!take_turn(judge, fight, level, at)) return false;
        for (size_t at = turn.attacking ? turn.troop : 0; !blockers_only && at < fight->attackers;
             at++)
            if (!take_turn(judge, fight, level, at)) return false;
        const Troop *uncovered = fight_uncovered(fight);
        if (uncovered) return judge->given && given_refuse_trample(judge->given, fight, uncovered);
        fight_end_step(fight);
        if (fight->phase == ARB_MAGIC_PHASE_DAMAGE) break;
        fight->phase = ARB_MAGIC_PHASE_DAMAGE;
    }
    fight_end(fight);
    return true;
}

/* Tramplers assign last, when they can see what the rest of their band has covered. */
static void line_up(const Fight *start, Troop *troops) {
    memcpy(troops, start->troops, start->count * sizeof *troops);
    for (int tramples = 0; start->attackers > 1 && tramples <= 1; tramples++)
        for (size_t at = 0; at < start->attackers; at++)
            if (troop_has(&start->troops[at], ARB_MAGIC_TRAMPLE) == tramples)
                *troops++ = start->troops[at];
}

static bool play(Judge *judge, const Fight *start, Fight *end) {
    *end = *start;
    if (!reserve_troops(judge, 0, start->count)) return false;

    end->troops = judge->levels[0].troops;
    line_up(start, end->troops);
    fight_begin(end);
    bool first_strike = judge->given != NULL;
    for (size_t at = 0; at < end->count; at++)
        first_strike |= creature_strikes_first(end->troops[at].creature);
    end->phase = first_strike ? ARB_MAGIC_PHASE_FIRST_STRIKE : ARB_MAGIC_PHASE_DAMAGE;
    return play_on(judge, end, 0, (Turn){false, end->attackers}, false);
}

/* A band may trample on the strength of a later division that the budget no longer reaches. */
bool judge_play(Judge *judge, const Fight *start, TallyPart aim, Fight *end) {
    size_t events = start->trace ? start->trace->count : 0;
    judge->aim = aim;
    judge->timid = false;
    if (play(judge, start, end)) return true;
    if (judge->given || judge->out_of_memory) return false;
    if (start->trace) start->trace->count = events;
    judge->timid = true;
    return play(judge, start, end);
}

/* The parts that a division can change, other than the score. */
static unsigned parts_in_play(const Fight *fight) {
    unsigned parts = 0, loss = 1U << TALLY_EARLY_LOSS | 1U << TALLY_LOSS;
    for (size_t at = fight->attackers; at < fight->count; at++)
        if (troop_has(&fight->troops[at], ARB_MAGIC_LIFELINK)) parts |= loss;
    for (size_t at = 0; at < fight->attackers; at++) {
        const Creature *creature = fight->troops[at].creature;
        if (!creature_has(creature, ARB_MAGIC_TRAMPLE)) continue;
        parts |= loss;
        if (creature_has(creature, ARB_MAGIC_INFECT) || creature->toxic || creature->poisonous)
            parts |= 1U << TALLY_POISON;
        if (creature_is(creature, ARB_MAGIC_COMMANDER)) parts |= 1U << TALLY_COMMANDER;
    }
    return parts;
}

bool judge_weigh(Judge *judge, const Fight *start, unsigned wanted, Fight *end) {
    judge->contested = false;
    if (!judge_play(judge, start, TALLY_MATERIAL, end)) return false;
    unsigned parts = judge->contested ? wanted & parts_in_play(start) : 0;
    for (TallyPart part = TALLY_EARLY_LOSS; parts >> part; part++) {
        Fight other;
        if (!(parts >> part & 1)) continue;
        if (!judge_play(judge, start, part, &other)) return false;
        end->tally.of[part] = other.tally.of[part];
        end->reached |= other.reached;
    }
    return true;
}

void judge_free(Judge *judge) {
    for (Level *level = judge->levels; level < judge->levels + JUDGE_LEVELS; level++) {
        free(level->troops);
        free(level->hits);
        free(level->best);
    }
    knapsack_free(&judge->knapsack);
    free(judge->items);
}
