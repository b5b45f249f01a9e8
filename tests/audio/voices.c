// Voices: their places, their ids, and which gives way.
#include "audio/listening.h"
#include "support/budget.h"
#include "support/suite.h"

#include <math.h>

#define PI 3.141592653589793

// The steepest that a sine of 100 Hz and amplitude 1 gets from one sample to the next.
#define LOW_TONE_STEP (2 * PI * 100 / ASC_SOUND_RATE)

static void remake_mixer(int32_t max_voices, const asc_allocator *allocator) {
    asc_mixer_options options;
    asc_mixer_options_init(&options, sizeof options);
    options.max_voices = max_voices;
    options.allocator = allocator;
    asc_mixer_destroy(mixer);
    mixer = asc_mixer_create(&options, NULL);
}

static clip hear_from(asc_vec3 position, float pitch, float muffle) {
    asc_voice voice = usual_voice();
    voice.is_placed = true;
    voice.position = position;
    voice.muffle = muffle;
    asc_mixer_stop_bus(mixer, 0);
    start(tone(pitch, 0.5F), &voice);
    return between(hear(0.2), 0.1, 0.2);
}

START_TEST(a_source_is_louder_in_the_nearer_ear_whichever_way_the_listener_faces) {
    const float yaw = (float)_i;
    asc_mixer_set_listener(mixer, (asc_vec3){10, 20, 1}, yaw);
    for (int side = LEFT; side <= RIGHT; side++) {
        const float reach = side == LEFT ? 3 : -3;
        const clip heard =
            hear_from((asc_vec3){10 - reach * sinf(yaw), 20 + reach * cosf(yaw), 1}, 440, 0);
        ck_assert_double_gt(rms_of(heard, side), 4 * rms_of(heard, 1 - side));
    }
}
END_TEST

START_TEST(loudness_halves_as_distance_doubles_from_the_radius_to_the_range) {
    const double distances[] = {0, 2, 4, 8, 16, 50};
    const double gains[] = {1, 1, 0.5, 0.25, 0.125, 0};
    for (int index = 0; index < 6; index++) {
        const clip heard = hear_from((asc_vec3){(float)distances[index], 0, 0}, 440, 0);
        ck_assert_double_eq_tol(peak_of(heard), 0.5 * MIDDLE * gains[index], 0.001);
    }
}
END_TEST

START_TEST(muffling_takes_far_more_from_high_notes_than_from_low) {
    const asc_vec3 ahead = {2, 0, 0};
    ck_assert_double_gt(peak_of(hear_from(ahead, 100, 1)), 0.5 * MIDDLE / 3);
    ck_assert_double_lt(peak_of(hear_from(ahead, 4000, 1)), 0.5 * MIDDLE / 50);
}
END_TEST

START_TEST(a_delay_is_exact_to_the_frame) {
    asc_voice voice = usual_voice();
    voice.delay = 1001.0F / ASC_SOUND_RATE;
    start((asc_sound){.layers = {{ASC_WAVE_NOISE, 1, .sustain = 1}}}, &voice);
    const clip heard = hear(0.1);
    ck_assert_double_eq(peak_of((clip){heard.samples, 1001 + ASC_MIXER_BLOCK}), 0);
    ck_assert_double_gt(peak_of((clip){heard.samples, 1002 + ASC_MIXER_BLOCK}), 0);
}
END_TEST

START_TEST(sudden_changes_do_not_click) {
    asc_voice voice = usual_voice();
    const asc_id id = start(tone(100, 0.5F), &voice);
    hear(0.1025);
    voice.gain = _i == 0 ? 0 : 1;
    voice.pan = _i == 1 ? -1 : 0;
    voice.muffle = _i == 2 ? 1 : 0;
    ck_assert_int_eq(asc_mixer_adjust(mixer, id, &voice, NULL), ASC_OK);
    if (_i == 3) {
        asc_mixer_stop(mixer, id);
    }
    const clip heard = hear(1);
    ck_assert_double_lt(largest_step(heard), 0.6 * LOW_TONE_STEP);
    ck_assert_double_lt(rms_of(between(heard, 0.9, 1), RIGHT), 0.13);
}
END_TEST

START_TEST(a_stopped_voice_fades_over_its_release_and_its_id_goes_stale) {
    asc_sound sound = tone(440, 0.5F);
    sound.release = 0.2F;
    const asc_id id = start(sound, NULL);
    hear(5);
    ck_assert(asc_mixer_is_playing(mixer, id));
    asc_mixer_stop(mixer, id);
    const clip heard = hear(0.3);
    ck_assert_double_gt(peak_of(between(heard, 0.1, 0.11)), 0.05);
    ck_assert_double_eq(peak_of(between(heard, 0.21, 0.3)), 0);
    const asc_id next = start(sound, NULL);
    asc_mixer_stop(mixer, id);
    ck_assert_int_eq(asc_mixer_adjust(mixer, id, NULL, NULL), ASC_ERROR_STATE);
    ck_assert(asc_mixer_is_playing(mixer, next) && !asc_mixer_is_playing(mixer, id));
}
END_TEST

START_TEST(the_quietest_of_the_lowest_priority_gives_way_without_a_click) {
    remake_mixer(3, NULL);
    asc_sound vital = tone(100, 0.01F);
    vital.priority = 1;
    const asc_id ids[] = {start(tone(100, 0.4F), NULL), start(tone(100, 0.3F), NULL),
                          start(vital, NULL)};
    hear(0.1025);
    start(vital, NULL);
    ck_assert(asc_mixer_is_playing(mixer, ids[0]) && !asc_mixer_is_playing(mixer, ids[1]) &&
              asc_mixer_is_playing(mixer, ids[2]));
    const clip heard = hear(0.1);
    ck_assert_double_lt(largest_step(heard), 0.72 * LOW_TONE_STEP);
    ck_assert_double_lt(peak_of(between(heard, 0.02, 0.1)), 0.43 * MIDDLE);

    start(vital, NULL);
    asc_error error;
    const asc_sound trivial = tone(100, 1);
    ck_assert_int_eq(asc_mixer_play(mixer, &trivial, NULL, &error), ASC_NONE);
    ck_assert_int_eq(error.status, ASC_ERROR_LIMIT);
}
END_TEST

START_TEST(a_flood_of_loud_sounds_neither_clips_nor_allocates) {
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    remake_mixer(8, &allocator);
    const int32_t requests = counts.requests;
    double peak = 0;
    for (int count = 0; count < 2000; count++) {
        asc_sound sound = tone((float)(50 + count * 7), (float)(count % 17));
        sound.reverb = 1;
        asc_mixer_play(mixer, &sound, NULL, NULL);
        peak = fmax(peak, peak_of(hear(count % 50 == 0 ? 0.02 : 0.0001)));
    }
    ck_assert(peak > 0.85 && peak <= 0.9);
    ck_assert_int_eq(counts.requests, requests);
    remake_mixer(1, NULL);
    ck_assert_int_eq(counts.live, 0);
}
END_TEST

START_TEST(the_limiter_turns_down_without_distorting_and_recovers) {
    const asc_id loud = start(tone(1000, 8), NULL);
    const clip heard = between(hear(0.3), 0.1, 0.3);
    ck_assert_double_eq_tol(amplitude_at(heard, 1000), 0.9, 0.01);
    ck_assert_double_lt(amplitude_at(heard, 3000), 0.001);
    asc_mixer_stop(mixer, loud);
    start(tone(1000, 0.5F), NULL);
    ck_assert_double_eq_tol(peak_of(between(hear(2), 1.9, 2)), 0.5 * MIDDLE, 0.001);
}
END_TEST

START_TEST(the_samples_do_not_depend_on_the_size_of_the_calls) {
    enum { FRAMES = ASC_SOUND_RATE / 10 };
    const asc_sound sound = {.layers = {{ASC_WAVE_NOISE, 4, .decay = 0.2F}}, .reverb = 0.5F};
    start(sound, NULL);
    const clip whole = hear(0.1);
    remake_mixer(48, NULL);
    start(sound, NULL);
    static float pieces[2 * FRAMES][SIDES];
    for (int32_t done = 0, size = 1; done < FRAMES; done += size++) {
        asc_mixer_mix(mixer, pieces[done], size);
    }
    ck_assert_mem_eq(whole.samples, pieces, FRAMES * sizeof pieces[0]);
}
END_TEST

START_TEST(bad_arguments_are_refused_or_ignored) {
    const asc_sound sound = tone(440, 1);
    asc_voice voices[] = {usual_voice(), usual_voice(), usual_voice(), usual_voice()};
    voices[0].bus = ASC_MIXER_MAX_BUSES;
    voices[1].position.y = NAN;
    voices[2].pitch = 0;
    voices[3].size = 0;
    for (int index = 0; index < 4; index++) {
        ck_assert_int_eq(asc_mixer_play(mixer, &sound, &voices[index], NULL), ASC_NONE);
    }
    ck_assert_int_eq(asc_mixer_play(mixer, NULL, NULL, NULL), ASC_NONE);
    ck_assert_int_eq(asc_mixer_play(NULL, &sound, NULL, NULL), ASC_NONE);
    asc_mixer_stop(NULL, 0);
    asc_mixer_stop_bus(mixer, -1);
    asc_mixer_mix(mixer, NULL, 10);
    asc_mixer_set_listener(mixer, (asc_vec3){NAN, 0, 0}, 0);
    ck_assert_double_eq_tol(peak_of(hear_from((asc_vec3){1, 0, 0}, 440, 0)), 0.5 * MIDDLE, 0.001);
    remake_mixer(0, NULL);
    ck_assert_ptr_null(mixer);
    ck_assert_double_eq(peak_of(hear(0.2)), 0);
}
END_TEST

static bool make_and_free(const asc_allocator *allocator, asc_error *error) {
    asc_mixer_options options;
    asc_mixer_options_init(&options, sizeof options);
    options.allocator = allocator;
    asc_mixer *made = asc_mixer_create(&options, error);
    asc_mixer_destroy(made);
    return made != NULL;
}

START_TEST(running_out_of_memory_leaks_nothing) {
    refuse_each_request(make_and_free);
}
END_TEST

START_TEST(a_sound_played_at_a_place_is_heard_as_a_placed_voice) {
    const asc_vec3 place = {2, 5, 0};
    const asc_sound sound = tone(440, 0.5F);
    const double placed = rms_of(hear_from(place, 440, 0), RIGHT);
    remake_mixer(4, NULL);
    ck_assert(asc_mixer_is_playing(mixer, asc_mixer_play_at(mixer, &sound, place)));
    ck_assert_double_eq_tol(rms_of(between(hear(0.2), 0.1, 0.2), RIGHT), placed, 1e-6);
    ck_assert_int_eq(asc_mixer_play_at(mixer, &sound, (asc_vec3){NAN, 0, 0}), ASC_NONE);
    ck_assert_int_eq(asc_mixer_play_at(mixer, NULL, place), ASC_NONE);
    ck_assert_int_eq(asc_mixer_play_at(NULL, &sound, place), ASC_NONE);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_mixer, free_mixer);
    tcase_add_loop_test(
        tests, a_source_is_louder_in_the_nearer_ear_whichever_way_the_listener_faces, 0, 6);
    tcase_add_test(tests, loudness_halves_as_distance_doubles_from_the_radius_to_the_range);
    tcase_add_test(tests, muffling_takes_far_more_from_high_notes_than_from_low);
    tcase_add_test(tests, a_delay_is_exact_to_the_frame);
    tcase_add_loop_test(tests, sudden_changes_do_not_click, 0, 4);
    tcase_add_test(tests, a_stopped_voice_fades_over_its_release_and_its_id_goes_stale);
    tcase_add_test(tests, the_quietest_of_the_lowest_priority_gives_way_without_a_click);
    tcase_add_test(tests, a_flood_of_loud_sounds_neither_clips_nor_allocates);
    tcase_add_test(tests, the_limiter_turns_down_without_distorting_and_recovers);
    tcase_add_test(tests, the_samples_do_not_depend_on_the_size_of_the_calls);
    tcase_add_test(tests, bad_arguments_are_refused_or_ignored);
    tcase_add_test(tests, running_out_of_memory_leaks_nothing);
    tcase_add_test(tests, a_sound_played_at_a_place_is_heard_as_a_placed_voice);
    return "voices";
}
