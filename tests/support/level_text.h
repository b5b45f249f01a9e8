// A map from level text that includes nothing. A fault in it fails the test.
#ifndef TESTS_LEVEL_TEXT_H
#define TESTS_LEVEL_TEXT_H

#include <ascast/level.h>

#include <check.h>

static inline asc_map *map_of(const char *text) {
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.text = text;
    asc_error error = {0};
    asc_map *map = asc_level_parse(&level, &error);
    ck_assert_msg(map != NULL, "%s", error.message);
    return map;
}

#endif
