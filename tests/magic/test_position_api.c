/* Real cards through the public functions. */
#include "arbitro/magic.h"
#include "support/check.h"

static const arb_magic_face faces[] = {
    {"Test Lord", "normal", "Creature — Elf", "Other Elves you control get +1/+1.", "2", "2", "G"},
    {"Test Blade", "normal", "Artifact — Equipment", "Equipped creature gets +2/+0.", "", "", ""},
    {"Test Guard", "normal", "Creature — Wall", "Test Guard can block any number of creatures.",
     "0", "9", "W"},
    {"Test Ghoul", "normal", "Creature — Zombie",
     "Test Ghoul gets +1/+0 for each card in your graveyard.", "1", "1", "B"},
    {"Test Imp", "normal", "Creature — Imp", "Whenever Test Imp attacks, you lose 3 life.", "1",
     "1", "B"},
};

static arb_magic_import *import;
static arb_magic_cards cards;

static int import_cards(void **state) {
    (void)state;
    import = arb_magic_import_new();
    for (size_t at = 0; at < sizeof faces / sizeof *faces; at++)
        assert_int_equal(arb_magic_import_add(import, &faces[at], NULL), ARB_OK);
    return (int)arb_magic_import_finish(import, &cards, NULL);
}

static int free_cards(void **state) {
    (void)state;
    arb_magic_import_free(import);
    return 0;
}

static arb_magic_position *position_of(const char *board) {
    arb_magic_position *position;
    arb_error error;
    if (arb_magic_position_read(board, strlen(board), &cards, &position, &error) != ARB_OK)
        fail_msg("%s", error.message);
    return position;
}

typedef arb_status Question(const arb_magic_position *, const arb_magic_options *,
                            const arb_search *, arb_magic_answer **, arb_error *);

/* The answer outlasts its position. */
static arb_magic_answer *ask(Question *question, const char *board) {
    arb_magic_position *position = position_of(board);
    arb_magic_answer *answer;
    assert_int_equal(question(position, NULL, NULL, &answer, NULL), ARB_OK);
    arb_magic_position_free(position);
    return answer;
}

static arb_magic_score score_of(const arb_magic_answer *answer) {
    return arb_magic_answer_advice(answer)->choices->result.score;
}

TEST(creatures_are_given_as_they_stand) {
    arb_magic_position *position =
        position_of("Attackers:\nTest Lord, with Test Blade\nTest Lord\n2x Treasure\nSoldier\n");
    arb_magic_creature lord;
    assert_int_equal(arb_magic_position_count(position, ARB_MAGIC_ATTACKING), 3);
    assert_int_equal(arb_magic_position_creature(position, ARB_MAGIC_ATTACKING, 1, &lord, NULL),
                     ARB_OK);
    assert_contains(arb_magic_position_warning(position, 0), "Soldier");
    assert_null(arb_magic_position_warning(position, 1));
    assert_true(lord.power == 5 && lord.toughness == 3);
    assert_int_equal(arb_magic_position_creature(position, ARB_MAGIC_DEFENDING, 1, &lord, NULL),
                     ARB_USAGE);
    arb_magic_position_free(position);
}

TEST(two_lords_are_lethal) {
    arb_magic_answer *answer =
        ask(arb_magic_position_attack, "Attackers:\n2x Test Lord\nBlockers: life 6\n");
    assert_true(score_of(answer).lethal && arb_magic_answer_is_reliable(answer));
    assert_null(arb_magic_answer_doubt(answer, 0));
    arb_magic_answer_free(answer);
}

TEST(one_blocker_may_block_several) {
    arb_magic_answer *answer =
        ask(arb_magic_position_block, "Attackers:\n2/2\n3/3\n1/1 flying\nBlockers:\nTest Guard\n");
    for (size_t attacker = 1; attacker <= 4; attacker++)
        assert_int_equal(arb_magic_answer_blocks(answer, 0, 1, attacker), attacker <= 2);
    assert_int_equal(score_of(answer).life, 1);
    arb_magic_answer_free(answer);
}

TEST(a_missing_fact_is_asked_for) {
    arb_magic_answer *answer = ask(arb_magic_position_combat, "Attackers:\nTest Ghoul\n");
    const arb_magic_doubt *doubt = arb_magic_answer_doubt(answer, 0);
    assert_false(arb_magic_answer_is_reliable(answer));
    assert_string_equal(doubt->card, "Test Ghoul");
    assert_string_equal(doubt->fact, "cards in graveyard");
    arb_magic_answer_free(answer);
    answer = ask(arb_magic_position_combat, "Attackers:\nTest Ghoul\nfact 4 cards in graveyard\n");
    assert_true(arb_magic_answer_is_reliable(answer) && score_of(answer).life == 5);
    arb_magic_answer_free(answer);
}

TEST(the_attacker_can_lose) {
    arb_magic_answer *answer = ask(arb_magic_position_combat, "Attackers: life 3\nTest Imp\n");
    assert_true(arb_magic_score_loses(score_of(answer)));
    arb_magic_answer_free(answer);
    answer = ask(arb_magic_position_attack, "Attackers: life 3\nTest Imp\n");
    assert_false(arb_magic_answer_advice(answer)->choices->attacks[0]);
    arb_magic_answer_free(answer);
}

TEST(a_trick_is_cast_when_it_is_best) {
    const char board[] = "Attackers:\nmana: G\nhand: Giant Growth\n2/2\nBlockers:\n3/3, blocks 1\n";
    arb_magic_answer *answer = ask(arb_magic_position_combat, board);
    const arb_magic_play *play = arb_magic_answer_play(answer, 0, 0);
    assert_string_equal(play->source.name, "Giant Growth");
    assert_true(play->is_spell && play->step == ARB_MAGIC_PHASE_BLOCKERS && !play->payment);
    assert_true(play->target_count == 1 && play->targets->role == ARB_MAGIC_ATTACKING &&
                play->targets->number == 1);
    assert_null(arb_magic_answer_play(answer, 0, 1));
    assert_null(arb_magic_answer_play(answer, 1, 0));
    arb_magic_answer_free(answer);
    answer = ask(arb_magic_position_block, board);
    assert_false(arb_magic_answer_blocks(answer, 0, 1, 1));
    arb_magic_answer_free(answer);
}

TEST(a_race_has_a_choice_for_each_turn) {
    arb_magic_position *position = position_of("Attackers:\n10x 1/1\nBlockers: life 17\n2/2\n");
    arb_magic_answer *answer;
    assert_int_equal(arb_magic_position_race(position, 0, NULL, &answer, NULL), ARB_OK);
    arb_magic_race_verdict verdict = arb_magic_answer_verdict(answer);
    const arb_magic_advice *line = arb_magic_answer_advice(answer);
    assert_true(verdict.winner == 1 && verdict.turns == 3 && line->proven && line->count == 3);
    assert_true(line->choices[2].result.score.lethal);
    assert_int_equal(arb_magic_answer_count(answer, 1, ARB_MAGIC_ATTACKING), 1);
    arb_magic_answer_free(answer);

    arb_magic_options ahead = {.turns_ahead = ARB_MAGIC_USUAL_TURNS_AHEAD};
    assert_int_equal(arb_magic_position_attack(position, &ahead, NULL, &answer, NULL), ARB_OK);
    const arb_magic_choice *best = arb_magic_answer_advice(answer)->choices;
    assert_true(best->attacks[9] && best->verdict.winner == 1 && best->verdict.turns == 3);
    arb_magic_answer_free(answer);
    assert_int_equal(
        arb_magic_position_race(position, ARB_MAGIC_TURN_LIMIT + 1, NULL, &answer, NULL),
        ARB_LIMIT);
    arb_magic_position_free(position);
}

TEST(a_refusal_leaves_nothing_to_free) {
    const char unknown[] = "Attackers:\nNo Such Card\n";
    arb_magic_position *position;
    arb_magic_answer *answer;
    assert_int_equal(arb_magic_position_read(unknown, strlen(unknown), NULL, &position, NULL),
                     ARB_UNKNOWN);
    assert_null(position);
    assert_int_equal(arb_magic_position_block(NULL, NULL, NULL, &answer, NULL), ARB_USAGE);
    position = position_of("Attackers:\n1/1 flying\nBlockers:\nTest Guard, blocks 1\n");
    assert_int_equal(arb_magic_position_combat(position, NULL, NULL, &answer, NULL), ARB_ILLEGAL);
    assert_null(answer);
    arb_magic_position_free(position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(creatures_are_given_as_they_stand),
        cmocka_unit_test(two_lords_are_lethal),
        cmocka_unit_test(one_blocker_may_block_several),
        cmocka_unit_test(a_missing_fact_is_asked_for),
        cmocka_unit_test(the_attacker_can_lose),
        cmocka_unit_test(a_trick_is_cast_when_it_is_best),
        cmocka_unit_test(a_race_has_a_choice_for_each_turn),
        cmocka_unit_test(a_refusal_leaves_nothing_to_free),
    };
    return cmocka_run_group_tests(tests, import_cards, free_cards);
}
