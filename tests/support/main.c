// Runs the tests of whichever test file it is linked with.
#include "support/suite.h"

#include <stdlib.h>

enum { TIMEOUT_SECONDS = 120 };

int main(void) {
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    Suite *suite = suite_create(add_tests(tests));
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
