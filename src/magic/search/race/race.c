#include "magic/search/race/race.h"

#include "magic/rules/referee.h"
#include "magic/search/best_attack.h"

#include <stdlib.h>

arb_status turns_check(uint32_t turns, Refusal *error) {
    if (turns <= ARB_MAGIC_TURN_LIMIT) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "too-many-turns", "at most {most} turns can be searched",
                  ARB_MAGIC_TURN_LIMIT);
}

static bool may_band(const Player *player) {
    return player->creature_count > 1 && player_capabilities(player) & CAN_DIVIDE_DAMAGE;
}

/* In the first turn the bands and crews are as the user has marked them. */
bool race_needs_assumptions(const Position *position, uint32_t turns) {
    return turns > 1 &&
           (position_has_vehicle(position) || may_band(&position->players[ARB_MAGIC_DEFENDING]) ||
            (turns > 2 && may_band(&position->players[ARB_MAGIC_ATTACKING])));
}

static Verdict verdict_next_turn(Verdict verdict) {
    return (Verdict){verdict.is_decided, role_other(verdict.winner), verdict.turns - 1};
}

static bool ends_game(const Result *result) {
    return result->score.lethal || score_ends_attacker(result->score);
}

/* Takes over `start`. False unless the turn is known to be best play. */
static bool add_turn(Planner *planner, Position *start, Verdict verdict, Race *race,
                     Position *end) {
    RaceTurn *turn = &race->line[race->line_length];
    turn->start = *start;
    *start = (Position){0};
    Advice attacks = {&turn->choice};
    planner->is_sure = true;
    plan_attacks(planner, &turn->start, verdict, 1, &attacks);
    bool is_played = attacks.count > 0 && planner->tables.status == ARB_OK &&
                     plan_reply(planner, &turn->start, verdict, &turn->choice);
    if (is_played) plan_combat(planner, &turn->start, verdict, &turn->choice, end);
    if (is_played && planner->is_sure && planner->tables.status == ARB_OK)
        return ++race->line_length;
    position_free(&turn->start);
    choice_free(&turn->choice);
    return false;
}

/* The last attack is left unblocked, by a player who somehow lives through it. */
static bool loser_was_next(Planner *planner, const RaceTurn *last) {
    Tables *tables = &planner->tables;
    Position position = {0};
    Choice unblocked = choice_unblocked(&last->choice);
    Result result = {0};
    Aim aim = {ARB_MAGIC_DEFENDING, 2, {planner->horizon.life_to_keep[0], 1}};
    tables_renew(tables, PROOF_JOB, planner->proof_nodes);
    arb_status status = choice_declare(&unblocked, &last->start, &position, &tables->error);
    position.players[ARB_MAGIC_DEFENDING].life = INT32_MAX;
    position.players[ARB_MAGIC_DEFENDING].poison = -INT32_MAX;
    if (status == ARB_OK) status = referee_check(&position, &tables->error);
    if (status == ARB_OK)
        status = referee_play(&position, 0, &tables->quota, &result, &tables->error);
    bool was_next = status != ARB_ILLEGAL && tables_allow(tables, status) && !ends_game(&result) &&
                    !attacker_prevails(tables, &position, COMBAT_OVER, aim) && !tables->gave_up;
    result_free(&result);
    position_free(&position);
    return was_next;
}

/* Nobody has attacked for a whole round, so the board will stay as it is. */
static bool is_stalled(const Race *race) {
    if (race->verdict.is_decided || race->line_length < 2) return false;
    const RaceTurn *last = &race->line[race->line_length - 1];
    return !choice_has_attack(&last->start, &last->choice) &&
           !choice_has_attack(&last[-1].start, &last[-1].choice);
}

static bool go_to_next_turn(Planner *planner, const Position *end, Verdict *verdict,
                            Position *start) {
    if (verdict->turns <= 1) return false;
    *verdict = verdict_next_turn(*verdict);
    planner->horizon = aim_next_turn(planner->horizon);
    tables_renew(&planner->tables, PROOF_JOB, UINT32_MAX);
    return !planner->tables.is_cancelled && turn_after(&planner->tables, end, start);
}

/* `start` is used up. */
static void play_line(Planner *planner, Position *start, Verdict verdict, Race *race) {
    Position end = {0};
    race->line = calloc(verdict.turns + 1, sizeof *race->line);
    if (!race->line) tables_allow(&planner->tables, REFUSE_MEMORY(&planner->tables.error));
    while (race->line && verdict.turns > 0 && add_turn(planner, start, verdict, race, &end)) {
        const RaceTurn *last = &race->line[race->line_length - 1];
        if (last->choice.result.score.lethal) race->is_by_a_turn = loser_was_next(planner, last);
        if (ends_game(&last->choice.result) || is_stalled(race) ||
            !go_to_next_turn(planner, &end, &verdict, start))
            break;
    }
    position_free(&end);
    position_free(start);
}

void race_play_on(Planner *planner, const Position *end, Verdict verdict, Race *race) {
    Position start = {0};
    if (go_to_next_turn(planner, end, &verdict, &start)) play_line(planner, &start, verdict, race);
    position_free(&start);
}

arb_status race_solve(const Position *position, uint32_t turns, const arb_search *settings,
                      Race *race, Refusal *error) {
    *race = (Race){turns};
    TRY(turns_check(turns, error));
    TRY(home_check(&position->players[ARB_MAGIC_ATTACKING], error));
    Planner planner;
    planner_start(&planner, position, &(AdviceOptions){.turns = turns}, ARB_MAGIC_ATTACKING,
                  settings, SOLVER_NODES);
    race->verdict = planner_judge(&planner, &planner.root, AT_START, turns);
    race->is_assumed = race_needs_assumptions(position, race->verdict.turns);
    /* With no winner the line is only an example, and is not worth a second long search. */
    if (!race->verdict.is_decided) planner.proof_nodes = planner.proof_nodes / 32 + 1;
    Position start = {0};
    if (planner.tables.status == ARB_OK &&
        tables_allow(&planner.tables, position_copy(&planner.root, &start, &planner.tables.error)))
        play_line(&planner, &start, race->verdict, race);
    position_free(&start);
    return planner_finish(&planner, error);
}
