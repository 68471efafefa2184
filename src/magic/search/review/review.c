#include "magic/search/review/review.h"

#include "magic/rules/declare/block_check.h"
#include "magic/rules/text/relevance.h"
#include "magic/search/race/ahead.h"
#include "magic/search/review/excuses.h"
#include "magic/search/review/needless_loss.h"
#include "magic/search/review/prospects.h"

/* In thousandths. A smaller lead in the estimate is not worth telling. */
enum { ESTIMATE_MARGIN = 30 };

void log_review_free(LogReview *review) {
    position_free(&review->position);
    choice_free(&review->made);
    advice_free(&review->best);
    advice_free(&review->played);
    advice_free(&review->saving);
    result_free(&review->lost);
    doubts_free(&review->doubts);
}

static bool can_attack(const Position *position) {
    const Player *player = &position->players[ARB_MAGIC_ATTACKING];
    for (size_t at = 0; at < player->creature_count; at++)
        if (creature_attacks(&player->creatures[at]) && !attack_obstacle(&player->creatures[at]))
            return true;
    return false;
}

static bool can_block(const Position *position) {
    const Player *attacking = &position->players[ARB_MAGIC_ATTACKING],
                 *defending = &position->players[ARB_MAGIC_DEFENDING];
    for (size_t at = 0; at < attacking->creature_count; at++) {
        const Permanent *attacker = &attacking->creatures[at];
        Combatant combatant = attacker_combatant(attacker, (Boost){0}, 0);
        uint32_t able = 0;
        for (size_t other = 0; other < defending->creature_count && creature_attacks(attacker);
             other++)
            able += !block_obstacle(&defending->creatures[other]) &&
                    !evasion_obstacle(&combatant, &defending->creatures[other],
                                      player_lands(defending));
        if (able >= attacker_least_blockers(attacker) && able > 0) return true;
    }
    return false;
}

static bool has_choice(const LogReview *review) {
    const LogTurn *turn = review->logged->turn;
    if (review->player == ARB_MAGIC_ATTACKING)
        return turn->attack_is_declared &&
               (turn_has_combat(turn) || can_attack(&review->logged->position));
    return turn->blocks_are_declared && can_block(&review->logged->position);
}

/* The board before blocks has them already. */
static arb_status read_choice(LogReview *review, Refusal *error) {
    const LoggedPosition *logged = review->logged;
    const LogTurn *turn = logged->turn;
    Choice *made = &review->made;
    TRY(choice_of_blocks(made, &logged->position, &logged->position, error));
    made->opening = (Opening){0};
    for (size_t at = 0; review->player == ARB_MAGIC_ATTACKING && at < logged->board->count; at++) {
        const LoggedPlace *place = &logged->places[at];
        uint32_t id = place->logged->id;
        const Link *block = turn_next_link(turn, LINK_BLOCKS, id, NULL);
        const LoggedPlace *blocked = block ? logged_place(logged, block->to) : NULL;
        if (!place->number) continue;
        if (place->logged->seat == turn->active_seat) {
            made->attacks[place->number - 1] =
                turn_declared(turn, id) && !logged_is(turn_fighter(turn, id), LOGGED_AT_OTHER);
        } else if (blocked && blocked->logged->seat == turn->active_seat) {
            made->blocks[place->number - 1] = blocked->number;
        }
    }
    return ARB_OK;
}

/* The player's own choice: an attack leaves the blocks to the opponent. */
static Choice own_choice(const LogReview *review) {
    return review->player == ARB_MAGIC_ATTACKING ? (Choice){review->made.attacks} : review->made;
}

static arb_status check_choice(const LogReview *review, Refusal *error) {
    Position declared = {0};
    Choice own = own_choice(review);
    Result result = {0};
    arb_status status = choice_declare(&own, &review->logged->position, &declared, error);
    if (status == ARB_OK)
        status = review->player == ARB_MAGIC_ATTACKING
                     ? attack_check(declared.players, error)
                     : referee_combat(&declared, 0, NULL, &result, error);
    result_free(&result);
    position_free(&declared);
    return status;
}

static arb_status weigh(LogReview *review, const arb_search *settings, Refusal *error) {
    bool attacks = review->player == ARB_MAGIC_ATTACKING;
    Choice own = own_choice(review);
    TRY(check_choice(review, error));
    TRY((attacks ? advise_attack : advise_blocks)(&review->position, REVIEW_OPTIONS, settings,
                                                  &review->best, error));
    return advise_on_choice(&review->position, review->player, &own, REVIEW_OPTIONS, settings,
                            &review->played, error);
}

static bool ends_on(Verdict verdict, arb_magic_role winner, uint32_t turn) {
    return verdict_wins(verdict, winner) && verdict.turns == turn;
}

/* Whether it is proven that this player cannot force a win by that turn. */
static bool lasts_past(Verdict verdict, arb_magic_role winner, uint32_t turn) {
    return verdict.is_decided ? verdict.winner != winner || verdict.turns > turn
                              : verdict.turns >= turn;
}

static const LogTurn *last_turn(const LogGame *game) {
    return &game->turns.items[game->turns.count - 1];
}

/* The search gives the play that was made the best use of the player's tricks. */
static bool holds_trick(const LogReview *review) {
    const LogTurn *turn = review->logged->turn;
    Play play;
    size_t at = 0;
    return turn->damage_is_plain && !turn->acted[0] && !turn->acted[1] &&
           review_next_own_play(review, &review->played.choices->result, &at, &play);
}

static bool was_given_up_to_attack(const LogTurn *turn) {
    int64_t power = 0;
    for (size_t at = 0; at < turn->fighters.count; at++)
        if (logged_is(&turn->fighters.items[at], LOGGED_ATTACKING))
            power += turn->fighters.items[at].power;
    return !turn->damage_is_plain &&
           power >= turn->life_at_attack[other_seat(turn->active_seat) - 1];
}

static bool was_lost_to_swing_back(const LogGame *game, const LogTurn *turn) {
    const LogTurn *last = last_turn(game);
    return game->result == ARB_MAGIC_GAME_LOST && last->number == turn->number + 1 &&
           last->active_seat != game->seat && !last->is_stale && turn_has_combat(last) &&
           last->life[game->seat - 1] == last->life_after_combat[game->seat - 1] &&
           (game->ending == ENDED_BY_PLAY || was_given_up_to_attack(last));
}

/* Each must be borne out by the game: a win that came in that turn after all was not missed. */
static arb_magic_finding find_decisive(const LogGame *game, LogReview *review) {
    const LogTurn *turn = review->logged->turn;
    Verdict best = review->best.choices->prospects.verdict,
            played = review->played.choices->prospects.verdict;
    bool is_last = turn == last_turn(game), was_lost = game->result == ARB_MAGIC_GAME_LOST,
         is_lethal = ends_on(played, ARB_MAGIC_ATTACKING, 1),
         falls_short = lasts_past(played, ARB_MAGIC_ATTACKING, 1);
    if (review->player == ARB_MAGIC_DEFENDING) {
        bool died = is_last && was_lost;
        review->went_otherwise = is_lethal ? !is_last : died && game->ending == ENDED_BY_PLAY;
        review->held_trick = review->went_otherwise && falls_short && holds_trick(review);
        return died && (is_lethal || review->held_trick) && lasts_past(best, ARB_MAGIC_ATTACKING, 1)
                   ? ARB_MAGIC_LOSING_BLOCK
                   : ARB_MAGIC_NO_FINDING;
    }
    bool went_on = was_lost || !is_last;
    review->went_otherwise = is_lethal && went_on;
    review->held_trick = review->went_otherwise && holds_trick(review);
    if (went_on && (falls_short || review->held_trick) && ends_on(best, ARB_MAGIC_ATTACKING, 1))
        return ARB_MAGIC_MISSED_LETHAL;
    return was_lost_to_swing_back(game, turn) && ends_on(played, ARB_MAGIC_DEFENDING, 2) &&
                   lasts_past(best, ARB_MAGIC_DEFENDING, 2)
               ? ARB_MAGIC_LOSING_ATTACK
               : ARB_MAGIC_NO_FINDING;
}

static arb_status judge(const LogGame *game, LogReview *review, const arb_search *settings,
                        Refusal *error) {
    const LogTurn *turn = review->logged->turn;
    review->is_best =
        !prospects_are_better(review->best.choices->prospects, review->played.choices->prospects,
                              review->player, ESTIMATE_MARGIN);
    review->was_won = game->result == ARB_MAGIC_GAME_WON && turn == last_turn(game);
    review->finding = find_decisive(game, review);
    if (review->finding == ARB_MAGIC_NO_FINDING && !review->was_won && turn_has_combat(turn))
        TRY(needless_loss_find(review, settings, error));
    if (review->saving.count > 0) review->finding = ARB_MAGIC_NEEDLESS_LOSS;
    review->is_best &= review->finding == ARB_MAGIC_NO_FINDING;
    return ARB_OK;
}

arb_status log_review(const LogGame *game, const LoggedPosition *logged, const arb_search *settings,
                      LogReview *review, Refusal *error) {
    *review = (LogReview){logged, turn_role(logged->turn, game->seat)};
    if (!has_choice(review)) return ARB_OK;
    TRY(position_copy(&logged->position, &review->position, error));
    TRY(tricks_allow(&review->position,
                     review->player == ARB_MAGIC_ATTACKING ? NOTHING_DECLARED : ATTACKERS_DECLARED,
                     error));
    TRY(read_choice(review, error));
    Refusal refusal;
    arb_status status = weigh(review, settings, &refusal);
    if (status != ARB_OK && refusal_is_of_memory(&refusal)) return REFUSE_MEMORY(error);
    bool is_weighed =
        status == ARB_OK && review->played.count > 0 && review->best.choices->prospects.is_known;
    review->state = is_weighed ? JUDGED : status == ARB_ILLEGAL ? PLAY_NOT_LEGAL : BOARD_TOO_LARGE;
    if (is_weighed) TRY(judge(game, review, settings, error));
    return excuses_find(review, error);
}
