// What a dive looks and sounds like.
#include "hud.h"
#include "picture.h"
#include "pilot.h"
#include "scenery.h"
#include "sounds.h"
#include "support/suite.h"

#include <string.h>

enum { COLUMNS = 160, ROWS = 45, SECOND = ASC_TICKS_PER_SECOND };

static cockpit *seat;
static asc_cells *cells;
static picture work;

static void set_up(void) {
    seat = cockpit_create(1, false);
    cells = asc_cells_create(COLUMNS, ROWS, NULL, NULL);
}

static void tear_down(void) {
    cockpit_destroy(seat);
    asc_cells_destroy(cells);
}

static uint64_t paint(cockpit *from) {
    picture_paint(&work, cells, &from->dive, from->world);
    const size_t count = (size_t)asc_cells_columns(cells) * asc_cells_rows(cells);
    return asc_hash(0, asc_cells_read_data(cells), count * sizeof(asc_cell));
}

// Stands at a station, with the slice turned so far from the leg that leaves it.
static void look_down_leg(int32_t station, float turn) {
    const route *way = &cave_geology(seat->world)->way;
    game_skip_to(&seat->dive, seat->world, station);
    const asc_vec3 leg =
        asc_vec3_subtract(route_station(way, station + 1), seat->dive.sub.position);
    seat->dive.sub.yaw = seat->steering.yaw = asc_yaw_of(leg) + turn;
    paint(seat);
}

START_TEST(the_worker_makes_no_difference_to_the_cells_or_the_dive) {
    cockpit *helped = cockpit_create(1, true);
    for (int tick = 1; tick <= 30 * SECOND; tick++) {
        cave_stream(helped->world, helped->dive.sub.position);
        cockpit_autopilot(helped);
        cockpit_autopilot(seat);
        if (tick % SECOND == 0) {
            ck_assert_uint_eq(paint(helped), paint(seat));
        }
    }
    ck_assert_mem_eq(&helped->dive.wake, &seat->dive.wake, sizeof seat->dive.wake);
    ck_assert_mem_eq(helped->dive.creatures, seat->dive.creatures, sizeof seat->dive.creatures);
    ck_assert_int_gt(cave_count(helped->world).streamed, 0);
    ck_assert_int_eq(cave_count(seat->world).streamed, 0);
    cockpit_destroy(helped);
}
END_TEST

static bool reached[ROWS][COLUMNS];

// Whether the water in the slice runs from a cell to the screen's right edge or its foot.
static bool leads_on(int column, int row) {
    if (column < 0 || row < 0 || reached[row][column] ||
        work.cut.patches[row][column].clearance <= 0) {
        return false;
    }
    reached[row][column] = true;
    return column == COLUMNS - 1 || row == ROWS - 1 || leads_on(column + 1, row) ||
           leads_on(column, row + 1) || leads_on(column, row - 1);
}

START_TEST(every_passage_shows_from_its_own_angle_and_some_from_no_other) {
    int hidden_ones = 0;
    for (int32_t station = 1; station < ROUTE_LEGS; station++) {
        int other_angles = 0;
        for (int turn = 0; turn < 360; turn += 30) {
            look_down_leg(station, asc_radians((float)turn));
            memset(reached, 0, sizeof reached);
            const bool is_open = leads_on(COLUMNS / 2, ROWS / 2);
            ck_assert(is_open || turn != 0);
            other_angles += is_open && (turn == 30 || turn == 330);
        }
        hidden_ones += other_angles == 0;
    }
    ck_assert_int_gt(hidden_ones, 0);
}
END_TEST

START_TEST(a_passage_just_off_the_slice_tints_the_rock_by_its_side) {
    int counts[2] = {0, 0};
    for (int32_t station = 1; station < ROUTE_LEGS; station++) {
        look_down_leg(station, asc_radians(20) * (station % 2 == 0 ? 1.0F : -1.0F));
        scenery_paint(cells, &work.cut, &work.light, 0);
        for (int index = 0; index < ROWS * COLUMNS; index++) {
            const patch *here = slice_patch(&work.cut, index % COLUMNS, index / COLUMNS);
            const asc_colour seen = asc_cells_read_data(cells)[index].background;
            if (here->clearance < -2.5F && most(here->behind, here->before) > 1 &&
                tint_brightness(light_at(&work.light, index % COLUMNS, index / COLUMNS)) < 0.05F) {
                const bool is_behind = here->behind > here->before;
                counts[is_behind]++;
                ck_assert_int_eq(seen.g > seen.r, is_behind);
            }
        }
    }
    ck_assert(counts[0] > 0 && counts[1] > 0);
}
END_TEST

// The least clearance on the way from the lamp to a point of the slice, by small steps.
static float tightest_from_lamp(asc_vec2 at) {
    const submersible *sub = &seat->dive.sub;
    const asc_vec3 bulb = submersible_point(sub, (asc_vec2){sub->facing * BULB_OFFSET, 0});
    const asc_vec3 end = submersible_point(sub, at);
    float tightest = INFINITY;
    for (int step = 0; step <= 100; step++) {
        const asc_vec3 point = asc_vec3_mix(bulb, end, (float)step / 100);
        tightest = least(tightest, cave_clearance(seat->world, point));
    }
    return tightest;
}

START_TEST(the_lamp_lights_the_water_that_it_can_see_and_leaves_the_rest_in_shadow) {
    int lit = 0;
    int shadowed = 0;
    for (int32_t station = 1; station < ROUTE_LEGS; station++) {
        look_down_leg(station, 0);
        for (int index = 0; index < ROWS * COLUMNS; index += 3) {
            const int column = index % COLUMNS, row = index / COLUMNS;
            const asc_vec2 at = slice_metres(&work.cut, column, row);
            if (work.cut.patches[row][column].clearance > 0 && hypotf(at.x, at.y) < 22) {
                const float tightest = tightest_from_lamp(at);
                lit += tightest > 0.3F;
                shadowed += tightest < -0.5F;
                ck_assert(work.light.lamp[row][column] > 0 ? tightest >= -0.5F : tightest <= 0.3F);
            }
        }
    }
    ck_assert(lit > 100 && shadowed > 100);
    cockpit_hold(seat, ASC_KEY_SPACE, 1);
    paint(seat);
    ck_assert_float_eq(work.light.lamp[ROWS / 2][COLUMNS / 2], 0);
}
END_TEST

START_TEST(each_material_is_drawn_from_its_own_ramp) {
    bool is_seen[MATERIAL_COUNT] = {false};
    for (int32_t station = 1; station < ROUTE_LEGS; station++) {
        look_down_leg(station, 0);
        scenery_paint(cells, &work.cut, &work.light, 0);
        for (int index = 0; index < ROWS * COLUMNS; index++) {
            const patch *here = slice_patch(&work.cut, index % COLUMNS, index / COLUMNS);
            if (here->clearance < -1.5F && most(here->behind, here->before) < 0) {
                is_seen[here->stuff] = true;
                const int glyph = (int)asc_cells_read_data(cells)[index].glyph;
                ck_assert_ptr_nonnull(strchr(looks[here->stuff].ramp, glyph));
            }
        }
    }
    ck_assert_ptr_null(memchr(is_seen, false, sizeof is_seen));
}
END_TEST

// Paints a made-up slice with one straight wall, whose water lies so far right and up.
static void paint_wall(float right, float up) {
    look_down_leg(3, 0);
    for (int index = 0; index < ROWS * COLUMNS; index++) {
        const asc_vec2 at = slice_metres(&work.cut, index % COLUMNS, index / COLUMNS);
        work.cut.patches[index / COLUMNS][index % COLUMNS] =
            (patch){at.x * right + at.y * up, SIGHT_DEPTH, -1, -1, CHALK};
    }
    scenery_paint(cells, &work.cut, &work.light, 0);
}

START_TEST(a_straight_wall_is_one_unbroken_line_of_the_glyph_with_its_slope) {
    static const struct {
        float right, up;
        uint32_t glyph;
    } walls[] = {{1, 0, '|'}, {-2, 1, '/'}, {2, 1, '\\'}, {2, -1, '/'}};
    paint_wall(walls[_i].right, walls[_i].up);
    for (int row = 1; row < ROWS - 1; row++) {
        int count = 0;
        for (int column = 0; column < COLUMNS; column++) {
            count += asc_cells_read_data(cells)[row * COLUMNS + column].glyph == walls[_i].glyph;
        }
        ck_assert_int_eq(count, 1);
    }
}
END_TEST

static bool hud_says(const char *words) {
    static char text[ROWS * COLUMNS + 1];
    hud_paint(cells, &seat->dive, seat->world, false);
    for (int index = 0; index < ROWS * COLUMNS; index++) {
        const uint32_t glyph = asc_cells_read_data(cells)[index].glyph;
        text[index] = (char)(glyph > ' ' && glyph <= '~' ? glyph : ' ');
    }
    return strstr(text, words) != NULL;
}

START_TEST(the_hud_names_the_key_that_turns_the_goal_into_the_slice) {
    ck_assert(hud_says("Space: lamp") && hud_says("5:00") && hud_says("DEPTH 3 of"));
    seat->dive.phase = PHASE_DOWN;
    look_down_leg(2, _i == 0 ? asc_radians(-30.5F) : asc_radians(30.5F));
    ck_assert(hud_says("BEACON 3") && hud_says(_i == 0 ? "turn 30  with Q" : "turn 30  with E"));
    cockpit_hold(seat, _i == 0 ? 'Q' : 'E', SECOND / 2);
    ck_assert(hud_says("in this slice, right"));
}
END_TEST

START_TEST(any_grid_can_be_drawn_on) {
    static const int sizes[][2] = {{1, 1}, {80, 24}, {20, 90}, {600, 45}};
    ck_assert_int_eq(asc_cells_resize(cells, sizes[_i][0], sizes[_i][1], NULL), ASC_OK);
    cockpit_hold(seat, 'S', SECOND);
    paint(seat);
    const asc_cell *middle_row =
        asc_cells_read_data(cells) + (ptrdiff_t)(sizes[_i][1] / 2) * sizes[_i][0];
    ck_assert_uint_eq(middle_row[sizes[_i][0] / 2].background.a, 255);
    hud_paint(cells, &seat->dive, seat->world, false);
}
END_TEST

// How much louder the right ear is than the left, for an event on the right of the slice.
static double right_over_left(event_kind kind, float yaw) {
    static float samples[2 * ASC_SOUND_RATE];
    asc_error error = {0};
    sounds noises = {asc_mixer_create(NULL, NULL), ASC_NONE};
    game *dive = &seat->dive;
    dive->sub.yaw = yaw;
    dive->events[0] = (event){kind, asc_vec3_add(dive->sub.position, (asc_vec3){8, 0, 0})};
    dive->event_count = 1;
    sounds_follow(&noises, dive, seat->world);
    asc_mixer_mix(noises.mixer, samples, ASC_SOUND_RATE);
    ck_assert_msg(sounds_start(&noises, noises.mixer, &error) == ASC_OK, "%s", error.message);
    asc_mixer_destroy(noises.mixer);
    double energy[2] = {0, 0};
    for (int index = 0; index < 2 * ASC_SOUND_RATE; index++) {
        energy[index % 2] += samples[index] * samples[index];
    }
    ck_assert_double_gt(energy[0] + energy[1], 0.1);
    return energy[1] / energy[0];
}

START_TEST(every_event_sounds_and_a_call_comes_from_its_side_of_the_screen) {
    const double balance = right_over_left((event_kind)_i, 0);
    if (_i == EVENT_CHIRP || _i == EVENT_HOWL) {
        ck_assert_double_gt(balance, 1.5);
        ck_assert_double_lt(right_over_left((event_kind)_i, PI), 1 / 1.5);
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_worker_makes_no_difference_to_the_cells_or_the_dive);
    tcase_add_test(tests, every_passage_shows_from_its_own_angle_and_some_from_no_other);
    tcase_add_test(tests, a_passage_just_off_the_slice_tints_the_rock_by_its_side);
    tcase_add_test(tests, the_lamp_lights_the_water_that_it_can_see_and_leaves_the_rest_in_shadow);
    tcase_add_test(tests, each_material_is_drawn_from_its_own_ramp);
    tcase_add_loop_test(tests, a_straight_wall_is_one_unbroken_line_of_the_glyph_with_its_slope, 0,
                        4);
    tcase_add_loop_test(tests, the_hud_names_the_key_that_turns_the_goal_into_the_slice, 0, 2);
    tcase_add_loop_test(tests, any_grid_can_be_drawn_on, 0, 4);
    tcase_add_loop_test(tests, every_event_sounds_and_a_call_comes_from_its_side_of_the_screen, 0,
                        EVENT_KINDS);
    return "dive view";
}
