/* Each allocation of each question fails in turn. The command must then say so, or give its whole
 * answer anyway; under the sanitizers it must leak nothing either way. */
#include "support/check.h"

#include "commands/words.h"
#include "questions.h"

#include <stdlib.h>

/* Past this many allocations in one question, only some are made to fail. */
enum { ALL_TRIED = 40 };

static long allocations_left = -1; /* before the one that fails; negative for none */
static bool failed;

static bool must_fail(void) {
    if (allocations_left < 0 || allocations_left-- > 0) return false;
    return failed = true;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap gives these names
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size), *__wrap_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size) { return must_fail() ? NULL : __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) {
    return must_fail() ? NULL : __real_calloc(count, size);
}
void *__wrap_realloc(void *old, size_t size) {
    return must_fail() ? NULL : __real_realloc(old, size);
}
// NOLINTEND(bugprone-reserved-identifier)

static bool holds(const Out *out, const char *part) {
    return out->size > 0 && memmem(out->bytes, out->size, part, strlen(part));
}

static bool says_out_of_memory(const Harness *harness, arb_status status) {
    static const char *const wordings[] = {"out of memory", "memoria esaurita"};
    bool said = false;
    for (size_t i = 0; i < COUNT_OF(wordings); i++)
        said |= holds(&harness->answers, wordings[i]) || holds(&harness->messages, wordings[i]);
    return status == ARB_LIMIT && said;
}

static void fail_each_allocation(const char *question, void *state) {
    Harness harness;
    harness_open_with_samples(&harness);
    char *whole = strdup(harness_ask(&harness, question));
    /* The harness's own buffers are now big enough, so only the library's allocations fail. */
    assert_true(out_make_room(&harness.messages, 4096) && out_make_room(&harness.answers, 4096));
    Words words = {0};
    assert_int_equal(words_from_shell(&words, text_of(question), NULL), ARB_OK);
    failed = true;
    for (long good = 0; failed; good += good < ALL_TRIED ? 1 : good / 2) {
        harness.answers.size = harness.messages.size = 0;
        failed = false;
        allocations_left = good;
        arb_status status = arb_run(words.list, &harness.host);
        allocations_left = -1;
        *(int *)state += failed;
        if (failed && says_out_of_memory(&harness, status)) continue;
        if (status == ARB_OK && harness.answers.size == strlen(whole) &&
            holds(&harness.answers, whole)) {
            continue;
        }
        fail_msg("%s: allocation %ld gave status %d and: %.*s%.*s", question, good + 1, status,
                 (int)harness.messages.size, harness.messages.bytes, (int)harness.answers.size,
                 harness.answers.bytes);
    }
    words_free(&words);
    free(whole);
    harness_close(&harness);
}

TEST(a_failed_allocation_is_reported_or_harmless) {
    int failures = 0;
    each_question(fail_each_allocation, &failures);
    assert_true(failures > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_is_reported_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
