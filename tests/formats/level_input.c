// Levels as they really arrive: damaged, on disk, and short of memory.
#define _XOPEN_SOURCE 700

#include "formats/level_support.h"

#include <ascast/random.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char sample_path[] = "tests/formats/sample.level";

typedef struct ration {
    int left, live;
} ration;

// Refuses one request, when `left` runs out.
static void *rationed(void *user, void *block, size_t size) {
    ration *memory = user;
    if (size == 0) {
        memory->live--;
        free(block);
        return NULL;
    }
    if (memory->left-- == 0) {
        return NULL;
    }
    memory->live += block == NULL;
    return realloc(block, size);
}

static char folder[sizeof "levels-XXXXXX"];

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    ck_assert(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void enter_scratch_folder(void) {
    snprintf(folder, sizeof folder, "levels-XXXXXX");
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0 && mkdir("in", 0700) == 0);
    write_file("in/top.level", "thing top");
}

static void leave_scratch_folder(void) {
    static const char *const made[] = {"in/top.level", "in/main.level", "in/link.level", "in",
                                       "inner.level"};
    for (int i = 0; i < COUNT(made); i++) {
        remove(made[i]);
    }
    ck_assert(chdir("..") == 0 && rmdir(folder) == 0);
}

START_TEST(each_allocation_may_fail_without_a_leak) {
    char *text = read_source(sample_path);
    enter_scratch_folder();
    write_file("in/main.level", text);
    asc_map *map = NULL;
    for (int refused = 0; map == NULL; refused++) {
        ration memory = {refused, 0};
        asc_error error = {0};
        const asc_level_options options = {sizeof options,
                                           .allocator = &(asc_allocator){rationed, &memory}};
        map = asc_level_load("in/main.level", &options, &error);
        ck_assert_int_eq(map == NULL, memory.left < 0);
        ck_assert_msg(map != NULL || error.status == ASC_ERROR_MEMORY, "%s", error.message);
        asc_map_destroy(map);
        ck_assert_int_eq(memory.live, 0);
    }
    leave_scratch_folder();
    free(text);
}
END_TEST

START_TEST(includes_are_relative_to_the_file_that_names_them) {
    asc_map *map = read_level(FIELD "group at=2,3\ninclude parts\\a.level\nend");
    ck_assert_int_eq(asc_map_thing_count(map), 2);
    ASSERT_VEC3(asc_map_thing(map, 0)->position, 3, 4, 0);
    ck_assert_str_eq(asc_map_thing(map, 1)->kind, "top");
    asc_map_destroy(map);
}
END_TEST

static void damage(char *text, uint64_t *seed) {
    static const char bytes[] = "0123456789-.,e=#|\"\\: \n\xC3";
    const int32_t length = (int32_t)strlen(text);
    const int32_t at = asc_random_below(seed, length);
    const int32_t other = asc_random_below(seed, length);
    const int32_t run = asc_random_below(seed, 30) % (length - (at > other ? at : other));
    switch (asc_random_below(seed, 3)) {
    case 0:
        text[at] = bytes[asc_random_below(seed, sizeof bytes - 1)];
        break;
    case 1:
        memmove(text + at, text + other, run);
        break;
    default:
        memmove(text + at, text + at + run, length - at - run + 1);
    }
}

START_TEST(a_damaged_level_loads_or_is_refused_with_a_position) {
    enum { TRIES = 1500 };
    char *clean = read_source(sample_path);
    uint64_t seed = 1;
    int loaded = 0;
    for (int i = 0; i < TRIES; i++) {
        char *text = strdup(clean);
        for (int cuts = 0; cuts <= i % 3; cuts++) {
            damage(text, &seed);
        }
        ration memory = {-1, 0};
        asc_error error = {0};
        asc_map *map = try_level(text, &(asc_allocator){rationed, &memory}, &error);
        const char *colon = strchr(error.message, ':');
        ck_assert_msg(map != NULL || (colon != NULL && isdigit(colon[1])), "%s", error.message);
        loaded += map != NULL;
        asc_map_destroy(map);
        ck_assert_int_eq(memory.live, 0);
        free(text);
    }
    ck_assert(loaded > 0 && loaded < TRIES);
    free(clean);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, each_allocation_may_fail_without_a_leak);
    tcase_add_test(tests, includes_are_relative_to_the_file_that_names_them);
    tcase_add_test(tests, a_damaged_level_loads_or_is_refused_with_a_position);
    return "level input";
}
