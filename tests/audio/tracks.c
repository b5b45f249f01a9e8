// Tracks: their text, and when and at what pitch their notes sound.
#include "audio/listening.h"
#include "support/budget.h"
#include "support/suite.h"

#include <ascast/track.h>

#include <math.h>

static const asc_instrument band[] = {
    {"organ", 0, {.layers = {{.gain = 0.2F, .pitch = 100, .sustain = 1}}}},
    {"tick", -1, {.layers = {{ASC_WAVE_NOISE, 0.5F, .hold = 0.002F}}}},
};

static asc_track *track;

static asc_track *read_track(const char *text, const asc_allocator *allocator, asc_error *error) {
    asc_track_options options;
    asc_track_options_init(&options, sizeof options);
    options.instruments = band;
    options.instrument_count = 2;
    options.allocator = allocator;
    return asc_track_parse(text, &options, error);
}

static void play(const char *text) {
    asc_error error = {0};
    track = read_track(text, NULL, &error);
    ck_assert_msg(track != NULL, "%s", error.message);
    ck_assert_int_eq(asc_mixer_play_track(mixer, 0, track, NULL), ASC_OK);
}

static void tear_down(void) {
    free_mixer();
    asc_track_destroy(track);
    track = NULL;
}

START_TEST(notes_are_in_equal_temperament) {
    play("tempo 120\norgan A4 C4 F#2 Bb5");
    const double semitones[] = {0, -9, -27, 13};
    const clip heard = hear(2);
    for (int beat = 0; beat < 4; beat++) {
        ck_assert_double_eq_tol(frequency_of(between(heard, beat * 0.5 + 0.1, beat * 0.5 + 0.4)),
                                440 * exp2(semitones[beat] / 12), 0.02);
    }
}
END_TEST

START_TEST(every_note_starts_on_its_exact_frame_loop_after_loop) {
    play("tempo 131 steps=4\ntick x . x");
    const clip heard = hear(10);
    for (int step = 0; step < 87; step++) {
        const long frame = lround(step * 60.0 * ASC_SOUND_RATE / (131 * 4)) + ASC_MIXER_BLOCK;
        const float *before = heard.samples + (frame - ASC_MIXER_BLOCK) * SIDES;
        ck_assert_double_eq(peak_of((clip){before, ASC_MIXER_BLOCK}), 0);
        ck_assert_int_eq(heard.samples[frame * SIDES] != 0, step % 3 != 1);
    }
    ck_assert_double_eq(rms_of(heard, RIGHT), 0);
}
END_TEST

START_TEST(chords_ties_rests_and_marks_sound_as_written) {
    play("tempo 120 bar=2 loop=no\nchord Open A3 E4\norgan Open - | . A4! |\norgan A4? -");
    ck_assert_float_eq(asc_track_seconds(track), 3);
    const clip heard = hear(4);
    const double level = 0.2 * MIDDLE;
    ck_assert_double_eq_tol(amplitude_at(between(heard, 0.6, 0.9), 220), level, 0.002);
    ck_assert_double_eq_tol(amplitude_at(between(heard, 0.6, 0.9), 329.63), level, 0.002);
    ck_assert_double_eq(peak_of(between(heard, 1.02, 1.5)), 0);
    ck_assert_double_eq_tol(peak_of(between(heard, 1.6, 1.9)), level * 1.4, 0.002);
    ck_assert_double_eq_tol(peak_of(between(heard, 2.6, 2.9)), level * 0.5, 0.002);
    ck_assert_double_eq(peak_of(between(heard, 3.02, 4)), 0);
}
END_TEST

START_TEST(a_track_keeps_time_on_a_muted_bus_and_ends_when_the_bus_is_stopped) {
    asc_bus bus = usual_bus();
    bus.gain = 0;
    set_bus(0, &bus);
    play("tempo 120\norgan A2 A3 A4 A5 - -");
    hear(1.4);
    bus.gain = 1;
    set_bus(0, &bus);
    ck_assert_double_eq_tol(frequency_of(between(hear(0.5), 0.2, 0.5)), 880, 0.1);
    asc_mixer_stop_bus(mixer, 0);
    ck_assert_double_eq(peak_of(between(hear(3), 0.02, 3)), 0);
}
END_TEST

static const char *const mistakes[][2] = {
    {"", "track:1:1: a track starts with `tempo BEATS-A-MINUTE`"},
    {"tempo 90 swing=1", "track:1:10: tempo takes steps=, bar= and loop="},
    {"tempo 90\nharp C4", "track:2:1: there is no instrument `harp`"},
    {"tempo 90\norgan C4 H4", "track:2:10: `H4` is not a note, a chord named above, x, - or ."},
    {"tempo 90\norgan C4!?", "track:2:7: `C4!?` is not a note, a chord named above, x, - or ."},
    {"tempo 90\nchord Am", "track:2:1: a chord needs a name and notes"},
    {"tempo 90\nchord G7 G3 B3", "track:2:7: `G7` is a note, so it cannot name a chord"},
    {"tempo 90\nchord Am A", "track:2:10: `A` is not a note such as C4 or F#2"},
    {"tempo 90 bar=4\ntick x . x |", "track:2:12: this bar line comes 3 steps into a bar of 4"},
    {"tempo 90\ntick C4",
     "track:2:6: this instrument's first layer has no pitch, so it plays only x"},
    {NULL, "a track's text or name is NULL"},
};

START_TEST(a_mistake_is_named_with_its_place) {
    asc_error error;
    ck_assert_ptr_null(read_track(mistakes[_i][0], NULL, &error));
    ck_assert_str_eq(error.message, mistakes[_i][1]);
}
END_TEST

START_TEST(a_slowed_track_drops_in_pitch_and_pace_even_within_a_note) {
    play("tempo 60\norgan A4 A5");
    hear(0.5);
    asc_voice tape = usual_voice();
    tape.pitch = 0.5F;
    ck_assert_int_eq(asc_mixer_adjust_track(mixer, 0, &tape, NULL), ASC_OK);
    const clip heard = hear(3);
    ck_assert_double_eq_tol(frequency_of(between(heard, 0.25, 0.45)), 220, 0.1);
    ck_assert_double_eq(peak_of(between(heard, 0.6, 1)), 0);
    ck_assert_double_eq_tol(frequency_of(between(heard, 1.01, 1.1)), 440, 0.1);
    ck_assert_double_eq_tol(frequency_of(between(heard, 2.8, 2.99)), 440, 0.1);
}
END_TEST

START_TEST(a_placed_track_comes_from_its_side_until_the_next_track) {
    play("tempo 60\norgan A4");
    asc_voice tape = usual_voice();
    tape.is_placed = true;
    tape.position = (asc_vec3){0, 2, 0};
    ck_assert_int_eq(asc_mixer_adjust_track(mixer, 0, &tape, NULL), ASC_OK);
    clip heard = hear(0.9);
    ck_assert_double_gt(rms_of(heard, LEFT), rms_of(heard, RIGHT) * 5);
    ck_assert_int_eq(asc_mixer_play_track(mixer, 0, track, NULL), ASC_OK);
    heard = between(hear(0.9), 0.2, 0.9);
    ck_assert_double_eq_tol(rms_of(heard, LEFT), rms_of(heard, RIGHT), 1e-6);
}
END_TEST

START_TEST(adjusting_a_track_leaves_other_voices_alone_and_refuses_what_is_wrong) {
    asc_error error;
    ck_assert_int_eq(asc_mixer_adjust_track(mixer, 3, NULL, &error), ASC_ERROR_STATE);
    ck_assert_str_eq(error.message, "bus 3 has no track");
    ck_assert_int_eq(asc_mixer_adjust_track(NULL, 0, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_mixer_adjust_track(mixer, -1, NULL, NULL), ASC_ERROR_ARGUMENT);
    play("tempo 60\norgan . . A4");
    start(tone(1000, 0.2F), NULL);
    asc_voice tape = usual_voice();
    tape.pitch = NAN;
    ck_assert_int_eq(asc_mixer_adjust_track(mixer, 0, &tape, NULL), ASC_ERROR_ARGUMENT);
    tape.pitch = 2;
    ck_assert_int_eq(asc_mixer_adjust_track(mixer, 0, &tape, NULL), ASC_OK);
    ck_assert_double_eq_tol(frequency_of(between(hear(0.5), 0.1, 0.5)), 1000, 0.1);
    tape.pitch = 256;
    ck_assert_int_eq(asc_mixer_adjust_track(mixer, 0, &tape, NULL), ASC_OK);
    ck_assert_double_le(peak_of(hear(0.2)), 0.9);
}
END_TEST

static bool read_and_free(const asc_allocator *allocator, asc_error *error) {
    asc_track *made = read_track("tempo 90\nchord C C4 E4\norgan C D4\ntick x", allocator, error);
    asc_track_destroy(made);
    return made != NULL;
}

START_TEST(running_out_of_memory_leaks_nothing) {
    refuse_each_request(read_and_free);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_mixer, tear_down);
    tcase_add_test(tests, notes_are_in_equal_temperament);
    tcase_add_test(tests, every_note_starts_on_its_exact_frame_loop_after_loop);
    tcase_add_test(tests, chords_ties_rests_and_marks_sound_as_written);
    tcase_add_test(tests, a_track_keeps_time_on_a_muted_bus_and_ends_when_the_bus_is_stopped);
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_place, 0,
                        sizeof mistakes / sizeof mistakes[0]);
    tcase_add_test(tests, a_slowed_track_drops_in_pitch_and_pace_even_within_a_note);
    tcase_add_test(tests, a_placed_track_comes_from_its_side_until_the_next_track);
    tcase_add_test(tests, adjusting_a_track_leaves_other_voices_alone_and_refuses_what_is_wrong);
    tcase_add_test(tests, running_out_of_memory_leaks_nothing);
    return "tracks";
}
