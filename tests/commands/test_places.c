/* A refusal says which option or operand is at fault, so that a front end can mark its field. */
#include "support/check.h"

#include "commands/dispatch.h"
#include "commands/table.h"
#include "commands/words.h"
#include "questions.h"

#include <stdio.h>

enum { MOST_WORDS = 64, PLACE_SIZE = 1024 };

/* No name, number, card or file, and too long for a player's name. */
static const char nonsense[] =
    "?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq?zq";

/* Each of these is right for some options. Where it is refused, the option is at fault. */
static const char *const doubtful[] = {"", "0", "-7", "99999999999999999999", "\xFF"};

static bool nobody_answers(void *context, const char *question, char *line, size_t capacity) {
    (void)context, (void)question, (void)capacity;
    *line = 0;
    return false;
}

static uint64_t same_seed(void *context) {
    (void)context;
    return 1;
}

/* NULL for an answer, and otherwise the place, as in " line=2 option=--with ". */
static const char *place_of(const char *const *words, Refusal *error, char place[PLACE_SIZE]) {
    Harness harness;
    Reply reply;
    harness_open_with_samples(&harness);
    harness.host.prompt = nobody_answers;
    harness.host.entropy = same_seed;
    reply_start(&reply, &harness.host);
    arb_status status = reply_finish(&reply, dispatch_answer(words, false, &reply, error));
    harness_close(&harness);
    if (status == ARB_OK) return NULL;
    int size = snprintf(place, PLACE_SIZE, " ");
    for (size_t i = 0; i < error->place.count; i++) {
        const NamedValue *value = &error->place.items[i];
        char number[24];
        snprintf(number, sizeof number, "%d", (int)value->number);
        size += snprintf(
            place + size, PLACE_SIZE - (size_t)size, "%s=%s ", named_name(&error->place, value),
            value->kind == NAMED_NUMBER ? number : named_string(&error->place, value, 0));
    }
    return place;
}

/* The question with `value` in place of any that it gives for the option. */
static void reword(const char *const *question, const Command *command, const Option *option,
                   const char *value, char name[64], const char *words[MOST_WORDS]) {
    size_t count = 0;
    for (; *question; question++) {
        if (is_option_word(*question) && command_find_option(command, *question) == option) {
            question++;
        } else {
            words[count++] = *question;
        }
    }
    snprintf(name, 64, "--%s", option->name);
    memcpy(words + count, (const char *[]){name, value, NULL}, 3 * sizeof *words);
}

typedef struct {
    const Command *command;
    int questions, faults;
} Trial;

static void try_value(Trial *trial, const char *const *question, const Option *option,
                      const char *value) {
    const char *words[MOST_WORDS];
    char name[64], wanted[96], room[PLACE_SIZE];
    Refusal error;
    reword(question, trial->command, option, value, name, words);
    const char *place = place_of(words, &error, room);
    snprintf(wanted, sizeof wanted, " option=%s ", name);
    if (place ? strstr(place, wanted) != NULL : value != nonsense) return;
    for (const char **word = words; *word; word++) print_error("'%.20s' ", *word);
    print_error("has the place:%s(%s)\n", place ? place : " none ",
                place ? error.message : "answered");
    trial->faults++;
}

static void try_options(Trial *trial, const char *const *question) {
    const Option *option;
    for (size_t i = 0; (option = command_option(trial->command, i)); i++) {
        if (!option->value) continue;
        try_value(trial, question, option, nonsense);
        for (size_t k = 0; k < COUNT_OF(doubtful); k++) {
            try_value(trial, question, option, doubtful[k]);
        }
    }
}

static void try_question(const char *question, void *state) {
    Trial *trial = state;
    Words words = {0};
    Target target;
    assert_int_equal(words_from_shell(&words, text_of(question), NULL), ARB_OK);
    assert_int_equal(table_find(words.list, &target, NULL), ARB_OK);
    if (target.command == trial->command && !strstr(question, " --explain")) {
        try_options(trial, words.list);
        trial->questions++;
    }
    words_free(&words);
}

TEST(a_wrong_value_is_blamed_on_its_option) {
    Trial trial = {0};
    for (const Game *const *game = all_games; *game; game++) {
        for (const Command *const *command = (*game)->commands; *command; command++) {
            trial.command = *command;
            trial.questions = 0;
            each_question(try_question, &trial);
            if (trial.questions == 0) try_question((*command)->example, &trial);
            assert_true(trial.questions > 0);
        }
    }
    assert_int_equal(trial.faults, 0);
}

/* Values that can be read, and are wrong only in their company; and operands. */
static const struct {
    const char *question, *place;
} faults[] = {
    {"magic duel 1/1 Zzyzx", "operand=2"},
    {"magic duel 1/0 1/1", "operand=1"},
    {"magic duel '2x 1/1' 1/1", "operand=1"},
    {"magic card Zzyzx", "operand=1"},
    {"magic combat nowhere.txt", "file=nowhere.txt operand=1"},
    {"magic combat examples/team.txt", "line=1 file=examples/team.txt operand=1"},
    {"magic combat -a 1/1 -b 1/1 -b Zzyzx", "side=defender creature=2 option=--blocker"},
    {"magic combat -a 1/1 --poison 10", "option=--poison"},
    {"magic combat -a 1/1 --attacker-poison 10", "option=--attacker-poison"},
    {"magic combat -a '1/1 flying' -b '1/1 blocks 1'", "side=defender creature=1"},
    {"pokemon duel Zzyzx Mew", "operand=1"},
    {"pokemon duel 1 445 --gen 1", "operand=2"},
    {"pokemon duel 1 2 --gen 1 --classic", "option=--gen"},
    {"pokemon hit Zzyzx Mew", "operand=1"},
    {"pokemon hit 'Hidden Power' Mew", "operand=1"},
    {"pokemon hit fire Zzyzx", "operand=2"},
    {"pokemon hit fire Mew --gen 8 --tera fire", "option=--tera"},
    {"pokemon hit fire Mew --gen 8 --attacker-tera fire", "option=--attacker-tera"},
    {"pokemon hit fire Mew --gen 2 --ability Levitate", "option=--ability"},
    {"pokemon weaknesses fire/water/ice/bug", "operand=1"},
    {"pokemon counters Zzyzx", "operand=1"},
    {"pokemon team Mew,Zzyzx", "operand=1"},
    {"pokemon rank --against examples/board.txt", "file=examples/board.txt option=--against"},
    {"pokemon team Mew --against Onix --against-team 2", "option=--against-team"},
    {"pokemon rank --type stellar", "option=--type"},
    {"pokemon build --with Mew --without Mew", "option=--with"},
    {"pokemon build --with Mew,Onix --size 1", "option=--with"},
    {"pokemon build --pool Mew,Onix --size 3", "option=--size"},
    {"briscola score Ah 'Ac Ac'", "pile=2 operand=2"},
    {"briscola score 'Ah / Zz'", "pile=2 operand=1"},
    {"briscola replay --hands 'Ah / Zz' --trump h", "hand=2 option=--hands"},
    {"briscola replay --hands 'Ah / Ah' --trump h", "option=--hands"},
    {"briscola replay --hands 'Ah 2h / 3h' --trump h", "option=--hands"},
    {"briscola replay --hands 'Ah 2h 3h / Ac 2c 3c' --stock 4h", "option=--stock"},
    {"briscola replay --hands 'Ah 2h 3h / Ac 2c 3c' --stock '4h Ah'", "option=--stock"},
    {"briscola replay --hands 'Ah 2h 3h / Ac 2c 3c' --stock '4h 5h' --trump c", "option=--trump"},
    {"briscola replay --hands 'Ah / 3h' --trump h --rules bisca,swap", "option=--rules"},
    {"briscola replay --hands 'Ah / 3h' --trump h --played 3h", "trick=1 option=--played"},
    {"briscola best --turn-up 7s --hand 'Ah 2s 7s'", "option=--hand"},
    {"briscola best --turn-up 7s --hand 'Ah 2s Kd' --played 7s", "option=--played"},
    {"briscola best --turn-up 7s --hand 'Ah 2s Kd' --played '4c 5c 4c'", "option=--played"},
    {"briscola review examples/briscola-match.txt --seat 3", "option=--seat"},
    {"briscola deal --seed 1 --seats 5", "option=--seats"},
    {"briscola deal --seed 1 --leader 3", "option=--leader"},
    {"briscola deal --seed 1 --seats 3 --match two-rounds", "option=--match"},
    {"briscola arena greedy zzyzx", "operand=2"},
    {"briscola arena greedy random --games 3", "option=--games"},
    {"manual of style", "operand=1"},
    {"completion fish", "operand=1"},
};

TEST(other_faults_have_their_places) {
    int misplaced = 0;
    Words words = {0};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        char room[PLACE_SIZE];
        Refusal error;
        assert_int_equal(words_from_shell(&words, text_of(faults[i].question), NULL), ARB_OK);
        const char *place = place_of(words.list, &error, room);
        if (place && strstr(place, faults[i].place)) continue;
        print_error("%s has the place:%s(%s)\n", faults[i].question, place ? place : " none ",
                    place ? error.message : "answered");
        misplaced++;
    }
    words_free(&words);
    assert_int_equal(misplaced, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_value_is_blamed_on_its_option),
        cmocka_unit_test(other_faults_have_their_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
