// The level that is kept as a sample of version 1. Its text gives the expected values.
#include "formats/level_support.h"

#include <ascast/ascast.h>

static asc_map *map;

static void load(void) {
    asc_error error = {0};
    map = asc_level_load(SOURCE_ROOT "/tests/play/version-1/main.level", NULL, &error);
    ck_assert_msg(map != NULL, "%s", error.message);
}

static void unload(void) {
    asc_map_destroy(map);
}

static float floor_at(float x, float y) {
    float height = 0;
    ck_assert(asc_map_floor_below(map, (asc_vec3){x, y, 3}, &height));
    return height;
}

START_TEST(its_floors_are_where_it_puts_them) {
    ck_assert(asc_map_extent(map).x == 12 && asc_map_extent(map).y == 8);
    ASSERT_NEAR(floor_at(2.5F, 2.5F), 0);
    ASSERT_NEAR(floor_at(6.9F, 3.9F), 0.9F);
    ASSERT_NEAR(floor_at(4.1F, 2.5F), -0.4F);
    ASSERT_NEAR(floor_at(10.5F, 2.5F), 1.6F);
    ASSERT_NEAR(floor_at(9, 3.5F), 0.8F);
    ASSERT_NEAR(floor_at(8, 2.5F), 1.25F);
    ck_assert(!asc_map_floor_below(map, (asc_vec3){1.5F, 1.5F, 1}, &(float){0}));
}

START_TEST(all_that_it_names_is_there) {
    ASSERT_VEC3(asc_map_mark(map, asc_map_find_mark(map, "spawn"))->position, 2.5F, 2.5F, 0);
    ck_assert_int_eq(asc_map_zone_at(map, (asc_vec3){2.5F, 2.5F, 1}),
                     asc_map_find_zone(map, "7 11"));
    const asc_door *door = asc_map_door(map, asc_map_find_door(map, "shutter"));
    ck_assert(door->travel.z == 3 && door->openness == 0.5F);
    const asc_material *shelf = asc_map_material(map, asc_map_find_material(map, "shelf"));
    ck_assert(shelf->pattern_size.x == 2 && shelf->joint_colour.r == 0x33);
    ck_assert(asc_map_find_sheet(map, "fern") != ASC_NONE &&
              asc_map_find_prop(map, "pair") != ASC_NONE);
    ASSERT_NEAR(asc_map_atmosphere(map)->fog_distance, 90.5F);
    ck_assert_int_eq(asc_map_thing_count(map), 2);
    ck_assert_str_eq(asc_map_thing(map, 0)->kind, "included");
    ck_assert_str_eq(asc_map_property(map, 1, "2 3"), "4 5");
    ck_assert(map->sprites.count == 2 && map->lights.count == 1 && map->signs.count == 1);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, load, unload);
    tcase_add_test(tests, its_floors_are_where_it_puts_them);
    tcase_add_test(tests, all_that_it_names_is_there);
    return "level version 1";
}
