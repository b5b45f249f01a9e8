// Buses: gains, filters, ducking and the reverb.
#include "audio/listening.h"
#include "support/suite.h"

#include <math.h>

START_TEST(a_gain_arrives_evenly_over_its_fade_however_often_it_is_set) {
    start(tone(3000, 1), NULL);
    asc_bus bus = usual_bus();
    bus.gain = 0;
    bus.fade = 1;
    for (int tenth = 1; tenth <= 10; tenth++) {
        set_bus(0, &bus);
        const clip heard = between(hear(0.1), 0.099, 0.1);
        ck_assert_double_eq_tol(peak_of(heard) / MIDDLE, 1 - tenth / 10.0, 0.01);
    }
}
END_TEST

START_TEST(a_silent_bus_with_no_fade_takes_its_gain_at_once) {
    asc_bus bus = usual_bus();
    bus.gain = 0;
    bus.fade = 0;
    set_bus(0, &bus);
    start(tone(3000, 1), NULL);
    ck_assert_double_eq(peak_of(hear(0.1)), 0);
}
END_TEST

START_TEST(a_radio_keeps_the_middle_and_adds_harmonics) {
    asc_bus bus = usual_bus();
    bus.high_pass = 500;
    bus.low_pass = 3000;
    set_bus(0, &bus);
    start(tone(50, 0.2F), NULL);
    start(tone(1000, 0.2F), NULL);
    start(tone(15000, 0.2F), NULL);
    clip heard = between(hear(0.5), 0.1, 0.5);
    const double level = 0.2 * MIDDLE;
    ck_assert_double_lt(amplitude_at(heard, 50), level / 50);
    ck_assert_double_gt(amplitude_at(heard, 1000), level * 0.9);
    ck_assert_double_lt(amplitude_at(heard, 15000), level / 25);
    ck_assert_double_lt(amplitude_at(heard, 3000), level / 1000);
    bus.distortion = 1;
    set_bus(0, &bus);
    heard = between(hear(0.6), 0.2, 0.6);
    ck_assert_double_gt(amplitude_at(heard, 3000), level / 30);
}
END_TEST

START_TEST(switching_the_chain_on_and_off_does_not_click) {
    start(tone(100, 0.5F), NULL);
    hear(0.1025);
    for (int count = 1; count <= 4; count++) {
        asc_bus bus = usual_bus();
        bus.high_pass = (float)(count % 2 * 2000);
        bus.low_pass = (float)(count % 2 * 300);
        set_bus(0, &bus);
        ck_assert_double_lt(largest_step(hear(0.5)), 0.006);
    }
}
END_TEST

START_TEST(a_bus_makes_way_while_another_sounds_and_then_returns) {
    asc_bus music = usual_bus();
    music.ducked_by = 1;
    music.duck = 0.75F;
    set_bus(0, &music);
    start(tone(400, 0.4F), NULL);
    asc_voice speech = usual_voice();
    speech.bus = 1;
    speech.delay = 0.5F;
    start((asc_sound){.layers = {{.gain = 0.2F, .pitch = 2000, .hold = 1}}}, &speech);
    const clip heard = hear(5);
    ck_assert_double_eq_tol(amplitude_at(between(heard, 0.2, 0.4), 400), 0.4 * MIDDLE, 0.002);
    ck_assert_double_eq_tol(amplitude_at(between(heard, 1.0, 1.4), 400), 0.1 * MIDDLE, 0.002);
    ck_assert_double_eq_tol(amplitude_at(between(heard, 1.0, 1.4), 2000), 0.2 * MIDDLE, 0.002);
    ck_assert_double_eq_tol(amplitude_at(between(heard, 4.6, 5.0), 400), 0.4 * MIDDLE, 0.002);
}
END_TEST

START_TEST(the_reverb_falls_by_60_db_in_its_time_and_then_is_silent) {
    start((asc_sound){.layers = {{ASC_WAVE_NOISE, 2, .filter = ASC_FILTER_BAND_PASS, .cutoff = 400,
                                  .resonance = 2, .hold = 0.1F}},
                      .reverb = 1},
          NULL);
    const clip heard = hear(4);
    for (int side = LEFT; side <= RIGHT; side++) {
        const double early = rms_of(between(heard, 0.3, 0.6), side);
        ck_assert_double_gt(early, 0.005);
        ck_assert_double_eq_tol(20 * log10(rms_of(between(heard, 1.2, 1.5), side) / early), -30, 4);
    }
    ck_assert_double_eq(peak_of(between(heard, 3.5, 4)), 0);
}
END_TEST

START_TEST(a_muted_bus_sends_nothing_to_the_reverb) {
    asc_bus bus = usual_bus();
    bus.gain = 0;
    bus.reverb = 1;
    set_bus(0, &bus);
    hear(0.1);
    start(tone(440, 1), NULL);
    ck_assert_double_eq(peak_of(hear(0.5)), 0);
}
END_TEST

START_TEST(a_bad_bus_is_refused_with_its_cause) {
    asc_bus bus = usual_bus();
    asc_error error;
    ck_assert_int_eq(asc_mixer_set_bus(mixer, ASC_MIXER_MAX_BUSES, &bus, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_mixer_set_bus(mixer, 0, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_mixer_set_bus(NULL, 0, &bus, NULL), ASC_ERROR_ARGUMENT);
    bus.ducked_by = 16;
    ck_assert_int_eq(asc_mixer_set_bus(mixer, 0, &bus, &error), ASC_ERROR_ARGUMENT);
    ck_assert_str_eq(error.message, "a bus's ducked_by is 16, and must be from -1 to 15");
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_mixer, free_mixer);
    tcase_add_test(tests, a_gain_arrives_evenly_over_its_fade_however_often_it_is_set);
    tcase_add_test(tests, a_silent_bus_with_no_fade_takes_its_gain_at_once);
    tcase_add_test(tests, a_radio_keeps_the_middle_and_adds_harmonics);
    tcase_add_test(tests, switching_the_chain_on_and_off_does_not_click);
    tcase_add_test(tests, a_bus_makes_way_while_another_sounds_and_then_returns);
    tcase_add_test(tests, the_reverb_falls_by_60_db_in_its_time_and_then_is_silent);
    tcase_add_test(tests, a_muted_bus_sends_nothing_to_the_reverb);
    tcase_add_test(tests, a_bad_bus_is_refused_with_its_cause);
    return "buses";
}
