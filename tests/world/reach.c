// The flood that checks a level, against the navigator; and the search for a viewpoint.
#include "support/budget.h"
#include "support/level_text.h"
#include "support/random_map.h"
#include "support/suite.h"

#include <ascast/ascast.h>

#include <math.h>
#include <stdio.h>

enum { SEEDS = 12, MARKS = 12 };

static asc_vec3 add_mark(asc_map *map, uint64_t *stream) {
    char name[16];
    snprintf(name, sizeof name, "m%d", (int)asc_map_mark_count(map));
    const asc_body body = asc_body_default();
    asc_mark mark = {sizeof mark, .name = name};
    do {
        mark.position = random_open_point(map, stream);
        ck_assert(asc_map_floor_below(map, mark.position, &mark.position.z));
    } while (!asc_body_fits(&body, map, mark.position));
    ck_assert_int_ne(asc_map_add_mark(map, &mark, NULL), ASC_NONE);
    return mark.position;
}

START_TEST(with_no_doors_it_reaches_the_marks_that_paths_do) {
    uint64_t stream = (uint64_t)_i + 1;
    asc_map *map = random_map(stream);
    asc_vec3 places[MARKS];
    for (int index = 0; index < MARKS; index++) {
        places[index] = add_mark(map, &stream);
    }
    bool reached[MARKS];
    ck_assert_int_eq(asc_map_find_reach(map, NULL, places[0], NULL, 0, reached, MARKS, NULL),
                     ASC_OK);
    asc_navigator *navigator = asc_navigator_create(map, NULL, NULL);
    for (int index = 0; index < MARKS; index++) {
        asc_path path;
        ck_assert(asc_navigator_find_path(navigator, places[0], places[index], &path, NULL) ==
                  ASC_OK);
        ck_assert_msg(reached[index] == (path.count > 0), "mark %d", index);
    }
    asc_navigator_destroy(navigator);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_plain_or_a_lake_costs_only_its_rim) {
    enum { RIM_POINTS = 4 * 2 * 256 };
    asc_map *map = map_of("ascast 1\nzone CORNER\nzone NOWHERE\narea size=256,256\n"
                          "area size=128,256 water=0.2\n"
                          "area at=254,254 size=2,2 zone=CORNER");
    asc_navigator_options options;
    asc_navigator_options_init(&options, sizeof options);
    options.max_nodes = 8 * RIM_POINTS;
    bool zones[2];
    const asc_vec3 from = {1, 1, 0};
    ck_assert_int_eq(asc_map_find_reach(map, &options, from, zones, 2, NULL, 0, NULL), ASC_OK);
    ck_assert(zones[0] && !zones[1]);
    options.max_nodes = 100;
    ck_assert_int_eq(asc_map_find_reach(map, &options, from, zones, 2, NULL, 0, NULL),
                     ASC_ERROR_LIMIT);
    asc_map_destroy(map);
}
END_TEST

static asc_map *gated;

static bool floods_and_leaves_the_door(const asc_allocator *allocator, asc_error *error) {
    asc_navigator_options options;
    asc_navigator_options_init(&options, sizeof options);
    options.allocator = allocator;
    bool zone = false;
    const asc_status status =
        asc_map_find_reach(gated, &options, (asc_vec3){1, 1, 0}, &zone, 1, NULL, 0, error);
    ck_assert(zone || status != ASC_OK);
    ck_assert_float_eq(asc_map_door(gated, 0)->openness, 0.25F);
    ck_assert(
        !asc_map_line_is_clear(gated, (asc_vec3){1, 1, 1}, (asc_vec3){7, 1, 1}, ASC_BLOCKS_ALL));
    return status == ASC_OK;
}

START_TEST(doors_end_as_they_were_and_bad_calls_are_refused) {
    gated = map_of("ascast 1\nzone FAR\ndoor d travel=0,0,2 open=0.25\narea size=4,4\n"
                   "area at=4,0 size=1,4 height=0.1 door=d\narea at=5,0 size=4,4 zone=FAR");
    refuse_each_request(floods_and_leaves_the_door);
    bool zone = true;
    const asc_vec3 from = {1, 1, 0};
    ck_assert(asc_map_find_reach(NULL, NULL, from, &zone, 1, NULL, 0, NULL) == ASC_ERROR_ARGUMENT);
    ck_assert(asc_map_find_reach(gated, NULL, from, NULL, 1, NULL, 0, NULL) == ASC_ERROR_ARGUMENT);
    ck_assert(asc_map_find_reach(gated, NULL, from, &zone, 1, NULL, 1, NULL) == ASC_ERROR_ARGUMENT);
    ck_assert(asc_map_find_reach(gated, NULL, (asc_vec3){NAN, 0, 0}, &zone, 1, NULL, 0, NULL) ==
              ASC_ERROR_ARGUMENT);
    ck_assert(zone);
    ck_assert(asc_map_find_reach(gated, NULL, (asc_vec3){-5, 0, 0}, &zone, 1, NULL, 0, NULL) ==
              ASC_OK);
    ck_assert(!zone);
    asc_map_destroy(gated);
}
END_TEST

START_TEST(a_viewpoint_has_room_for_a_person) {
    asc_map *map = random_map((uint64_t)_i + 1);
    asc_vec3 feet;
    float yaw = 0;
    const asc_body body = asc_body_default();
    ck_assert(asc_map_find_viewpoint(map, &feet, &yaw) && asc_body_fits(&body, map, feet));
    ck_assert(!asc_map_find_viewpoint(NULL, &feet, &yaw) &&
              !asc_map_find_viewpoint(map, NULL, &yaw));
    asc_map_destroy(map);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, with_no_doors_it_reaches_the_marks_that_paths_do, 0, SEEDS);
    tcase_add_test(tests, a_plain_or_a_lake_costs_only_its_rim);
    tcase_add_test(tests, doors_end_as_they_were_and_bad_calls_are_refused);
    tcase_add_loop_test(tests, a_viewpoint_has_room_for_a_person, 0, SEEDS);
    return "reach";
}
