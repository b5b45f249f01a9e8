// The sound example in a real window, recorded through OpenAL's wave writer.
#include "audio/recording.h"
#include "run.h"
#include "support/suite.h"
#include "support/xvfb.h"

static pid_t example;

static void set_up(void) {
    xvfb_start();
    recording_start();
    example = process_start(WORDS(EXAMPLE("sound")));
}

static void tear_down(void) {
    process_stop(example);
    xvfb_stop();
    recording_remove();
}

START_TEST(a_key_is_heard_through_the_apps_mixer) {
    for (int attempts = 0; !recording_exists();) {
        xvfb_be_patient(&attempts, "the sound device");
    }
    xdotool("mousemove 100 100 key 4");
    for (int attempts = 0; peak_of(recording_read()) < 0.1;) {
        xvfb_be_patient(&attempts, "the siren");
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_key_is_heard_through_the_apps_mixer);
    return "heard";
}
