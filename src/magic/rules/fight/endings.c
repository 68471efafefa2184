#include "magic/rules/fight/endings.h"

typedef struct {
    Quota *quota;
    EndingFn *visit;
    void *data;
    bool ran_out;
} Listing;

/* The attacker's division in one step, as far as it has come. */
typedef struct {
    int64_t left;
    int64_t spare; /* that the blockers who were passed over could take and live */
    size_t sink;   /* a blocker to which more damage makes no difference, or 0 */
    bool tramples; /* it has assigned lethal damage to each so far */
} Progress;

static void play_step(Listing *listing, Ending *ending);

static int64_t *step_amounts(Ending *ending) {
    return ending
        ->amounts[ending->fight.phase == ARB_MAGIC_PHASE_FIRST_STRIKE ? ARB_MAGIC_FIRST_STRIKE_STEP
                                                                      : ARB_MAGIC_REGULAR_STEP];
}

static void ending_copy(Ending *to, const Ending *from) {
    size_t count = from->fight.count;
    to->fight = from->fight;
    to->fight.combatants = memcpy(to->combatants, from->combatants, count * sizeof(Combatant));
    memcpy(to->returns, from->returns, sizeof to->returns);
    for (size_t step = 0; step < COUNT_OF(to->amounts); step++)
        memcpy(to->amounts[step], from->amounts[step], count * sizeof(int64_t));
}

/* How a creature comes back goes by its counters as it dies, so this comes before any can die. */
static void note_returns(Ending *ending) {
    for (size_t at = 0; at < ending->fight.count; at++) {
        const Combatant *combatant = &ending->combatants[at];
        if (!combatant->dead)
            ending->returns[at] = combatant_return(combatant, combatant->withering > 0);
    }
}

static void deal_damage(Ending *ending) {
    Fight *fight = &ending->fight;
    const int64_t *amounts = step_amounts(ending);
    Hit hits[ENDING_ROOM];
    for (size_t at = 0; at < fight->count; at++)
        hits[at] = (Hit){at ? (int32_t)at : HIT_PLAYER, 1, amounts[at]};
    fight_strike(fight, 0, hits, fight->count);
    for (size_t at = 1; at < fight->count && !ending->combatants->dead; at++)
        if (combatant_strikes(fight, &ending->combatants[at]))
            fight_strike(fight, at, &(Hit){0, 1, ending->combatants[at].power}, 1);
    note_returns(ending);
    fight_end_step(fight);
}

/* Plays on from the step's amounts, with `rest` more for one target. */
static void play_division(Listing *listing, const Ending *before, size_t target, int64_t rest) {
    Ending ending;
    ending_copy(&ending, before);
    step_amounts(&ending)[target] += rest;
    deal_damage(&ending);
    if (ending.fight.phase == ARB_MAGIC_PHASE_FIRST_STRIKE) {
        ending.fight.phase = ARB_MAGIC_PHASE_DAMAGE;
        play_step(listing, &ending);
        return;
    }
    note_returns(&ending);
    fight_end(&ending.fight);
    listing->visit(listing->data, &ending);
}

/* Whether all that counts is if it is assigned lethal damage. */
static bool is_ordinary(const Combatant *blocker, const Combatant *attacker) {
    return !creature_withers(attacker->creature) && !blocker->creature->absorb &&
           !blocker->shields && !combatant_protected_from(blocker, attacker);
}

static void spread_harmlessly(Listing *listing, const Ending *before, int64_t rest) {
    Ending ending;
    ending_copy(&ending, before);
    int64_t *amounts = step_amounts(&ending);
    for (size_t at = 1; at < ending.fight.count; at++) {
        const Combatant *blocker = &ending.combatants[at];
        if (blocker->dead || amounts[at] > 0 || !is_ordinary(blocker, ending.combatants)) continue;
        amounts[at] = least_of(rest, combatant_lethal_cost(blocker, ending.combatants) - 1);
        rest -= amounts[at];
    }
    play_division(listing, &ending, 0, 0);
}

static void place_the_rest(Listing *listing, const Ending *ending, Progress progress) {
    if (progress.tramples || progress.left == 0) {
        play_division(listing, ending, 0, progress.left);
    } else if (progress.sink) {
        play_division(listing, ending, progress.sink, progress.left);
    } else if (progress.left <= progress.spare) {
        spread_harmlessly(listing, ending, progress.left);
    }
}

/* Of two blockers that nothing tells apart, the later is given no more. */
static int64_t most_for(Ending *ending, size_t at, int64_t left) {
    const Combatant *blocker = &ending->combatants[at], *other = blocker - 1;
    bool repeats = at > 1 && !other->dead && other->creature == blocker->creature &&
                   other->marked == blocker->marked && other->counters == blocker->counters &&
                   other->shields == blocker->shields;
    return repeats ? least_of(left, step_amounts(ending)[at - 1]) : left;
}

static void divide(Listing *listing, Ending *ending, size_t at, Progress progress) {
    while (at < ending->fight.count && ending->combatants[at].dead) at++;
    listing->ran_out |= !quota_spend(listing->quota, at == ending->fight.count ? 2 + at : 1);
    if (listing->ran_out) return;
    if (at == ending->fight.count) {
        place_the_rest(listing, ending, progress);
        return;
    }
    const Combatant *attacker = ending->combatants, *blocker = attacker + at;
    bool ordinary = is_ordinary(blocker, attacker);
    bool strikes_again = ending->fight.phase == ARB_MAGIC_PHASE_FIRST_STRIKE &&
                         creature_strikes_last(attacker->creature);
    int64_t lethal = combatant_lethal_cost(blocker, attacker);
    /* What is marked on one that lives counts towards trampling over it later (702.19b). */
    int64_t enough = strikes_again && combatant_has(blocker, ARB_MAGIC_INDESTRUCTIBLE)
                         ? combatant_damage_owed(blocker)
                         : lethal;
    int64_t most = least_of(most_for(ending, at, progress.left), ordinary ? enough : NEVER);
    bool all_or_nothing = ordinary && !strikes_again;
    for (int64_t amount = 0; amount <= most && !listing->ran_out;
         amount += all_or_nothing ? most_of(lethal, 1) : 1) {
        Progress next = progress;
        next.left -= amount;
        next.tramples &= amount >= lethal;
        if (ordinary && amount == enough) next.sink = at;
        if (all_or_nothing && amount < lethal) next.spare += lethal - 1;
        step_amounts(ending)[at] = amount;
        divide(listing, ending, at + 1, next);
    }
    step_amounts(ending)[at] = 0;
}

static void play_step(Listing *listing, Ending *ending) {
    const Fight *fight = &ending->fight;
    const Combatant *attacker = ending->combatants;
    bool reaches = fight->count == 1 || combatant_has(attacker, ARB_MAGIC_TRAMPLE),
         has_target = reaches;
    for (size_t at = 1; at < fight->count; at++) has_target |= !ending->combatants[at].dead;
    if (has_target && combatant_strikes(fight, attacker)) {
        divide(listing, ending, 1, (Progress){attacker->power, .tramples = reaches});
    } else {
        play_division(listing, ending, 0, 0);
    }
}

bool endings_each(const Permanent *const *creatures, size_t count, Quota *quota, EndingFn *visit,
                  void *data) {
    Listing listing = {quota, visit, data};
    Ending ending;
    ending.fight = (Fight){ending.combatants, 1, count};
    memset(ending.returns, 0, sizeof ending.returns);
    memset(ending.amounts, 0, sizeof ending.amounts);
    bool has_first_step = false;
    for (size_t at = 0; at < count; at++) {
        ending.combatants[at] = combatant_of(creatures[at], (uint32_t)at, 1);
        has_first_step |= creature_strikes_first(creatures[at]);
    }
    note_returns(&ending);
    fight_begin(&ending.fight);
    ending.fight.phase = has_first_step ? ARB_MAGIC_PHASE_FIRST_STRIKE : ARB_MAGIC_PHASE_DAMAGE;
    play_step(&listing, &ending);
    return !listing.ran_out;
}

Permanent ending_creature(const Ending *ending, size_t at) {
    const Combatant *combatant = &ending->combatants[at];
    Return back = ending->returns[at];
    Permanent creature = *combatant->creature;
    creature.counters = combatant->counters;
    creature.shields = combatant->shields;
    if (creature_is(&creature, ARB_MAGIC_COMMANDER))
        creature.commander_damage += combatant->to_player;
    if (!combatant->dead) return creature;
    creature.fate = ARB_MAGIC_DIES;
    if (back.persist || back.undying) creature_come_back(&creature, back.undying);
    return creature;
}

arb_status ending_add_shares(const Ending *ending, const uint32_t *numbers, Position *position,
                             Refusal *error) {
    for (arb_magic_step step = 0; step < COUNT_OF(ending->amounts); step++) {
        for (size_t at = 0; at < ending->fight.count; at++) {
            Share share = {ARB_MAGIC_ATTACKING, step, numbers[0], at ? numbers[at] : 0,
                           ending->amounts[step][at]};
            if (share.amount > 0) TRY(position_add_share(position, share, error));
        }
    }
    return ARB_OK;
}
