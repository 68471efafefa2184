#include "support/check.h"

#include "core/cells.h"
#include "core/names.h"
#include "core/numbers.h"
#include "core/pair.h"

static arb_status integer(const char *text, int64_t *value) {
    return text_to_integer(text_of(text), "n", -5, INT64_MAX, value, NULL);
}

TEST(integers_never_wrap) {
    int64_t value;
    assert_int_equal(integer("9223372036854775807", &value), ARB_OK);
    assert_int_equal(value, INT64_MAX);
    assert_int_equal(integer(" -5 ", &value), ARB_OK);
    assert_int_equal(value, -5);
    assert_int_equal(integer("-6", &value), ARB_LIMIT);
    assert_int_equal(integer("9223372036854775808", &value), ARB_LIMIT);
    assert_int_equal(integer("18446744073709551617", &value), ARB_LIMIT);
    assert_int_equal(integer("2.5", &value), ARB_SYNTAX);
    assert_int_equal(integer("", &value), ARB_SYNTAX);
}

TEST(a_phrase_never_cuts_a_word) {
    Text text = text_of(" First   STRIKE, trampled");
    assert_true(scan_phrase(&text, "first strike"));
    assert_true(scan_char(&text, ','));
    assert_false(scan_phrase(&text, "trample"));
    assert_true(text_is(text, "trampled"));
}

TEST(a_copy_never_cuts_a_character) {
    char buffer[3];
    assert_false(text_copy(text_of("aé"), buffer, sizeof buffer));
    assert_string_equal(buffer, "a");
}

TEST(messages_are_safe_to_print) {
    Refusal error;
    REFUSAL_SET(&error, ARB_SYNTAX, "bad", "bad {text}", text_of("\033[2J\n\xFF"));
    assert_string_equal(error.message, "bad \"\\x1B[2J\\x0A\\xFF\"");
}

static bool same(const char *one, const char *other) {
    return names_match(text_of(one), text_of(other));
}

TEST(names_fold_as_people_type_them) {
    assert_true(same("Flabébé", "FLABEBE"));
    assert_true(same("Flabe\xCC\x81 be\xCC\x81", "flabebe"));
    assert_true(same("Farfetch’d", "farfetchd"));
    assert_true(same("Æther Lim-Dûl", "aether limdul"));
    assert_true(same("ポリゴン２", "ぽりごん2"));
    assert_true(same("カ\xE3\x82\x99ラカ\xE3\x82\x99ラ", "ガラガラ"));
    assert_true(same("ﾋﾟｶﾁｭｳ", "ピカチュウ"));
    assert_true(same("\xE1\x84\x86\xE1\x85\xA9\xE1\x86\xBC", "몽"));
    assert_true(same("Пикачу", "ПИКАЧУ"));
    assert_false(same("カラカラ", "ガラガラ"));
    assert_false(same("Nidoran♀", "Nidoran♂"));
    assert_false(same("?", "!"));
}

TEST(a_misspelling_gets_the_nearest_name) {
    static const char *const names[] = {"flying", "trample", "reach", NULL};
    Refusal error;
    int index;
    assert_int_equal(name_find(text_of("tramlpe"), names, "word", &index, &error), ARB_UNKNOWN);
    assert_string_equal(error.message, "unknown word \"tramlpe\"; did you mean \"trample\"?");
    assert_int_equal(name_find(text_of("zzz"), names, "word", &index, &error), ARB_UNKNOWN);
    assert_string_equal(error.message, "unknown word \"zzz\"; use flying, trample or reach");
}

static bool is_known(Text text, void *state) {
    (void)state;
    return text_is(text, "a") || text_is(text, "a b") || text_is(text, "b c") || text_is(text, "c");
}

static void assert_parts(const char *line, const char *first, const char *second) {
    Text pair[2];
    assert_int_equal(pair_split(text_of(line), "things", is_known, NULL, pair, NULL), ARB_OK);
    assert_true(text_is(pair[0], first) && text_is(pair[1], second));
}

TEST(a_line_is_parted_only_where_that_is_clear) {
    assert_parts("x, y", "x", "y");
    assert_parts("x y VS. z, w", "x y", "z, w");
    assert_parts("x y\t\tz", "x y", "z");
    assert_parts("a b a", "a b", "a");
    assert_parts("a b, typo", "a b", "typo");
    static const char *const unclear[] = {"a", "a b c", "x y z", "a vs b vs c", "a\tb\tc"};
    for (size_t i = 0; i < COUNT_OF(unclear); i++) {
        Text pair[2], line = text_of(unclear[i]);
        assert_int_equal(pair_split(line, "things", is_known, NULL, pair, NULL), ARB_SYNTAX);
    }
}

static void assert_cells(const char *line, const char *expected) {
    char buffer[64], result[64];
    assert_true(cells_suspected(text_of(line)));
    text_copy(cells_unwrap(text_of(line), buffer), result, sizeof result);
    assert_string_equal(result, expected);
}

TEST(spreadsheet_quoting_is_undone) {
    assert_cells("\"[[1,1,\"\"D\"\"],[2,2]]\"", "[[1,1,\"D\"],[2,2]]");
    assert_cells("\"Mr. Mime\",Machamp,,", "Mr. Mime\tMachamp");
    assert_cells(";;3;6;", "3;6");
    assert_cells("\"\",\"\"", "");
    assert_cells("[\"Ah\",\"Kd\"],", "[\"Ah\",\"Kd\"]");
    assert_cells("\"Name Sticker\" Goblin", "\"Name Sticker\" Goblin");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers_never_wrap),
        cmocka_unit_test(a_phrase_never_cuts_a_word),
        cmocka_unit_test(a_copy_never_cuts_a_character),
        cmocka_unit_test(messages_are_safe_to_print),
        cmocka_unit_test(names_fold_as_people_type_them),
        cmocka_unit_test(a_misspelling_gets_the_nearest_name),
        cmocka_unit_test(a_line_is_parted_only_where_that_is_clear),
        cmocka_unit_test(spreadsheet_quoting_is_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
