/* cmocka, with the headers that it needs first, and one more assertion. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define assert_contains(string, part)                                                              \
    do {                                                                                           \
        const char *whole = (string);                                                              \
        if (!strstr(whole, part)) fail_msg("\"%s\" is not in \"%s\"", part, whole);                \
    } while (0)

#define TEST(name) static void name(void **state __attribute__((unused)))

#endif
