// The radio of After Hours, as it comes out of the mixer.
#include "listener.h"
#include "rules/night/radio.h"
#include "sound/night/bank.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

#define TICK (1.0 / ASC_TICKS_PER_SECOND)

// One line, and then silence.
static void talk(void) {
    if (played->night.radio.outburst != ASC_NONE) {
        radio_tick(played);
    }
}

static void break_in(void) {
    radio_break_in(played, OUTBURST_STIRRING);
    after_tick = talk;
}

static void tune_in(int32_t floor, float nearness) {
    enter_night("key", floor, "");
    played->night.presence.nearness = nearness;
    listen_to(1 << BUS_VOICE);
    play_for(0.1);
}

// The drone is far below what the radio carries, and a twin run shows what it would have been.
START_TEST(the_music_ducks_under_a_line_and_comes_back) {
    double levels[2][3];
    for (int is_talking = 0; is_talking < 2; is_talking++) {
        enter_night("climb", 0, "");
        listen_to(1 << BUS_VOICE | 1 << BUS_DRONE);
        levels[is_talking][0] = amplitude_at(between(play_for(3), 2, 3), 73.4);
        if (is_talking) {
            break_in();
        }
        levels[is_talking][1] = amplitude_at(between(play_for(2), 0.5, 2), 73.4);
        levels[is_talking][2] = amplitude_at(between(play_for(7), 6, 7), 73.4);
    }
    ck_assert_double_gt(levels[0][1], 0.001);
    ck_assert_double_eq_tol(levels[1][0] / levels[0][0], 1, 0.01);
    ck_assert_double_lt(levels[1][1] / levels[0][1], 0.45);
    ck_assert_double_eq_tol(levels[1][2] / levels[0][2], 1, 0.1);
}
END_TEST

START_TEST(the_building_ducks_too) {
    double levels[2];
    for (int is_talking = 0; is_talking < 2; is_talking++) {
        enter_night("key", -12, "");
        listen_to(1 << BUS_VOICE | 1 << BUS_LOOPS);
        if (is_talking) {
            break_in();
        }
        levels[is_talking] = power_between(between(play_for(3), 1, 3), 60, 60);
    }
    ck_assert_double_lt(levels[1], levels[0] / 3);
}
END_TEST

// Three steps down, and then three steps nearer.
static const struct {
    int32_t floor;
    float nearness;
} worsening[2][3] = {{{0, 0}, {-6, 0}, {-12, 0}}, {{0, 0}, {0, 0.5F}, {0, 1}}};

START_TEST(the_voice_narrows_with_depth_and_with_nearness_but_keeps_its_level) {
    double lows[3], highs[3], levels[3];
    for (int step = 0; step < 3; step++) {
        tune_in(worsening[_i][step].floor, worsening[_i][step].nearness);
        break_in();
        const clip heard = between(play_for(1.2), 0.2, 1.2);
        const double middle = power_between(heard, 800, 1600);
        lows[step] = power_between(heard, 100, 400) / middle;
        highs[step] = power_between(heard, 3500, 4500) / middle;
        levels[step] = rms_of(heard, LEFT);
    }
    ck_assert(lows[1] < lows[0] && lows[2] < lows[1] && lows[2] < lows[0] / 2);
    ck_assert(highs[1] < highs[0] && highs[2] < highs[1] && highs[2] < highs[0] / 2);
    ck_assert_double_eq_tol(20 * log10(levels[2] / levels[0]), 0, 4);
}
END_TEST

// Two tones in the band that is always kept mix to a third, which is in it too.
START_TEST(the_radio_distorts_more_with_depth_and_with_nearness) {
    double shares[3];
    for (int step = 0; step < 3; step++) {
        tune_in(worsening[_i][step].floor, worsening[_i][step].nearness);
        const asc_sound pair = {
            .layers = {{SINE(0.05F, 1000), .sustain = 1}, {SINE(0.05F, 1100), .sustain = 1}}};
        play_on(&scape.heard, BUS_VOICE, &pair);
        const clip heard = between(play_for(0.5), 0.2, 0.5);
        shares[step] = amplitude_at(heard, 1200) / amplitude_at(heard, 1100);
    }
    ck_assert_double_gt(shares[1], shares[0] * 2);
    ck_assert_double_gt(shares[2], shares[1] * 1.2);
}
END_TEST

START_TEST(the_voice_keeps_step_with_the_letters_and_rests_on_static_at_a_stop) {
    tune_in(0, 0);
    ck_assert_double_eq(level_for(0.5), 0);
    break_in();
    const char *text = outbursts[OUTBURST_STIRRING];
    const int32_t stop = (int32_t)strcspn(text, ".!?") + 1;
    ck_assert_int_lt(stop, (int32_t)strlen(text));
    double loudest = 0;
    while (radio_letters(played) < stop) {
        loudest = fmax(loudest, level_for(TICK));
    }
    double resting = 0;
    while (radio_letters(played) == stop) {
        resting = level_for(TICK);
    }
    ck_assert(resting > 0 && resting < loudest / 5);
    ck_assert_double_gt(level_for(0.4), resting * 3);
    while (radio_letters(played) < (int32_t)strlen(text)) {
        play_for(TICK);
    }
    const clip end = play_for(1.5);
    ck_assert_double_gt(rms_of(between(end, 0.36, 0.46), LEFT), resting * 3); // the squelch
    ck_assert_double_lt(rms_of(between(end, 1, 1.5), LEFT), resting / 10);
}
END_TEST

START_TEST(a_pause_holds_the_radio_and_it_goes_on_afterwards) {
    tune_in(0, 0);
    break_in();
    const double level = level_for(0.5);
    scene = SCENE_PAUSE;
    play_for(4);
    ck_assert_double_eq(level_for(0.5), 0);
    scene = SCENE_PLAY;
    ck_assert_double_gt(level_for(1), level / 2);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, leave_hall);
    tcase_add_test(tests, the_music_ducks_under_a_line_and_comes_back);
    tcase_add_test(tests, the_building_ducks_too);
    tcase_add_loop_test(tests, the_voice_narrows_with_depth_and_with_nearness_but_keeps_its_level,
                        0, 2);
    tcase_add_loop_test(tests, the_radio_distorts_more_with_depth_and_with_nearness, 0, 2);
    tcase_add_test(tests, the_voice_keeps_step_with_the_letters_and_rests_on_static_at_a_stop);
    tcase_add_test(tests, a_pause_holds_the_radio_and_it_goes_on_afterwards);
    return "night-radio";
}
