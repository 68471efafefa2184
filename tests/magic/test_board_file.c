#include "arbitro/magic.h"
#include "support/ask.h"
#include "support/check.h"

#include <stdlib.h>

static const char plain[] =
    "Attackers: life 12\n4 Serra Angel\nBlockers: life 7, poison 2, lands 3 Swamp\n2/2 blocks 1\n";

/* The caller frees it. */
static char *shown(const char *file) {
    Harness harness;
    harness_open(&harness);
    harness_put(&harness, "board", text_of(file));
    char *answer = strdup(harness_ask(&harness, "magic board board"));
    if (harness.status != ARB_OK) fail_msg("%s", answer);
    harness_close(&harness);
    return answer;
}

TEST(boards_as_people_type_them_read_as_the_plain_one) {
    static const char *const files[] = {
        "\uFEFF# mine\r\n\r\nATTACKERS (4)\r\nlife: 12\r\n- 4x serra\u00A0angel\r\n\r\n"
        "Defender:\r\n7 life\r\npoison = 2\r\n3 Swamp (DMU) 279\r\n* 2/2, blocking 1 # why",
        "life 7\npoison 2\nattacker life 12\nlands: 3 swamps\n// a deck list\n[blockers]\n2/2 "
        "blocks "
        "1\n"
        "[attackers]\n3 Serra Angel (DMU) 33 *F*\nSerra Angel [M13] x1\n",
        "Attackers;life 12\nx2 Serra Angel\nSerra Angel (x2)\nBlockers;life 7;poison 2\nSwamp 3x\n"
        "one 2/2 blocks 1\n",
        "Attackers,,\nlife,12,\n4,Serra Angel,\nBlockers,,\nlife,7,\npoison,2,\nlands,3 Swamp,\n"
        "1,\"2/2, blocks 1\",\n",
    };
    char *wanted = shown(plain);
    assert_contains(wanted, "  4x Serra Angel  # 1-4");
    for (size_t at = 0; at < COUNT_OF(files); at++) {
        char *answer = shown(files[at]);
        assert_string_equal(answer, wanted);
        free(answer);
    }
    free(wanted);
}

TEST(a_shown_board_is_a_board_file) {
    char *once =
        shown("Attackers\n2/2 exalted, home\n5/5 double strike, trample, assigns 2 to 1, 3 to "
              "player, then 5 to player\nBlockers: lands snow forest\nGiant Spider 3/3 blocks 2");
    assert_contains(once, "assigns 2 to 1, assigns 3 to player, then assigns 5 to player");
    char *twice = shown(once);
    assert_string_equal(once, twice);
    free(once);
    free(twice);
}

TEST(each_creature_keeps_its_own_division) {
    char *board = shown("Attackers\n1/1 assigns 1 to 2\nBlockers\n2/2\n3/3 assigns 3 to 1\n"
                        "Attackers\n4/4\n5/5 assigns 5 to player");
    assert_contains(board, "  1/1, assigns 1 to 2  # 1: worth 3\n  4/4  # 2: worth 8\n"
                           "  5/5, assigns 5 to player  # 3");
    assert_contains(board, "  2/2  # 1: worth 5\n  3/3, assigns 3 to 1  # 2");
    free(board);
}

TEST(a_name_may_look_like_a_total_a_count_or_a_heading) {
    static const char *const names[] = {"Poison-Tip Archer", "X-23, Deadly Weapon", "Six",
                                        "Summon: Bahamut"};
    static const char file[] = "Attackers:\nPoison-Tip Archer\n1 X-23, Deadly Weapon\n"
                               "Six 5/5\nSummon: Bahamut";
    arb_magic_import *import = arb_magic_import_new();
    for (size_t at = 0; at < COUNT_OF(names); at++) {
        arb_magic_face face = {.name = names[at], .power = "1", .toughness = "1"};
        assert_int_equal(arb_magic_import_add(import, &face, NULL), ARB_OK);
    }
    arb_magic_cards cards;
    arb_magic_board board;
    assert_int_equal(arb_magic_import_finish(import, &cards, NULL), ARB_OK);
    assert_int_equal(arb_magic_board_read(file, strlen(file), &cards, &board, NULL), ARB_OK);
    assert_int_equal(board.sides[ARB_MAGIC_ATTACKING].count, COUNT_OF(names));
    for (size_t at = 0; at < COUNT_OF(names); at++)
        assert_string_equal(board.sides[ARB_MAGIC_ATTACKING].creatures[at].name, names[at]);
    arb_magic_board_free(&board);
    arb_magic_import_free(import);
}

TEST(an_empty_array_of_the_callers_is_not_grown) {
    arb_magic_creature creatures[1];
    arb_magic_share shares[1];
    arb_magic_board board = arb_magic_board_empty();
    board.sides[ARB_MAGIC_ATTACKING].creatures = creatures;
    board.shares = shares;
    assert_int_equal(arb_magic_board_add_text(&board, ARB_MAGIC_ATTACKING, "1/1", NULL, NULL),
                     ARB_USAGE);
    assert_int_equal(
        arb_magic_board_add_text(&board, ARB_MAGIC_DEFENDING, "1/1 assigns 1 to 1", NULL, NULL),
        ARB_USAGE);
}

TEST(options_add_to_a_file_and_replace_its_totals) {
    Harness harness;
    harness_open(&harness);
    harness_put(&harness, "-", text_of(plain));
    const char *answer = harness_ask(&harness, "magic board - -b 3/3 --life 1 --lands Island");
    assert_contains(answer, "Blockers: life 1, poison 2, lands Island, 3 Swamp\n");
    assert_contains(answer, "  3/3  # 2");
    harness_close(&harness);
}

TEST(bad_boards_are_refused_by_cause_and_place) {
    static const char *const cases[][2] = {
        {"", "needs a heading"},
        {"2/2\nAttackers:", "line 1: \"2/2\" comes before a heading"},
        {"Attackers:\n2x 1/1\n\n2/2 flyng", "line 4: attacker 3: unknown attribute"},
        {"Attackers:\nlife 3\nlife 4", "line 3: this player's life is given twice"},
        {"Attackers:\n1/1\nBlokers: life 7", "line 3: unknown heading \"Blokers\""},
        {"Me:\n1/1", "line 1: unknown heading \"Me\""},
        {"Blockers: life 0", "already lost"},
        {"Blockers: poison 10", "already lost"},
        {"Blockers: lands Swmap", "did you mean \"Swamp\"?"},
        {"Attackers:\n1/1\nBlockers:\n1/1 blocks 2", "blocker 1: it blocks attacker 2"},
        {"Attackers:\n1/1 blocks 1", "only a blocker blocks"},
        {"Attackers:\n1/1 assigns 1 to 1", "blocker 1, and there is none"},
        {"Attackers:\n1/1 then assigns 1 to player", "needs double strike"},
        {"Attackers:\n10000x 1/1\n1/1", "at most 10000"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        arb_magic_board board;
        arb_error error;
        assert_int_not_equal(
            arb_magic_board_read(cases[at][0], strlen(cases[at][0]), NULL, &board, &error), ARB_OK);
        assert_contains(error.message, cases[at][1]);
        assert_int_equal(board.sides[ARB_MAGIC_ATTACKING].count, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_as_people_type_them_read_as_the_plain_one),
        cmocka_unit_test(a_shown_board_is_a_board_file),
        cmocka_unit_test(each_creature_keeps_its_own_division),
        cmocka_unit_test(a_name_may_look_like_a_total_a_count_or_a_heading),
        cmocka_unit_test(an_empty_array_of_the_callers_is_not_grown),
        cmocka_unit_test(options_add_to_a_file_and_replace_its_totals),
        cmocka_unit_test(bad_boards_are_refused_by_cause_and_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
