/* Cards that the attacker may hold, against every block put to the twin's referee. */
#include "magic/search/best_blocks.h"
#include "magic/search/what_if/what_if.h"
#include "samples.h"
#include "support/check.h"
#include "support/trials.h"
#include "twin.h"

/* `code` has a digit for each blocker. */
static TwinStatus twin_score(const Position *position, uint32_t code, Score *score) {
    Position blocked = {0};
    uint32_t base = (uint32_t)position->players->creature_count + 1;
    assert_int_equal(position_copy(position, &blocked, NULL), ARB_OK);
    for (size_t at = 0; at < blocked.players[1].creature_count; at++, code /= base)
        blocked.players[1].creatures[at].blocks = code % base;
    TwinStatus status = twin_combat(&blocked, score);
    position_free(&blocked);
    return status;
}

/* False if the twin gave up. */
static bool twin_safest(const WhatIf *what_if, Score *safest) {
    const Player *players = what_if->items->position.players;
    uint32_t count = 1;
    for (size_t at = 0; at < players[1].creature_count; at++)
        count *= (uint32_t)players[0].creature_count + 1;
    *safest = LETHAL_SCORE;
    for (uint32_t code = 0; code < count; code++) {
        Score worst = LEAST_SCORE, score;
        TwinStatus status = TWIN_ANSWERED;
        for (size_t at = 0; at < what_if->count && status == TWIN_ANSWERED; at++) {
            status = twin_score(&what_if->items[at].position, code, &score);
            if (status == TWIN_ANSWERED && score_compare(score, worst) > 0) worst = score;
        }
        if (status == TWIN_GAVE_UP) return false;
        if (status == TWIN_ANSWERED && score_compare(worst, *safest) < 0) *safest = worst;
    }
    return true;
}

static bool compare_cards(const Sample *sample, const WhatIf *what_if) {
    Score want;
    for (const Supposition *item = what_if->items; item < what_if->items + MOST_IN_HAND; item++) {
        if (!item->proven || twin_blocks(&item->position, &want) != TWIN_ANSWERED) return false;
        if (score_compare(item->best.choices->result.score, want) != 0)
            sample_fail(sample, "the best against a card", item->best.choices->result.score, want);
        if (score_compare(item->kept.result.score, want) < 0)
            sample_fail(sample, "the kept blocks", item->kept.result.score, want);
    }
    if (!what_if->proven || !twin_safest(what_if, &want)) return false;
    if (score_compare(what_if->safest.result.score, want) != 0)
        sample_fail(sample, "the safest blocks", what_if->safest.result.score, want);
    return true;
}

/* The twin's blocks come before any choice that they would have to follow, and are single. */
static bool suits_the_twin(const Position *position, const Choice *best) {
    for (size_t at = 0; at < position->players[1].creature_count; at++)
        if (position->players[1].creatures[at].more_blocks) return false;
    return best->opening.count == 0 && !best->result.cast;
}

static bool compare(Sample *sample) {
    Position *position = &sample->position;
    Advice advice;
    WhatIf what_if = {0};
    bool is_compared = best_blocks(position, &(AdviceOptions){0}, NULL, &advice, NULL) == ARB_OK &&
                       suits_the_twin(position, advice.choices);
    if (is_compared) {
        assert_int_equal(what_if_find(position, ARB_MAGIC_DEFENDING, advice.choices,
                                      &(AdviceOptions){0}, NULL, &what_if, NULL),
                         ARB_OK);
        is_compared = compare_cards(sample, &what_if);
    }
    what_if_free(&what_if);
    advice_free(&advice);
    return is_compared;
}

TEST(each_card_and_the_safest_blocks_match_the_twin) {
    static Sample sample;
    uint64_t compared = 0;
    for (uint64_t seed = 0; seed < trials(160); seed++) {
        if (sample_make_with_suppositions(&sample, seed, 2, 2 + seed % 2))
            compared += compare(&sample);
        sample_free(&sample);
    }
    assert_true(compared > trials(60));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_card_and_the_safest_blocks_match_the_twin)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
