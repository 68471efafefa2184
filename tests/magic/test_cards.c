#include "cli/card_file.h"
#include "cli/disk.h"
#include "commands/files.h"
#include "commands/magic/card_source.h"
#include "support/ask.h"
#include "support/check.h"

#define ZLIB_CONST
#include <zlib.h>

#define INDEX "data/" CARD_INDEX_FILE
#define STATS(name, power) "\"name\":\"" name "\",\"power\":\"" power "\",\"toughness\":\"1\""
#define CARD(name, power) "{" STATS(name, power) ",\"type_line\":\"Creature — Elf\"}"
#define ELF                                                                                        \
    "{\"cmc\":1.0,\"prices\":{\"name\":\"}\\\"]\\\\\"},\"reserved\":false," STATS(                 \
        "Test Elf", "3") ",\"type_line\":\"Creature \\u2014 "                                      \
                         "Elf\",\"colors\":[\"G\"],\"oracle_text\":\"Reach\"}"
#define ATOMIC                                                                                     \
    "{\"meta\":{\"version\":\"5\"},\"data\":{\"Test Elf // Spell\":[{\"faceName\":\"Test "         \
    "Elf\"," STATS("Test Elf // Spell",                                                            \
                   "3") ",\"foreignData\":[{\"name\":\"Elfe\",\"text\":\"Flying\",\"type\":\"x\"}" \
                        "],\"type\":\"Creature — Elf\",\"colors\":[\"G\"],\"text\":\"Reach\"}]}}"

static const char elf_shown[] = "Test Elf 3/1 reach\nCreature — Elf; green; worth 5\n";

static void open_harness(Harness *harness) {
    harness_open(harness);
    harness->host.read_cards = card_file_read;
}

static const char *import(Harness *harness, Text file) {
    harness_put(harness, "cards", file);
    return harness_ask(harness, "magic cards import cards");
}

static void append_gzip(Out *out, Text text) {
    enum { ROOM = 2000 };
    assert_true(out_make_room(out, ROOM));
    z_stream stream = {.next_in = (const Bytef *)text.at,
                       .avail_in = (uInt)text_size(text),
                       .next_out = (Bytef *)out->bytes + out->size,
                       .avail_out = ROOM};
    assert_int_equal(deflateInit2(&stream, 6, Z_DEFLATED, 16 + MAX_WBITS, 8, 0), Z_OK);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    out->size += stream.total_out;
    deflateEnd(&stream);
}

TEST(every_shape_of_file_gives_the_same_card_however_it_is_packed_and_read) {
    static const char *const files[] = {
        ELF,
        "\uFEFF[\r\n" CARD("Other", "1") ",\r\n" ELF "\r\n]\r\n",
        ELF "\n" CARD("Other", "1") "\n" ELF "\n",
        "{\"object\":\"list\",\"data\":[" ELF "],\"has_more\":false}",
        "{\"name\":\"Test Elf // Spell\",\"colors\":[\"G\"],\"card_faces\":[{" STATS(
            "Test Elf", "3") ",\"type_line\":\"Creature — "
                             "Elf\",\"oracle_text\":\"Reach\"},{\"name\":\"Spell\",\"type_line\":"
                             "\"Instant\",\"oracle_text\":\"Flying\"}]}",
        ATOMIC,
    };
    for (size_t round = 0; round < 4 * COUNT_OF(files); round++) {
        Text file = text_of(files[round / 4]);
        Out packed = {0};
        append_gzip(&packed, (Text){file.at, file.at + 20});
        append_gzip(&packed, (Text){file.at + 20, file.end});
        Harness harness;
        open_harness(&harness);
        harness.read_size = round % 2;
        assert_contains(import(&harness, round & 2 ? out_contents(&packed) : file), "Imported");
        assert_string_equal(harness_ask(&harness, "magic card test elf"), elf_shown);
        harness_close(&harness);
        out_free(&packed);
    }
}

TEST(a_file_cut_off_anywhere_leaves_the_old_index_whole) {
    Out packed = {0};
    append_gzip(&packed, text_of(ELF "\n"));
    Text files[] = {text_of("[" ELF "," ELF "]"), text_of(ATOMIC), out_contents(&packed)};
    Harness harness;
    open_harness(&harness);
    import(&harness, text_of(CARD("Old Elf", "7")));
    for (size_t at = 0; at < COUNT_OF(files); at++) {
        for (Text cut = files[at]; cut.end-- > cut.at + 4;)
            assert_contains(import(&harness, cut), "cut off");
    }
    assert_contains(harness_ask(&harness, "magic card old elf"), "7/1");
    harness_close(&harness);
    out_free(&packed);
}

TEST(wrong_files_are_refused_by_their_cause) {
    static const char *const cases[][2] = {
        {"", "no creature cards"},
        {"{\"object\":\"bulk_data\",\"name\":\"Oracle Cards\",\"type\":\"oracle_cards\"}",
         "no creature cards"},
        {"<!DOCTYPE html>", "cards: byte 1: expected a card"},
        {"PK\3\4....", "zip file"},
        {"\37\213 is not enough to be gzip", "damaged"},
        {"[" ELF " " ELF "]", "expected a comma"},
        {"{\"data\":{\"DMU\":{\"cards\":[]}}}", "no creature cards"},
        {"{\"name\":\"\xFF\"}", "byte 9"},
    };
    Harness harness;
    open_harness(&harness);
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        assert_contains(import(&harness, text_of(cases[at][0])), cases[at][1]);
        assert_int_equal(harness.status, ARB_SYNTAX);
        assert_null(harness_get(&harness, INDEX).at);
    }
    harness_close(&harness);
}

TEST(names_are_matched_longest_first_and_never_guessed) {
    Harness harness;
    open_harness(&harness);
    import(&harness, text_of(CARD("Ilse", "1") CARD("Ilse, Flying Ace", "2") CARD("Twin", "1")
                                 CARD("Twin", "2") CARD("Serra Angel", "9")
                                     CARD("Jötun", "*") "{\"layout\":\"token\"," STATS(
                                         "Ilse", "8") ",\"type_line\":\"Token Creature\"}"));
    assert_contains(harness_ask(&harness, "magic board -a 'ilse, flying ace'"), "; 2/1\n");
    assert_contains(harness_ask(&harness, "magic board -a 'ilse, flying'"), "; 1/1 flying\n");
    assert_contains(harness_ask(&harness, "magic card twin"), "fits two cards");
    assert_contains(harness_ask(&harness, "magic card serra angel"), "9/1");
    assert_contains(harness_ask(&harness, "magic card hill giant"), "3/3");
    assert_contains(harness_ask(&harness, "magic board -a jotun"), "Jötun is */1; give its size");
    assert_contains(harness_ask(&harness, "magic card ilse the great"), "unknown card");
    harness_close(&harness);
}

TEST(a_card_file_for_one_command_saves_nothing) {
    Harness harness;
    open_harness(&harness);
    harness_put(&harness, "cards", text_of(ELF));
    assert_string_equal(harness_ask(&harness, "magic card test elf --cards cards"), elf_shown);
    assert_null(harness_get(&harness, INDEX).at);
    harness_close(&harness);
}

TEST(an_index_of_version_1_still_opens_and_a_later_or_damaged_one_is_refused) {
    arb_host disk = {.open = disk_open, .read = disk_read, .close = disk_close};
    Out stored = {0};
    assert_int_equal(file_load(&(Request){.host = &disk},
                               PROJECT_FOLDER "/tests/magic/cards-v1.index", INDEX_SIZE_LIMIT,
                               &stored, NULL),
                     ARB_OK);
    Harness harness;
    open_harness(&harness);
    harness_put(&harness, INDEX, out_contents(&stored));
    assert_contains(harness_ask(&harness, "magic card gatstaf howler"),
                    "Gatstaf Howler 3/3 intimidate\nCreature — Werewolf; green");

    harness_put(&harness, INDEX, (Text){stored.bytes, stored.bytes + stored.size - 1});
    assert_contains(harness_ask(&harness, "magic card gatstaf howler"),
                    "damaged; import the cards again");
    assert_string_equal(harness_ask(&harness, "magic duel 2/2 1/1"), "2nd Dies\n");

    stored.bytes[INDEX_VERSION_AT] = INDEX_VERSION + 1;
    harness_put(&harness, INDEX, out_contents(&stored));
    assert_contains(harness_ask(&harness, "magic card gatstaf howler"), "from a later Arbitro");
    harness_close(&harness);
    out_free(&stored);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_of_file_gives_the_same_card_however_it_is_packed_and_read),
        cmocka_unit_test(a_file_cut_off_anywhere_leaves_the_old_index_whole),
        cmocka_unit_test(wrong_files_are_refused_by_their_cause),
        cmocka_unit_test(names_are_matched_longest_first_and_never_guessed),
        cmocka_unit_test(a_card_file_for_one_command_saves_nothing),
        cmocka_unit_test(an_index_of_version_1_still_opens_and_a_later_or_damaged_one_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
