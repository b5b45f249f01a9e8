#include "formats/level_support.h"

#include "formats/disk/read_file.h"
#include "formats/level/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOUR(text) text text text text

static const char *const included[][2] = {
    {"parts/a.level", "ascast 1\ninclude b.level\ninclude ../top.level\n"},
    {"parts/b.level", "thing b at=1,1"},
    {"top.level", "thing top\n"},
    {"parts/bad.level", "\n  light radius=far\n"},
    {"self.level", "include self.level\n"},
    {"open.level", "group\n"},
    {"close.level", "end\n"},
    {"empty.level", ""},
    {"fan.level", FOUR("include fan2.level\n")},
    {"fan2.level", FOUR(FOUR("include fan3.level\n"))},
    {"fan3.level", FOUR(FOUR("include empty.level\n"))},
};

static const char *supply(void *user, const char *path, size_t *length) {
    (void)user;
    for (int i = 0; i < COUNT(included); i++) {
        if (strcmp(path, included[i][0]) == 0) {
            *length = strlen(included[i][1]);
            return included[i][1];
        }
    }
    return NULL;
}

asc_map *try_level(const char *text, const asc_allocator *allocator, asc_error *error) {
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.name = "t";
    level.text = text;
    level.include = supply;
    level.allocator = allocator;
    return asc_level_parse(&level, error);
}

asc_map *read_level(const char *text) {
    asc_error error = {0};
    asc_map *map = try_level(text, NULL, &error);
    ck_assert_msg(map != NULL, "%s", error.message);
    return map;
}

void assert_refused(const char *text, asc_status status, const char *where, const char *cause) {
    asc_error error = {0};
    ck_assert_msg(try_level(text, NULL, &error) == NULL, "loaded; expected %s %s", where, cause);
    ck_assert_msg(strncmp(error.message, where, strlen(where)) == 0 &&
                      strstr(error.message, cause) != NULL && error.status == status,
                  "expected %s %s (%d), got %s (%d)", where, cause, status, error.message,
                  error.status);
    ck_assert_ptr_null(try_level(text, NULL, NULL));
}

char *read_source(const char *path) {
    char whole[ASC_FILE_PATH_MAX_BYTES];
    snprintf(whole, sizeof whole, "%s/%s", SOURCE_ROOT, path);
    const asc_allocator heap = asc_allocator_or_heap(NULL);
    asc_error error = {0};
    size_t length = 0;
    char *bytes = asc_read_file(whole, ASC_LEVEL_MAX_BYTES, &length, &heap, &error);
    ck_assert_msg(bytes != NULL, "%s", error.message);
    char *text = calloc(length + 1, 1);
    memcpy(text, bytes, length);
    free(bytes);
    return text;
}

const span *span_at(const asc_map *map, int32_t x, int32_t y) {
    ck_assert_int_gt(map_stack(map, x, y)->count, 0);
    return map_stack(map, x, y)->spans;
}
