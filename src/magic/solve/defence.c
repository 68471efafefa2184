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
        defence->scouts[at].quota = (Quota){budget, worker + at, 0};
    return ARB_OK;
}

void defence_free(Defence *defence) {
    for (size_t at = 0; defence->scouts && at < search_workers(defence->search); at++)
        scout_free(&defence->scouts[at]);
    for (size_t at = 0; defence->shelves && at < 2 * defence->attackers->creature_count; at++) {
        roster_free(&defence->shelves[at].roster);
        roster_free(&defence->shelves[at].deeper);
    }
    program_free(&defence->program);
    free(defence->scouts);
    free(defence->shelves);
    free(defence->callings);
    free(defence->offered.picks);
    free(defence->chosen.picks);
    free(defence->plan);
    free(defence->fallback);
}

void defence_allow(Defence *defence, size_t bytes) {
    enum { FIRST_WORK = 150000 }; /* a first roster need only be good enough to price the second */
    uint64_t nodes = defence->scouts->quota.budget->limit;
    size_t shares = defence->attackers->kind_count + 1;
    defence->allowance = (Allowance){bytes / shares, nodes / 10 / shares};
    if (defence->allowance.work > FIRST_WORK) defence->allowance.work = FIRST_WORK;
    defence->reserve = (Allowance){bytes, nodes / 2};
}

static bool is_below(Score one, Score other) { return arb_magic_score_compare(one, other) < 0; }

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

/* Improves the verdict's score if it can, from the rosters as they are. */
static arb_status search_rosters(Defence *defence, Score enough, Verdict *verdict, Finding *finding,
                                 arb_error *error) {
    if (!picks_offer_all(defence, false)) return FAIL_MEMORY(error);
    TRY(picks_choose(defence, goal_of_score(defence, enough), finding, error));
    Score score = tally_score(&finding->tally);
    if (!finding->found || defence->brief.stance == STANCE_BOTH || !is_below(score, verdict->score))
        return ARB_OK;
    *verdict = (Verdict){score, verdict->bound, .exact = true};
    picks_write_plan(defence, &defence->chosen, defence->plan);
    for (size_t at = 0; at < defence->brief.assault->party_count; at++)
        verdict->exact &= !defence_roster(defence, at)->inexact;
    return ARB_OK;
}

/* Prices the blockers, with each partial roster's hope on offer, and looks for more groups. */
static arb_status deepen(Defence *defence, Score best, Score *bound, arb_error *error) {
    if (!picks_offer_all(defence, true)) return FAIL_MEMORY(error);
    Tariff tariff;
    arb_status status = picks_price(defence, &tariff, error);
    if (tariff.scale > 0)
        bound->material = most_of(bound->material, tariff.total / tariff.scale - 1);
    if (status == ARB_OK && quota_spend(&defence->scouts->quota, 1))
        status = defence_deepen(defence, &tariff,
                                best.lethal || defence->keep_dear ? NEVER : best.material, error);
    free(tariff.rows);
    return status;
}

/* Small groups give good blocks first, which then rule out most of the large ones. */
static arb_status search_groups(Defence *defence, Score enough, Verdict *verdict, Score *bound,
                                arb_error *error) {
    Finding finding;
    TRY(defence_muster(defence, error));
    TRY(search_rosters(defence, enough, verdict, &finding, error));
    if (defence_partial_rosters(defence) == 0) {
        *bound = bound_of(defence, &finding);
        return ARB_OK;
    }
    *bound = free_bound(defence);
    if (defence->shallow || !is_below(enough, verdict->score)) return ARB_OK;
    TRY(deepen(defence, verdict->score, bound, error));
    TRY(search_rosters(defence, enough, verdict, &finding, error));
    if (defence_partial_rosters(defence) > 0) {
        if (!picks_offer_all(defence, true)) return FAIL_MEMORY(error);
        TRY(picks_choose(defence, goal_of_score(defence, LEAST_SCORE), &finding, error));
    }
    Score deeper = bound_of(defence, &finding);
    if (is_below(*bound, deeper))
        *bound = is_below(deeper, verdict->score) ? deeper : verdict->score;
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
    defence->brief.stance = STANCE_WARY;
    if (is_below(verdict->bound, bold))
        TRY(search_groups(defence, enough, verdict, &unused, error));
    if (!is_below(verdict->score, bold) && !bold.lethal) defence->brief.stance = STANCE_BOLD;
    return ARB_OK;
}

static void take_fallback(Defence *defence) {
    memcpy(defence->plan, defence->fallback,
           defence->brief.assault->blockers->creature_count * sizeof(Post));
}

static arb_status try_greedy(Defence *defence, Verdict *verdict, arb_error *error) {
    Score score;
    defence->scouts->judge.inexact = false;
    TRY(greedy_block(defence, &score, error));
    if (!verdict->score.lethal && !is_below(score, verdict->score)) return ARB_OK;
    verdict->score = score;
    verdict->exact = score.lethal || !defence->scouts->judge.inexact;
    take_fallback(defence);
    return ARB_OK;
}

arb_status defence_solve(Defence *defence, Score enough, Verdict *verdict, arb_error *error) {
    const Assault *assault = defence->brief.assault;
    TRY(defence_prepare(defence, error));
    take_fallback(defence);
    *verdict = (Verdict){.score = LETHAL_SCORE, .exact = true};
    if (is_too_wide(assault)) {
        for (size_t at = 0; at < assault->party_count; at++) {
            defence_shelf(defence, at)->reusable = false;
            defence_roster(defence, at)->partial = true;
        }
        verdict->bound = free_bound(defence);
    } else {
        TRY(search_groups(defence, enough, verdict, &verdict->bound, error));
        if (defence->brief.dangers && defender_may_divide(assault) &&
            is_below(enough, verdict->score))
            TRY(search_warily(defence, enough, verdict, error));
    }
    if (is_below(verdict->bound, verdict->score) && is_below(enough, verdict->score))
        TRY(try_greedy(defence, verdict, error));
    verdict->proven = verdict->exact && !is_below(verdict->bound, verdict->score);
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
    TRY(defence_prepare(defence, error));
    return try_greedy(defence, &(Verdict){LETHAL_SCORE}, error);
}
