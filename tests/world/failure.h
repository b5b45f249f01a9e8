// An assertion on why a map refused something.
#ifndef TESTS_WORLD_FAILURE_H
#define TESTS_WORLD_FAILURE_H

#include <ascast/base.h>

#include <check.h>
#include <string.h>

static inline void assert_failure(const asc_error *error, asc_status status, const char *cause) {
    ck_assert_msg(error->status == status && strstr(error->message, cause) != NULL,
                  "expected '%s', not status %d, '%s'", cause, (int)error->status, error->message);
}

#endif
