#include "magic/solve/defence.h"

#include "magic/solve/brief.h"
#include "magic/solve/greedy.h"
#include "magic/solve/picks.h"

#include <stdlib.h>

arb_status defence_start(Defence *defence, const Assault *assault, Budget *budget,
                         const arb_search *search, unsigned worker, arb_error *error) {
    size_t posts = assault->blockers->creature_count + 1;
    *defence =
        (Defence){.search = search,
                  .scouts = calloc(search_workers(search), sizeof(Scout)),
                  .brief = {.assault = assault},
                  .shelves = calloc(2 * assault->attackers->creature_count + 1, sizeof(Shelf)),
                  .callings = calloc(posts, sizeof(Calling)),
                  .plan = calloc(posts, sizeof(Post)),
                  .fallback = calloc(posts, sizeof(Post)),
                  .attackers = assault->attackers};
    if (!defence->scouts || !defence->shelves || !defence->callings || !defence->plan ||
        !defence->fallback)
        return FAIL_MEMORY(error);
    for (unsigned at = 0; at < search_workers(search); at++)
        defence->scouts[at].purse = (Purse){budget, worker + at, 0};
    return ARB_OK;
}

void defence_free(Defence *defence) {
    for (size_t at = 0; defence->scouts && at < search_workers(defence->search); at++)
        scout_free(&defence->scouts[at]);
    for (size_t at = 0; defence->shelves && at < 2 * defence->attackers->creature_count; at++)
        roster_free(&defence->shelves[at].roster);
    program_free(&defence->program);
    free(defence->scouts);
    free(defence->shelves);
    free(defence->callings);
    free(defence->offered.picks);
    free(defence->chosen.picks);
    free(defence->plan);
    free(defence->fallback);
}

static bool is_too_wide(const Assault *assault) {
    return assault->party_count + assault->blockers->kind_count + TALLY_COUNT >= PROGRAM_ROW_LIMIT;
}

/* The score if each attacker could have its best group, whoever else needs those blockers. */
static Score free_bound(const Defence *defence) {
    const Assault *assault = defence->brief.assault;
    Tally sum = {{0}};
    for (size_t at = 0; at < assault->party_count; at++) {
        const Roster *roster = defence_roster(defence, at);
        bool known = roster->count > 0 && !roster->partial;
        Tally best =
            known ? roster->groups->tally : party_hope(defence, &assault->parties[at]).tally;
        for (size_t group = 1; known && group < roster->count; group++)
            for (size_t part = 0; part < TALLY_COUNT; part++)
                best.of[part] = least_of(best.of[part], roster->groups[group].tally.of[part]);
        tally_add(&sum, &best, assault->parties[at].count);
    }
    for (TallyPart part = TALLY_AFFLICT; part < TALLY_COUNT; part++)
        if (sum.of[part] >= defence->lethal.of[part]) return LETHAL_SCORE;
    return tally_score(&sum);
}

static Score bound_of(const Defence *defence, const Finding *finding) {
    if (finding->finished && !finding->found) return LETHAL_SCORE;
    Score bound = {false, finding->bound[0], finding->bound[1]};
    if (finding->found && arb_magic_score_compare(bound, tally_score(&finding->tally)) == 0)
        return bound;
    Score floor = free_bound(defence);
    if (floor.lethal) return floor;
    return (Score){false, most_of(bound.material, floor.material), most_of(bound.life, floor.life)};
}

static void improve(Verdict *verdict, Score score, Defence *defence, const Post *plan) {
    if (arb_magic_score_compare(score, verdict->score) >= 0) return;
    verdict->score = score;
    if (plan) {
        memcpy(defence->plan, plan,
               defence->brief.assault->blockers->creature_count * sizeof *plan);
    } else {
        picks_write_plan(defence, &defence->chosen, defence->plan);
    }
}

/* Improves the verdict's score if it can, and gives the bound, from the rosters as they are. */
static arb_status search_rosters(Defence *defence, Score enough, Verdict *verdict, Score *bound,
                                 arb_error *error) {
    Finding finding;
    if (!picks_offer_all(defence, false)) return FAIL_MEMORY(error);
    TRY(picks_choose(defence, goal_of_score(defence, enough), &finding, error));
    Score before = verdict->score;
    if (finding.found && defence->brief.stance != STANCE_BOTH)
        improve(verdict, tally_score(&finding.tally), defence, NULL);
    if (arb_magic_score_compare(verdict->score, before) < 0) {
        verdict->exact = true;
        for (size_t at = 0; at < defence->brief.assault->party_count; at++)
            verdict->exact &= !defence_roster(defence, at)->inexact;
    }
    if (defence_partial_rosters(defence) > 0) {
        finding = (Finding){.bound = {PROGRAM_NO_BOUND, PROGRAM_NO_BOUND}};
        if (!picks_offer_all(defence, true)) return FAIL_MEMORY(error);
        if (arb_magic_score_compare(verdict->score, enough) > 0)
            TRY(picks_choose(defence, goal_of_score(defence, LEAST_SCORE), &finding, error));
    }
    *bound = bound_of(defence, &finding);
    return ARB_OK;
}

/* Small groups give good blocks first, in case the budget does not reach to all the rest. */
static arb_status search_groups(Defence *defence, Score enough, Verdict *verdict, Score *bound,
                                arb_error *error) {
    TRY(defence_muster(defence, false, error));
    TRY(search_rosters(defence, enough, verdict, bound, error));
    if (defence->reserve.work == 0 || defence_partial_rosters(defence) == 0 ||
        !purse_spend(&defence->scouts->purse, 1))
        return ARB_OK;
    Score first = *bound;
    TRY(defence_muster(defence, true, error));
    TRY(search_rosters(defence, enough, verdict, bound, error));
    if (arb_magic_score_compare(first, *bound) > 0) *bound = first;
    return ARB_OK;
}

static bool defender_may_divide(const Assault *assault) {
    for (size_t kind = 0; kind < assault->blockers->kind_count; kind++)
        if (creature_has(assault_blocker(assault, kind), ARB_MAGIC_BANDING)) return true;
    return false;
}

/* The referee lets a defender with banding turn wary when it would otherwise lose. Most often the
 * bound shows that this gains nothing. The brief is left as it was for the better blocks. */
static arb_status search_warily(Defence *defence, Score enough, Verdict *verdict,
                                arb_error *error) {
    Score bold = verdict->score, unused;
    defence->brief.stance = STANCE_BOTH;
    TRY(search_groups(defence, LEAST_SCORE, verdict, &verdict->bound, error));
    if (arb_magic_score_compare(verdict->bound, bold) < 0) {
        defence->brief.stance = STANCE_WARY;
        TRY(search_groups(defence, enough, verdict, &unused, error));
    }
    if (arb_magic_score_compare(verdict->score, bold) == 0 && !bold.lethal)
        defence->brief.stance = STANCE_BOLD;
    return ARB_OK;
}

arb_status defence_solve(Defence *defence, Score enough, Verdict *verdict, arb_error *error) {
    const Assault *assault = defence->brief.assault;
    size_t plan_size = assault->blockers->creature_count * sizeof(Post);
    TRY(defence_prepare(defence, error));
    memcpy(defence->plan, defence->fallback, plan_size);
    *verdict = (Verdict){.score = LETHAL_SCORE, .exact = true};
    if (is_too_wide(assault)) {
        for (size_t at = 0; at < assault->party_count; at++)
            defence_roster(defence, at)->partial = true;
        for (size_t at = 0; at < 2 * assault->attackers->creature_count; at++)
            defence->shelves[at].reusable = false;
        verdict->bound = free_bound(defence);
    } else {
        TRY(search_groups(defence, enough, verdict, &verdict->bound, error));
        if (defence->brief.dangers && defender_may_divide(assault) &&
            arb_magic_score_compare(verdict->score, enough) > 0)
            TRY(search_warily(defence, enough, verdict, error));
    }
    if (arb_magic_score_compare(verdict->score, verdict->bound) > 0 &&
        arb_magic_score_compare(verdict->score, enough) > 0) {
        Score score;
        if (defence->brief.stance == STANCE_BOTH) defence->brief.stance = STANCE_WARY;
        defence->scouts->judge.inexact = false;
        TRY(greedy_block(defence, &score, error));
        if (arb_magic_score_compare(score, verdict->score) < 0)
            verdict->exact = !defence->scouts->judge.inexact;
        if (verdict->score.lethal) memcpy(defence->plan, defence->fallback, plan_size);
        improve(verdict, score, defence, defence->fallback);
    }

    verdict->proven =
        verdict->exact && arb_magic_score_compare(verdict->score, verdict->bound) <= 0;
    return ARB_OK;
}

arb_status defence_come_nearest(Defence *defence, TallyPart *part, int64_t *least,
                                arb_error *error) {
    static const TallyPart routes[] = {TALLY_LOSS, TALLY_EARLY_LOSS, TALLY_AFFLICT, TALLY_POISON,
                                       TALLY_COMMANDER};
    const Assault *assault = defence->brief.assault;
    bool partial = defence_partial_rosters(defence) > 0, planned = false;
    *part = TALLY_MATERIAL;

    for (size_t at = 0; at < COUNT_OF(routes) && !is_too_wide(assault); at++) {
        if (!(defence->brief.dangers >> routes[at] & 1)) continue;
        TallyPart second = routes[at] == TALLY_COMMANDER ? TALLY_LOSS : TALLY_MATERIAL;
        Goal goal = {routes[at], second, 0, NEVER, {-NEVER, -NEVER}};
        Finding finding;
        if (!picks_offer_all(defence, false)) return FAIL_MEMORY(error);
        TRY(picks_choose(defence, goal, &finding, error));
        bool certain = !partial && finding.bound[0] >= defence->lethal.of[routes[at]];
        if (finding.found && (certain || !planned))
            picks_write_plan(defence, &defence->chosen, defence->plan);
        planned |= finding.found;
        if (!certain) continue;
        *part = routes[at];
        *least = finding.bound[0];
        break;
    }
    if (planned) return ARB_OK;
    Score score;
    TRY(defence_prepare(defence, error));
    TRY(greedy_block(defence, &score, error));
    memcpy(defence->plan, defence->fallback, assault->blockers->creature_count * sizeof(Post));
    return ARB_OK;
}
