#include "support/race_twin.h"

#include "magic/rules/by_steps.h"
#include "magic/rules/declare/block_check.h"
#include "magic/rules/declare/restrictions.h"
#include "magic/rules/turn.h"
#include "magic/search/race/ahead.h"
#include "magic/search/race/race.h"
#include "support/check.h"

enum { TWIN_NODES = 600 * 1000, MOST_BLOCKERS = 12 };

/* Whether `winner`, by its role now, can force a win within `turns`. */
typedef struct {
    Quota *quota;
    bool *gave_up;
    arb_magic_role winner;
    uint32_t turns;
    const Choice *fixed; /* whose blocks are the only ones; or NULL */
} Question;

static bool wins_turn(Question question, const Position *start);

static Score score_of(const Question *question, bool wins) {
    bool attacks = question->winner == ARB_MAGIC_ATTACKING;
    return !wins ? DRAWN_SCORE : attacks ? LETHAL_SCORE : LOST_SCORE;
}

static bool is_win(const Question *question, Score score) {
    return score_compare(score, score_of(question, true)) == 0;
}

static Score after_line(void *data, const Position *end, Score score) {
    const Question *question = data;
    if (score.lethal || score_ends_attacker(score)) return score;
    if (question->turns == 1) return score_of(question, false);
    Position next = {0};
    assert_int_equal(position_copy(end, &next, NULL), ARB_OK);
    assert_int_equal(position_next_turn(&next, NULL), ARB_OK);
    bool wins = wins_turn((Question){question->quota, question->gave_up,
                                     role_other(question->winner), question->turns - 1},
                          &next);
    position_free(&next);
    return score_of(question, wins);
}

/* Whether the blocks are legal, and get the defender what it wants. */
static bool blocks_do(Question *question, const Position *opened, const uint32_t *sets) {
    Position blocked = {0};
    StepReferee referee = {0, question->quota, .objective = {after_line, question}};
    Score score, enough = score_of(question, question->winner == ARB_MAGIC_ATTACKING);
    assert_int_equal(position_copy(opened, &blocked, NULL), ARB_OK);
    for (uint32_t blocker = 1; blocker <= blocked.players[1].creature_count; blocker++)
        for (uint32_t attacker = 1; attacker <= blocked.players[0].creature_count; attacker++)
            if (sets[blocker - 1] >> (attacker - 1) & 1)
                assert_int_equal(
                    position_declare_block(&blocked, (MoreBlock){blocker, attacker}, NULL), ARB_OK);
    *question->gave_up |= !quota_spend(question->quota, 10);
    bool does = blocks_check(&blocked, NULL) == ARB_OK;
    if (does) {
        assert_int_equal(step_referee_weigh(&referee, &blocked, &enough, &score, NULL), ARB_OK);
        *question->gave_up |= !referee.exact;
        does = is_win(question, score) == (question->winner == ARB_MAGIC_DEFENDING);
    }
    step_referee_free(&referee);
    position_free(&blocked);
    return does;
}

static bool some_blocks_do(Question *question, const Position *opened, uint32_t *sets,
                           size_t blocker) {
    const Player *players = opened->players;
    if (blocker == players[1].creature_count) return blocks_do(question, opened, sets);
    for (sets[blocker] = 0; sets[blocker] < 1U << players[0].creature_count && !*question->gave_up;
         sets[blocker]++)
        if (__builtin_popcount(sets[blocker]) <= 1 + players[1].creatures[blocker].more_blocks &&
            some_blocks_do(question, opened, sets, blocker + 1))
            return true;
    return false;
}

static Score after_opening(void *data, const Position *opened, Score so_far) {
    Question *question = data;
    const Choice *fixed = question->fixed;
    uint32_t sets[MOST_BLOCKERS] = {0};
    (void)so_far;
    *question->gave_up |= opened->players[0].creature_count > MOST_BLOCKERS ||
                          opened->players[1].creature_count > MOST_BLOCKERS;
    if (*question->gave_up) return DRAWN_SCORE;
    for (size_t at = 0; fixed && at < opened->players[1].creature_count; at++)
        if (!creature_is(&opened->players[1].creatures[at], STATE_MADE))
            sets[at] = (1U << fixed->blocks[at]) / 2;
    for (size_t at = 0; fixed && at < fixed->more_block_count; at++)
        sets[fixed->more_blocks[at].blocker - 1] |= 1U << (fixed->more_blocks[at].attacker - 1);
    bool does =
        fixed ? blocks_do(question, opened, sets) : some_blocks_do(question, opened, sets, 0);
    return score_of(question, does == (question->winner == ARB_MAGIC_DEFENDING));
}

/* An illegal attack is no use to the attacker. */
static bool wins_attack(Question question, const Position *declared) {
    StepReferee opener = {0, question.quota, .objective = {after_opening, &question}};
    Score score, enough = score_of(&question, question.winner == ARB_MAGIC_ATTACKING);
    Opening opening;
    bool is_legal =
        (!position_is_plain(declared) || attack_check(declared->players, NULL) == ARB_OK) &&
        step_referee_open(&opener, declared, &enough, &opening, &score, NULL) == ARB_OK;
    *question.gave_up |= is_legal && !opener.exact;
    step_referee_free(&opener);
    return is_legal ? is_win(&question, score) : question.winner != ARB_MAGIC_ATTACKING;
}

static bool splits_a_band(const Player *player, uint32_t home) {
    uint32_t members = 0;
    for (size_t at = 0; at < player->creature_count; at++)
        members |= (uint32_t)(player->creatures[at].band != 0) << at;
    return (home & members) != 0 && (home & members) != members;
}

static bool wins_turn(Question question, const Position *start) {
    bool attacks = question.winner == ARB_MAGIC_ATTACKING, wins = !attacks;
    size_t count = start->players->creature_count;
    Position sent = {0};
    *question.gave_up |= count > MOST_BLOCKERS || !quota_spend(question.quota, 10);
    for (uint32_t home = 0; !*question.gave_up && home < 1U << count && wins != attacks; home++) {
        if (splits_a_band(start->players, home)) continue;
        assert_int_equal(position_copy(start, &sent, NULL), ARB_OK);
        for (size_t at = 0; at < count; at++)
            if (home >> at & 1) sent.players[0].creatures[at].states |= ARB_MAGIC_HOME;
        wins = wins_attack(question, &sent);
    }
    position_free(&sent);
    return wins;
}

typedef bool WinsFn(Question, const Position *);

/* It has no turns if the twin gives up. */
static Verdict twin_verdict(WinsFn *wins, const Position *position, uint32_t horizon,
                            const Choice *fixed) {
    Budget budget;
    budget_start(&budget, NULL, NULL, TWIN_NODES);
    Quota quota = {&budget};
    bool gave_up = false;
    for (uint32_t turns = 1; turns <= horizon; turns++) {
        for (arb_magic_role winner = ARB_MAGIC_ATTACKING; winner <= ARB_MAGIC_DEFENDING; winner++) {
            bool has_won = wins((Question){&quota, &gave_up, winner, turns, fixed}, position);
            if (gave_up) return (Verdict){0};
            if (has_won) return (Verdict){true, winner, turns};
        }
    }
    return (Verdict){.turns = horizon};
}

/* An undecided verdict says only that nobody wins in its turns. */
static bool agrees(Verdict got, Verdict twin) {
    if (twin.turns == 0) return true;
    if (!got.is_decided) return !twin.is_decided || twin.turns > got.turns;
    return twin.is_decided && got.winner == twin.winner && got.turns == twin.turns;
}

static bool line_bears_out(const Race *race) {
    if (!race->verdict.is_decided) return true;
    if (race->line_length != race->verdict.turns) return false;
    Score last = race->line[race->line_length - 1].choice.result.score;
    bool winner_attacks = race->verdict.turns % 2 != race->verdict.winner;
    return winner_attacks ? last.lethal : score_compare(last, LOST_SCORE) == 0;
}

static Verdict twin_after(const Position *position, bool attacks, const Choice *choice,
                          uint32_t turns) {
    Position declared = {0};
    Choice unblocked = attacks ? (Choice){choice->attacks} : choice_unblocked(choice);
    assert_int_equal(choice_declare(&unblocked, position, &declared, NULL), ARB_OK);
    Verdict verdict = twin_verdict(wins_attack, &declared, turns, attacks ? NULL : choice);
    position_free(&declared);
    return verdict;
}

static const char *ahead_fault(const Position *position, bool attacks, uint32_t turns,
                               const arb_search *settings) {
    Advice advice;
    AdviceOptions options = {.next = turns % 2, .ahead = true, .turns = turns};
    const char *fault = NULL;
    arb_status status =
        (attacks ? advise_attack : advise_blocks)(position, &options, settings, &advice, NULL);
    assert_true(status == ARB_OK || (status == ARB_ILLEGAL && !attacks));
    if (status == ARB_OK) {
        Verdict best = twin_verdict(attacks ? wins_turn : wins_attack, position, turns, NULL);
        if (advice.proven && !agrees(advice.race.verdict, best))
            fault = "the advice is not the best";
        for (const Choice *choice = advice.choices; choice < advice.choices + advice.count;
             choice++)
            if (!agrees(choice->prospects.verdict, twin_after(position, attacks, choice, turns)))
                fault = attacks ? "an attack's verdict is wrong" : "the blocks' verdict is wrong";
    }
    advice_free(&advice);
    return fault;
}

static const char *warning_fault(const Position *position, bool is_thorough) {
    Advice advice;
    Blunder blunder;
    assert_int_equal(advise_attack(position, &(AdviceOptions){0}, NULL, &advice, NULL), ARB_OK);
    assert_int_equal(
        blunder_find(position, ARB_MAGIC_ATTACKING, advice.choices, NULL, &blunder, NULL), ARB_OK);
    Verdict best = twin_verdict(wins_turn, position, ARB_MAGIC_USUAL_TURNS_AHEAD, NULL),
            chosen = twin_after(position, true, advice.choices, ARB_MAGIC_USUAL_TURNS_AHEAD);
    advice_free(&advice);
    if (best.turns == 0 || chosen.turns == 0) return NULL;
    bool misses = best.is_decided && !best.winner && (!chosen.is_decided || chosen.winner);
    bool walks = chosen.is_decided && chosen.winner && (!best.is_decided || !best.winner);
    if (blunder.misses_win > misses || blunder.walks_into_loss > walks) return "a warning is false";
    return is_thorough && (blunder.misses_win < misses || blunder.walks_into_loss < walks)
               ? "a warning is missing"
               : NULL;
}

const char *race_fault(const Position *position, uint32_t turns, const arb_search *settings,
                       uint64_t *compared) {
    Verdict want = twin_verdict(wins_turn, position, turns, NULL);
    if (want.turns == 0) return NULL;
    Race race;
    assert_int_equal(race_solve(position, turns, settings, &race, NULL), ARB_OK);
    const char *fault = !agrees(race.verdict, want) ? "the race's verdict is wrong"
                        : !settings && !line_bears_out(&race)
                            ? "the line does not end as the verdict says"
                            : NULL;
    *compared += race.verdict.turns == want.turns;
    race_free(&race);
    if (!fault) fault = ahead_fault(position, true, turns, settings);
    if (!fault) fault = ahead_fault(position, false, turns, settings);
    if (!fault && !settings && turns == ARB_MAGIC_USUAL_TURNS_AHEAD)
        fault = warning_fault(position, position_is_plain(position) &&
                                            !race_needs_assumptions(position, turns));
    return fault;
}
