#include "effects.h"
#include "magic/rules/declare/fight_list.h"
#include "magic/rules/fight/divider.h"
#include "support/check.h"
#include "twin.h"

static void compare_combats(Shape shape, uint64_t count) {
    uint64_t unproven = 0;
    for (uint64_t seed = 0; seed < trials(count); seed++) {
        Sample sample;
        sample_make(&sample, seed, shape);
        sample_block_at_random(&sample, seed);
        if (twin_effort(&sample.board) > TWIN_EFFORT) continue;
        Result result;
        assert_int_equal(play_unchecked(&sample.board, sample.options.keep_life, &result, NULL),
                         ARB_OK);
        arb_magic_score want = twin_combat(&sample.board, sample.options.keep_life);
        unproven += !result.proven;
        if (result.proven && arb_magic_score_compare(result.score, want) != 0)
            sample_fail(&sample, "combat", result.score, want);
        result_free(&result);
    }
    assert_true(unproven <= trials(count) / 1000);
}

TEST(big_attackers_match_the_twin) { compare_combats((Shape){2, 3, 7}, 3000); }
TEST(crowds_match_the_twin) { compare_combats((Shape){2, 5, 4}, 2000); }
TEST(several_fights_match_the_twin) { compare_combats((Shape){3, 4, 3}, 3000); }

/* Each trait is rare, since many of them leave the division to the search over breakpoints. */
static Creature make_fighter(Random *random, uint32_t size) {
    static const arb_magic_keyword keywords[] = {ARB_MAGIC_FIRST_STRIKE, ARB_MAGIC_DOUBLE_STRIKE,
                                                 ARB_MAGIC_DEATHTOUCH,   ARB_MAGIC_WITHER,
                                                 ARB_MAGIC_PERSIST,      ARB_MAGIC_INDESTRUCTIBLE};
    Creature creature = {.power = (int32_t)random_below(random, size + 1)};
    creature.toughness = 1 + (int32_t)random_below(random, size);
    creature.worth = (int32_t)random_below(random, 7);
    for (size_t at = 0; at < COUNT_OF(keywords); at++)
        if (random_below(random, 12) == 0) creature.keywords |= ARB_MAGIC_BIT(keywords[at]);
    if (random_below(random, 2)) creature.keywords |= ARB_MAGIC_BIT(ARB_MAGIC_LIFELINK);
    if (random_below(random, 2)) creature.keywords |= ARB_MAGIC_BIT(ARB_MAGIC_TRAMPLE);
    creature.absorb = random_below(random, 20) == 0;
    return creature;
}

static void make_gang_block(Sample *sample, uint64_t seed) {
    Random random = random_stream(seed, 0);
    *sample = (Sample){0};
    Creature *attacker = sample->creatures[0], *blockers = sample->creatures[1];
    *attacker = make_fighter(&random, 6);
    attacker->power = 2 + (int32_t)random_below(&random, 4);
    attacker->keywords |=
        ARB_MAGIC_BIT(seed % 4 ? ARB_MAGIC_DOUBLE_STRIKE : ARB_MAGIC_FIRST_STRIKE);
    size_t count = 2 + random_below(&random, 3);
    for (size_t at = 0; at < count; at++) {
        bool copy = at > 0 && random_below(&random, 4) == 0;
        blockers[at] = copy ? blockers[at - 1] : make_fighter(&random, 3);
        blockers[at].blocks = 1;
    }
    /* With one more that goes unblocked, the game can hang on which lifelinkers die first. */
    attacker[1] = (Creature){.power = 1 + (int32_t)random_below(&random, 5), .toughness = 1};
    int32_t life = 1 + (int32_t)random_below(&random, 3);
    sample->board = (Board){.sides = {{attacker, 2, .life = 20}, {blockers, count, .life = life}}};
}

/* Whether the division of two steps was asked, as its tables show. */
static bool plans_two_steps(const Board *board) {
    Position position = position_of(board);
    Budget budget;
    referee_budget(&budget, NULL);
    Divider divider = {.quota = &(Quota){&budget}};
    FightList list;
    Fight end;
    assert_int_equal(fight_list_make(&position, &list, NULL), ARB_OK);
    assert_true(divider_play(&divider, list.fights, TALLY_MATERIAL, &end));
    bool plans = divider.table_capacity > 0;
    divider_free(&divider);
    fight_list_free(&list);
    position_free(&position);
    return plans;
}

TEST(a_first_striker_among_many_blockers_matches_the_twin) {
    uint64_t planned = 0;
    for (uint64_t seed = 0; seed < trials(1500); seed++) {
        Sample sample;
        make_gang_block(&sample, seed);
        if (twin_effort(&sample.board) > TWIN_EFFORT) continue;
        arb_magic_score got = referee_score(&sample.board, 0), want = twin_combat(&sample.board, 0);
        if (arb_magic_score_compare(got, want) != 0) sample_fail(&sample, "gang", got, want);
        planned += plans_two_steps(&sample.board);
    }
    assert_true(planned > trials(400));
}

TEST(blocks_are_legal_exactly_when_the_twin_says) {
    size_t legal = 0, short_of_requirements = 0;
    for (uint64_t seed = 0; seed < trials(600); seed++) {
        Sample sample;
        sample_make(&sample, seed, (Shape){3, 3, 2});
        int requirements = twin_requirements_possible(&sample.board);
        do {
            int met = twin_requirements_met(&sample.board);
            arb_magic_result result;
            arb_error error = {0};
            arb_status status = arb_magic_combat(&sample.board, NULL, NULL, &result, &error);
            if (status != (met == requirements ? ARB_OK : ARB_ILLEGAL))
                sample_fail(&sample, error.message, result.score, result.score);
            if (met != requirements)
                assert_contains(error.message, met < 0 ? "blocker " : "(509.1c)");
            legal += met == requirements;
            short_of_requirements += met >= 0 && met < requirements;
            arb_magic_result_free(&result);
        } while (twin_next_blocks(&sample.board));
    }
    assert_true(legal > trials(1000) && short_of_requirements > trials(1000));
}

/* A player who hands back the referee's own division gets the same combat. */
TEST(its_own_division_is_legal_as_shares) {
    for (uint64_t seed = 0; seed < trials(2000); seed++) {
        Sample sample;
        sample_make(&sample, seed, (Shape){3, 4, 4});
        sample.board.sides[ARB_MAGIC_DEFENDING].life = 1000;
        sample_block_at_random(&sample, seed);
        Result own, given;
        assert_int_equal(play_unchecked(&sample.board, 0, &own, NULL), ARB_OK);
        arb_magic_share shares[200];
        sample.board.shares = shares;
        for (const Event *event = own.events; event < own.events + own.event_count; event++)
            if (event->kind >= EVENT_DAMAGE && event->kind <= EVENT_SHIELD)
                shares[sample.board.share_count++] =
                    (arb_magic_share){event->role, event->phase == ARB_MAGIC_PHASE_DAMAGE,
                                      event->creature, event->target, event->amount};
        Refusal error = {0};
        if (play_unchecked(&sample.board, 0, &given, &error) != ARB_OK ||
            arb_magic_score_compare(given.score, own.score) != 0)
            sample_fail(&sample, error.message, given.score, own.score);
        result_free(&own);
        result_free(&given);
    }
}

TEST(a_band_of_tramplers_divides_legally_on_any_budget) {
    Creature trampler = {.keywords =
                             ARB_MAGIC_BIT(ARB_MAGIC_TRAMPLE) | ARB_MAGIC_BIT(ARB_MAGIC_BANDING),
                         .power = 5,
                         .toughness = 5,
                         .worth = 1,
                         .band = 1};
    Creature blocker = {.power = 1, .toughness = 3, .worth = 4, .blocks = 1};
    Board board = {.sides = {{(Creature[]){trampler, trampler, trampler}, 3, .life = 20},
                             {(Creature[]){blocker, blocker, blocker}, 3, .life = 20}}};
    for (uint64_t budget = 1; budget < 6000; budget += 7) {
        arb_magic_result result;
        assert_int_equal(
            arb_magic_combat(&board, NULL, &(arb_search){.budget = budget}, &result, NULL), ARB_OK);
        assert_true(result.life[ARB_MAGIC_DEFENDING] >= 20 - 6);
        arb_magic_result_free(&result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(big_attackers_match_the_twin),
        cmocka_unit_test(crowds_match_the_twin),
        cmocka_unit_test(several_fights_match_the_twin),
        cmocka_unit_test(a_first_striker_among_many_blockers_matches_the_twin),
        cmocka_unit_test(blocks_are_legal_exactly_when_the_twin_says),
        cmocka_unit_test(its_own_division_is_legal_as_shares),
        cmocka_unit_test(a_band_of_tramplers_divides_legally_on_any_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
