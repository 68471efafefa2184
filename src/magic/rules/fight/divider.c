#include "magic/rules/fight/divider.h"

#include "core/list.h"
#include "magic/rules/fight/division_bounds.h"
#include "magic/rules/fight/division_given.h"
#include "magic/rules/fight/division_knapsack.h"
#include "magic/rules/fight/division_search.h"
#include "magic/rules/fight/division_two_steps.h"

#include <stdlib.h>

/* Whose turn it is to assign. Blockers go first here: the attacking player makes its choices before
 * the defender (510.1), and with banding those are the blockers' divisions. */
typedef struct {
    bool attacking;
    size_t combatant;
} Turn;

static bool play_on(Divider *divider, Fight *fight, size_t level, Turn turn, bool blockers_only);

static bool reserve_combatants(Divider *divider, size_t level, size_t count) {
    Level *room = &divider->levels[level];
    if (count <= room->combatant_capacity) return true;
    Combatant *combatants =
        list_reserve(room->combatants, &room->combatant_capacity, count, sizeof *combatants);
    if (combatants) room->combatants = combatants;
    divider->out_of_memory |= !combatants;
    return combatants != NULL;
}

static bool reserve_hits(Divider *divider, Hit **hits, size_t *capacity, size_t count) {
    if (count <= *capacity) return true;
    Hit *moved = list_reserve(*hits, capacity, count, sizeof *moved);
    if (moved) *hits = moved;
    divider->out_of_memory |= !moved;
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
        int by_aim = compare_parts(tally, best, &division->divider->aim, 1);
        return (by_aim ? by_aim : by_score) > 0;
    }
    int by_danger = compare_parts(tally, best, danger, COUNT_OF(danger));
    return (division->divider->for_life ? (by_danger ? by_danger : by_score)
                                        : (by_score ? by_score : by_danger)) < 0;
}

static void play_out(Division *division) {
    Divider *divider = division->divider;
    size_t level = division->level + 1, count = division->fight->count;
    divider->trials++;
    bool paid = quota_spend(divider->quota, 1 + count / 8);
    /* A lone attacker's first trial is free. In a band each would hold one for every later
     * creature, and so double the work. */
    bool granted = !division->tried && division->fight->attackers == 1;
    division->tried = true;
    if (level == DIVIDER_LEVELS || !(paid || granted) ||
        !reserve_combatants(divider, level, count + division->count)) {
        divider->inexact = division->stopped = true;
        return;
    }
    Fight trial = *division->fight;
    trial.trace = NULL;
    trial.combatants =
        memcpy(divider->levels[level].combatants, trial.combatants, count * sizeof(Combatant));
    fight_strike(&trial, division->source, division->hits, division->count);

    /* In the last step neither side's damage changes the other's. */
    bool attacking = division->source < trial.attackers;
    bool blockers_only = !attacking && trial.phase == ARB_MAGIC_PHASE_DAMAGE;
    if (!play_on(divider, &trial, level, (Turn){attacking, division->source + 1}, blockers_only))
        return;
    if (division->found && !improves(division, &trial.tally)) return;
    division_take(division);
    division->best_tally = trial.tally;
    division->stopped |= division->capped && tally_compare(&trial.tally, &division->cap) >= 0;
}

typedef struct {
    size_t creatures, last; /* alive, and the combatant of the last */
    bool banding, absorb;
} Targets;

static Targets count_targets(const Fight *fight, size_t first, size_t end) {
    Targets targets = {0};
    for (size_t at = first; at < end; at++) {
        const Combatant *combatant = &fight->combatants[at];
        if (combatant->dead) continue;
        targets.creatures += combatant->count;
        targets.last = at;
        targets.banding |= combatant_has(combatant, ARB_MAGIC_BANDING);
        targets.absorb |= combatant->creature->absorb > 0;
    }
    return targets;
}

static void choose(Division *division, const Targets *targets) {
    if (division->divider->given && division_given(division)) return;
    const Fight *fight = division->fight;
    bool alone = division->source == 0 && fight->attackers == 1 && !division->by_defender;
    bool last = fight->phase == ARB_MAGIC_PHASE_DAMAGE;
    if (targets->creatures > 1 || (targets->creatures == 1 && division->tramples)) {
        bool free = last || !division->divider->given;
        if (alone && free && division_kill_all(division)) return;
        if (alone && free && !last && division_by_two_steps(division)) return;
        if (alone) division_by_knapsack(division);
        if (alone && (last || (free && division_settled(division)))) return;
        division_search(division);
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

/* Leaves one creature in the combatant, and the others in a new combatant whose turn is still to
 * come. */
static bool single_out(Divider *divider, Fight *fight, size_t level, size_t source) {
    if (!reserve_combatants(divider, level, fight->count + 1)) return false;
    fight->combatants = divider->levels[level].combatants;
    Combatant *rest = &fight->combatants[fight->count++];
    *rest = fight->combatants[source];
    rest->first++;
    rest->count--;
    fight->combatants[source].count = 1;
    return true;
}

static bool divide(Divider *divider, Fight *fight, size_t level, size_t source, Targets targets) {
    bool attacking = source < fight->attackers;
    if (fight->combatants[source].count > 1 && targets.creatures > 1 && targets.absorb &&
        !single_out(divider, fight, level, source))
        return false;
    Level *room = &divider->levels[level];
    size_t most_hits = targets.creatures + 2;
    if (!reserve_hits(divider, &room->hits, &room->hit_capacity, most_hits) ||
        !reserve_hits(divider, &room->best, &room->best_capacity, most_hits) ||
        !reserve_combatants(divider, level, fight->count + most_hits))
        return false;
    fight->combatants = room->combatants;
    const Combatant *dealer = &fight->combatants[source];
    Division division = {.divider = divider,
                         .play_out = play_out,
                         .fight = fight,
                         .level = level,
                         .source = source,
                         .dealer = dealer,
                         .first = attacking ? fight->attackers : 0,
                         .end = attacking ? fight->count : fight->attackers,
                         .power = dealer->power * dealer->count,
                         .tramples = attacking && combatant_has(dealer, ARB_MAGIC_TRAMPLE),
                         .by_defender = attacking == targets.banding,
                         .own_targets = targets.banding,
                         .hits = room->hits,
                         .best = room->best};
    choose(&division, &targets);
    if (division.found) fight_strike(fight, source, division.best, division.best_count);
    return division.found;
}

static bool take_turn(Divider *divider, Fight *fight, size_t level, size_t source) {
    const Combatant *dealer = &fight->combatants[source];
    if (!combatant_strikes(fight, dealer))
        return !divider->given || given_check_idle(divider->given, fight, source);
    bool attacking = source < fight->attackers;
    Targets targets = attacking ? count_targets(fight, fight->attackers, fight->count)
                                : count_targets(fight, 0, fight->attackers);
    bool forced =
        targets.creatures == 1 && !(attacking && combatant_has(dealer, ARB_MAGIC_TRAMPLE));
    if (!forced || divider->given) return divide(divider, fight, level, source, targets);
    fight_strike(fight, source, &(Hit){(int32_t)targets.last, 1, dealer->power * dealer->count}, 1);
    return true;
}

static bool play_on(Divider *divider, Fight *fight, size_t level, Turn turn, bool blockers_only) {
    for (;; turn = (Turn){false, fight->attackers}) {
        for (size_t at = turn.combatant; !turn.attacking && at < fight->count; at++)
            if (!take_turn(divider, fight, level, at)) return false;
        for (size_t at = turn.attacking ? turn.combatant : 0;
             !blockers_only && at < fight->attackers; at++)
            if (!take_turn(divider, fight, level, at)) return false;
        const Combatant *short_of_lethal = fight_short_of_lethal(fight);
        if (short_of_lethal)
            return divider->given && given_refuse_trample(divider->given, fight, short_of_lethal);
        fight_end_step(fight);
        if (fight->phase == ARB_MAGIC_PHASE_DAMAGE) break;
        fight->phase = ARB_MAGIC_PHASE_DAMAGE;
    }
    fight_end(fight);
    return true;
}

/* Tramplers assign last, when they can see what the rest of their band has covered. */
static void line_up(const Fight *start, Combatant *combatants) {
    memcpy(combatants, start->combatants, start->count * sizeof *combatants);
    for (int tramples = 0; start->attackers > 1 && tramples <= 1; tramples++)
        for (size_t at = 0; at < start->attackers; at++)
            if (combatant_has(&start->combatants[at], ARB_MAGIC_TRAMPLE) == tramples)
                *combatants++ = start->combatants[at];
}

static bool play(Divider *divider, const Fight *start, Fight *end) {
    *end = *start;
    if (!reserve_combatants(divider, 0, start->count)) return false;

    end->combatants = divider->levels[0].combatants;
    line_up(start, end->combatants);
    fight_begin(end);
    bool first_strike = divider->given != NULL;
    for (size_t at = 0; at < end->count; at++)
        first_strike |= creature_strikes_first(end->combatants[at].creature);
    end->phase = first_strike ? ARB_MAGIC_PHASE_FIRST_STRIKE : ARB_MAGIC_PHASE_DAMAGE;
    return play_on(divider, end, 0, (Turn){false, end->attackers}, false);
}

/* A band may trample on the strength of a later division that the budget no longer reaches. */
bool divider_play(Divider *divider, const Fight *start, TallyPart aim, Fight *end) {
    size_t events = start->trace ? start->trace->count : 0;
    divider->aim = aim;
    divider->no_trample = false;
    if (play(divider, start, end)) return true;
    if (divider->given || divider->out_of_memory) return false;
    if (start->trace) start->trace->count = events;
    divider->no_trample = true;
    return play(divider, start, end);
}

/* The parts that a division can change, other than the score. */
static unsigned parts_in_play(const Fight *fight) {
    unsigned parts = 0, loss = 1U << TALLY_EARLY_LOSS | 1U << TALLY_LOSS;
    for (size_t at = fight->attackers; at < fight->count; at++)
        if (combatant_has(&fight->combatants[at], ARB_MAGIC_LIFELINK)) parts |= loss;
    for (size_t at = 0; at < fight->attackers; at++) {
        const Permanent *creature = fight->combatants[at].creature;
        if (!creature_has(creature, ARB_MAGIC_TRAMPLE)) continue;
        parts |= loss;
        if (creature_has(creature, ARB_MAGIC_INFECT) || creature->toxic || creature->poisonous)
            parts |= 1U << TALLY_POISON;
        if (creature_is(creature, ARB_MAGIC_COMMANDER)) parts |= 1U << TALLY_COMMANDER;
    }
    return parts;
}

bool divider_weigh(Divider *divider, const Fight *start, unsigned wanted, Fight *end) {
    divider->contested = 0;
    if (!divider_play(divider, start, TALLY_MATERIAL, end)) return false;
    unsigned parts = divider->contested ? divider->contested & wanted & parts_in_play(start) : 0;
    for (TallyPart part = TALLY_EARLY_LOSS; parts >> part; part++) {
        Fight other;
        if (!(parts >> part & 1)) continue;
        if (!divider_play(divider, start, part, &other)) return false;
        end->tally.of[part] = other.tally.of[part];
        end->reached |= other.reached;
    }
    return true;
}

void divider_free(Divider *divider) {
    for (Level *level = divider->levels; level < divider->levels + DIVIDER_LEVELS; level++) {
        free(level->combatants);
        free(level->hits);
        free(level->best);
    }
    knapsack_free(&divider->knapsack);
    free(divider->items);
    free(divider->tables);
}
