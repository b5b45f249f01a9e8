// Traces against each kind of surface, along awkward lines, and against the brute-force reference.
#include "world/trace/trace.h"
#include "base/trig.h"
#include "base/vector.h"
#include "support/random_map.h"
#include "support/reference_trace.h"
#include "support/suite.h"
#include "support/yard.h"
#include "world/light/site.h"

#include <ascast/random.h>

#include <string.h>

#define CLOSE 1e-4F

static asc_ray ray_from(asc_vec3 from, asc_vec3 direction) {
    asc_ray line;
    asc_ray_init(&line, sizeof line);
    line.from = from;
    line.direction = direction;
    return line;
}

static asc_hit trace(const asc_map *map, asc_ray line) {
    asc_hit hit;
    ck_assert_int_eq(asc_map_trace(map, &line, &hit, NULL), ASC_OK);
    return hit;
}

static void expect(asc_hit hit, int32_t kind, float distance, asc_vec3 normal) {
    ck_assert_int_eq(hit.kind, kind);
    ck_assert_float_eq_tol(hit.distance, distance, CLOSE);
    ck_assert_float_lt(vec3_length(vec3_subtract(hit.normal, normal)), CLOSE);
}

static asc_id add_material(asc_map *map, uint32_t flags) {
    asc_material look;
    asc_material_init(&look, sizeof look);
    look.flags = flags;
    return asc_map_add_material(map, &look, NULL);
}

static const asc_vec3 east = {1, 0, 0}, west = {-1, 0, 0}, up = {0, 0, 1}, down = {0, 0, -1};
static const asc_vec3 nowhere = {0, 0, 0};

START_TEST(a_slab_parts_the_storeys_above_and_below_it) {
    asc_map *map = yard_create(10, 10);
    yard_deck(map, (asc_rect){4, 0, 3, 10}, 4);
    yard_build(map);
    expect(trace(map, ray_from((asc_vec3){5, 5, 1}, up)), ASC_HIT_CEILING, 2.5F, down);
    expect(trace(map, ray_from((asc_vec3){5, 5, 6}, down)), ASC_HIT_FLOOR, 2, up);
    expect(trace(map, ray_from((asc_vec3){1, 5, 3.75F}, east)), ASC_HIT_WALL, 3, west);
    expect(trace(map, ray_from((asc_vec3){1, 5, 3}, east)), ASC_HIT_WALL, 9, west);
    expect(trace(map, ray_from((asc_vec3){5, 5, 3.75F}, east)), ASC_HIT_SOLID, 0, nowhere);
    ck_assert(
        !asc_map_line_is_clear(map, (asc_vec3){5, 5, 1}, (asc_vec3){6, 5, 5}, ASC_BLOCKS_SIGHT));
    ck_assert(
        asc_map_line_is_clear(map, (asc_vec3){1, 5, 5}, (asc_vec3){9, 5, 5}, ASC_BLOCKS_SIGHT));
    asc_map_destroy(map);
}
END_TEST

START_TEST(slopes_and_turned_boxes_give_their_own_normals) {
    asc_map *map = yard_create(10, 10);
    asc_storey ramp = yard_storey(0, YARD_CEILING);
    ramp.floor_slope.x = 0.75F;
    yard_add(map, (asc_rect){4, 0, 4, 2}, ramp);
    yard_box(map, (asc_vec3){5, 6, 0}, (asc_vec3){2, 4, 1}, ASC_PI / 6);
    yard_build(map);
    const asc_hit hit = trace(map, ray_from((asc_vec3){1, 1, 1.5F}, (asc_vec3){20, 0, 0}));
    expect(hit, ASC_HIT_FLOOR, 5, (asc_vec3){-0.6F, 0, 0.8F});
    ck_assert_float_eq_tol(hit.point.x, 6, CLOSE);
    const float cosine = sqrtf(3) / 2;
    expect(trace(map, ray_from((asc_vec3){1, 6, 0.5F}, east)), ASC_HIT_PROP, 4 - 1 / cosine,
           (asc_vec3){-cosine, -0.5F, 0});
    expect(trace(map, ray_from((asc_vec3){5, 6, 0.5F}, east)), ASC_HIT_PROP, 0, nowhere);
    expect(trace(map, ray_from((asc_vec3){5, 6, 1}, up)), ASC_HIT_CEILING, 11, down);
    asc_map_destroy(map);
}
END_TEST

START_TEST(glass_stops_shots_and_lets_sight_through) {
    asc_map *map = yard_create(10, 10);
    asc_panel glass = yard_panel((asc_vec3){5, 0, 0}, (asc_vec3){5, 10, 0}, 2);
    glass.blocks = ASC_BLOCKS_SHOTS | ASC_BLOCKS_BODIES;
    yard_add_panel(map, glass);
    yard_build(map);
    const asc_vec3 near = {1, 5, 1}, far = {9, 5, 1};
    expect(trace(map, ray_from(near, east)), ASC_HIT_PANEL, 4, west);
    expect(trace(map, ray_from(far, west)), ASC_HIT_PANEL, 4, east);
    expect(trace(map, ray_from((asc_vec3){1, 5, 2.1F}, east)), ASC_HIT_WALL, 9, west);
    ck_assert(asc_map_line_is_clear(map, near, far, ASC_BLOCKS_SIGHT));
    ck_assert(!asc_map_line_is_clear(map, near, far, ASC_BLOCKS_SHOTS));
    asc_map_destroy(map);
}
END_TEST

START_TEST(water_stops_shots_from_above_but_not_bodies) {
    asc_map *map = yard_create(10, 10);
    asc_storey pool = yard_storey(-2, YARD_CEILING);
    pool.water = 1.5F;
    yard_add(map, (asc_rect){2, 2, 6, 6}, pool);
    yard_build(map);
    asc_ray line = ray_from((asc_vec3){5, 5, 1}, down);
    expect(trace(map, line), ASC_HIT_WATER, 1.5F, up);
    line.blocks = ASC_BLOCKS_BODIES;
    expect(trace(map, line), ASC_HIT_FLOOR, 3, up);
    expect(trace(map, ray_from((asc_vec3){5, 5, -1}, down)), ASC_HIT_FLOOR, 1, up);
    expect(trace(map, ray_from((asc_vec3){5, 5, -1}, up)), ASC_HIT_CEILING, 13, down);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_hit_names_the_door_that_is_in_the_way) {
    asc_map *map = yard_create(10, 2);
    asc_storey gate = yard_storey(0, 0);
    gate.door = yard_door(map, "gate", 3);
    yard_wall(map, (asc_rect){3, 0, 1, 2});
    yard_add(map, (asc_rect){3, 0, 1, 2}, gate);
    asc_panel shutter = yard_panel((asc_vec3){6, 0, 0}, (asc_vec3){6, 2, 0}, 3);
    shutter.door = yard_door(map, "shutter", 3);
    yard_add_panel(map, shutter);
    yard_build(map);
    const asc_ray line = ray_from((asc_vec3){1, 1, 1}, east);
    ck_assert_int_eq(trace(map, line).door, gate.door);
    expect(trace(map, ray_from((asc_vec3){1, 1, 0}, east)), ASC_HIT_WALL, 2, west);
    asc_map_set_door(map, gate.door, 0.5F, NULL);
    ck_assert_int_eq(trace(map, line).door, shutter.door);
    asc_map_set_door(map, shutter.door, 0.5F, NULL);
    expect(trace(map, line), ASC_HIT_WALL, 9, west);
    ck_assert_int_eq(trace(map, line).door, ASC_NONE);
    asc_map_destroy(map);
}
END_TEST

START_TEST(the_nearest_body_is_hit_unless_ignored_or_behind_a_wall) {
    asc_map *map = yard_create(12, 4);
    yard_wall(map, (asc_rect){8, 0, 1, 4});
    yard_build(map);
    const asc_body bodies[] = {yard_body(map, 1, 2, 0), yard_body(map, 6, 2, 0),
                               yard_body(map, 4, 2, 0), yard_body(map, 10, 1, 0)};
    asc_ray line = ray_from((asc_vec3){1, 2, 1}, east);
    line.bodies = bodies;
    line.body_count = 4;
    expect(trace(map, line), ASC_HIT_BODY, 0, nowhere);
    line.ignored_body = 0;
    line.from.y = 2.18F;
    expect(trace(map, line), ASC_HIT_BODY, 3 - 0.24F, (asc_vec3){-0.8F, 0.6F, 0});
    ck_assert_int_eq(trace(map, line).body, 2);
    line.range = 2;
    expect(trace(map, line), ASC_HIT_NOTHING, 2, nowhere);
    line.range = 20;
    line.from.y = 1;
    expect(trace(map, line), ASC_HIT_WALL, 7, west);
    line.from = (asc_vec3){1, 2, 1.8F};
    expect(trace(map, line), ASC_HIT_WALL, 7, west);
    line.from = (asc_vec3){6, 2, 3};
    line.direction = down;
    expect(trace(map, line), ASC_HIT_BODY, 1.25F, up);
    asc_map_destroy(map);
}
END_TEST

// Every tile has a ceiling of its own, so that each grid line is also a boundary of regions.
static asc_map *chequered_room(int32_t side) {
    asc_map *map = yard_create(side, side);
    for (int32_t i = 0; i < side * side; i++) {
        yard_add(map, (asc_rect){i % side, i / side, 1, 1}, yard_storey(0, (float)(3 + i)));
    }
    yard_build(map);
    return map;
}

START_TEST(rays_along_grid_lines_and_through_corners_reach_the_far_wall) {
    enum { SIDE = 6 };
    asc_map *map = chequered_room(SIDE);
    const asc_vec2 heading = asc_direction((float)_i * ASC_PI / 4);
    for (int32_t i = 0; i < (SIDE - 1) * (SIDE - 1) * 2; i++) {
        const int32_t x = 1 + i % (SIDE - 1), y = 1 + i / (SIDE - 1) % (SIDE - 1);
        const float z = i < (SIDE - 1) * (SIDE - 1) ? 0 : 1;
        const asc_hit hit =
            trace(map, ray_from((asc_vec3){(float)x, (float)y, z}, vec2_raise(heading, 0)));
        const float to_x = (float)(heading.x > 0 ? SIDE - x : x) / fabsf(heading.x);
        const float to_y = (float)(heading.y > 0 ? SIDE - y : y) / fabsf(heading.y);
        ck_assert_int_eq(hit.kind, ASC_HIT_WALL);
        ck_assert_float_eq_tol(hit.distance, fminf(to_x, to_y), CLOSE);
    }
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_ray_may_start_on_a_surface_and_cannot_slip_through_a_joint) {
    asc_map *map = yard_create(8, 8);
    yard_wall(map, (asc_rect){3, 4, 1, 1});
    yard_wall(map, (asc_rect){4, 3, 1, 1});
    yard_build(map);
    ck_assert_float_eq_tol(trace(map, ray_from((asc_vec3){2, 2, 1}, (asc_vec3){1, 1, 0})).distance,
                           sqrtf(8), CLOSE);
    expect(trace(map, ray_from((asc_vec3){3, 4.5F, 1}, west)), ASC_HIT_WALL, 3, east);
    expect(trace(map, ray_from((asc_vec3){4, 4.5F, 1}, east)), ASC_HIT_WALL, 4, west);
    ck_assert_float_eq(trace(map, ray_from((asc_vec3){3, 4.5F, 1}, east)).distance, 0);
    expect(trace(map, ray_from((asc_vec3){1, 1, 0}, down)), ASC_HIT_FLOOR, 0, up);
    expect(trace(map, ray_from((asc_vec3){1, 1, 0}, up)), ASC_HIT_CEILING, YARD_CEILING, down);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_ray_of_no_length_tests_its_start) {
    asc_map *map = yard_create(8, 8);
    yard_box(map, (asc_vec3){2, 2, 0}, (asc_vec3){1, 1, 1}, 1);
    yard_build(map);
    const asc_vec3 points[] = {{5, 5, 0}, {2, 2, 0.5F}, {5, 5, -1}, {-1e30F, 3e38F, 1}};
    const int32_t kinds[] = {ASC_HIT_NOTHING, ASC_HIT_PROP, ASC_HIT_SOLID, ASC_HIT_SOLID};
    for (int32_t i = 0; i < 4; i++) {
        expect(trace(map, ray_from(points[i], nowhere)), kinds[i], 0, nowhere);
        ck_assert(asc_map_line_is_clear(map, points[i], points[i], ASC_BLOCKS_ALL) == (i == 0));
    }
    asc_map_destroy(map);
}
END_TEST

static bool reaches_daylight(const asc_map *map, asc_vec3 from, asc_vec3 direction) {
    site place;
    ck_assert(find_site(map, from, &place));
    return site_sees_daylight(&place, direction, PAST_EVERYTHING);
}

START_TEST(daylight_comes_through_sky_and_glazing_unless_shaded) {
    asc_map *map = yard_create(12, 4);
    asc_storey open = yard_storey(0, 4);
    open.ceiling_material = add_material(map, ASC_MATERIAL_SKY);
    yard_add(map, (asc_rect){4, 0, 4, 4}, open);
    open.ceiling_material = add_material(map, ASC_MATERIAL_DAYLIGHT);
    yard_add(map, (asc_rect){8, 0, 4, 4}, open);
    yard_box(map, (asc_vec3){11, 2, 2}, (asc_vec3){1, 1, 0.1F}, 0);
    yard_build(map);
    ck_assert(!reaches_daylight(map, (asc_vec3){2, 2, 1}, up));
    ck_assert(reaches_daylight(map, (asc_vec3){6, 2, 1}, up));
    ck_assert(reaches_daylight(map, (asc_vec3){9, 2, 1}, up));
    ck_assert(!reaches_daylight(map, (asc_vec3){11, 2, 1}, up));
    ck_assert(reaches_daylight(map, (asc_vec3){2, 2, 6}, east));
    ck_assert(!reaches_daylight(map, (asc_vec3){6, 2, 1}, west));
    expect(trace(map, ray_from((asc_vec3){6, 2, 1}, up)), ASC_HIT_SKY, 3, down);
    asc_map_destroy(map);
}
END_TEST

START_TEST(bad_rays_and_unbuilt_maps_are_refused) {
    asc_map *map = yard_create(4, 4);
    const asc_ray good = ray_from((asc_vec3){1, 1, 1}, east);
    asc_hit hit;
    asc_error error;
    ck_assert_int_eq(asc_map_trace(map, &good, &hit, &error), ASC_ERROR_STATE);
    ck_assert(!asc_map_line_is_clear(map, good.from, good.from, ASC_BLOCKS_ALL));
    yard_build(map);
    asc_ray bad[] = {good, good, good, good};
    bad[0].from.x = NAN;
    bad[1].direction.z = INFINITY;
    bad[2].range = -1;
    bad[3].body_count = 1;
    const char *const causes[] = {"start", "direction", "range", "bodies"};
    for (int32_t i = 0; i < 4; i++) {
        ck_assert_int_eq(asc_map_trace(map, &bad[i], &hit, &error), ASC_ERROR_ARGUMENT);
        ck_assert_ptr_nonnull(strstr(error.message, causes[i]));
    }
    ck_assert_int_eq(asc_map_trace(NULL, &good, &hit, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_map_trace(map, NULL, &hit, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_map_trace(map, &good, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert(!asc_map_line_is_clear(map, good.from, bad[0].from, ASC_BLOCKS_ALL));
    asc_map_destroy(map);
}
END_TEST

// The library stretches shapes by 0.1 mm where they join, so a ray that grazes an edge may fall to
// either side of it. The reference must then give the same hit for a ray moved by twice that.
static bool reference_agrees(const asc_map *map, asc_ray line, asc_hit hit) {
    const float nudge = 2e-4F;
    const asc_vec3 nudges[] = {{0, 0, 0},      {nudge, 0, 0}, {-nudge, 0, 0}, {0, nudge, 0},
                               {0, -nudge, 0}, {0, 0, nudge}, {0, 0, -nudge}};
    for (size_t i = 0; i < sizeof nudges / sizeof *nudges; i++) {
        const reference_hit wanted =
            reference_trace(map, vec3_add(line.from, nudges[i]), line.direction, line.blocks);
        if (hit.kind == wanted.kind && hit.material == wanted.material &&
            fabs(hit.distance - wanted.distance * vec3_length(line.direction)) < 2e-3) {
            return true;
        }
    }
    return false;
}

START_TEST(traces_agree_with_brute_force_on_random_maps) {
    asc_map *map = random_map((uint64_t)_i);
    uint64_t state = (uint64_t)_i;
    for (int32_t i = 0; i < 400; i++) {
        const asc_vec3 from = random_open_point(map, &state);
        const asc_vec3 to = random_open_point(map, &state);
        asc_ray line = ray_from(from, vec3_subtract(to, from));
        line.blocks = i % 2 == 0 ? ASC_BLOCKS_SHOTS : ASC_BLOCKS_SIGHT;
        const asc_hit hit = trace(map, line);
        ck_assert_msg(reference_agrees(map, line, hit), "ray %d met kind %d, material %d at %f", i,
                      hit.kind, hit.material, hit.distance);
        ck_assert(asc_map_line_is_clear(map, from, to, line.blocks) ==
                  (hit.distance > vec3_length(line.direction)));
    }
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_door_that_is_shut_level_with_the_floor_shows_its_soffit) {
    asc_map *map = yard_create(6, 1);
    asc_material wood;
    asc_material_init(&wood, sizeof wood);
    asc_storey gate = yard_storey(0, 0);
    gate.door = yard_door(map, "gate", 3);
    gate.soffit_material = asc_map_add_material(map, &wood, NULL);
    yard_wall(map, (asc_rect){4, 0, 1, 1});
    yard_add(map, (asc_rect){4, 0, 1, 1}, gate);
    ck_assert_int_eq(asc_map_build(map, NULL), ASC_OK);
    asc_ray line;
    asc_ray_init(&line, sizeof line);
    line.from = (asc_vec3){1, 0.5F, 1};
    line.direction = (asc_vec3){1, 0, 0};
    asc_hit hit;
    ck_assert_int_eq(asc_map_trace(map, &line, &hit, NULL), ASC_OK);
    ck_assert(hit.material == gate.soffit_material && hit.material > 0);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_wall_muffles_sound_more_than_a_counter_and_its_own_surface_does_not) {
    asc_map *map = yard_create(10, 10);
    yard_floor(map, (asc_rect){4, 0, 1, 3}, 1.5F);
    yard_wall(map, (asc_rect){4, 7, 1, 3});
    yard_build(map);
    ck_assert_float_eq(asc_map_muffle(map, (asc_vec3){1, 5, 1}, (asc_vec3){8, 5, 1}, 0), 0);
    ck_assert_float_eq(asc_map_muffle(map, (asc_vec3){1, 1, 1}, (asc_vec3){8, 1, 1}, 0), 0.3F);
    const asc_vec3 ears = {1, 8, 1}, in_wall = {4.2F, 8, 1};
    ck_assert_float_eq(asc_map_muffle(map, ears, (asc_vec3){8, 8, 1}, 0.5F), 0.92F);
    ck_assert_float_eq(asc_map_muffle(map, ears, in_wall, 0.5F), 0);
    ck_assert_float_eq(asc_map_muffle(map, ears, in_wall, 5), 0);
    ck_assert_float_eq(asc_map_muffle(map, ears, in_wall, NAN), 0.92F);
    ck_assert_float_eq(asc_map_muffle(map, ears, (asc_vec3){NAN, 8, 1}, 0), 0.92F);
    ck_assert_float_eq(asc_map_muffle(NULL, ears, ears, 1), 0.92F);
    asc_map_destroy(map);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_door_that_is_shut_level_with_the_floor_shows_its_soffit);
    tcase_add_test(tests, a_slab_parts_the_storeys_above_and_below_it);
    tcase_add_test(tests, slopes_and_turned_boxes_give_their_own_normals);
    tcase_add_test(tests, glass_stops_shots_and_lets_sight_through);
    tcase_add_test(tests, water_stops_shots_from_above_but_not_bodies);
    tcase_add_test(tests, a_hit_names_the_door_that_is_in_the_way);
    tcase_add_test(tests, the_nearest_body_is_hit_unless_ignored_or_behind_a_wall);
    tcase_add_loop_test(tests, rays_along_grid_lines_and_through_corners_reach_the_far_wall, 0, 8);
    tcase_add_test(tests, a_ray_may_start_on_a_surface_and_cannot_slip_through_a_joint);
    tcase_add_test(tests, a_ray_of_no_length_tests_its_start);
    tcase_add_test(tests, daylight_comes_through_sky_and_glazing_unless_shaded);
    tcase_add_test(tests, bad_rays_and_unbuilt_maps_are_refused);
    tcase_add_loop_test(tests, traces_agree_with_brute_force_on_random_maps, 0, 40);
    tcase_add_test(tests, a_wall_muffles_sound_more_than_a_counter_and_its_own_surface_does_not);
    return "trace";
}
