#include "arbitro/classic.h"
#include "magic/api/convert.h"
#include "magic/golf.h"
#include "magic/notation/brackets.h"
#include "support/ask.h"
#include "support/check.h"

#include <stdio.h>

/* The twin: the two damage steps, played out. */
static arb_magic_outcome duel_by_the_book(Fighter first, Fighter second) {
    Fighter pair[2] = {first, second};
    bool dead[2] = {false, false};
    for (int step = 0; step < 2; step++) {
        bool was_dead[2] = {dead[0], dead[1]};
        for (int side = 0; side < 2; side++) {
            Fighter source = pair[side], target = pair[1 - side];
            if (was_dead[side] || (source.abilities & ABILITY_F ? 0 : 1) != step) continue;
            if (source.power == 0 || target.abilities & ABILITY_I) continue;
            if (source.power >= target.toughness || source.abilities & ABILITY_D)
                dead[1 - side] = true;
        }
    }
    return (arb_magic_outcome)(dead[0] + 2 * dead[1]);
}

static const int32_t sizes[] = {0, 1, 2, 3, 4, INT32_MAX - 1, INT32_MAX};
enum { SIZES = COUNT_OF(sizes), FIGHTERS = 8 * SIZES * (SIZES - 1) };

static Fighter fighter_number(unsigned n) {
    return (Fighter){sizes[n / 8 % SIZES], sizes[1 + n / 8 / SIZES], n % 8};
}

TEST(the_closed_form_the_library_and_the_golfed_function_agree_with_the_book) {
    for (unsigned n = 0; n < FIGHTERS * FIGHTERS; n++) {
        Fighter a = fighter_number(n / FIGHTERS), b = fighter_number(n % FIGHTERS);
        Permanent pair[2] = {fighter_to_creature(a), fighter_to_creature(b)};
        arb_magic_creature first = creature_export(&pair[0]), second = creature_export(&pair[1]);
        arb_magic_outcome outcome;
        assert_int_equal(arb_magic_duel(&first, &second, &outcome, NULL), ARB_OK);
        assert_int_equal(outcome, duel_by_the_book(a, b));
        assert_int_equal(outcome, fighters_duel(a, b));
        assert_int_equal(outcome, f(a.power, a.toughness, (int)a.abilities, b.power, b.toughness,
                                    (int)b.abilities));
    }
}

TEST(the_golfed_function_is_as_long_as_it_says) {
    FILE *file = fopen(PROJECT_FOLDER "/examples/golf.c", "r");
    char first[200], last[200], claim[40];
    assert_non_null(file);
    assert_non_null(fgets(first, sizeof first, file));
    while (fgets(last, sizeof last, file)) continue;
    fclose(file);
    snprintf(claim, sizeof claim, " %zu bytes", strcspn(last, "\r\n"));
    assert_contains(first, claim);
}

static unsigned abilities_of(const char *spelling) {
    char line[64];
    Fighter fighters[2];
    snprintf(line, sizeof line, "[[1,2],[3,4,%s]]", spelling);
    assert_int_equal(brackets_read(text_of(line), fighters, NULL), ARB_OK);
    return fighters[1].abilities;
}

TEST(abilities_have_every_spelling) {
    static const char *const spellings[8][3] = {
        {"0", "000", "00"}, {"1", "001", "d"},  {"2", "010", "F"},   {"3", "11", "FD"},
        {"4", "100", "I"},  {"5", "101", "dI"}, {"6", "110", "I F"}, {"7", "0111", "IfD"}};
    static const char *const quotes[] = {"", "\"", "'"};
    for (unsigned n = 0; n < 8 * 3 * 3; n++) {
        char quoted[20];
        snprintf(quoted, sizeof quoted, " %s%s%s ", quotes[n % 3], spellings[n / 9][n / 3 % 3],
                 quotes[n % 3]);
        assert_int_equal(abilities_of(quoted), n / 9);
    }
    assert_int_equal(abilities_of("\"\""), 0);
}

TEST(bad_brackets_are_refused_by_cause_and_place) {
    static const struct {
        const char *text;
        arb_status status;
        const char *message;
    } cases[] = {
        {"", ARB_SYNTAX, "column 1: expected \"[\""},
        {"[[2,0],[1,1]]", ARB_ILLEGAL, "column 5: toughness must be 1 or more"},
        {"[[-1,1],[1,1]]", ARB_ILLEGAL, "column 3: power must be 0 or more"},
        {"[[2.5,2],[1,1]]", ARB_SYNTAX, "2.5"},
        {"[[1e3,2],[1,1]]", ARB_SYNTAX, "1e3"},
        {"[[2147483648,2],[1,1]]", ARB_LIMIT, "power"},
        {"[[4294967297,2],[1,1]]", ARB_LIMIT, "power"},
        {"[[2,2,8],[1,1]]", ARB_UNKNOWN, "\"8\""},
        {"[[2,2,12],[1,1]]", ARB_UNKNOWN, "\"12\""},
        {"[[2,2,1000],[1,1]]", ARB_UNKNOWN, "\"1000\""},
        {"[[2,2,100000000000000000000000000000001],[1,1]]", ARB_UNKNOWN, "abilities"},
        {"[[2,2,1 1],[1,1]]", ARB_UNKNOWN, "\"1 1\""},
        {"[[2,2,\"D1\"],[1,1]]", ARB_UNKNOWN, "\"D1\""},
        {"[[2,2,\"DX\"],[1,1]]", ARB_UNKNOWN, "\"DX\""},
        {"[[2,2,\"D],[1,1]]", ARB_SYNTAX, "a closing quote"},
        {"[[2,2,],[1,1]]", ARB_SYNTAX, "expected abilities"},
        {"[[2,2,1,1],[1,1]]", ARB_SYNTAX, "column 8: expected \"]\""},
        {"[[2],[1,1]]", ARB_SYNTAX, "toughness"},
        {"[[2,2]]", ARB_SYNTAX, "a second creature"},
        {"[[2,2],[1,1],[3,3]]", ARB_SYNTAX, "after two creatures"},
        {"[[2,2],[1,1]", ARB_SYNTAX, "not the end"},
        {"[[2,2],[1,1]] x", ARB_SYNTAX, "column 15"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        arb_magic_creature first, second;
        arb_error error;
        assert_int_equal(arb_magic_duel_read(cases[at].text, &first, &second, &error),
                         cases[at].status);
        assert_contains(error.message, cases[at].message);
    }
}

TEST(the_classic_function_takes_text_as_it_comes) {
    assert_string_equal(mtg_combat("[[2,2], [1,1]]"), "2nd Dies");
    assert_string_equal(mtg_combat("\uFEFF [ [2 ,2] ,\u00A0[1, 1, “DF”] ] # note\r\n"), "1st Dies");
    assert_null(mtg_combat("[[2,2]]"));
    assert_null(mtg_combat(NULL));
}

TEST(a_stream_takes_every_form_and_goes_on_after_a_bad_line) {
    Harness harness;
    harness_open(&harness);
    harness_put(&harness, "-",
                text_of("[[2,2],[1,1]]\n# comment\n\n2/2 vs 1/1 DF # why\n2/2\t2/2\n0/1 D, 0/1\n"
                        "1/1 deathtouch, first strike 9/9\n[[2,0],[1,1]]\n[2,2] vs [3,3]\n"
                        "\"[[2,2],[1,1,\"\"DF\"\"]]\",,\nHill Giant, Grizzly Bears"));
    assert_string_equal(harness_ask(&harness, "magic duel -"),
                        "2nd Dies\n1st Dies\nBoth Die\nNeither Die\n2nd Dies\n"
                        "error in line 8 (illegal)\n1st Dies\n1st Dies\n2nd Dies\n");
    assert_int_equal(harness.status, ARB_ILLEGAL);
    harness_close(&harness);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_closed_form_the_library_and_the_golfed_function_agree_with_the_book),
        cmocka_unit_test(the_golfed_function_is_as_long_as_it_says),
        cmocka_unit_test(abilities_have_every_spelling),
        cmocka_unit_test(bad_brackets_are_refused_by_cause_and_place),
        cmocka_unit_test(the_classic_function_takes_text_as_it_comes),
        cmocka_unit_test(a_stream_takes_every_form_and_goes_on_after_a_bad_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
