/* Many callers at once, some with threads of their own, get the answers that one caller gets. */
#include "support/check.h"

#include "questions.h"

enum { CALLERS = 4 };

typedef struct {
    Harness harness;
    Out heard;
} Caller;

static void ask(const char *question, void *state) {
    Caller *caller = state;
    out_format(&caller->heard, "%s\n", question);
    out_string(&caller->heard, harness_ask(&caller->harness, question));
}

static void ask_all(void *callers, unsigned index) {
    Caller *caller = (Caller *)callers + index;
    each_question(ask, caller);
    out_char(&caller->heard, 0);
}

TEST(callers_at_once_get_the_same_answers) {
    Caller callers[CALLERS + 1] = {0};
    for (unsigned i = 0; i <= CALLERS; i++) {
        harness_open_with_samples(&callers[i].harness);
        callers[i].harness.host.threads = 1 + i % CALLERS;
    }
    ask_all(callers, CALLERS);
    run_in_threads(NULL, CALLERS, ask_all, callers);
    for (unsigned i = 0; i <= CALLERS; i++) {
        assert_string_equal(callers[i].heard.bytes, callers[CALLERS].heard.bytes);
        out_free(&callers[i].heard);
        harness_close(&callers[i].harness);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(callers_at_once_get_the_same_answers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
