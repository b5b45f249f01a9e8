// Baked light, read back from the floor. Its samples lie every half metre, 3 cm above it.
#include "world/light/light.h"
#include "base/trig.h"
#include "support/random_map.h"
#include "support/suite.h"
#include "support/yard.h"
#include "world/layout/doors.h"
#include "world/light/corner.h"
#include "world/light/rebake.h"
#include "world/map.h"
#include "world/trace/trace.h"

#include <ascast/random.h>

#include <stdlib.h>

#define SAMPLE_HEIGHT 0.03F
#define ONE_STEP (1.0F / LIGHT_ONE)
#define QUARTER_TURN 1.5707963F

// A yard with no light but what a test adds.
static asc_map *dark_yard(int32_t width, int32_t depth) {
    asc_map *map = yard_create(width, depth);
    map->atmosphere.ambient = asc_rgb(0);
    map->atmosphere.corner_darkness = 0;
    return map;
}

static void add_lamp(asc_map *map, asc_vec3 position, uint32_t colour, int32_t group) {
    const asc_light lamp = {sizeof lamp, position, asc_rgb(colour), 1, 8, .group = group};
    ck_assert_int_ne(asc_map_add_light(map, &lamp, NULL), ASC_NONE);
}

static void add_sun(asc_map *map, float yaw, float elevation) {
    asc_atmosphere air = map->atmosphere;
    air.sun = asc_rgb(0xFFFFFF);
    air.sun_yaw = yaw;
    air.sun_elevation = elevation;
    ck_assert_int_eq(asc_map_set_atmosphere(map, &air, NULL), ASC_OK);
}

static void add_roof(asc_map *map, asc_rect area, float ceiling, uint32_t flags) {
    asc_material roof;
    asc_material_init(&roof, sizeof roof);
    roof.flags = flags;
    asc_storey storey = yard_storey(0, ceiling);
    storey.ceiling_material = asc_map_add_material(map, &roof, NULL);
    yard_add(map, area, storey);
}

static float red_at(const asc_map *map, float x, float y, float z) {
    return asc_map_light_at(map, (asc_vec3){x, y, z}).x;
}

START_TEST(a_lamp_gives_its_colour_and_fades_to_nothing_at_its_radius) {
    asc_map *map = dark_yard(20, 4);
    add_lamp(map, (asc_vec3){2, 2, 3 + SAMPLE_HEIGHT}, 0xFF8000, 0);
    yard_build(map);
    for (int32_t metres = 0; metres < 12; metres++) {
        const float squared = (float)(metres * metres + 3 * 3);
        const float left = fmaxf(1 - squared / (8 * 8), 0);
        const float expected =
            left * left * (GRAZING_LIGHT + (1 - GRAZING_LIGHT) * 3 / sqrtf(squared));
        const asc_vec3 light = asc_map_light_at(map, (asc_vec3){2 + (float)metres, 2, 1});
        ck_assert_float_eq_tol(light.x, expected, 1.5F * ONE_STEP);
        ck_assert_float_eq_tol(light.y, expected / 2, ONE_STEP);
        ck_assert_float_eq(light.z, 0);
    }
    asc_map_destroy(map);
}
END_TEST

START_TEST(any_number_of_lamps_add_up) {
    enum { LAMPS = 100 };
    asc_map *map = dark_yard(4, 4);
    const asc_light lamp = {sizeof lamp, {2, 2, 1}, asc_rgb(0xFFFFFF), 0.015F, .radius = 1000};
    for (int32_t i = 0; i < LAMPS; i++) {
        asc_map_add_light(map, &lamp, NULL);
    }
    yard_build(map);
    ck_assert_float_eq_tol(red_at(map, 2, 2, 1), LAMPS * lamp.intensity, ONE_STEP);
    asc_map_destroy(map);
}
END_TEST

// From 2 m up and 1.7 m before its far edge, a thing 1 m high shades 1.7 m more.
START_TEST(a_block_a_prop_and_a_panel_each_cast_a_shadow_of_the_right_length) {
    asc_map *map = dark_yard(10, 9);
    if (_i == 0) {
        yard_floor(map, (asc_rect){3, 4, 1, 1}, 1);
    } else if (_i == 1) {
        yard_box(map, (asc_vec3){3.5F, 4.5F, 0}, (asc_vec3){1, 1, 1}, QUARTER_TURN);
    } else {
        yard_add_panel(map, yard_panel((asc_vec3){4, 4, 0}, (asc_vec3){4, 5, 0}, 1));
    }
    add_lamp(map, (asc_vec3){2.3F, 4.5F, 2}, 0xFFFFFF, 0);
    yard_build(map);
    ck_assert_float_eq(red_at(map, 4.5F, 4.5F, 1), 0);
    ck_assert_float_eq(red_at(map, 5.5F, 4.5F, 1), 0);
    ck_assert_float_gt(red_at(map, 6, 4.5F, 1), 0.25F);
    ck_assert_float_gt(red_at(map, 5, 6.5F, 1), 0.25F);
    asc_map_destroy(map);
}
END_TEST

START_TEST(what_does_not_block_sight_casts_no_shadow) {
    asc_map *map = dark_yard(8, 4);
    asc_panel glass = yard_panel((asc_vec3){5, 0, 0}, (asc_vec3){5, 4, 0}, 9);
    glass.blocks = ASC_BLOCKS_BODIES | ASC_BLOCKS_SHOTS;
    yard_add_panel(map, glass);
    add_lamp(map, (asc_vec3){4, 2, 2}, 0xFFFFFF, 0);
    yard_build(map);
    ck_assert_float_gt(red_at(map, 6, 2, 1), 0.5F);
    ck_assert_float_eq_tol(red_at(map, 6, 2, 1), red_at(map, 2, 2, 1), ONE_STEP / 2);
    asc_map_destroy(map);
}
END_TEST

static bool is_dark(const asc_map *map, const sector *room) {
    uint32_t light = 0;
    for (int32_t side = 0; side < FACE_COUNT; side++) {
        const lightmap *grid = &room->light[side];
        for (int32_t i = 0; i < grid->columns * grid->rows; i++) {
            light |= sampled_light(&map->light_samples.items[grid->first + i]);
        }
    }
    return light == 0;
}

START_TEST(no_light_leaks_through_a_wall_or_into_another_storey) {
    asc_map *map = dark_yard(7, 3);
    for (int32_t storey = 0; storey < 3; storey++) {
        const float floor = 3 * (float)storey;
        yard_add(map, (asc_rect){0, 0, 7, 3}, yard_storey(floor, floor + 2.99F));
    }
    yard_wall(map, (asc_rect){3, 0, 1, 3});
    const asc_vec3 places[] = {{2.99F, 1.5F, 3.05F}, {2.99F, 0.01F, 5.98F}, {1.5F, 1.5F, 4.5F}};
    add_lamp(map, places[_i], 0xFFFFFF, 0);
    yard_build(map);
    const int32_t lit = map_region(map, 0, 0)->first_sector + 1;
    ck_assert_int_eq(map->sectors.count, 6);
    for (int32_t i = 0; i < map->sectors.count; i++) {
        ck_assert_int_eq(is_dark(map, &map->sectors.items[i]), i != lit);
    }
    asc_map_destroy(map);
}
END_TEST

// At 45 degrees in the east, the sun falls 3 m west of an opening that is 3 m up.
START_TEST(the_sun_comes_through_sky_and_daylight_ceilings_only) {
    static const uint32_t flags[] = {0, ASC_MATERIAL_SKY, ASC_MATERIAL_DAYLIGHT};
    asc_map *map = dark_yard(12, 4);
    add_roof(map, (asc_rect){0, 0, 12, 4}, 3, 0);
    add_roof(map, (asc_rect){6, 0, 3, 4}, 3, flags[_i]);
    add_sun(map, 0, QUARTER_TURN / 2);
    yard_build(map);
    const float full = GRAZING_LIGHT + (1 - GRAZING_LIGHT) * sqrtf(0.5F);
    ck_assert_float_eq_tol(red_at(map, 4.5F, 2, 1), _i > 0 ? full : 0, ONE_STEP);
    ck_assert_float_eq(red_at(map, 2, 2, 1), 0);
    ck_assert_float_eq(red_at(map, 7.5F, 2, 1), 0);
    yard_box(map, (asc_vec3){6, 2, 1.4F}, (asc_vec3){2, 2, 0.2F}, 0);
    yard_build(map);
    ck_assert_float_eq(red_at(map, 4.5F, 2, 1), 0);
    asc_map_destroy(map);
}
END_TEST

// A wall stops two of a sample's four probes, and a corner three.
START_TEST(corners_are_darker_than_edges_and_edges_than_the_open_floor) {
    asc_map *map = yard_create(8, 8);
    map->atmosphere.corner_darkness = 0.8F;
    yard_box(map, (asc_vec3){5.6F, 5, 0}, (asc_vec3){1, 2, 1}, 0);
    yard_add_panel(map, yard_panel((asc_vec3){4, 2.1F, 0}, (asc_vec3){7, 2.1F, 0}, 1));
    yard_build(map);
    ck_assert_float_eq_tol(red_at(map, 2, 4, 1), 1, ONE_STEP);
    ck_assert_float_eq_tol(red_at(map, 0, 4, 1), 0.6F, ONE_STEP);
    ck_assert_float_eq_tol(red_at(map, 5, 5, 1), 0.6F, ONE_STEP);
    ck_assert_float_eq_tol(red_at(map, 5, 2, 1), 0.6F, ONE_STEP);
    ck_assert_float_eq_tol(red_at(map, 0, 0, 1), 0.4F, ONE_STEP);
    ck_assert_float_eq_tol(red_at(map, 5.5F, 5, 1), 0.2F, ONE_STEP);
    asc_map_destroy(map);
}
END_TEST

START_TEST(corner_probes_agree_with_whole_traces_on_random_maps) {
    uint64_t random = (uint64_t)_i;
    asc_map *map = random_map((uint64_t)_i);
    const asc_vec2 extent = asc_map_extent(map);
    int32_t in_corners = 0;
    for (int32_t i = 0; i < 3000; i++) {
        const asc_vec3 point = {asc_random_between(&random, 0, extent.x),
                                asc_random_between(&random, 0, extent.y),
                                asc_random_between(&random, -1, 6)};
        const asc_vec2 way = asc_direction(asc_random_between(&random, 0, 4 * QUARTER_TURN));
        const fan probes =
            asc_fan(vec2_raise(way, 0), (asc_vec3){-way.y, way.x, 0}, (asc_vec3){0, 0, 1});
        site place;
        if (!find_site(map, point, &place)) {
            continue;
        }
        int32_t stopped = 0;
        for (int32_t probe = 0; probe < CORNER_PROBES; probe++) {
            stopped += !asc_path_is_clear(map, point, vec3_add(point, probes.probes[probe]),
                                          ASC_BLOCKS_SIGHT);
        }
        neighbours near;
        const vicinity corners = {fan_reach(&probes, &(bounds){point, point}), probes.normal,
                                  vec3_dot(point, probes.normal)};
        asc_find_neighbours(map, &corners, &near);
        const float share = asc_corner_share(&probes, &near, &place);
        if (share * CORNER_PROBES != (float)stopped) {
            ck_abort_msg("point %d: %g, and %d probes are stopped", (int)i, (double)share,
                         (int)stopped);
        }
        in_corners += stopped > 0;
    }
    ck_assert_int_gt(in_corners, 0);
    asc_map_destroy(map);
}
END_TEST

START_TEST(an_open_shaft_agrees_with_whole_traces_on_random_maps) {
    uint64_t random = (uint64_t)_i;
    asc_map *map = random_map((uint64_t)_i);
    int32_t open = 0;
    for (int32_t i = 0; i < 3000; i++) {
        const asc_vec3 point = random_open_point(map, &random);
        const float yaw = asc_random_between(&random, 0, 4 * QUARTER_TURN);
        const asc_vec3 way = asc_aim(yaw, asc_random_between(&random, -0.5F, 0.5F));
        const asc_vec3 lamp = add_scaled(point, way, asc_random_between(&random, 0.1F, 5));
        const vicinity shaft = {bounds_with((bounds){point, point}, lamp), way,
                                vec3_dot(point, way)};
        neighbours near;
        asc_find_neighbours(map, &shaft, &near);
        if (asc_is_in_open_air(map, &shaft.reach) && !is_crowded(&near)) {
            open++;
            if (asc_is_screened(&near, point, lamp) ==
                asc_path_is_clear(map, point, lamp, ASC_BLOCKS_SIGHT)) {
                ck_abort_msg("ray %d differs", (int)i);
            }
        }
    }
    ck_assert_int_gt(open, 0);
    asc_map_destroy(map);
}
END_TEST

START_TEST(no_ray_that_is_roofed_reaches_daylight_on_random_maps) {
    uint64_t random = (uint64_t)_i;
    asc_map *map = random_map((uint64_t)_i);
    for (int32_t id = 1; id <= RANDOM_MAP_MATERIALS; id += 4) {
        map->materials.items[id].given.flags |= id == 1 ? ASC_MATERIAL_SKY : ASC_MATERIAL_DAYLIGHT;
    }
    int32_t roofed = 0;
    for (int32_t i = 0; i < 3000; i++) {
        const asc_vec3 point = random_open_point(map, &random);
        const float yaw = asc_random_between(&random, 0, 4 * QUARTER_TURN);
        const asc_vec3 way = asc_aim(yaw, asc_random_between(&random, -0.2F, QUARTER_TURN));
        const bounds around =
            bounds_grown((bounds){point, point}, asc_random_between(&random, 0, 0.3F));
        site place;
        ck_assert(find_site(map, point, &place));
        if (asc_is_roofed(map, &around, way, place.air->ceiling.base)) {
            roofed++;
            if (site_sees_daylight(&place, way, PAST_TILES)) {
                ck_abort_msg("ray %d reaches daylight", (int)i);
            }
        }
    }
    ck_assert_int_gt(roofed, 0);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_zone_has_its_own_ambient_light_or_else_the_atmospheres) {
    asc_map *map = dark_yard(6, 2);
    map->atmosphere.ambient = asc_rgb(0x0000FF);
    for (int32_t i = 0; i < 2; i++) {
        const asc_zone zone = {sizeof zone, i == 0 ? asc_rgb(0xFF0000) : (asc_colour){0},
                               i == 0 ? "red" : "plain"};
        asc_storey storey = yard_storey(0, 3);
        storey.zone = asc_map_add_zone(map, &zone, NULL);
        yard_add(map, (asc_rect){2 * i, 0, 2, 2}, storey);
    }
    yard_build(map);
    for (int32_t x = -1; x <= 5; x += 2) {
        const asc_vec3 light = asc_map_light_at(map, (asc_vec3){(float)x, 1, 1});
        ck_assert_float_eq_tol(light.x, x == 1 ? 1 : 0, ONE_STEP);
        ck_assert_float_eq_tol(light.z, x == 1 ? 0 : 1, ONE_STEP);
    }
    asc_map_destroy(map);
}
END_TEST

// Fails if baking everything changes any sample.
static void assert_as_if_built(asc_map *map) {
    const size_t bytes = map->light_samples.count * sizeof(light_sample);
    void *before = malloc(bytes);
    ck_assert_ptr_nonnull(before);
    memcpy(before, map->light_samples.items, bytes);
    yard_build(map);
    const bool same = memcmp(before, map->light_samples.items, bytes) == 0;
    free(before);
    ck_assert(same);
}

START_TEST(a_switch_puts_out_its_own_group_alone) {
    asc_map *map = dark_yard(30, 4);
    add_lamp(map, (asc_vec3){2, 2, 2}, 0xFF0000, ASC_LIGHT_MAX_GROUPS - 1);
    add_lamp(map, (asc_vec3){28, 2, 2}, 0xFF0000, ASC_LIGHT_MAX_GROUPS - 1);
    add_lamp(map, (asc_vec3){2, 2, 2}, 0x00FF00, 0);
    yard_box(map, (asc_vec3){5, 2, 0}, (asc_vec3){1, 1, 1}, 1);
    yard_build(map);
    const float lit = red_at(map, 2, 2, 1);
    ck_assert_float_gt(lit, 0.5F);
    for (int32_t on = 0; on < 2; on++) {
        ck_assert_int_eq(asc_map_switch_lights(map, ASC_LIGHT_MAX_GROUPS - 1, on, NULL), ASC_OK);
        ck_assert_float_eq(red_at(map, 2, 2, 1), on ? lit : 0);
        ck_assert_float_eq(red_at(map, 28, 2, 1), on ? lit : 0);
        ck_assert_float_eq(asc_map_light_at(map, (asc_vec3){2, 2, 1}).y, lit);
        assert_as_if_built(map);
    }
    asc_map_destroy(map);
}
END_TEST

// A hall 90 m long that a door, of tiles or a panel, parts at x = 50. East of it are a lamp and an
// open sky with a sun so low that its light, through the door, falls 20 m into the west.
static asc_map *parted_hall(bool is_panel) {
    asc_map *map = dark_yard(90, 4);
    map->atmosphere.corner_darkness = 0.5F;
    add_roof(map, (asc_rect){0, 0, 51, 4}, 3, 0);
    add_roof(map, (asc_rect){51, 0, 39, 4}, 3, ASC_MATERIAL_SKY);
    asc_storey doorway = yard_storey(0, 0);
    asc_panel shutter = yard_panel((asc_vec3){50, 0, 0}, (asc_vec3){50, 4, 0}, 3);
    doorway.door = shutter.door = yard_door(map, "door", 3);
    if (is_panel) {
        yard_add_panel(map, shutter);
    } else {
        yard_add(map, (asc_rect){50, 0, 1, 4}, doorway);
    }
    yard_box(map, (asc_vec3){48, 0.5F, 0}, (asc_vec3){1, 0.5F, 1}, 0.3F);
    add_lamp(map, (asc_vec3){52, 2, 2}, 0xFFFFFF, 0);
    add_sun(map, 0, 0.14F);
    yard_build(map);
    return map;
}

START_TEST(a_door_lets_light_through_just_as_a_whole_bake_would) {
    asc_map *map = parted_hall(_i == 1);
    for (int32_t open = 1; open >= 0; open--) {
        ck_assert_int_eq(asc_map_set_door(map, 0, (float)open, NULL), ASC_OK);
        ck_assert_int_eq(red_at(map, 48, 2, 1) > 0, open);
        ck_assert_int_eq(red_at(map, 32, 2, 1) > 0, open);
        assert_as_if_built(map);
    }
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_door_bakes_only_its_surroundings_and_only_when_it_stops) {
    asc_map *map = parted_hall(_i == 1);
    // No bake gives this green, so it stays only where there is none.
    for (int32_t i = 0; i < map->light_samples.count; i++) {
        set_sampled_light(&map->light_samples.items[i], SAMPLE_HERE,
                          pack_colour(asc_rgb(0x00FF00)));
    }
    asc_map_set_door(map, 0, 0.5F, NULL);
    ck_assert_float_eq(red_at(map, 48, 2, 1), 0);
    asc_map_set_door(map, 0, 1, NULL);
    ck_assert_float_gt(red_at(map, 48, 2, 1), 0);
    ck_assert_float_eq(red_at(map, 54, 2, 1), 0); // on the side of the lamp and the sun
    ck_assert_float_gt(asc_map_light_at(map, (asc_vec3){2, 2, 1}).y, 1.9F);
    ck_assert_float_gt(asc_map_light_at(map, (asc_vec3){66, 2, 1}).y, 1.9F);
    asc_map_destroy(map);
}
END_TEST

// Gives a random map a sun, lamps, a shutter and a sliding panel.
static asc_map *random_map_with_doors(uint64_t seed) {
    asc_map *map = random_map(seed);
    asc_vec3 points[8];
    for (size_t i = 0; i < sizeof points / sizeof *points; i++) {
        points[i] = random_open_point(map, &seed);
    }
    add_roof(map, (asc_rect){0, 0, map->width / 2, map->depth / 2}, 4, ASC_MATERIAL_SKY);
    add_sun(map, asc_random_between(&seed, -3, 3), asc_random_between(&seed, 0.2F, 1.5F));
    for (size_t i = 1; i < sizeof points / sizeof *points; i++) {
        add_lamp(map, points[i], 0x806040, (int32_t)i % 2);
    }
    asc_door door;
    asc_door_init(&door, sizeof door);
    door.name = "shutter";
    door.travel = (asc_vec3){0, 0, 3};
    asc_storey shutter = yard_storey(0, 0);
    shutter.door = asc_map_add_door(map, &door, NULL);
    shutter.door_moves = ASC_DOOR_MOVES_CEILING;
    yard_add(map, (asc_rect){map->width / 3, map->depth / 3, 2, 1}, shutter);
    door.name = "slider";
    door.travel = (asc_vec3){1.5F, 0.5F, 0};
    asc_panel pane = yard_panel(points[0], vec3_add(points[0], door.travel), 2);
    pane.door = asc_map_add_door(map, &door, NULL);
    yard_add_panel(map, pane);
    yard_build(map);
    return map;
}

START_TEST(baking_only_what_a_change_reaches_misses_nothing_on_random_maps) {
    asc_map *map = random_map_with_doors((uint64_t)_i);
    for (asc_id door = 0; door < asc_map_door_count(map); door++) {
        ck_assert_int_eq(asc_map_set_door(map, door, 1, NULL), ASC_OK);
        assert_as_if_built(map);
        asc_slide_door(map, door, 0);
        for (int32_t square = 0; square != ASC_NONE;) {
            square = asc_bake_some_around(map, door, square);
        }
        assert_as_if_built(map);
    }
    ck_assert_int_eq(asc_map_switch_lights(map, 1, false, NULL), ASC_OK);
    assert_as_if_built(map);
    asc_map_destroy(map);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_lamp_gives_its_colour_and_fades_to_nothing_at_its_radius);
    tcase_add_test(tests, any_number_of_lamps_add_up);
    tcase_add_loop_test(tests, a_block_a_prop_and_a_panel_each_cast_a_shadow_of_the_right_length, 0,
                        3);
    tcase_add_test(tests, what_does_not_block_sight_casts_no_shadow);
    tcase_add_loop_test(tests, no_light_leaks_through_a_wall_or_into_another_storey, 0, 3);
    tcase_add_loop_test(tests, the_sun_comes_through_sky_and_daylight_ceilings_only, 0, 3);
    tcase_add_test(tests, corners_are_darker_than_edges_and_edges_than_the_open_floor);
    tcase_add_loop_test(tests, corner_probes_agree_with_whole_traces_on_random_maps, 0, 20);
    tcase_add_loop_test(tests, an_open_shaft_agrees_with_whole_traces_on_random_maps, 0, 20);
    tcase_add_loop_test(tests, no_ray_that_is_roofed_reaches_daylight_on_random_maps, 0, 20);
    tcase_add_test(tests, a_zone_has_its_own_ambient_light_or_else_the_atmospheres);
    tcase_add_test(tests, a_switch_puts_out_its_own_group_alone);
    tcase_add_loop_test(tests, a_door_lets_light_through_just_as_a_whole_bake_would, 0, 2);
    tcase_add_loop_test(tests, a_door_bakes_only_its_surroundings_and_only_when_it_stops, 0, 2);
    tcase_add_loop_test(tests, baking_only_what_a_change_reaches_misses_nothing_on_random_maps, 0,
                        12);
    return "light";
}
