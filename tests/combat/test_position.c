/* One combat leaves a position from which the next turn starts. */
#include "effects.h"
#include "magic/model/check.h"
#include "magic/rules/turn.h"
#include "support/check.h"

static Position played(Position position) {
    Budget budget;
    Result result;
    referee_budget(&budget, NULL);
    assert_int_equal(referee_play(&position, 0, &(Quota){&budget}, &result, NULL), ARB_OK);
    result_free(&result);
    return position;
}

static Position position_from(const char *text) {
    Board board;
    assert_int_equal(arb_magic_board_read(text, strlen(text), NULL, &board, NULL), ARB_OK);
    Position position = position_of(&board);
    arb_magic_board_free(&board);
    return position;
}

TEST(a_keyword_starts_a_modifier_that_ends_with_the_turn) {
    Position position =
        played(position_from("Attackers:\n1/1 bushido 2\nBlockers:\n1/4 wither, blocks 1\n"));
    assert_int_equal(position.modifier_count, 1);
    assert_int_equal(position.modifiers->source.number, 1);
    assert_int_equal(position.modifiers->duration, UNTIL_END_OF_TURN);
    assert_int_equal(creature_toughness(position.players[0].creatures), 2);
    assert_int_equal(position_next_turn(&position, NULL), ARB_OK);
    assert_int_equal(position.modifier_count, 0);
    assert_int_equal(position.players[ARB_MAGIC_DEFENDING].creature_count, 0);
    assert_int_equal(position.players[ARB_MAGIC_ATTACKING].creatures->damage, 0);
    position_free(&position);
}

TEST(totals_and_tapping_carry_over) {
    Position position = played(
        position_from("Attackers: life 5\n3/3 commander, lifelink, toxic 2, 4 commander "
                      "damage\n1/1 vigilance\n2/2 persist\nBlockers:\n5/5 blocks 3\n1/1 tapped\n"));
    assert_int_equal(position_next_turn(&position, NULL), ARB_OK);
    const Player *now_attacking = &position.players[0], *now_defending = &position.players[1];
    assert_true(now_attacking->life == 16 && now_attacking->poison == 2 &&
                now_defending->life == 8);
    assert_int_equal(now_defending->creatures[0].commander_damage, 7);
    for (size_t at = 0; at < 3; at++)
        assert_int_equal(creature_is(&now_defending->creatures[at], ARB_MAGIC_TAPPED), at == 0);
    assert_int_equal(now_defending->creatures[2].counters, -1);
    assert_false(creature_is(&now_attacking->creatures[1], ARB_MAGIC_TAPPED));
    position_free(&position);
}

TEST(a_static_ability_follows_its_source_into_later_turns) {
    Position position = played(position_from(
        "Attackers:\n1/1\n1/1 training, vigilance\n1/1 home\nBlockers:\n5/5 blocks 1\n"));
    assert_int_equal(position_next_turn(&position, NULL), ARB_OK);
    Player *defender = &position.players[ARB_MAGIC_DEFENDING];
    assert_true(defender->creature_count == 2 && creature_power(&defender->creatures[1]) == 2);
    defender->creatures[0].blocks = 1;
    position = played(position);
    assert_int_equal(creature_power(&defender->creatures[1]), 1);
    position_free(&position);
}

TEST(a_permanent_that_is_no_creature_counts_but_does_not_fight) {
    Position position = position_from("Attackers:\n1/1\n");
    Permanent land = {.qualities = ARB_MAGIC_LAND, .exalted = 1};
    assert_int_equal(position_add_noncreature(&position, ARB_MAGIC_ATTACKING, &land, NULL), ARB_OK);
    position = played(position);
    assert_int_equal(position_next_turn(&position, NULL), ARB_OK);
    assert_int_equal(position.players[ARB_MAGIC_ATTACKING].life, 18);
    assert_int_equal(position.players[ARB_MAGIC_DEFENDING].other_count, 1);
    position_free(&position);
}

TEST(the_next_turn_is_a_position_that_a_game_can_be_in) {
    uint64_t continued = 0;
    for (uint64_t seed = 0; seed < trials(1000); seed++) {
        Sample sample;
        sample_make(&sample, seed, (Shape){3, 3, 3, .no_bands = true});
        sample_block_at_random(&sample, seed);
        if (seed % 2) sample_add_effects(&sample, seed);
        Result result;
        if (play_unchecked(&sample.board, 0, &result, NULL) == ARB_ILLEGAL) continue;
        Position position = played(position_of(&sample.board));
        if (!result.score.lethal) {
            assert_int_equal(position_next_turn(&position, NULL), ARB_OK);
            assert_int_equal(position_check(&position, NULL), ARB_OK);
            assert_true(position_ok(&position));
            assert_int_equal(position.players[0].life, result.life[ARB_MAGIC_DEFENDING]);
            continued++;
        }
        position_free(&position);
        result_free(&result);
    }
    assert_true(continued > trials(400));
}

TEST(the_invariant_sees_a_stale_sum_and_a_stale_potential) {
    Position position = position_from("Attackers:\n1/1\n");
    Permanent *creature = position.players[0].creatures;
    creature->power_change = 1;
    assert_false(position_ok(&position));
    creature->power_change = 0;
    assert_true(position_ok(&position));
    creature->bushido = 1;
    assert_false(position_ok(&position));
    position_free(&position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_keyword_starts_a_modifier_that_ends_with_the_turn),
        cmocka_unit_test(totals_and_tapping_carry_over),
        cmocka_unit_test(a_static_ability_follows_its_source_into_later_turns),
        cmocka_unit_test(a_permanent_that_is_no_creature_counts_but_does_not_fight),
        cmocka_unit_test(the_next_turn_is_a_position_that_a_game_can_be_in),
        cmocka_unit_test(the_invariant_sees_a_stale_sum_and_a_stale_potential),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
