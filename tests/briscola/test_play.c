/* `play` as a person meets it: the real tool, on a pseudo-terminal. */
#include "support/check.h"

#include "briscola/notation/record.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { PATIENCE_MS = 60000, SCREEN_SIZE = 16384 };

typedef struct {
    pid_t process;
    int terminal;
    char screen[SCREEN_SIZE]; /* what has been shown since the last line was typed */
} Tool;

static char folder[64];

static int make_folder(void **state) {
    (void)state;
    strcpy(folder, "/tmp/arbitro-play-XXXXXX");
    return !mkdtemp(folder) || setenv("XDG_DATA_HOME", folder, 1) || chdir(folder);
}

static int remove_folder(void **state) {
    (void)state;
    return chdir("/") || setenv("FOLDER", folder, 1) || system("rm -r \"$FOLDER\"");
}

/* Reads until the tool asks for a line or ends. */
static const char *watch(Tool *tool) {
    size_t size = 0;
    for (tool->screen[0] = 0; !strstr(tool->screen, "> "); tool->screen[size] = 0) {
        assert_int_equal(poll(&(struct pollfd){tool->terminal, POLLIN, 0}, 1, PATIENCE_MS), 1);
        ssize_t got = read(tool->terminal, tool->screen + size, SCREEN_SIZE - 1 - size);
        if (got <= 0) break;
        size += (size_t)got;
    }
    return tool->screen;
}

static void launch(Tool *tool, const char *environment, const char *words) {
    char command[1024];
    snprintf(command, sizeof command, "exec env %s '%s/arbitro' briscola %s", environment,
             BUILD_FOLDER, words);
    tool->terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_false(tool->terminal < 0 || grantpt(tool->terminal) || unlockpt(tool->terminal));
    ioctl(tool->terminal, TIOCSWINSZ, &(struct winsize){24, 80});
    tool->process = fork();
    if (tool->process == 0) {
        setsid();
        int own = open(ptsname(tool->terminal), O_RDWR);
        for (int stream = 0; stream < 3; stream++) dup2(own, stream);
        close(tool->terminal);
        signal(SIGINT, SIG_DFL);
        setenv("TERM", "xterm", 1);
        setenv("LANGUAGE", "en", 1);
        unsetenv("NO_COLOR");
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
}

static const char *start(Tool *tool, const char *options) {
    char words[256];
    snprintf(words, sizeof words, "play %s", options);
    launch(tool, "", words);
    return watch(tool);
}

/* The line editor shows its prompt just before it takes the terminal over, and Ctrl-D typed in
 * between would be lost. No person is that quick. */
static void await_editor(const Tool *tool) {
    struct termios modes;
    for (int waited = 0; waited < PATIENCE_MS; waited++, poll(NULL, 0, 1))
        if (tcgetattr(tool->terminal, &modes) == 0 && !(modes.c_lflag & ICANON)) return;
    fail_msg("nothing reads the keys after: %s", tool->screen);
}

static const char *send_keys(Tool *tool, const char *keys) {
    assert_int_equal(write(tool->terminal, keys, strlen(keys)), strlen(keys));
    return watch(tool);
}

static const char *type(Tool *tool, const char *keys) {
    await_editor(tool);
    return send_keys(tool, keys);
}

static int ending(Tool *tool) {
    int status;
    waitpid(tool->process, &status, 0);
    close(tool->terminal);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

static Record last_saved(const char *path) {
    char bytes[ARB_RECORD_TEXT_SIZE];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    Records records = {0};
    assert_int_equal(
        briscola_records_read((Text){bytes, bytes + size}, &(Spelling){0}, &records, NULL), ARB_OK);
    Record last = *records_last(&records);
    free(records.games);
    return last;
}

TEST(a_match_is_played_to_its_verdict) {
    Tool tool;
    assert_contains(start(&tool, "m.txt --seed 7 --level beginner --match two-rounds"), "Seed: 7");
    assert_contains(tool.screen, "\033[");
    for (int trick = 0; trick < 20; trick++) type(&tool, "1\n");
    assert_contains(tool.screen, "Enter for the next round");
    assert_contains(type(&tool, "\n"), "You carry");
    for (int trick = 0; trick < 20; trick++) type(&tool, "1\n");
    Record record = last_saved("m.txt");
    int total = record.match.points[0] + record.game.points[0];
    assert_true(game_over(&record.game));
    assert_contains(tool.screen, total == 120 ? "Draw!" : total > 120 ? "You Win!" : "You Lose!");
    assert_contains(type(&tool, "review\n"), "%");
    assert_contains(type(&tool, "reveiw\n"), "did you mean \"review\"");
    assert_contains(type(&tool, "\n"), "To review it: arbitro briscola review m.txt");
    assert_int_equal(ending(&tool), 0);
}

TEST(a_kill_or_ctrl_c_loses_nothing) {
    Tool tool;
    start(&tool, "--seed 7 --level easy");
    for (int trick = 0; trick < 3; trick++) type(&tool, "2\n");
    kill(tool.process, SIGKILL);
    assert_int_equal(ending(&tool), -SIGKILL);
    assert_contains(start(&tool, "--resume"), "Trick 4 of 20");
    assert_contains(tool.screen, "Level: easy");
    assert_contains(type(&tool, "2\n"), "Trick 5 of 20");
    type(&tool, "\003");
    assert_int_equal(ending(&tool), -SIGINT);

    start(&tool, "--seed 7 --level easy");
    for (int trick = 0; trick < 4; trick++) type(&tool, "2\n");
    assert_contains(type(&tool, "\004"), "--resume");
    assert_int_equal(ending(&tool), 0);
    Record broken = last_saved("arbitro/briscola/game-1.txt");
    Record unbroken = last_saved("arbitro/briscola/game-2.txt");
    assert_int_equal(broken.game.trick_count, 4);
    assert_memory_equal(broken.game.played, unbroken.game.played, ARB_DECK_SIZE);
}

TEST(hints_taking_back_and_slips) {
    Tool tool;
    start(&tool, "g.txt --seed 7 --leader 2");
    assert_contains(type(&tool, "undo\n"), "you have not played");
    assert_contains(type(&tool, "review\n"), "once it is over");
    assert_contains(type(&tool, "hint\n"), "Hint: play");
    assert_contains(type(&tool, "hnit\n"), "did you mean \"hint\"");
    assert_contains(type(&tool, "4\n"), "no card number 4");
    Table before = last_saved("g.txt").game;
    char keys[8];
    snprintf(keys, sizeof keys, "%s\n", arb_briscola_card_name(cards_first(before.hands[1]), 0));
    assert_contains(type(&tool, keys), "you do not hold");
    snprintf(keys, sizeof keys, "%s\n", arb_briscola_card_name(cards_first(before.hands[0]), 0));
    assert_contains(type(&tool, keys), "Trick 2 of 20");
    assert_contains(type(&tool, "undo\n"), "Trick 1 of 20");
    assert_contains(type(&tool, "level hard\n"), "Level: hard");
    type(&tool, "quit\n");
    assert_int_equal(ending(&tool), 0);
    Record after = last_saved("g.txt");
    assert_memory_equal(after.game.hands, before.hands, sizeof before.hands);
    assert_string_equal(after.tags.level, "hard");
}

TEST(a_second_play_on_one_file_is_refused_until_the_first_ends) {
    Tool first, second;
    start(&first, "new/one.txt --seed 7 --level easy");
    type(&first, "1\n");
    assert_int_equal(symlink("new/one.txt", "link.txt"), 0);
    static const char *const names[] = {"new/one.txt", "link.txt"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_contains(start(&second, names[i]), "open in another play");
        assert_int_equal(ending(&second), 1);
    }
    kill(first.process, SIGKILL);
    assert_int_equal(ending(&first), -SIGKILL);
    assert_int_equal(access("new/one.txt.arbitro-lock", F_OK), 0);
    assert_contains(start(&second, "link.txt"), "Trick 2 of 20");
    type(&second, "\003");
    assert_int_equal(ending(&second), -SIGINT);
    assert_int_equal(access("new/one.txt.arbitro-lock", F_OK), -1);
}

TEST(a_file_that_is_edited_meanwhile_is_left_alone) {
    Tool tool;
    start(&tool, "edited.txt --seed 7 --level easy");
    assert_int_equal(system("echo '# mine' >>edited.txt"), 0);
    assert_contains(type(&tool, "1\n"), "changed by something else");
    assert_contains(type(&tool, "quit\n"), "play --resume");
    assert_int_equal(ending(&tool), 0);
    assert_int_equal(last_saved("edited.txt").game.played_count, 0);
    assert_contains(start(&tool, "--resume"), "Trick 2 of 20");
    type(&tool, "quit\n");
    assert_int_equal(ending(&tool), 0);
}

TEST(a_suit_symbol_is_read_in_any_locale) {
    Tool tool;
    launch(&tool, "LC_ALL=C", "play c.txt --seed 11 --level easy");
    watch(&tool);
    assert_contains(type(&tool, "3♠\n"), "you do not hold 3s");
    assert_contains(type(&tool, "Q♥\n"), "Trick 2 of 20");
    type(&tool, "quit\n");
    assert_int_equal(ending(&tool), 0);
}

TEST(a_dumb_terminal_keeps_its_own_editing_and_gets_no_escapes) {
    Tool tool;
    struct termios modes;
    launch(&tool, "TERM=dumb", "play d.txt --seed 11 --level easy");
    assert_null(strchr(watch(&tool), '\033'));
    assert_contains(send_keys(&tool, "6x\177♠\n"), "You led 6s");
    for (int trick = 1; trick < 20; trick++) send_keys(&tool, "1\n");
    assert_null(strchr(send_keys(&tool, "review\n"), '\033'));
    assert_true(tcgetattr(tool.terminal, &modes) == 0 && modes.c_lflag & ICANON);
    send_keys(&tool, "\004");
    assert_int_equal(ending(&tool), 0);
}

static void assert_hides(const char *screen, arb_cards hand) {
    for (; hand; hand &= hand - 1) {
        const char *name = arb_briscola_card_name(cards_first(hand), ARB_FRENCH_DECK);
        if (strstr(screen, name)) fail_msg("%s is shown in: %s", name, screen);
    }
}

/* At each prompt, `kept` is all that the terminal can still show. */
TEST(two_people_never_see_each_others_cards) {
    static const char clearing[] = "\033[H\033[2J\033[3J";
    Tool tool;
    char kept[4 * SCREEN_SIZE] = "";
    start(&tool, "two.txt --seed 11 --seats 4 --people 2 --opponents --level greedy");
    for (Table game; game = last_saved("two.txt").game, !game_over(&game);) {
        const char *cleared = strstr(tool.screen, clearing);
        snprintf(kept + (cleared ? 0 : strlen(kept)), SCREEN_SIZE, "%s",
                 cleared ? cleared : tool.screen);
        bool handing_over = strstr(tool.screen, "may look now");
        arb_cards face_up = card_bit(game.stock[game.stock_count - 1]);
        for (int seat = 0; seat < 2; seat++)
            if (handing_over || seat != game.to_move)
                assert_hides(kept, game.hands[seat] & ~face_up);
        /* The up arrow would bring back what the other person typed, which is then refused. */
        assert_null(strstr(type(&tool, handing_over ? "\033[A\n" : "1\n"), "Sorry"));
    }
    assert_contains(tool.screen, "Type review");
    type(&tool, "quit\n");
    assert_int_equal(ending(&tool), 0);
}

/* The program and its child hold a named pipe open, which ends when both have. */
TEST(ctrl_c_stops_the_programs_of_an_arena) {
    Tool tool;
    char byte;
    assert_int_equal(mkfifo("alive", 0600), 0);
    launch(&tool, "", "arena 'exec 3>alive; sleep 90 & echo >&3; wait' random --games 2");
    int alive = open("alive", O_RDONLY);
    assert_int_equal(read(alive, &byte, 1), 1);
    assert_int_equal(write(tool.terminal, "\003", 1), 1);
    assert_int_equal(ending(&tool), -SIGINT);
    assert_int_equal(poll(&(struct pollfd){alive, POLLIN, 0}, 1, PATIENCE_MS), 1);
    assert_int_equal(read(alive, &byte, 1), 0);
    close(alive);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_is_played_to_its_verdict),
        cmocka_unit_test(a_kill_or_ctrl_c_loses_nothing),
        cmocka_unit_test(hints_taking_back_and_slips),
        cmocka_unit_test(a_second_play_on_one_file_is_refused_until_the_first_ends),
        cmocka_unit_test(a_file_that_is_edited_meanwhile_is_left_alone),
        cmocka_unit_test(a_suit_symbol_is_read_in_any_locale),
        cmocka_unit_test(a_dumb_terminal_keeps_its_own_editing_and_gets_no_escapes),
        cmocka_unit_test(two_people_never_see_each_others_cards),
        cmocka_unit_test(ctrl_c_stops_the_programs_of_an_arena),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
