// Building a map through the API: what its tiles hold, and the names and places in it.
#include "world/map.h"
#include "support/suite.h"
#include "support/yard.h"

#include <math.h>
#include <stdio.h>

#define CLOSE 1e-4F

static const asc_rect corner = {0, 0, 1, 1};

static asc_id add_material(asc_map *map, const char *name) {
    asc_material surface;
    asc_material_init(&surface, sizeof surface);
    surface.name = name;
    return asc_map_add_material(map, &surface, NULL);
}

static asc_hit look(const asc_map *map, asc_vec3 from, asc_vec3 direction) {
    asc_ray line;
    asc_ray_init(&line, sizeof line);
    line.from = from;
    line.direction = direction;
    asc_hit hit;
    ck_assert_int_eq(asc_map_trace(map, &line, &hit, NULL), ASC_OK);
    return hit;
}

static void assert_air(const asc_map *map, asc_vec3 point, float floor, float ceiling) {
    ck_assert_float_eq_tol(look(map, point, (asc_vec3){0, 0, -1}).point.z, floor, CLOSE);
    ck_assert_float_eq_tol(look(map, point, (asc_vec3){0, 0, 1}).point.z, ceiling, CLOSE);
}

static asc_id wall_to_the_east(const asc_map *map, float z) {
    return look(map, (asc_vec3){0.5F, 0.5F, z}, (asc_vec3){1, 0, 0}).material;
}

static void add_solid(asc_map *map, asc_rect area, float bottom, float top, asc_id surface) {
    ck_assert_int_eq(asc_map_add_solid(map, area, bottom, top, surface, NULL), ASC_OK);
}

START_TEST(a_storey_replaces_the_whole_of_those_that_it_overlaps) {
    asc_map *map = yard_create(2, 1);
    yard_add(map, corner, yard_storey(0, 2));
    yard_add(map, corner, yard_storey(3, 5));
    yard_add(map, corner, yard_storey(6, 8));
    yard_add(map, corner, yard_storey(1.5F, 3.5F));
    yard_build(map);
    ck_assert_int_eq(map_stack(map, 0, 0)->count, 2);
    assert_air(map, (asc_vec3){0.5F, 0.5F, 2.5F}, 1.5F, 3.5F);
    assert_air(map, (asc_vec3){0.5F, 0.5F, 7}, 6, 8);
    assert_air(map, (asc_vec3){1.5F, 0.5F, 7}, 0, YARD_CEILING);
    asc_map_destroy(map);
}
END_TEST

START_TEST(storeys_that_only_touch_stack_in_any_order) {
    static const int32_t orders[][ASC_MAP_MAX_STOREYS] = {{0, 1, 2, 3}, {3, 2, 1, 0}, {2, 0, 3, 1}};
    asc_map *map = yard_create(1, 1);
    for (int32_t i = 0; i < ASC_MAP_MAX_STOREYS; i++) {
        const float floor = 3 * (float)orders[_i][i];
        yard_add(map, corner, yard_storey(floor, floor + 3));
    }
    yard_build(map);
    for (int32_t i = 0; i < ASC_MAP_MAX_STOREYS; i++) {
        const float floor = 3 * (float)i;
        assert_air(map, (asc_vec3){0.5F, 0.5F, floor + 1}, floor, floor + 3);
    }
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_slope_starts_at_the_south_west_corner_of_its_area) {
    asc_map_options options = {sizeof options, 8, 8, 2, NULL};
    asc_map *map = asc_map_create(&options, NULL);
    asc_storey ramp = yard_storey(1, 9);
    ramp.floor_slope = (asc_vec2){0.5F, 0.25F};
    ramp.ceiling_slope.y = -0.125F;
    yard_add(map, (asc_rect){2, 3, 3, 2}, ramp);
    yard_build(map);
    assert_air(map, (asc_vec3){4 + 3, 6 + 2, 6}, 1 + 1.5F + 0.5F, 9 - 0.25F);
    ck_assert_int_eq(map->regions.items[map->tile_regions[3 * 8 + 2]].x1, 5);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_ramp_replaces_a_storey_only_in_the_tiles_where_they_meet) {
    asc_map *map = yard_create(4, 1);
    yard_add(map, (asc_rect){0, 0, 4, 1}, yard_storey(0, 2));
    asc_storey ramp = yard_storey(0, 9);
    ramp.floor_slope.x = 1;
    yard_add(map, (asc_rect){0, 0, 4, 1}, ramp);
    for (int32_t x = 0; x < 4; x++) {
        ck_assert_int_eq(map_stack(map, x, 0)->count, x < 2 ? 1 : 2);
    }
    asc_map_destroy(map);
}
END_TEST

START_TEST(each_storey_of_a_solid_keeps_its_own_material) {
    asc_map *map = yard_create(2, 1);
    const asc_id brass = add_material(map, "brass");
    const asc_id stone = add_material(map, "stone");
    const asc_rect pillar = {1, 0, 1, 1};
    yard_deck(map, (asc_rect){0, 0, 2, 1}, 4);
    add_solid(map, pillar, 5, 6, ASC_NONE);
    add_solid(map, pillar, 1, 2, brass);
    yard_build(map);
    ck_assert_int_eq(wall_to_the_east(map, 3), brass);
    ck_assert_int_eq(wall_to_the_east(map, 5), 0);
    add_solid(map, pillar, 4, 12, stone);
    yard_build(map);
    ck_assert_int_eq(wall_to_the_east(map, 3), brass);
    ck_assert_int_eq(wall_to_the_east(map, 5), stone);
    add_solid(map, pillar, 0, 4, ASC_NONE);
    yard_build(map);
    ck_assert_int_eq(wall_to_the_east(map, 3), 0);
    ck_assert_int_eq(wall_to_the_east(map, 5), stone);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_door_moves_the_parts_that_name_it_and_the_map_stays_built) {
    static const uint32_t moves[] = {ASC_DOOR_MOVES_CEILING, ASC_DOOR_MOVES_FLOOR,
                                     ASC_DOOR_MOVES_CEILING | ASC_DOOR_MOVES_FLOOR};
    asc_map *map = yard_create(3, 1);
    asc_storey car = yard_storey(0, 3);
    car.door = yard_door(map, "lift", 2);
    car.door_moves = moves[_i];
    yard_add(map, corner, car);
    asc_panel gate = yard_panel((asc_vec3){2, 0, 0}, (asc_vec3){2, 1, 0}, 1);
    gate.door = car.door;
    yard_add_panel(map, gate);
    yard_build(map);
    for (int32_t quarters = 4; quarters >= 0; quarters--) {
        const float rise = (float)quarters / 2;
        ck_assert_int_eq(asc_map_set_door(map, car.door, rise / 2, NULL), ASC_OK);
        ck_assert_float_eq(asc_map_door(map, car.door)->openness, rise / 2);
        assert_air(map, (asc_vec3){0.5F, 0.5F, 2.5F}, _i > 0 ? rise : 0, _i != 1 ? 3 + rise : 3);
        const asc_hit hit = look(map, (asc_vec3){1.5F, 0.5F, 2.2F}, (asc_vec3){1, 0, 0});
        ck_assert_int_eq(hit.kind, quarters >= 3 ? ASC_HIT_PANEL : ASC_HIT_WALL);
    }
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_lift_takes_the_place_of_all_that_it_travels_through) {
    asc_map *map = yard_create(1, 1);
    yard_deck(map, corner, 4);
    asc_storey car = yard_storey(0, 3);
    car.door = yard_door(map, "lift", 4);
    yard_add(map, corner, car);
    ck_assert_int_eq(map_stack(map, 0, 0)->count, 1);
    asc_map_destroy(map);
}
END_TEST

START_TEST(equal_tiles_share_a_stack_though_their_door_moved_in_between) {
    asc_map *map = yard_create(2, 1);
    asc_storey doorway = yard_storey(0, 0);
    doorway.door = yard_door(map, "door", 2);
    yard_add(map, corner, doorway);
    asc_map_set_door(map, doorway.door, 1, NULL);
    yard_add(map, (asc_rect){1, 0, 1, 1}, doorway);
    ck_assert_ptr_eq(map_stack(map, 0, 0), map_stack(map, 1, 0));
    asc_map_destroy(map);
}
END_TEST

START_TEST(names_are_copied_match_in_any_case_and_do_not_clash_across_kinds) {
    enum { MANY = 300 };
    asc_map *map = yard_create(1, 1);
    char name[16];
    for (int32_t i = 0; i < MANY; i++) {
        (void)snprintf(name, sizeof name, "Name%d", (int)i);
        add_material(map, name);
        asc_map_add_prop(map, name, NULL);
        yard_door(map, name, 1);
        asc_map_add_zone(map, &(asc_zone){sizeof(asc_zone), .name = name}, NULL);
        asc_map_add_mark(map, &(asc_mark){sizeof(asc_mark), .name = name}, NULL);
    }
    for (int32_t i = 0; i < MANY; i++) {
        (void)snprintf(name, sizeof name, "nAME%d", (int)i);
        ck_assert(asc_map_find_material(map, name) == i + 1 && asc_map_find_prop(map, name) == i &&
                  asc_map_find_door(map, name) == i && asc_map_find_zone(map, name) == i &&
                  asc_map_find_mark(map, name) == i && asc_map_find_sheet(map, name) == ASC_NONE);
    }
    ck_assert_str_eq(asc_map_mark(map, 7)->name, "Name7");
    ck_assert_int_eq(asc_map_find_mark(map, "Name"), ASC_NONE);
    ck_assert_int_eq(add_material(map, "NAME7"), MANY + 1);
    ck_assert_int_eq(asc_map_find_material(map, "name7"), MANY + 1);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_point_is_in_the_zone_of_its_storey) {
    asc_map *map = yard_create(2, 1);
    asc_storey pool = yard_storey(0, 3);
    pool.water = 1;
    pool.zone = asc_map_add_zone(map, &(asc_zone){sizeof(asc_zone), .name = "pool"}, NULL);
    asc_storey loft = yard_storey(4, 7);
    loft.zone = asc_map_add_zone(map, &(asc_zone){sizeof(asc_zone), .name = "loft"}, NULL);
    yard_add(map, corner, pool);
    yard_add(map, corner, loft);
    ck_assert_int_eq(asc_map_zone_at(map, (asc_vec3){0.5F, 0.5F, 0}), pool.zone);
    ck_assert_int_eq(asc_map_zone_at(map, (asc_vec3){0.5F, 0.5F, 3.999F}), loft.zone);
    const asc_vec3 nowhere[] = {{0.5F, 0.5F, 3.5F}, {1.5F, 0.5F, 1},   {-0.5F, 0.5F, 1},
                                {0.5F, 1, 1},       {0.5F, 0.5F, NAN}, {INFINITY, 0.5F, 1}};
    for (size_t i = 0; i < sizeof nowhere / sizeof *nowhere; i++) {
        ck_assert_int_eq(asc_map_zone_at(map, nowhere[i]), ASC_NONE);
    }
    asc_map_destroy(map);
}
END_TEST

START_TEST(each_thing_has_its_own_properties_and_the_last_value_holds) {
    asc_map *map = yard_create(1, 1);
    const asc_thing thing = {sizeof thing, 2, "crate", {1, 2, 3}, NULL};
    const asc_id first = asc_map_add_thing(map, &thing, NULL);
    const asc_id second = asc_map_add_thing(map, &thing, NULL);
    asc_map_set_property(map, first, "holds", "keys", NULL);
    const char *earlier = asc_map_property(map, first, "holds");
    asc_map_set_property(map, first, "HOLDS", "", NULL);
    ck_assert_str_eq(asc_map_property(map, first, "Holds"), "");
    asc_map_set_property(map, first, "size", "1,2.5", NULL);
    ck_assert_str_eq(asc_map_next_property(map, first, NULL), "holds");
    ck_assert_str_eq(asc_map_next_property(map, first, "holds"), "size");
    ck_assert_ptr_null(asc_map_next_property(map, first, "size"));
    float size[2] = {7, 7};
    ck_assert_int_eq(asc_map_property_numbers(map, first, "size", size, 1, NULL),
                     ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_map_property_numbers(map, first, "absent", size, 2, NULL), ASC_OK);
    ck_assert(size[0] == 7 && size[1] == 7);
    ck_assert_int_eq(asc_map_property_numbers(map, first, "size", size, 2, NULL), ASC_OK);
    ck_assert(size[0] == 1 && size[1] == 2.5F);
    ck_assert_str_eq(earlier, "keys");
    ck_assert_ptr_null(asc_map_property(map, second, "holds"));
    ck_assert_int_eq(asc_map_thing_count(map), 2);
    ck_assert_str_eq(asc_map_thing(map, second)->kind, "crate");
    ck_assert(asc_map_thing(map, second)->yaw == 2 && asc_map_thing(map, second)->position.z == 3);
    asc_map_destroy(map);
}
END_TEST

START_TEST(queries_of_what_is_not_there_find_nothing) {
    asc_map *map = _i == 0 ? NULL : yard_create(1, 1);
    for (asc_id id = -2; id <= 1; id += 3) {
        ck_assert(!asc_map_door(map, id) && !asc_map_zone(map, id) && !asc_map_mark(map, id) &&
                  !asc_map_thing(map, id) && !asc_map_material(map, id) &&
                  !asc_map_property(map, id, "plain"));
    }
    ck_assert(asc_map_door_count(map) == 0 && asc_map_zone_count(map) == 0 &&
              asc_map_mark_count(map) == 0 && asc_map_thing_count(map) == 0);
    ck_assert_int_eq(asc_map_find_material(map, NULL), ASC_NONE);
    ck_assert_int_eq(asc_map_zone_at(map, (asc_vec3){0}), ASC_NONE);
    asc_map_destroy(map);
}
END_TEST

START_TEST(fields_past_the_end_of_a_shorter_struct_take_their_defaults) {
    const asc_map_options options = {offsetof(asc_map_options, depth), 3, -1, NAN, NULL};
    asc_map *map = asc_map_create(&options, NULL);
    ck_assert(asc_map_extent(map).x == 3 && asc_map_extent(map).y == 32);
    const asc_storey storey = {offsetof(asc_storey, ceiling), .floor = 1, .ceiling = NAN};
    yard_add(map, corner, storey);
    const asc_light lamp = {offsetof(asc_light, colour), .radius = NAN, .group = -1};
    ck_assert_int_eq(asc_map_add_light(map, &lamp, NULL), 0);
    ck_assert_float_eq(map->lights.items[0].radius, 8);
    const asc_material surface = {offsetof(asc_material, name), .opacity = NAN};
    ck_assert_float_eq(asc_map_material(map, asc_map_add_material(map, &surface, NULL))->opacity,
                       1);
    yard_build(map);
    assert_air(map, (asc_vec3){0.5F, 0.5F, 2}, 1, 3);
    asc_map_destroy(map);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_storey_replaces_the_whole_of_those_that_it_overlaps);
    tcase_add_loop_test(tests, storeys_that_only_touch_stack_in_any_order, 0, 3);
    tcase_add_test(tests, a_slope_starts_at_the_south_west_corner_of_its_area);
    tcase_add_test(tests, a_ramp_replaces_a_storey_only_in_the_tiles_where_they_meet);
    tcase_add_test(tests, each_storey_of_a_solid_keeps_its_own_material);
    tcase_add_loop_test(tests, a_door_moves_the_parts_that_name_it_and_the_map_stays_built, 0, 3);
    tcase_add_test(tests, a_lift_takes_the_place_of_all_that_it_travels_through);
    tcase_add_test(tests, equal_tiles_share_a_stack_though_their_door_moved_in_between);
    tcase_add_test(tests, names_are_copied_match_in_any_case_and_do_not_clash_across_kinds);
    tcase_add_test(tests, a_point_is_in_the_zone_of_its_storey);
    tcase_add_test(tests, each_thing_has_its_own_properties_and_the_last_value_holds);
    tcase_add_loop_test(tests, queries_of_what_is_not_there_find_nothing, 0, 2);
    tcase_add_test(tests, fields_past_the_end_of_a_shorter_struct_take_their_defaults);
    return "map";
}
