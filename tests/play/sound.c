// ascast-mall in a real window, recorded through OpenAL's wave writer.
#define _XOPEN_SOURCE 700

#include "audio/recording.h"
#include "play.h"
#include "support/suite.h"
#include "support/xvfb.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static const char level[] = "fountain-on-one-side.level";
static const char replay[] = "fountain-on-one-side.replay";

static char home[PATH_MAX];
static pid_t game;

// The volumes are the usual ones, whatever the user's own settings say.
static void set_up(void) {
    char name[] = "sound-home-XXXXXX";
    ck_assert(mkdtemp(name) != NULL && realpath(name, home) != NULL);
    setenv("XDG_CONFIG_HOME", home, 1);
    setenv("XDG_DATA_HOME", home, 1);
    setenv("XDG_STATE_HOME", home, 1);
    xvfb_start();
}

// The player faces east, so north is on the left.
static void write_level(int side) {
    FILE *file = fopen(level, "w");
    ck_assert_ptr_nonnull(file);
    fprintf(file,
            "ascast 1\narea at=0,0 size=10,10 height=3 floor=marble wall=brick\n"
            "mark spawn at=5,5 yaw=east\n"
            "thing sound at=5,%d@1.6 text=fountain repeat=4 step=0.1,0\n",
            side == LEFT ? 8 : 2);
    ck_assert_int_eq(fclose(file), 0);
}

static void tear_down(void) {
    static process_result removal;
    process_run(&removal, OPTIONS("rm", "-rf", home, level, replay), "");
    xvfb_stop();
    recording_remove();
}

static clip await_seconds(double seconds) {
    for (int attempts = 0; recording_read().frames < seconds * ASC_SOUND_RATE;) {
        xvfb_be_patient(&attempts, "the game's sound");
    }
    return recording_read();
}

START_TEST(the_game_is_heard_unclipped_and_louder_on_the_side_of_a_fountain) {
    write_level(_i);
    recording_start();
    game = process_start((const char *[]){GAME_PATH, "--level", level, "--quality", "low", NULL});
    const clip heard = await_seconds(3);
    process_stop(game);
    ck_assert(peak_of(heard) > 0.05 && peak_of(heard) <= 0.9);
    ck_assert_double_gt(rms_of(heard, _i), 1.3 * rms_of(heard, 1 - _i));
}
END_TEST

START_TEST(a_script_opens_no_device) {
    write_level(LEFT);
    recording_start();
    play(OPTIONS("--level", level, "--display", _i == 0 ? "none" : "window"), "hold fire 5");
    ck_assert(!recording_exists());
}
END_TEST

// A replay in a window has sound, and ends by itself.
START_TEST(with_no_device_the_game_runs_and_says_nothing_of_it) {
    write_level(LEFT);
    play(OPTIONS("--level", level, "--record", replay), "hold fire 5");
    recording_start();
    run_game(OPTIONS("--replay", replay, "--display", "window"), "");
    ck_assert(recording_exists());
    recording_unplug();
    const process_result *result = run_game(OPTIONS("--replay", replay, "--display", "window"), "");
    ck_assert_str_eq(result->errors, "");
    ck_assert_int_eq(result->exit_status, 0);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, the_game_is_heard_unclipped_and_louder_on_the_side_of_a_fountain,
                        LEFT, SIDES);
    tcase_add_loop_test(tests, a_script_opens_no_device, 0, 2);
    tcase_add_test(tests, with_no_device_the_game_runs_and_says_nothing_of_it);
    return "game sound";
}
