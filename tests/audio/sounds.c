// What the fields of a sound do to its samples.
#include "audio/listening.h"
#include "support/suite.h"

#include <fenv.h>
#include <math.h>
#include <string.h>

#define PI 3.141592653589793

static clip steady(asc_sound sound) {
    asc_mixer_stop_bus(mixer, 0);
    start(sound, NULL);
    return between(hear(0.3), 0.1, 0.3);
}

START_TEST(waves_have_the_harmonics_of_their_fourier_series) {
    static const double series[][3] = {
        [ASC_WAVE_SINE] = {1, 0, 0},
        [ASC_WAVE_TRIANGLE] = {8 / (PI * PI), 0, 8 / (9 * PI * PI)},
        [ASC_WAVE_SAW] = {2 / PI, 1 / PI, 2 / (3 * PI)},
        [ASC_WAVE_SQUARE] = {4 / PI, 0, 4 / (3 * PI)},
    };
    asc_sound sound = tone(200, 0.5F);
    sound.layers[0].wave = _i;
    const clip heard = steady(sound);
    for (int harmonic = 1; harmonic <= 3; harmonic++) {
        ck_assert_double_eq_tol(amplitude_at(heard, 200 * harmonic) / (0.5 * MIDDLE),
                                series[_i][harmonic - 1], 0.002);
    }
}
END_TEST

START_TEST(high_notes_alias_far_less_than_sharp_waves_would) {
    asc_sound sound = tone(3100, 0.5F);
    sound.layers[0].wave = _i;
    const clip heard = steady(sound);
    // The 15th harmonic would fold down to 1,500 Hz.
    const double sharp = amplitude_at(heard, 3100) / (_i == ASC_WAVE_TRIANGLE ? 15 * 15 : 15);
    ck_assert_double_lt(amplitude_at(heard, ASC_SOUND_RATE - 15 * 3100), sharp / 30);
}
END_TEST

START_TEST(noise_is_even_from_minus_one_to_one) {
    const clip heard = steady((asc_sound){.layers = {{ASC_WAVE_NOISE, 1, .sustain = 1}}});
    ck_assert_double_eq_tol(rms_of(heard, LEFT), MIDDLE / sqrt(3), 0.01);
}
END_TEST

START_TEST(frequency_modulation_has_bessel_sidebands) {
    asc_sound sound = tone(1000, 1);
    sound.layers[0].fm_ratio = 0.25F;
    sound.layers[0].fm_depth = 1;
    const clip heard = steady(sound);
    ck_assert_double_eq_tol(amplitude_at(heard, 1000) / MIDDLE, 0.7652, 0.005);
    ck_assert_double_eq_tol(amplitude_at(heard, 1250) / MIDDLE, 0.4401, 0.005);
}
END_TEST

START_TEST(filters_have_the_response_of_two_poles) {
    for (int octave = -2; octave <= 2; octave++) {
        const double ratio = exp2(octave);
        asc_sound sound = tone((float)(400 * ratio), 0.1F);
        sound.layers[0].filter = _i;
        sound.layers[0].cutoff = 400;
        sound.layers[0].resonance = 4;
        const double tops[] = {0, 1, ratio / 4, ratio * ratio};
        const double expected = tops[_i] / hypot(1 - ratio * ratio, ratio / 4);
        ck_assert_double_eq_tol(amplitude_at(steady(sound), 400 * ratio) / (0.1 * MIDDLE), expected,
                                expected * 0.02);
    }
}
END_TEST

START_TEST(a_sweep_is_half_its_octaves_on_at_half_time_and_then_stays) {
    asc_sound sound = tone(500, 0.5F);
    sound.layers[0].end_pitch = 2000;
    sound.layers[0].sweep = 1;
    start(sound, NULL);
    const clip heard = hear(1.5);
    ck_assert_double_eq_tol(frequency_of(between(heard, 0.48, 0.52)), 1000, 5);
    ck_assert_double_eq_tol(frequency_of(between(heard, 1.1, 1.5)), 2000, 0.1);
}
END_TEST

START_TEST(a_filter_sweep_opens_on_a_tone) {
    start((asc_sound){.layers = {{.gain = 1,
                                  .pitch = 2000,
                                  .filter = ASC_FILTER_LOW_PASS,
                                  .cutoff = 100,
                                  .end_cutoff = 16000,
                                  .sweep = 0.5F,
                                  .sustain = 1}}},
          NULL);
    const clip heard = hear(0.7);
    ck_assert_double_lt(peak_of(between(heard, 0.03, 0.06)), 0.01);
    ck_assert_double_eq_tol(peak_of(between(heard, 0.6, 0.7)), MIDDLE, 0.01);
}
END_TEST

START_TEST(a_wobble_moves_pitch_and_gain) {
    start((asc_sound){.layers = {{.gain = 1,
                                  .pitch = 1000,
                                  .sustain = 1,
                                  .wobble = ASC_WAVE_SQUARE,
                                  .rate = 1,
                                  .vibrato = 1,
                                  .tremolo = 0.75F}}},
          NULL);
    const clip heard = hear(1);
    ck_assert_double_eq_tol(amplitude_at(between(heard, 0.1, 0.4), 2000), MIDDLE, 0.01);
    ck_assert_double_eq_tol(amplitude_at(between(heard, 0.6, 0.9), 500), MIDDLE / 4, 0.01);
}
END_TEST

START_TEST(an_envelope_waits_rises_holds_and_falls_by_60_db_in_its_decay) {
    const asc_id id = start((asc_sound){.layers = {{.gain = 1,
                                                    .pitch = 3000,
                                                    .delay = 0.1F,
                                                    .attack = 0.2F,
                                                    .hold = 0.1F,
                                                    .decay = 0.6F}}},
                            NULL);
    const clip heard = hear(1.5);
    ck_assert_double_eq(peak_of(between(heard, 0, 0.1)), 0);
    ck_assert_double_eq_tol(peak_of(between(heard, 0.19, 0.2)), MIDDLE / 2, 0.01);
    ck_assert_double_eq_tol(peak_of(between(heard, 0.39, 0.4)), MIDDLE, 0.001);
    ck_assert_double_eq_tol(peak_of(between(heard, 0.6, 0.61)), MIDDLE / 10, 0.002);
    ck_assert_double_eq(peak_of(between(heard, 1.2, 1.5)), 0);
    ck_assert(!asc_mixer_is_playing(mixer, id));
}
END_TEST

START_TEST(a_period_repeats_until_the_sound_stops_itself) {
    start((asc_sound){.layers = {{.gain = 1, .pitch = 3000, .hold = 0.05F, .period = 0.2F}},
                      .seconds = 0.9F},
          NULL);
    const clip heard = hear(1.4);
    for (int beat = 0; beat < 7; beat++) {
        const double time = beat * 0.2;
        ck_assert_int_eq(peak_of(between(heard, time, time + 0.05)) > 0.5, time < 0.9);
        ck_assert_double_eq(peak_of(between(heard, time + 0.06, time + 0.19)), 0);
    }
}
END_TEST

START_TEST(variety_changes_each_playing_within_its_octaves) {
    asc_sound sound = tone(1000, 0.5F);
    sound.variety = 0.5F;
    double lowest = INFINITY;
    double highest = 0;
    for (int count = 0; count < 20; count++) {
        const double octaves = log2(frequency_of(steady(sound)) / 1000);
        lowest = fmin(lowest, octaves);
        highest = fmax(highest, octaves);
    }
    ck_assert(lowest >= -0.5 && highest <= 0.5 && highest - lowest > 0.5);
}
END_TEST

START_TEST(nothing_that_dies_away_reaches_the_denormal_numbers) {
    asc_bus bus = usual_bus();
    bus.high_pass = 9000;
    bus.low_pass = 12000;
    bus.distortion = 0.5F;
    bus.reverb = 1;
    set_bus(0, &bus);
    asc_voice voice = usual_voice();
    voice.muffle = 1;
    start((asc_sound){.layers = {{ASC_WAVE_NOISE, 1, .decay = 0.01F, .period = 5}}}, &voice);
    feclearexcept(FE_UNDERFLOW);
    hear(9);
    ck_assert(!fetestexcept(FE_UNDERFLOW));
}
END_TEST

// Every field of a layer is four bytes, and -1 and NaN are as wrong for an integer's bits.
START_TEST(every_field_refuses_what_is_negative_or_not_finite) {
    const float wrongs[] = {-1, NAN, INFINITY};
    for (size_t offset = 0; offset < offsetof(asc_sound, priority); offset += sizeof(float)) {
        asc_sound sound = tone(440, 1);
        memcpy((char *)&sound + offset, &wrongs[_i], sizeof(float));
        ck_assert_int_eq(asc_mixer_play(mixer, &sound, NULL, NULL), ASC_NONE);
    }
    asc_error error;
    const asc_sound sound = {.layers[2].sustain = 1.5F};
    ck_assert_int_eq(asc_sound_check(&sound, &error), ASC_ERROR_ARGUMENT);
    ck_assert_str_eq(error.message, "a sound's layer 2: sustain is 1.5, and must be from 0 to 1");
}
END_TEST

START_TEST(the_most_extreme_sounds_stay_finite_and_unclipped) {
    asc_voice voice = usual_voice();
    voice.gain = 16;
    for (int bits = 0; bits < 32; bits++) {
        const float end = (bits & 1) != 0 ? 20000 : 1e-38F;
        const float other = (bits & 2) != 0 ? 20000 : 1e-38F;
        voice.pitch = (bits & 4) != 0 ? 256 : 1.0F / 256;
        start((asc_sound){.layers = {{_i, 16, end, other, 64, 16, bits / 8, other, end, 40, 0.05F,
                                      .sustain = 1, .wobble = _i, .rate = 200, .vibrato = 4}}},
              &voice);
    }
    ck_assert_double_le(peak_of(hear(0.3)), 0.9);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_mixer, free_mixer);
    tcase_add_loop_test(tests, waves_have_the_harmonics_of_their_fourier_series, 0, ASC_WAVE_NOISE);
    tcase_add_loop_test(tests, high_notes_alias_far_less_than_sharp_waves_would, 1, ASC_WAVE_NOISE);
    tcase_add_test(tests, noise_is_even_from_minus_one_to_one);
    tcase_add_test(tests, frequency_modulation_has_bessel_sidebands);
    tcase_add_loop_test(tests, filters_have_the_response_of_two_poles, 1, 4);
    tcase_add_test(tests, a_sweep_is_half_its_octaves_on_at_half_time_and_then_stays);
    tcase_add_test(tests, a_filter_sweep_opens_on_a_tone);
    tcase_add_test(tests, a_wobble_moves_pitch_and_gain);
    tcase_add_test(tests, an_envelope_waits_rises_holds_and_falls_by_60_db_in_its_decay);
    tcase_add_test(tests, a_period_repeats_until_the_sound_stops_itself);
    tcase_add_test(tests, variety_changes_each_playing_within_its_octaves);
    tcase_add_test(tests, nothing_that_dies_away_reaches_the_denormal_numbers);
    tcase_add_loop_test(tests, every_field_refuses_what_is_negative_or_not_finite, 0, 3);
    tcase_add_loop_test(tests, the_most_extreme_sounds_stay_finite_and_unclipped, 0, 5);
    return "sounds";
}
