#include "magic/search/race/proof.h"

#include "magic/model/modifiers.h"
#include "magic/rules/by_steps.h"
#include "magic/rules/text/plain.h"
#include "magic/rules/turn.h"
#include "magic/search/attack_tree.h"
#include "magic/search/plain_blocks.h"
#include "magic/search/race/attacking.h"
#include "magic/search/race/blocking.h"
#include "magic/search/race/clocks.h"
#include "magic/search/race/plain_position.h"
#include "magic/search/race/plain_proof.h"
#include "magic/search/race/position_key.h"

/* Against more blockers, the solvers of one combat are the quicker to decide a last turn. */
enum { FEW_BLOCKERS = 8 };
enum { SOLVER_START_NODES = 300, GUESS_WORTH = 50 /* blocks that a guess may save trying */ };

static size_t creature_count(const Position *position, arb_magic_role role) {
    return position->players[role].creature_count;
}

static bool is_last_attack(Aim aim, const Tables *tables) {
    return aim.winner == ARB_MAGIC_ATTACKING && aim.turns <= 1U + tables->lacks_drains;
}

static bool copy(Tables *tables, const Position *from, Position *to) {
    tables_spend(tables, 2 + (creature_count(from, 0) + creature_count(from, 1)) / 4);
    return tables_allow(tables, position_copy(from, to, &tables->error)) && !tables->gave_up;
}

bool turn_after(Tables *tables, const Position *end, Position *next) {
    if (!copy(tables, end, next) || !tables_allow(tables, position_next_turn(next, &tables->error)))
        return false;
    uint64_t size =
        player_permanent_count(next->players) + player_permanent_count(next->players + 1);
    if (position_is_plain(next) || next->modifier_count > 0) return tables_spend(tables, 4 * size);
    Position text = *next;
    *next = (Position){0};
    tables_allow(tables, position_copy_plainly(&text, next, &tables->error));
    tables_spend(tables, 20 + size * (8 + 3 * text.holding_count));
    position_free(&text);
    return !tables->gave_up;
}

static bool prevails_after_combat(Tables *tables, const Position *end, Aim aim) {
    bool is_winner = aim.winner == ARB_MAGIC_ATTACKING;
    if (aim.turns == 1 || is_last_attack(aim, tables)) return !is_winner;
    uint64_t key = key_add(position_key(end), (int64_t)aim.turns << 1 | is_winner);
    key = key_add(key_add(key, aim.life_to_keep[0]), aim.life_to_keep[1]);
    const Note *known = memo_find(&tables->results, key);
    tables_spend(tables, 1 + creature_count(end, 0) + creature_count(end, 1));
    if (known) return known->numbers[0];
    Position next = {0};
    bool prevails = turn_after(tables, end, &next) &&
                    !attacker_prevails(tables, &next, AT_START, aim_next_turn(aim));
    position_free(&next);
    Note *note = tables->gave_up ? NULL : memo_add(&tables->results, key);
    if (note) note->numbers[0] = prevails;
    return prevails;
}

bool line_prevails(Tables *tables, const Position *end, Score score, Aim aim) {
    int64_t to_keep = aim.life_to_keep[ARB_MAGIC_ATTACKING];
    if (score.lethal) return true;
    if (score_ends_attacker(score))
        return score_is_draw(score) && aim.winner != ARB_MAGIC_ATTACKING;
    if (to_keep > 1 && end->players[ARB_MAGIC_ATTACKING].life < to_keep) return false;
    return prevails_after_combat(tables, end, aim);
}

/* The referee's minimax, over scores that stand for the two answers. They are chosen so that a game
 * that ends before blocks, which keeps its own score, falls on the right side. */
typedef struct {
    Tables *tables;
    Aim aim;
    Score yes, no;
    StepReferee referee;
} Judge;

static void judge_start(Judge *judge, Tables *tables, Aim aim,
                        Score (*score)(void *, const Position *, Score)) {
    bool is_winner = aim.winner == ARB_MAGIC_ATTACKING;
    *judge = (Judge){tables, aim, is_winner ? LETHAL_SCORE : DRAWN_SCORE,
                     is_winner ? DRAWN_SCORE : LOST_SCORE};
    judge->referee = (StepReferee){(int32_t)aim.life_to_keep[ARB_MAGIC_DEFENDING], &tables->quota,
                                   .objective = {score, judge}, .low_enough = &judge->no};
}

static bool judge_says_yes(Judge *judge, arb_status status, Score score) {
    if (status == ARB_ILLEGAL || !tables_allow(judge->tables, status)) return false;
    judge->tables->gave_up |= !judge->referee.exact;
    return score_compare(score, judge->yes) >= 0;
}

static Score score_line(void *data, const Position *end, Score score) {
    const Judge *judge = data;
    return !judge->tables->gave_up && line_prevails(judge->tables, end, score, judge->aim)
               ? judge->yes
               : judge->no;
}

static bool weigh_blocks(Judge *judge, const Position *blocked) {
    Score score = {0};
    arb_status status =
        step_referee_weigh(&judge->referee, blocked, &judge->yes, &score, &judge->tables->error);
    return judge_says_yes(judge, status, score);
}

static bool blocks_refute(const Blocking *blocking, Judge *judge, const Digit *digits) {
    return tables_spend(judge->tables, 1) && blocking_declare(blocking, digits) &&
           !weigh_blocks(judge, blocking->position);
}

static bool some_blocks_refute(const Blocking *blocking, Judge *judge) {
    const Space *space = &blocking->space;
    int64_t to_keep = judge->aim.life_to_keep[ARB_MAGIC_DEFENDING];
    if (space_count(space) > GUESS_WORTH &&
        blocks_refute(blocking, judge, blocking_guess(blocking, to_keep)))
        return true;
    space_first(space, blocking->digits);
    do {
        if (blocks_refute(blocking, judge, blocking->digits)) return true;
    } while (!judge->tables->gave_up && space_next(space, blocking->digits));
    return false;
}

static bool find_blocks_on_board(Tables *tables, Position *position, Aim aim) {
    PlainDeclaration declaration;
    PlainBlocks blocks;
    bool found = plain_declaration_make(tables, position, aim.life_to_keep, &declaration) &&
                 !plain_attack_prevails(tables, &declaration.attack, aim, &blocks) &&
                 !tables->gave_up;
    if (found) plain_blocks_write(&declaration, &blocks, position);
    plain_declaration_free(&declaration);
    return found;
}

static bool find_surviving_blocks(Tables *tables, Position *position, Aim aim) {
    Choice choices[2] = {{0}};
    Advice advice = {choices};
    BlockQuery query = {position, (int32_t)aim.life_to_keep[ARB_MAGIC_DEFENDING], 1, ANY_SURVIVAL,
                        &tables->quota};
    bool saw_all;
    bool found =
        tables_spend(tables, SOLVER_START_NODES) &&
        tables_allow(tables, plain_blocks_search(&query, &advice, &saw_all, &tables->error)) &&
        !choices->result.score.lethal;
    tables->gave_up |= !(found ? choices->result.proven : advice.proven);
    for (size_t at = 0; found && at < creature_count(position, ARB_MAGIC_DEFENDING); at++)
        position->players[ARB_MAGIC_DEFENDING].creatures[at].blocks = choices->blocks[at];
    choice_free(choices);
    return found;
}

bool blocks_find(Tables *tables, Position *position, Aim aim) {
    bool fits = position_fits_board(position);
    if (position_is_plain(position) && is_last_attack(aim, tables) &&
        (!fits || creature_count(position, ARB_MAGIC_DEFENDING) > FEW_BLOCKERS))
        return find_surviving_blocks(tables, position, aim);
    if (fits) return find_blocks_on_board(tables, position, aim);
    Blocking blocking;
    Judge judge;
    judge_start(&judge, tables, aim, score_line);
    bool found =
        blocking_start(&blocking, tables, position) && some_blocks_refute(&blocking, &judge);
    blocking_free(&blocking);
    step_referee_free(&judge.referee);
    return found;
}

static bool prevails_after_opening(Tables *tables, const Position *opened, Aim aim) {
    Position position = {0};
    bool prevails = copy(tables, opened, &position) && !blocks_find(tables, &position, aim);
    position_free(&position);
    return prevails;
}

static Score score_opening(void *data, const Position *opened, Score score) {
    const Judge *judge = data;
    (void)score;
    return prevails_after_opening(judge->tables, opened, judge->aim) ? judge->yes : judge->no;
}

/* An attack that is illegal does not. */
static bool attack_prevails(Tables *tables, const Position *declared, Aim aim) {
    if (position_fits_board(declared)) return prevails_after_opening(tables, declared, aim);
    Judge judge;
    Opening opening;
    Score score = {0};
    judge_start(&judge, tables, aim, score_opening);
    arb_status status =
        step_referee_open(&judge.referee, declared, &judge.yes, &opening, &score, &tables->error);
    bool prevails = judge_says_yes(&judge, status, score);
    step_referee_free(&judge.referee);
    return prevails;
}

static bool try_attack(Tables *tables, const Attacking *attacking, const Digit *digits, Aim aim) {
    attacking_declare(attacking, digits);
    return !tables->gave_up && attack_prevails(tables, attacking->position, aim);
}

static bool some_attack_prevails(Tables *tables, const Attacking *attacking, Aim aim) {
    if (aim.winner == ARB_MAGIC_ATTACKING && attacking->space.size > 0 &&
        try_attack(tables, attacking, attacking_extreme(attacking, true), aim))
        return true;
    space_first(&attacking->space, attacking->digits);
    do {
        if (try_attack(tables, attacking, attacking->digits, aim)) return true;
    } while (!tables->gave_up && space_next(&attacking->space, attacking->digits));
    return false;
}

static bool find_lethal_attack(Tables *tables, Position *position, Aim aim) {
    Choice choices[2] = {{0}};
    Advice advice = {choices};
    AttackQuery query = {.position = position,
                         .budget = &tables->budget,
                         .keep_life = (int32_t)aim.life_to_keep[ARB_MAGIC_DEFENDING],
                         .wanted = 1,
                         .only_lethal = true};
    bool found = tables_spend(tables, SOLVER_START_NODES) &&
                 tables_allow(tables, attack_tree_search(&query, &advice, &tables->error)) &&
                 advice.count > 0;
    tables->gave_up |= !found && !advice.proven;
    for (size_t at = 0; found && at < creature_count(position, ARB_MAGIC_ATTACKING); at++)
        if (!choices->attacks[at]) position->players->creatures[at].states |= ARB_MAGIC_HOME;
    choice_free(choices);
    return found;
}

static bool suits_board(const Tables *tables, const Position *position, Aim aim) {
    return position_fits_board(position) &&
           (!is_last_attack(aim, tables) ||
            creature_count(position, ARB_MAGIC_DEFENDING) <= FEW_BLOCKERS);
}

bool attack_find(Tables *tables, Position *position, Aim aim) {
    if (suits_board(tables, position, aim))
        return plain_position_find_attack(tables, position, aim);
    if (is_last_attack(aim, tables)) return find_lethal_attack(tables, position, aim);
    Attacking attacking;
    bool found = attacking_start(&attacking, tables, position) &&
                 some_attack_prevails(tables, &attacking, aim);
    attacking_free(&attacking);
    return found;
}

/* The clocks hold in any plain position but for its Vehicles, which may yet be crewed. */
static bool winner_is_too_slow(Tables *tables, const Position *position, Aim aim) {
    uint32_t attacks = (aim.turns + (aim.winner == ARB_MAGIC_ATTACKING)) / 2;
    if (attacks == 0) return tables->lacks_drains;
    if (!position_is_plain(position) || position_has_vehicle(position)) return false;
    PlainBoard board = plain_board_import(tables, position, aim.life_to_keep);
    return !tables->gave_up && !board.sides[aim.winner].overflows &&
           !clock_may_run_out(tables, &board, aim.winner, attacks);
}

static bool turn_prevails(Tables *tables, const Position *start, Aim aim) {
    if (suits_board(tables, start, aim)) {
        PlainBoard board = plain_board_import(tables, start, aim.life_to_keep);
        return plain_turn_prevails(tables, &board, aim);
    }
    if (winner_is_too_slow(tables, start, aim)) return aim.winner != ARB_MAGIC_ATTACKING;
    Position position = {0};
    bool prevails = copy(tables, start, &position);
    if (prevails && is_last_attack(aim, tables) && !position_is_plain(start) &&
        position_can_be_plain(start)) {
        position_make_plain(&position);
        aim.turns = 1;
    }
    prevails = prevails && attack_find(tables, &position, aim);
    position_free(&position);
    return prevails;
}

static bool blocks_prevail(Tables *tables, const Position *blocked, Aim aim) {
    if (!position_fits_board(blocked)) {
        Judge judge;
        judge_start(&judge, tables, aim, score_line);
        bool prevails = weigh_blocks(&judge, blocked);
        step_referee_free(&judge.referee);
        return prevails;
    }
    PlainDeclaration declaration;
    PlainBlocks blocks;
    tables->gave_up |= !plain_declaration_make(tables, blocked, aim.life_to_keep, &declaration) ||
                       !plain_blocks_read(tables, &declaration, blocked, &blocks, NULL);
    bool prevails =
        !tables->gave_up && plain_blocks_prevail(tables, &declaration.attack, &blocks, aim);
    plain_declaration_free(&declaration);
    return prevails;
}

bool attacker_prevails(Tables *tables, const Position *position, Stage stage, Aim aim) {
    static bool (*const searches[])(Tables *, const Position *,
                                    Aim) = {[AT_START] = turn_prevails,
                                            [ATTACK_DECLARED] = attack_prevails,
                                            [OPENING_PLAYED] = prevails_after_opening,
                                            [BLOCKS_DECLARED] = blocks_prevail,
                                            [COMBAT_OVER] = prevails_after_combat};
    if (aim.turns == 0 || tables->gave_up) return aim.winner != ARB_MAGIC_ATTACKING;
    return searches[stage](tables, position, aim);
}

Verdict verdict_find(Tables *tables, const Position *position, Stage stage, Aim horizon) {
    for (uint32_t turns = 1; turns <= horizon.turns; turns++) {
        Aim aim = horizon;
        aim.turns = turns;
        aim.winner = turns % 2 ? ARB_MAGIC_ATTACKING : ARB_MAGIC_DEFENDING;
        for (int players = tables->lacks_drains ? 1 : 2; players > 0; players--) {
            bool wins = attacker_prevails(tables, position, stage, aim) ==
                        (aim.winner == ARB_MAGIC_ATTACKING);
            if (tables->gave_up) return (Verdict){.turns = turns - 1};
            if (wins) return (Verdict){true, aim.winner, turns};
            aim.winner = role_other(aim.winner);
        }
    }
    return (Verdict){.turns = horizon.turns};
}

Aim verdict_aim(Verdict verdict, arb_magic_role player, Aim horizon) {
    horizon.winner = verdict.is_decided ? verdict.winner : role_other(player);
    horizon.turns = verdict.turns - verdict_loses(verdict, player);
    return horizon;
}
