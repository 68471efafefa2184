#include "pokemon/search/spread/cheapest.h"

#include "core/search.h"
#include "pokemon/model/training.h"
#include "pokemon/rules/battle/opening.h"

#include <stdlib.h>

enum {
    DEFAULT_NODES = 400 * 1000 * 1000,
    TRIAL_NODES = 40, /* a trial costs about so many looks at one that is remembered */
    MOST_STEPS = FULL_EVS / 4 + 1,
    MEMO_LIMIT = 1 << 22,
    ALL_STATS = (1 << STAT_COUNT) - 1,
};

typedef enum { UNTRIED, FAILED, MET } Outcome;

typedef struct {
    const Goal *goal;
    uint8_t stats;
    bool is_set_aside;
    uint8_t *memo; /* an Outcome for each value of those stats, or NULL if there are too many */
} Constraint;

/* A stat, with the EVs that raise it and that meet the goals which depend on it alone. */
typedef struct {
    Stat stat;
    int count;
    uint8_t evs[MOST_STEPS];
    uint8_t settled; /* it, and the stats before it */
    bool is_free;    /* no later stat shares a goal with it, so its cheapest value will do */
    int later_least; /* that the later stats cost */
} Variable;

typedef struct {
    const Dex *dex;
    const Set *set;
    Id form;
    Allowance allowance;
    Constraint constraints[GOAL_LIMIT];
    size_t count;
    bool chooses_nature, asks_highest_stat;

    Variable variables[STAT_COUNT];
    Spread spread, best;
    int best_spent; /* above the allowance while there is none */
    bool takes_first, ties_count;
    bool is_cut;
    bool must_restart; /* a goal depends on more stats than was known */

    Quota quota;
    Distribution room;
    arb_status status;
    Refusal *error;
} Search;

static bool is_stopped(const Search *search) {
    return search->must_restart || search->status != ARB_OK ||
           atomic_load(&search->quota.budget->exhausted) ||
           (search->takes_first && search->best_spent <= search->allowance.total);
}

/* ---- Trying a goal ---- */

/* The place of the present spread in a memo, or with `size` how large that memo is. */
static size_t memo_place(const Search *search, uint8_t stats, bool size) {
    size_t place = size, steps = (size_t)(search->allowance.per_stat / search->allowance.step) + 1;
    for (Stat stat = 0; stat < STAT_COUNT && place <= MEMO_LIMIT; stat++) {
        if (!(stats >> stat & 1)) continue;
        bool has_signs = search->chooses_nature && stat != STAT_HP;
        place *= has_signs ? 3 * steps : steps;
        if (size) continue;
        place += (size_t)(search->spread.evs[stat] / search->allowance.step);
        if (has_signs) place += steps * ((size_t)nature_sign(search->spread.nature, stat) + 1);
    }
    if (!search->asks_highest_stat) return place;
    return place * STAT_COUNT + (size ? 0 : search->spread.boosted_stat);
}

static void forget(Constraint *constraint) {
    free(constraint->memo);
    constraint->memo = NULL;
}

static bool try_goal(Search *search, Constraint *constraint) {
    Trial trial = {0};
    uint64_t uses = (uint64_t)most_of(constraint->goal->uses, 1);
    if (!quota_spend(&search->quota, TRIAL_NODES * uses * uses)) return false;
    search->status =
        goal_try(constraint->goal, &search->spread, &search->room, &trial, search->error);
    search->is_cut |= trial.is_cut;
    if (trial.stats_read & ~constraint->stats) {
        constraint->stats |= trial.stats_read;
        forget(constraint);
        search->must_restart = true;
    }
    return trial.is_met;
}

static bool is_met(Search *search, Constraint *constraint) {
    if (is_stopped(search) || !quota_spend(&search->quota, 1)) return false;
    if (!constraint->memo) {
        size_t size = memo_place(search, constraint->stats, true);
        if (size > MEMO_LIMIT) return try_goal(search, constraint);
        constraint->memo = calloc(size, 1);
        if (!constraint->memo) search->status = REFUSE_MEMORY(search->error);
        if (!constraint->memo) return false;
    }
    size_t place = memo_place(search, constraint->stats, false);
    if (constraint->memo[place] != UNTRIED) return constraint->memo[place] == MET;
    bool met = try_goal(search, constraint);
    if (!is_stopped(search)) constraint->memo[place] = met ? MET : FAILED;
    return met && !is_stopped(search);
}

/* The goals that depend on `last`, and on nothing outside `settled`. */
static bool are_met(Search *search, uint8_t last, uint8_t settled) {
    for (Constraint *each = search->constraints; each < search->constraints + search->count;
         each++) {
        bool is_due = !(each->stats & ~settled) && (each->stats & last || !settled);
        if (is_due && !each->is_set_aside && !is_met(search, each)) return false;
    }
    return true;
}

static int stat_now(const Search *search, Stat stat) {
    Set set = *search->set;
    memcpy(set.evs, search->spread.evs, sizeof set.evs);
    set.nature = search->spread.nature;
    return set_stat(search->dex, &set, search->form, stat);
}

/* A tie goes to the earlier stat. */
static bool stays_below_highest(const Search *search, Stat stat) {
    Stat highest = search->spread.boosted_stat;
    if (!highest || stat == highest || stat == STAT_HP) return true;
    return stat_now(search, stat) < stat_now(search, highest) + (highest < stat);
}

/* ---- The search for one nature, and one choice of highest stat ---- */

static void list_values(Search *search, Variable *variable) {
    Stat stat = variable->stat;
    uint8_t own = (uint8_t)(1U << stat);
    variable->count = 0;
    for (int evs = 0, last = 0; evs <= search->allowance.per_stat; evs += search->allowance.step) {
        search->spread.evs[stat] = (uint8_t)evs;
        int value = stat_now(search, stat);
        if (stat == STAT_SPA)
            value += stat_now(search, STAT_SPD); /* which they raised too, until generation 3 */
        if (value > last && are_met(search, own, own))
            variable->evs[variable->count++] = (uint8_t)evs;
        last = value;
    }
    search->spread.evs[stat] = 0;
}

/* How many goals a stat shares with stats outside `settled`. */
static int shared_goals(const Search *search, Stat stat, uint8_t settled) {
    int count = stat == search->spread.boosted_stat && stat ? GOAL_LIMIT + 1 : 0;
    for (const Constraint *each = search->constraints; each < search->constraints + search->count;
         each++)
        count += !each->is_set_aside && each->stats >> stat & 1 &&
                 each->stats & ~settled & ~(1U << stat);
    return count;
}

/* The stat that most others hang on comes first, which is mostly HP. */
static void order_variables(Search *search) {
    uint8_t settled = 0;
    for (int depth = 0; depth < STAT_COUNT; depth++) {
        Variable *variable = &search->variables[depth];
        int most = -1;
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            int shared = settled >> stat & 1 ? -1 : shared_goals(search, stat, settled);
            if (shared > most) variable->stat = stat;
            if (shared > most) most = shared;
        }
        variable->is_free = most == 0;
        variable->settled = settled |= (uint8_t)(1U << variable->stat);
    }
}

static int bound_of(const Search *search) { return search->best_spent - !search->ties_count; }

static void record(Search *search, int spent) {
    if (spent == search->best_spent && search->spread.evs[STAT_HP] <= search->best.evs[STAT_HP])
        return;
    search->best = search->spread;
    search->best_spent = spent;
    search->ties_count = true;
}

static void descend(Search *search, int depth, int spent) {
    if (depth == STAT_COUNT) {
        record(search, spent);
        return;
    }
    const Variable *variable = &search->variables[depth];
    Stat stat = variable->stat;
    for (int i = 0; i < variable->count && !is_stopped(search); i++) {
        if (spent + variable->evs[i] + variable->later_least > bound_of(search)) break;
        search->spread.evs[stat] = variable->evs[i];
        if (!stays_below_highest(search, stat)) break;
        if (!are_met(search, (uint8_t)(1U << stat), variable->settled)) continue;
        descend(search, depth + 1, spent + variable->evs[i]);
        if (variable->is_free) break;
    }
    search->spread.evs[stat] = 0;
}

static void search_spreads(Search *search) {
    memset(search->spread.evs, 0, sizeof search->spread.evs);
    if (!are_met(search, 0, 0)) return;
    order_variables(search);
    for (int depth = STAT_COUNT - 1, later = 0; depth >= 0; depth--) {
        Variable *variable = &search->variables[depth];
        list_values(search, variable);
        if (!variable->count) return;
        variable->later_least = later;
        later += variable->evs[0];
    }
    descend(search, 0, 0);
}

/* ---- Natures ---- */

/* The attacking stat that its moves use least, which a nature had best lower. */
static Stat spare_stat(const Search *search) {
    int lead = 0;
    for (size_t i = 0; i < search->set->move_count; i++) {
        Category category = pokemon_move_era(search->dex, search->set->moves[i].move)->category;
        lead += (category == CATEGORY_PHYSICAL) - (category == CATEGORY_SPECIAL);
    }
    const uint8_t *base = pokemon_era(search->dex, search->form)->stats;
    return (lead ? lead > 0 : base[STAT_ATK] > base[STAT_SPA]) ? STAT_SPA : STAT_ATK;
}

static bool acts_alike(Nature one, Nature other, uint8_t stats) {
    for (Stat stat = STAT_ATK; stat < STAT_COUNT; stat++)
        if (stats >> stat & 1 && nature_sign(one, stat) != nature_sign(other, stat)) return false;
    return true;
}

/* In the order of preference, and only those that differ in a stat that matters. */
static size_t list_natures(const Search *search, Nature natures[NATURE_END]) {
    uint8_t stats = search->asks_highest_stat ? ALL_STATS : 0;
    for (size_t i = 0; i < search->count; i++) stats |= search->constraints[i].stats;
    Stat spare = spare_stat(search);
    const Stat lowered[] = {spare, STAT_ATK + STAT_SPA - spare, STAT_SPE, STAT_SPD, STAT_DEF};
    size_t count = 0;
    natures[count++] = search->set->nature;
    for (size_t i = 0; search->chooses_nature && i < NATURE_STATS * NATURE_STATS; i++) {
        Nature nature = nature_of((Stat)(STAT_ATK + i % NATURE_STATS), lowered[i / NATURE_STATS]);
        size_t alike = 0;
        while (alike < count && !acts_alike(nature, natures[alike], stats)) alike++;
        if (alike == count) natures[count++] = nature;
    }
    return count;
}

static void search_natures(Search *search) {
    Nature natures[NATURE_END];
    size_t count = list_natures(search, natures);
    for (size_t i = 0; i < count; i++) {
        search->spread.nature = natures[i];
        search->ties_count = false;
        if (!search->asks_highest_stat) search_spreads(search);
        for (Stat stat = STAT_ATK; search->asks_highest_stat && stat < STAT_COUNT; stat++) {
            search->spread.boosted_stat = (uint8_t)stat;
            search_spreads(search);
        }
    }
}

static bool solve(Search *search) {
    do {
        search->must_restart = false;
        search->best_spent = search->allowance.total + 1;
        search_natures(search);
    } while (search->must_restart);
    return search->best_spent <= search->allowance.total;
}

/* Sets each goal aside in turn, and takes it back only if the others can then be met. */
static void find_clash(Search *search, bool *clashes) {
    search->takes_first = true;
    for (size_t i = search->count; i-- > 0;) {
        search->constraints[i].is_set_aside = true;
        clashes[i] = solve(search) || atomic_load(&search->quota.budget->exhausted);
        search->constraints[i].is_set_aside = !clashes[i];
    }
}

static arb_status learn_goals(Search *search, const SpreadQuestion *question) {
    for (size_t i = 0; i < question->count; i++) {
        Trial trial;
        Spread spread = {.nature = search->set->nature, .boosted_stat = STAT_ATK};
        TRY(goal_try(&question->goals[i], &spread, &search->room, &trial, search->error));
        search->asks_highest_stat |= trial.asks_highest_stat;
        search->constraints[search->count++] = (Constraint){&question->goals[i], trial.stats_read};
    }
    return ARB_OK;
}

static arb_status run(Search *search, const SpreadQuestion *question, Cheapest *cheapest) {
    TRY(learn_goals(search, question));
    *cheapest = (Cheapest){.is_possible = solve(search)};
    cheapest->is_proven = !search->is_cut && !atomic_load(&search->quota.budget->exhausted);
    cheapest->spread = search->best;
    cheapest->spread.boosted_stat = 0;
    if (search->dex->generation <= 2) cheapest->spread.evs[STAT_SPD] = search->best.evs[STAT_SPA];
    cheapest->spent = cheapest->is_possible ? search->best_spent : 0;
    if (!cheapest->is_possible && cheapest->is_proven) find_clash(search, cheapest->clashes);
    return search->status;
}

arb_status spread_cheapest(const SpreadQuestion *question, const arb_search *settings,
                           Cheapest *cheapest, Refusal *error) {
    const Encounter *first = &question->goals[0].encounter;
    const Participant *own = &first->sides[goal_role(&question->goals[0])];
    Budget budget;
    budget_start(&budget, settings, "spreading", DEFAULT_NODES);
    Search search = {&first->dex,
                     &own->set,
                     active_as_given(&first->dex, own).species,
                     training_allowance(&first->dex),
                     .chooses_nature = question->chooses_nature && first->dex.generation > 2,
                     .quota = {&budget},
                     .error = error};
    arb_status status = run(&search, question, cheapest);
    quota_close(&search.quota);
    cheapest->nodes = atomic_load(&budget.drawn);
    for (size_t i = 0; i < search.count; i++) forget(&search.constraints[i]);
    distribution_free(&search.room);
    return status;
}
