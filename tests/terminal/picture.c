// What the terminal display sends, as libvterm shows it, and what it makes of the mouse.
#define _XOPEN_SOURCE 700

#include "platform/terminal/traits.h"
#include "support/suite.h"
#include "terminal/emulator.h"

#include <ascast/ansi.h>
#include <ascast/platform.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TOLERANCE = 8, LAST_PAGE = 12 };

static emulator term;

// Each page changes about a third of the cells of the one before.
static void paint_page(asc_cells *cells, int page) {
    static const uint32_t glyphs[] = {'#', '/', 'a', '~', U'é', U'─', U'▒'};
    asc_cell *cell = asc_cells_data(cells);
    for (int index = 0; index < asc_cells_columns(cells) * asc_cells_rows(cells); index++) {
        const uint32_t mix = (uint32_t)(index * 31 + (page + index) / 3) * 2654435761U;
        cell[index] =
            (asc_cell){glyphs[mix % 7], asc_rgb(mix >> 8 | 0x808080), asc_rgb(mix & 0x3F3F3F)};
    }
}

// Space turns the page. The guest reports each turn down this pipe.
static int turns[2];
static int page;
static const char *variables[2];

static asc_status turn_page(asc_app *app, const asc_command *command, asc_error *error) {
    (void)command;
    (void)error;
    if (asc_input_was_pressed(asc_app_input(app), ASC_ACTION_JUMP)) {
        page += (int)write(turns[1], "+", 1);
    }
    return ASC_OK;
}

static asc_status draw_page(asc_app *app, asc_view *view, asc_error *error) {
    (void)view;
    (void)error;
    paint_page(asc_app_cells(app, 1), page);
    return ASC_OK;
}

static void show_pages(void) {
    if (variables[0] != NULL) {
        setenv(variables[0], variables[1], 1);
    }
    asc_app *app = asc_app_create(turn_page, draw_page, NULL, NULL, NULL);
    asc_app_add_layer(app, 10, 5, NULL);
    asc_app_run(app, NULL, NULL);
}

static void await_page(int columns, int rows, int number) {
    asc_cells *cells = asc_cells_create(columns, rows, NULL, NULL);
    paint_page(cells, number);
    AWAIT(&term, emulator_matches(&term, cells, TOLERANCE))
    asc_cells_destroy(cells);
}

static void start_pages(const char *variable, const char *value) {
    variables[0] = variable;
    variables[1] = value;
    ck_assert_int_eq(pipe(turns), 0);
    term = (emulator){.speaks_kitty = true};
    emulator_start(&term, show_pages);
    AWAIT(&term, term.frames > 0 && term.key_flags_pushed > 0)
}

static void turn(void) {
    char mark = 0;
    emulator_type(&term, "\x1b[32u\x1b[32;1:3u");
    ck_assert_int_eq(read(turns[0], &mark, 1), 1);
}

// TERM promises only 16 colours: the rest come from asking.
START_TEST(the_terminal_shows_the_cells_frame_after_frame_and_through_resizes) {
    static const int sizes[][2] = {{80, 24}, {200, 60}, {33, 7}, {1, 1}};
    start_pages(NULL, NULL);
    for (int number = 0; number < LAST_PAGE; number++) {
        const int *size = sizes[number / 3];
        emulator_resize(&term, size[0], size[1]);
        await_page(size[0], size[1], number);
        turn();
    }
    emulator_free(&term);
}

START_TEST(a_picture_that_stands_still_costs_no_bytes) {
    start_pages("COLORTERM", "truecolor");
    for (int pump = 0; pump < 20; pump++) {
        emulator_pump(&term);
    }
    turn();
    await_page(80, 24, 1);
    AWAIT(&term, !term.modes[2026])
    ck_assert_int_eq(term.frames, 2);
    emulator_free(&term);
}

// Either the answers are late, as over ssh, or the pty itself is full.
START_TEST(a_slow_link_drops_frames_while_input_and_ticks_go_on) {
    start_pages("COLORTERM", "truecolor");
    const int frames = term.frames;
    term.is_mute = true;
    term.is_stalled = _i == 1;
    emulator_resize(&term, 200, 60);
    for (int number = 0; number < LAST_PAGE; number++) {
        turn();
        for (size_t size = 0; size != term.size; emulator_pump(&term)) {
            size = term.size;
        }
    }
    term.is_mute = term.is_stalled = false;
    await_page(200, 60, LAST_PAGE);
    ck_assert_int_le(term.frames - frames, 3);
    emulator_free(&term);
}

static void await_page_and_question(int columns, int rows, int number) {
    await_page(columns, rows, number);
    AWAIT(&term, strcmp(term.output + term.size - 4, "\x1b[5n") == 0)
}

// The resize makes a frame larger than any that the link has carried, so none may follow it.
START_TEST(frames_go_on_after_their_answers_are_lost) {
    char lost[256];
    start_pages("COLORTERM", "truecolor");
    turn();
    await_page_and_question(80, 24, 1);
    term.is_mute = true;
    emulator_resize(&term, 160, 48);
    await_page_and_question(160, 48, 1);
    vterm_output_read(term.screen, lost, sizeof lost);
    term.is_mute = false;
    turn();
    await_page(160, 48, 2);
    emulator_free(&term);
}

START_TEST(only_ascii_is_sent_outside_a_unicode_locale) {
    start_pages("LC_ALL", "C");
    for (size_t index = 0; index < term.size; index++) {
        ck_assert_int_lt((uint8_t)term.output[index], 0x7F);
    }
    ck_assert(emulator_shows(&term, "e") && emulator_shows(&term, "-") &&
              emulator_shows(&term, ":"));
    emulator_free(&term);
}

START_TEST(the_players_choice_of_colours_outranks_the_terminals_answer) {
    start_pages("ASCAST_COLOURS", "256");
    ck_assert(strstr(term.output, "8;5;") != NULL && strstr(term.output, "8;2;") == NULL);
    emulator_free(&term);
}

static const struct {
    const char *term, *claim, *refusal, *choice;
    int32_t colours;
} environments[] = {
    {"xterm-256color", "truecolor", "", "", ASC_COLOURS_24_BIT},
    {"xterm-kitty", "", "", "", ASC_COLOURS_24_BIT},
    {"tmux-256color", "", "", "", ASC_COLOURS_256},
    {"linux", "", "", "", ASC_COLOURS_16},
    {"vt100", "", "", "", ASC_COLOURS_NONE},
    {"xterm-256color", "truecolor", "0", "", ASC_COLOURS_NONE},
    {"vt100", "", "1", "24-bit", ASC_COLOURS_24_BIT},
    {"xterm", "", "", "many", ASC_NONE},
    {"dumb", "truecolor", "", "", ASC_NONE},
    {"", "", "", "", ASC_NONE},
};

START_TEST(the_environment_gives_the_colours) {
    setenv("TERM", environments[_i].term, 1);
    setenv("COLORTERM", environments[_i].claim, 1);
    setenv("NO_COLOR", environments[_i].refusal, 1);
    setenv("ASCAST_COLOURS", environments[_i].choice, 1);
    terminal_traits traits;
    ck_assert_int_eq(asc_traits_read(&traits, NULL) == ASC_OK ? traits.colours : ASC_NONE,
                     environments[_i].colours);
}

static asc_status stand(asc_app *app, const asc_command *command, asc_error *error) {
    (void)app;
    (void)command;
    (void)error;
    return ASC_OK;
}

static const char *label(asc_app *app, asc_key key) {
    const char *text = asc_display_key_label(asc_app_display(app), key);
    return text != NULL ? text : "none";
}

static asc_status draw_input(asc_app *app, asc_view *view, asc_error *error) {
    (void)error;
    char text[256];
    const asc_rect area = asc_display_area(asc_app_display(app));
    const asc_vec2 share = asc_input_pointer(asc_app_input(app));
    const asc_vec2 pointer = {share.x * (float)area.width, share.y * (float)area.height};
    snprintf(text, sizeof text, "forward %d yaw %s state %u at %.0f,%.0f\n%s|%s|%s|%s|",
             asc_input_is_held(asc_app_input(app), ASC_ACTION_FORWARD),
             view->yaw > 3 ? "right" : "not", asc_display_state(asc_app_display(app)),
             (double)pointer.x, (double)pointer.y, label(app, 'W'), label(app, ASC_KEY_LEFT_SHIFT),
             label(app, ASC_KEY_LEFT_CONTROL), label(app, ASC_MOUSE_LEFT));
    asc_cells_fill(asc_app_cells(app, 0), NULL, &(asc_cell){' ', asc_rgb(0), asc_rgb(0)});
    asc_cells_print(asc_app_cells(app, 0), 0, 0, text, asc_rgb(0xFFFFFF), asc_rgb(0));
    return ASC_OK;
}

static void show_input(void) {
    asc_app_run(asc_app_create(stand, draw_input, NULL, NULL, NULL), NULL, NULL);
}

static void type_and_see(const char *keys, const char *text) {
    emulator_type(&term, keys);
    AWAIT(&term, emulator_shows(&term, text))
}

START_TEST(kitty_keys_go_by_position_and_stay_down_until_released_or_unfocused) {
    term = (emulator){.speaks_kitty = true};
    emulator_start(&term, show_input);
    AWAIT(&term, emulator_shows(&term, "W|Left Shift|Left Ctrl|none|"))
    type_and_see("\x1b[122::119u", "forward 1");
    AWAIT(&term, emulator_shows(&term, "Z|"))
    type_and_see("\x1b[122::119;1:3u", "forward 0");
    type_and_see("\x1b[122::119u", "forward 1");
    type_and_see("\x1b[O", "state 2");
    type_and_see("\x1b[I", "forward 0 yaw not state 0");
    emulator_free(&term);
}

START_TEST(the_mouse_looks_about_until_a_lone_escape_frees_it_to_point) {
    term = (emulator){0};
    emulator_start(&term, show_input);
    AWAIT(&term, emulator_shows(&term, "W|Capitals|none|none|"))
    type_and_see("\x1b[<35;40;12M\x1b[<35;45;12M", "yaw right state 0");
    AWAIT(&term, emulator_shows(&term, "|Click|"))
    type_and_see("\x1b", "state 16");
    type_and_see("\x1b[<35;1;2M", "at 4,24");
    type_and_see("\x1b[<0;1;2M", "state 0");
    emulator_free(&term);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, the_terminal_shows_the_cells_frame_after_frame_and_through_resizes);
    tcase_add_test(tests, a_picture_that_stands_still_costs_no_bytes);
    tcase_add_loop_test(tests, a_slow_link_drops_frames_while_input_and_ticks_go_on, 0, 2);
    tcase_add_test(tests, frames_go_on_after_their_answers_are_lost);
    tcase_add_test(tests, only_ascii_is_sent_outside_a_unicode_locale);
    tcase_add_test(tests, the_players_choice_of_colours_outranks_the_terminals_answer);
    tcase_add_loop_test(tests, the_environment_gives_the_colours, 0,
                        sizeof environments / sizeof *environments);
    tcase_add_test(tests, kitty_keys_go_by_position_and_stay_down_until_released_or_unfocused);
    tcase_add_test(tests, the_mouse_looks_about_until_a_lone_escape_frees_it_to_point);
    return "terminal-picture";
}
