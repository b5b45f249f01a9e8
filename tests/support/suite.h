// What every test file needs: Check, and the one function that it must define.
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <check.h>

// Adds the file's tests to `tests` and returns the suite's name.
const char *add_tests(TCase *tests);

// Returns the exit status for a program that has its own main().
int run_tests(const char *name, TCase *tests);

#endif
