// The screens in a real window, worked by xdotool and told apart by the colours of their signs.
// Items are found by their text, in a copy of the game that has no display and the same size.
#define _POSIX_C_SOURCE 200809L

#include "files/files.h"
#include "formats/scratch.h"
#include "screens_player.h"
#include "support/process.h"
#include "support/suite.h"
#include "support/xvfb.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>

#define FIND_WINDOW "search --name ^ASCII.Mall$ "

#define AWAIT(condition)                                                                           \
    for (int attempts = 0; !(condition);) {                                                        \
        xvfb_be_patient(&attempts, #condition);                                                    \
    }

// The size of a new window, and of a display that has none.
enum { WIDTH = 1280, HEIGHT = 720, BOARD_PIXELS = 2000 };

enum { TITLE = 0x0C0E2C, PAUSE = 0x16102A, DEATH = 0x120406 };
enum { BRASS = 0xFFCC66, CHALK = 0xF0F0F4 };

static pid_t process;

static void set_up(void) {
    home_enter();
    // Pages are told by their exact colours, which the CRT pass would change.
    ck_assert_int_eq(mkdir("ascast-mall", S_IRWXU), 0);
    put_file("ascast-mall/settings.txt", "mall-settings 1\ncrt 0\nquality LOW\n");
    xvfb_start();
}

static void tear_down(void) {
    if (process != 0) {
        process_stop(process);
    }
    xvfb_stop();
    home_leave();
}

static int32_t pixels_of(uint32_t colour) {
    static asc_colour plain[WIDTH * HEIGHT];
    const asc_colour each = asc_rgb(colour);
    for (int32_t index = 0; index < WIDTH * HEIGHT; index++) {
        plain[index] = each;
    }
    return WIDTH * HEIGHT - xvfb_count_differences(plain, WIDTH, HEIGHT);
}

static bool has_sign(uint32_t board) {
    return pixels_of(board) > BOARD_PIXELS;
}

static void open_window(void) {
    xdotool("mousemove 5 5");
    process = process_start((const char *[]){GAME_PATH, NULL});
    AWAIT(has_sign(TITLE))
}

static void await_exit(void) {
    int status = -1;
    AWAIT(waitpid(process, &status, WNOHANG) == process)
    process = 0;
    ck_assert_int_eq(status, 0);
}

// Does something that moves the brass of the focus, and waits to see it.
static void work_menu(const char *words) {
    const int32_t before = pixels_of(BRASS);
    xdotool(words);
    AWAIT(pixels_of(BRASS) != before)
}

static void pause_by(const char *words) {
    xdotool(words);
    AWAIT(has_sign(PAUSE))
}

static void leave_by(const char *words, uint32_t board) {
    xdotool(words);
    AWAIT(!has_sign(board))
}

// Words for xdotool. They last until the next call.
static const char *at(asc_vec2 place, const char *deed) {
    static char words[64];
    snprintf(words, sizeof words, "mousemove %d %d %s", (int)(place.x * WIDTH),
             (int)(place.y * HEIGHT), deed);
    return words;
}

// A save from which the mall's first drone needs only one hit.
static void save_on_the_brink(int32_t points) {
    launch(&(options){
        .skips_title = true, .has_difficulty = true, .setup.difficulty = DIFFICULTY_HARD});
    progress *checkpoint = &game_run(played)->checkpoint;
    checkpoint->health = 1;
    checkpoint->tally = (tally){.ticks = 1, .score = points, .nodes = 1};
    files *kept = files_open();
    files_save_progress(kept, game_run(played));
    files_close(kept);
}

START_TEST(a_setting_and_a_score_are_there_on_the_next_launch) {
    save_on_the_brink(4321);
    launch(NULL);
    click_on("CONTINUE");
    press(ASC_KEY_ESCAPE);
    const asc_vec2 settings_button = place_of("Settings");
    const asc_vec2 quit = place_of("Quit  ");
    click_on("Settings");
    const asc_vec2 label = place_of("Head bob");
    const asc_vec2 slider = {place_of("LOW").x, label.y};

    open_window();
    leave_by("key Return", TITLE);
    pause_by("key Escape");
    leave_by(at(settings_button, "click 1"), PAUSE);
    work_menu(at(slider, ""));
    work_menu("mousedown 1");
    work_menu(at(label, "mouseup 1"));
    pause_by("key Escape");
    leave_by("key Escape", PAUSE);
    xdotool("keydown w");
    AWAIT(has_sign(DEATH))
    leave_by("keyup w key Return", DEATH);
    pause_by("key Escape");
    xdotool(at(quit, "click 1"));
    await_exit();

    launch(NULL);
    open_window();
    leave_by(at(place_of("Scores"), "click 1"), TITLE);
    AWAIT(pixels_of(CHALK) > 0) // only a score is in chalk there
    launch(NULL);
    ck_assert_int_eq(game_settings(played)->values[SETTING_HEAD_BOB], 0);
    click_on("Scores");
    ck_assert(shows("4321"));
}
END_TEST

START_TEST(a_click_enters_the_mall_and_losing_focus_pauses_it) {
    launch(NULL);
    open_window();
    leave_by(at(place_of("CLICK TO ENTER"), "click 1"), TITLE);
    press(ASC_KEY_ENTER);
    press(ASC_KEY_ESCAPE);
    ck_assert(!has_sign(PAUSE));
    xdotool(FIND_WINDOW "windowunmap --sync");
    pause_by(FIND_WINDOW "windowmap --sync windowfocus");
    leave_by(at(place_of("RESUME"), "click 1"), PAUSE);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_setting_and_a_score_are_there_on_the_next_launch);
    tcase_add_test(tests, a_click_enters_the_mall_and_losing_focus_pauses_it);
    return "screens in a window";
}
