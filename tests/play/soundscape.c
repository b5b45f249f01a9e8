// What runs sound like, heard from the game's mixer with no device.
#include "listener.h"
#include "sound/bank.h"
#include "support/suite.h"

#define FAINTEST 0.02

// Starts in the hall by day, with music and effects at these per cent.
static void begin(const char *lines, int32_t music_volume, int32_t effects_volume) {
    enter_hall(&(setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL}, 0, lines);
    chosen.values[SETTING_MUSIC_VOLUME] = music_volume;
    chosen.values[SETTING_EFFECTS_VOLUME] = effects_volume;
}

static asc_id only_machine(void) {
    return asc_simulation_next_actor(played->simulation, ASC_PLAYER);
}

static void remove_machine(void) {
    asc_simulation_remove_actor(played->simulation, only_machine());
}

START_TEST(every_sound_plays_and_every_machine_has_its_own) {
    check_sounds(player_sounds, PLAYER_SOUNDS, FAINTEST);
    check_sounds(cue_sounds, CUES, FAINTEST);
    check_sounds(combat_sounds, COMBAT_SOUNDS, FAINTEST);
    check_sounds(mall_sounds, MALL_SOUNDS, FAINTEST);
    check_sounds(ambiences, AMBIENCE_COUNT, FAINTEST);
    for (int32_t kind = 0; kind < KIND_COUNT; kind++) {
        for (int32_t done = 0; done < DEED_COUNT; done++) {
            const bool is_owed = kinds[kind].family == FAMILY_MACHINE && done != DEED_CHARGE;
            check_sounds(&actor_sounds[kind][done], is_owed || actor_sounds[kind][done].range > 0,
                         FAINTEST);
        }
    }
}
END_TEST

START_TEST(the_muzak_gives_way_to_louder_music_in_a_fight_and_comes_back) {
    const actor_kind kind = _i == 0 ? KIND_DRONE : KIND_BOSS;
    begin("", 100, 0);
    const double calm = level_for(4);
    ck_assert_double_gt(calm, 0.01);
    ck_assert(run_spawn(played, kind, (asc_vec2){0}, 15, NULL));
    play_for(1);
    ck_assert_int_eq(scape.band.playing, kind == KIND_BOSS ? BUS_BOSS : BUS_FIGHT);
    ck_assert_double_gt(level_for(1), calm * 1.5);
    remove_machine();
    play_for(1);
    ck_assert_int_ne(scape.band.playing, BUS_MUZAK);
    play_for(6);
    ck_assert_double_eq_tol(level_for(4), calm, calm / 4);
}
END_TEST

static void follow_descent(int32_t depth) {
    played->now.depth = depth;
    music_begin(&scape.band, scape.heard.mixer, played);
}

START_TEST(each_theme_of_the_tunnels_has_a_tune_about_as_loud_as_the_muzak) {
    begin("", 100, 0);
    const double muzak = level_for(8);
    played->setup.mode = MODE_TUNNELS;
    follow_descent(3 + _i);
    ck_assert_int_eq(scape.band.calm, TUNE_DOCKS + _i);
    ck_assert_double_eq_tol(level_for(8), muzak, muzak / 3);
    played->setup.mode = MODE_MALL;
    follow_descent(0);
    ck_assert_int_eq(scape.band.calm, TUNE_MUZAK);
}
END_TEST

START_TEST(a_wind_up_stands_out_before_the_attack_and_ends_with_its_machine) {
    begin("", 0, 100);
    ck_assert(run_spawn(played, (actor_kind)_i, (asc_vec2){0}, 10, NULL));
    for (int ticks = 0; run_mind(played, only_machine())->mood != MOOD_WINDING_UP; ticks++) {
        ck_assert_int_lt(ticks, MOST_TICKS);
        play_for(1.0 / ASC_TICKS_PER_SECOND);
    }
    const double warning = rms_of(between(play_for(0.5), 0.2, 0.5), LEFT);
    remove_machine();
    ck_assert_double_lt(rms_of(between(play_for(4), 3.5, 4), LEFT), warning / 100);
    begin("", 100, 0);
    ck_assert_double_gt(warning, level_for(4));
}
END_TEST

START_TEST(a_wall_muffles_what_is_behind_it) {
    begin("thing sound at=12,10@1.5 text=fountain", 0, 100);
    const clip open = between(play_for(2), 1, 2);
    const double level = rms_of(open, LEFT);
    const double sharpness = largest_step(open) / level;
    begin("thing sound at=12,10@1.5 text=fountain\n"
          "panel from=8,0@0 to=8,20@0 height=8 material=brick",
          0, 100);
    const clip walled = between(play_for(2), 1, 2);
    ck_assert(rms_of(walled, LEFT) > 0 && rms_of(walled, LEFT) < level / 3);
    ck_assert_double_lt(largest_step(walled) / rms_of(walled, LEFT), sharpness * 0.7);
}
END_TEST

START_TEST(the_volumes_scale_the_sound_and_at_zero_it_is_silent) {
    double levels[3];
    for (int half = 0; half < 3; half++) {
        begin("", _i == 0 ? 100 : 0, _i == 0 ? 0 : 100);
        chosen.values[SETTING_MASTER_VOLUME] = half * 50;
        command.buttons = BUTTON_FIRE;
        levels[half] = level_for(1);
    }
    ck_assert_double_eq(levels[0], 0);
    ck_assert_double_gt(levels[2], 0.01);
    ck_assert_double_eq_tol(levels[1] / levels[2], 0.5, 0.01);
}
END_TEST

START_TEST(walking_is_heard_and_standing_is_not) {
    begin("", 0, 100);
    ck_assert_double_eq(level_for(1), 0);
    command.forward = 1;
    ck_assert_double_gt(peak_of(play_for(1.5)), 0.03);
}
END_TEST

START_TEST(a_pause_silences_the_mall_but_not_the_menus) {
    begin("thing sound at=7,10@1.5 text=fountain", 0, 100);
    ck_assert_double_gt(level_for(1), 0.005);
    scene = SCENE_PAUSE;
    play_for(4);
    ck_assert_double_eq(level_for(0.5), 0);
    soundscape_cue(&scape, CUE_ACCEPT);
    ck_assert_double_gt(level_for(0.5), 0.005);
}
END_TEST

// The muzak starts on a bass F2, which is far below what the loudspeakers carry.
START_TEST(the_music_ducks_under_an_announcement) {
    begin("", 100, 100);
    const double bass = amplitude_at(between(play_for(1), 0.3, 0.7), 87.3);
    begin("thing trigger at=5,10@0 size=4,4,3 sets=in\nthing say when=in text=\"Hello there.\"",
          100, 100);
    const clip heard = play_for(1);
    ck_assert_double_lt(amplitude_at(between(heard, 0.3, 0.7), 87.3), bass * 0.6);
    ck_assert_double_gt(amplitude_at(between(heard, 0.45, 0.7), 1046.5), 0.02);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, leave_hall);
    tcase_add_test(tests, every_sound_plays_and_every_machine_has_its_own);
    tcase_add_loop_test(tests, the_muzak_gives_way_to_louder_music_in_a_fight_and_comes_back, 0, 2);
    tcase_add_loop_test(tests, a_wind_up_stands_out_before_the_attack_and_ends_with_its_machine,
                        KIND_DRONE, KIND_BOSS + 1);
    tcase_add_loop_test(tests, each_theme_of_the_tunnels_has_a_tune_about_as_loud_as_the_muzak, 0,
                        3);
    tcase_add_test(tests, a_wall_muffles_what_is_behind_it);
    tcase_add_loop_test(tests, the_volumes_scale_the_sound_and_at_zero_it_is_silent, 0, 2);
    tcase_add_test(tests, walking_is_heard_and_standing_is_not);
    tcase_add_test(tests, a_pause_silences_the_mall_but_not_the_menus);
    tcase_add_test(tests, the_music_ducks_under_an_announcement);
    return "soundscape";
}
