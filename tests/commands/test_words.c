#include "support/check.h"

#include "commands/words.h"

typedef arb_status Split(Words *words, Text line, Refusal *error);

/* `expected` is the words with a bar after each, or the refusal. */
static void assert_split(Split *split, const char *line, const char *expected) {
    Words words = {0};
    Out joined = {0};
    Refusal error;
    if (split(&words, text_of(line), &error) == ARB_OK) {
        for (const char **word = words.list; *word; word++) out_format(&joined, "%s|", *word);
    } else {
        out_string(&joined, error.message);
    }
    out_char(&joined, 0);
    assert_string_equal(joined.bytes, expected);
    out_free(&joined);
    words_free(&words);
}

TEST(a_shell_line_keeps_its_quoting) {
    assert_split(words_from_shell, " a  'b c'\t\"d \\\"e\\\" \\n\" f\\ g ''",
                 "a|b c|d \"e\" \\n|f g||");
    assert_split(words_from_shell, "duel Farfetch'd #25 # why", "duel|Farfetch'd|#25|");
    assert_split(words_from_shell, "$HOME `date` *", "$HOME|`date`|*|");
    assert_split(words_from_shell, "# nothing", "");
    assert_split(words_from_shell, "a 'b", "expected a closing quote at column 5");
}

TEST(a_json_line_takes_strings_and_numbers) {
    assert_split(words_from_json, "[\"a b\", 3,-1, \"\"]", "a b|3|-1||");
    assert_split(words_from_json, "[\"\\u00e9\\ud83c\\udca1\\t\\/\"]", "é🂡\t/|");
    assert_split(words_from_json, "[]", "");
}

TEST(a_broken_json_line_names_the_column) {
    assert_split(words_from_json, "[\"a\" \"b\"]", "expected a comma or ] at column 6");
    assert_split(words_from_json, "[null]", "expected a word in double quotes at column 2");
    assert_split(words_from_json, "[\"a\"] x", "expected the end of the line at column 7");
    assert_split(words_from_json, "[\"\\u0000\"]", "expected a character's escape at column 9");
    assert_split(words_from_json, "[\"a", "expected a closing quote at column 4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shell_line_keeps_its_quoting),
        cmocka_unit_test(a_json_line_takes_strings_and_numbers),
        cmocka_unit_test(a_broken_json_line_names_the_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
