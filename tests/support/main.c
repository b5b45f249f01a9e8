// Runs the tests of whichever test file it is linked with.
#include "support/suite.h"

enum { TIMEOUT_SECONDS = 120 };

int main(void) {
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    return run_tests(add_tests(tests), tests);
}
