// What the level tests share: loading text, and looking at the map that comes out.
#ifndef TESTS_LEVEL_SUPPORT_H
#define TESTS_LEVEL_SUPPORT_H

#include "support/picture.h"
#include "support/suite.h"
#include "world/map.h"

#include <ascast/level.h>

// The first two lines of a level whose other statements are what matters.
#define FIELD "ascast 1\narea size=20,20 height=9\n"

#define ASSERT_NEAR(a, b) ck_assert_float_eq_tol(a, b, 1e-4F)
#define ASSERT_VEC3(v, east, north, up)                                                            \
    do {                                                                                           \
        ASSERT_NEAR((v).x, east);                                                                  \
        ASSERT_NEAR((v).y, north);                                                                 \
        ASSERT_NEAR((v).z, up);                                                                    \
    } while (0)

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// Reads `text` as the file "t". It may include the files that level_support.c lists.
asc_map *try_level(const char *text, const asc_allocator *allocator, asc_error *error);

// The same, for text that must load.
asc_map *read_level(const char *text);

// Asserts that `text` is refused with a message that starts with `where` and holds `cause`.
void assert_refused(const char *text, asc_status status, const char *where, const char *cause);

// The text of a file, whose path is from the project's root. Free it with free().
char *read_source(const char *path);

// The lowest span of a tile, which must have one.
const span *span_at(const asc_map *map, int32_t x, int32_t y);

#endif
