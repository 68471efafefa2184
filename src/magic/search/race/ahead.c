#include "magic/search/race/ahead.h"

#include "magic/rules/declare/restrictions.h"
#include "magic/search/best_attack.h"
#include "magic/search/best_blocks.h"
#include "magic/search/race/attacking.h"
#include "magic/search/race/race.h"
#include "magic/search/race/rating.h"

enum {
    AHEAD_NODES = 2 * 1000 * 1000,
    BLUNDER_NODES = 60 * 1000,
    BLUNDER_PAIRS = 100 /* of creatures */
};

static Stage first_stage(arb_magic_role player) {
    return player == ARB_MAGIC_ATTACKING ? AT_START : ATTACK_DECLARED;
}

/* The game that is over before blocks has the verdict that it had before them. */
static Verdict judge_blocks(Planner *planner, const Choice *choice, Verdict before) {
    Position blocked = {0};
    Verdict verdict = planner_declare(planner, &planner->root, choice, &blocked)
                          ? planner_judge(planner, &blocked, BLOCKS_DECLARED, before.turns)
                          : before;
    position_free(&blocked);
    return verdict;
}

static Verdict judge_attack(Planner *planner, const Choice *choice, uint32_t turns) {
    Tables *tables = &planner->tables;
    Position declared = {0};
    Verdict verdict = {0};
    if (tables_allow(tables, choice_declare(&(Choice){choice->attacks}, &planner->root, &declared,
                                            &tables->error)))
        verdict = planner_judge(planner, &declared, ATTACK_DECLARED, turns);
    position_free(&declared);
    return verdict;
}

static Verdict judge_choice(Planner *planner, arb_magic_role player, const Choice *choice,
                            Verdict before) {
    return player == ARB_MAGIC_ATTACKING ? judge_attack(planner, choice, before.turns)
                                         : judge_blocks(planner, choice, before);
}

static int32_t chance_of(const Tables *tables, Odds odds) {
    return tables->gave_up ? -1 : odds_to_chance(odds);
}

static Prospects attack_prospects(Planner *planner, bool is_all_out, uint32_t turns) {
    Tables *tables = &planner->tables;
    Position position = {0};
    Attacking attacking = {0};
    Prospects prospects = {0};
    tables_renew(tables, RATING_JOB, tables->rating_nodes);
    if (tables_allow(tables, position_copy(&planner->root, &position, &tables->error)) &&
        attacking_start(&attacking, tables, &position)) {
        attacking_declare(&attacking, attacking_extreme(&attacking, is_all_out));
        Odds odds = rate_attack(
            &(AttackRater){tables, planner->horizon.life_to_keep, NO_ODDS, true}, &position);
        prospects = (Prospects){odds != NO_ODDS, .chance = chance_of(tables, odds)};
        prospects.verdict = planner_judge(planner, &position, ATTACK_DECLARED, turns);
    }
    attacking_free(&attacking);
    position_free(&position);
    return prospects;
}

static Prospects unblocked_prospects(Planner *planner, const Choice *best, uint32_t turns) {
    Tables *tables = &planner->tables;
    Position position = {0};
    BlockRater rater = {0};
    Prospects prospects = {0};
    Odds odds;
    tables_renew(tables, RATING_JOB, tables->rating_nodes);
    if (planner_declare(planner, &planner->root, best, &position) &&
        block_rater_start(&rater, tables, &position, planner->horizon.life_to_keep) &&
        rater.blocking.most_requirements == 0 &&
        rate_blocks(&rater, blocking_least(&rater.blocking), NO_ODDS, &odds)) {
        prospects = (Prospects){true, .chance = chance_of(tables, -odds)};
        prospects.verdict = planner_judge(planner, &position, BLOCKS_DECLARED, turns);
    }
    block_rater_free(&rater);
    position_free(&position);
    return prospects;
}

/* They only explain the choice, and so get less time. */
static void weigh_alternatives(Planner *planner, arb_magic_role player, Advice *advice) {
    uint64_t nodes = planner->proof_nodes;
    uint32_t turns = advice->race.verdict.turns;
    planner->proof_nodes = nodes / 8 + 1;
    if (player == ARB_MAGIC_ATTACKING) {
        advice->race.passive = attack_prospects(planner, false, turns);
        advice->race.all_out = attack_prospects(planner, true, turns);
    } else {
        advice->race.passive = unblocked_prospects(planner, advice->choices, turns);
    }
    planner->proof_nodes = nodes;
}

static arb_magic_swing swing_of(Verdict verdict, const Result *result) {
    if (result->score.lethal || score_ends_attacker(result->score)) return ARB_MAGIC_SWING_NONE;
    if (verdict.turns < 2) return ARB_MAGIC_SWING_UNKNOWN;
    return verdict_wins(verdict, ARB_MAGIC_DEFENDING) && verdict.turns == 2 ? ARB_MAGIC_SWING_LETHAL
                                                                            : ARB_MAGIC_SWING_SAFE;
}

/* False if the board is too large. */
static bool play_choice(Planner *planner, arb_magic_role player, Verdict best, Choice *choice,
                        Position *end) {
    Verdict verdict = planner->is_sure ? best : judge_choice(planner, player, choice, best);
    choice->prospects.is_known = true;
    choice->prospects.verdict = verdict;
    if (player == ARB_MAGIC_ATTACKING && !plan_reply(planner, &planner->root, verdict, choice))
        return false;
    plan_combat(planner, &planner->root, verdict, choice, end);
    if (planner->tables.status != ARB_OK) return false;
    if (player == ARB_MAGIC_ATTACKING) choice->swing = swing_of(verdict, &choice->result);
    return true;
}

static bool plan(Planner *planner, arb_magic_role player, size_t wanted, Advice *advice) {
    Race *race = &advice->race;
    Verdict best = planner_judge(planner, &planner->root, first_stage(player), race->horizon);
    for (int tries = 0; tries < 2 && advice->count == 0 && planner->tables.status == ARB_OK;
         tries++) {
        planner->is_sure = true;
        (player == ARB_MAGIC_ATTACKING ? plan_attacks : plan_blocks)(planner, &planner->root, best,
                                                                     wanted, advice);
    }
    Position end = {0};
    bool is_played = advice->count > 0 && planner->tables.status == ARB_OK,
         is_sure = planner->is_sure;
    for (size_t at = advice->count; is_played && at-- > 0;) {
        planner->is_sure = is_sure;
        is_played = play_choice(planner, player, best, &advice->choices[at], &end);
    }
    /* With neither a proof nor an estimate, the score is the better guide. */
    is_played = is_played && (advice->choices->prospects.verdict.is_decided ||
                              advice->choices->prospects.chance >= 0);
    if (is_played) {
        race->verdict = advice->choices->prospects.verdict;
        advice->proven = planner->is_sure && race_is_proven(race);
        advice->bound = advice->choices->result.score;
        weigh_alternatives(planner, player, advice);
        if (race->verdict.is_decided && planner->is_sure)
            race_play_on(planner, &end, race->verdict, race);
    }
    position_free(&end);
    return is_played;
}

static arb_status look_ahead(const Position *position, arb_magic_role player,
                             const AdviceOptions *options, const arb_search *settings,
                             Advice *advice, Refusal *error) {
    const Player *attacker = &position->players[ARB_MAGIC_ATTACKING];
    TRY(advice_start(advice, options->next, error));
    TRY(turns_check(options->turns, error));
    TRY((player == ARB_MAGIC_ATTACKING ? home_check : bands_check)(attacker, error));
    Planner planner;
    planner_start(&planner, position, options, player, settings, AHEAD_NODES);
    if (player == ARB_MAGIC_DEFENDING && planner.tables.status == ARB_OK &&
        position_is_plain(&planner.root))
        tables_allow(&planner.tables, attack_check(planner.root.players, &planner.tables.error));
    advice->race = (Race){options->turns};
    bool is_planned =
        planner.tables.status == ARB_OK && plan(&planner, player, options->next + 1, advice);
    advice->race.is_assumed = race_needs_assumptions(position, advice->race.verdict.turns);
    advice->proven &= !advice->race.is_assumed;
    tables_renew(&planner.tables, NULL, 0);
    advice->nodes = planner.tables.nodes;
    TRY(planner_finish(&planner, error));
    if (is_planned) return ARB_OK;

    advice_free(advice);
    TRY((player == ARB_MAGIC_ATTACKING ? best_attack : best_blocks)(position, options, settings,
                                                                    advice, error));
    advice->proven = false;
    advice->race.horizon = options->turns;
    return ARB_OK;
}

arb_status advise_attack(const Position *position, const AdviceOptions *options,
                         const arb_search *settings, Advice *advice, Refusal *error) {
    return options->ahead
               ? look_ahead(position, ARB_MAGIC_ATTACKING, options, settings, advice, error)
               : best_attack(position, options, settings, advice, error);
}

arb_status advise_blocks(const Position *position, const AdviceOptions *options,
                         const arb_search *settings, Advice *advice, Refusal *error) {
    return options->ahead
               ? look_ahead(position, ARB_MAGIC_DEFENDING, options, settings, advice, error)
               : best_blocks(position, options, settings, advice, error);
}

static int32_t chance_after_attack(Planner *planner, const Choice *choice) {
    Tables *tables = &planner->tables;
    Position declared = {0};
    Odds odds = NO_ODDS;
    if (tables_allow(tables, choice_declare(choice, &planner->root, &declared, &tables->error)))
        odds = rate_attack(&(AttackRater){tables, planner->horizon.life_to_keep, NO_ODDS, true},
                           &declared);
    position_free(&declared);
    return odds == NO_ODDS ? -1 : chance_of(tables, odds);
}

static int32_t chance_after_blocks(Planner *planner, const Choice *choice) {
    Tables *tables = &planner->tables;
    Position blocked = {0}, opened = {0};
    BlockRater rater = {0};
    Odds odds;
    int32_t chance = -1;
    if (planner_declare(planner, &planner->root, choice, &blocked) &&
        tables_allow(tables, position_copy(&blocked, &opened, &tables->error)) &&
        block_rater_start(&rater, tables, &opened, planner->horizon.life_to_keep) &&
        tables_allow(tables, position_copy(&blocked, &opened, &tables->error)) &&
        rate_blocks(&rater, blocking_read(&rater.blocking), NO_ODDS, &odds))
        chance = chance_of(tables, -odds);
    block_rater_free(&rater);
    position_free(&opened);
    position_free(&blocked);
    return chance;
}

arb_status advise_on_choice(const Position *position, arb_magic_role player, const Choice *choice,
                            const AdviceOptions *options, const arb_search *settings,
                            Advice *advice, Refusal *error) {
    TRY(advice_start(advice, 0, error));
    Choice *made = &advice->choices[advice->count++];
    TRY(choice_copy(made, choice, position, error));
    Planner planner;
    Position end = {0};
    planner_start(&planner, position, options, player, settings, AHEAD_NODES);
    planner.is_sure = false;
    if (planner.tables.status == ARB_OK) {
        tables_renew(&planner.tables, RATING_JOB, planner.tables.rating_nodes);
        made->prospects.chance =
            (player == ARB_MAGIC_ATTACKING ? chance_after_attack : chance_after_blocks)(&planner,
                                                                                        made);
    }
    if (planner.tables.status != ARB_OK ||
        !play_choice(&planner, player, (Verdict){.turns = options->turns}, made, &end))
        choice_free(&advice->choices[--advice->count]);
    position_free(&end);
    return planner_finish(&planner, error);
}

arb_status verdict_after(const Position *position, arb_magic_role player, const Choice *choice,
                         const AdviceOptions *options, const arb_search *settings, Verdict *verdict,
                         Refusal *error) {
    Planner planner;
    planner_start(&planner, position, options, player, settings, AHEAD_NODES);
    if (planner.tables.status == ARB_OK)
        *verdict = judge_choice(&planner, player, choice, (Verdict){.turns = options->turns});
    return planner_finish(&planner, error);
}

static Blunder compare_verdicts(arb_magic_role player, Verdict best, Verdict chosen) {
    bool can_win = verdict_wins(best, player), loses = verdict_loses(chosen, player);
    return (Blunder){can_win && (loses || (!chosen.is_decided && chosen.turns >= best.turns)),
                     loses && (can_win || (!best.is_decided && best.turns >= chosen.turns)),
                     best.turns, chosen.turns};
}

arb_status blunder_find(const Position *position, arb_magic_role player, const Choice *choice,
                        const arb_search *settings, Blunder *blunder, Refusal *error) {
    *blunder = (Blunder){0};
    if (choice->result.score.lethal || score_ends_attacker(choice->result.score) ||
        position->players[0].creature_count * position->players[1].creature_count > BLUNDER_PAIRS ||
        race_needs_assumptions(position, ARB_MAGIC_USUAL_TURNS_AHEAD))
        return ARB_OK;
    Planner planner;
    Verdict horizon = {.turns = ARB_MAGIC_USUAL_TURNS_AHEAD};
    planner_start(&planner, position, &(AdviceOptions){.turns = horizon.turns}, player, settings,
                  0);
    planner.proof_nodes = BLUNDER_NODES;
    Verdict best = planner_judge(&planner, &planner.root, first_stage(player), horizon.turns);
    if (planner.tables.status == ARB_OK && !verdict_loses(best, player))
        *blunder = compare_verdicts(
            player, best, judge_choice(&planner, player, choice, best.is_decided ? horizon : best));
    return planner_finish(&planner, error);
}
