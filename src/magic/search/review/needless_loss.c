#include "magic/search/review/needless_loss.h"

#include "magic/search/best_blocks.h"
#include "magic/search/race/ahead.h"
#include "magic/search/review/prospects.h"

enum { OTHER_BLOCKS = 8, MOST_ATTACKS = 8, BLOCK_NODES = 2 * 1000 * 1000 };

static bool is_lost(const Result *result, arb_magic_role role, size_t at) {
    return result->creatures[role][at].fate != ARB_MAGIC_SURVIVES;
}

static size_t count_lost_like(const Player *player, arb_magic_role role, const Result *result,
                              const Permanent *creature) {
    size_t count = 0;
    for (size_t at = 0; at < player->creature_count; at++)
        count +=
            is_lost(result, role, at) && permanents_are_alike(&player->creatures[at], creature);
    return count;
}

/* Whether each creature that the side loses in `one`, or an equal one, is lost in `other` too. */
static bool losses_are_among(const Position *position, arb_magic_role role, const Result *one,
                             const Result *other) {
    const Player *player = &position->players[role];
    for (size_t at = 0; at < player->creature_count; at++)
        if (is_lost(one, role, at) &&
            count_lost_like(player, role, one, &player->creatures[at]) >
                count_lost_like(player, role, other, &player->creatures[at]))
            return false;
    return true;
}

/* Counters last, so a survivor of the log's combat must be no worse off for its side. */
static bool keeps_counters(const LogReview *review, const Result *result) {
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        for (size_t at = 0; at < review->position.players[role].creature_count; at++) {
            int64_t gain =
                result->creatures[role][at].counters - review->lost.creatures[role][at].counters;
            if (!is_lost(&review->lost, role, at) && !is_lost(result, role, at) &&
                (role == review->player ? gain < 0 : gain > 0))
                return false;
        }
    }
    return true;
}

static bool does_as_much_for_less(const LogReview *review, const Result *result) {
    const Position *position = &review->position;
    const Result *lost = &review->lost;
    arb_magic_role own = review->player, other = role_other(own);
    bool keeps_poison = own == ARB_MAGIC_ATTACKING ? result->poison >= lost->poison
                                                   : result->poison <= lost->poison;
    return result->proven && keeps_poison && keeps_counters(review, result) &&
           !score_ends_attacker(result->score) &&
           score_is_better_for(own, result->score, lost->score) &&
           result->life[own] >= lost->life[own] && result->life[other] <= lost->life[other] &&
           losses_are_among(position, own, result, lost) &&
           !losses_are_among(position, own, lost, result) &&
           losses_are_among(position, other, lost, result);
}

/* The game itself must have gone just as the referee says. */
static bool follows_the_log(const LogReview *review) {
    const LogTurn *turn = review->logged->turn;
    bool has_loss = false;
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        if (review->lost.life[role] != turn->life_after_combat[turn_seat(turn, role) - 1])
            return false;
        for (size_t at = 0; at < review->position.players[role].creature_count; at++) {
            const Logged *fighter =
                turn_fighter(turn, logged_creature(review->logged, role, at + 1)->logged->id);
            bool is_gone = fighter && logged_is(fighter, LOGGED_GONE);
            if (fighter && is_gone != is_lost(&review->lost, role, at)) return false;
            if (role != review->player) continue;
            /* One that comes back is no loss, and may come back larger. */
            if (review->lost.creatures[role][at].fate == ARB_MAGIC_RETURNS) return false;
            has_loss |= is_gone;
        }
    }
    return has_loss && review->lost.proven && !review->lost.score.lethal;
}

static arb_search block_settings(const arb_search *settings) {
    arb_search limited = *settings;
    if (!limited.budget) limited.budget = BLOCK_NODES;
    return limited;
}

/* The defender may block for material, or to win the game, and neither may cost the attacker more.
 */
static arb_status holds_against_blocks(const LogReview *review, const Choice *attack,
                                       const arb_search *settings, bool *holds, Refusal *error) {
    Position declared = {0};
    Advice blocks = {0};
    arb_search limited = block_settings(settings);
    arb_status status =
        choice_declare(&(Choice){attack->attacks}, &review->position, &declared, error);
    if (status == ARB_OK)
        status = best_blocks(&declared, &(AdviceOptions){0}, &limited, &blocks, error);
    *holds =
        status == ARB_OK && blocks.proven && does_as_much_for_less(review, &blocks.choices->result);
    advice_free(&blocks);
    position_free(&declared);
    return status == ARB_ILLEGAL ? ARB_OK : status;
}

static arb_status try_choice(LogReview *review, const Choice *choice, const arb_search *settings,
                             Refusal *error) {
    bool holds = review->saving.count == 0;
    if (holds && review->player == ARB_MAGIC_ATTACKING)
        TRY(holds_against_blocks(review, choice, settings, &holds, error));
    if (!holds) return ARB_OK;
    Advice *saving = &review->saving;
    TRY(advise_on_choice(&review->position, review->player, choice, REVIEW_OPTIONS, settings,
                         saving, error));
    if (saving->count == 0 || !does_as_much_for_less(review, &saving->choices->result) ||
        !prospects_are_better(saving->choices->prospects, review->played.choices->prospects,
                              review->player, 0))
        advice_free(saving);
    return ARB_OK;
}

/* Each of the dead is left at home in turn, and then all of them. */
static arb_status try_smaller_attacks(LogReview *review, const arb_search *settings,
                                      Refusal *error) {
    size_t count = review->position.players[ARB_MAGIC_ATTACKING].creature_count, tried = 0;
    Choice smaller = {0};
    arb_status status =
        choice_copy(&smaller, &(Choice){review->made.attacks}, &review->position, error);
    for (size_t at = 0; status == ARB_OK && at < count && tried < MOST_ATTACKS; at++) {
        if (!smaller.attacks[at] || !is_lost(&review->lost, ARB_MAGIC_ATTACKING, at)) continue;
        tried++;
        smaller.attacks[at] = false;
        status = try_choice(review, &smaller, settings, error);
        smaller.attacks[at] = true;
    }
    for (size_t at = 0; status == ARB_OK && at < count; at++)
        smaller.attacks[at] &= !is_lost(&review->lost, ARB_MAGIC_ATTACKING, at);
    if (status == ARB_OK && tried > 1) status = try_choice(review, &smaller, settings, error);
    choice_free(&smaller);
    return status;
}

static arb_status try_other_blocks(LogReview *review, const arb_search *settings, Refusal *error) {
    AdviceOptions options = {(int32_t)amount_clamp(review->lost.life[ARB_MAGIC_DEFENDING]),
                             OTHER_BLOCKS};
    arb_search limited = block_settings(settings);
    Advice blocks = {0};
    arb_status status = best_blocks(&review->position, &options, &limited, &blocks, error);
    for (size_t at = 0; status == ARB_OK && at < blocks.count; at++)
        if (does_as_much_for_less(review, &blocks.choices[at].result))
            status = try_choice(review, &blocks.choices[at], settings, error);
    advice_free(&blocks);
    return status;
}

arb_status needless_loss_find(LogReview *review, const arb_search *settings, Refusal *error) {
    Position declared = {0};
    Refusal refusal;
    arb_status status =
        choice_declare(&review->made, &review->logged->position, &declared, &refusal);
    if (status == ARB_OK) status = referee_combat(&declared, 0, settings, &review->lost, &refusal);
    position_free(&declared);
    if (status != ARB_OK) return refusal_is_of_memory(&refusal) ? REFUSE_MEMORY(error) : ARB_OK;
    if (!follows_the_log(review)) return ARB_OK;
    const Choice *best = review->best.choices;
    if (review->player == ARB_MAGIC_DEFENDING) {
        TRY(try_choice(review, best, settings, error));
        return try_other_blocks(review, settings, error);
    }
    TRY(try_choice(review, &(Choice){best->attacks}, settings, error));
    return try_smaller_attacks(review, settings, error);
}
