#include "support/check.h"

#include "core/lines.h"
#include "core/out.h"
#include "core/random.h"

#define BYTES(literal) ((Text){(literal), &(literal)[sizeof(literal) - 1]})

typedef struct {
    Text rest;
    size_t step;
} Drip;

static arb_status drip(void *data, char *bytes, size_t capacity, size_t *size, Refusal *error) {
    (void)error;
    Drip *source = data;
    *size = text_size(source->rest) < source->step ? text_size(source->rest) : source->step;
    if (*size > capacity) *size = capacity;
    memcpy(bytes, source->rest.at, *size);
    source->rest.at += *size;
    return ARB_OK;
}

/* Each line followed by a bar, with a bad line as its kind. */
static Out read_all(Text bytes, size_t step) {
    Drip source = {bytes, step};
    Lines *lines = lines_new(drip, &source);
    Out out = {0};
    Line line;
    for (uint64_t number = 1; lines_next(lines, &line, NULL); number++) {
        assert_int_equal(line.number, number);
        if (line.status != ARB_OK) line.text = text_of(arb_status_name(line.status));
        out_bytes(&out, line.text.at, text_size(line.text));
        out_char(&out, '|');
    }
    assert_int_equal(line.status, ARB_OK);
    out_char(&out, 0);
    lines_free(lines);
    return out;
}

static void assert_lines(Text bytes, const char *expected) {
    static const size_t steps[] = {1, 2, 3, 7, SIZE_MAX};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        Out out = read_all(bytes, steps[i]);
        assert_string_equal(out.bytes, expected);
        out_free(&out);
    }
}

TEST(every_line_ending_gives_the_same_lines) {
    assert_lines(BYTES("a\n\nb\n"), "a||b|");
    assert_lines(BYTES("a\r\n\r\nb\r\n"), "a||b|");
    assert_lines(BYTES("a\r\rb"), "a||b|");
    assert_lines(BYTES("a"), "a|");
    assert_lines(BYTES(""), "");
}

TEST(utf16_reads_as_utf8) {
    assert_lines(BYTES("\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\x00\xDE"), "é|😀|");
    assert_lines(BYTES("\xFE\xFF\0\xE9\0\n\xD8\x3D\xDE\x00"), "é|😀|");
    assert_lines(BYTES("a\0\n\0b\0"), "a|b|");
    assert_lines(BYTES("\0a\0\n\0b"), "a|b|");
}

TEST(word_processor_marks_are_undone) {
    assert_lines(BYTES("\xEF\xBB\xBF “a”\xC2\xA0’\xE2\x80\x8B \t\n３ ♥\xEF\xB8\x8F"),
                 "\"a\" '|3 ♥|");
}

TEST(a_broken_line_is_refused_alone) {
    assert_lines(BYTES("ab\n\xE9\nb\0c\n\xC0\x80\n\xED\xA0\x80\nd"),
                 "ab|syntax|syntax|syntax|syntax|d|");
    assert_lines(BYTES("\xFF\xFEx\0\n\0\x3D\xD8y\0\n\0z"), "x|syntax|syntax|");
}

TEST(a_long_line_is_refused_and_the_next_is_read) {
    for (size_t size = LINE_LIMIT; size <= 3 * (size_t)LINE_LIMIT;
         size += size == LINE_LIMIT ? 1 : LINE_LIMIT) {
        Out file = {0};
        out_repeat(&file, " ", size);
        out_string(&file, "\nnext");
        Out out = read_all(out_contents(&file), SIZE_MAX);
        assert_string_equal(out.bytes, size == LINE_LIMIT ? "|next|" : "limit|next|");
        out_free(&out);
        out_free(&file);
    }
}

TEST(the_size_of_reads_changes_nothing) {
    static const char *const pieces[] = {"a", "bc ", "\n", "\r", "\r\n", "é", "\xC2\xA0", "\xFF"};
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        Out file = {0};
        for (int i = 0; i < 60; i++) out_string(&file, pieces[random_below(&random, 8)]);
        Out whole = read_all(out_contents(&file), SIZE_MAX);
        assert_lines(out_contents(&file), whole.bytes);
        out_free(&whole);
        out_free(&file);
    }
}

static arb_status refuse_b(const Line *line, void *state, Refusal *error) {
    (void)state;
    return text_is(line->text, "b") ? REFUSE(error, ARB_ILLEGAL, "no-b", "no b") : ARB_OK;
}

TEST(a_fault_names_its_line) {
    Refusal error;
    assert_int_equal(lines_each_in(text_of("a\n\nb\n"), refuse_b, NULL, &error), ARB_ILLEGAL);
    assert_string_equal(error.message, "line 3: no b");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_ending_gives_the_same_lines),
        cmocka_unit_test(utf16_reads_as_utf8),
        cmocka_unit_test(word_processor_marks_are_undone),
        cmocka_unit_test(a_broken_line_is_refused_alone),
        cmocka_unit_test(a_long_line_is_refused_and_the_next_is_read),
        cmocka_unit_test(the_size_of_reads_changes_nothing),
        cmocka_unit_test(a_fault_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
