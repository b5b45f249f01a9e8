// The tape and the layers of After Hours' music, as they come out of the mixer.
#include "listener.h"
#include "rules/model/ledger.h"
#include "rules/night/stages.h"
#include "support/suite.h"

#include <math.h>

#define TAPE "thing tape at=5,14@-12 sets=tape\n"

START_TEST(each_stage_has_its_layers_and_no_others) {
    static const bus buses[] = {BUS_MUZAK, BUS_DRONE, BUS_PULSE, BUS_BELLS, BUS_CHOIR};
    static const uint32_t bits[] = {MUSIC_MUZAK, MUSIC_DRONE, MUSIC_PULSE, MUSIC_BELLS,
                                    MUSIC_CHOIR};
    for (int32_t stage = 0; stage < stage_count; stage++) {
        enter_night(stages[stage].name, 0, "");
        listen_to(1U << buses[_i]);
        const double level = level_for(1);
        ck_assert_msg((stages[stage].music & bits[_i]) != 0 ? level > 0.001 : level == 0,
                      "layer %d is at %g in '%s'", _i, level, stages[stage].name);
    }
}
END_TEST

START_TEST(a_layer_fades_in_on_the_beat_that_it_would_have_had) {
    enum { COMPARED = 4800 * SIDES };
    static float always[COMPARED];
    enter_night("deep", 0, "");
    listen_to(1 << BUS_PULSE);
    const double full = rms_of(between(play_for(2), 0.9, 1.5), LEFT);
    clip heard = between(play_for(6), 5.7, 5.8);
    for (int32_t index = 0; index < COMPARED; index++) {
        always[index] = heard.samples[index];
    }
    enter_night("key", 0, "");
    listen_to(1 << BUS_PULSE);
    play_for(0.5);
    played->now.stage = stage_named("deep");
    const double early = rms_of(between(play_for(1.5), 0.4, 1), LEFT);
    ck_assert(early > 0 && early < full / 3);
    heard = between(play_for(6), 5.7, 5.8);
    const double peak = peak_of(heard);
    double gap = 0;
    for (int32_t index = 0; index < COMPARED; index++) {
        gap = fmax(gap, fabsf(heard.samples[index] - always[index]));
    }
    ck_assert(peak > 0.01 && gap < peak / 5);
}
END_TEST

START_TEST(the_tape_grows_with_depth_comes_from_its_side_and_winds_down_when_taken) {
    enter_night("bottom", 0, "");
    listen_to(1 << BUS_MUZAK);
    const double far = level_for(2);
    enter_night("bottom", -12, TAPE);
    listen_to(1 << BUS_MUZAK);
    const clip near = play_for(2);
    const double level = rms_of(near, LEFT);
    ck_assert_double_gt(level, far * 2);
    ck_assert_double_gt(level, rms_of(near, RIGHT) * 2);
    const double pitch = frequency_of(near);
    finish_part(played, scape.night.machine.part);
    const clip slowing = between(play_for(3), 2, 3);
    ck_assert_double_gt(rms_of(slowing, LEFT), level / 10);
    ck_assert_double_lt(frequency_of(slowing), pitch / 2);
    play_for(4);
    ck_assert_double_eq(level_for(0.5), 0);
}
END_TEST

START_TEST(each_volume_silences_its_own) {
    static const uint32_t music_buses =
        1 << BUS_MUZAK | 1 << BUS_DRONE | 1 << BUS_PULSE | 1 << BUS_BELLS | 1 << BUS_CHOIR;
    const setting volumes[] = {SETTING_MUSIC_VOLUME, SETTING_EFFECTS_VOLUME, SETTING_MASTER_VOLUME};
    const uint32_t buses[] = {music_buses, ~music_buses, ALL_BUSES};
    for (int volume = 0; volume <= 100; volume += 100) {
        enter_night("fitting-rooms", 0, FOUNTAIN);
        summon(3, 1);
        listen_to(buses[_i]);
        chosen.values[volumes[_i]] = volume;
        ck_assert_int_eq(level_for(1) > 0, volume > 0);
    }
}
END_TEST

static void change_to(game_mode wanted) {
    ck_assert(run_begin(played, &(setup){1, DIFFICULTY_NORMAL, true, wanted}, NULL, NULL));
    soundscape_tick(&scape, played);
}

START_TEST(changing_mode_leaves_nothing_of_the_other) {
    enter_night("way-out", 0, "");
    summon(3, 1)->awareness = 1;
    listen_to(~(1U << BUS_MUZAK));
    ck_assert_double_gt(level_for(2), 0.01);
    change_to(MODE_MALL);
    scene = SCENE_TITLE;
    play_for(3.5);
    ck_assert_double_eq(level_for(0.5), 0);
    change_to(MODE_AFTER_HOURS);
    listen_to(ALL_BUSES);
    change_to(MODE_MALL);
    // The muzak starts on a bass F2, and is back at its own speed.
    ck_assert_double_gt(amplitude_at(between(play_for(1), 0.3, 0.7), 87.3), 0.005);

    scene = SCENE_PLAY;
    listen_to(1 << BUS_FIGHT | 1 << BUS_STINGS | 1 << BUS_VOICE);
    played->setup.is_peaceful = false;
    ck_assert(run_spawn(played, KIND_DRONE, (asc_vec2){0}, 15, NULL));
    ck_assert_double_gt(level_for(2), 0.005);
    change_to(MODE_AFTER_HOURS);
    play_for(3.5);
    ck_assert_double_eq(level_for(0.5), 0);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, leave_hall);
    tcase_add_loop_test(tests, each_stage_has_its_layers_and_no_others, 0, 5);
    tcase_add_test(tests, a_layer_fades_in_on_the_beat_that_it_would_have_had);
    tcase_add_test(tests, the_tape_grows_with_depth_comes_from_its_side_and_winds_down_when_taken);
    tcase_add_loop_test(tests, each_volume_silences_its_own, 0, 3);
    tcase_add_test(tests, changing_mode_leaves_nothing_of_the_other);
    return "night-music";
}
