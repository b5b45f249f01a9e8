// Levels as they really arrive: saved in other ways, damaged, on disk, and short of memory.
#define _XOPEN_SOURCE 700

#include "formats/level_support.h"

#include "base/hash.h"
#include "formats/test_locale.h"

#include <ascast/random.h>

#include <ctype.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char sample_path[] = "tests/formats/sample.level";

#define HASH_ARRAY(hash, array)                                                                    \
    asc_hash_bytes(hash, (array).items, (array).count * sizeof *(array).items)

// Stands for a map's shape, fixtures, light and pattern; those parts hold no pointers or padding.
static uint64_t digest_level(const char *text) {
    asc_map *map = read_level(text);
    uint64_t hash = asc_hash_bytes(ASC_HASH_START, &map->atmosphere, sizeof map->atmosphere);
    for (int32_t tile = 0; tile < map->width * map->depth; tile++) {
        const stack *here = &map->stacks.items[map->tile_stacks[tile]];
        hash = asc_hash_bytes(hash, here->spans, here->count * sizeof(span));
    }
    hash = HASH_ARRAY(HASH_ARRAY(hash, map->boxes), map->panels);
    hash = HASH_ARRAY(HASH_ARRAY(hash, map->lights), map->sprites);
    hash = asc_hash_bytes(hash, asc_cells_read(asc_art_read_frame(map->sheets.items->given.art, 0)),
                          4 * sizeof(asc_cell));
    ck_assert_str_eq(map->signs.items->text, "24/7");
    ck_assert_str_eq(asc_map_property(map, 1, "2 3"), "4 5");
    asc_map_destroy(map);
    return hash;
}

// Each replaces the first string by the second throughout.
static const char *const savings[][2] = {
    {"\n", "\r\n"},
    {"\n", "\r"},
    {"\n", "  \t\n"},
    {"\n", "\n\n \n"},
    {"\n  ", "\n\t"},
    {"\n  ", "\n"},
    {" at=", "\t at="},
    {"\n", " # note\n"},
    {"colour", "color"},
    {"# Uses", "\xEF\xBB\xBF# Uses"},
    {"5\"\n", "5\""},
    {"material=shelf", "Material=SHELF"},
    {"place kiosk", "Place \"Kiosk\""},
};

START_TEST(a_level_saved_another_way_gives_the_same_map) {
    char *clean = read_source(sample_path);
    const char *from = savings[_i][0];
    ck_assert_ptr_nonnull(strstr(clean, from));
    char *saved = calloc(strlen(clean), 4);
    char *end = saved;
    for (const char *next = clean; *next != '\0';) {
        if (strncmp(next, from, strlen(from)) == 0) {
            end = stpcpy(end, savings[_i][1]);
            next += strlen(from);
        } else {
            *end++ = *next++;
        }
    }
    ck_assert_uint_eq(digest_level(saved), digest_level(clean));
    free(saved);
    free(clean);
}
END_TEST

START_TEST(a_level_in_capitals_gives_the_same_map) {
    char *text = read_source(sample_path);
    const uint64_t clean = digest_level(text);
    const char *path = strstr(text, "top.level");
    for (char *letter = text; *letter != '\0'; letter++) {
        if (letter < path || letter >= path + strlen("top.level")) {
            *letter = (char)toupper(*letter);
        }
    }
    ck_assert_uint_eq(digest_level(text), clean);
    free(text);
}
END_TEST

// Turkish has a decimal comma, and a capital I that is not the capital of i.
START_TEST(the_hosts_locale_changes_nothing) {
    char *text = read_source(sample_path);
    const uint64_t clean = digest_level(text);
    setenv("LOCPATH", LOCALE_FOLDER, 1);
    ck_assert_msg(
        setlocale(LC_ALL, "tr_TR") != NULL,
        "there is no tr_TR locale: install `locales`, then run `meson setup --reconfigure`");
    ck_assert_str_eq(localeconv()->decimal_point, ",");
    ck_assert_uint_eq(digest_level(text), clean);
    asc_map_destroy(read_level(FIELD "LIGHT RADIUS=2.5"));
    asc_error error;
    const asc_map_options options = {sizeof options, 1, 1, 8.5F, NULL};
    ck_assert_ptr_null(asc_map_create(&options, &error));
    ck_assert_str_eq(error.message, "the tile size must be from 0.1 to 8, not 8.5");
    setlocale(LC_ALL, "C");
    free(text);
}
END_TEST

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
        map = asc_level_load("in/main.level", &(asc_allocator){rationed, &memory}, &error);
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

static void assert_file_refused(const char *text, const char *message) {
    asc_error error;
    write_file("in/main.level", text);
    ck_assert_ptr_null(asc_level_load("in/main.level", NULL, &error));
    ck_assert_msg(strncmp(error.message, message, strlen(message)) == 0, "%s", error.message);
}

START_TEST(an_include_on_disk_is_an_ordinary_file_in_the_folder) {
    enter_scratch_folder();
    write_file("inner.level", "thing outside");
    ck_assert_int_eq(symlink("../inner.level", "in/link.level"), 0);
    assert_file_refused(FIELD "include link.level",
                        "in/main.level:3:9: 'in/link.level' is outside");
    assert_file_refused(FIELD "include ../inner.level",
                        "in/main.level:3:9: '../inner.level' is outside");
    assert_file_refused(FIELD "include none", "in/main.level:3:9: cannot read 'in/none'");
    assert_file_refused(FIELD "include .", "in/main.level:3:9: 'in/' is not an ordinary file");
    asc_error error;
    ck_assert(asc_level_load("none", NULL, &error) == NULL && error.status == ASC_ERROR_FILE);
    ck_assert(asc_level_load("in", NULL, &error) == NULL && error.status == ASC_ERROR_FILE);
    ck_assert_int_eq(truncate("in/main.level", 2L * ASC_LEVEL_MAX_BYTES), 0);
    ck_assert(asc_level_load("in/main.level", NULL, &error) == NULL &&
              error.status == ASC_ERROR_LIMIT);
    leave_scratch_folder();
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
    tcase_add_loop_test(tests, a_level_saved_another_way_gives_the_same_map, 0, COUNT(savings));
    tcase_add_test(tests, a_level_in_capitals_gives_the_same_map);
    tcase_add_test(tests, the_hosts_locale_changes_nothing);
    tcase_add_test(tests, each_allocation_may_fail_without_a_leak);
    tcase_add_test(tests, includes_are_relative_to_the_file_that_names_them);
    tcase_add_test(tests, an_include_on_disk_is_an_ordinary_file_in_the_folder);
    tcase_add_test(tests, a_damaged_level_loads_or_is_refused_with_a_position);
    return "level input";
}
