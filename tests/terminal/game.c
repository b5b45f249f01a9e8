// The game, an example and the command, played on a pseudo-terminal and in tmux.
#define _XOPEN_SOURCE 700

#include "formats/scratch.h"
#include "play/play.h"
#include "support/suite.h"
#include "terminal/emulator.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GAME "'" GAME_PATH "' --level hall.level"

static const char hall[] = "ascast 1\n"
                           "zone NEARBY\n"
                           "zone YONDER\n"
                           "area at=0,0 size=4,6 height=3 floor=marble wall=brick zone=NEARBY\n"
                           "area at=4,0 size=30,6 height=3 floor=wood wall=brick zone=YONDER\n"
                           "mark spawn at=2,3 yaw=east\n";

static emulator term;
static const char *command;

static void set_up(void) {
    const char *folder = scratch_enter();
    setenv("XDG_CONFIG_HOME", folder, 1);
    setenv("XDG_DATA_HOME", folder, 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    put_file("hall.level", hall);
}

static void run_command(void) {
    execlp("sh", "sh", "-c", command, (char *)NULL);
}

static void start(const char *line, bool speaks_kitty) {
    command = line;
    term = (emulator){.speaks_kitty = speaks_kitty};
    emulator_start(&term, run_command);
}

static void finish(void) {
    AWAIT(&term, term.status != RUNNING)
    ck_assert_int_eq(term.status, 0);
    emulator_assert_as_found(&term);
}

static void assert_walked_turned_and_fired(void) {
    ck_assert_ptr_nonnull(strstr(file_text("run.txt"), " fire"));
    const play_state end = state_in(
        run_game(OPTIONS("--level=hall.level", "--display=none", "--replay=run.txt"), "")->output);
    ck_assert(end.x > 4 && end.yaw > 0 && end.yaw < 180);
}

static bool reaches_column(int column) {
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(term.screen), (VTermPos){39, column}, &cell);
    return cell.chars[0] != 0;
}

// Each list walks, turns left, fires and pauses.
static const char *const keys[][4] = {
    {"w", "\x1b[D", " ", "\x1b"},
    {"\x1b[119u", "\x1b[119;1:3u\x1b[D\x1b[1;1:3D", "\x1b[32u\x1b[32;1:3u", "\x1b[27u"},
    {"w", "\x1b[<35;40;12M\x1b[<35;30;12M", "\x1b[<0;30;12M\x1b[<0;30;12m", "\x1b"},
};

START_TEST(with_no_window_the_game_is_played_in_the_terminal) {
    start("exec " GAME " --record run.txt", _i == 1);
    AWAIT(&term, emulator_shows(&term, "Space fire") && term.key_flags_pushed == (_i == 1))
    for (int frames = 0; !emulator_shows(&term, "YONDER"); frames = term.frames) {
        emulator_type(&term, keys[_i][0]);
        AWAIT(&term, term.frames > frames)
    }
    emulator_type(&term, keys[_i][1]);
    emulator_type(&term, keys[_i][2]);
    emulator_resize(&term, 120, 40);
    AWAIT(&term, reaches_column(119))
    const int frames = term.frames;
    AWAIT(&term, term.frames > frames + 1)
    emulator_type(&term, keys[_i][3]);
    AWAIT(&term, emulator_shows(&term, "Quit to title"))
    emulator_type(&term, "\x03");
    finish();
    emulator_free(&term);
    assert_walked_turned_and_fired();
}

START_TEST(a_hang_up_saves_the_settings) {
    start("exec " GAME, false);
    AWAIT(&term, emulator_shows(&term, "HEALTH"))
    // The mini-map is a setting. The floor plan covers the HUD, and so shows that both keys are in.
    emulator_type(&term, "m\t");
    AWAIT(&term, !emulator_shows(&term, "HEALTH"))
    emulator_hang_up(&term);
    AWAIT(&term, term.status != RUNNING)
    ck_assert_int_eq(term.status, 0);
    ck_assert_int_eq(count_files("ascast-mall/settings.txt"), 1);
    emulator_free(&term);
}

static const char *const scripted[] = {
    GAME,
    "'" WALK_PATH "'",
    "'" COMMAND_PATH "' view hall.level",
};

// Standard output is a file in the first half of the runs, and the terminal in the second.
START_TEST(a_script_on_standard_input_is_shown_and_prints_its_state) {
    char line[1024];
    snprintf(line, sizeof line,
             "printf 'hold forward 30\\nstate\\n' | %s --display terminal --script - %s",
             scripted[_i % 3], _i < 3 ? ">state.txt" : "");
    start(line, false);
    finish();
    ck_assert_int_gt(term.frames, 0);
    ck_assert(_i < 3 ? strncmp(file_text("state.txt"), "{\"tick\":30,", 11) == 0
                     : emulator_shows(&term, "{\"tick\":30,"));
    emulator_free(&term);
}

START_TEST(an_example_is_played_in_the_terminal) {
    start("exec '" WALK_PATH "'", false);
    AWAIT(&term, term.frames > 0)
    const int frames = term.frames;
    emulator_type(&term, "w");
    AWAIT(&term, term.frames > frames)
    emulator_resize(&term, 120, 40);
    AWAIT(&term, reaches_column(119))
    emulator_type(&term, "\x03");
    finish();
    emulator_free(&term);
}

START_TEST(with_neither_window_nor_terminal_one_line_gives_both_reasons) {
    const process_result *result = run_game(NULL, "");
    ck_assert_int_eq(result->exit_status, 1);
    ck_assert_str_eq(result->output, "");
    const char *line = strstr(result->errors, "ascast-mall: cannot open a window: ");
    ck_assert(line != NULL && strstr(line, "; and cannot use a terminal: ") != NULL);
    ck_assert_str_eq(strchr(line, '\n'), "\n");
}

START_TEST(a_dumb_terminal_is_sent_nothing_but_the_message) {
    start("TERM=dumb " GAME, false);
    AWAIT(&term, term.status != RUNNING)
    ck_assert(term.status == 1 && strstr(term.output, "TERM is dumb") != NULL);
    ck_assert_ptr_null(strchr(term.output, '\x1b'));
    emulator_free(&term);
}

#define TMUX(...)                                                                                  \
    tmux((const char *const[]){"tmux", "-u", "-S", "socket", "-f", "/dev/null", __VA_ARGS__, NULL})

static const char *tmux(const char *const *arguments) {
    static process_result result;
    process_run(&result, arguments, "");
    ck_assert_msg(result.exit_status == 0, "tmux: %s", result.errors);
    return result.output;
}

static bool pane_has(const char *text, const char *first_row) {
    return strstr(TMUX("capture-pane", "-p", "-S", first_row), text) != NULL;
}

// Fails if the game has ended without showing it.
static bool pane_shows(const char *text, const char *first_row) {
    poll(NULL, 0, 50);
    const bool has_ended = pane_has("ended with", "0");
    const bool is_shown = pane_has(text, first_row);
    ck_assert_msg(is_shown || !has_ended, "the game ended before showing '%s'", text);
    return is_shown;
}

static void await_in_pane(const char *text, const char *first_row) {
    while (!pane_shows(text, first_row)) {
        mark_point();
    }
}

// The time limit ends the server even if the test is killed.
START_TEST(the_game_is_played_in_tmux) {
    TMUX("new-session", "-d", "-x", "80", "-y", "24", "timeout", "--foreground", "-sKILL", "120",
         "sh", "-c",
         "stty -g >before; " GAME " --record run.txt; status=$?; "
         "stty -g | cmp - before || status=changes; printf '\\r\\nended with %s\\n' $status; "
         "read -r line");
    await_in_pane("HEALTH", "0");
    while (!pane_shows("YONDER", "0")) {
        TMUX("send-keys", "w");
    }
    TMUX("resize-window", "-x", "120", "-y", "40");
    await_in_pane("HEALTH", "30");
    TMUX("send-keys", "Left", "Space", "Escape");
    await_in_pane("Quit to title", "0");
    TMUX("send-keys", "Up", "Right", "Enter");
    await_in_pane("ended with 0", "0");
    ck_assert_str_eq(
        TMUX("display-message", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}#{wrap_flag}"),
        "0011\n");
    TMUX("kill-server");
    assert_walked_turned_and_fired();
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, scratch_leave);
    tcase_add_loop_test(tests, with_no_window_the_game_is_played_in_the_terminal, 0, 3);
    tcase_add_test(tests, a_hang_up_saves_the_settings);
    tcase_add_loop_test(tests, a_script_on_standard_input_is_shown_and_prints_its_state, 0, 6);
    tcase_add_test(tests, an_example_is_played_in_the_terminal);
    tcase_add_test(tests, with_neither_window_nor_terminal_one_line_gives_both_reasons);
    tcase_add_test(tests, a_dumb_terminal_is_sent_nothing_but_the_message);
    tcase_add_test(tests, the_game_is_played_in_tmux);
    return "terminal-game";
}
