// The debug overlay on an 80 by 24 grid: its figures, its labels and its sliders.
#include "desk.h"
#include "support/budget.h"
#include "support/suite.h"

#include <ascast/ascast.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { F3 = ASC_KEY_F1 + 2 };

static const char level[] = "ascast 1\narea size=10,10\nmark spawn at=5,5\n";

static asc_debug *debug;
static asc_view view;
static float volume, drain;
static asc_id fire;

static void frame(void) {
    asc_input_tick(input);
    asc_debug_update(debug, true);
    ck_assert_int_eq(asc_debug_draw(debug, &view, grid, NULL), ASC_OK);
}

static void press(asc_key key) {
    asc_input_set_key(input, key, true);
    asc_input_set_key(input, key, false);
    frame();
}

static bool shows(const char *text) {
    return find(text).width > 0;
}

static void set_up(void) {
    desk_start();
    fire = asc_input_add_actions(input, &(asc_action){"fire", 0, {ASC_MOUSE_LEFT}}, 1, NULL);
    debug = asc_debug_create(input, NULL, NULL);
    asc_view_init(&view, sizeof view);
    volume = 0.5F;
    drain = 0.37F;
    asc_debug_add_slider(debug, "volume", &volume, 0, 1, ASC_DEBUG_COSMETIC, NULL);
    asc_debug_add_slider(debug, "drain", &drain, 0, 5, ASC_DEBUG_RULE, NULL);
    press(F3);
}

static void tear_down(void) {
    asc_debug_destroy(debug);
    desk_end();
}

START_TEST(hidden_it_draws_nothing_keeps_nothing_and_leaves_keys_and_clicks_alone) {
    point_at("O--");
    press(F3);
    asc_debug_add_note(debug, "stale");
    press('=');
    press(ASC_MOUSE_LEFT);
    ck_assert(volume == 0.5F && asc_input_was_pressed(input, fire) && !shows("FRAME"));
    press(F3);
    ck_assert(shows("FRAME") && !shows("stale"));
}
END_TEST

START_TEST(times_are_the_mean_and_the_worst_with_parts_under_their_stage) {
    asc_debug_end_frame(debug, 100);
    for (int32_t count = 1; count <= 4; count++) {
        asc_debug_add_time(debug, "draw", NULL, 0.002 * count);
        asc_debug_add_time(debug, "present", NULL, 0.001);
        asc_debug_add_time(debug, "draw", "walls", 0.0005);
        asc_debug_add_time(debug, "draw", "walls", 0.001);
        asc_debug_add_time(debug, "draw", NULL, (double)NAN);
        asc_debug_end_frame(debug, 100 + count / 16.0);
    }
    frame();
    ck_assert(shows("16 fps"));
    ck_assert_int_eq(find("5.00   8.0").y, find("draw").y);
    ck_assert_int_eq(find("1.50   1.5").y, find("draw").y + 1);
    ck_assert_int_eq(find("present").y, find("walls").y + 1);
}
END_TEST

START_TEST(keys_choose_step_repeat_and_reset) {
    press('=');
    ck_assert_float_eq_tol(volume, 0.52F, 1e-6F);
    press(']');
    asc_input_set_key(input, '=', true);
    for (int32_t count = 0; count < 200; count++) {
        frame();
        ck_assert(count > 15 || fabsf(drain - 0.47F) < 1e-6F);
    }
    asc_input_set_key(input, '=', false);
    ck_assert_float_eq(drain, 5);
    press('0');
    ck_assert_float_eq(drain, 0.37F);
}
END_TEST

START_TEST(only_rules_count_as_tampering_and_for_as_long_as_they_are_bent) {
    press('=');
    ck_assert(!asc_debug_take_tampering(debug));
    press('[');
    press('=');
    asc_debug_add_slider(debug, "drain", &drain, 0, 5, ASC_DEBUG_RULE, NULL);
    ck_assert(asc_debug_take_tampering(debug) && asc_debug_take_tampering(debug));
    ck_assert(shows("RULES CHANGED"));
    press('-');
    ck_assert_float_eq(drain, 0.37F);
    ck_assert(asc_debug_take_tampering(debug) && !asc_debug_take_tampering(debug));
}
END_TEST

START_TEST(the_mouse_drags_a_slider_and_does_not_fire) {
    point_at("O--");
    asc_input_set_key(input, ASC_MOUSE_LEFT, true);
    point_at_cell(70, 2);
    frame();
    ck_assert(volume == 1 && !asc_input_is_held(input, fire) && !asc_input_was_menu_pressed(input));
    asc_input_set_key(input, ASC_MOUSE_LEFT, false);
    point_at_cell(0, 20);
    press(ASC_MOUSE_LEFT);
    ck_assert(volume == 1 && asc_input_was_pressed(input, fire));
}
END_TEST

START_TEST(a_captured_mouse_fires_wherever_it_was_left) {
    point_at("O--");
    asc_debug_update(debug, false);
    press(ASC_MOUSE_LEFT);
    ck_assert(asc_input_was_pressed(input, fire));
}
END_TEST

START_TEST(four_fingers_toggle_it_and_one_drags_a_slider_without_walking) {
    asc_touch *touch = asc_touch_create(input, NULL, NULL);
    press(F3);
    for (int32_t finger = 0; finger < 4; finger++) {
        asc_input_set_finger(input, finger, (asc_vec2){0.3F + 0.1F * (float)finger, 0.3F}, true);
    }
    asc_touch_update(touch, false);
    frame();
    const asc_rect knob = find("O--");
    ck_assert_int_gt(knob.width, 0);
    const float height = ((float)knob.y + 1.5F) / 24; // a row too low
    asc_input_set_finger(input, 5, (asc_vec2){(float)knob.x / 80, height}, true);
    asc_input_set_finger(input, 5, (asc_vec2){0, height}, true);
    asc_touch_update(touch, false);
    frame();
    ck_assert(volume == 0 && !asc_input_is_held(input, ASC_ACTION_LEFT));
    asc_touch_destroy(touch);
}
END_TEST

START_TEST(a_label_is_over_its_point_for_one_frame_and_the_nearest_wins) {
    for (int metres = 20; metres > 0; metres--) {
        char text[16];
        (void)snprintf(text, sizeof text, "at %02d", metres);
        asc_debug_add_label(debug, (asc_vec3){(float)metres, 0, 0}, text, asc_rgb(0xFFFFFF));
    }
    asc_debug_add_label(debug, (asc_vec3){-1, 0, 0}, "behind", asc_rgb(0xFFFFFF));
    asc_debug_add_label(debug, (asc_vec3){NAN, 0, 0}, "nowhere", asc_rgb(0xFFFFFF));
    frame();
    const asc_rect nearest = find("at 01");
    ck_assert(nearest.y == 12 && nearest.x + 2 == 40);
    ck_assert(shows("at 02") && !shows("at 20") && !shows("behind") && !shows("nowhere"));
    frame();
    ck_assert(!shows("at 01"));
}
END_TEST

static bool show_everything(const asc_allocator *allocator, asc_error *error) {
    static float numbers[ASC_DEBUG_MAX_SLIDERS];
    asc_map *map = asc_level_parse(&(asc_level_text){sizeof(asc_level_text), .name = "room",
                                                     .text = level, .length = strlen(level)},
                                   NULL);
    asc_controller player;
    asc_controller_init(&player, sizeof player);
    ck_assert_int_eq(asc_controller_teleport(&player, map, (asc_vec3){3.25F, 6.5F, 0}, 0, NULL),
                     ASC_OK);
    asc_input *keys = asc_input_create(NULL, NULL);
    asc_debug *full = asc_debug_create(keys, allocator, error);
    asc_debug_show(full, true);
    asc_debug_watch(full, map, &player);
    for (int index = 0; index < ASC_DEBUG_MAX_SLIDERS; index++) {
        char name[64];
        (void)snprintf(name, sizeof name, "number %d with a name that goes on and on and on and on",
                       index);
        asc_debug_add_slider(full, name, &numbers[index], 0, 1, ASC_DEBUG_COSMETIC, NULL);
        asc_debug_add_time(full, index % 2 == 0 ? "draw" : "present", name, 1);
        asc_debug_add_note(full, "a note");
    }
    const bool is_drawn = full != NULL && asc_debug_draw(full, NULL, grid, error) == ASC_OK;
    asc_debug_destroy(full);
    asc_input_destroy(keys);
    asc_map_destroy(map);
    return is_drawn;
}

START_TEST(every_section_fits_80_by_24_when_full_and_no_grid_is_too_small) {
    ck_assert(show_everything(NULL, NULL));
    ck_assert(shows("present") && shows("3.25") && shows("6.50") && shows("a note"));
    ck_assert(shows("page 1/") && shows("F4 mouse"));
    for (int32_t side = 1; side < 24; side++) {
        asc_cells_resize(grid, 2 * side, side, NULL);
        ck_assert(show_everything(NULL, NULL));
    }
    refuse_each_request(show_everything);
}
END_TEST

START_TEST(a_bad_slider_is_refused_and_a_removed_one_is_left_alone) {
    ck_assert_int_eq(asc_debug_add_slider(debug, "a", NULL, 0, 1, 0, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_debug_add_slider(debug, "a", &drain, 1, 1, 0, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_debug_add_slider(debug, "a", &drain, NAN, 1, 0, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_debug_add_slider(debug, "a", &drain, 0, 1, 2, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_ptr_null(asc_debug_create(NULL, NULL, NULL));
    press(']');
    asc_debug_remove_slider(debug, "drain");
    asc_debug_remove_slider(debug, "volume");
    press('=');
    ck_assert(volume == 0.5F && drain == 0.37F && !shows("VALUES"));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, hidden_it_draws_nothing_keeps_nothing_and_leaves_keys_and_clicks_alone);
    tcase_add_test(tests, times_are_the_mean_and_the_worst_with_parts_under_their_stage);
    tcase_add_test(tests, keys_choose_step_repeat_and_reset);
    tcase_add_test(tests, only_rules_count_as_tampering_and_for_as_long_as_they_are_bent);
    tcase_add_test(tests, the_mouse_drags_a_slider_and_does_not_fire);
    tcase_add_test(tests, a_captured_mouse_fires_wherever_it_was_left);
    tcase_add_test(tests, four_fingers_toggle_it_and_one_drags_a_slider_without_walking);
    tcase_add_test(tests, a_label_is_over_its_point_for_one_frame_and_the_nearest_wins);
    tcase_add_test(tests, every_section_fits_80_by_24_when_full_and_no_grid_is_too_small);
    tcase_add_test(tests, a_bad_slider_is_refused_and_a_removed_one_is_left_alone);
    return "debug";
}
