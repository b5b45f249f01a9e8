// The main loop, on a headless display.
#include "base/trig.h"
#include "platform/app/loop.h"
#include "platform/system/clock.h"
#include "platform/window/window.h"
#include "support/suite.h"
#include "walker.h"

#include <math.h>

static walker walk;

static void set_up(void) {
    walker_start(&walk, ASC_DISPLAY_NONE, 1280, 720);
}

static void tear_down(void) {
    walker_end(&walk);
}

static void step(double seconds) {
    asc_error error = {0};
    ck_assert_msg(asc_app_step(walk.app, seconds, &error) == ASC_OK, "%s", error.message);
}

// Two seconds of play, with a change of keys after the first. Returns the player's hash.
static uint64_t play_at(int frame_rate) {
    tear_down();
    set_up();
    asc_app_set_grid(walk.app, ASC_VIEW_LAYER, 8, 4, NULL);
    const asc_key keys[2][2] = {{'W', ASC_KEY_LEFT}, {'D', ASC_KEY_SPACE}};
    for (int second = 0; second < 2; second++) {
        asc_input_set_key(asc_app_input(walk.app), keys[second][0], true);
        asc_input_set_key(asc_app_input(walk.app), keys[second][1], true);
        for (int frame = 0; frame < frame_rate; frame++) {
            step(1.0 / frame_rate);
        }
    }
    ck_assert_int_eq(walk.ticks, 120);
    ck_assert_int_eq(walk.frames, 2L * frame_rate);
    ck_assert(walk.player.body.position.x != 50 && walk.player.body.position.y != 50);
    return asc_hash(0, &walk.player, sizeof walk.player);
}

START_TEST(the_state_is_the_same_at_15_60_and_1000_frames_a_second) {
    const uint64_t expected = play_at(60);
    ck_assert_uint_eq(play_at(15), expected);
    ck_assert_uint_eq(play_at(1000), expected);
}
END_TEST

START_TEST(catching_up_after_a_stall_is_capped) {
    step(10);
    ck_assert_int_eq(walk.ticks, ASC_FRAME_MAX_TICKS);
    step(1.0 / 60);
    ck_assert_int_eq(walk.ticks, ASC_FRAME_MAX_TICKS + 1);
}
END_TEST

START_TEST(dropped_lag_leaves_one_tick_for_the_next_frame_alone) {
    asc_app_drop_lag(NULL);
    asc_app_drop_lag(walk.app);
    step(10);
    ck_assert_int_eq(walk.ticks, 1);
    step(10);
    ck_assert_int_eq(walk.ticks, 1 + ASC_FRAME_MAX_TICKS);
}
END_TEST

START_TEST(a_frame_between_ticks_shows_the_newest_mouse_motion) {
    asc_app_steering(walk.app)->sensitivity.x = 0.01F;
    asc_input_add_motion(asc_app_input(walk.app), (asc_vec2){-50, 0});
    step(0.25 / 60);
    ck_assert_int_eq(walk.ticks, 0);
    ck_assert_float_eq_tol(walk.last_view.yaw, 0.5F, 1e-5F);
    ck_assert_float_eq_tol(asc_app_blend(walk.app), 0.25F, 1e-5F);
}
END_TEST

START_TEST(a_minimised_app_neither_ticks_nor_draws_and_owes_nothing_after) {
    asc_display *display = asc_app_display(walk.app);
    asc_set_display_state(display, ASC_DISPLAY_IS_HIDDEN, true);
    step(0.1);
    ck_assert(walk.ticks == 0 && walk.frames == 0 && asc_display_area(display).width == 0);
    asc_set_display_state(display, ASC_DISPLAY_IS_HIDDEN, false);
    step(60);
    ck_assert(walk.ticks == 0 && walk.frames == 1);
    step(0.1);
    ck_assert_int_eq(walk.ticks, 6);
}
END_TEST

// A slow machine only draws fewer frames, so this holds on any.
START_TEST(the_loop_does_not_spin_without_vsync) {
    walk.last_tick = 12;
    const double start = asc_clock_seconds();
    ck_assert_int_eq(asc_app_run(walk.app, NULL, NULL), ASC_OK);
    ck_assert_int_eq(walk.ticks, 12);
    ck_assert_double_le(walk.frames, 1 + (asc_clock_seconds() - start) * 70);
}
END_TEST

enum { CHOSEN_EXIT_STATUS = 42 };

static int note_outcome(void *noted, const asc_error *outcome) {
    asc_app_destroy(walk.app);
    walk.app = NULL;
    *(asc_error *)noted = *outcome;
    return CHOSEN_EXIT_STATUS;
}

START_TEST(a_failing_callback_ends_the_loop_with_its_error) {
    walk.failing_tick = 3;
    asc_error error = {0};
    ck_assert_int_eq(asc_app_run(walk.app, note_outcome, &error), CHOSEN_EXIT_STATUS);
    ck_assert_int_eq(error.status, ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(walk.ticks, 3);
}
END_TEST

START_TEST(columns_follow_the_screen_unless_they_are_given) {
    const int32_t grids[][3] = {{0, 28, 100}, {0, 56, 199}, {0, 84, 299}, {40, 30, 40}};
    for (int index = 0; index < 4; index++) {
        const int32_t *grid = grids[index];
        ck_assert_int_eq(asc_app_set_grid(walk.app, 0, grid[0], grid[1], NULL), ASC_OK);
        step(0);
        ck_assert_int_eq(asc_cells_columns(asc_app_cells(walk.app, 0)), grid[2]);
        ck_assert_float_eq_tol(walk.last_view.field_of_view, ASC_PI / 2, 1e-5F);
    }
    ck_assert_float_eq_tol(walk.last_view.cell_aspect, 32.0F / 24, 1e-5F);
}
END_TEST

START_TEST(the_vertical_field_of_view_is_sane_on_any_screen) {
    const int32_t sizes[][2] = {{5120, 1440}, {3440, 1440}, {800, 800}, {400, 900}, {100, 1000}};
    for (size_t index = 0; index < sizeof sizes / sizeof *sizes; index++) {
        tear_down();
        walker_start(&walk, ASC_DISPLAY_NONE, sizes[index][0], sizes[index][1]);
        step(0);
        const float half_height = tanf(walk.last_view.field_of_view / 2) * (float)sizes[index][1] /
                                  (float)sizes[index][0];
        const float degrees = 2 * atanf(half_height) / ASC_RADIANS_PER_DEGREE;
        ck_assert_msg(degrees > 58 && degrees < 91, "%g degrees", degrees);
    }
}
END_TEST

START_TEST(a_screen_of_any_shape_can_be_drawn) {
    const int32_t sides[] = {1, 7, ASC_SCREEN_MAX_SIDE};
    for (int index = 0; index < 9; index++) {
        tear_down();
        walker_start(&walk, ASC_DISPLAY_NONE, sides[index / 3], sides[index % 3]);
        step(0);
    }
}
END_TEST

START_TEST(the_pointer_maps_to_pixels_at_any_scale) {
    ck_assert_float_eq(asc_cursor_to_pixels(100, 1280, 1280), 100);
    ck_assert_float_eq(asc_cursor_to_pixels(100, 1280, 1920), 150);
    ck_assert_float_eq(asc_cursor_to_pixels(100, 1280, 2560), 200);
    ck_assert_float_eq(asc_cursor_to_pixels(100, 0, 0), 0);
}
END_TEST

START_TEST(in_a_menu_nothing_moves_and_nothing_is_left_over_afterwards) {
    asc_input *input = asc_app_input(walk.app);
    asc_app_set_mode(walk.app, ASC_APP_MENU);
    const asc_key keys[] = {'W', ASC_KEY_LEFT, ASC_MOUSE_LEFT};
    for (int index = 0; index < 3; index++) {
        asc_input_set_key(input, keys[index], true);
    }
    asc_input_add_motion(input, (asc_vec2){50, 50});
    step(0.1);
    asc_input_set_key(input, ASC_KEY_SPACE, true);
    asc_input_set_key(input, ASC_KEY_SPACE, false);
    asc_app_set_mode(walk.app, ASC_APP_PLAY);
    step(0.1);
    ck_assert(walk.ticks == 12 && !asc_input_is_held(input, walk.fire));
    ck_assert(walk.player.body.position.x == 50 && walk.player.body.position.z == 0);
    ck_assert(walk.last_view.yaw == 0 && walk.last_view.pitch == 0);
}
END_TEST

START_TEST(a_still_menu_ticks_but_draws_only_when_asked_and_at_the_same_time) {
    step(0.11);
    asc_app_set_mode(walk.app, ASC_APP_STILL_MENU);
    const double time = walk.last_view.time;
    for (int frame = 0; frame < 10; frame++) {
        step(0.1);
    }
    ck_assert(walk.ticks == 66 && walk.frames == 2);
    asc_app_redraw(walk.app);
    step(0.004);
    step(0.1);
    ck_assert(walk.frames == 3 && walk.last_view.time == time);
}
END_TEST

static asc_status count_and_quit(asc_app *app, asc_error *error) {
    (void)error;
    if (++walk.shots == 3) {
        asc_app_quit(app);
    }
    return ASC_OK;
}

START_TEST(the_frame_callback_goes_on_while_the_app_is_minimised) {
    asc_set_display_state(asc_app_display(walk.app), ASC_DISPLAY_IS_HIDDEN, true);
    asc_app_on_frame(walk.app, count_and_quit);
    ck_assert_int_eq(asc_app_run(walk.app, NULL, NULL), ASC_OK);
    ck_assert(walk.shots == 3 && walk.ticks == 0 && walk.frames == 0);
}
END_TEST

START_TEST(bad_arguments_are_refused) {
    ck_assert_int_eq(asc_app_step(walk.app, NAN, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_app_step(NULL, 0, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_app_set_grid(walk.app, 1, 10, 10, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_app_add_layer(walk.app, 0, 0, NULL), ASC_NONE);
    ck_assert_int_eq(asc_app_play_script(walk.app, NULL, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_app_save_shot(walk.app, NULL, NULL), ASC_ERROR_ARGUMENT);
    for (int layer = 1; layer <= ASC_APP_MAX_LAYERS; layer++) {
        ck_assert_int_eq(asc_app_add_layer(walk.app, 0, 9, NULL),
                         layer < ASC_APP_MAX_LAYERS ? layer : ASC_NONE);
    }
    asc_display_options options;
    asc_display_options_init(&options, sizeof options);
    options.kind = 9;
    ck_assert_ptr_null(asc_display_create(&options, NULL));
    options.kind = ASC_DISPLAY_NONE;
    options.width = 0;
    ck_assert_ptr_null(asc_display_create(&options, NULL));
}
END_TEST

START_TEST(a_moving_menu_is_paced_at_half_the_rate_of_play_on_a_60_hertz_monitor) {
    asc_app_display(walk.app)->refresh_rate = 60;
    const double in_play = asc_app_frame_seconds(walk.app);
    asc_app_set_mode(walk.app, ASC_APP_MENU);
    ck_assert_double_eq_tol(asc_app_frame_seconds(walk.app), 2 * in_play, 1e-9);
}
END_TEST

START_TEST(an_action_is_named_on_the_device_that_was_last_used) {
    asc_input *input = asc_app_input(walk.app);
    ck_assert_str_eq(asc_app_action_label(walk.app, "jump"), asc_key_name(ASC_KEY_SPACE));
    ck_assert_str_eq(asc_app_action_label(walk.app, "turn-left"), "←");
    asc_input_set_key(input, ASC_GAMEPAD_B, true);
    ck_assert_str_eq(asc_app_action_label(walk.app, "jump"), asc_key_name(ASC_GAMEPAD_A));
    ck_assert_str_eq(asc_app_action_label(walk.app, "fire"), "");
    asc_input_set_finger(input, 0, (asc_vec2){0.5F, 0.5F}, true);
    step(1.0 / 60);
    ck_assert_str_eq(asc_app_action_label(walk.app, "jump"), "JUMP");
    ck_assert_str_eq(asc_app_action_label(walk.app, "fly"), "");
    ck_assert_str_eq(asc_app_action_label(walk.app, NULL), "");
    ck_assert_str_eq(asc_app_action_label(NULL, "jump"), "");
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_state_is_the_same_at_15_60_and_1000_frames_a_second);
    tcase_add_test(tests, catching_up_after_a_stall_is_capped);
    tcase_add_test(tests, dropped_lag_leaves_one_tick_for_the_next_frame_alone);
    tcase_add_test(tests, a_frame_between_ticks_shows_the_newest_mouse_motion);
    tcase_add_test(tests, a_minimised_app_neither_ticks_nor_draws_and_owes_nothing_after);
    tcase_add_test(tests, the_loop_does_not_spin_without_vsync);
    tcase_add_test(tests, a_failing_callback_ends_the_loop_with_its_error);
    tcase_add_test(tests, columns_follow_the_screen_unless_they_are_given);
    tcase_add_test(tests, the_vertical_field_of_view_is_sane_on_any_screen);
    tcase_add_test(tests, a_screen_of_any_shape_can_be_drawn);
    tcase_add_test(tests, the_pointer_maps_to_pixels_at_any_scale);
    tcase_add_test(tests, bad_arguments_are_refused);
    tcase_add_test(tests, in_a_menu_nothing_moves_and_nothing_is_left_over_afterwards);
    tcase_add_test(tests, a_still_menu_ticks_but_draws_only_when_asked_and_at_the_same_time);
    tcase_add_test(tests, the_frame_callback_goes_on_while_the_app_is_minimised);
    tcase_add_test(tests, a_moving_menu_is_paced_at_half_the_rate_of_play_on_a_60_hertz_monitor);
    tcase_add_test(tests, an_action_is_named_on_the_device_that_was_last_used);
    return "app";
}
