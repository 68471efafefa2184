#include "support/check.h"

#include "cli/terminal.h"
#include "commands/grid.h"
#include "core/json.h"

static void assert_printed(Out *out, const char *expected) {
    out_char(out, 0);
    assert_string_equal(out->bytes, expected);
    out_free(out);
}

TEST(fractions_are_exact_or_rounded) {
    static const int64_t fractions[][2] = {{5, 8}, {16, 8}, {-1, 4},
                                           {2, 3}, {0, 7},  {INT64_MIN, 1}};
    Out out = {0};
    for (size_t i = 0; i < COUNT_OF(fractions); i++) {
        out_fraction(&out, fractions[i][0], fractions[i][1]);
        out_char(&out, ' ');
    }
    assert_printed(&out, "0.625 2 -0.25 0.666666667 0 -9223372036854775808 ");
    out_fixed(&out, 9996, 100, 1);
    out_fixed(&out, -1, 1000, 1);
    assert_printed(&out, "100.00.0");
}

TEST(json_nests_and_escapes) {
    Out out = {0};
    Json json = {.out = &out};
    json_open_object(&json, NULL);
    json_open_array(&json, "a");
    json_add_string(&json, NULL, "é\"\\\n\033\xFF");
    json_add_string(&json, NULL, NULL);
    json_close(&json);
    json_add_bool(&json, "b", true);
    json_close(&json);
    assert_printed(&out, "{\"a\":[\"é\\\"\\\\\\n\\u001b\\ufffd\",null],\"b\":true}\n");
}

static Grid grid_of(const char *first, const char *second) {
    Grid grid = {0};
    grid_text(&grid, "name");
    grid_text(&grid, "n");
    grid_end_row(&grid);
    grid_text(&grid, first);
    grid_integer(&grid, -10);
    grid_end_row(&grid);
    grid_text(&grid, second);
    grid_integer(&grid, 5);
    return grid;
}

TEST(columns_line_up_with_wide_characters) {
    Out out = {0};
    Grid grid = grid_of("ピカチュウ", "a\033");
    grid_print(&grid, &(arb_host){.character_width = terminal_character_width}, &out);
    assert_printed(&out, "name          n\n"
                         "ピカチュウ  -10\n"
                         "a\\x1B         5\n");
}

TEST(text_in_csv_is_never_a_formula) {
    Out out = {0};
    Grid grid = grid_of("=1+1", " @a,\"b\"");
    grid_print_csv(&grid, &out);
    assert_printed(&out, "name,n\n'=1+1,-10\n\"' @a,\"\"b\"\"\",5\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fractions_are_exact_or_rounded),
        cmocka_unit_test(json_nests_and_escapes),
        cmocka_unit_test(columns_line_up_with_wide_characters),
        cmocka_unit_test(text_in_csv_is_never_a_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
