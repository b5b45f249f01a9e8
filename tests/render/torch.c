// Cones and the shadows of moving lights, held to an independent trace and to the rules' query.
#include "support/budget.h"
#include "support/random_map.h"
#include "support/reference_trace.h"
#include "support/studio.h"
#include "support/suite.h"

#include <ascast/random.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MAPS = 12, VIEWS = 6 };
// Of 27 points around one on a face, this many are in the open, unless another face is near.
enum { CORNERS_OFF_A_FACE = 18 };

static const char hall[] = "atmosphere ambient=#000 power=0\n"
                           "material white ramp=w\n"
                           "material pane opacity=0.3\n"
                           "art block\n glyphs\n |####|\n |####|\n |####|\n |####|\nend\n"
                           "sheet block art=block size=1,2\n"
                           "sheet ghost art=block size=1,2 shadow=0\n"
                           "area size=30,10 height=4 floor=white wall=white ceiling=white\n";

static studio hall_with(const char *more, asc_vec3 eye) {
    char text[1024];
    snprintf(text, sizeof text, "%s%s", hall, more);
    studio set = studio_of_level(text, eye);
    set.view.features = ASC_DRAW_LIGHT;
    return set;
}

static asc_light torch_at(asc_vec3 position, asc_vec3 direction) {
    asc_light torch;
    asc_light_init_torch(&torch, sizeof torch);
    torch.position = position;
    torch.direction = direction;
    return torch;
}

static void draw_lit(studio *set, const asc_light *light) {
    ck_assert_int_eq(asc_renderer_add_light(set->renderer, light, NULL), ASC_OK);
    studio_draw(set);
}

static int32_t shade_of(asc_cell cell) {
    return cell.background.r + cell.background.g + cell.background.b;
}

static int32_t shade_at(const studio *set, asc_vec3 point) {
    return shade_of(studio_cell_at(set, point));
}

static asc_vec3 between(asc_vec3 from, asc_vec3 to) {
    return (asc_vec3){to.x - from.x, to.y - from.y, to.z - from.z};
}

// How many of the corners of a cube around a point the light reaches, less those that are solid.
static void count_corners(const asc_map *map, const asc_light *light, asc_vec3 point, int32_t *lit,
                          int32_t *dark) {
    const asc_vec3 way = between(light->position, point);
    const float reach = 0.04F * sqrtf(way.x * way.x + way.y * way.y + way.z * way.z);
    for (int32_t i = 0; i < 27; i++) {
        const int32_t steps[] = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
        const asc_vec3 near = {point.x + (float)steps[0] * reach, point.y + (float)steps[1] * reach,
                               point.z + (float)steps[2] * reach};
        if (!reference_is_solid(map, near, ASC_BLOCKS_SIGHT)) {
            const reference_hit hit = reference_trace(
                map, light->position, between(light->position, near), ASC_BLOCKS_SIGHT);
            *(hit.distance >= 1 ? lit : dark) += 1;
        }
    }
}

typedef struct verdicts {
    int32_t lit, dark, wrong;
} verdicts;

// A cell is judged by the same light without shadows. It may differ from the trace only where a
// shadow's edge is near, or be dimmed in the crease between two faces.
static void judge(const studio *set, const asc_light *light, const asc_cell *open, int32_t column,
                  int32_t row, verdicts *found) {
    const int32_t full = shade_of(open[row * asc_cells_columns(set->cells) + column]);
    if (full < 24) {
        return;
    }
    const asc_vec3 point = asc_vec3_along(set->view.eye, studio_ray(set, column + 0.5, row + 0.5),
                                          asc_renderer_depth(set->renderer, column, row) * 0.9995F);
    const bool is_lit = reference_trace(set->map, light->position, between(light->position, point),
                                        ASC_BLOCKS_SIGHT)
                            .distance >= 1;
    const int32_t shade = shade_of(studio_cell(set, column, row));
    found->lit += is_lit;
    found->dark += !is_lit;
    found->wrong += (asc_light_strength_at(light, set->map, point) > 0) != is_lit;
    if (is_lit ? shade < full - 3 : shade > 0) {
        int32_t lit = 0;
        int32_t dark = 0;
        count_corners(set->map, light, point, &lit, &dark);
        const bool is_in_crease = lit + dark < CORNERS_OFF_A_FACE && shade > 0;
        found->wrong += is_lit ? dark == 0 && !is_in_crease : lit == 0;
    }
}

START_TEST(shadows_fall_where_a_trace_and_the_query_put_them) {
    enum { COLUMNS = 40, ROWS = 16 };
    verdicts found = {0};
    for (uint64_t seed = 0; seed < MAPS; seed++) {
        uint64_t state = seed;
        studio set = studio_of(random_map(seed), COLUMNS, ROWS);
        asc_atmosphere dark = *asc_map_atmosphere(set.map);
        dark.ambient = asc_rgb(0);
        ck_assert_int_eq(asc_map_set_atmosphere(set.map, &dark, NULL), ASC_OK);
        ck_assert_int_eq(asc_map_build(set.map, NULL), ASC_OK);
        set.view.features = ASC_DRAW_LIGHT;
        for (int32_t view = 0; view < VIEWS; view++) {
            set.view.eye = random_open_point(set.map, &state);
            set.view.yaw = asc_random_between(&state, -7, 7);
            set.view.pitch = asc_random_between(&state, -55, 55) * DEGREE;
            asc_light light = torch_at(random_open_point(set.map, &state), (asc_vec3){0, 0, 0});
            if (view % 3 > 0) {
                light.outer_angle = asc_random_between(&state, 15, 120) * DEGREE;
                asc_light_hold(&light, set.map, set.view.eye, set.view.yaw, set.view.pitch, NULL);
            }
            asc_cell open[COLUMNS * ROWS];
            light.flags = 0;
            draw_lit(&set, &light);
            memcpy(open, asc_cells_read_data(set.cells), sizeof open);
            light.flags = ASC_LIGHT_SHADOWS;
            draw_lit(&set, &light);
            for (int32_t i = 0; i < COLUMNS * ROWS; i++) {
                judge(&set, &light, open, i % COLUMNS, i / COLUMNS, &found);
            }
        }
        studio_close(&set);
    }
    // The cube's corners can all miss a sliver of light or of shadow.
    ck_assert_msg(found.lit > 5000 && found.dark > 2000 &&
                      found.wrong * 1000 <= found.lit + found.dark,
                  "%d lit, %d dark and %d wrong", found.lit, found.dark, found.wrong);
}
END_TEST

START_TEST(an_empty_hall_has_no_shadow_at_any_aim) {
    studio set = hall_with(_i == 0 ? "" : "area size=30,10 height=12 rise=7 floor=white\n",
                           (asc_vec3){3, 2, 2.5F});
    static asc_cell open[200 * 56];
    for (int32_t pitch = -90; pitch <= 90; pitch += 15) {
        set.view.yaw = (float)pitch * 0.01F;
        set.view.pitch = (float)pitch * DEGREE;
        asc_light torch = torch_at(set.view.eye, (asc_vec3){1, 0, 0});
        asc_light_hold(&torch, set.map, set.view.eye, set.view.yaw, set.view.pitch, NULL);
        torch.flags = 0;
        draw_lit(&set, &torch);
        memcpy(open, asc_cells_read_data(set.cells), sizeof open);
        torch.flags = ASC_LIGHT_SHADOWS;
        draw_lit(&set, &torch);
        int32_t dimmed = 0;
        for (int32_t i = 0; i < 200 * 56; i++) {
            dimmed += shade_of(asc_cells_read_data(set.cells)[i]) < shade_of(open[i]) - 3;
        }
        // Only in the crease between two faces may one shade the other.
        ck_assert_msg(dimmed < 200, "%d cells at a pitch of %d", dimmed, pitch);
    }
    studio_close(&set);
}
END_TEST

START_TEST(a_bare_lamp_lights_all_in_view_from_beside_it_or_behind_it) {
    studio set = hall_with("", (asc_vec3){15, 5, 1.6F});
    asc_light lamp;
    asc_light_init(&lamp, sizeof lamp);
    lamp.position = (asc_vec3){17, 7, 2};
    lamp.radius = 12;
    static asc_cell open[200 * 56];
    for (int32_t yaw = 0; yaw < 360; yaw += 25) {
        set.view.yaw = (float)yaw * DEGREE;
        set.view.field_of_view = (yaw % 2 == 0 ? 40 : 130) * DEGREE;
        lamp.flags = 0;
        draw_lit(&set, &lamp);
        memcpy(open, asc_cells_read_data(set.cells), sizeof open);
        lamp.flags = ASC_LIGHT_SHADOWS;
        draw_lit(&set, &lamp);
        int32_t lost = 0;
        for (int32_t i = 0; i < 200 * 56; i++) {
            lost += shade_of(open[i]) > 9 && shade_of(asc_cells_read_data(set.cells)[i]) == 0;
        }
        // Only the odd cell in a crease may be.
        ck_assert_msg(lost < 5, "%d cells at a yaw of %d", lost, yaw);
    }
    studio_close(&set);
}
END_TEST

START_TEST(a_thin_panel_stops_the_light_unless_it_is_glass_or_blocks_no_sight) {
    static const char *const panels[] = {"panel from=8,0 to=9,10 height=4\n",
                                         "panel from=8,0 to=9,10 height=4 material=pane\n",
                                         "panel from=8,0 to=9,10 height=4 blocks=bodies\n"};
    studio set = hall_with(panels[_i], (asc_vec3){14, 5, 1.6F});
    set.view.yaw = 180 * DEGREE;
    const asc_light torch = torch_at((asc_vec3){4, 5, 1.5F}, (asc_vec3){1, 0, -0.2F});
    draw_lit(&set, &torch);
    int32_t lit = 0;
    for (int32_t i = 0; i < 200 * 56; i++) {
        lit += shade_of(asc_cells_read_data(set.cells)[i]) > 0;
    }
    ck_assert_int_eq(lit > 0, _i > 0);
    ck_assert_int_eq(asc_light_strength_at(&torch, set.map, (asc_vec3){10, 5, 1}) > 0, _i > 0);
    studio_close(&set);
}
END_TEST

START_TEST(a_door_lets_light_through_once_it_is_open) {
    studio set = hall_with("door gate travel=0,0,4\npanel from=8,0 to=8,10 height=4 door=gate\n",
                           (asc_vec3){20, 5, 1.6F});
    const asc_light torch = torch_at((asc_vec3){7, 5, 1.5F}, (asc_vec3){1, 0, 0});
    const asc_vec3 wall = {30, 5, 1.5F};
    draw_lit(&set, &torch);
    ck_assert_int_eq(shade_at(&set, wall), 0);
    ck_assert_int_eq(asc_map_set_door(set.map, 0, 1, NULL), ASC_OK);
    draw_lit(&set, &torch);
    ck_assert_int_gt(shade_at(&set, wall), 0);
    studio_close(&set);
}
END_TEST

// The light is 4 m from the sprite and 8 m from the wall, so the shadow is twice the size.
START_TEST(a_sprite_throws_its_outline_on_the_wall_and_is_itself_lit) {
    studio set = hall_with(_i == 0 ? "sprite block at=26,5\n" : "sprite ghost at=26,5\n",
                           (asc_vec3){22, 8, 1.6F});
    const asc_light torch = torch_at((asc_vec3){22, 5, 1}, (asc_vec3){1, 0, 0});
    draw_lit(&set, &torch);
    ck_assert_int_eq(shade_at(&set, (asc_vec3){30, 5.7F, 2.6F}) == 0, _i == 0);
    ck_assert_int_gt(shade_at(&set, (asc_vec3){30, 6.3F, 2}), 0);
    ck_assert_int_gt(shade_at(&set, (asc_vec3){30, 5, 3.4F}), 0);
    ck_assert_int_gt(shade_at(&set, (asc_vec3){26, 4.75F, 1}), 100);
    ck_assert_int_gt(shade_at(&set, (asc_vec3){26, 5.25F, 1}), 100);
    studio_close(&set);
}
END_TEST

// The panel's top is level with the light, so all below 1 m is in its shadow.
START_TEST(sprites_and_signs_are_dark_where_they_are_in_shadow) {
    studio set = hall_with("panel from=21,0 to=21,10 height=1\nsprite block at=26,6\n"
                           "sign HIGH at=29.9,3@2 yaw=west height=0.2\n"
                           "sign LOW at=29.9,3@0.4 yaw=west height=0.2\n",
                           (asc_vec3){22, 5, 1.6F});
    const asc_light torch = torch_at((asc_vec3){20, 5, 1}, (asc_vec3){1, 0, 0});
    draw_lit(&set, &torch);
    ck_assert_int_gt(shade_at(&set, (asc_vec3){26, 6, 1.5F}), 100);
    ck_assert_int_eq(shade_at(&set, (asc_vec3){26, 6, 0.5F}), 0);
    ck_assert_int_eq(studio_count(&set, "GO"), 2);
    for (int32_t i = 0; i < 200 * 56; i++) {
        const asc_cell cell = asc_cells_read_data(set.cells)[i];
        ck_assert(cell.glyph != 'G' || cell.foreground.r > 150);
        ck_assert(cell.glyph != 'O' || cell.foreground.r < 30);
    }
    studio_close(&set);
}
END_TEST

START_TEST(a_rail_is_lit_where_the_beam_falls_on_it) {
    studio set = hall_with("panel from=8,0 to=8,10 height=1.5 material=pane cap=#0f0\n",
                           (asc_vec3){5, 5, 1.6F});
    set.view.features = ASC_DRAW_ALL;
    const asc_light torch = torch_at(set.view.eye, (asc_vec3){1, 0, 0});
    draw_lit(&set, &torch);
    const asc_colour middle = studio_cell_at(&set, (asc_vec3){8, 5, 1.5F}).foreground;
    ck_assert_int_gt(middle.g, middle.r + 100);
    ck_assert_int_lt(studio_cell_at(&set, (asc_vec3){8, 7.8F, 1.5F}).foreground.g, 30);
    studio_close(&set);
}
END_TEST

START_TEST(a_torch_reaches_far_and_does_not_white_out_a_near_wall) {
    studio set = hall_with("", (asc_vec3){29.5F, 5, 1.6F});
    asc_light torch = torch_at(set.view.eye, (asc_vec3){1, 0, 0});
    draw_lit(&set, &torch);
    ck_assert_int_lt(studio_cell(&set, 100, 28).background.r, 255);
    const int32_t near = shade_of(studio_cell(&set, 100, 28));
    torch.position.x = set.view.eye.x = 10;
    draw_lit(&set, &torch);
    ck_assert_int_gt(shade_of(studio_cell(&set, 100, 28)), near / 5);
    studio_close(&set);
}
END_TEST

START_TEST(strength_follows_the_range_and_the_cone_and_baked_cones_turn_with_their_group) {
    studio set = hall_with("group at=15,5 yaw=north\n"
                           "light at=0,0@1 direction=1,0,0 outer-angle=50 group=1\nend\n",
                           (asc_vec3){1, 5, 1});
    ck_assert_float_gt(asc_map_light_at(set.map, (asc_vec3){15, 8, 1}).x, 0.1F);
    ck_assert_float_eq(asc_map_light_at(set.map, (asc_vec3){18, 5, 1}).x, 0);

    asc_light torch = torch_at((asc_vec3){1, 5, 2}, (asc_vec3){7, 0, 0});
    torch.intensity = 2;
    torch.radius = 8;
    torch.inner_angle = 20 * DEGREE;
    torch.outer_angle = 40 * DEGREE;
    float last = 2 * 0.75F * 0.75F;
    for (int32_t angle = 1; angle < 60; angle += 2) {
        const asc_vec3 point = asc_vec3_along(torch.position, asc_aim((float)angle * DEGREE, 0), 4);
        const float strength = asc_light_strength_at(&torch, set.map, point);
        ck_assert_msg(angle < 20   ? fabsf(strength - last) < 1e-4F
                      : angle < 40 ? strength > 0 && strength < last
                                   : strength == 0,
                      "%g at %d degrees", (double)strength, angle);
        last = strength;
    }
    studio_close(&set);
}
END_TEST

START_TEST(a_held_light_is_off_the_eye_but_never_in_a_wall) {
    studio set = hall_with("", (asc_vec3){5, 5, 1.6F});
    asc_light torch = torch_at(set.view.eye, (asc_vec3){1, 0, 0});
    ck_assert_int_eq(asc_light_hold(&torch, set.map, set.view.eye, 0, 0, NULL), ASC_OK);
    ck_assert(torch.position.y < 4.8F && torch.position.z < 1.4F);
    ck_assert_int_eq(asc_light_hold(&torch, set.map, (asc_vec3){5, 0.1F, 1.6F}, 0, 0, NULL),
                     ASC_OK);
    ck_assert(torch.position.y > 0 && torch.position.y < 0.1F);
    ck_assert_float_gt(asc_light_strength_at(&torch, set.map, (asc_vec3){11, 0.1F, 1.6F}), 1);
    studio_close(&set);
}
END_TEST

START_TEST(bad_lights_are_refused_and_reach_nothing) {
    studio set = hall_with("", (asc_vec3){5, 5, 1.6F});
    const asc_light torch = torch_at(set.view.eye, (asc_vec3){1, 0, 0});
    asc_light bad[] = {torch, torch, torch};
    bad[0].direction.x = NAN;
    bad[1].inner_angle = 2 * torch.outer_angle;
    bad[2].outer_angle = 4;
    for (int32_t i = 0; i < 3; i++) {
        ck_assert_int_eq(asc_renderer_add_light(set.renderer, &bad[i], NULL), ASC_ERROR_ARGUMENT);
        ck_assert_float_eq(asc_light_strength_at(&bad[i], set.map, (asc_vec3){6, 5, 1.6F}), 0);
    }
    ck_assert_int_eq(asc_light_hold(NULL, set.map, set.view.eye, 0, 0, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_float_eq(asc_light_strength_at(&torch, NULL, set.view.eye), 0);
    const asc_light buried = torch_at((asc_vec3){-1, 5, 1}, (asc_vec3){1, 0, 0});
    for (int32_t i = 0; i < ASC_FRAME_MAX_SHADOWS; i++) {
        ck_assert_int_eq(asc_renderer_add_light(set.renderer, &buried, NULL), ASC_OK);
    }
    ck_assert_int_eq(asc_renderer_add_light(set.renderer, &torch, NULL), ASC_ERROR_LIMIT);
    studio_draw(&set);
    ck_assert_int_eq(shade_at(&set, (asc_vec3){12, 5, 0}), 0);
    studio_close(&set);
}
END_TEST

START_TEST(both_kernels_draw_the_same_shadows_and_turning_allocates_nothing) {
    studio set = hall_with("box at=9,5 yaw=30\nsprite block at=8,3\nsign HELLO at=12,6@2 yaw=west\n"
                           "tape white text=AWAY coverage=0.5\natmosphere ambient=#223 grain=1\n",
                           (asc_vec3){5, 5, 1.6F});
    set.view.features = ASC_DRAW_ALL;
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    const asc_renderer_options options = {
        .size = sizeof options, .max_lanes = 4, .allocator = &allocator};
    studio other = studio_of(set.map, 200, 56);
    asc_renderer_destroy(other.renderer);
    other.renderer = asc_renderer_create(&options, NULL);
    int32_t requests = 0;
    for (int32_t step = 0; step < 12; step++) {
        asc_light torch = torch_at(set.view.eye, (asc_vec3){1, 0, 0});
        set.view.yaw = (float)step * -0.1F;
        set.view.pitch = (float)step * -0.12F;
        asc_light_hold(&torch, set.map, set.view.eye, set.view.yaw, set.view.pitch, NULL);
        other.view = set.view;
        draw_lit(&set, &torch);
        draw_lit(&other, &torch);
        ck_assert(memcmp(asc_cells_read_data(set.cells), asc_cells_read_data(other.cells),
                         sizeof(asc_cell) * 200 * 56) == 0);
        requests = step == 0 ? counts.requests : requests;
    }
    ck_assert_int_eq(counts.requests, requests);
    other.map = NULL;
    studio_close(&other);
    studio_close(&set);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, shadows_fall_where_a_trace_and_the_query_put_them);
    tcase_add_loop_test(tests, an_empty_hall_has_no_shadow_at_any_aim, 0, 2);
    tcase_add_loop_test(tests, a_thin_panel_stops_the_light_unless_it_is_glass_or_blocks_no_sight,
                        0, 3);
    tcase_add_test(tests, a_bare_lamp_lights_all_in_view_from_beside_it_or_behind_it);
    tcase_add_test(tests, a_door_lets_light_through_once_it_is_open);
    tcase_add_loop_test(tests, a_sprite_throws_its_outline_on_the_wall_and_is_itself_lit, 0, 2);
    tcase_add_test(tests, sprites_and_signs_are_dark_where_they_are_in_shadow);
    tcase_add_test(tests, a_rail_is_lit_where_the_beam_falls_on_it);
    tcase_add_test(tests, a_torch_reaches_far_and_does_not_white_out_a_near_wall);
    tcase_add_test(tests,
                   strength_follows_the_range_and_the_cone_and_baked_cones_turn_with_their_group);
    tcase_add_test(tests, a_held_light_is_off_the_eye_but_never_in_a_wall);
    tcase_add_test(tests, bad_lights_are_refused_and_reach_nothing);
    tcase_add_test(tests, both_kernels_draw_the_same_shadows_and_turning_allocates_nothing);
    return "torch";
}
