// A real window on a private X server, driven by xdotool.
#include "platform/window/window.h"
#include "support/process.h"
#include "support/suite.h"
#include "support/xvfb.h"
#include "walker.h"

#include <ascast/random.h>

#include <stdio.h>

#define FIND_WINDOW "search --name ^walker$ "

// Steps frames of one tick each until a condition holds.
#define AWAIT(condition)                                                                           \
    for (int attempts = 0; !(condition); step()) {                                                 \
        xvfb_be_patient(&attempts, #condition);                                                    \
    }

enum { WIDTH = 320, HEIGHT = 200 };

static walker walk;
static asc_display *display;
static asc_input *input;

static void step(void) {
    asc_error error = {0};
    ck_assert_msg(asc_app_step(walk.app, 1.0 / 60, &error) == ASC_OK, "%s", error.message);
}

static bool is(uint32_t state) {
    return (asc_display_state(display) & state) != 0;
}

static void open_window(void) {
    walker_start(&walk, ASC_DISPLAY_WINDOW, WIDTH, HEIGHT);
    display = asc_app_display(walk.app);
    input = asc_app_input(walk.app);
    step();
}

static void set_up(void) {
    xvfb_start();
    open_window();
}

static void tear_down(void) {
    walker_end(&walk);
    xvfb_stop();
}

// Events come in order, so once this key has, all that were sent before it have too.
static void drain_events(void) {
    xdotool("keydown Shift_R");
    AWAIT(asc_input_is_held(input, ASC_ACTION_RUN))
    xdotool("keyup Shift_R");
    AWAIT(!asc_input_is_held(input, ASC_ACTION_RUN))
}

static void resize(int32_t width, int32_t height) {
    char words[64];
    snprintf(words, sizeof words, FIND_WINDOW "windowsize %d %d", (int)width, (int)height);
    xdotool(words);
    AWAIT(asc_display_area(display).width == width && asc_display_area(display).height == height)
}

static void capture_mouse(void) {
    xdotool("mousemove 30 40 click 1");
    AWAIT(!is(ASC_DISPLAY_IS_MOUSE_FREE))
}

START_TEST(keys_move_the_player_and_arrows_steer) {
    xdotool("keydown w");
    AWAIT(walk.player.body.position.x > 50.5F)
    ck_assert_float_eq(walk.player.body.position.y, 50);
    xdotool("keyup w keydown a");
    AWAIT(walk.player.body.position.y > 50.5F)
    xdotool("keyup a keydown Left");
    AWAIT(walk.player.yaw > 0)
    ck_assert_float_lt(walk.player.yaw, 1);
}
END_TEST

static asc_id last_pressed;

static void note_press(void *user, asc_id action, bool down) {
    (void)user;
    if (down) {
        last_pressed = action;
    }
}

START_TEST(each_key_arrives_under_its_own_code) {
    static const struct {
        const char *words;
        asc_key key;
    } keys[] = {
        {"key grave", '`'},
        {"key 7", '7'},
        {"key Tab", ASC_KEY_TAB},
        {"key Delete", ASC_KEY_DELETE},
        {"key End", ASC_KEY_END},
        {"key Next", ASC_KEY_PAGE_DOWN},
        {"key Right", ASC_KEY_RIGHT},
        {"key Down", ASC_KEY_DOWN},
        {"key Control_L", ASC_KEY_LEFT_CONTROL},
        {"key F12", ASC_KEY_F12},
        {"key KP_Subtract", ASC_KEYPAD_MINUS},
        {"key KP_Enter", ASC_KEYPAD_ENTER},
        {"click 3", ASC_MOUSE_RIGHT},
        {"click 5", ASC_MOUSE_WHEEL_DOWN},
    };
    capture_mouse();
    const asc_id probe = asc_input_add_actions(input, &(asc_action){.name = "probe"}, 1, NULL);
    asc_input_on_change(input, note_press, NULL);
    for (size_t index = 0; index < sizeof keys / sizeof *keys; index++) {
        last_pressed = ASC_NONE;
        asc_input_bind(input, probe, keys[index].key, NULL);
        xdotool(keys[index].words);
        AWAIT(last_pressed == probe)
        asc_input_unbind(input, probe, keys[index].key);
    }
}
END_TEST

START_TEST(a_french_keyboard_keeps_the_positions_and_changes_the_labels) {
    ck_assert_str_eq(asc_display_key_label(display, 'W'), "W");
    walker_end(&walk);
    static process_result result;
    process_run(&result, (const char *[]){"setxkbmap", "fr", NULL}, "");
    ck_assert_int_eq(result.exit_status, 0);
    open_window();
    ck_assert_str_eq(asc_display_key_label(display, 'W'), "Z");
    ck_assert_str_eq(asc_display_key_label(display, ASC_KEY_SPACE), "Space");
    xdotool("keydown z");
    AWAIT(asc_input_is_held(input, ASC_ACTION_FORWARD))
}
END_TEST

START_TEST(a_free_mouse_points_and_does_not_turn) {
    xdotool("mousemove 10 10 mousemove 120 70");
    AWAIT(asc_input_pointer(input).x == 120.0F / WIDTH &&
          asc_input_pointer(input).y == 70.0F / HEIGHT)
    ck_assert(walk.last_view.yaw == 0 && walk.last_view.pitch == 0);
}
END_TEST

START_TEST(the_click_that_captures_neither_fires_nor_turns_and_escape_undoes_it) {
    capture_mouse();
    xdotool("mousemove_relative 90 90");
    drain_events();
    ck_assert(walk.shots == 0 && walk.last_view.yaw == 0 && walk.last_view.pitch == 0);
    xdotool("click 1");
    drain_events();
    ck_assert_int_eq(walk.shots, 1);
    xdotool("key Escape");
    AWAIT(is(ASC_DISPLAY_IS_MOUSE_FREE))
}
END_TEST

START_TEST(the_captured_mouse_turns_the_view) {
    capture_mouse();
    asc_app_steering(walk.app)->sensitivity = (asc_vec2){0.01F, 0.01F};
    xdotool("mousemove_relative 1 1");
    drain_events();
    xdotool("mousemove_relative -- -100 30");
    drain_events();
    ck_assert_float_eq_tol(walk.player.yaw, 1, 1e-3F);
    ck_assert_float_eq_tol(walk.player.pitch, -0.3F, 1e-3F);
}
END_TEST

START_TEST(losing_focus_pauses_and_lets_go_of_everything) {
    capture_mouse();
    xdotool("keydown w");
    AWAIT(asc_input_is_held(input, ASC_ACTION_FORWARD))
    xdotool(FIND_WINDOW "windowunmap --sync");
    AWAIT(is(ASC_DISPLAY_IS_UNFOCUSED))
    const int ticks = walk.ticks;
    xdotool("keyup w");
    step();
    ck_assert(walk.ticks == ticks && is(ASC_DISPLAY_IS_MOUSE_FREE));
    xdotool(FIND_WINDOW "windowmap --sync windowfocus");
    AWAIT(walk.ticks > ticks)
    ck_assert(!asc_input_is_held(input, ASC_ACTION_FORWARD));
}
END_TEST

START_TEST(in_a_menu_a_click_points_and_the_one_that_resumes_does_not_fire) {
    capture_mouse();
    asc_app_set_mode(walk.app, ASC_APP_STILL_MENU);
    xdotool("mousemove 80 150 mousedown 1");
    AWAIT(asc_input_is_held(input, asc_input_find_action(input, "menu-click")))
    ck_assert(is(ASC_DISPLAY_IS_MOUSE_FREE));
    ck_assert(asc_input_pointer(input).x == 0.25F && asc_input_pointer(input).y == 0.75F);
    asc_app_set_mode(walk.app, ASC_APP_PLAY);
    drain_events();
    ck_assert(!is(ASC_DISPLAY_IS_MOUSE_FREE) && !asc_input_is_held(input, walk.fire));
    ck_assert(walk.last_view.yaw == 0 && walk.last_view.pitch == 0);
    xdotool("mouseup 1");
}
END_TEST

START_TEST(a_mouse_that_is_kept_free_fires_and_stays_free_after_a_menu) {
    capture_mouse();
    asc_app_keep_mouse_free(walk.app, true);
    xdotool("mousemove 80 150 click 1");
    drain_events();
    ck_assert(is(ASC_DISPLAY_IS_MOUSE_FREE) && walk.shots == 1);
    ck_assert(asc_input_pointer(input).x == 0.25F && asc_input_pointer(input).y == 0.75F);
    asc_app_set_mode(walk.app, ASC_APP_STILL_MENU);
    asc_app_set_mode(walk.app, ASC_APP_PLAY);
    ck_assert(is(ASC_DISPLAY_IS_MOUSE_FREE));
    asc_app_keep_mouse_free(walk.app, false);
    capture_mouse();
}
END_TEST

START_TEST(a_still_menu_is_drawn_again_for_a_new_size) {
    asc_app_set_mode(walk.app, ASC_APP_STILL_MENU);
    step();
    resize(700, 280);
    ck_assert_int_eq(asc_cells_columns(asc_app_cells(walk.app, ASC_VIEW_LAYER)), 280);
}
END_TEST

static GLFWgamepadstate pad;
static bool is_plugged_in;

// Stands in for GLFW's, which also zeroes the state of a pad that is not there.
int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    const bool is_there = is_plugged_in && jid == GLFW_JOYSTICK_3;
    *state = is_there ? pad : (GLFWgamepadstate){{0}, {0}};
    return is_there;
}

START_TEST(a_gamepad_can_be_plugged_in_and_pulled_out_without_firing) {
    asc_input_bind(input, walk.fire, ASC_GAMEPAD_RIGHT_TRIGGER, NULL);
    pad = (GLFWgamepadstate){.axes = {0, -1, 0, 0, -1, -1}};
    is_plugged_in = true;
    step();
    ck_assert_float_eq(asc_input_strength(input, ASC_ACTION_FORWARD), 1);
    is_plugged_in = false;
    step();
    ck_assert(walk.shots == 0 && !asc_input_is_held(input, ASC_ACTION_FORWARD));
    pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 1;
    is_plugged_in = true;
    step();
    ck_assert_int_eq(walk.shots, 1);
    pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = GLFW_PRESS;
    step();
    ck_assert_int_eq(asc_input_last_key(input), ASC_GAMEPAD_LEFT);
    pad.buttons[GLFW_GAMEPAD_BUTTON_START] = GLFW_PRESS;
    step();
    ck_assert_int_eq(asc_input_last_key(input), ASC_GAMEPAD_START);
    is_plugged_in = false;
}
END_TEST

START_TEST(resizing_keeps_the_rows_and_changes_the_columns) {
    resize(700, 280);
    ck_assert_int_eq(asc_cells_rows(asc_app_cells(walk.app, ASC_VIEW_LAYER)), 56);
    ck_assert_int_eq(asc_cells_columns(asc_app_cells(walk.app, ASC_VIEW_LAYER)), 280);
}
END_TEST

START_TEST(f_fills_the_screen_and_brings_the_window_back) {
    xdotool("key f");
    AWAIT(asc_display_area(display).width == XVFB_WIDTH)
    ck_assert(is(ASC_DISPLAY_IS_FULL_SCREEN) && asc_display_area(display).height == XVFB_HEIGHT);
    xdotool("key f");
    AWAIT(asc_display_area(display).width == WIDTH)
    ck_assert(!is(ASC_DISPLAY_IS_FULL_SCREEN) && asc_display_area(display).height == HEIGHT);
}
END_TEST

START_TEST(a_second_window_is_refused_and_the_first_lives_on) {
    asc_error error = {0};
    ck_assert_ptr_null(asc_display_create(NULL, &error));
    ck_assert_int_eq(error.status, ASC_ERROR_STATE);
    drain_events();
}
END_TEST

// Random cells, of which about one in `spacing` is filled.
static asc_cells *scatter(uint64_t *seed, int32_t columns, int32_t rows, int32_t spacing,
                          bool is_opaque) {
    static const uint32_t rare[] = {0, 0xE9, 0x2500, 0x253C, 0x2588, 0x4E2D};
    asc_cells *cells = asc_cells_create(columns, rows, NULL, NULL);
    for (int32_t index = 0; index < columns * rows; index++) {
        if (asc_random_below(seed, spacing) == 0) {
            asc_cell *cell = &asc_cells_data(cells)[index];
            const int32_t pick = asc_random_below(seed, 95 + 6);
            *cell = (asc_cell){pick < 95 ? (uint32_t)(' ' + pick) : rare[pick - 95],
                               asc_rgb(asc_random_bits(seed)), asc_rgb(asc_random_bits(seed))};
            cell->foreground.a = is_opaque ? UINT8_MAX : (uint8_t)asc_random_bits(seed);
            cell->background.a = is_opaque ? UINT8_MAX : (uint8_t)asc_random_bits(seed);
        }
    }
    return cells;
}

// Width, height, columns and rows. In the last two, cells are smaller than pixels.
static const int32_t pictures[][4] = {
    {1280, 720, 299, 84}, {1001, 563, 199, 56}, {333, 777, 24, 28},
    {97, 41, 200, 56},    {1599, 30, 4096, 3},
};

// As if the driver were a graphics card's.
static void use_shaders(void) {
    asc_window *window = display->own;
    asc_painter_destroy(window->painter);
    ck_assert_int_eq(asc_painter_create(&window->painter, glfwGetProcAddress, "a card",
                                        display->font, &display->allocator, NULL),
                     ASC_OK);
}

START_TEST(the_window_shows_the_same_pixels_as_the_rasteriser_with_shaders_and_without) {
    const int32_t *picture = pictures[_i / 2];
    const int32_t width = picture[0];
    const int32_t height = picture[1];
    if (_i % 2 == 1) {
        use_shaders();
    }
    resize(width, height);
    uint64_t seed = (uint64_t)_i;
    asc_cells *cells[] = {scatter(&seed, picture[2], picture[3], 1, true),
                          scatter(&seed, 17, 9, 1, false), scatter(&seed, 53, 19, 9, false)};
    const asc_layer layers[] = {{cells[0], {0, 0, width, height - 3}},
                                {cells[1], {-13, height / 2, width / 2, height}},
                                {cells[2], {5, -7, width, height}},
                                {cells[1], {0, 0, 0, 0}},
                                {cells[1], {width + 5, -9000, 50, 50}}};
    const int32_t count = sizeof layers / sizeof *layers;
    asc_raster *raster = asc_raster_create(NULL, NULL, NULL);
    ck_assert_int_eq(asc_raster_draw(raster, layers, count, width, height, NULL), ASC_OK);
    const asc_colour *expected = asc_raster_pixels(raster, NULL, NULL);
    for (int attempts = 0; xvfb_count_differences(expected, width, height) > 0;) {
        ck_assert_int_eq(asc_display_present(display, layers, count, NULL), ASC_OK);
        xvfb_be_patient(&attempts, "the pixels to match");
    }
    asc_raster_destroy(raster);
    for (int index = 0; index < 3; index++) {
        asc_cells_destroy(cells[index]);
    }
}
END_TEST

START_TEST(only_drivers_that_draw_with_the_cpu_go_without_shaders) {
    ck_assert(asc_is_software_renderer("llvmpipe (LLVM 15.0.6, 256 bits)"));
    ck_assert(asc_is_software_renderer("ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device))"));
    ck_assert(!asc_is_software_renderer("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
    ck_assert(!asc_is_software_renderer("WebKit WebGL") && !asc_is_software_renderer(NULL));
}
END_TEST

START_TEST(a_menu_key_that_also_fills_the_screen_does_so_only_in_play) {
    asc_input_bind(input, asc_input_find_action(input, "full-screen"), ASC_KEY_ENTER, NULL);
    const int32_t modes[] = {ASC_APP_MENU, ASC_APP_PLAY};
    for (int index = 0; index < 2; index++) {
        asc_app_set_mode(walk.app, modes[index]);
        asc_input_set_key(input, ASC_KEY_ENTER, true);
        asc_input_set_key(input, ASC_KEY_ENTER, false);
        step();
        ck_assert(is(ASC_DISPLAY_IS_FULL_SCREEN) == (modes[index] == ASC_APP_PLAY));
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, keys_move_the_player_and_arrows_steer);
    tcase_add_test(tests, each_key_arrives_under_its_own_code);
    tcase_add_test(tests, a_french_keyboard_keeps_the_positions_and_changes_the_labels);
    tcase_add_test(tests, a_free_mouse_points_and_does_not_turn);
    tcase_add_test(tests, the_click_that_captures_neither_fires_nor_turns_and_escape_undoes_it);
    tcase_add_test(tests, the_captured_mouse_turns_the_view);
    tcase_add_test(tests, losing_focus_pauses_and_lets_go_of_everything);
    tcase_add_test(tests, resizing_keeps_the_rows_and_changes_the_columns);
    tcase_add_test(tests, f_fills_the_screen_and_brings_the_window_back);
    tcase_add_test(tests, a_second_window_is_refused_and_the_first_lives_on);
    tcase_add_loop_test(tests,
                        the_window_shows_the_same_pixels_as_the_rasteriser_with_shaders_and_without,
                        0, 2 * sizeof pictures / sizeof *pictures);
    tcase_add_test(tests, only_drivers_that_draw_with_the_cpu_go_without_shaders);
    tcase_add_test(tests, in_a_menu_a_click_points_and_the_one_that_resumes_does_not_fire);
    tcase_add_test(tests, a_mouse_that_is_kept_free_fires_and_stays_free_after_a_menu);
    tcase_add_test(tests, a_still_menu_is_drawn_again_for_a_new_size);
    tcase_add_test(tests, a_gamepad_can_be_plugged_in_and_pulled_out_without_firing);
    tcase_add_test(tests, a_menu_key_that_also_fills_the_screen_does_so_only_in_play);
    return "window";
}
