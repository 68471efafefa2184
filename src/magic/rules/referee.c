#include "magic/rules/referee.h"

#include "magic/rules/declare/requirements.h"
#include "magic/rules/fight/divider.h"

#include <stdlib.h>

enum { DEFAULT_NODES = 30 * 1000 * 1000 };

typedef struct {
    const Board *board;
    FightList list;
    Divider divider;
    Given given;
    Tally lethal;
    Tally most; /* that the attacker can reach in each part */
} Referee;

int arb_magic_score_compare(arb_magic_score one, arb_magic_score other) {
    if (one.lethal || other.lethal) return one.lethal - other.lethal;
    if (one.material != other.material) return one.material > other.material ? 1 : -1;
    return (one.life > other.life) - (one.life < other.life);
}

Tally lethal_tally(const arb_magic_side *defender, int32_t keep_life) {
    int64_t loss = defender->life - most_of(least_of(keep_life, defender->life), 1) + 1;
    return (Tally){{[TALLY_MATERIAL] = NEVER,
                    [TALLY_LIFE] = NEVER,
                    [TALLY_AFFLICT] = loss,
                    [TALLY_EARLY_LOSS] = loss,
                    [TALLY_LOSS] = loss,
                    [TALLY_POISON] = ARB_MAGIC_LETHAL_POISON - defender->poison,
                    [TALLY_COMMANDER] = 1}};
}

/* The given shares may be legal only beside a division that the search did not reach. */
static arb_status refusal(const Referee *referee, arb_error *error) {
    if (referee->divider.out_of_memory) return FAIL_MEMORY(error);
    if (atomic_load(&referee->divider.quota->budget->exhausted))
        return FAIL(error, ARB_LIMIT,
                    "the budget ran out before the given division could be checked");
    return ARB_ILLEGAL;
}

/* Sets *aim to the part in which the attacker can win, or else to the score. Fights add up, so the
 * most that can be reached in a part is the sum of the most in each. */
static arb_status find_aim(Referee *referee, TallyPart *aim, arb_error *error) {
    static const TallyPart routes[] = {TALLY_LOSS, TALLY_EARLY_LOSS, TALLY_AFFLICT, TALLY_POISON,
                                       TALLY_COMMANDER};
    Tally most = {{0}};
    for (size_t at = 0; at < referee->list.count; at++) {
        Fight end, *fight = &referee->list.fights[at];
        referee->divider.given = given_applies(&referee->given, fight) ? &referee->given : NULL;
        if (!divider_weigh(&referee->divider, fight, ~0U, &end)) return refusal(referee, error);
        tally_add(&most, &end.tally, 1);
    }
    referee->most = most;
    *aim = TALLY_MATERIAL;
    for (size_t at = COUNT_OF(routes); at-- > 0;)
        if (most.of[routes[at]] >= referee->lethal.of[routes[at]]) *aim = routes[at];
    return ARB_OK;
}

static void note_declarations(const Referee *referee, Trace *trace) {
    const arb_magic_side *sides = referee->board->sides;
    Boost boost = referee->list.boost;
    for (uint32_t number = 1; number <= sides[ARB_MAGIC_ATTACKING].count; number++) {
        const Creature *creature = &sides[ARB_MAGIC_ATTACKING].creatures[number - 1];
        if (!creature_attacks(creature)) continue;
        arb_magic_event event = {.kind = ARB_MAGIC_EVENT_ATTACKS, .creature = number};
        trace_add(trace, event);
        event.kind = ARB_MAGIC_EVENT_EXALTED;
        event.amount = boost.exalted;
        if (event.amount > 0) trace_add(trace, event);
        event.kind = ARB_MAGIC_EVENT_BATTLE_CRY;
        event.amount = boost.battle_cry - creature->battle_cry;
        if (event.amount > 0) trace_add(trace, event);
    }
    for (uint32_t number = 1; number <= sides[ARB_MAGIC_DEFENDING].count; number++) {
        uint32_t target = sides[ARB_MAGIC_DEFENDING].creatures[number - 1].blocks;
        if (target)
            trace_add(trace, (arb_magic_event){ARB_MAGIC_PHASE_BLOCKERS, ARB_MAGIC_EVENT_BLOCKS,
                                               ARB_MAGIC_DEFENDING, number, target, 0});
    }
}

static arb_status play_fights(Referee *referee, TallyPart aim, Trace *trace, arb_error *error) {
    note_declarations(referee, trace);
    for (size_t at = 0; at < referee->list.count; at++) {
        Fight end, fight = referee->list.fights[at];
        fight.trace = trace;
        referee->divider.given = given_applies(&referee->given, &fight) ? &referee->given : NULL;
        if (!divider_play(&referee->divider, &fight, aim, &end)) return refusal(referee, error);
    }
    return trace->out_of_memory || referee->divider.out_of_memory ? FAIL_MEMORY(error) : ARB_OK;
}

static bool defender_divides(const Board *board) {
    const arb_magic_side *side = &board->sides[ARB_MAGIC_DEFENDING];
    for (size_t at = 0; at < side->count; at++)
        if (side->creatures[at].blocks && creature_has(&side->creatures[at], ARB_MAGIC_BANDING))
            return true;
    return false;
}

static arb_status decide(Referee *referee, bool can_lose, Result *result, arb_error *error) {
    TallyPart aim = TALLY_MATERIAL;
    if (can_lose) TRY(find_aim(referee, &aim, error));
    Tally for_score = referee->most;
    if (aim != TALLY_MATERIAL && defender_divides(referee->board)) {
        referee->divider.for_life = true;
        TRY(find_aim(referee, &aim, error));
    }
    Trace trace = {.numbers = referee->list.numbers};
    arb_status status = play_fights(referee, aim, &trace, error);
    if (status == ARB_OK) status = result_read(referee->board, &trace, can_lose, result, error);
    free(trace.events);
    /* A defender who is wary in every fight may have given up more than it had to. */
    bool overcautious = referee->divider.for_life && aim == TALLY_MATERIAL &&
                        tally_compare(&referee->most, &for_score) > 0;
    result->proven = !referee->divider.inexact && !overcautious;
    if (aim != TALLY_MATERIAL && result->loss == ARB_MAGIC_NO_LOSS)
        result->loss = ARB_MAGIC_LOSS_BY_KEEP_LIFE;
    result->score.lethal = result->loss != ARB_MAGIC_NO_LOSS;
    return status;
}

static arb_status run(const Board *board, const Tally *lethal, Quota *quota, Result *result,
                      arb_error *error) {
    Referee referee = {.board = board, .divider = {.quota = quota}};
    if (lethal) referee.lethal = *lethal;
    arb_magic_share *shares = malloc((board->share_count + 1) * sizeof *shares);
    if (!shares) return FAIL_MEMORY(error);
    arb_status status = fight_list_make(board, &referee.list, error);
    if (status == ARB_OK) {
        if (board->share_count > 0)
            memcpy(shares, board->shares, board->share_count * sizeof *shares);
        shares_sort(shares, board->share_count);
        referee.given = (Given){shares, board->share_count, referee.list.numbers, error};
        status = decide(&referee, lethal != NULL, result, error);
    }
    free(shares);
    fight_list_free(&referee.list);
    divider_free(&referee.divider);
    return status;
}

void referee_budget(Budget *budget, const arb_search *search) {
    budget_start(budget, search, "dividing damage", DEFAULT_NODES);
}

arb_status referee_play(const Board *board, int32_t keep_life, Quota *quota, Result *result,
                        arb_error *error) {
    *result = (Result){0};
    Tally lethal = lethal_tally(&board->sides[ARB_MAGIC_DEFENDING], keep_life);
    return run(board, &lethal, quota, result, error);
}

arb_status referee_duel(const Creature *first, const Creature *second, Result *result,
                        arb_error *error) {
    *result = (Result){0};
    Creature pair[2] = {*first, *second};
    pair[0].states &= ~(uint32_t)ARB_MAGIC_HOME;
    pair[1].band = 0;
    pair[1].blocks = 1;
    Board board = {.sides = {{&pair[0], 1}, {&pair[1], 1}}};
    Budget budget;
    referee_budget(&budget, NULL);
    return run(&board, NULL, &(Quota){&budget}, result, error);
}

static arb_status check_share_sources(const Board *board, arb_error *error) {
    for (size_t at = 0; at < board->share_count; at++) {
        const arb_magic_share *share = &board->shares[at];
        const Creature *creature = &board->sides[share->role].creatures[share->source - 1];
        if (share->role == ARB_MAGIC_ATTACKING ? creature_attacks(creature) : creature->blocks != 0)
            continue;
        error_set(error, ARB_ILLEGAL, "it is not in the combat, so it assigns no damage (510.1)");
        error_place_creature(error, share->role, share->source, creature);
        return ARB_ILLEGAL;
    }
    return ARB_OK;
}

arb_status referee_check(const Board *board, arb_error *error) {
    TRY(attack_check(&board->sides[ARB_MAGIC_ATTACKING], error));
    TRY(bands_check(&board->sides[ARB_MAGIC_ATTACKING], error));
    FightList list;
    arb_status status = fight_list_make(board, &list, error);
    if (status == ARB_OK) status = fight_list_check(board, &list, error);
    if (status == ARB_OK) status = requirements_check(board, &list, error);
    fight_list_free(&list);
    return status == ARB_OK ? check_share_sources(board, error) : status;
}

arb_status arb_magic_combat(const Board *board, const arb_magic_options *options,
                            const arb_search *search, Result *result, arb_error *error) {
    if (!result) return FAIL(error, ARB_USAGE, "the result is NULL");
    *result = (Result){0};
    TRY(arb_magic_board_check(board, error));
    TRY(referee_check(board, error));
    Budget budget;
    referee_budget(&budget, search);
    return referee_play(board, options ? options->keep_life : 0, &(Quota){&budget}, result, error);
}
