#include "support/check.h"

#include "core/refusal.h"

static const NamedValue *value_of(const NamedValues *values, const char *name, NamedKind kind) {
    const NamedValue *value = named_find(values, text_of(name));
    assert_non_null(value);
    assert_int_equal(value->kind, kind);
    return value;
}

static int64_t number_of(const NamedValues *values, const char *name) {
    return value_of(values, name, NAMED_NUMBER)->number;
}

static const char *string_of(const NamedValues *values, const char *name) {
    return named_string(values, value_of(values, name, NAMED_STRING), 0);
}

TEST(each_hole_names_its_value) {
    static const char *const suits[] = {"cups", "coins", "swords", NULL};
    Refusal error;
    REFUSAL_SET(&error, ARB_LIMIT, "a-code",
                "{who} has {count} card{s}, {more} more card{s} and {text}", "Anna", 1, -2,
                text_of("a \"b\""));
    REFUSAL_APPEND(&error, "; use {suits}", suits);
    assert_string_equal(
        error.message, "Anna has 1 card, -2 more cards and \"a \"b\"\"; use cups, coins or swords");
    assert_string_equal(error.code, "a-code");
    assert_int_equal(error.arguments.count, 5);
    assert_string_equal(string_of(&error.arguments, "who"), "Anna");
    assert_int_equal(number_of(&error.arguments, "more"), -2);
    assert_string_equal(string_of(&error.arguments, "text"), "a \"b\"");
    const NamedValue *list = value_of(&error.arguments, "suits", NAMED_LIST);
    assert_int_equal(list->string_count, 3);
    assert_string_equal(named_string(&error.arguments, list, 2), "swords");
}

TEST(a_users_text_is_safe_and_is_no_wording) {
    Refusal error;
    REFUSAL_SET(&error, ARB_SYNTAX, "a-code", "bad {text}", text_of("{s}%s\033\xFF"));
    assert_string_equal(error.message, "bad \"{s}%s\\x1B\\xFF\"");
    assert_string_equal(string_of(&error.arguments, "text"), "{s}%s\\x1B\\xFF");
}

TEST(places_nest_and_the_nearest_is_kept) {
    Refusal error;
    REFUSAL_SET(&error, ARB_SYNTAX, "a-code", "no");
    refusal_in(&error, "line", 3);
    refusal_in_file(&error, "team.txt");
    refusal_in_option(&error, "against");
    refusal_mark_option(&error, "pool");
    assert_string_equal(error.message, "--against: team.txt: line 3: no");
    assert_int_equal(number_of(&error.place, "line"), 3);
    assert_string_equal(string_of(&error.place, "file"), "team.txt");
    assert_string_equal(string_of(&error.place, "option"), "--against");

    REFUSAL_SET(&error, ARB_SYNTAX, "another", "again: {before}", error.message);
    assert_string_equal(error.message, "again: --against: team.txt: line 3: no");
    assert_int_equal(error.place.count, 0);
}

TEST(long_values_are_cut_and_crowd_out_none) {
    static const char *const names[NAMED_LIMIT] = {"a", "b", "c", "d", "e", "f", "g", "h"};
    char lengthy[3000] = {0};
    for (size_t i = 0; i + 2 < sizeof lengthy; i += 2) memcpy(lengthy + i, "é", sizeof "é");
    Refusal error;
    REFUSAL_SET(&error, ARB_IO, "a-code", "{text} {one} {two} {count}", text_of(lengthy), lengthy,
                lengthy, 7);
    assert_true(strlen(string_of(&error.arguments, "text")) < QUOTATION_SIZE);
    assert_contains(string_of(&error.arguments, "two"), "é...");
    assert_int_equal(number_of(&error.arguments, "count"), 7);
    assert_string_equal(error.message + strlen(error.message) - strlen("é..."), "é...");
    for (size_t i = 0; i < NAMED_LIMIT; i++) refusal_mark_word(&error, names[i], lengthy);
    for (size_t i = 0; i < NAMED_LIMIT; i++)
        assert_contains(string_of(&error.place, names[i]), "...");
}

TEST(only_a_failure_is_exported) {
    Refusal refusal;
    arb_error error = {ARB_IO, "as it was"};
    assert_int_equal(REFUSE_MEMORY(&refusal), ARB_LIMIT);
    assert_int_equal(refusal_export(ARB_OK, &refusal, &error), ARB_OK);
    assert_string_equal(error.message, "as it was");
    assert_int_equal(refusal_export(ARB_LIMIT, &refusal, NULL), ARB_LIMIT);
    assert_int_equal(refusal_export(ARB_LIMIT, &refusal, &error), ARB_LIMIT);
    assert_int_equal(error.status, ARB_LIMIT);
    assert_string_equal(error.message, "out of memory");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hole_names_its_value),
        cmocka_unit_test(a_users_text_is_safe_and_is_no_wording),
        cmocka_unit_test(places_nest_and_the_nearest_is_kept),
        cmocka_unit_test(long_values_are_cut_and_crowd_out_none),
        cmocka_unit_test(only_a_failure_is_exported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
