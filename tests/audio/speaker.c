// The speaker, recorded through OpenAL's wave writer.
#define _POSIX_C_SOURCE 200809L

#include "audio/recording.h"
#include "platform/system/clock.h"
#include "support/budget.h"
#include "support/suite.h"

#include <ascast/speaker.h>

#include <stdio.h>
#include <unistd.h>

static asc_speaker *speaker;

static void tear_down(void) {
    asc_speaker_destroy(speaker);
    speaker = NULL;
    recording_remove();
    free_mixer();
}

static void open_speaker(void) {
    recording_start();
    asc_error error = {0};
    speaker = asc_speaker_create(NULL, &error);
    ck_assert_msg(speaker != NULL, "%s", error.message);
}

// Feeds the speaker until it has played this much more, and returns that.
static clip record(double seconds) {
    const double from = (double)recording_read().frames / ASC_SOUND_RATE;
    while (recording_read().frames < (from + seconds) * ASC_SOUND_RATE + 1) {
        asc_speaker_feed(speaker, mixer);
        asc_sleep(1.0 / 60);
    }
    return between(recording_read(), from, from + seconds);
}

START_TEST(a_source_is_heard_louder_on_its_own_side) {
    open_speaker();
    asc_voice voice = usual_voice();
    voice.is_placed = true;
    voice.position.y = _i == LEFT ? 2 : -2;
    start(tone(440, 0.5F), &voice);
    const clip heard = record(0.5);
    ck_assert_double_eq_tol(peak_of(heard), 0.5, 0.01);
    ck_assert_double_gt(rms_of(heard, _i), 4 * rms_of(heard, 1 - _i));
}
END_TEST

START_TEST(a_mix_far_too_loud_is_recorded_without_clipping) {
    open_speaker();
    for (int count = 1; count <= 20; count++) {
        start(tone((float)(110 * count), 4), NULL);
    }
    const double peak = peak_of(record(0.5));
    ck_assert(peak > 0.8 && peak <= 0.9);
}
END_TEST

START_TEST(sound_comes_back_after_a_stall) {
    open_speaker();
    start(tone(440, 0.5F), NULL);
    record(0.1);
    const int32_t underruns = asc_speaker_underruns(speaker);
    const int32_t played = recording_read().frames;
    while (recording_read().frames < played + ASC_SOUND_RATE / 2) {
        asc_sleep(0.1);
    }
    ck_assert_double_gt(peak_of(record(0.5)), 0.3);
    ck_assert_int_gt(asc_speaker_underruns(speaker), underruns);
    ck_assert_float_le(asc_speaker_latency(speaker), 0.26F);
}
END_TEST

START_TEST(with_no_device_it_says_so_and_prints_nothing) {
    recording_unplug();
    FILE *errors = tmpfile();
    const int saved = dup(STDERR_FILENO);
    dup2(fileno(errors), STDERR_FILENO);
    asc_error error;
    speaker = asc_speaker_create(NULL, &error);
    fputs("!", stderr);
    dup2(saved, STDERR_FILENO);
    ck_assert_ptr_null(speaker);
    ck_assert_int_eq(error.status, ASC_ERROR_PLATFORM);
    ck_assert_int_eq(lseek(fileno(errors), 0, SEEK_END), 1);
    fclose(errors);
    asc_speaker_feed(speaker, mixer);
    ck_assert_float_eq(asc_speaker_latency(speaker), 0);
}
END_TEST

static bool open_and_close(const asc_allocator *allocator, asc_error *error) {
    asc_speaker *opened = asc_speaker_create(allocator, error);
    asc_speaker_destroy(opened);
    return opened != NULL;
}

START_TEST(running_out_of_memory_leaks_nothing) {
    recording_start();
    refuse_each_request(open_and_close);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_mixer, tear_down);
    tcase_add_loop_test(tests, a_source_is_heard_louder_on_its_own_side, LEFT, SIDES);
    tcase_add_test(tests, a_mix_far_too_loud_is_recorded_without_clipping);
    tcase_add_test(tests, sound_comes_back_after_a_stall);
    tcase_add_test(tests, with_no_device_it_says_so_and_prints_nothing);
    tcase_add_test(tests, running_out_of_memory_leaks_nothing);
    return "speaker";
}
