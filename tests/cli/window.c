// ascast view in a real window, while its files are edited, broken and mended.
#define _POSIX_C_SOURCE 200809L

#include "command.h"
#include "support/xvfb.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WIDTH = 1280, HEIGHT = 720, PIXELS = WIDTH * HEIGHT };

// The paper of an error, and how much of the screen it has at least.
enum { ALARM = 0x8C1420, ALARM_PIXELS = PIXELS / 100 };

// The walls are of the material `paint`, which is in a file of its own.
#define ROOM "ascast 1\ninclude paint.level\narea size=6,4 wall=paint\n"
#define PAINT(colour) "material paint colour=" colour "\n"

static pid_t viewer;

static void set_up(void) {
    scratch_enter();
    xvfb_start();
    put_file("a.level", ROOM "mark spawn at=1,1\nmark corner at=5,3 yaw=west");
    put_file("paint.level", PAINT("#00f"));
}

static void tear_down(void) {
    if (viewer != 0) {
        process_stop(viewer);
    }
    xvfb_stop();
    scratch_leave();
}

static void start_viewer(const char *file) {
    const char *line = "exec \"$0\" view \"$1\" >said 2>&1";
    viewer = process_start((const char *[]){"sh", "-c", line, COMMAND_PATH, file, NULL});
}

static int quit_viewer(void) {
    int status = 0;
    xdotool("mousemove 100 100 key q");
    ck_assert(waitpid(viewer, &status, 0) == viewer && WIFEXITED(status));
    viewer = 0;
    return WEXITSTATUS(status);
}

// Waits until the window shows what a fresh viewer would, but for this many pixels: the hint about
// the mouse, or an error.
static void await_picture(const char *file, const char *script, int32_t most) {
    char commands[256];
    snprintf(commands, sizeof commands, "%s\nwait 200\nshot expected.png", script);
    run_command(0, commands, (const char *[]){"view", file, "--script", "-", NULL});
    int width = 0, height = 0;
    asc_colour *picture = read_picture("expected.png", &width, &height);
    for (int attempts = 0; xvfb_count_differences(picture, WIDTH, HEIGHT) > most;) {
        xvfb_be_patient(&attempts, "the window's picture");
    }
    free(picture);
}

static void await_level(const char *script) {
    await_picture("a.level", script, PIXELS / 500);
}

static void await_alarm(void) {
    static asc_colour alarm[PIXELS];
    for (int32_t index = 0; index < PIXELS; index++) {
        alarm[index] = asc_rgb(ALARM);
    }
    for (int attempts = 0; xvfb_count_differences(alarm, WIDTH, HEIGHT) > PIXELS - ALARM_PIXELS;) {
        xvfb_be_patient(&attempts, "an error on the screen");
    }
}

static void await_words(const char *words) {
    for (int attempts = 0; strstr(file_text("said"), words) == NULL;) {
        xvfb_be_patient(&attempts, words);
    }
}

START_TEST(every_way_of_saving_reloads) {
    start_viewer("a.level");
    await_level("");

    put_file("new", PAINT("#0f0"));
    ck_assert_int_eq(rename("new", "paint.level"), 0);
    await_words("reloaded");

    // At once, in place, with the same size and the same time.
    struct stat facts;
    ck_assert_int_eq(stat("paint.level", &facts), 0);
    put_file("paint.level", PAINT("#ff0"));
    utimensat(AT_FDCWD, "paint.level", (struct timespec[]){facts.st_atim, facts.st_mtim}, 0);
    await_level("");

    ck_assert_int_eq(unlink("paint.level"), 0);
    await_alarm();
    put_file("paint.level", "");
    put_file("paint.level", "include more.level");
    await_words("more.level");
    put_file("more.level", PAINT("#0ff"));
    await_level("");
    ck_assert_int_eq(quit_viewer(), 0);
}
END_TEST

START_TEST(the_camera_outlasts_a_fault_and_a_wall_built_over_it) {
    start_viewer("a.level");
    await_level("");
    xdotool("mousemove 100 100 key m");
    await_level("tap next-mark");

    ck_assert_int_eq(rename("a.level", "good.level"), 0);
    put_file("a.level", ROOM "nonsense");
    await_alarm();
    await_words("a.level:4:1: ");
    await_picture("good.level", "tap next-mark", PIXELS / 4);

    put_file("a.level", ROOM "area at=4,2 size=2,2 solid\nmark spawn at=1,1");
    await_words("a.level: reloaded");
    xdotool("key p");
    await_words("at=5,3@0 yaw=180\n");

    ck_assert_int_eq(rename("good.level", "a.level"), 0);
    await_level("tap next-mark");
}
END_TEST

START_TEST(a_first_load_that_fails_shows_its_error_and_waits) {
    start_viewer("later.level");
    await_alarm();
    put_file("later.level", ROOM "mark spawn at=2,3 yaw=south");
    await_picture("later.level", "", PIXELS / 500);
    put_file("later.level", "nonsense");
    await_alarm();
    ck_assert_int_eq(quit_viewer(), 1);
}
END_TEST

START_TEST(an_image_reloads_even_while_the_window_has_no_focus) {
    put_picture("a.png", 0x00FF00);
    start_viewer("a.png");
    await_picture("a.png", "", 0);
    xdotool("search --maxdepth 0 --name ^$ windowfocus");
    put_picture("a.png", 0x0000FF);
    await_picture("a.png", "", 0);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, every_way_of_saving_reloads);
    tcase_add_test(tests, the_camera_outlasts_a_fault_and_a_wall_built_over_it);
    tcase_add_test(tests, a_first_load_that_fails_shows_its_error_and_waits);
    tcase_add_test(tests, an_image_reloads_even_while_the_window_has_no_focus);
    return "command window";
}
