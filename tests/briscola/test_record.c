#include "support/check.h"

#include "briscola/model/names.h"
#include "briscola/notation/record.h"
#include "briscola/rules/match.h"
#include "rules_twin.h"

#include <stdio.h>

static arb_briscola_record read_one(const char *text, size_t size) {
    arb_briscola_record *records;
    size_t count;
    arb_error error;
    if (arb_briscola_read_records(text, size, &records, &count, &error) != ARB_OK)
        fail_msg("%s in:\n%s", error.message, text);
    assert_int_equal(count, 1);
    arb_briscola_record record = records[0];
    arb_briscola_free_records(records);
    return record;
}

static arb_briscola_record round_trip(const arb_briscola_record *record) {
    char text[ARB_RECORD_TEXT_SIZE], again[ARB_RECORD_TEXT_SIZE];
    assert_int_equal(arb_briscola_write_record(record, text, NULL), ARB_OK);
    arb_briscola_record read = read_one(text, strlen(text));
    assert_int_equal(arb_briscola_write_record(&read, again, NULL), ARB_OK);
    assert_string_equal(again, text);
    assert_int_equal(read.game.played_count, record->game.played_count);
    assert_memory_equal(read.game.played, record->game.played, ARB_DECK_SIZE);
    assert_memory_equal(read.game.points, record->game.points, sizeof read.game.points);
    assert_memory_equal(read.game.swaps, record->game.swaps, sizeof read.game.swaps);
    if (read.game.hands[read.own_seat] != record->game.hands[read.own_seat])
        fail_msg("the hand differs after:\n%s", text);
    return read;
}

TEST(any_game_round_trips) {
    static const int table_sizes[] = {2, 3, 4, 6};
    for (int number = 0; number < 600; number++) {
        arb_briscola_record record = {{{"Anna", "Bruno è qui"},
                                       .event = "Club night: #3",
                                       .note = "he said, \"ciao\"",
                                       .seed = "1"}};
        record.game = random_game(table_sizes[number % 4], (unsigned)number % 3, (uint64_t)number,
                                  number % 41, &record.deal);
        record.deal.deck = (arb_deck)(number / 12 % DECK_COUNT);
        if (number % 10 == 0) record.match = briscola_match_carrying(number % 121);
        arb_briscola_record read = round_trip(&record);
        assert_memory_equal(read.game.hands, record.game.hands, sizeof read.game.hands);
        assert_memory_equal(&read.tags, &record.tags, sizeof read.tags);
        assert_memory_equal(&read.match, &record.match, sizeof read.match);
    }
}

TEST(a_game_seen_from_one_seat_round_trips) {
    static const int table_sizes[] = {2, 3, 4, 6};
    for (int number = 0; number < 1200; number++) {
        int seats = table_sizes[number % 4];
        arb_briscola_record record = {.own_hand_only = true, .own_seat = number / 4 % seats};
        unsigned rules = number % 5 > 1 ? 0 : seats == 2 ? ARB_RULE_SWAP : ARB_RULE_BISCA;
        record.game = random_game(seats, rules, (uint64_t)number, number % 41, &record.deal);
        assert_true(round_trip(&record).own_hand_only);
    }
}

static void fill(char *tag, size_t size) { memset(tag, 'x', size - 1); }

TEST(the_most_games_of_the_longest_kind_fit_in_a_file) {
    static const int table_sizes[] = {2, 3, 4, 6};
    for (int number = 0; number < 64; number++) {
        int seats = table_sizes[number % 4];
        arb_briscola_record record = {.own_hand_only = seats == 2 && number % 8 == 0};
        arb_briscola_tags *tags = &record.tags;
        for (int seat = 0; seat < seats; seat++) fill(tags->players[seat], sizeof tags->players[0]);
        fill(tags->event, sizeof tags->event);
        fill(tags->date, sizeof tags->date);
        fill(tags->note, sizeof tags->note);
        fill(tags->level, sizeof tags->level);
        fill(tags->seed, sizeof tags->seed);
        record.game =
            random_game(seats, ARB_RULE_SWAP, (uint64_t)number, ARB_DECK_SIZE, &record.deal);
        record.deal.deck = ARB_SPANISH_DECK;
        if (seats != 3) record.match = briscola_match_carrying(ARB_DECK_POINTS);
        char text[ARB_RECORD_TEXT_SIZE];
        assert_int_equal(arb_briscola_write_record(&record, text, NULL), ARB_OK);
        assert_in_range(strlen(text) + 1, 1, RECORD_FILE_LIMIT / RECORD_GAME_LIMIT);
    }
}

TEST(a_tag_cannot_forge_a_line) {
    arb_briscola_record record = {{{"A / B"}, .note = "x\nleader: 2"}};
    record.game = random_game(2, 0, 2, 0, &record.deal);
    arb_briscola_record read = round_trip(&record);
    assert_string_equal(read.tags.note, "x leader: 2");
    assert_string_equal(read.tags.players[1], "");
}

TEST(a_game_that_does_not_follow_from_its_deal_is_not_written) {
    arb_briscola_record record = {0};
    arb_briscola_deal other;
    char text[ARB_RECORD_TEXT_SIZE];
    random_game(2, 0, 1, 0, &record.deal);
    record.game = random_game(2, 0, 2, 10, &other);
    assert_int_equal(arb_briscola_write_record(&record, text, NULL), ARB_ILLEGAL);
}

/* Every release must open this file as it is. */
TEST(the_stored_record_of_version_1_opens) {
    char bytes[ARB_RECORD_TEXT_SIZE];
    FILE *file = fopen("tests/briscola/record-1.txt", "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file), count;
    fclose(file);
    arb_briscola_record *games;
    assert_int_equal(arb_briscola_read_records(bytes, size, &games, &count, NULL), ARB_OK);
    assert_int_equal(count, 4);
    assert_string_equal(games[0].tags.players[1], "Bruno");
    assert_true(is_over(&games[0].game));
    assert_int_equal(games[1].match.points[0], games[0].game.points[0]);
    assert_int_equal(games[1].deal.leader, 1);
    assert_int_equal(games[2].game.swap_count, 1);
    assert_int_equal(games[2].deal.deck, ARB_SPANISH_DECK);
    assert_true(games[3].own_hand_only);
    assert_int_equal(games[3].game.points[1], 14);
    arb_briscola_free_records(games);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_game_round_trips),
        cmocka_unit_test(a_game_seen_from_one_seat_round_trips),
        cmocka_unit_test(the_most_games_of_the_longest_kind_fit_in_a_file),
        cmocka_unit_test(a_tag_cannot_forge_a_line),
        cmocka_unit_test(a_game_that_does_not_follow_from_its_deal_is_not_written),
        cmocka_unit_test(the_stored_record_of_version_1_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
