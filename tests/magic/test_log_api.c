#include "arbitro/magic.h"
#include "cli/disk.h"
#include "commands/files.h"
#include "support/ask.h"
#include "support/check.h"

static Out example(void) {
    arb_host disk = {.open = disk_open, .read = disk_read, .close = disk_close};
    Out bytes = {0};
    assert_int_equal(file_load(&(Request){.host = &disk}, PROJECT_FOLDER "/examples/arena.log",
                               TEXT_FILE_LIMIT, &bytes, NULL),
                     ARB_OK);
    return bytes;
}

static arb_magic_log *read_bytewise(void) {
    Out bytes = example();
    arb_magic_log *log = arb_magic_log_new();
    for (size_t at = 0; at < bytes.size; at++)
        assert_int_equal(arb_magic_log_feed(log, bytes.bytes + at, 1, NULL), ARB_OK);
    assert_false(arb_magic_log_get_game(log, 0, &(arb_magic_log_game){0}));
    assert_int_equal(arb_magic_log_finish(log, NULL), ARB_OK);
    out_free(&bytes);
    return log;
}

TEST(games_and_turns_are_listed) {
    arb_magic_log *log = read_bytewise();
    arb_magic_log_game game;
    arb_magic_log_turn turn;
    assert_false(arb_magic_log_get_game(log, 2, &game));
    assert_true(arb_magic_log_get_game(log, 0, &game));
    assert_int_equal(game.result, ARB_MAGIC_GAME_LOST);
    assert_int_equal(game.turn_count, 8);
    assert_int_equal(game.started, 1767366245);
    assert_false(arb_magic_log_get_turn(log, 0, 8, &turn));
    assert_true(arb_magic_log_get_turn(log, 0, 7, &turn));
    assert_true(turn.number == 8 && turn.has_combat && !turn.is_yours && !turn.is_stale);
    assert_true(turn.your_life == -1 && turn.opponents_life == 12);
    assert_int_equal(arb_magic_log_feed(log, "", 0, NULL), ARB_USAGE);
    arb_magic_log_free(log);
}

TEST(a_turn_is_reviewed) {
    arb_magic_log *log = read_bytewise();
    arb_magic_log_review review;
    assert_int_equal(arb_magic_log_review_turn(log, 0, 7, NULL, NULL, &review, NULL), ARB_OK);
    assert_true(review.is_judged && review.is_mistake && review.finding == ARB_MAGIC_LOSING_BLOCK);
    assert_true(review.verdict.winner == 1 && review.verdict.turns == 1);
    assert_int_equal(arb_magic_log_review_turn(log, 1, 6, NULL, NULL, &review, NULL), ARB_OK);
    assert_true(!review.is_mistake && review.finding == ARB_MAGIC_MISSED_LETHAL);
    assert_int_equal(review.excuses, ARB_MAGIC_UNKNOWN_ABILITY);
    assert_int_equal(arb_magic_log_review_turn(log, 0, 0, NULL, NULL, &review, NULL), ARB_OK);
    assert_false(review.is_judged);
    assert_int_equal(arb_magic_log_review_turn(log, 0, 8, NULL, NULL, &review, NULL), ARB_USAGE);
    arb_magic_log_free(log);
}

TEST(its_board_is_a_position) {
    arb_magic_log *log = read_bytewise();
    char *text;
    arb_magic_position *position;
    assert_int_equal(arb_magic_log_board(log, 0, 7, ARB_MAGIC_BEFORE_BLOCKS, NULL, &text, NULL),
                     ARB_OK);
    assert_int_equal(arb_magic_position_read(text, strlen(text), NULL, &position, NULL), ARB_OK);
    assert_int_equal(arb_magic_position_count(position, ARB_MAGIC_ATTACKING), 3);
    arb_magic_position_free(position);
    arb_magic_log_board_free(text);
    assert_int_equal(arb_magic_log_board(log, 0, 0, ARB_MAGIC_BEFORE_BLOCKS, NULL, &text, NULL),
                     ARB_UNKNOWN);
    assert_null(text);
    arb_magic_log_free(log);
}

static arb_status give_example(void *context, const char *path, arb_bytes_fn *take, void *data,
                               arb_error *error) {
    (void)context;
    if (path) return take(data, "\37\213", 2, error);
    Out bytes = example();
    arb_status status = take(data, bytes.bytes, bytes.size, error);
    out_free(&bytes);
    return status;
}

TEST(a_host_may_find_the_log) {
    Harness harness;
    harness_open(&harness);
    assert_contains(harness_ask(&harness, "magic log --json"), "log-not-found");
    harness.host.read_log = give_example;
    assert_contains(harness_ask(&harness, "magic log --no-review"), "Game 2");
    assert_contains(harness_ask(&harness, "magic log zipped --json"), "gzipped-file");
    harness_close(&harness);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_and_turns_are_listed),
        cmocka_unit_test(a_turn_is_reviewed),
        cmocka_unit_test(its_board_is_a_position),
        cmocka_unit_test(a_host_may_find_the_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
