#include "magic/search/best_attack.h"

#include "magic/rules/text/plain.h"
#include "magic/search/attack_tree.h"
#include "magic/search/best_blocks.h"
#include "magic/search/swing_back.h"

/* The search keeps any best blocks. The answer has those that `block` would give. */
static arb_status break_ties(const SwingBack *swing_back, Choice *choice, Refusal *error) {
    Position declared = {0};
    Advice blocks = {0};
    arb_status status = choice_declare(choice, swing_back->position, &declared, error);
    if (status == ARB_OK)
        status = best_blocks_choose(&declared, &(AdviceOptions){0}, swing_back->settings, &blocks,
                                    error);
    if (status == ARB_OK && blocks.proven)
        status = choice_copy_blocks(choice, blocks.choices, &declared, error);
    advice_free(&blocks);
    position_free(&declared);
    return status;
}

/* A safe attack counts for what it scores with the division that keeps it safe, and the defender
 * may block so as to make that division cost the most. */
static arb_status score_with_care(SwingBack *swing_back, Choice *choice, Refusal *error) {
    Result *careful = &choice->costliest.result;
    if (choice->costliest.blocks && score_compare(careful->score, choice->result.score) < 0) {
        TRY(choice_copy_blocks(choice, choice->costliest.blocks, swing_back->position, error));
        result_free(&choice->careful);
    } else {
        careful = &choice->careful;
        arb_magic_swing swing = choice->swing;
        if (!atomic_load(&swing_back->budget->exhausted)) {
            TRY(break_ties(swing_back, choice, error));
            TRY(swing_after_blocks(swing_back, choice, error));
        }
        choice->swing = swing;
    }
    if (careful->event_count == 0) return ARB_OK;
    choice->needs_care = true;
    choice->result = *careful;
    *careful = (Result){0};
    return ARB_OK;
}

static arb_status accept_safe(void *data, Choice *choice, Acceptance *acceptance, Refusal *error) {
    SwingBack *swing_back = data;
    TRY(swing_back_judge(swing_back, choice, error));
    if (choice->swing > ARB_MAGIC_SWING_SAFE) {
        *acceptance = choice_swing_is_proven(swing_back->position, choice) ? REJECTED : DOUBTED;
        swing_back->crews_in_doubt |=
            choice->swing != ARB_MAGIC_SWING_UNKNOWN && position_has_vehicle(swing_back->position);
        return ARB_OK;
    }
    *acceptance = ACCEPTED;
    return score_with_care(swing_back, choice, error);
}

arb_status home_check(const Player *player, Refusal *error) {
    for (size_t at = 0; at < player->creature_count; at++)
        if (!creature_attacks(&player->creatures[at])) TRY(attacker_check(player, at + 1, error));
    return bands_check(player, error);
}

/* Each search has a budget of its own, so that one that runs out leaves the rest something. */
static void renew(SwingBack *swing_back, Advice *advice, const char *job) {
    advice->nodes += atomic_load(&swing_back->budget->drawn);
    bool cancelled = atomic_load(&swing_back->budget->exhausted) &&
                     !search_report(swing_back->settings, job, 0, 0);
    budget_start(swing_back->budget, swing_back->settings, job, SOLVER_NODES / 4);
    atomic_store(&swing_back->budget->exhausted, cancelled);
}

static arb_status advise(SwingBack *swing_back, const AdviceOptions *options, Advice *advice,
                         Refusal *error) {
    AttackQuery query = {.position = swing_back->position,
                         .budget = swing_back->budget,
                         .settings = swing_back->settings,
                         .wanted = options->next + 1,
                         .accept = options->safe ? accept_safe : NULL,
                         .data = swing_back};
    TRY(attack_tree_search(&query, advice, error));
    bool proven = advice->proven, safe = options->safe && advice->count > 0;
    if (advice->count == 0) {
        query.accept = NULL;
        renew(swing_back, advice, "choosing attackers");
        TRY(attack_tree_search(&query, advice, error));
    }
    if (advice->count == 0)
        return REFUSE(error, ARB_ILLEGAL, "no-legal-attack",
                      "no legal attack was found with the creatures that are not marked \"home\"");
    advice->proven &= proven;
    advice->crews_in_doubt = swing_back->crews_in_doubt;

    for (size_t at = 0; !safe && advice->proven && at < advice->count; at++)
        TRY(break_ties(swing_back, &advice->choices[at], error));
    renew(swing_back, advice, "weighing the swing back");
    for (size_t at = 0; !safe && at < advice->count; at++)
        TRY(swing_back_judge(swing_back, &advice->choices[at], error));
    advice->nodes += atomic_load(&swing_back->budget->drawn);
    return ARB_OK;
}

arb_status best_attack(const Position *position, const AdviceOptions *options,
                       const arb_search *settings, Advice *advice, Refusal *error) {
    TRY(advice_start(advice, options->next, error));
    TRY(home_check(&position->players[ARB_MAGIC_ATTACKING], error));
    Budget budget;
    budget_start(&budget, settings, "choosing attackers", SOLVER_NODES);
    Position searched = {0};
    SwingBack swing_back = {&searched, options->keep_life, &budget, settings};
    arb_status status = position_copy_plainly(position, &searched, error);
    if (status == ARB_OK) status = advise(&swing_back, options, advice, error);
    swing_back_free(&swing_back);
    position_free(&searched);
    return status == ARB_OK ? advice_play(advice, position, 0, settings, error) : status;
}
