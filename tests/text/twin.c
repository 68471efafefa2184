#include "twin.h"

#include "magic/rules/by_steps.h"
#include "magic/rules/declare/block_check.h"
#include "magic/rules/referee.h"
#include "magic/rules/text/layers.h"
#include "support/check.h"

enum { TWIN_NODES = 500 * 1000 };

static Position with_no_shortcuts(const Position *from) {
    const Footprint all = {
        UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX, SORT_ANY, UINT32_MAX,           true, true,
        true,       true,       true,       true,       true,     .defies_bounds = true};
    Position position = {0};
    assert_int_equal(position_copy(from, &position, NULL), ARB_OK);
    position.own_holding_count = position.holding_count = 0;
    for (size_t attached = 0; attached < 2; attached++)
        for (Reference at = {0}; position_next(&position, &at);)
            if ((position_permanent(&position, at)->bearer.number != 0) == attached)
                assert_true(holdings_add(&position, at));
    for (Reference at = {0}; position_next(&position, &at);)
        position_permanent(&position, at)->link = ++position.clock;
    position.footprint = all;
    position.relevance = (Relevance){all,        UINT32_MAX, UINT32_MAX, UINT32_MAX,
                                     UINT32_MAX, UINT64_MAX, UINT32_MAX, UINT32_MAX,
                                     UINT32_MAX, UINT32_MAX, UINT32_MAX, .returns_others = true};
    assert_true(layers_apply(&position));
    return position;
}

typedef struct {
    StepReferee referee;
    const Position *attacked;
    uint32_t *sets; /* of the attackers that each blocker blocks */
    Score best;
    bool is_exact;
} Twin;

static void try_blocks(Twin *twin) {
    Position blocked = {0};
    Score score;
    assert_int_equal(position_copy(twin->attacked, &blocked, NULL), ARB_OK);
    for (uint32_t blocker = 1; blocker <= blocked.players[1].creature_count; blocker++)
        for (uint32_t attacker = 1; attacker <= blocked.players[0].creature_count; attacker++)
            if (twin->sets[blocker - 1] >> (attacker - 1) & 1)
                assert_int_equal(
                    position_declare_block(&blocked, (MoreBlock){blocker, attacker}, NULL), ARB_OK);
    twin->is_exact &= quota_spend(twin->referee.quota, 10);
    if (blocks_check(&blocked, NULL) == ARB_OK) {
        assert_int_equal(step_referee_weigh(&twin->referee, &blocked, NULL, &score, NULL), ARB_OK);
        twin->is_exact &= twin->referee.exact;
        if (score_compare(score, twin->best) < 0) twin->best = score;
    }
    position_free(&blocked);
}

static void choose_from(Twin *twin, size_t blocker) {
    const Player *players = twin->attacked->players;
    if (blocker == players[1].creature_count) {
        try_blocks(twin);
        return;
    }
    for (uint32_t set = 0; set < 1U << players[0].creature_count && twin->is_exact; set++) {
        twin->sets[blocker] = set;
        if (__builtin_popcount(set) <= 1 + players[1].creatures[blocker].more_blocks)
            choose_from(twin, blocker + 1);
    }
}

static Score after_best_blocks(void *data, const Position *attacked, Score so_far) {
    Twin *twin = data;
    uint32_t sets[16] = {0};
    (void)so_far;
    twin->attacked = attacked;
    twin->sets = sets;
    twin->best = LETHAL_SCORE;
    twin->is_exact &= attacked->players[0].creature_count <= COUNT_OF(sets) &&
                      attacked->players[1].creature_count <= COUNT_OF(sets);
    if (twin->is_exact) choose_from(twin, 0);
    return twin->best;
}

static TwinStatus blocks_within(const Position *position, Quota *quota, Score *score) {
    Position start = with_no_shortcuts(position);
    Twin twin = {{0, quota}, .is_exact = true};
    StepReferee opener = {0, quota, .objective = {after_best_blocks, &twin}};
    Opening opening;
    arb_status status = step_referee_open(&opener, &start, NULL, &opening, score, NULL);
    bool is_exact = twin.is_exact && opener.exact;
    step_referee_free(&twin.referee);
    step_referee_free(&opener);
    position_free(&start);
    return !is_exact ? TWIN_GAVE_UP : status == ARB_OK ? TWIN_ANSWERED : TWIN_ILLEGAL;
}

TwinStatus twin_blocks(const Position *position, Score *score) {
    Budget budget;
    budget_start(&budget, NULL, NULL, TWIN_NODES);
    return blocks_within(position, &(Quota){&budget}, score);
}

TwinStatus twin_attack(const Position *position, Score *score) {
    Budget budget;
    budget_start(&budget, NULL, NULL, TWIN_NODES);
    Quota quota = {&budget};
    Position sent = {0};
    TwinStatus status = TWIN_ILLEGAL;
    size_t count = position->players[ARB_MAGIC_ATTACKING].creature_count;
    *score = LEAST_SCORE;
    for (uint32_t home = 0; home < 1U << count && status != TWIN_GAVE_UP; home++) {
        assert_int_equal(position_copy(position, &sent, NULL), ARB_OK);
        for (size_t at = 0; at < count; at++)
            if (home >> at & 1) sent.players[0].creatures[at].states |= ARB_MAGIC_HOME;
        Score of_one;
        TwinStatus one = blocks_within(&sent, &quota, &of_one);
        if (one != TWIN_ILLEGAL) status = one;
        if (one == TWIN_ANSWERED && score_compare(of_one, *score) > 0) *score = of_one;
    }
    position_free(&sent);
    return status;
}

TwinStatus twin_combat(const Position *position, Score *score) {
    Budget budget;
    budget_start(&budget, NULL, NULL, TWIN_NODES);
    Position played = with_no_shortcuts(position);
    Result result = {0};
    static const Share none;
    arb_status status =
        play_by_steps(&played, &(Given){&none}, 0, &(Quota){&budget}, &result, NULL);
    bool is_exact = result.proven;
    *score = result.score;
    result_free(&result);
    position_free(&played);
    return status == ARB_ILLEGAL ? TWIN_ILLEGAL : is_exact ? TWIN_ANSWERED : TWIN_GAVE_UP;
}
