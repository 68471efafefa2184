#include "magic/search/what_if/what_if.h"

#include "magic/rules/referee.h"
#include "magic/rules/text/relevance.h"
#include "magic/search/attack_tree.h"
#include "magic/search/best_blocks.h"
#include "magic/search/race/ahead.h"
#include "magic/search/text_blocks.h"

#include <stdlib.h>

enum { PLAYING_NODES = 100 }; /* for setting up one combat */

void what_if_free(WhatIf *what_if) {
    for (Supposition *item = what_if->items; what_if->count > 0; what_if->count--, item++) {
        position_free(&item->position);
        choice_free(&item->kept);
        advice_free(&item->best);
    }
    free(what_if->items);
    choice_free(&what_if->safest);
}

/* The card may add to the choices before blocks, and then those are made afresh. */
static arb_status play_blocks(const Position *position, const Choice *blocks, int32_t keep_life,
                              Quota *quota, Result *result, Refusal *error) {
    Position declared = {0};
    arb_status status = ARB_ILLEGAL;
    for (int tries = 0; tries < 2 && status == ARB_ILLEGAL; tries++) {
        result_free(result);
        status = choice_declare(blocks, position, &declared, error);
        if (tries > 0) declared.opening = (Opening){0};
        if (status == ARB_OK) status = referee_play(&declared, keep_life, quota, result, error);
    }
    position_free(&declared);
    return status;
}

static arb_status suppose_for_blocks(Supposition *item, const Choice *choice, int32_t keep_life,
                                     const arb_search *settings, Refusal *error) {
    Budget budget;
    referee_budget(&budget, settings);
    TRY(choice_copy(&item->kept, choice, &item->position, error));
    TRY(play_blocks(&item->position, choice, keep_life, &(Quota){&budget}, &item->kept.result,
                    error));
    TRY(best_blocks(&item->position, &(AdviceOptions){keep_life}, settings, &item->best, error));
    item->proven = item->kept.result.proven && item->best.proven;
    return ARB_OK;
}

static arb_status answer_attack(Supposition *item, const Position *declared,
                                const arb_search *settings, Advice *blocks, Refusal *error) {
    TRY(best_blocks(declared, &(AdviceOptions){0}, settings, blocks, error));
    item->kept = *blocks->choices;
    *blocks->choices = (Choice){0};
    item->proven = blocks->proven;
    return ARB_OK;
}

static arb_status suppose_for_attack(Supposition *item, const Choice *choice,
                                     const arb_search *settings, Refusal *error) {
    Position declared = {0};
    Advice blocks = {0};
    arb_status status =
        choice_declare(&(Choice){choice->attacks}, &item->position, &declared, error);
    if (status == ARB_OK) status = answer_attack(item, &declared, settings, &blocks, error);
    advice_free(&blocks);
    position_free(&declared);
    TRY(status);
    Budget budget;
    budget_start(&budget, settings, "choosing attackers", SOLVER_NODES);
    TRY(advice_start(&item->best, 0, error));
    TRY(attack_tree_search(&(AttackQuery){&item->position, &budget, settings, .wanted = 1},
                           &item->best, error));
    if (item->best.count == 0)
        TRY(choice_copy(&item->best.choices[item->best.count++], &item->kept, &item->position,
                        error));
    TRY(advice_play(&item->best, &item->position, 0, settings, error));
    item->proven &= item->best.proven;
    return ARB_OK;
}

static bool is_ruined(arb_magic_role player, Score before, Score after) {
    before.life = after.life = 0;
    return score_is_better_for(player, before, after);
}

static arb_status look_ahead(Supposition *item, arb_magic_role player, const Choice *choice,
                             AdviceOptions options, const arb_search *settings, Refusal *error) {
    Verdict verdict = {0};
    if (verdict_loses(choice->prospects.verdict, player)) return ARB_OK;
    TRY(verdict_after(&item->position, player, choice, &options, settings, &verdict, error));
    if (!verdict_loses(verdict, player) || verdict.turns == 1) return ARB_OK;
    item->ruins = true;
    item->losing_turn = verdict.turns;
    options.next = 0;
    advice_free(&item->best);
    TRY((player == ARB_MAGIC_ATTACKING ? advise_attack : advise_blocks)(
        &item->position, &options, settings, &item->best, error));
    item->can_do_better = !verdict_loses(item->best.choices->prospects.verdict, player);
    return ARB_OK;
}

typedef struct {
    WhatIf *what_if;
    int32_t keep_life;
    Quota quota;
    Score floor; /* that the attacker is sure of, by one of the cards */
} Hedging;

/* The card that was worst for the safest so far is the likeliest to rule these blocks out. */
static arb_status try_blocks(void *data, Choice *blocks, bool *goes_on, Refusal *error) {
    Hedging *hedging = data;
    WhatIf *what_if = hedging->what_if;
    Result worst = {LEAST_SCORE}, result = {0};
    size_t card = 0;
    arb_status status = ARB_OK;
    bool is_safer = true;
    for (size_t tried = 0; tried < what_if->count && is_safer; tried++) {
        size_t at = (what_if->worst + tried) % what_if->count;
        status = play_blocks(&what_if->items[at].position, blocks, hedging->keep_life,
                             &hedging->quota, &result, error);
        what_if->proven &= result.proven || status != ARB_OK;
        is_safer =
            status == ARB_OK &&
            (!what_if->safest.attacks ||
             (result.proven && score_compare(result.score, what_if->safest.result.score) < 0));
        if (!is_safer || score_compare(result.score, worst.score) <= 0) continue;
        result_free(&worst);
        worst = result;
        result = (Result){0};
        card = at;
    }
    result_free(&result);
    if (is_safer) {
        status = choice_copy(&what_if->safest, blocks, &what_if->items->position, error);
        what_if->safest.result = worst;
        what_if->worst = card;
    } else {
        result_free(&worst);
    }
    *goes_on = quota_spend(&hedging->quota, PLAYING_NODES) &&
               score_compare(what_if->safest.result.score, hedging->floor) > 0;
    return status == ARB_ILLEGAL ? ARB_OK : status;
}

static arb_status find_safest(const Position *position, const Choice *choice, Hedging *hedging,
                              Refusal *error) {
    WhatIf *what_if = hedging->what_if;
    bool goes_on = true;
    what_if->proven = true;
    for (const Supposition *item = what_if->items; item < what_if->items + what_if->count; item++)
        if (item->proven && !item->losing_turn &&
            score_compare(item->best.choices->result.score, hedging->floor) > 0)
            hedging->floor = item->best.choices->result.score;
    TRY(try_blocks(hedging, &what_if->items->kept, &goes_on, error));
    for (size_t at = 0; at < what_if->count && goes_on; at++)
        TRY(try_blocks(hedging, what_if->items[at].best.choices, &goes_on, error));
    Position declared = {0};
    Choice unblocked = choice_unblocked(choice);
    arb_status status = choice_declare(&unblocked, position, &declared, error);
    if (status == ARB_OK && goes_on)
        status = text_blocks_each(&declared, &hedging->quota, try_blocks, hedging, &goes_on, error);
    position_free(&declared);
    what_if->proven &= (goes_on && !choice->opening.has_defenders_choice) ||
                       score_compare(what_if->safest.result.score, hedging->floor) <= 0;
    return status;
}

arb_status what_if_find(const Position *position, arb_magic_role player, const Choice *choice,
                        const AdviceOptions *options, const arb_search *settings, WhatIf *what_if,
                        Refusal *error) {
    int32_t keep_life = options->keep_life;
    *what_if = (WhatIf){0};
    for (Reference at = {0}; position_next(position, &at);) {
        if (!creature_is(position_permanent(position, at), STATE_SUPPOSED)) continue;
        if (!what_if->items && !(what_if->items = calloc(HAND_LIMIT, sizeof(Supposition))))
            return REFUSE_MEMORY(error);
        Supposition *item = &what_if->items[what_if->count++];
        item->card = at;
        TRY(position_copy(position, &item->position, error));
        position_permanent(&item->position, at)->states |= STATE_IN_HAND;
        TRY(relevance_start(&item->position, error));
        TRY(player == ARB_MAGIC_ATTACKING
                ? suppose_for_attack(item, choice, settings, error)
                : suppose_for_blocks(item, choice, keep_life, settings, error));
        item->ruins = is_ruined(player, choice->result.score, item->kept.result.score);
        item->can_do_better =
            score_is_better_for(player, item->best.choices->result.score, item->kept.result.score);
        if (options->ahead) TRY(look_ahead(item, player, choice, *options, settings, error));
    }
    if (what_if->count == 0 || player == ARB_MAGIC_ATTACKING) return ARB_OK;
    Budget budget;
    budget_start(&budget, settings, "choosing the safest blocks", SOLVER_NODES / 4);
    return find_safest(position, choice, &(Hedging){what_if, keep_life, {&budget}, LEAST_SCORE},
                       error);
}
