#include "magic/search/race/planner.h"

#include "magic/model/worth.h"
#include "magic/rules/referee.h"
#include "magic/rules/text/plain.h"
#include "magic/rules/text/relevance.h"
#include "magic/search/race/choosing.h"
#include "magic/search/race/rating.h"

#include <stdlib.h>

/* Tricks multiply the lines of a combat, and so get several times the nodes. */
enum { RATING_NODES = 1500 * 1000, MORE_FOR_TRICKS = 8 };

static arb_status prepare(const Position *position, Position *root, bool *lacks_drains,
                          Position *scratch, Refusal *error) {
    TRY(position_copy(position, scratch, error));
    scratch->share_count = scratch->more_block_count = 0;
    for (Player *player = scratch->players; player < scratch->players + PLAYER_COUNT; player++) {
        for (size_t at = 0; at < player->creature_count; at++) {
            player->creatures[at].extra_worth = permanent_extra_worth(&player->creatures[at]);
            player->creatures[at].blocks = 0;
        }
    }
    TRY(position_copy_plainly(scratch, root, error));
    *lacks_drains = position_is_plain(root);
    if (*lacks_drains) return ARB_OK;
    TRY(relevance_start_for_both_turns(scratch, error));
    *lacks_drains = !(scratch->footprint.causes & ON_LOSES_LIFE) &&
                    !(scratch->relevance.rules & RULE_CANT_LOSE);
    return ARB_OK;
}

void planner_start(Planner *planner, const Position *position, const AdviceOptions *options,
                   arb_magic_role keeper, const arb_search *settings, uint64_t usual_nodes) {
    Tables *tables = &planner->tables;
    *planner =
        (Planner){.horizon = {.turns = options->turns, .life_to_keep = {1, 1}},
                  .proof_nodes = settings && settings->budget ? settings->budget : usual_nodes,
                  .is_sure = true};
    planner->horizon.life_to_keep[keeper] =
        player_life_to_keep(&position->players[keeper], options->keep_life);
    tables_start(tables, settings);
    tables->weights = &race_weights;
    tables->expects_slips = true;
    Position scratch = {0};
    tables_allow(
        tables, prepare(position, &planner->root, &tables->lacks_drains, &scratch, &tables->error));
    position_free(&scratch);
    bool has_tricks =
        tables->status == ARB_OK && (position_has_tricks(&planner->root, ARB_MAGIC_ATTACKING) ||
                                     position_has_tricks(&planner->root, ARB_MAGIC_DEFENDING));
    tables->rating_nodes = (uint64_t)RATING_NODES * (has_tricks ? MORE_FOR_TRICKS : 1);
}

arb_status planner_finish(Planner *planner, Refusal *error) {
    position_free(&planner->root);
    return tables_finish(&planner->tables, error);
}

Verdict planner_judge(Planner *planner, const Position *position, Stage stage, uint32_t turns) {
    Aim horizon = planner->horizon;
    horizon.turns = turns;
    tables_renew(&planner->tables, PROOF_JOB, planner->proof_nodes);
    return verdict_find(&planner->tables, position, stage, horizon);
}

typedef struct {
    Tables *tables;
    const Position *start; /* or NULL for the one that is handed over */
    Advice *advice;
} Taker;

static void take_choice(void *data, Position *declared, Odds odds) {
    const Taker *taker = data;
    Choice *choice = &taker->advice->choices[taker->advice->count++];
    tables_allow(taker->tables, choice_of_blocks(choice, taker->start ? taker->start : declared,
                                                 declared, &taker->tables->error));
    if (!taker->start) choice->opening = (Opening){0};
    choice->prospects.chance = odds == NO_ODDS ? -1 : odds_to_chance(odds);
}

void plan_attacks(Planner *planner, const Position *start, Verdict verdict, size_t wanted,
                  Advice *advice) {
    Choosing choosing = {
        &planner->tables,     verdict_aim(verdict, ARB_MAGIC_ATTACKING, planner->horizon),
        planner->proof_nodes, wanted,
        take_choice,          &(Taker){&planner->tables, NULL, advice}};
    planner->is_sure &= choose_attack(&choosing, start);
}

/* Where both players choose within one step, each keeps to the verdict before it goes by the odds.
 */
typedef struct {
    Planner *planner;
    Verdict verdict;
} Referee;

/* How many of the two players' aims the attacker prevails in. */
static int64_t standing(const Referee *referee, const Position *position, const Score *ending) {
    Tables *tables = &referee->planner->tables;
    int64_t count = 0;
    for (arb_magic_role player = ARB_MAGIC_ATTACKING; player <= ARB_MAGIC_DEFENDING; player++) {
        Aim aim = verdict_aim(referee->verdict, player, referee->planner->horizon);
        count +=
            aim.turns > 0 && (ending ? line_prevails(tables, position, *ending, aim)
                                     : attacker_prevails(tables, position, OPENING_PLAYED, aim));
    }
    return count;
}

static Score score_opening(void *data, const Position *opened, Score score) {
    const Referee *referee = data;
    Tables *tables = &referee->planner->tables;
    if (opened->opening.count == 0) return score;
    AttackRater rater = {tables, referee->planner->horizon.life_to_keep, NO_ODDS};
    score = (Score){false, standing(referee, opened, NULL), rate_opening(&rater, opened)};
    return tables->gave_up ? (Score){false, -1} : score;
}

static Score score_line(void *data, const Position *end, Score score) {
    const Referee *referee = data;
    Tables *tables = &referee->planner->tables;
    if (score.lethal || score_ends_attacker(score)) return score;
    score = (Score){false, standing(referee, end, &score),
                    rate_line(tables, end, score, referee->planner->horizon.life_to_keep)};
    return tables->gave_up ? (Score){false, -1} : score;
}

static int32_t defenders_life_to_keep(const Planner *planner) {
    return (int32_t)planner->horizon.life_to_keep[ARB_MAGIC_DEFENDING];
}

/* False if the game is then over. */
static bool play_opening_of(Planner *planner, Position *position) {
    Tables *tables = &planner->tables;
    bool is_over = false;
    Score score;
    return position_fits_board(position) ||
           (tables_allow(tables, play_attack_step(position, defenders_life_to_keep(planner),
                                                  &is_over, &score, &tables->error)) &&
            !is_over);
}

static void choose_opening(Planner *planner, Position *declared, Verdict verdict) {
    Tables *tables = &planner->tables;
    if (position_fits_board(declared)) return;
    tables_renew(tables, PROOF_JOB, tables->rating_nodes + planner->proof_nodes);
    StepReferee opener = {defenders_life_to_keep(planner), &tables->quota,
                          .objective = {score_opening, &(Referee){planner, verdict}}};
    Opening opening = {0};
    Score score;
    tables_allow(tables, step_referee_open(&opener, declared, &LETHAL_SCORE, &opening, &score,
                                           &tables->error));
    planner->is_sure &= opener.exact && !tables->gave_up;
    declared->opening = opening;
    step_referee_free(&opener);
}

void plan_blocks(Planner *planner, const Position *declared, Verdict verdict, size_t wanted,
                 Advice *advice) {
    Tables *tables = &planner->tables;
    Taker taker = {tables, declared, advice};
    Choosing choosing = {tables,
                         verdict_aim(verdict, ARB_MAGIC_DEFENDING, planner->horizon),
                         planner->proof_nodes,
                         wanted,
                         take_choice,
                         &taker};
    Position opened = {0};
    if (tables_allow(tables, position_copy(declared, &opened, &tables->error)))
        choose_opening(planner, &opened, verdict);
    if (tables->status == ARB_OK && play_opening_of(planner, &opened)) {
        planner->is_sure &= choose_blocks(&choosing, &opened);
    } else if (tables->status == ARB_OK) {
        take_choice(&taker, &opened, NO_ODDS);
    }
    position_free(&opened);
}

bool plan_reply(Planner *planner, const Position *start, Verdict verdict, Choice *choice) {
    Tables *tables = &planner->tables;
    Position declared = {0};
    Choice replies[1] = {{0}};
    Advice advice = {replies};
    if (tables_allow(tables, choice_declare(choice, start, &declared, &tables->error)))
        plan_blocks(planner, &declared, verdict, 1, &advice);
    if (advice.count > 0 && tables->status == ARB_OK)
        tables_allow(tables, choice_copy_blocks(choice, replies, start, &tables->error));
    choice_free(replies);
    position_free(&declared);
    return advice.count > 0 && tables->status == ARB_OK;
}

bool planner_declare(Planner *planner, const Position *start, const Choice *choice,
                     Position *blocked) {
    Tables *tables = &planner->tables;
    Choice unblocked = choice_unblocked(choice);
    if (!tables_allow(tables, choice_declare(&unblocked, start, blocked, &tables->error)) ||
        !play_opening_of(planner, blocked))
        return false;
    for (size_t at = 0; at < start->players[ARB_MAGIC_DEFENDING].creature_count; at++)
        blocked->players[ARB_MAGIC_DEFENDING].creatures[at].blocks = choice->blocks[at];
    for (size_t at = 0; at < choice->more_block_count; at++)
        tables_allow(tables,
                     position_declare_block(blocked, choice->more_blocks[at], &tables->error));
    return tables->status == ARB_OK;
}

static void play_by_score(Planner *planner, Position *declared, Result *result) {
    Tables *tables = &planner->tables;
    Budget budget;
    referee_budget(&budget, tables->is_cancelled ? NULL : tables->settings);
    budget.limit =
        tables->is_cancelled ? RATING_NODES : (uint64_t)RATING_NODES * 2 * MORE_FOR_TRICKS;
    tables_allow(tables, referee_play(declared, defenders_life_to_keep(planner), &(Quota){&budget},
                                      result, &tables->error));
}

void plan_combat(Planner *planner, const Position *start, Verdict verdict, Choice *choice,
                 Position *end) {
    Tables *tables = &planner->tables;
    Aim aim = verdict_aim(verdict, ARB_MAGIC_ATTACKING, planner->horizon);
    tables_renew(tables, PROOF_JOB, tables->rating_nodes + planner->proof_nodes);
    if (!tables_allow(tables, choice_declare(choice, start, end, &tables->error))) return;
    bool wins_now = verdict_wins(verdict, ARB_MAGIC_ATTACKING) && verdict.turns == 1;
    bool by_score = position_fits_board(end) || (wins_now && position_is_plain(end));
    aim.turns += aim.turns == 0;
    if (position_fits_board(end) && !wins_now) plain_divide(tables, end, aim);
    if (!by_score) {
        Objective objective = {score_line, &(Referee){planner, verdict}};
        tables_allow(tables, play_by_steps_for(end, objective, defenders_life_to_keep(planner),
                                               &tables->quota, &choice->result, &tables->error));
        /* The best line by the score is better than one that was cut short. */
        by_score = (tables->gave_up || !choice->result.proven) && tables->status == ARB_OK &&
                   tables_allow(tables, choice_declare(choice, start, end, &tables->error));
        planner->is_sure &= !by_score;
        if (by_score) result_free(&choice->result);
    }
    if (by_score) play_by_score(planner, end, &choice->result);
    planner->is_sure &= !tables->gave_up && choice->result.proven;
}
