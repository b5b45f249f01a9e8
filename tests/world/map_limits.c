// A map refuses too much of a thing.
#include "failure.h"
#include "support/suite.h"
#include "support/yard.h"
#include "world/map.h"

// Columns downstairs and rows upstairs, with `kinds` different heights of each.
static asc_status weave(asc_map *map, int32_t kinds, asc_error *error) {
    asc_status status = ASC_OK;
    for (int32_t i = 0; status == ASC_OK && i < 2 * map->width; i++) {
        const bool is_row = i >= map->width;
        const float floor = (is_row ? 20.0F : 0.0F) + (float)(i % kinds) / 1000;
        const asc_storey storey = yard_storey(floor, floor + 3);
        const asc_rect area =
            is_row ? (asc_rect){0, i - map->width, map->width, 1} : (asc_rect){i, 0, 1, map->width};
        status = asc_map_add_storey(map, area, &storey, error);
    }
    return status;
}

START_TEST(crossing_areas_meet_the_limit_on_kinds_of_tile) {
    asc_map *map = yard_create(520, 520);
    asc_error error;
    ck_assert_int_eq(weave(map, 520, &error), ASC_ERROR_LIMIT);
    assert_failure(&error, ASC_ERROR_LIMIT, "kinds of tile");
    ck_assert_int_le(map->stacks.count, ASC_MAP_MAX_TILE_KINDS);
    asc_map_destroy(map);
}
END_TEST

static void assert_too_much_to_build(asc_map *map, const char *cause) {
    asc_error error;
    ck_assert_int_eq(asc_map_build(map, &error), ASC_ERROR_LIMIT);
    assert_failure(&error, ASC_ERROR_LIMIT, cause);
    ck_assert(!map->built);
    asc_map_destroy(map);
}

START_TEST(a_map_of_too_many_sectors_is_refused) {
    asc_map *map = yard_create(520, 520);
    ck_assert_int_eq(weave(map, 2, NULL), ASC_OK);
    assert_too_much_to_build(map, "sectors");
}
END_TEST

START_TEST(thousands_of_huge_lamps_are_refused) {
    asc_map *map = yard_create(_i == 0 ? 256 : 2048, 1024);
    const asc_light lamp = {sizeof lamp, .intensity = 1, .radius = 4000};
    for (int32_t i = 0; i < 3000; i++) {
        asc_map_add_light(map, &lamp, NULL);
    }
    assert_too_much_to_build(map, _i == 0 ? "baking the light" : "rectangles of tiles");
}
END_TEST

START_TEST(tens_of_thousands_of_boxes_in_one_place_are_refused) {
    asc_map *map = yard_create(8, 8);
    yard_box(map, (asc_vec3){4, 4, 0}, (asc_vec3){1, 1, 1}, 0);
    for (int32_t i = 0; i < 20000; i++) {
        asc_map_place_prop(map, 0, (asc_vec3){4, 4, 0}, (float)i / 10, NULL);
    }
    assert_too_much_to_build(map, "boxes and panels in one place");
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, crossing_areas_meet_the_limit_on_kinds_of_tile);
    tcase_add_test(tests, a_map_of_too_many_sectors_is_refused);
    tcase_add_loop_test(tests, thousands_of_huge_lamps_are_refused, 0, 2);
    tcase_add_test(tests, tens_of_thousands_of_boxes_in_one_place_are_refused);
    return "map-limits";
}
