#include "magic/search/swing_back.h"

#include "magic/search/best_blocks.h"
#include "magic/search/swing_blocks.h"
#include "magic/search/swing_bound.h"
#include "magic/search/text_blocks.h"

#include <stdlib.h>

enum { SPARING_NODES = 1000 * 1000 };

static arb_status worst_is_safe(SwingBack *swing_back, const Choice *choice, bool *safe,
                                Refusal *error) {
    if (!swing_is_monotone(swing_back->position)) return ARB_OK;
    Position worst = {0};
    arb_magic_swing swing = ARB_MAGIC_SWING_UNKNOWN;
    arb_status status = choice_declare(choice, swing_back->position, &worst, error);
    if (status == ARB_OK) swing_assume_worst(&worst);
    if (status == ARB_OK) status = swing_after_combat(swing_back, &worst, &swing, error);
    position_free(&worst);
    *safe = swing == ARB_MAGIC_SWING_SAFE;
    return status;
}

/* An opponent who could win the race need not block, if it may refuse to and lives through that. */
static arb_status try_no_blocks(SwingBack *swing_back, Choice *trial, Refusal *error) {
    Position declared = {0};
    arb_status status = choice_declare(trial, swing_back->position, &declared, error);
    if (status == ARB_OK) status = referee_check(&declared, error);
    position_free(&declared);
    if (status == ARB_OK) status = swing_after_blocks(swing_back, trial, error);
    return status == ARB_ILLEGAL ? ARB_OK : status;
}

/* Each creature is worth what it could do in the swing back. */
static void set_worth_for_swing(Position *position) {
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        for (size_t at = 0; at < position->players[role].creature_count; at++) {
            Permanent *creature = &position->players[role].creatures[at];
            int64_t damage = most_of(creature->power + creature->counters, 0) *
                             potential_strikes(&creature->potential);
            creature->worth = role == ARB_MAGIC_ATTACKING ? !creature_taps_to_attack(creature)
                                                          : (int32_t)least_of(damage, INT32_MAX);
        }
    }
}

/* The blocks that survive and keep the most power are the likeliest to win the race, and are found
 * on boards that are too large to search. */
static arb_status try_sparing_blocks(SwingBack *swing_back, Choice *trial, Refusal *error) {
    const Budget *budget = swing_back->budget;
    if (atomic_load(&budget->exhausted)) return ARB_OK;
    Position position = {0};
    Advice advice = {0};
    arb_search settings = swing_back->settings ? *swing_back->settings : (arb_search){0};
    settings.budget = (uint64_t)least_of(SPARING_NODES, (int64_t)(budget->limit / 4) + 1);
    bool saw_all;
    arb_status status = choice_declare(trial, swing_back->position, &position, error);
    if (status == ARB_OK) set_worth_for_swing(&position);
    if (status == ARB_OK)
        status =
            best_blocks_search(&position, &(AdviceOptions){0}, &settings, &advice, &saw_all, error);
    if (status == ARB_OK) {
        budget_charge(swing_back->budget, advice.nodes);
        status = choice_copy_blocks(trial, advice.choices, &position, error);
    }
    if (status == ARB_OK) status = swing_after_blocks(swing_back, trial, error);
    advice_free(&advice);
    position_free(&position);
    return status;
}

typedef struct {
    SwingBack *swing_back;
    Choice *choice, *trial;
    Quota quota;
    uint64_t last_node;
} OtherBlocks;

static arb_status try_blocks(void *data, Choice *blocks, bool *goes_on, Refusal *error) {
    OtherBlocks *others = data;
    const Position *position = others->swing_back->position;
    uint64_t cost =
        100 + 20 * (position->players[0].creature_count + position->players[1].creature_count);
    *goes_on = quota_spend(&others->quota, cost) &&
               atomic_load(&others->swing_back->budget->drawn) <= others->last_node;
    if (!*goes_on) return ARB_OK;
    TRY(choice_copy_blocks(others->trial, blocks, position, error));
    TRY(swing_after_trial(others->swing_back, others->choice, others->trial, error));
    *goes_on = others->choice->swing == ARB_MAGIC_SWING_SAFE;
    return ARB_OK;
}

/* With rules text there is no worst case to bound them by. If the defender had a choice in the
 * opening, it might have made another. */
static arb_status try_every_block(SwingBack *swing_back, Choice *choice, Choice *trial,
                                  Refusal *error) {
    OtherBlocks others = {swing_back,
                          choice,
                          trial,
                          {swing_back->budget},
                          atomic_load(&swing_back->budget->drawn) + OTHER_BLOCKS_NODES};
    Position declared = {0};
    Choice unblocked = choice_unblocked(choice);
    bool saw_all = true;
    choice->swing = ARB_MAGIC_SWING_SAFE;
    arb_status status = choice_declare(&unblocked, swing_back->position, &declared, error);
    if (status == ARB_OK)
        status = text_blocks_each(&declared, &others.quota, try_blocks, &others, &saw_all, error);
    if (choice->swing == ARB_MAGIC_SWING_SAFE && (!saw_all || choice->opening.has_defenders_choice))
        choice->swing = ARB_MAGIC_SWING_UNKNOWN;
    quota_close(&others.quota);
    position_free(&declared);
    return status;
}

/* `trial` starts with no blocks. */
static arb_status try_other_blocks(SwingBack *swing_back, Choice *choice, Choice *trial,
                                   Refusal *error) {
    TRY(try_no_blocks(swing_back, trial, error));
    if (trial->swing == ARB_MAGIC_SWING_LETHAL) {
        choice->swing = ARB_MAGIC_SWING_LETHAL_UNBLOCKED;
        choice->divisions_untried = trial->divisions_untried;
        return ARB_OK;
    }
    TRY(try_sparing_blocks(swing_back, trial, error));
    choice->swing = trial->swing;
    if (trial->swing != ARB_MAGIC_SWING_LETHAL)
        TRY((position_is_plain(swing_back->position) ? swing_blocks_search : try_every_block)(
            swing_back, choice, trial, error));
    if (choice->swing != ARB_MAGIC_SWING_LETHAL) return ARB_OK;
    choice->divisions_untried = trial->divisions_untried;
    return choice_keep_blocks(&choice->racing, trial, swing_back->position, error);
}

arb_status swing_back_judge(SwingBack *swing_back, Choice *choice, Refusal *error) {
    TRY(swing_after_blocks(swing_back, choice, error));
    choice->needs_care = choice_is_careful(choice);
    /* With no attacker there are no other blocks, but rules text may make one. */
    bool safe = choice_attacker_count(swing_back->position, choice) == 0 &&
                !swing_back->position->footprint.token_sorts;
    choice->safe_as_blocked = choice->swing == ARB_MAGIC_SWING_SAFE;
    if (!choice->safe_as_blocked) return ARB_OK;
    if (!safe) TRY(worst_is_safe(swing_back, choice, &safe, error));
    if (safe) return ARB_OK;
    size_t blockers = swing_back->position->players[ARB_MAGIC_DEFENDING].creature_count;
    Choice trial = {choice->attacks, calloc(blockers + 1, sizeof(uint32_t)),
                    .opening = choice->opening};
    if (!trial.blocks) return REFUSE_MEMORY(error);
    arb_status status = try_other_blocks(swing_back, choice, &trial, error);
    trial.attacks = NULL;
    choice_free(&trial);
    return status;
}
