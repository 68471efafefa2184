/* The reader of card files through the public API. tests/cases/magic-card-files.txt has the shapes
 * of file that it takes and refuses. */
#include "arbitro/magic.h"
#include "core/json_input/json_scanner.h"
#include "core/unicode.h"
#include "support/ask.h"
#include "support/check.h"

#define ELF_FIELDS "\"name\":\"Elf\",\"type_line\":\"Creature\",\"power\":\"3\",\"toughness\":\"1\""
#define ELF "{" ELF_FIELDS "}"

/* The refusal of a file that comes in chunks of one size, or "" when it has an Elf 3/1. */
static arb_error read_in_chunks(Text file, size_t chunk) {
    arb_error error = {0};
    arb_magic_import *import = arb_magic_import_new();
    arb_magic_card_reader *reader = arb_magic_card_reader_new(import);
    assert_non_null(reader);
    arb_status status = ARB_OK;
    for (; status == ARB_OK && !text_empty(file); file.at += chunk) {
        if (chunk > text_size(file)) chunk = text_size(file);
        status = arb_magic_card_reader_feed(reader, file.at, chunk, &error);
    }
    if (status == ARB_OK) status = arb_magic_card_reader_finish(reader, &error);
    arb_magic_card_reader_free(reader);
    assert_int_equal(status, error.status);
    if (status == ARB_OK) {
        arb_magic_cards cards;
        arb_magic_creature elf;
        assert_int_equal(arb_magic_import_finish(import, &cards, NULL), ARB_OK);
        assert_int_equal(arb_magic_creature_read("Elf", &cards, &elf, NULL), ARB_OK);
        assert_int_equal(elf.power, 3);
    }
    arb_magic_import_free(import);
    return error;
}

static void assert_outcome(Text file, const char *message) {
    size_t least = text_size(file) < 4096 ? 1 : 4093;
    for (size_t chunk = least; chunk < 8 * text_size(file); chunk *= 7)
        assert_string_equal(read_in_chunks(file, chunk).message, message);
}

static void assert_repeated(const char *start, const char *part, size_t times, const char *end,
                            const char *message) {
    Out file = {0};
    out_string(&file, start);
    out_repeat(&file, part, times);
    out_string(&file, end);
    assert_outcome(out_contents(&file), message);
    out_free(&file);
}

TEST(a_fault_has_its_line_whatever_ends_the_lines) {
    assert_repeated("[", ELF ",\n", 9, "]",
                    "line 10: byte 605: expected a card of Scryfall's or MTGJSON's, not \"]\"");
    assert_repeated("[", ELF ",\r", 9, "{x}]", "line 10: byte 606: expected a key, not \"x}]\"");
    assert_repeated("[", ELF ",\r\n", 9, "{x}]", "line 10: byte 615: expected a key, not \"x}]\"");
}

TEST(utf16_is_read_with_its_pairs_and_refused_with_half_of_one) {
    static const uint16_t text[] = u"\uFEFF{\"artist\":\"\U0001F600\"," ELF_FIELDS "}";
    char bytes[sizeof text];
    for (size_t high = 0; high < 2; high++) {
        for (size_t at = 0; at < COUNT_OF(text); at++) {
            bytes[2 * at + high] = (char)(text[at] >> 8);
            bytes[2 * at + 1 - high] = (char)(text[at] & 0xFF);
        }
        Text file = {bytes, bytes + sizeof bytes - 2};
        assert_outcome(file, "");
        bytes[2 * 13 + high] = 'x';
        assert_outcome(file, "byte 14: this string is not UTF-8 text; save the file as UTF-8");
    }
}

TEST(a_string_holds_just_the_characters_that_other_text_may) {
    static const char thirds[] = "\x7F\x80\xBF\xC0";
    for (unsigned pair = 0x8000; pair <= 0xFFFF; pair++) {
        for (const char *third = thirds; *third; third++) {
            char bytes[] = {(char)(pair >> 8), (char)pair, *third, (char)0x80};
            Text twin = {bytes, bytes + sizeof bytes}, text = twin;
            bool sound = scan_character(&twin) != NOT_A_CHARACTER;
            assert_int_equal(json_pass_characters(&text, bytes + 1),
                             sound ? STRING_SOUND : STRING_NOT_UTF8);
            assert_ptr_equal(text.at, twin.at);
        }
    }
}

TEST(a_string_that_is_not_read_may_have_any_length_and_is_still_checked) {
    static const char unit[] = "\\\"\\u00e9\\\\😀";
    size_t times = JSON_TOKEN_LIMIT / strlen(unit) + 9;
    /* The limit falls on each byte of the unit in turn. */
    for (size_t shift = 0; shift < strlen(unit); shift++) {
        Out start = {0};
        out_string(&start, "{\"art\":\"");
        out_repeat(&start, "x", shift);
        out_char(&start, 0);
        assert_repeated(start.bytes, unit, times, "\"," ELF_FIELDS "}", "");
        out_free(&start);
    }
    assert_repeated("{\"", unit, 3 * times, "\":1," ELF_FIELDS "}", "");
    assert_repeated("{\"art\":\"", unit, times, "\\x\"," ELF_FIELDS "}",
                    "byte 8: a backslash in this string starts none of JSON's escapes");
    assert_repeated("{\"art\":\"", "x", JSON_TOKEN_LIMIT, "\\u00",
                    "the file is cut off after byte 1048588; download it again");
}

TEST(each_limit_holds_at_its_edge) {
    static const char too_long[] = "byte 9: a value is longer than 1048576 bytes";
    assert_repeated("{\"type\":\"", "x", JSON_TOKEN_LIMIT - 2, "\"," ELF_FIELDS "}", "");
    assert_repeated("{\"type\":\"", "x", JSON_TOKEN_LIMIT - 1, "\"," ELF_FIELDS "}", too_long);
    assert_repeated("{\"cost\":", "1", JSON_TOKEN_LIMIT - 1, "," ELF_FIELDS "}", "");
    assert_repeated("{\"cost\":", "1", JSON_TOKEN_LIMIT, "," ELF_FIELDS "}", too_long);
    assert_repeated("{\"card_faces\":[", ELF ",", 40000, "{}]}", "");
    assert_repeated("{\"card_faces\":[", ELF ",", 50000, "{}]}",
                    "byte 15: a value is longer than 1048576 bytes");
    assert_repeated("{\"art\":", "[", JSON_DEPTH_LIMIT - 1, "",
                    "the file is cut off after byte 1048582; download it again");
    assert_repeated("{\"art\":", "[", JSON_DEPTH_LIMIT, "",
                    "byte 1048583: values are nested more than 1048576 deep");
    assert_repeated("{" ELF_FIELDS ",\"text\":\"", "\\u0078", 16 << 10, "\"}", "");
    assert_repeated("{" ELF_FIELDS ",\"text\":\"x", "\\u0078", 16 << 10, "\"}",
                    "a part of \"Elf\" has more than 16384 bytes");
}

TEST(a_reader_checks_its_arguments_and_takes_nothing_after_a_refusal_or_the_end) {
    assert_null(arb_magic_card_reader_new(NULL));
    assert_int_equal(arb_magic_card_reader_feed(NULL, "", 0, NULL), ARB_USAGE);
    assert_int_equal(arb_magic_card_reader_finish(NULL, NULL), ARB_USAGE);
    arb_magic_card_reader_free(NULL);

    arb_magic_import *import = arb_magic_import_new();
    arb_magic_card_reader *reader = arb_magic_card_reader_new(import);
    assert_int_equal(arb_magic_card_reader_feed(reader, NULL, 1, NULL), ARB_USAGE);
    assert_int_equal(arb_magic_card_reader_feed(reader, NULL, 0, NULL), ARB_OK);
    assert_int_equal(arb_magic_card_reader_finish(reader, NULL), ARB_OK);
    assert_int_equal(arb_magic_card_reader_feed(reader, "[]", 2, NULL), ARB_USAGE);
    arb_magic_card_reader_free(reader);

    static const char zeros[4096];
    reader = arb_magic_card_reader_new(import);
    assert_int_equal(arb_magic_card_reader_feed(reader, zeros, sizeof zeros, NULL), ARB_SYNTAX);
    assert_int_equal(arb_magic_card_reader_finish(reader, NULL), ARB_USAGE);
    arb_magic_card_reader_free(reader);
    arb_magic_import_free(import);
}

TEST(a_reader_adds_nothing_to_a_finished_import) {
    static const char card[] = "{\"name\":\"Elf\",\"type_line\":\"Creature\"}\n";
    arb_magic_import *import = arb_magic_import_new();
    arb_magic_cards cards;
    assert_int_equal(arb_magic_import_finish(import, &cards, NULL), ARB_OK);
    arb_magic_card_reader *reader = arb_magic_card_reader_new(import);
    arb_status status = arb_magic_card_reader_feed(reader, card, strlen(card), NULL);
    assert_int_equal(status ? status : arb_magic_card_reader_finish(reader, NULL), ARB_USAGE);
    arb_magic_card_reader_free(reader);
    arb_magic_import_free(import);
}

TEST(a_host_that_can_only_read_files_reads_plain_card_files) {
    Harness harness;
    harness_open(&harness);
    harness.read_size = 1;
    harness_put(&harness, "plain", text_of(ELF));
    harness_put(&harness, "packed", text_of("\37\213\10 and so on"));
    assert_contains(harness_ask(&harness, "magic card elf --cards plain"), "Elf 3/1");
    assert_string_equal(harness_ask(&harness, "magic card elf --cards packed"),
                        "arbitro: packed: this is a gzip file; unpack it\n");
    assert_contains(harness_ask(&harness, "magic card elf --cards absent"), "no such file");
    harness.host.open = NULL;
    assert_contains(harness_ask(&harness, "magic card elf --cards plain"), "cannot be read here");
    harness_close(&harness);
}

static bool lacks_pages(const char *file) {
    arb_magic_import *import = arb_magic_import_new();
    arb_magic_card_reader *reader = arb_magic_card_reader_new(import);
    assert_int_equal(arb_magic_card_reader_feed(reader, file, strlen(file), NULL), ARB_OK);
    assert_int_equal(arb_magic_card_reader_finish(reader, NULL), ARB_OK);
    bool lacks = arb_magic_card_reader_lacks_pages(reader);
    arb_magic_card_reader_free(reader);
    arb_magic_import_free(import);
    return lacks;
}

#define PAGE(total, more) "{\"total_cards\":" #total ",\"has_more\":" #more ",\"data\":[" ELF "]}"

TEST(a_reader_says_when_a_search_has_more_pages) {
    assert_true(lacks_pages("{\"has_more\":true,\"data\":[" ELF "]}"));
    assert_false(lacks_pages("{\"has_more\":false,\"data\":[" ELF "]}"));
    assert_false(lacks_pages("[" ELF "]"));
    assert_false(lacks_pages(PAGE(2, true) PAGE(2, false) PAGE(1, false) "[" ELF "]"));
    assert_true(lacks_pages(PAGE(2, true) PAGE(1, false)));
    assert_true(lacks_pages(PAGE(2, false) PAGE(2, false)));
    assert_false(arb_magic_card_reader_lacks_pages(NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_has_its_line_whatever_ends_the_lines),
        cmocka_unit_test(a_reader_says_when_a_search_has_more_pages),
        cmocka_unit_test(utf16_is_read_with_its_pairs_and_refused_with_half_of_one),
        cmocka_unit_test(a_string_holds_just_the_characters_that_other_text_may),
        cmocka_unit_test(a_string_that_is_not_read_may_have_any_length_and_is_still_checked),
        cmocka_unit_test(each_limit_holds_at_its_edge),
        cmocka_unit_test(
            a_reader_checks_its_arguments_and_takes_nothing_after_a_refusal_or_the_end),
        cmocka_unit_test(a_reader_adds_nothing_to_a_finished_import),
        cmocka_unit_test(a_host_that_can_only_read_files_reads_plain_card_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
