// The speaker's queue, against a model of a device that takes its sound in gulps.
#include "platform/sound/pacing.h"
#include "support/suite.h"

#include <ascast/random.h>

// The periods of OpenAL Soft 1.19 and of later versions, and a short one.
static const int32_t gulp_frames[] = {1114, 960, 512, 240};

static struct model {
    pacing pace;
    int32_t gulp, frames; // each gulp's, and those waiting
    double until_gulp;    // seconds
    bool is_playing;
    uint64_t random;
} device;

static int32_t chunks_for(int32_t frames) {
    return (frames + CHUNK_FRAMES - 1) / CHUNK_FRAMES;
}

static void feed_after(double seconds) {
    device.until_gulp -= seconds;
    while (device.until_gulp <= 0) {
        device.until_gulp += (double)device.gulp / ASC_SOUND_RATE;
        device.is_playing = device.frames > device.gulp;
        device.frames = device.is_playing ? device.frames - device.gulp : 0;
    }
    const device_state state = {chunks_for(device.frames), chunks_for(device.gulp),
                                device.is_playing};
    device.frames += asc_pace(&device.pace, state, seconds) * CHUNK_FRAMES;
    device.is_playing = device.frames > 0;
    ck_assert_int_le(chunks_for(device.frames), MOST_CHUNKS);
}

static void run_for(double seconds, float least_rate, float most_rate) {
    while (seconds > 0) {
        const double frame = 1 / asc_random_between(&device.random, least_rate, most_rate);
        feed_after(frame);
        seconds -= frame;
    }
}

static double latency(void) {
    return (double)device.frames / ASC_SOUND_RATE;
}

START_TEST(it_never_runs_dry_from_30_to_60_frames_a_second) {
    device = (struct model){.gulp = gulp_frames[_i]};
    for (int round = 0; round < 5; round++) {
        run_for(5, 30, 30);
        ck_assert_double_lt(latency(), 0.085);
        run_for(5, 30, 60);
        run_for(5 + round * 0.013, 58, 62);
        ck_assert_double_lt(latency(), 0.06);
    }
    ck_assert_int_eq(device.pace.underruns, 0);
}
END_TEST

START_TEST(it_learns_a_slow_pace_and_forgets_it) {
    device = (struct model){.gulp = gulp_frames[_i]};
    run_for(2, 60, 60);
    run_for(10, 8, 8);
    ck_assert_int_eq(device.pace.underruns, 1);
    run_for(10, 60, 60);
    ck_assert_double_lt(latency(), 0.06);
}
END_TEST

START_TEST(it_is_silent_through_stalls_and_as_quick_as_before_after_them) {
    device = (struct model){.gulp = gulp_frames[_i]};
    run_for(2, 60, 60);
    run_for(5, 1, 1);
    ck_assert_int_eq(device.frames, 0);
    feed_after(1.0 / 60);
    ck_assert(latency() > 0 && latency() < 0.06);
    run_for(2, 60, 60);
    ck_assert_int_eq(device.pace.underruns, 1);
}
END_TEST

const char *add_tests(TCase *tests) {
    const int count = sizeof gulp_frames / sizeof gulp_frames[0];
    tcase_add_loop_test(tests, it_never_runs_dry_from_30_to_60_frames_a_second, 0, count);
    tcase_add_loop_test(tests, it_learns_a_slow_pace_and_forgets_it, 0, count);
    tcase_add_loop_test(tests, it_is_silent_through_stalls_and_as_quick_as_before_after_them, 0,
                        count);
    return "pacing";
}
