// The version macros and functions agree with one another.
#include "support/suite.h"

#include <ascast/version.h>
#include <stdio.h>

#if ASC_VERSION < ASC_VERSION_OF(1, 0, 0)
#error "The preprocessor cannot compare versions."
#endif

START_TEST(the_library_has_the_version_of_its_headers) {
    char text[32];
    snprintf(text, sizeof text, "%d.%d.%d", ASC_VERSION_MAJOR, ASC_VERSION_MINOR,
             ASC_VERSION_PATCH);
    ck_assert_str_eq(asc_version(), text);
    ck_assert_int_eq(asc_version_number(), ASC_VERSION);
}

START_TEST(a_later_version_has_a_greater_number) {
    ck_assert_int_eq(ASC_VERSION_OF(1, 2, 3), 1002003);
    ck_assert_int_gt(ASC_VERSION_OF(1, 0, 0), ASC_VERSION_OF(0, 999, 999));
    ck_assert_int_gt(ASC_VERSION_OF(0, 10, 0), ASC_VERSION_OF(0, 9, 999));
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, the_library_has_the_version_of_its_headers);
    tcase_add_test(tests, a_later_version_has_a_greater_number);
    return "version";
}
