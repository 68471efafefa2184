#include "magic/rules/referee.h"

#include "magic/model/check.h"
#include "magic/rules/by_fights.h"
#include "magic/rules/by_steps.h"
#include "magic/rules/declare/block_check.h"
#include "magic/rules/text/plain.h"

#include <assert.h>

enum { DEFAULT_NODES = 30 * 1000 * 1000, STORY_NODES = 1000 * 1000 };

static arb_status check_share_sources(const Position *position, Refusal *error) {
    for (size_t at = 0; at < position->share_count; at++) {
        const Share *share = &position->shares[at];
        const Permanent *creature = &position->players[share->role].creatures[share->source - 1];
        if (share->role == ARB_MAGIC_ATTACKING ? creature_attacks(creature) : creature->blocks != 0)
            continue;
        REFUSAL_SET(error, ARB_ILLEGAL, "share-outside-combat",
                    "it is not in the combat, so it assigns no damage (510.1)");
        refusal_in_creature(error, share->role, share->source, creature->name);
        return ARB_ILLEGAL;
    }
    return ARB_OK;
}

/* What triggers on attacking may change who can block, so the combat itself must check that. */
arb_status referee_check(const Position *position, Refusal *error) {
    if (position_is_plain(position)) {
        TRY(attack_check(&position->players[ARB_MAGIC_ATTACKING], error));
        TRY(bands_check(&position->players[ARB_MAGIC_ATTACKING], error));
        TRY(blocks_check(position, error));
    }
    return check_share_sources(position, error);
}

void referee_budget(Budget *budget, const arb_search *search) {
    budget_start(budget, search, "dividing damage", DEFAULT_NODES);
}

arb_status referee_play(Position *position, int32_t keep_life, Quota *quota, Result *result,
                        Refusal *error) {
    assert(position_ok(position));
    *result = (Result){0};
    Share none;
    Given given = {&none};
    if (position->share_count > 0) {
        shares_sort(position->shares, position->share_count);
        given = (Given){position->shares, position->share_count, error};
    }
    arb_status status = position_is_plain(position)
                            ? play_by_fights(position, &given, keep_life, quota, result, error)
                            : play_by_steps(position, &given, keep_life, quota, result, error);
    /* The given shares may be legal only beside a division that the search did not reach. */
    if (status == ARB_ILLEGAL && position->share_count > 0 &&
        atomic_load(&quota->budget->exhausted))
        return REFUSE(error, ARB_LIMIT, "division-not-checked",
                      "the budget ran out before the given division could be checked");
    return status;
}

/* The general referee tells the fuller story, so it has the first try if there is one to tell. */
static arb_status try_steps_briefly(const Position *position, int32_t keep_life, Result *result,
                                    Refusal *error) {
    Budget budget;
    budget_start(&budget, NULL, NULL, STORY_NODES);
    Position played = {0};
    arb_status status = position_copy(position, &played, error);
    if (status == ARB_OK)
        status = referee_play(&played, keep_life, &(Quota){&budget}, result, error);
    position_free(&played);
    return status;
}

arb_status referee_judge(Position *position, int32_t keep_life, Quota *quota, Result *result,
                         Refusal *error) {
    *result = (Result){0};
    if (position_is_plain(position) || !position_can_be_plain(position))
        return referee_play(position, keep_life, quota, result, error);
    if (position->holding_count > 0) {
        Refusal why;
        arb_status status = try_steps_briefly(position, keep_life, result, &why);
        bool ran_out =
            status == ARB_OK ? !result->proven : !strcmp(why.code, "division-not-checked");
        if (status != ARB_OK && !ran_out && error) *error = why;
        if (!ran_out) return status;
    }
    result_free(result);
    position_make_plain(position);
    if (keep_life != NOBODY_LOSES) TRY(referee_check(position, error));
    TRY(referee_play(position, keep_life, quota, result, error));
    result->triggered.count = TRIGGERED_LIMIT + 1;
    return ARB_OK;
}

arb_status referee_combat(const Position *position, int32_t keep_life, const arb_search *search,
                          Result *result, Refusal *error) {
    *result = (Result){0};
    TRY(referee_check(position, error));
    Budget budget;
    referee_budget(&budget, search);
    Position played = {0};
    arb_status status = position_copy(position, &played, error);
    if (status == ARB_OK)
        status = referee_judge(&played, keep_life, &(Quota){&budget}, result, error);
    position_free(&played);
    return status;
}
