// Reading art and sheets into a map that exists, and finding a map's art by name.
#include "formats/level_support.h"
#include "support/budget.h"

#include <string.h>

#define ONE_CELL(name, glyph) "art " name "\nglyphs\n|" glyph "|\nend\n"

static const char *supply(void *user, const char *path, size_t *length) {
    *length = strlen(user);
    return strcmp(path, "more.level") == 0 ? user : NULL;
}

static asc_status add(asc_map *map, const char *text, asc_error *error) {
    static char more[] = ONE_CELL("moon", "C") "sheet moon art=moon small=sun\n";
    asc_level_text level;
    asc_level_text_init(&level, sizeof level);
    level.name = "added";
    level.text = text;
    level.include = supply;
    level.user = more;
    return asc_level_parse_into(map, &level, error);
}

static const asc_art *art_named(const asc_map *map, const char *name) {
    return asc_map_art(map, name, NULL);
}

static uint32_t first_glyph(const asc_art *art) {
    return asc_cells_read_data(asc_art_read_frame(art, 0))->glyph;
}

START_TEST(art_is_found_by_its_name_in_any_case) {
    asc_map *map = read_level(FIELD ONE_CELL("sun", "O") ONE_CELL("star", "*"));
    ck_assert_uint_eq(first_glyph(art_named(map, "SUN")), 'O');
    ck_assert_uint_eq(first_glyph(art_named(map, "star")), '*');
    ck_assert_ptr_null(asc_map_art(map, "moon", NULL));
    ck_assert_ptr_null(asc_map_art(map, NULL, NULL));
    ck_assert_ptr_null(asc_map_art(NULL, "sun", NULL));
    asc_map_destroy(map);
}
END_TEST

START_TEST(added_sheets_may_include_files_and_share_the_levels_art) {
    asc_map *map = read_level(FIELD ONE_CELL("sun", "O"));
    const uint32_t builds = map->builds;
    ck_assert_int_eq(add(map, "ascast 1\ninclude more.level", NULL), ASC_OK);
    ck_assert(map->built && map->builds == builds);
    const asc_sheet *moon = &map->sheets.items[asc_map_find_sheet(map, "moon")].given;
    ck_assert_ptr_eq(moon->art, art_named(map, "moon"));
    ck_assert_ptr_eq(moon->small, art_named(map, "sun"));
    asc_map_destroy(map);
}
END_TEST

START_TEST(added_art_hides_a_name_but_leaves_the_old_art_whole) {
    asc_map *map = read_level(FIELD ONE_CELL("sun", "O"));
    const asc_art *old = art_named(map, "sun");
    ck_assert_int_eq(add(map, "ascast 1\n" ONE_CELL("sun", "Q"), NULL), ASC_OK);
    ck_assert_uint_eq(first_glyph(art_named(map, "sun")), 'Q');
    ck_assert_uint_eq(first_glyph(old), 'O');
    asc_map_destroy(map);
}
END_TEST

static const char *const refused[][2] = {
    {"ascast 1\nlight at=1,1", "added:2:1: 'light' cannot stand in text added to a map"},
    {"ascast 1\nroom\nend", "added:2:1: 'room' cannot stand"},
    {"ascast 1\ninclude more.level", "more.level:5:27: unknown art 'sun'"},
    {"ascast 1\nart sun\ncolours\n|x|\nend", "added:4:2: unknown key 'x'"},
    {ONE_CELL("sun", "O"), "added:1:1: a level must start"},
    {NULL, "the level's text is NULL"},
};

START_TEST(a_faulty_addition_is_refused_and_leaves_the_map_built) {
    asc_map *map = read_level(FIELD);
    asc_error error = {0};
    const asc_status status = add(map, refused[_i][0], &error);
    ck_assert(status != ASC_OK && status == error.status);
    ck_assert_msg(strstr(error.message, refused[_i][1]) == error.message, "%s", error.message);
    ck_assert(map->built && asc_map_art(map, "sun", NULL) == NULL);
    ck_assert_int_eq(asc_level_parse_into(map, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(add(NULL, "ascast 1", NULL), ASC_ERROR_ARGUMENT);
    asc_map_destroy(map);
}
END_TEST

static bool add_to_a_new_map(const asc_allocator *allocator, asc_error *error) {
    asc_map_options options;
    asc_map_options_init(&options, sizeof options);
    options.allocator = allocator;
    asc_map *map = asc_map_create(&options, error);
    const bool added =
        map != NULL &&
        add(map, "ascast 1\n" ONE_CELL("sun", "O") "include more.level", error) == ASC_OK;
    asc_map_destroy(map);
    return added;
}

START_TEST(adding_survives_running_out_of_memory) {
    refuse_each_request(add_to_a_new_map);
}
END_TEST

START_TEST(required_art_that_is_missing_is_named) {
    asc_map *map = read_level(FIELD ONE_CELL("sun", "O"));
    asc_error error;
    ck_assert_uint_eq(first_glyph(asc_map_art(map, "SUN", &error)), 'O');
    ck_assert_ptr_null(asc_map_art(map, "moon", &error));
    ck_assert_int_eq(error.status, ASC_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "'moon'"));
    ck_assert_ptr_null(asc_map_art(map, NULL, &error));
    ck_assert_ptr_null(asc_map_art(NULL, "sun", NULL));
    asc_map_destroy(map);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, art_is_found_by_its_name_in_any_case);
    tcase_add_test(tests, added_sheets_may_include_files_and_share_the_levels_art);
    tcase_add_test(tests, added_art_hides_a_name_but_leaves_the_old_art_whole);
    tcase_add_loop_test(tests, a_faulty_addition_is_refused_and_leaves_the_map_built, 0,
                        COUNT(refused));
    tcase_add_test(tests, adding_survives_running_out_of_memory);
    tcase_add_test(tests, required_art_that_is_missing_is_named);
    return "level additions";
}
